// A page that is one list of units.
import { carryChoices, noteUnusedChoices } from "../ui/links.js";
import { sortAndFilter } from "../ui/sortable.js";

carryChoices();
noteUnusedChoices();

// The balance page has no list in a game with no fair prices.
const table = document.getElementById("sortable");
if (table instanceof HTMLTableElement) sortAndFilter(table);
