// Making elements, and bringing the page into line with them. Text is only ever text.

export const BUILD = document.documentElement.dataset.build;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} address */
export const art = (address) => `art/${encodeURI(address)}?${BUILD}`;

/**
 * @param {string} selector A tag and its classes, such as `p.terms`.
 * @param {Record<string, string | number | boolean | null | undefined | (() => unknown)>} props
 *   Attributes, and under `onclick` what a tap does.
 * @param {Child[]} children
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.className = classes.filter(Boolean).join(" ");
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.onclick = () => void value();
    else if (name.startsWith("aria-") ? value != null : value || value === 0)
      element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * Words that are left out when there are none. They may have been typed in any script.
 * @param {string} selector
 * @param {string | null | undefined} text
 */
export const words = (selector, text) => (text ? h(selector, { dir: "auto" }, text) : null);

/**
 * Elements that are still wanted stay where they are, so that another player's move disturbs
 * neither a finger nor a screen reader. One whose `data-key` has changed is a new element.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  const spare = [...parent.childNodes];
  const wanted = nodes(children).map((fresh) => {
    const place = spare.findIndex((old) => identity(old) === identity(fresh));
    return place < 0 ? fresh : update(spare.splice(place, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place]);
  });
}

/**
 * @param {Child[]} children
 * @returns {Node[]}
 */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (!child) return [];
    return typeof child === "string" ? document.createTextNode(child) : child;
  });
}

/** @param {Node} node */
const identity = (node) =>
  node instanceof HTMLElement ? `${node.tagName} ${node.classList[0]} ${node.dataset.key}` : "";

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
    for (const name of old.getAttributeNames())
      if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes)
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    old.onclick = fresh.onclick;
    patch(old, [...fresh.childNodes]);
  } else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  return old;
}

/**
 * Give each thing that belongs to a seat that seat's colour.
 * @param {Record<string, string>} colours
 */
export function paint(colours) {
  for (const each of document.querySelectorAll("[data-seat]"))
    if (each instanceof HTMLElement)
      each.style.setProperty("--seat", colours[each.dataset.seat ?? ""] ?? null);
}
