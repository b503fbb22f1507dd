// What stands under every forecast.
import { make } from "./elements.js";
import { pageData } from "./page-data.js";

/** @type {(roster: Roster, notes: string[], first?: string) => HTMLElement} how sure a forecast is */
export function smallPrint({ phrases }, notes, first = "") {
  const link = make("a", { href: pageData().method }, "How sure is it?");
  return make("p", { class: "hint" }, [first, ...notes, phrases.note].filter(Boolean).join(" "), " ", link);
}
