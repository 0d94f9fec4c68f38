// What the Dealer is showing. A phone has the whole of it, to scroll and pinch as its owner likes.

import { art, byId, h, patch, words } from "./dom.js";

/**
 * @param {Table["handout"]} handout
 * @param {() => void} putAside
 */
export function showHandout(handout, putAside) {
  const page = byId("handout");
  if (!handout) return patch(page);
  const { key, picture, text, pointer } = handout;
  patch(
    page,
    h(
      "div.paper",
      { "data-key": key },
      picture &&
        h("figure", {}, h("img", { src: art(picture), alt: "The handout" }), pointer && h("i.ring")),
      text && h("blockquote", {}, text.split("\n").map(paragraph)),
    ),
    h("button", { onclick: putAside }, "Back to the table"),
  );
  const [across, down] = pointer ?? [0, 0];
  page.style.setProperty("--across", `${100 * across}%`);
  page.style.setProperty("--down", `${100 * down}%`);
}

/** @param {string} line */
const paragraph = (line) => words("p", line);
