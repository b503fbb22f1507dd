// The values at which a fight is even: the twin of matchups/advice/tuning.py, which explains it.
import { standingOf } from "../model/grades.js";
import { statLabel } from "./edits.js";
import { numberText } from "./numbers.js";
import { editOf, inEditDecimals, sizeOfChange, typeableValues } from "./stat-groups.js";

/** @import { StatGroup } from "./stat-groups.js" */

const FARTHEST = 10;
const STEPS = [12, 8, 8];
export const HOW_FAR = `from a ${FARTHEST}th of the present value to ${FARTHEST} times it`;

/**
 * @typedef {{edit: string, text: string, size: number, isEven: boolean}} Change
 * @typedef {(edit: string) => number | null} ChanceWith
 */

/**
 * The nearest round value of a group of stats at which the fight is even, if there is one.
 * Where whole hits or units make it jump from a loss to a win, it is a value just past the jump.
 * @type {(roster: Roster, group: StatGroup, chanceWith: ChanceWith) => Change | undefined}
 */
export function evenChange(roster, group, chanceWith) {
  /** @param {number[]} values */
  const standingWith = (values) => standingOf(roster, chanceWith(editOf(group, values)));
  const present = standingOf(roster, chanceWith("")) ?? -1;
  /** @param {number} factor */
  const hasTurned = (factor) => {
    const standing = standingWith(group.stats.map(({ value }) => inEditDecimals(value * factor)));
    return standing !== null && standing !== present;
  };
  const ends = group.stats.length && present ? [1 / FARTHEST, FARTHEST] : [];
  const changes = ends.flatMap((end) => {
    const near = typeableValues(roster.rules, group, turningPoint(end, hasTurned));
    const even = near.find((one) => standingWith(one) === 0);
    const values = even ?? near.find((one) => standingWith(one) === -present);
    if (!values) return [];
    return {
      edit: editOf(group, values),
      text: changeText(roster, group, values),
      size: sizeOfChange(group, values),
      isEven: Boolean(even),
    };
  });
  return changes.sort((one, next) => Number(next.isEven) - Number(one.isEven) || one.size - next.size)[0];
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

/** @type {(roster: Roster, group: StatGroup, values: number[]) => string} */
function changeText(roster, { name, unit, stats }, values) {
  const parts = stats.flatMap(({ stat, value, scale }, place) => {
    const [before, after] = [value, values[place]].map((one) => numberText(one * scale, scale > 1 ? 3 : 6));
    return before === after ? [] : `${statLabel(roster, stat)} ${before} → ${after}`;
  });
  const squad = name === "price" && unit.squad > 1 ? ` for a squad of ${unit.squad}` : "";
  return [...new Set(parts)].join(", ") + squad;
}
