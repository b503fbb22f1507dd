// The values at which a fight is even: the twin of matchups/advice/tuning.py, which explains it.
import { figureLabel } from "./edits.js";
import { numberText } from "./numbers.js";
import { editOf, inEditDecimals, sizeOfChange, statGroups, typeableValues } from "./stat-groups.js";

/** @import { StatGroup } from "./stat-groups.js" */

const FARTHEST = 10;
const STEPS = [12, 8, 8];
const EVEN_ENOUGH = 0.05;

/**
 * @typedef {{edit: string, text: string, chance: number, size: number}} Change
 * @typedef {(edit: string) => number | null} ChanceWith
 */

/**
 * By group of stats: where the fight is even, or else where it jumps from a loss to a win.
 * @type {(roster: Roster, unit: Unit, other: Unit, chanceWith: ChanceWith) => {name: string, change?: Change}[]}
 */
export function evenChanges(roster, unit, other, chanceWith) {
  const isAhead = (chanceWith("") ?? 0) > 0.5;
  return statGroups(roster, unit, other).map((group) => {
    /** @param {number} factor */
    const passes = (factor) => {
      const values = group.stats.map(({ value }) => inEditDecimals(value * factor));
      const chance = chanceWith(editOf(group, values));
      return chance !== null && (isAhead ? chance < 0.51 : chance > 0.49);
    };
    const ends = group.stats.length ? [1 / FARTHEST, FARTHEST] : [];
    const changes = ends.flatMap((end) => evenestNear(roster, group, turningPoint(end, passes), chanceWith));
    return { name: group.name, change: changes.sort((one, next) => one.size - next.size)[0] };
  });
}

/** @type {(end: number, passes: (factor: number) => boolean) => number[]} the first that passes, and the last that fails */
function turningPoint(end, passes) {
  let failing = 1;
  let passing = end;
  for (const steps of STEPS) {
    const ladder = Array.from(
      { length: steps },
      (_, step) => failing * (passing / failing) ** (step / steps),
    );
    ladder.push(passing);
    const first = ladder.findIndex((factor, step) => step > 0 && passes(factor));
    if (first < 0) return [];
    failing = ladder[first - 1];
    passing = ladder[first];
  }
  return [passing, failing];
}

/** @type {(roster: Roster, group: StatGroup, factors: number[], chanceWith: ChanceWith) => Change[]} one, or none */
function evenestNear(roster, group, factors, chanceWith) {
  /** @type {Change[]} */
  const changes = [];
  /** @param {Change} change */
  const miss = ({ chance }) => Math.max(EVEN_ENOUGH, Math.abs(chance - 0.5));
  for (const values of typeableValues(roster.rules, group, factors)) {
    const edit = editOf(group, values);
    const chance = chanceWith(edit);
    if (chance === null) continue;
    const change = {
      edit,
      chance,
      text: changeText(roster, group, values),
      size: sizeOfChange(group, values),
    };
    if (miss(change) === EVEN_ENOUGH) return [change];
    changes.push(change);
  }
  return changes.sort((one, next) => miss(one) - miss(next)).slice(0, 1);
}

/** @type {(roster: Roster, group: StatGroup, values: number[]) => string} */
function changeText(roster, { name, unit, stats }, values) {
  const parts = stats.flatMap(({ figure, value, scale }, place) => {
    const [before, after] = [value, values[place]].map((one) => numberText(one * scale, scale > 1 ? 3 : 6));
    return before === after ? [] : `${figureLabel(roster, figure)} ${before} → ${after}`;
  });
  const squad = name === "price" && unit.squad > 1 ? ` for a squad of ${unit.squad}` : "";
  return [...new Set(parts)].join(", ") + squad;
}
