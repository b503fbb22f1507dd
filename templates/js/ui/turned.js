// Lists the other fights of a unit that a what-if turns.
import { Matchup } from "../model/matchup.js";
import { turningResults, turnsBetween } from "../model/turns.js";
import { upgradedUnit } from "../model/upgrading.js";
import { fill, make } from "./elements.js";
import { comparisonLink } from "./links.js";
import { unitLink } from "./unit-links.js";
import { letPageRespond } from "./work.js";

/** @import { Fought, Turn } from "../model/turns.js" */
/** @import { Child } from "./elements.js" */
/** @import { Choices } from "./choices.js" */

/**
 * @typedef {object} Question whose fights to look at
 * @property {(from: Roster) => Unit} unitIn the unit, with its upgrades, in an edited roster
 * @property {Unit[]} shown these are left out, as the page itself tells the fights with them
 * @property {boolean} command whether command weapons fire
 * @property {() => boolean} isCalledOff
 */

// How long the list waits before it starts work, so that the page's main answer is drawn first.
const WAIT_MILLISECONDS = 100;
/** @type {Record<Turn["measure"], Record<number, string>>} */
const STANDING_WORDS = {
  groups: { [-1]: "is behind", 0: "is even", 1: "is favoured" },
  duel: { [-1]: "loses", 0: "draws", 1: "wins" },
};

/**
 * How a unit does against every other fighter. The list is cut short if the question is called off.
 * @type {(from: Roster, question: Question) => Promise<Fought[]>}
 */
export async function otherFights(from, { unitIn, shown, command, isCalledOff }) {
  const unit = unitIn(from);
  const others = from.units.filter((other) => other.is_fighter && !shown.some(({ id }) => id === other.id));
  const fights = [];
  for (const other of others) {
    await letPageRespond();
    if (isCalledOff()) break;
    fights.push(turningResults(new Matchup(from, [unit, other], command)));
  }
  return fights;
}

/**
 * Such as "One on one, it now wins against".
 * @type {(roster: Roster, turn: Turn) => string}
 */
function turnHeading(roster, { measure, standing }) {
  const setting = measure === "groups" ? `For the same ${roster.phrases.priceName}` : "One on one";
  const outcome = standing === null ? "has no result" : STANDING_WORDS[measure][standing];
  return `${setting}, it now ${outcome} against`;
}

/**
 * A paragraph for each way in which fights turn, with a link to each of those fights.
 * @type {(roster: Roster, turns: Turn[], linkTo: (other: Unit) => Child) => HTMLElement[]}
 */
function turnParagraphs(roster, turns, linkTo) {
  const headings = [...new Set(turns.map((turn) => turnHeading(roster, turn)))].sort();
  return headings.map((heading) => {
    const alike = turns.filter((turn) => turnHeading(roster, turn) === heading);
    const links = alike.flatMap(({ other }, place) => [place ? ", " : " ", linkTo(other)]);
    return make("p", {}, make("strong", {}, heading), ...links, ".");
  });
}

/**
 * The heading and paragraphs for one edited unit of the pair in view.
 * @type {(choices: Choices, id: string, shown: Unit[], command: boolean, signal: AbortSignal) => Promise<Child[]>}
 */
async function turnedMatchups({ whatIf, pickers }, id, shown, command, signal) {
  const { roster, edited } = whatIf;
  const upgrades = id === shown[0].id ? pickers[0] : pickers[1];
  const place = roster.units.findIndex((unit) => unit.id === id);
  /** @type {Question} */
  const question = {
    unitIn: (from) => upgradedUnit(from, from.units[place], upgrades.chosen),
    shown,
    command,
    isCalledOff: () => signal.aborted,
  };
  const turns = turnsBetween(await otherFights(roster, question), await otherFights(edited, question));

  /** @param {Unit} other */
  function linkTo(other) {
    const address = comparisonLink({
      left: id,
      right: other.id,
      left_upgrades: upgrades.written ?? undefined,
      right_upgrades: undefined,
      kites: undefined,
    });
    return unitLink(other, other.label, address);
  }

  const title = make("h3", {}, `What else this turns for ${roster.units[place].label}`);
  if (!turns.length) return [title, make("p", {}, "No other fight turns.")];
  return [title, ...turnParagraphs(roster, turns, linkTo)];
}

/**
 * Fills an element with the fights that turn, for each of the chosen units that the reader has edited.
 * @type {(turned: HTMLElement, choices: Choices, chosen: Unit[], command: boolean, signal: AbortSignal) => Promise<void>}
 */
export async function showTurned(turned, choices, chosen, command, signal) {
  const changed = new Set(choices.whatIf.edits.flatMap(({ unit, fault }) => (fault ? [] : unit.id)));
  const ids = [...changed].filter((id) => chosen.some((unit) => unit.id === id));
  turned.setAttribute("aria-busy", "true");
  if (ids.length) await new Promise((resolve) => setTimeout(resolve, WAIT_MILLISECONDS));
  /** @type {Child[]} */
  const lists = [];
  for (const id of ids)
    lists.push(...(await turnedMatchups(choices, id, chosen, command, signal).catch(() => [])));
  if (signal.aborted) return;
  fill(turned, ...lists);
  turned.setAttribute("aria-busy", "false");
}
