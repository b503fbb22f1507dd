// Makes each cell of a grid open its pair. A grid is one tab stop, and the arrow keys move within it.
import { make } from "./elements.js";
import { linkedId } from "./unit-links.js";

export function startGrids() {
  for (const table of document.querySelectorAll("table"))
    if (table.classList.contains("grid")) startGrid(table);
}

/** @param {HTMLTableElement} table */
function startGrid(table) {
  /** @param {EventTarget | null} target */
  const cellOf = (target) => (target instanceof Element ? target.closest("tbody td") : null);
  /** @param {Element} cell */
  const addressOf = (cell) => {
    const column = table.rows[0].cells[/** @type {HTMLTableCellElement} */ (cell).cellIndex];
    const links = [cell.parentElement, column].map((heading) => heading?.querySelector("a"));
    return new URL(`../index.html?units=${links.map((link) => linkedId(link))}`, links[0]?.href).href;
  };
  /** A cell becomes a real link when it is pointed at, so that it can be copied or opened in a tab. */
  const linkIn = (/** @type {Element} */ cell) =>
    cell.querySelector("a") ??
    cell.appendChild(make("a", { href: addressOf(cell), tabindex: "-1" }, ...cell.childNodes));

  for (const link of table.querySelectorAll("a")) link.tabIndex = -1;
  table.addEventListener("pointerover", (event) => {
    const cell = cellOf(event.target);
    if (cell && event.pointerType === "mouse") linkIn(cell);
  });
  table.addEventListener("click", ({ target }) => {
    const cell = cellOf(target);
    if (cell && !(target instanceof Element && target.closest("a"))) linkIn(cell).click();
  });
  table.parentElement?.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
    if (!step || event.altKey) return;
    const rows = [...table.rows].filter((row) => !row.hidden);
    const columns = [...rows[0].cells].filter((cell) => cell.offsetParent).map((cell) => cell.cellIndex);
    const from = /** @type {HTMLTableCellElement | null | undefined} */ (
      document.activeElement?.closest("td, th")
    );
    const row = from ? rows.findIndex((line) => line.contains(from)) + step[0] : 1;
    const column = from ? columns.indexOf(from.cellIndex) + step[1] : 1;
    const cell = (row || column) && rows[row]?.cells[columns[column]];
    if (cell) linkIn(cell).focus();
    event.preventDefault();
  });
}
