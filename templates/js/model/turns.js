// Finds which of a unit's fights a change turns.
// It is the twin of `turning_results` in matchups/advice/consequences.py.
import { standingOf } from "./grades.js";

/** @import { Matchup } from "./matchup.js" */

/**
 * @typedef {"groups" | "duel"} Measure groups at equal price, or one on one
 * @typedef {number | null} Standing 1 if the unit is ahead, 0 if even, -1 if behind, and null with no result
 * @typedef {{other: Unit} & Record<Measure, Standing>} Fought how a unit does against one other
 * @typedef {{other: Unit, measure: Measure, standing: Standing}} Turn `standing` is that after the change
 */

/** @type {Measure[]} */
const MEASURES = ["groups", "duel"];

/**
 * How the first unit of a pair does. A fight turns when either result changes.
 * @type {(matchup: Matchup) => Fought}
 */
export const turningResults = (matchup) => ({
  other: matchup.units[1],
  groups: standingOf(matchup.roster, matchup.forecast()?.chance ?? null),
  duel: duelStanding(matchup),
});

/** @type {(matchup: Matchup) => Standing} */
function duelStanding({ duel }) {
  if (!duel) return null;
  const [ourHealth, theirHealth] = duel.left;
  return Math.sign(ourHealth - theirHealth);
}

/**
 * The results that differ. Both lists have the same opponents, in the same order.
 * @type {(before: Fought[], after: Fought[]) => Turn[]}
 */
export function turnsBetween(before, after) {
  return after.flatMap((fought, place) => {
    const turned = MEASURES.filter((measure) => fought[measure] !== before[place][measure]);
    return turned.map((measure) => ({ other: fought.other, measure, standing: fought[measure] }));
  });
}
