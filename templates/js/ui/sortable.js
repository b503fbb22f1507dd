// Sorts and filters a list of units. The view lives in the address.
import { numberText } from "../words/numbers.js";
import { searchUnits } from "../words/search.js";
import { readAddress, writeAddress } from "./address.js";
import { followFilters } from "./controls.js";
import { byId, fill, make } from "./elements.js";
import { linkedId } from "./unit-links.js";

/** @type {(row: HTMLElement, filter: string) => string[]} a unit may be in several groups, and have several sides, one to a line */
function valuesOf(row, filter) {
  const value = row.dataset[filter] ?? "";
  return value.split(filter === "show" ? " " : "\n");
}

/** @param {HTMLTableElement} table */
export function sortAndFilter(table) {
  const form = byId("filters", HTMLFormElement);
  const headings = [...table.rows[0].cells];
  const rows = [...table.tBodies[0].rows].map((row) => {
    const [link, lines] = [row.querySelector("a"), row.querySelectorAll("th > small")];
    const summary = [...lines].map((line) => line.textContent).join(" ");
    const name = link?.textContent ?? "";
    const { words, level } = row.dataset;
    const unit = { id: linkedId(link), name, label: name, summary, words, level: parseInt(level ?? "") };
    return { row, name, unit };
  });
  let sortedBy = "";

  const sort = () => {
    const wanted = readAddress().get("sort") ?? "";
    if (wanted === sortedBy) return;
    sortedBy = wanted;
    const direction = wanted.startsWith("-") ? -1 : 1;
    const column = headings.findIndex((heading) => heading.dataset.key === wanted.replace(/^-/, ""));
    headings.forEach((heading) => heading.removeAttribute("aria-sort"));
    headings[column]?.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    const keyed = rows.map((entry) => ({
      ...entry,
      value: parseFloat(entry.row.cells[column]?.dataset.v ?? ""),
    }));
    if (column === 0) keyed.sort((one, other) => direction * one.name.localeCompare(other.name, "en"));
    // Cells with no number go last in either direction.
    else
      keyed.sort(
        (one, other) => +isNaN(one.value) - +isNaN(other.value) || direction * (one.value - other.value) || 0,
      );
    table.tBodies[0].append(...keyed.map((entry) => entry.row));
  };

  const apply = () => {
    const { q, ...filters } = Object.fromEntries(new FormData(form));
    const found = new Set(
      searchUnits(
        rows.map(({ unit }) => unit),
        String(q),
      ),
    );
    for (const entry of rows) {
      const fits = Object.entries(filters).every(
        ([key, value]) => !value || valuesOf(entry.row, key).includes(String(value)),
      );
      entry.row.hidden = !(fits && found.has(entry.unit));
    }
    const shown = rows.filter(({ row }) => !row.hidden).length;
    sort();
    // On a phone, the column that it is sorted by may be out of view.
    const order = headings.find((heading) => heading.hasAttribute("aria-sort"))?.textContent;
    const count = `${numberText(shown)} of ${numberText(rows.length)}${order ? `, sorted by “${order}”` : ""}`;
    fill(
      byId("shown"),
      ...(shown ? [count] : ["No unit matches. ", make("button", { type: "reset" }, "Show all")]),
    );
  };

  headings.forEach((heading, column) => {
    const button = make("button", { type: "button" }, ...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const now = heading.getAttribute("aria-sort");
      const ascending = now ? now === "descending" : column === 0 || heading.dataset.first === "ascending";
      writeAddress({ sort: `${ascending ? "" : "-"}${heading.dataset.key}` });
      apply();
    });
  });
  followFilters(form, apply);
  const [frame, sorted] = [table.parentElement, headings.find((one) => one.hasAttribute("aria-sort"))];
  if (frame && sorted) frame.scrollLeft = sorted.offsetLeft + sorted.offsetWidth - frame.clientWidth;
}
