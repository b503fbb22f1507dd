// Plays trial armies against one enemy, each only once, and ranks them. It is the twin of
// matchups/advice/trials.py, which explains it.
import { sumOf } from "./basics.js";
import { forecast, isWinFor } from "./forecast.js";
import { MOST_UNITS } from "./troops.js";

/** @import { Candidate } from "./candidates.js" */
/** @import { Forecast } from "./forecast.js" */

/**
 * @typedef {[Candidate, number][]} Squads each type with its count
 * @typedef {[Candidate, number][]} Shares each type with its share of a budget
 * @typedef {Forecast & {squads: Squads, types: Candidate[], key: string, side: string, wins: boolean, isFavoured: boolean} &
 *   Numbers<"cost" | "shownCost" | "seconds" | "score" | "effort">} Suggestion
 * @typedef {{shore: boolean, pause: () => Promise<void>}} Setting `pause` may throw, to call the search off
 */

/** A budget is multiplied by this, so that a rounding error never makes an army of just that cost too dear. */
export const SLACK = 1 + 1e-9;
/** Less than the score of any army whose fight has a forecast and is not slow. */
export const NO_SCORE = -3;
// What an army's score gains for being favoured, and the lead in health of one that wins unhurt.
const FAVOURED_BONUS = 1;
const GREATEST_LEAD = 1;
// How much trouble a player has to go to for an army.
const EFFORT = { oneFactory: 0, severalFactories: 1, unlikelyUnits: 2 };
// The page gets a chance to respond after so many forecasts.
const FIGHTS_BETWEEN_PAUSES = 8;

/**
 * The score of an army of so many types that wins unhurt.
 * @type {(roster: Roster, types: number) => number}
 */
export const topScore = ({ search }, types) => FAVOURED_BONUS + GREATEST_LEAD - search.type_penalty * types;

/** @type {(squads: Squads) => number} */
export const costOfSquads = (squads) => sumOf(squads, ([{ cost }, count]) => cost * count);
/** @type {(squads: Squads) => number} */
export const sizeOfSquads = (squads) => sumOf(squads, ([, count]) => count);
/** @type {(squads: Squads) => string} */
export const keyOfSquads = (squads) => squads.map(([{ unit }, count]) => `${unit.id}:${count}`).join(",");
/** @type {(type: Candidate, count: number) => number} */
export const inWholeSquads = ({ unit }, count) => count - (count % unit.squad);

/**
 * The most of a type that an army may have, in whole squads.
 * @type {(type: Candidate) => number}
 */
const limitOf = (type) =>
  type.unit.limit ? Math.max(type.unit.squad, inWholeSquads(type, type.unit.limit)) : MOST_UNITS;

/**
 * Whole thousandths shed the noise in which Python and the browser differ.
 * @type {(value: number) => number}
 */
const thousandths = (value) => Math.floor(value * 1000 + 0.5001);

/**
 * A fight that takes many minutes counts as lost, as the enemy would not wait for its end.
 * @type {(result: Forecast) => number}
 */
const chanceOf = ({ chance, isSlow }) => (isSlow ? 0 : (chance ?? 0));

/** @type {(one: Suggestion, other: Suggestion) => number} sorts the best army first */
export const byRank = (one, other) =>
  Number(other.isFavoured) - Number(one.isFavoured) ||
  thousandths(1 - chanceOf(one)) - thousandths(1 - chanceOf(other)) ||
  thousandths(other.score) - thousandths(one.score) ||
  one.seconds - other.seconds ||
  (one.key < other.key ? -1 : 1);

/**
 * The sides that may field the army. There is none if one type excludes another, or is over its limit.
 * @type {(squads: Squads) => string[]}
 */
export function sidesWithAll(squads) {
  const isBarred = squads.some(
    ([type, count]) =>
      count > limitOf(type) || squads.some(([other]) => type.unit.replaces.includes(other.unit.id)),
  );
  return isBarred
    ? []
    : squads[0][0].sides.filter((side) => squads.every(([type]) => type.sides.includes(side)));
}

/**
 * Whether the army's units that can be kited take no more of its fighters' cost than `mostShare` allows.
 * @type {(squads: Squads) => boolean}
 */
export function forcesTheFight(squads) {
  const fighters = squads.filter(([type]) => !type.isSupport);
  const kited = squads.filter(([type]) => type.mostShare < 1);
  return kited.every(([type]) => costOfSquads(kited) <= type.mostShare * costOfSquads(fighters) * SLACK);
}

/**
 * Buys an army for a budget. It is empty if the budget does not buy a squad of every type. Support, limited
 * types and the dearest are bought first, so that the others use up what those leave.
 * @type {(shares: Shares, budget: number) => Squads}
 */
export function spend(shares, budget) {
  const counts = new Map();
  let sharesLeft = sizeOfSquads(shares);
  let room = MOST_UNITS;
  const inOrder = [...shares].sort(
    ([one], [other]) =>
      Number(other.isSupport) - Number(one.isSupport) ||
      limitOf(one) - limitOf(other) ||
      other.cost - one.cost,
  );
  for (const [type, share] of inOrder) {
    const affordable = Math.min(room, budget / type.cost) * SLACK;
    if (affordable < type.unit.squad) return [];
    const most = Math.min(Math.floor((affordable * share) / sharesLeft), limitOf(type));
    const count = Math.max(type.unit.squad, inWholeSquads(type, most));
    counts.set(type, count);
    budget -= count * type.cost;
    sharesLeft -= share;
    room -= count;
  }
  return shares.map(([type]) => [type, counts.get(type)]);
}

/** @param {Candidate[]} types */
function effortOf(types) {
  if (!types.every((type) => type.isLikely)) return EFFORT.unlikelyUnits;
  const [{ factories }] = types;
  const isShared = factories.some((name) => types.every((type) => type.factories.includes(name)));
  return isShared || !factories.length ? EFFORT.oneFactory : EFFORT.severalFactories;
}

/**
 * The side to name with an army. It is empty if several sides may field the army, and none is its own.
 * @type {(squads: Squads) => string}
 */
function sideOf(squads) {
  const sides = sidesWithAll(squads);
  const own = squads.map(([{ unit }]) => unit.side).find((side) => sides.includes(side));
  return own ?? (sides.length > 1 ? "" : sides[0]);
}

/** The armies that have been tried against one enemy. */
export class Trials {
  /**
   * @param {Roster} roster
   * @param {Troop[]} enemy
   * @param {Setting} setting
   */
  constructor(roster, enemy, setting) {
    this.roster = roster;
    this.enemy = enemy;
    this.setting = setting;
    /** @type {Map<string, Suggestion>} */
    this.played = new Map();
  }

  /**
   * Forecasts those of the armies that the game allows, and returns them with the best first.
   * @param {Squads[]} armies
   */
  async play(armies) {
    /** @type {Set<Suggestion>} */
    const results = new Set();
    for (const squads of armies) {
      if (!squads.length || !sidesWithAll(squads).length) continue;
      const key = keyOfSquads(squads);
      if (!this.played.has(key) && this.played.size % FIGHTS_BETWEEN_PAUSES === 0) await this.setting.pause();
      const suggestion = this.played.get(key) ?? this.fought(squads);
      this.played.set(key, suggestion);
      results.add(suggestion);
    }
    return [...results].sort(byRank);
  }

  /** @type {(squads: Squads) => Suggestion} */
  fought(squads) {
    const { roster } = this;
    const types = squads.map(([type]) => type);
    const troops = squads.map(([{ unit }, count]) => ({ unit, count }));
    const result = forecast(roster, [troops, this.enemy], { shore: this.setting.shore });
    const isFavoured = chanceOf(result) > 0.5 && !result.health[1];
    const bonus = isFavoured ? FAVOURED_BONUS : 0;
    const score = bonus + result.lead - roster.search.type_penalty * squads.length;
    return {
      ...result,
      squads,
      types,
      key: keyOfSquads(squads),
      side: sideOf(squads),
      isFavoured,
      wins: isFavoured && isWinFor(result, 0),
      score: result.chance === null || result.isSlow ? NO_SCORE : score,
      shownCost: sumOf(squads, ([type, count]) => type.shownCost * count),
      cost: costOfSquads(squads),
      seconds: Math.floor(result.ticks / roster.rules.ticks_per_second + 0.5),
      effort: effortOf(types),
    };
  }
}
