// A unit's page. It shows the counters of the reader's side, and works out all the unit's matchups when asked.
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

/** @param {string} side whose counters to show, or empty for every side's */
function showCountersOf(side) {
  const isChosen = Boolean(side);
  for (const card of byId("answers").querySelectorAll("section"))
    card.hidden = isChosen && card.dataset.side !== side;
  const fold = document.getElementById("by-side");
  fold?.toggleAttribute("open", isChosen);
  fold?.classList.toggle("chosen", isChosen);
}

/** @param {HTMLSelectElement} select */
function followSide(select) {
  select.value = currentQuestion().my_side?.toLowerCase() ?? mySide();
  select.selectedIndex = Math.max(0, select.selectedIndex);
  select.addEventListener("change", () => {
    mySide(select.value);
    writeAddress({ my_side: null });
    showCountersOf(select.value);
  });
  showCountersOf(select.value);
}

/** The page comes with only its most useful matchups, so this works out all of them. */
async function showAllMatchups() {
  const table = byId("sortable", HTMLTableElement);
  const roster = openRoster(await loadRoster("../"));
  const [unit] = unitsCalled(roster.units, pageData().unit);
  const columns = [...table.rows[0].cells].slice(1).map((heading) => heading.dataset.key ?? "");
  const rows = await matchupRows(roster, unit, columns);
  fill(table.tBodies[0], ...rows);
  sortAndFilter(table);
}

// A game with one side has no such choice.
const sideSelect = document.getElementById("my-side");
if (sideSelect instanceof HTMLSelectElement) followSide(sideSelect);

const matchups = byId("matchups", HTMLDetailsElement);
const isSortedOrFiltered = Object.keys(currentQuestion().view ?? {}).length > 0;
if (isSortedOrFiltered) matchups.open = true;
if (!matchups.open) await new Promise((resolve) => matchups.addEventListener("toggle", resolve));
await showAllMatchups();
