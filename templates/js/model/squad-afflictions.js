// How many of a squad suffer an effect on a hit. It is the twin of matchups/forecast/afflictions.py.

/** @import { Affliction } from "./ability-line-up.js" */

/**
 * @typedef {Numbers<"shooters" | "hits" | "firings" | "held" | "buildUp">} Exposure
 *   the fire of an affliction's guns at its squad. `held` would suffer it if no two shooters shared a target.
 * @typedef {Numbers<"held" | "rise" | "toBuild" | "building">} Pressure what that fire would do, in units
 * @typedef {{affliction: Affliction} & Numbers<"goal" | "rate" | "building" | "ticks">} Trend
 *   how it changes during one step, and the longest step that follows the change closely enough
 */

// A paralyser's damage drains by this share of its target's hit points in a second.
const DRAIN = 1 / 40;
// A depth is taken to have arrived when it is this near its goal, plus this share of the goal.
const NEAR = 0.02;
const NEAR_SHARE = 0.05;
// A depth takes about this many steps to rise or to fall.
const STEPS = 4;

/**
 * Shooters take the nearest target and keep to it, so only this many of a squad are hit at a time.
 * @type {(model: Amounts, living: number) => number}
 */
export const underFire = (model, living) => Math.min(living, Math.max(1, model.exposed * living));

/**
 * Also settles a depth that is near its goal, so that a steady fight takes long steps.
 * @type {(model: Amounts, rules: Rules, affliction: Affliction, living: number) => Trend}
 */
export function trendOf(model, rules, affliction, living) {
  const pressure = pressureOf(model, rules, affliction, living);
  const held = living ? pressure.held / living : 0;
  if (held > 0 && pressure.toBuild > NEAR) {
    const trend = towards(affliction, 0, 0, living);
    const ticks = Math.min(trend.ticks, pressure.toBuild / pressure.building);
    return { ...trend, building: pressure.building, ticks };
  }
  return towards(affliction, held, pressure.rise / living, living);
}

/** @type {(affliction: Affliction, goal: number, rise: number, living: number) => Trend} */
function towards(affliction, goal, rise, living) {
  const { depth } = affliction;
  const steady = { affliction, goal, rate: 0, building: 0, ticks: Infinity };
  if (!living || Math.abs(goal - depth) <= NEAR + NEAR_SHARE * goal) {
    affliction.depth = goal;
    return steady;
  }
  if (goal > depth)
    return { ...steady, rate: rise, ticks: Math.min(goal, Math.max(1, depth)) / rise / STEPS };
  // When the fire stops, a stack has half its time left on average, and a renewed effect nearly all.
  const fading = affliction.ticks * (affliction.stacks ? 0.5 : 1);
  return { ...steady, rate: (goal - depth) / fading, ticks: fading / STEPS };
}

/** @type {(model: Amounts, rules: Rules, affliction: Affliction, living: number) => Pressure} */
function pressureOf(model, rules, affliction, living) {
  const fire = exposureOf(affliction);
  const atOnce = { toBuild: 0, building: 0 };
  if (affliction.stacks) return { ...atOnce, held: fire.hits * affliction.ticks, rise: fire.hits };
  if (!affliction.buildsUp) return { ...atOnce, held: renewed(model, fire, living), rise: fire.firings };
  const drain = DRAIN / rules.ticks_per_second;
  const targets = Math.min(fire.shooters, underFire(model, living));
  const netBuildUp = Math.max(0, fire.buildUp - drain * targets);
  const withinReach = Math.min(living, Math.max(1, model.most_paralysed * living));
  return {
    // Paralysers move on from a target that is stunned, so they share none.
    held: netBuildUp ? Math.min(withinReach, fire.firings * affliction.ticks, fire.buildUp / drain) : 0,
    rise: netBuildUp,
    // Nobody is stunned until the first targets are half way there. The rise then centres on the true time.
    toBuild: (1 - fire.buildUp / fire.hits) / 2 - affliction.builtUp,
    building: netBuildUp / targets,
  };
}

/** @type {(affliction: Affliction) => Exposure} splash counts as more hits */
function exposureOf({ strikes, ticks }) {
  const fire = { shooters: 0, hits: 0, firings: 0, held: 0, buildUp: 0 };
  for (const { aim, burst, buildUp } of strikes) {
    const width = 1 + aim.caught;
    const firings = aim.hits / burst;
    fire.shooters += aim.shooters;
    fire.hits += aim.hits * width;
    fire.firings += firings * width;
    fire.held += Math.min(aim.shooters, firings * ticks) * width;
    fire.buildUp += aim.hits * width * Math.min(1, buildUp * aim.power);
  }
  return fire;
}

/**
 * The units that suffer an effect that does not stack, if shooters pick at random among those exposed.
 * @type {(model: Amounts, fire: Exposure, living: number) => number}
 */
function renewed(model, fire, living) {
  const shooters = Math.max(1, fire.shooters);
  const heldByOne = fire.held / shooters;
  const exposed = Math.min(living, Math.max(underFire(model, living), heldByOne));
  return exposed * (1 - (1 - Math.min(1, heldByOne / exposed)) ** shooters);
}

/** @type {(trend: Trend, ticks: number) => void} */
export function followTrend({ affliction, goal, rate, building }, ticks) {
  const depth = affliction.depth + rate * ticks;
  affliction.depth = rate > 0 ? Math.min(depth, goal) : depth;
  affliction.builtUp += building * ticks;
}
