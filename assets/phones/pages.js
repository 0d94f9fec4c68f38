// The two pages beside the table: the character's sheet, and the journal.

import { pause } from "./actions.js";
import { byId, h, patch, words } from "./dom.js";
import { gauge, portrait, tally } from "./felt.js";
import { send } from "./link.js";

const tale = /** @type {HTMLInputElement} */ (byId("tale"));
const purchase = /** @type {HTMLInputElement} */ (byId("purchase"));
let page = 0;

// Half a tale outlasts a reload.
tale.value = sessionStorage.getItem("tale") ?? "";
tale.oninput = () => sessionStorage.setItem("tale", tale.value);

byId("telling").onsubmit = async (event) => {
  event.preventDefault();
  const way = event.submitter?.getAttribute("value") ?? "tale";
  await submit(tale, (text) => ({ kind: "say", way, text }));
  sessionStorage.setItem("tale", tale.value);
  await read(0);
};
byId("buying").onsubmit = (event) => event.preventDefault();

/**
 * The words come back if they are refused.
 * @param {HTMLInputElement} field
 * @param {(text: string) => Message} message
 */
async function submit(field, message) {
  const text = field.value;
  field.value = "";
  if ((await pause(send(message(text))))?.refusal) field.value = text + field.value;
}

/**
 * @param {Table} table
 * @param {Person} own
 */
export function showSheet(table, own) {
  const buy = (/** @type {string} */ offer) => () =>
    submit(purchase, (text) => ({ kind: "buy", offer, text }));
  patch(byId("character"), person(own, "h1"));
  byId("buying").hidden = !table.purchases.length;
  patch(
    byId("purchases"),
    table.purchases.map((offer) => h("button", { type: "button", onclick: buy(offer) }, offer)),
  );
  patch(
    byId("company"),
    section("Standing boasts", table.boasts),
    section("Hands, from the lowest", table.ladder.length ? [table.ladder.join(" · ")] : []),
    section(
      "The piles",
      table.piles.map(({ name, shown }) => (shown ? `${name}, with these shown: ${shown}` : name)),
    ),
    table.people.filter((other) => other !== own).map((other) => person(other, "h2")),
    h("button.quiet", { onclick: () => send({ kind: "stand" }) }, "Leave this seat"),
  );
}

/**
 * @param {string} title
 * @param {string[]} lines
 */
const section = (title, lines) =>
  lines.length > 0 &&
  h(
    "article",
    {},
    h("h2", {}, title),
    lines.map((text) => words("p", text)),
  );

/**
 * @param {Person} who
 * @param {string} heading
 */
const person = (who, heading) =>
  h(
    "article",
    { "data-seat": who.key },
    h(
      "div.standing",
      {},
      portrait(who),
      words(heading, who.name),
      who.chips.map(tally),
      gauge(who.health),
    ),
    words("i", who.note),
    who.details.map((text) => words("p", text)),
  );

/**
 * @param {Table} table
 * @param {Person} own
 */
export function showJournal(table, own) {
  tale.placeholder = table.invitation || `${own.short}, tell it (optional)`;
  tale.classList.toggle("wanted", Boolean(table.invitation));
}

/** @param {number} [wanted] A page, counted from the end. With none, the same one afresh. */
export async function read(wanted) {
  const { lines, hasEarlier } = await send({ kind: "read", page: (page = wanted ?? page) });
  if (!lines) return;
  const list = byId("lines");
  const isAtEnd = list.scrollTop + list.clientHeight > list.scrollHeight - 40;
  patch(
    list,
    hasEarlier && h("button.quiet", { onclick: () => read(page + 1) }, "Earlier"),
    lines.map(line),
    page > 0 && h("button.quiet", { onclick: () => read(page - 1) }, "Later"),
  );
  if (isAtEnd || wanted !== undefined) list.scrollTop = list.scrollHeight;
}

/** @param {Line} entry */
export const line = ({ kind, speaker, text, details = [] }) =>
  h(
    "p.line",
    { "data-kind": kind },
    speaker && [kind === "boast" && "★ ", h("bdi.speaker", {}, speaker), ": "],
    h("bdi", {}, text),
    details.map((detail) => words("small", detail)),
  );
