// A page that is one list of units.
import { byId } from "../ui/elements.js";
import { sortAndFilter } from "../ui/sortable.js";

sortAndFilter(byId("sortable", HTMLTableElement));
