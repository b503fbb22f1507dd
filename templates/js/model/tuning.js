// Finds the values of a stat at which a fight is even.
// It is the twin of `even_changes` in matchups/advice/tuning.py, which explains the method.
import { standingOf } from "./grades.js";
import { multipliedValues, sizeOfChange, typeableValues } from "./stat-groups.js";

/** @import { StatGroup, Values } from "./stat-groups.js" */

/**
 * @typedef {object} Change
 * @property {StatGroup} group
 * @property {Values} values
 * @property {number} size
 * @property {boolean} isEven false if the fight jumps past even
 *
 * @typedef {object} TunedFight
 * @property {number | null} chance that the unit wins as it is
 * @property {(group: StatGroup, values: Values) => number | null} chanceWith null if the values are not allowed
 *
 * @typedef {{lastFailing: number, firstPassing: number}} TurningPoint two multiples of a group's stats
 */

/** A stat is tried from this many times less to this many times more. */
export const FARTHEST = 10;
// Each round of the search cuts what is left into so many steps.
const STEPS = [12, 8, 8];

/**
 * The nearest round value of a group of stats at which the fight is even, if there is one.
 * Where whole hits or units make it jump from a loss to a win, it is the first value past the jump.
 * @type {(roster: Roster, group: StatGroup, fight: TunedFight) => Change | undefined}
 */
export function evenChange(roster, group, fight) {
  // A fight with no odds counts as lost.
  const present = standingOf(roster, fight.chance) ?? -1;
  if (present === 0 || !group.stats.length) return undefined;

  /** @param {Values} values */
  const standingWith = (values) => standingOf(roster, fight.chanceWith(group, values)) ?? present;
  /** @param {number} factor */
  const hasTurned = (factor) => standingWith(multipliedValues(group, factor)) !== present;

  /** @type {(point: TurningPoint) => Change[]} the roundest even value, or else all that jump past even */
  function changesNear({ firstPassing, lastFailing }) {
    const jumps = [];
    for (const values of typeableValues(roster.rules, group, [firstPassing, lastFailing])) {
      const standing = standingWith(values);
      const change = { group, values, size: sizeOfChange(group, values), isEven: standing === 0 };
      if (change.isEven) return [change];
      if (standing !== present) jumps.push(change);
    }
    return jumps;
  }

  const points = [1 / FARTHEST, FARTHEST].flatMap((end) => turningPoint(end, hasTurned) ?? []);
  const changes = points.flatMap(changesNear).sort((one, other) => one.size - other.size);
  return changes.find((change) => change.isEven) ?? changes[0];
}

/**
 * Where a test first passes, on the way from the present values to `end` times them.
 * @type {(end: number, passes: (factor: number) => boolean) => TurningPoint | null}
 */
function turningPoint(end, passes) {
  let point = { lastFailing: 1, firstPassing: end };
  for (const steps of STEPS) {
    const factors = ladder(point, steps);
    const first = factors.findIndex((factor, step) => step > 0 && passes(factor));
    if (first < 0) return null;
    point = { lastFailing: factors[first - 1], firstPassing: factors[first] };
  }
  return point;
}

/**
 * Both ends of a turning point, and the factors between them at equal ratios.
 * @type {(point: TurningPoint, steps: number) => number[]}
 */
function ladder({ lastFailing, firstPassing }, steps) {
  const ratio = firstPassing / lastFailing;
  const factors = Array.from({ length: steps }, (_, step) => lastFailing * ratio ** (step / steps));
  return [...factors, firstPassing];
}
