// The link to the laptop: a stream of snapshots down, and taps up.

import { BUILD, byId, h, patch } from "./dom.js";

const SILENCE_MS = 8000; // The laptop beats every three seconds.
const REOPEN_MS = 1000;
const REPLY_MS = 2500;
const TRIES = 3;
const TOAST_MS = 4000;
const DOWN = "The link to the laptop is down.";

/** @type {EventSource | undefined} */
let stream;
/** @type {(snapshot: Snapshot) => void} */
let show;
let moment = { run: 0, revision: 0 };
let [watchdog, fading] = [0, 0];
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let breaks = 0;

/** @param {(snapshot: Snapshot) => void} listener */
export function connect(listener) {
  show = listener;
  // A sleeping phone loses its stream without a word, so none is trusted after a sleep.
  document.addEventListener("visibilitychange", () => (document.hidden ? close() : open()));
  addEventListener("pageshow", (event) => event.persisted && open());
  addEventListener("pagehide", close);
  addEventListener("online", open);
  open();
}

function close() {
  clearTimeout(watchdog);
  stream?.close();
}

function open() {
  close();
  if (document.hidden) return;
  stream = new EventSource("stream");
  stream.addEventListener("beat", watch);
  stream.addEventListener("error", lose);
  stream.addEventListener("snapshot", (event) => receive(JSON.parse(event.data)));
  stream.addEventListener("replaced", () => {
    close();
    warn("This seat is open in another tab.", h("button.light", { onclick: open }, "Play here"));
  });
  watch();
}

function watch() {
  clearTimeout(watchdog);
  watchdog = setTimeout(lose, SILENCE_MS);
}

function lose() {
  const isTurnedAway = stream?.readyState === EventSource.CLOSED;
  close();
  warn(`${DOWN} Trying again…`);
  watchdog = setTimeout(isTurnedAway ? askWhy : open, REOPEN_MS);
}

/** A stream does not say why it failed. Trying a dead code for ever would count as guessing. */
async function askWhy() {
  const response = await request(".", { cache: "no-store" });
  if (response?.status === 403) warn("This code is no longer in use. Scan the new one.");
  else open();
}

/** @param {Snapshot} snapshot */
function receive(snapshot) {
  watch();
  if (snapshot.build !== BUILD) return location.reload();
  moment = { run: snapshot.run, revision: snapshot.revision };
  warn();
  show(snapshot);
}

/** @param {Child[]} what Nothing, when the link is up. */
function warn(...what) {
  const isDown = what.length > 0;
  patch(byId("link"), what);
  byId("link").hidden = !isDown;
  for (const screen of document.querySelectorAll("main")) screen.inert = isDown;
  if (isDown) document.querySelector("dialog")?.close();
}

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(fading);
  if (text) fading = setTimeout(toast, TOAST_MS, "");
}

/**
 * Taps go one at a time. After one is lost, those behind it are dropped: they counted on it.
 * @param {Message} message
 * @returns {Promise<Reply>}
 */
export function send(message) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const [body, breaksThen] = [JSON.stringify({ id, ...moment, message }), breaks];
  const sent = queue.then(async () => {
    const reply = breaks === breaksThen ? await post(body) : { refusal: DOWN };
    if (reply.refusal || message.kind !== "read") toast(reply.refusal ?? "");
    return reply;
  });
  queue = sent;
  return sent;
}

/**
 * The laptop knows a tap by its id, so trying again is safe.
 * @param {string} body
 * @returns {Promise<Reply>}
 */
async function post(body) {
  const headers = { "Content-Type": "application/json" };
  for (let tries = 0; tries < TRIES; tries++) {
    if (tries) await new Promise((resume) => setTimeout(resume, 200 * tries));
    const response = await request("tap", { method: "POST", headers, body });
    if (response?.status === 200) return JSON.parse(response.text);
    if (response && response.status !== 429) return { refusal: response.text };
  }
  breaks++;
  lose();
  return { refusal: DOWN };
}

/**
 * @param {string} address
 * @param {RequestInit} options
 */
async function request(address, options) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), REPLY_MS);
  try {
    const response = await fetch(address, { ...options, signal: patience.signal });
    return { status: response.status, text: await response.text() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
