// Armies on trial against one enemy: the twin of matchups/advice/trials.py, which explains it.
import { sumOf } from "./basics.js";
import { forecast } from "./forecast.js";
import { MOST_UNITS } from "./troops.js";

/** @import { Candidate } from "./candidates.js" */
/** @import { Forecast } from "./forecast.js" */

/**
 * @typedef {[Candidate, number][]} Squads each type with its count, or with its share of a budget
 * @typedef {Forecast & {squads: Squads, key: string, side: string, isSure: boolean, isFavoured: boolean} &
 *   Numbers<"cost" | "statedCost" | "seconds" | "remoteness">} Suggestion
 */

export const SLACK = 1 + 1e-9;

/** @type {(squads: Squads) => number} */
export const costOfSquads = (squads) => sumOf(squads, ([{ cost }, count]) => cost * count);
/** @type {(squads: Squads) => number} */
export const sizeOfSquads = (squads) => sumOf(squads, ([, count]) => count);
/** @type {(squads: Squads) => string} */
export const keyOfSquads = (squads) => squads.map(([{ unit }, count]) => `${unit.id}:${count}`).join(",");
/** @type {(squads: Squads, type: Candidate) => number} */
export const countIn = (squads, type) => squads.find(([candidate]) => candidate === type)?.[1] ?? 0;

/** @type {(shares: Squads, budget: number) => Squads} */
export function spend(shares, budget) {
  const counts = new Map();
  let [left, room] = [sizeOfSquads(shares), MOST_UNITS];
  for (const [type, share] of [...shares].sort(
    ([one], [other]) => limitOf(one) - limitOf(other) || other.cost - one.cost,
  )) {
    const affordable = Math.floor(((Math.min(room, budget / type.cost) * share) / left) * SLACK);
    const count = inWholeSquads(type, Math.min(limitOf(type), affordable));
    if (count < 1) return [];
    counts.set(type, count);
    [budget, left, room] = [budget - count * type.cost, left - share, room - count];
  }
  return shares.map(([type]) => [type, counts.get(type)]);
}

/** @type {(type: Candidate) => number} */
export const limitOf = (type) =>
  type.unit.limit ? Math.max(type.unit.squad, inWholeSquads(type, type.unit.limit)) : MOST_UNITS;

/** @type {(type: Candidate, count: number) => number} */
export const inWholeSquads = ({ unit }, count) => count - (count % unit.squad);

/** @type {(squads: Squads) => string[]} none, if one type replaces another, or is over its limit */
function sidesWithAll(squads) {
  const isBarred = squads.some(
    ([type, count]) =>
      count > limitOf(type) || squads.some(([other]) => type.unit.replaces.includes(other.unit.id)),
  );
  return isBarred
    ? []
    : squads[0][0].sides.filter((side) => squads.every(([type]) => type.sides.includes(side)));
}

/** @param {Squads} squads */
function remotenessOf(squads) {
  if (!squads.every(([type]) => type.isLikely)) return 2;
  const [[{ factories }]] = squads;
  const isShared = factories.some((name) => squads.every(([type]) => type.factories.includes(name)));
  return isShared || !factories.length ? 0 : 1;
}

export class Trials {
  /**
   * @param {Roster} roster
   * @param {Troop[]} enemy
   * @param {{shore: boolean, pause: () => Promise<void>}} field `pause` may throw, to call the search off
   */
  constructor(roster, enemy, field) {
    this.roster = roster;
    this.enemy = enemy;
    this.field = field;
    /** @type {Map<string, Suggestion>} */
    this.played = new Map();
  }

  /** @param {Suggestion[]} found */
  ranked(found) {
    const penalty = this.roster.search.type_penalty;
    /** @param {Suggestion} one */
    const merit = (one) =>
      one.chance === null || one.isSlow
        ? -1
        : Math.floor((one.lead - penalty * one.squads.length) * 1000 + 2000.5);
    return found.sort((a, b) => merit(b) - merit(a) || a.seconds - b.seconds || (a.key < b.key ? -1 : 1));
  }

  /** @param {Squads[]} armies */
  async play(armies) {
    const wanted = new Map(
      armies.filter((squads) => squads.length && sidesWithAll(squads).length).map((s) => [keyOfSquads(s), s]),
    );
    for (const [key, squads] of wanted) {
      if (this.played.has(key)) continue;
      if (this.played.size % 8 === 0) await this.field.pause();
      const troops = squads.map(([{ unit }, count]) => ({ unit, count }));
      const [result, sides] = [forecast(this.roster, [troops, this.enemy], this.field), sidesWithAll(squads)];
      this.played.set(key, {
        ...result,
        squads,
        key,
        side:
          troops.map(({ unit }) => unit.side).find((own) => sides.includes(own)) ??
          (sides[1] ? "" : sides[0]),
        isSure: result.verdict === 0 && !result.health[1] && !result.isSlow,
        isFavoured: (result.chance ?? 0) > 0.5 && !result.health[1],
        statedCost: sumOf(squads, ([type, count]) => type.statedCost * count),
        cost: costOfSquads(squads),
        seconds: Math.floor(result.ticks / this.roster.rules.ticks_per_second + 0.5),
        remoteness: remotenessOf(squads),
      });
    }
    return this.ranked([...wanted.keys()].flatMap((key) => this.played.get(key) ?? []));
  }
}
