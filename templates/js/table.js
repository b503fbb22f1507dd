// Sorts and filters a list of units. The view lives in the address.
"use strict";
{
  const table = byId("sortable", HTMLTableElement);
  const form = byId("filters", HTMLFormElement);
  const headings = [...table.rows[0].cells];
  const rows = [...table.tBodies[0].rows].map((row) => {
    const name = row.cells[0].textContent ?? "";
    const id = row.querySelector("a")?.pathname.replace(/.*\/|\.html$/g, "") ?? "";
    return { row, name, words: `${bare(name)} ${bare(id)}` };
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
    // Cells with no figure go last in either direction.
    else
      keyed.sort(
        (one, other) => +isNaN(one.value) - +isNaN(other.value) || direction * (one.value - other.value) || 0,
      );
    table.tBodies[0].append(...keyed.map((entry) => entry.row));
  };

  const apply = () => {
    const { q, ...filters } = Object.fromEntries(new FormData(form));
    const typed = String(q).split(/\s+/).map(bare);
    for (const { row, words } of rows) {
      const fits = Object.entries(filters).every(([key, value]) => !value || row.dataset[key] === value);
      row.hidden = !(fits && typed.every((word) => words.includes(word)));
    }
    const shown = rows.filter(({ row }) => !row.hidden).length;
    byId("shown").textContent = `${numberText(shown)} of ${numberText(rows.length)}`;
    sort();
  };

  headings.forEach((heading, column) => {
    const button = make("button", { type: "button" }, ...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const now = heading.getAttribute("aria-sort");
      const ascending = now ? now === "descending" : column === 0 || heading.dataset.first === "ascending";
      writeAddress({ sort: `${ascending ? "" : "-"}${heading.dataset.key}` });
      sort();
    });
  });
  followFilters(form, apply);
}
