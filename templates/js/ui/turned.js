// Which of a unit's matchups a what-if turns.
import { standingOf } from "../model/grades.js";
import { Matchup } from "../model/matchup.js";
import { upgradedUnit } from "../model/upgrading.js";
import { fill, make } from "./elements.js";
import { comparisonLink } from "./links.js";
import { unitLink } from "./unit-links.js";
import { letPageRespond } from "./work.js";

/** @import { Child } from "./elements.js" */
/** @import { Choices } from "./choices.js" */

/**
 * @typedef {object} Question whose fights to look at
 * @property {(from: Roster) => Unit} unitIn the unit, with its upgrades, in an edited roster
 * @property {Unit[]} shown the page itself tells the fights with these
 * @property {boolean} command
 * @property {() => boolean} isCalledOff
 *
 * @typedef {{other: Unit, outcomes: string[]}} Fought a fight turns when one of its outcomes changes
 */

/** @type {(matchup: Matchup) => string[]} in groups, and one on one */
function outcomesOf(matchup) {
  const standing = standingOf(matchup.roster, matchup.forecast()?.chance ?? null);
  const inGroups =
    standing === null ? "has no result" : ["is behind", "is even", "is favoured"][1 + standing];
  const left = matchup.duel?.left;
  if (!left) return [inGroups, "has no result"];
  return [inGroups, left[0] ? "wins" : left[1] ? "loses" : "draws"];
}

/** @type {(from: Roster, question: Question) => Promise<Fought[]>} cut short if it is called off */
export async function otherFights(from, { unitIn, shown, command, isCalledOff }) {
  const unit = unitIn(from);
  const others = from.units.filter((other) => other.is_fighter && !shown.some(({ id }) => id === other.id));
  const fights = [];
  for (const other of others) {
    await letPageRespond();
    if (isCalledOff()) break;
    fights.push({ other, outcomes: outcomesOf(new Matchup(from, [unit, other], command)) });
  }
  return fights;
}

/** @type {(before: Fought[], after: Fought[]) => {other: Unit, kind: number, outcome: string}[]} */
export function turnsBetween(before, after) {
  return after.flatMap(({ other, outcomes }, at) =>
    outcomes.flatMap((outcome, kind) =>
      outcome === before[at].outcomes[kind] ? [] : { other, kind, outcome },
    ),
  );
}

/** @type {(choices: Choices, id: string, shown: Unit[], command: boolean, signal: AbortSignal) => Promise<Child[]>} */
async function turnedMatchups({ whatIf: { roster, edited }, pickers }, id, shown, command, signal) {
  const { chosen, written } = pickers[Number(id !== shown[0].id)];
  const place = roster.units.findIndex((unit) => unit.id === id);
  /** @type {Question} */
  const question = {
    unitIn: (from) => upgradedUnit(from, from.units[place], chosen),
    shown,
    command,
    isCalledOff: () => signal.aborted,
  };
  const before = await otherFights(roster, question);
  const after = await otherFights(edited, question);
  const settings = [`For the same ${roster.phrases.priceName}`, "One on one"];
  /** @type {Map<string, Unit[]>} */
  const turned = new Map();
  for (const { other, kind, outcome } of turnsBetween(before, after)) {
    const heading = `${settings[kind]}, it now ${outcome} against`;
    turned.set(heading, [...(turned.get(heading) ?? []), other]);
  }
  const lines = [...turned].sort().map(([heading, others]) => {
    const links = others.map((other) =>
      unitLink(
        other,
        other.label,
        comparisonLink({
          left: id,
          right: other.id,
          left_upgrades: written ?? undefined,
          right_upgrades: undefined,
          kites: undefined,
        }),
      ),
    );
    return make(
      "p",
      {},
      make("strong", {}, heading),
      ...links.flatMap((link, at) => [at ? ", " : " ", link]),
      ".",
    );
  });
  const title = make("h3", {}, `What else this turns for ${roster.units[place].label}`);
  return [title, ...(lines.length ? lines : [make("p", {}, "No other fight turns.")])];
}

/** @type {(turned: HTMLElement, choices: Choices, chosen: Unit[], command: boolean, signal: AbortSignal) => Promise<void>} */
export async function showTurned(turned, choices, chosen, command, signal) {
  const changed = new Set(choices.whatIf.edits.flatMap(({ unit, fault }) => (fault ? [] : unit.id)));
  const ids = [...changed].filter((id) => chosen.some((unit) => unit.id === id));
  turned.setAttribute("aria-busy", "true");
  // The answer is drawn first.
  if (ids.length) await new Promise((resolve) => setTimeout(resolve, 100));
  /** @type {Child[]} */
  const lists = [];
  for (const id of ids)
    lists.push(...(await turnedMatchups(choices, id, chosen, command, signal).catch(() => [])));
  if (signal.aborted) return;
  fill(turned, ...lists);
  turned.setAttribute("aria-busy", "false");
}
