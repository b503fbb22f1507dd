// Lays out the answer of the Counter page: a card for each suggested army, under its heading.
import { SLACK } from "../model/trials.js";
import { armyName, costText, forecastNotes, kitingText, squadText } from "../words/forecast.js";
import { numberText } from "../words/numbers.js";
import { phrase } from "../words/phrases.js";
import { make, notice } from "./elements.js";
import { unitLink } from "./unit-links.js";
import { smallPrint, verdictText } from "./verdict.js";

/** @import { FrontAdvice, Plan } from "../model/best-army.js" */
/** @import { Threat } from "../model/fronts.js" */
/** @import { Suggestion } from "../model/trials.js" */
/** @import { Child } from "./elements.js" */

/**
 * @typedef {object} View
 * @property {Roster} roster
 * @property {string} measure what the budget is counted in
 * @property {string} budgetNote what follows the budget, to the end of its paragraph
 * @property {string} [place] what each heading ends in, where there are two fronts
 * @property {(armies: Troop[][]) => string} linkTo the address of a battle
 */

/** @type {(view: View, plan: Plan) => Child[]} */
export function planParts(view, { fronts, threats }) {
  const { roster } = view;
  const ours = fronts.flatMap(({ advice }) => advice.armies.flatMap((suggestion) => suggestion.armies[0]));
  const theirs = [...fronts.flatMap(({ enemy }) => enemy), ...threats];
  const hasTwoFronts = fronts.length > 1;
  const leavesThreatsAside = fronts.length > 0 && threats.length > 0;
  return [
    hasTwoFronts && hint(phrase(roster, "twoFronts")),
    leavesThreatsAside && hint(phrase(roster, "leftAside", { units: armyName(threats) })),
    ...fronts.flatMap((front) => frontParts(hasTwoFronts ? atFront(view, front) : view, front)),
    ...threats.flatMap((threat) => threatParts(roster, threat)),
    smallPrint(roster, forecastNotes(roster, [ours, theirs])),
  ];
}

/** @type {(view: View, front: FrontAdvice) => Child[]} while the rest of the search goes on */
export const previewParts = (view, front) => bestParts(view, front, "stillSearching");

/** @type {(view: View, front: FrontAdvice) => View} */
function atFront(view, { enemy }) {
  const isAtSea = enemy.some(({ unit }) => unit.layer === "surface");
  return { ...view, place: phrase(view.roster, isAtSea ? "atSea" : "onLand") };
}

/** @type {(view: View, key: string) => HTMLElement} */
const headingOf = ({ roster, place }, key) => make("h2", {}, phrase(roster, key), place && ` (${place})`);

/** @param {string} text */
const hint = (text) => make("p", { class: "hint" }, text);

/** @type {(view: View, front: FrontAdvice) => HTMLElement} */
function againstHint({ roster, measure, budgetNote }, { enemy, budget }) {
  const values = { enemy: armyName(enemy), budget: numberText(budget, 0), measure };
  return hint(phrase(roster, "enemyAndBudget", values) + budgetNote);
}

/** @type {(view: View, front: FrontAdvice, heading: string) => Child[]} `heading` is the key of a phrase */
function bestParts(view, front, heading) {
  const { armies, nearest } = front.advice;
  const shown = [...armies, ...nearest];
  return [
    shown.length > 0 && headingOf(view, armies.length ? heading : "nearest"),
    againstHint(view, front),
    ...shown.map((suggestion) => card(view, suggestion)),
  ];
}

/** @type {(view: View, front: FrontAdvice) => Child[]} */
function frontParts(view, front) {
  const { roster } = view;
  if (front.ruledOutBy) return [againstHint(view, front), notice(phrase(roster, `none_${front.ruledOutBy}`))];
  const { armies, cheapest, outOfReach } = front.advice;
  /** @type {(heading: string, suggestion: Suggestion) => Child[]} */
  const section = (heading, suggestion) => [
    headingOf(view, heading),
    overBudgetHint(roster, suggestion, front.budget),
    card(view, suggestion),
  ];
  const parts = bestParts(view, front, "best");
  if (armies.length === 1 && armies[0] === cheapest) parts.push(hint(phrase(roster, "noneCheaper")));
  else if (cheapest) parts.push(...section("cheapest", cheapest));
  if (outOfReach) parts.push(...section(`outOfReach_${outOfReach.types[0].unit.layer}`, outOfReach));
  if (!cheapest && !outOfReach) parts.push(notice(phrase(roster, "neverSure")));
  return parts;
}

/** @type {(roster: Roster, suggestion: Suggestion, budget: number) => Child} */
function overBudgetHint(roster, suggestion, budget) {
  const over = numberText(Math.ceil(suggestion.cost - budget));
  const cost = numberText(Math.ceil(suggestion.cost));
  return suggestion.shownCost > budget * SLACK && hint(phrase(roster, "overBudget", { over, cost }));
}

/** @type {(links: HTMLElement[]) => Child[]} */
const withCommas = (links) => links.flatMap((link, index) => [index > 0 && ", ", link]);

/** @type {(view: View, suggestion: Suggestion) => HTMLElement} */
function card({ roster, linkTo }, suggestion) {
  const [ours] = suggestion.armies;
  const names = ours.map(({ unit, count }) => unitLink(unit, squadText(unit, count)));
  const verdict = verdictText(roster, suggestion, ["your army", "the enemy"]);
  return make(
    "div",
    { class: "card suggestion" },
    make("p", { class: "verdict" }, ...withCommas(names)),
    make(
      "p",
      {},
      `${verdict} ${kitingText(roster, suggestion)} `,
      make("a", { href: linkTo(suggestion.armies) }, "Watch the fight"),
    ),
    hint([suggestion.side, costText(roster, ours)].filter(Boolean).join(" · ")),
  );
}

/** @type {(roster: Roster, threat: Threat) => Child[]} */
function threatParts(roster, { unit, reason, killers, ruledOutBy }) {
  const heading = make("h2", {}, phrase(roster, "killers", { units: unit.plural }));
  if (ruledOutBy) return [heading, notice(phrase(roster, `none_${ruledOutBy}`))];
  const names = killers.map((killer) => unitLink(killer, killer.plural));
  return [
    heading,
    make(
      "div",
      { class: "card killers" },
      make("p", { class: "verdict" }, ...withCommas(names)),
      make("p", {}, phrase(roster, "whyKillers")),
      hint(phrase(roster, reason)),
    ),
  ];
}
