// Narrows a heat map's rows and columns. The view lives in the address.
import { followFilters, showCount } from "../ui/controls.js";
import { byId, make } from "../ui/elements.js";
import { startGrids } from "../ui/grid.js";
import { carryChoices, noteUnusedChoices } from "../ui/links.js";

carryChoices();
noteUnusedChoices();

// Laying out every cell of a large heat map takes seconds, so rows come in batches as the reader scrolls.
const ROWS_AT_ONCE = 20;

const form = byId("filters", HTMLFormElement);
const frame = byId("heat-map");
const scroller = /** @type {HTMLElement} */ (frame.querySelector(".scroll"));
const [head, ...rows] = frame.querySelectorAll("tr");
// One rule hides a whole column, which is far quicker than hiding each of its cells.
const hiddenColumns = document.head.appendChild(make("style"));
let rowsLaidOut = ROWS_AT_ONCE;

const shownRows = () => rows.filter((row) => !row.hidden);

/** @type {(heading: HTMLElement, prefix: string, view: FormData) => boolean} whether its unit passes the filters */
const fits = (heading, prefix, view) =>
  ["side", "kind", "level", "factory"].every((key) => {
    const wanted = view.get(prefix + key);
    const value = heading.dataset[key] ?? "";
    return !wanted || value.split(key === "factory" ? " " : "\n").includes(String(wanted));
  });

function layOut() {
  shownRows().forEach((row, index) => row.classList.toggle("later", index >= rowsLaidOut));
  frame.classList.add("ready");
}

function layOutMore() {
  const isNearEnd = scroller.scrollTop + 1.2 * scroller.clientHeight >= scroller.scrollHeight;
  if (rowsLaidOut >= rows.length || !isNearEnd) return;
  rowsLaidOut += ROWS_AT_ONCE;
  layOut();
  requestAnimationFrame(layOutMore);
}

/** @type {(view: FormData) => number} gives the number of rows that stay */
function filterRows(view) {
  for (const row of rows) row.hidden = !fits(row.cells[0], "row_", view);
  layOut();
  return shownRows().length;
}

/** @type {(view: FormData) => number} gives the number of columns that stay */
function filterColumns(view) {
  const columns = [...head.cells].slice(1);
  const hidden = columns.filter((heading) => !fits(heading, "column_", view));
  const selectors = hidden.map((heading) => `:nth-child(${heading.cellIndex + 1})`);
  hiddenColumns.textContent = hidden.length ? `#heat-map tr > :is(${selectors}) { display: none }` : "";
  return columns.length - hidden.length;
}

/** Gives the filters to the links to other heat maps. The one that swaps sides also swaps rows and columns. */
function keepViewInLinks() {
  const swapped = location.search.replace(/\b(row|column)_/g, (key) => (key === "row_" ? "column_" : "row_"));
  for (const link of document.querySelectorAll("a")) {
    if (link.dataset.keepsView === "") link.search = location.search;
    if (link.dataset.keepsView === "swapped") link.search = swapped;
  }
}

function applyFilters() {
  const view = new FormData(form);
  const rowCount = filterRows(view);
  const columnCount = filterColumns(view);
  // The count repeats the choices, since on a phone the lists are too narrow to show a factory's name.
  const usedLists = [...form.querySelectorAll("select")].filter((list) => list.value);
  const parts = [
    `${rowCount} × ${columnCount} units`,
    ...usedLists.map((list) => list.selectedOptions[0].text),
  ];
  showCount(rowCount && columnCount ? parts.join(" · ") : null);
  keepViewInLinks();
}

scroller.addEventListener("scroll", layOutMore);
requestAnimationFrame(layOutMore);
followFilters(form, applyFilters);
startGrids();
