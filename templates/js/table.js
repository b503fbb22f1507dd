// Sorts and filters a list of units. The view lives in the address.
"use strict";
(async () => {
  const table = byId("sortable", HTMLTableElement);
  // A large game's unit pages hold most of their rows compressed.
  const packed = document.getElementById("packed-rows")?.textContent;
  if (packed) {
    const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
    const html = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    // eslint-disable-next-line no-restricted-properties -- the build escaped these rows, as it did the others
    table.tBodies[0].insertAdjacentHTML("beforeend", await new Response(html).text());
  }
  const form = byId("filters", HTMLFormElement);
  const headings = [...table.rows[0].cells];
  /**
   * What a cell sorts by, read from its text where it carries no value. Those without a figure go last.
   * @param {HTMLTableCellElement | undefined} cell
   */
  const valueOf = (cell) => {
    const text = cell?.textContent?.replaceAll(",", "") ?? "";
    if (cell?.dataset.v !== undefined) return parseFloat(cell.dataset.v);
    const health = text.includes("unhurt") ? 100 : Number(/(\d+)%/.exec(text)?.[1] ?? 0);
    if (/^(Wins|Loses|Draw|Close)/.test(text))
      return text[0] === "W" ? 1 + health : text[0] === "L" ? -1 - health : 0;
    if (/^(Unopposed|Cannot harm)/.test(text)) return text[0] === "U" ? Number.MAX_VALUE : 0;
    if (text.startsWith("First")) return 0;
    const times = [...text.matchAll(/([\d.]+) (h|min|s)\b/g)].map(
      ([, n, of]) => Number(n) * (of === "h" ? 3600 : of === "s" ? 1 : 60),
    );
    return times.length
      ? times.reduce((sum, seconds) => sum + seconds)
      : parseFloat(text.replace(/^≈?×/, ""));
  };

  /** @type {Record<string, string[]> | null} side, kind and level, by the role that a row names */
  const roles = document.getElementById("page-data") && pageData();
  /** @param {Record<string, string | undefined>} filters */
  const roleOf = ({ side, level, kind }) => `${side} level ${level} ${kind}`;
  const rows = [...table.tBodies[0].rows].map((row) => {
    const [link, role] = [row.querySelector("a"), row.querySelector("small")?.textContent ?? ""];
    const [side, kind, level] = (roles && Object.hasOwn(roles, role) && roles[role]) || [
      row.dataset.side,
      row.dataset.kind,
      row.dataset.level,
    ];
    const name = link?.textContent ?? "";
    const cells = [...row.cells].flatMap((cell) => Array.from({ length: cell.colSpan }, () => cell));
    // On a unit's page, the first figure opens the pair.
    const own = /\/unit\/([^/]+?)(\.html)?$/.exec(location.pathname)?.[1];
    const href = `../index.html?units=${own},${linkedId(link)}`;
    if (own) cells[1].append(make("a", { href }, ...cells[1].childNodes));
    /** @type {Record<string, string | undefined>} */
    const filters = { side, kind, level };
    return {
      row,
      cells,
      filters,
      name,
      unit: {
        id: linkedId(link),
        name,
        label: name,
        role: role || roleOf(filters),
        words: row.dataset.words,
      },
    };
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
      value: valueOf(entry.cells[column]),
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
    const found = new Set(
      searchUnits(
        rows.map(({ unit }) => unit),
        String(q),
      ),
    );
    for (const entry of rows) {
      const fits = Object.entries(filters).every(([key, value]) => !value || entry.filters[key] === value);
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
})();
