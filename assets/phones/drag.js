// Dragging a card or a chip. A tap does the same, so nothing depends on this.

import { send } from "./link.js";

const SLOP = 12;

export function allowDragging() {
  addEventListener("pointerdown", (down) => {
    const held = down.target instanceof Element && down.target.closest("[data-tap], [data-chip]");
    if (held instanceof HTMLElement && down.isPrimary) follow(held, down);
  });
  // Chromium would take a flicked card for a fling, and spend the next tap on stopping it.
  addEventListener(
    "touchmove",
    (move) => document.querySelector(".ghost") && move.cancelable && move.preventDefault(),
    { passive: false },
  );
}

/**
 * @param {HTMLElement} held
 * @param {PointerEvent} down
 */
function follow(held, down) {
  const ending = new AbortController();
  /** @type {HTMLElement | undefined} */
  let ghost;

  /** @param {PointerEvent} event */
  function move({ clientX: x, clientY: y, isPrimary }) {
    if (!isPrimary || (!ghost && Math.hypot(x - down.clientX, y - down.clientY) < SLOP)) return;
    ghost ??= ghostOf(held);
    ghost.style.transform = `translate(${x}px, ${y}px) translate(-50%, -70%)`;
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (!event.isPrimary) return;
    ending.abort();
    if (!ghost) return;
    ghost.remove();
    held.classList.remove("lifted");
    // A drag that ends where it began is no tap.
    const signal = AbortSignal.timeout(50);
    addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal });
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const message = event.type === "pointerup" && under && meaning(held, under, event.clientX);
    if (message) void send(message);
  }

  addEventListener("pointermove", move, ending);
  addEventListener("pointerup", end, ending);
  addEventListener("pointercancel", end, ending);
}

/** @param {HTMLElement} held */
function ghostOf(held) {
  const picture = /** @type {HTMLImageElement} */ (held.querySelector("img"));
  const ghost = new Image(Math.max(44, picture.width));
  Object.assign(ghost, { src: picture.src, className: "ghost", alt: "" });
  held.classList.add("lifted");
  return document.body.appendChild(ghost);
}

/**
 * @param {HTMLElement} held
 * @param {Element} under
 * @param {number} x
 * @returns {Message | undefined}
 */
function meaning(held, under, x) {
  const { chip, card = "", tap } = held.dataset;
  const near = (/** @type {string} */ name) => under.closest(`[${name}]`)?.getAttribute(name);
  const [pick, hand] = [near("data-pick") ?? undefined, under.closest(".hand")];
  if (chip) {
    const place = near("data-place") ?? (under.closest("#felt") && "pot");
    return place ? { kind: "chip", chip, place } : undefined;
  }
  if (tap === "unstage") {
    if (pick) return { kind: "pick", key: pick };
    return under.closest("#felt") ? undefined : { kind: "unstage", card };
  }
  if (!held.closest(".hand")) {
    return hand || near("data-target") ? { kind: "stage", card } : undefined;
  }
  if (hand) {
    const others = [...hand.children].filter((other) => other !== held);
    const place = others.filter((other) => other.getBoundingClientRect().x < x).length;
    return { kind: "arrange", card, place };
  }
  return under.closest("#felt") ? { kind: "stage", card, pick } : undefined;
}
