// What stands under every forecast.
import { kitingText, oddsText } from "../words/forecast.js";
import { reasonsFor } from "../words/reasons.js";
import { make } from "./elements.js";
import { pageData } from "./page-data.js";

/** @import { Field, Forecast } from "../model/forecast.js" */
/** @import { Child } from "./elements.js" */

/** @type {(roster: Roster, notes: string[], first?: string) => HTMLElement} how sure a forecast is */
export function smallPrint({ phrases }, notes, first = "") {
  const link = make("a", { href: pageData().method }, "How sure is it?");
  return make("p", { class: "hint" }, [first, ...notes, phrases.note].filter(Boolean).join(" "), " ", link);
}

/** @type {(roster: Roster, result: Forecast, field: Field) => Child[]} the odds as a bar, and the reasons */
export function evidenceFor(roster, result, field) {
  if (result.chance === null) return [];
  const chance = Math.max(result.chance, 1 - result.chance);
  const bar = make("meter", {
    value: chance.toFixed(1),
    "aria-label": `The odds: ${oddsText(roster, chance)}`,
  });
  const why = [...reasonsFor(roster, result, field), kitingText(roster, result)].join(" ").trim();
  return [bar, why && make("p", { class: "reasons" }, make("strong", {}, "Why: "), why)];
}
