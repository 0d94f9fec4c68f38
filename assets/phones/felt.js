// What lies on the felt, drawn from the snapshot with no knowledge of any game.

import { art, h, words } from "./dom.js";
import { send } from "./link.js";

/** @param {Table} table */
export function felt(table) {
  const { verdict, parts, fold, pot } = table;
  const rows = fold ? [parts.slice(0, fold), parts.slice(fold)] : [parts];
  const slots = parts.reduce((sum, each) => sum + (each.kind === "spot" ? each.slots : 1), 0);
  // Targets, and a fixed order of turns, come before the cards. Everyone else comes after.
  const first = table.people.filter(({ pickable, turn }) => pickable || turn !== null);
  const rest = table.people.filter((each) => each.key !== table.seat && !first.includes(each));
  return [
    table.challenge && h("hgroup", {}, words("h1", table.challenge), words("p.terms", table.terms)),
    h("div.people", {}, first.map(plate)),
    h(
      "div.middle",
      { "data-crowded": slots > 5 || parts.length > 4 },
      parts.length ? rows.map(row) : scene(table),
      pot && pot.chips.length > 0 && h("p.pot", {}, pot.caption, pot.chips.map(tally)),
      verdict &&
        h(
          `div.verdict.${verdict.tone}`,
          { role: "status", "data-key": verdict.tone === "preview" || verdict.headline },
          h("h2", {}, unbroken(verdict.headline)),
          verdict.lines.map((line) => h("p", {}, unbroken(line))),
        ),
      words("p.telling", table.telling),
      table.options.map(option),
    ),
    h("div.people", { "data-key": "rest" }, rest.map(plate)),
    hints(table.actions),
  ];
}

/**
 * A hand such as (A-A-10-8) is never broken at its hyphens.
 * @param {string} line
 */
const unbroken = (line) =>
  line.split(/(\([\w-]{1,14}\))/).map((text, place) => (place % 2 ? h("span.whole", {}, text) : text));

/**
 * Copies of a card are told apart by their order.
 * @param {Card[]} held
 */
export function cards(held) {
  return held.map(({ face, name, tap, lit, mark, new: isNew }, place) =>
    h(
      `${tap ? "button" : "span"}.card`,
      {
        role: !tap && "img",
        "aria-label": name,
        "aria-description": [isNew && "New", mark].filter(Boolean).join(", ") || null,
        "data-key": `${face} ${held.slice(0, place).filter((card) => card.face === face).length}`,
        "data-card": face,
        "data-tap": tap,
        "data-lit": lit,
        onclick: tap && (() => send({ kind: tap, card: face })),
      },
      h("img", { src: art(`card/${face}`), alt: "", draggable: "false" }),
      isNew && h("span.new", {}, "new"),
      words("span.mark", mark),
    ),
  );
}

/** @param {Chips} chips */
export const tally = ({ chip, count, name }) =>
  h(
    "span.tally",
    { role: "img", "aria-label": name },
    h("img", { src: art(`chip/${chip}`), alt: "", draggable: "false" }),
    String(count),
  );

/** @param {Person["health"]} health */
export const gauge = (health) =>
  health &&
  h(
    "span.health",
    { role: "img", "aria-label": `Health ${health.left} of ${health.full}` },
    h("progress", { value: health.left, max: health.full, "data-low": health.left * 4 <= health.full }),
    String(health.left),
  );

/** @param {Part[]} parts */
const row = (parts) => h("div.parts", { "data-many": parts.length > 4 }, parts.map(part));

/** @param {Part} each */
function part(each) {
  if (each.kind === "word") return words("i.word", each.text);
  const caption = words("figcaption", each.caption);
  if (each.kind === "medallion") return h("figure.number", {}, h("b", {}, each.text), caption);
  const gaps = Array.from({ length: Math.max(1, each.slots) - each.cards.length }, () =>
    h("span.card.gap"),
  );
  const fan = h(
    `${each.pickable ? "button" : "div"}.fan`,
    {
      role: !each.pickable && "group",
      "aria-label": each.name,
      "data-place": each.key,
      "data-target": each.isTarget,
      ...picking(each),
    },
    cards(each.cards),
    gaps,
  );
  return h("figure.spot", { "data-key": each.key }, fan, caption);
}

/** @param {{key: string, pickable: boolean, picked: boolean}} target */
const picking = ({ key, pickable, picked }) =>
  pickable
    ? { "aria-pressed": picked, "data-pick": key, onclick: () => send({ kind: "pick", key }) }
    : {};

/** @param {Person} person */
export const portrait = ({ face }) =>
  h("img.face", { src: art(face), alt: "", draggable: "false" });

/** @param {Person} person */
const plate = (person) =>
  h(
    `${person.pickable ? "button" : "div"}.plate.${person.state}`,
    {
      "data-key": person.key,
      "data-place": person.key,
      "data-seat": person.key,
      ...picking(person),
    },
    person.toAct && h("span.stud", { role: "img", "aria-label": "Yet to act this round" }),
    portrait(person),
    person.turn !== null && h("span.turn", {}, `${person.turn}.`),
    words("b", person.short),
    words("i", person.note),
    person.chips.filter((chips) => chips.count).map(tally),
    gauge(person.health),
  );

/**
 * Where else a chip can be dropped. They show only while one is being carried.
 * @param {Table} table
 */
export const places = ({ pot, piles }) =>
  h(
    "div.places",
    {},
    pot && h("div.plate", { "data-place": "pot" }, pot.caption),
    piles.slice(0, 1).map(({ key, name }) => h("div.plate", { "data-place": key }, name)),
  );

/** @param {Table} table */
function scene({ scene: { title, text, picture, omen }, challenge, terms }) {
  return h(
    "div.scene",
    {},
    picture && h("img.picture", { src: art(picture), alt: "" }),
    omen && h("img.omen", { src: art(`omen/${omen}`), alt: `The omen is ${omen}` }),
    !challenge && words("h1", title),
    words("p", text),
    !challenge && words("p.terms", terms),
  );
}

/** @param {StoryOption} each */
const option = (each) =>
  h(
    "button.option",
    { "data-key": each.key, ...picking({ ...each, pickable: true }) },
    words("b", each.label),
    words("span", each.terms),
    words("i", each.risk),
    words("span.odds", each.odds),
  );

/**
 * A phone has no tooltips, so what the buttons do is written out.
 * @param {Action[]} actions
 */
const hints = (actions) =>
  h(
    "div.hints",
    {},
    actions
      .filter((action) => action.hint && !action.spare && !action.whyNot)
      .map((action) => h("p", {}, h("b", {}, `${action.label}. `), action.hint)),
  );
