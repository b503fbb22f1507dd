// Makes each cell of a grid open its pair. A grid is one tab stop, and the arrow keys move within it.
import { make } from "./elements.js";
import { linkedId } from "./unit-links.js";

export function startGrids() {
  for (const table of document.querySelectorAll("table"))
    if (table.classList.contains("grid")) startGrid(table);
}

/** @type {Record<string, {down: number, right: number}>} */
const ARROW_STEPS = {
  ArrowLeft: { down: 0, right: -1 },
  ArrowRight: { down: 0, right: 1 },
  ArrowUp: { down: -1, right: 0 },
  ArrowDown: { down: 1, right: 0 },
};

/** @type {(target: EventTarget | null, selector: string) => HTMLTableCellElement | null} */
const cellAround = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @type {(table: HTMLTableElement, cell: HTMLTableCellElement) => string} compares its row's unit with its column's */
function comparisonAddress(table, cell) {
  const rowLink = cell.parentElement?.querySelector("a");
  const columnLink = table.rows[0].cells[cell.cellIndex].querySelector("a");
  return new URL(`../index.html?units=${linkedId(rowLink)},${linkedId(columnLink)}`, rowLink?.href).href;
}

/**
 * A cell becomes a real link only when it is reached for, as a grid may have many thousands.
 * @type {(table: HTMLTableElement, cell: HTMLTableCellElement) => HTMLAnchorElement}
 */
function linkIn(table, cell) {
  return (
    cell.querySelector("a") ??
    cell.appendChild(make("a", { href: comparisonAddress(table, cell), tabindex: "-1" }, ...cell.childNodes))
  );
}

/**
 * The visible cell that is one step from the focus. With the focus outside, it is the first cell of results.
 * @type {(table: HTMLTableElement, step: {down: number, right: number}) => HTMLTableCellElement | undefined}
 */
function nextCell(table, step) {
  const rows = [...table.rows].filter((row) => !row.hidden);
  const columns = [...rows[0].cells].filter((cell) => cell.offsetParent).map((cell) => cell.cellIndex);
  const from = cellAround(document.activeElement, "td, th");
  const row = from ? rows.findIndex((line) => line.contains(from)) + step.down : 1;
  const column = from ? columns.indexOf(from.cellIndex) + step.right : 1;
  const isCorner = row === 0 && column === 0;
  return isCorner ? undefined : rows[row]?.cells[columns[column]];
}

/** @param {HTMLTableElement} table */
function startGrid(table) {
  for (const link of table.querySelectorAll("a")) link.tabIndex = -1;
  // Under the mouse a cell is a link, so that it can be copied or opened in a tab.
  table.addEventListener("pointerover", (event) => {
    const cell = cellAround(event.target, "tbody td");
    if (cell && event.pointerType === "mouse") linkIn(table, cell);
  });
  table.addEventListener("click", ({ target }) => {
    const cell = cellAround(target, "tbody td");
    const isOnLink = target instanceof Element && target.closest("a");
    if (cell && !isOnLink) linkIn(table, cell).click();
  });
  table.parentElement?.addEventListener("keydown", (event) => {
    const step = ARROW_STEPS[event.key];
    if (!step || event.altKey) return;
    const cell = nextCell(table, step);
    if (cell) linkIn(table, cell).focus();
    event.preventDefault();
  });
}
