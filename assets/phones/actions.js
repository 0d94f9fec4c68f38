// The hand, the buttons under it, and the menus that they open.

import { byId, h, patch, words } from "./dom.js";
import { cards } from "./felt.js";
import { send, toast } from "./link.js";

const WIDE = 380;
const SECOND_TAP_MS = 400;

const menu = /** @type {HTMLDialogElement} */ (byId("menu"));
menu.addEventListener("click", (event) => event.target === menu && menu.close());

/** @type {Action[]} */
let offered = [];
/** @type {string[] | undefined} The labels that lead to the open menu of actions. */
let path;
let resuming = 0;

/** @param {Table} table */
export function tray(table) {
  const primary = table.actions.find((action) => action.primary);
  const others = fitted(
    table.actions.filter((action) => action !== primary),
    byId("tray").clientWidth < WIDE ? 3 : 4,
  );
  offered = [...others, ...table.claims, ...(primary ? [primary] : [])];
  if (menu.open && path) browse(path);
  const next = primary ? button(primary) : table.options.length > 0 && pointer();
  return [
    table.claims.length > 0 && h("div.claims", {}, table.claims.map(button)),
    words("i.holding", table.holding),
    h("div.hand.fan", {}, cards(table.hand)),
    h("div.bar", {}, others.map(button), next),
  ];
}

/**
 * What there is no room for goes under More, as does whatever throws the play away.
 * @param {Action[]} actions
 * @param {number} room
 * @returns {Action[]}
 */
function fitted(actions, room) {
  const safe = actions.filter((action) => !action.forfeits);
  if (safe.length === actions.length && actions.length <= room) return actions;
  const first = [...safe].sort((a, b) => worth(b) - worth(a)).slice(0, room - 1);
  const kept = safe.length < room ? safe : safe.filter((each) => first.includes(each) && !each.spare);
  const choices = actions.filter((action) => !kept.includes(action));
  const flags = { primary: false, forfeits: false, spare: false, commits: false, checked: null };
  const pointed = choices.some((action) => action.pointed);
  const gold = choices.some((action) => action.gold);
  return [{ ...flags, id: [], label: "More", hint: "", whyNot: "", pointed, gold, choices }, ...kept];
}

/**
 * Most of all what only stages cards, and least a spare action or a menu of odds and ends.
 * @param {Action} action
 */
function worth({ spare, choices, hint, commits }) {
  if (spare) return 0;
  if (choices.length) return hint ? 2 : 1;
  return commits ? 2 : 3;
}

/** The story's options may lie below a long scene. */
function pointer() {
  const onclick = () => document.querySelector(".option")?.scrollIntoView({ block: "start" });
  return h("button.primary", { onclick }, "See the choices");
}

/** @param {Action} action */
const button = (action) =>
  h(`button${action.primary ? ".primary" : ""}`, props(action, []), action.label);

/**
 * @param {Action} action
 * @param {string[]} above
 */
const props = (action, above) => ({
  "data-key": action.label,
  "data-gold": action.gold,
  "data-plain": action.primary && !action.gold,
  "data-pointed": action.pointed,
  "aria-label": action.label,
  "aria-disabled": action.whyNot ? true : null,
  "aria-pressed": action.checked,
  "aria-haspopup": action.choices.length ? "dialog" : null,
  onclick: () => take(action, above),
});

/**
 * @param {Action} action
 * @param {string[]} above
 */
function take(action, above) {
  if (action.whyNot) return toast(action.whyNot);
  if (action.choices.length) {
    if (above.length) void pause();
    return browse([...above, action.label]);
  }
  menu.close();
  const sent = send({ kind: "take", action: action.id });
  return action.commits || above.length ? pause(sent) : sent;
}

/**
 * The second half of a double tap must not land on whatever takes the button's place.
 * @param {Promise<Reply>} [sent]
 */
export async function pause(sent) {
  clearTimeout(resuming);
  document.body.classList.add("paused");
  const reply = await sent;
  resuming = setTimeout(() => document.body.classList.remove("paused"), SECOND_TAP_MS);
  return reply;
}

/** @param {string[]} labels */
function browse(labels) {
  const choices = labels.reduce(
    (among, label) => among.find((action) => action.label === label)?.choices ?? [],
    offered,
  );
  if (!choices.length) return menu.close();
  const item = (/** @type {Action} */ action) =>
    h(
      "button",
      props(action, labels),
      words("span", action.label),
      words("small", action.whyNot || (action.spare ? "" : action.hint)),
    );
  list(labels.join(" › "), choices.map(item));
  path = labels;
}

/**
 * @param {string} title
 * @param {Child[]} items
 */
function list(title, items) {
  const cancel = h("button.quiet", { onclick: () => menu.close() }, "Cancel");
  path = undefined;
  menu.ariaLabel = title;
  patch(menu, h("div", {}, words("h2", title), items, cancel));
  if (!menu.open) menu.showModal();
}

/** @param {Chips} chips */
export async function lift({ chip, name }) {
  const { places } = await send({ kind: "lift", chip });
  if (!places) return;
  const move = (/** @type {string} */ place) => {
    menu.close();
    return pause(send({ kind: "chip", chip, place }));
  };
  const items = Object.entries(places).map(([place, label]) =>
    h("button", { onclick: () => move(place) }, label),
  );
  list(`You have ${name}. Move one`, items);
}
