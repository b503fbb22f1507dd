// A unit's page: the answers of the reader's side, and all its matchups.
import { openRoster } from "../model/roster.js";
import { writeAddress } from "../ui/address.js";
import { byId, fill } from "../ui/elements.js";
import { carryChoices, currentQuestion, noteUnusedChoices } from "../ui/links.js";
import { matchupRows } from "../ui/matchup-rows.js";
import { mySide } from "../ui/my-side.js";
import { loadRoster, pageData } from "../ui/page-data.js";
import { sortAndFilter } from "../ui/sortable.js";
import { unitsCalled } from "../words/search.js";

carryChoices();
noteUnusedChoices();

const select = document.getElementById("my-side");
if (select instanceof HTMLSelectElement) {
  const show = () => {
    const fold = document.getElementById("by-side");
    for (const card of byId("answers").querySelectorAll("section"))
      card.hidden = Boolean(select.value) && card.dataset.side !== select.value;
    fold?.toggleAttribute("open", Boolean(select.value));
    fold?.classList.toggle("chosen", Boolean(select.value));
  };
  select.value = currentQuestion().my_side?.toLowerCase() ?? mySide();
  select.selectedIndex = Math.max(0, select.selectedIndex);
  select.addEventListener("change", () => {
    mySide(select.value);
    writeAddress({ my_side: null });
    show();
  });
  show();
}

const [table, fold] = [byId("sortable", HTMLTableElement), byId("matchups", HTMLDetailsElement)];
fold.open ||= Object.keys(currentQuestion().view ?? {}).length > 0;
if (!fold.open) await new Promise((resolve) => fold.addEventListener("toggle", resolve));
// The page comes with only its most useful matchups.
const roster = openRoster(await loadRoster("../"));
const columns = [...table.rows[0].cells].slice(1).map((heading) => heading.dataset.key ?? "");
fill(
  table.tBodies[0],
  ...(await matchupRows(roster, unitsCalled(roster.units, pageData().unit)[0], columns)),
);
sortAndFilter(table);
