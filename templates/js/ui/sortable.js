// Sorts and filters a list of units. The view lives in the address.
import { numberText } from "../words/numbers.js";
import { searchUnits } from "../words/search.js";
import { readAddress, writeAddress } from "./address.js";
import { followFilters, showCount } from "./controls.js";
import { byId, make } from "./elements.js";
import { linkedId } from "./unit-links.js";

/** @type {(row: HTMLElement, filter: string) => string[]} a unit may be in several groups, and have several sides, one to a line */
function valuesOf(row, filter) {
  const value = row.dataset[filter] ?? "";
  return value.split(filter === "show" ? " " : "\n");
}

/** @type {(row: HTMLTableRowElement) => string} */
const nameIn = (row) => row.querySelector("a")?.textContent ?? "";

/** @param {HTMLTableRowElement} row from which a search reads all that it needs, so that the list needs no roster */
function searchableUnit(row) {
  const name = nameIn(row);
  const summary = [...row.querySelectorAll("th > small")].map((line) => line.textContent).join(" ");
  const { words, level = "" } = row.dataset;
  return {
    row,
    id: linkedId(row.querySelector("a")),
    name,
    label: name,
    summary,
    words,
    level: parseInt(level),
  };
}

/** @type {(rows: HTMLTableRowElement[], direction: number) => HTMLTableRowElement[]} 1 is ascending, -1 descending */
function sortedByName(rows, direction) {
  const named = rows.map((row) => ({ row, name: nameIn(row) }));
  named.sort((one, other) => direction * one.name.localeCompare(other.name, "en"));
  return named.map(({ row }) => row);
}

/**
 * Cells with no number go last in either direction.
 * @type {(rows: HTMLTableRowElement[], column: number, direction: number) => HTMLTableRowElement[]}
 */
function sortedByNumber(rows, column, direction) {
  const entries = rows.map((row) => ({ row, value: parseFloat(row.cells[column]?.dataset.v ?? "") }));
  const numbered = entries.filter(({ value }) => !isNaN(value));
  const blank = entries.filter(({ value }) => isNaN(value));
  numbered.sort((one, other) => direction * (one.value - other.value));
  return [...numbered, ...blank].map(({ row }) => row);
}

/** @type {(heading: HTMLTableCellElement) => string} the address's `sort` after a click on it */
function nextOrder(heading) {
  const current = heading.getAttribute("aria-sort");
  const startsAscending = heading.cellIndex === 0 || heading.dataset.first === "ascending";
  const isAscending = current ? current === "descending" : startsAscending;
  return `${isAscending ? "" : "-"}${heading.dataset.key}`;
}

class UnitList {
  /** @param {HTMLTableElement} table */
  constructor(table) {
    this.body = table.tBodies[0];
    this.headings = [...table.rows[0].cells];
    /** In the order in which the page came, which settles ties. */
    this.rows = [...this.body.rows];
    this.units = this.rows.map(searchableUnit);
    this.order = "";
  }

  get sortedHeading() {
    return this.headings.find((heading) => heading.hasAttribute("aria-sort"));
  }

  /** @param {string} order a column's key, after a minus sign for descending */
  sort(order) {
    if (order === this.order) return;
    this.order = order;
    const direction = order.startsWith("-") ? -1 : 1;
    const column = this.headings.findIndex((heading) => heading.dataset.key === order.replace(/^-/, ""));
    this.sortedHeading?.removeAttribute("aria-sort");
    this.headings[column]?.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    const sorted =
      column === 0 ? sortedByName(this.rows, direction) : sortedByNumber(this.rows, column, direction);
    this.body.append(...sorted);
  }

  /** @param {HTMLFormElement} form with the search `q`, and lists that are named after the rows' data */
  filter(form) {
    const { q: typed, ...filters } = Object.fromEntries(new FormData(form));
    const matches = new Set(searchUnits(this.units, String(typed)));
    const chosen = Object.entries(filters).filter(([, value]) => value);
    for (const unit of this.units) {
      const fits = chosen.every(([key, value]) => valuesOf(unit.row, key).includes(String(value)));
      unit.row.hidden = !(fits && matches.has(unit));
    }
  }

  /** It names the order too, since on a phone the sorted column may be out of view. Null if no row is shown. */
  countText() {
    const shown = this.rows.filter((row) => !row.hidden).length;
    if (!shown) return null;
    const count = `${numberText(shown)} of ${numberText(this.rows.length)}`;
    const column = this.sortedHeading?.textContent;
    return column ? `${count}, sorted by “${column}”` : count;
  }
}

/** @param {HTMLTableElement} table */
export function sortAndFilter(table) {
  const form = byId("filters", HTMLFormElement);
  const list = new UnitList(table);
  const apply = () => {
    list.filter(form);
    list.sort(readAddress().get("sort") ?? "");
    showCount(list.countText());
  };
  for (const heading of list.headings) {
    const button = make("button", { type: "button" }, ...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      writeAddress({ sort: nextOrder(heading) });
      apply();
    });
  }
  followFilters(form, apply);
  // A shared link opens with its sorted column in view.
  const frame = table.parentElement;
  const sorted = list.sortedHeading;
  if (frame && sorted) frame.scrollLeft = sorted.offsetLeft + sorted.offsetWidth - frame.clientWidth;
}
