// Makes and finds elements. Users' text only ever becomes text here, never markup.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * An element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children. An empty child is left out, so that a caller can write `isWanted && child`.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * An element that the page's template must have, of this type if one is given.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!element || (type && !(element instanceof type))) throw new Error(`The template lacks #${id}`);
  return /** @type {T} */ (element);
}

/** @param {string} text */
export function notice(text) {
  return make("p", { class: "notice" }, text);
}

/** @type {(text: string, attributes: Record<string, string>, act: () => void) => HTMLButtonElement} */
export function actionButton(text, attributes, act) {
  const button = make("button", { type: "button", ...attributes }, text);
  button.addEventListener("click", act);
  return button;
}

/** @param {Iterable<string>} lines */
export function noteList(lines) {
  const items = [...new Set(lines)].map((line) => make("li", {}, line));
  return (
    items.length > 0 &&
    make("details", { class: "notes" }, make("summary", {}, "* Small print"), make("ul", {}, ...items))
  );
}

/**
 * A table in a frame that scrolls. Each row starts with its heading.
 * @param {string} label
 * @param {Child[]} headings
 * @param {Child[][]} rows
 * @param {string} classes
 */
export function dataTable(label, headings, rows, classes = "") {
  const head = make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text)));
  const body = rows.map(([heading, ...cells]) =>
    make("tr", {}, make("th", { scope: "row" }, heading), ...cells.map((cell) => make("td", {}, cell))),
  );
  const table = make(
    "table",
    { class: `list ${classes}` },
    make("thead", {}, head),
    make("tbody", {}, ...body),
  );
  return make("div", { class: "scroll", tabindex: "0", role: "region", "aria-label": label }, table);
}

/**
 * Makes a change to the page, and scrolls so that the control in use stays where it is on the screen.
 * @param {() => void} change
 */
export function inPlace(change) {
  const control = document.activeElement;
  const top = control?.getBoundingClientRect().top ?? 0;
  change();
  // At the top of the page, the answer matters more than any control but one that is being typed in.
  const mustStay = scrollY > 0 || control instanceof HTMLInputElement;
  if (mustStay && control?.isConnected) scrollBy(0, control.getBoundingClientRect().top - top);
}
