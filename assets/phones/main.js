// Puts each snapshot on the screen. The rules, and even what is staged, are the laptop's business.

import { lift, pause, tray } from "./actions.js";
import { byId, h, paint, patch, words } from "./dom.js";
import { allowDragging } from "./drag.js";
import { felt, gauge, places, tally } from "./felt.js";
import { showHandout } from "./handout.js";
import { connect, send } from "./link.js";
import { line, read, showJournal, showSheet } from "./pages.js";

/** @type {Table | undefined} */
let shown;
let tab = "table";

/** @param {Snapshot} snapshot */
function show(snapshot) {
  const was = shown;
  shown = snapshot.screen === "table" ? snapshot : undefined;
  byId("lobby").hidden = Boolean(shown);
  byId("seat").hidden = !shown;
  document.title = shown?.isTurn ? `Your turn – ${snapshot.title}` : snapshot.title;
  if (snapshot.screen === "lobby") return showLobby(snapshot);

  if (!was) void pause();
  if (was?.handout?.key !== snapshot.handout?.key) {
    void pause(); // A thumb may be on its way to what was there.
    if (snapshot.handout) tab = "handout";
    else if (tab === "handout") tab = "table";
  }
  showTable(snapshot);
  if (tab === "journal") void read();
  if (was?.challenge !== snapshot.challenge || was?.scene.title !== snapshot.scene.title)
    byId("felt").scrollTop = 0;
  // A result's working may wait below, so as not to push its cards off the top.
  if (was?.verdict?.headline !== snapshot.verdict?.headline)
    document.querySelector(".verdict.preview, .verdict h2")?.scrollIntoView({ block: "nearest" });
  if (was?.telling !== snapshot.telling)
    document.querySelector(".telling")?.scrollIntoView({ block: "nearest" });
  if (was && isWanted(snapshot) && !isWanted(was)) navigator.vibrate?.(80);
}

/** @param {Table} table */
const isWanted = (table) => table.isTurn || table.requests.some((request) => !request.isOwn);

/** @param {Lobby} lobby */
function showLobby({ title, seats, colours }) {
  const asked = seats.find((seat) => seat.isAsked);
  tab = "table";
  document.querySelector("dialog")?.close();
  // No hand stays behind in a page that has lost its seat.
  for (const id of ["tray", "felt", "lines"]) patch(byId(id));
  patch(
    byId("lobby"),
    words("h1", title),
    asked
      ? [
          h("p", { role: "status" }, `Ask whoever has the laptop to hand ${asked.name} over.`),
          h("button.quiet", { onclick: () => send({ kind: "stand" }) }, "Choose somebody else"),
        ]
      : [
          h("p", {}, "Tap your character."),
          seats.map(({ seat, name, isHeld }) =>
            h(
              `button.character${isHeld ? ".held" : ""}`,
              { "data-key": seat, "data-seat": seat, onclick: () => send({ kind: "sit", seat }) },
              words("b", name),
              isHeld && h("small", {}, "On another phone"),
            ),
          ),
        ],
  );
  paint(colours);
}

/** @param {Table} table */
function showTable(table) {
  const own = /** @type {Person} */ (table.people.find((person) => person.key === table.seat));
  const { seat, revision, isTurn: turn } = table;
  Object.assign(byId("seat").dataset, { tab, turn, seat, revision });
  patch(byId("prompt"), table.prompt || (table.isTurn ? "Go on when you are ready." : table.title));
  patch(byId("requests"), table.requests.map(request), words("p.notice", table.notice));
  patch(
    byId("felt"),
    table.handout && h("button.invitation", { onclick: () => turnTo("handout") }, "See the handout"),
    felt(table),
    table.invitation && h("button.invitation", { onclick: tell }, `${table.invitation}…`),
    h("div.latest", {}, table.latest.filter((entry) => entry.speaker).map(line)),
    places(table),
  );
  patch(byId("tray"), tray(table));
  showHandout(table.handout, () => {
    pause();
    turnTo("table");
  });
  showSheet(table, own);
  showJournal(table, own);
  patch(
    byId("tabs"),
    tabButton("table", own.short),
    own.chips.map((chips) =>
      h("button.chips", { "data-chip": chips.chip, onclick: () => lift(chips) }, tally(chips)),
    ),
    gauge(own.health),
    tabButton("sheet", "Sheet"),
    tabButton("journal", "Journal"),
  );
  paint(table.colours);
}

/** @param {Table["requests"][number]} each */
function request({ question, isOwn }) {
  const answer = (/** @type {boolean} */ agrees) => () =>
    pause(send({ kind: "answer", request: question, agrees }));
  return h(
    "div.request",
    { "data-key": question, role: "group", "aria-label": question },
    words("p", question),
    h("button", { onclick: answer(false) }, isOwn ? "Never mind" : "Not this time"),
    !isOwn && h("button.primary", { onclick: answer(true) }, "Help"),
  );
}

/**
 * @param {string} name
 * @param {string} label
 */
const tabButton = (name, label) =>
  h(
    `button.tab.${name}`,
    { "aria-pressed": tab === name, onclick: () => turnTo(tab === name ? "table" : name) },
    words("span", label),
  );

/** @param {string} name */
function turnTo(name) {
  tab = name;
  if (shown) showTable(shown);
  if (tab === "journal") void read(0);
}

function tell() {
  turnTo("journal");
  byId("tale").focus();
}

allowDragging();
connect(show);
