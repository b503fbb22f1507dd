// Makes what stands under every forecast's verdict: the odds, the reasons and the small print.
import { gradeOf } from "../model/grades.js";
import { armyName, headline, kitingText, oddsText, shoreText } from "../words/forecast.js";
import { phrase, sentenceCase } from "../words/phrases.js";
import { reasonsFor } from "../words/reasons.js";
import { make } from "./elements.js";
import { pageData } from "./page-data.js";

/** @import { Field, Forecast } from "../model/forecast.js" */
/** @import { Child } from "./elements.js" */

/**
 * A forecast's verdict as a sentence.
 * @param {Roster} roster
 * @param {Forecast} result
 * @param {string[]} [names] such as "your army", in place of the armies' units. An even fight needs no such names.
 */
export function verdictText(roster, result, names) {
  const isEven = result.chance !== null && !gradeOf(roster, result.chance);
  if (names && isEven) return "The fight is even.";
  return sentenceCase(headline(roster, result, 0, names));
}

/** @type {(roster: Roster, notes: string[], first?: string) => HTMLElement} how sure a forecast is */
export function smallPrint({ phrases }, notes, first = "") {
  const link = make("a", { href: pageData().method }, "How sure is it?");
  return make("p", { class: "hint" }, [first, ...notes, phrases.note].filter(Boolean).join(" "), " ", link);
}

/** @type {(roster: Roster, result: Forecast, field: Field) => Child[]} the odds as a bar, and the reasons */
export function evidenceFor(roster, result, field) {
  const shore = shoreText(roster, result, field);
  const place = shore && make("p", {}, shore);
  if (result.chance === null) return [place];
  const why = [...reasonsFor(roster, result, field), kitingText(roster, result)].join(" ").trim();
  return [
    oddsBar(roster, result.armies[0], result.chance),
    place,
    why && make("p", { class: "reasons" }, make("strong", {}, "Why: "), why),
  ];
}

/** @type {(roster: Roster, troops: Troop[], chance: number) => HTMLElement} for the left army */
function oddsBar(roster, troops, chance) {
  const army = troops.length === 1 ? armyName(troops) : "the left army";
  const label = phrase(roster, "oddsBar", { army, odds: oddsText(roster, chance) });
  return make("label", { class: "hint odds" }, label, make("meter", { value: chance.toFixed(2) }));
}
