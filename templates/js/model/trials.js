// Armies on trial against one enemy: the twin of matchups/advice/trials.py, which explains it.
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

export const SLACK = 1 + 1e-9;
export const NO_SCORE = -3;

/** @type {(squads: Squads) => number} */
export const costOfSquads = (squads) => sumOf(squads, ([{ cost }, count]) => cost * count);
/** @type {(squads: Squads) => number} */
export const sizeOfSquads = (squads) => sumOf(squads, ([, count]) => count);
/** @type {(squads: Squads) => string} */
export const keyOfSquads = (squads) => squads.map(([{ unit }, count]) => `${unit.id}:${count}`).join(",");
/** @type {(type: Candidate, count: number) => number} */
export const inWholeSquads = ({ unit }, count) => count - (count % unit.squad);

/** @type {(type: Candidate) => number} */
const limitOf = (type) =>
  type.unit.limit ? Math.max(type.unit.squad, inWholeSquads(type, type.unit.limit)) : MOST_UNITS;

/** @type {(value: number) => number} */
const thousandths = (value) => Math.floor(value * 1000 + 0.5001);

/** @type {(result: Forecast) => number} */
const chanceOf = ({ chance, isSlow }) => (isSlow ? 0 : (chance ?? 0));

/** @type {(one: Suggestion, other: Suggestion) => number} sorts the best army first */
export const byRank = (one, other) =>
  Number(other.isFavoured) - Number(one.isFavoured) ||
  thousandths(1 - chanceOf(one)) - thousandths(1 - chanceOf(other)) ||
  thousandths(other.score) - thousandths(one.score) ||
  one.seconds - other.seconds ||
  (one.key < other.key ? -1 : 1);

/** @type {(squads: Squads) => string[]} none, if one type excludes another, or is over its limit */
export function sidesWithAll(squads) {
  const isBarred = squads.some(
    ([type, count]) =>
      count > limitOf(type) || squads.some(([other]) => type.unit.replaces.includes(other.unit.id)),
  );
  return isBarred
    ? []
    : squads[0][0].sides.filter((side) => squads.every(([type]) => type.sides.includes(side)));
}

/** @type {(squads: Squads) => boolean} */
export function forcesTheFight(squads) {
  const kited = squads.filter(([type]) => type.mostShare < 1);
  return kited.every(([type]) => costOfSquads(kited) <= type.mostShare * costOfSquads(squads) * SLACK);
}

/** @type {(shares: Shares, budget: number) => Squads} */
export function spend(shares, budget) {
  const counts = new Map();
  let sharesLeft = sizeOfSquads(shares);
  let room = MOST_UNITS;
  const inOrder = [...shares].sort(
    ([one], [other]) => limitOf(one) - limitOf(other) || other.cost - one.cost,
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
  if (!types.every((type) => type.isLikely)) return 2;
  const [{ factories }] = types;
  const isShared = factories.some((name) => types.every((type) => type.factories.includes(name)));
  return isShared || !factories.length ? 0 : 1;
}

/** @type {(squads: Squads) => string} empty if several sides may field it, and none is its own */
function sideOf(squads) {
  const sides = sidesWithAll(squads);
  const own = squads.map(([{ unit }]) => unit.side).find((side) => sides.includes(side));
  return own ?? (sides.length > 1 ? "" : sides[0]);
}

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
   * Those that the game allows, the best first.
   * @param {Squads[]} armies
   */
  async play(armies) {
    /** @type {Set<Suggestion>} */
    const results = new Set();
    for (const squads of armies) {
      if (!squads.length || !sidesWithAll(squads).length) continue;
      const key = keyOfSquads(squads);
      if (!this.played.has(key) && this.played.size % 8 === 0) await this.setting.pause();
      const found = this.played.get(key) ?? this.fought(squads);
      this.played.set(key, found);
      results.add(found);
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
    const score = Number(isFavoured) + result.lead - roster.search.type_penalty * squads.length;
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
