// Narrows a heat map's rows and columns. The view lives in the address.
import { followFilters } from "../ui/controls.js";
import { byId, fill, make } from "../ui/elements.js";
import { startGrids } from "../ui/grid.js";
import { carryChoices, noteUnusedChoices } from "../ui/links.js";

carryChoices();
noteUnusedChoices();

const form = byId("filters", HTMLFormElement);
const [head, ...rows] = byId("heat-map").querySelectorAll("tr");
// One rule hides a whole column, which is far quicker than hiding each of its cells.
const hiddenColumns = document.head.appendChild(make("style"));

/** @type {(heading: HTMLElement, prefix: string, view: FormData) => boolean} */
const fits = (heading, prefix, view) =>
  ["side", "kind", "level", "factory"].every((key) => {
    const wanted = view.get(prefix + key);
    const value = heading.dataset[key] ?? "";
    return !wanted || value.split(key === "factory" ? " " : "\n").includes(String(wanted));
  });

const frame = byId("heat-map");
const rowsAtOnce = 20;
let laidOut = rowsAtOnce;
function layOut() {
  rows.filter((row) => !row.hidden).forEach((row, at) => row.classList.toggle("later", at >= laidOut));
  frame.classList.add("ready");
}
const scroller = /** @type {HTMLElement} */ (frame.querySelector(".scroll"));
function layOutMore() {
  if (laidOut >= rows.length || scroller.scrollTop + 1.2 * scroller.clientHeight < scroller.scrollHeight)
    return;
  laidOut += rowsAtOnce;
  layOut();
  requestAnimationFrame(layOutMore);
}
scroller.addEventListener("scroll", layOutMore);
requestAnimationFrame(layOutMore);

followFilters(form, () => {
  const view = new FormData(form);
  for (const row of rows) row.hidden = !fits(row.cells[0], "row_", view);
  layOut();
  const columns = [...head.cells].slice(1);
  const gone = columns.filter((heading) => !fits(heading, "column_", view));
  const selectors = gone.map((heading) => `:nth-child(${heading.cellIndex + 1})`);
  hiddenColumns.textContent = gone.length ? `#heat-map tr > :is(${selectors}) { display: none }` : "";
  const [high, wide] = [rows.filter((row) => !row.hidden).length, columns.length - gone.length];
  // On a phone, the lists are too narrow to show a factory's name.
  const chosen = [...form.querySelectorAll("select")].flatMap((list) =>
    list.value ? list.selectedOptions[0].text : [],
  );
  const count = [`${high} × ${wide} units`, ...chosen].join(" · ");
  fill(
    byId("shown"),
    ...(high && wide ? [count] : ["No unit matches. ", make("button", { type: "reset" }, "Show all")]),
  );

  for (const link of document.querySelectorAll("a")) {
    if (link.dataset.keepsView === "") link.search = location.search;
    if (link.dataset.keepsView === "swapped") {
      link.search = location.search.replace(/\b(row|column)_/g, (key) =>
        key === "row_" ? "column_" : "row_",
      );
    }
  }
});

startGrids();
