// The hand, the buttons under it, and the menus that they open.

import { byId, h, patch, words } from "./dom.js";
import { cards } from "./felt.js";
import { send, toast } from "./link.js";

const BESIDE_THE_PRIMARY = 3;
const SECOND_TAP_MS = 400;

const menu = /** @type {HTMLDialogElement} */ (byId("menu"));
menu.addEventListener("click", (event) => event.target === menu && menu.close());

/** @type {Action[]} */
let offered = [];
/** @type {string[] | undefined} The labels that lead to the open menu of actions. */
let path;

/** @param {Table} table */
export function tray(table) {
  const primary = table.actions.find((action) => action.primary);
  const others = fitted(
    table.actions.filter((action) => action !== primary),
    BESIDE_THE_PRIMARY,
  );
  offered = [...others, ...table.claims, ...(primary ? [primary] : [])];
  if (menu.open && path) browse(path);
  return [
    (table.holding || table.claims.length > 0) &&
      h("div.claims", {}, words("i", table.holding), table.claims.map(button)),
    h("div.hand.fan", {}, cards(table.hand)),
    h("div.bar", {}, others.map(button), primary && button(primary)),
  ];
}

/**
 * What there is no room for goes under More, and the spare actions first.
 * @param {Action[]} actions
 * @param {number} room
 * @returns {Action[]}
 */
function fitted(actions, room) {
  if (actions.length <= room) return actions;
  const kept = actions.filter((action) => !action.spare).slice(0, room - 1);
  const choices = actions.filter((action) => !kept.includes(action));
  const flags = { primary: false, spare: false, commits: false, checked: null };
  const pointed = choices.some((action) => action.pointed);
  return [{ ...flags, id: [], label: "More", hint: "", whyNot: "", pointed, choices }, ...kept];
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
  if (action.commits || above.length) pause();
  if (action.choices.length) return browse([...above, action.label]);
  menu.close();
  return send({ kind: "take", action: action.id });
}

/** The second half of a double tap must not land on whatever takes the button's place. */
export function pause() {
  document.body.classList.add("paused");
  setTimeout(() => document.body.classList.remove("paused"), SECOND_TAP_MS);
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
    pause();
    menu.close();
    return send({ kind: "chip", chip, place });
  };
  const items = Object.entries(places).map(([place, label]) =>
    h("button", { onclick: () => move(place) }, label),
  );
  list(`You have ${name}. Move one`, items);
}
