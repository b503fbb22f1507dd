// Armies on trial against one enemy: the twin of matchups/advice/trials.py, which explains it.
import { sumOf } from "./basics.js";
import { forecast, spareLead } from "./forecast.js";
import { MOST_UNITS } from "./troops.js";
/** @import { Candidate } from "./candidates.js" */
/** @import { Forecast } from "./forecast.js" */

/**
 * @typedef {[Candidate, number][]} Squads each type with its count, or with its share of a budget
 * @typedef {Forecast & {squads: Squads, key: string, side: string, spare?: number} &
 *   Numbers<"cost" | "seconds" | "remoteness">} Suggestion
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
  for (const [type, share] of [...shares].sort(([one], [other]) => other.cost - one.cost)) {
    const count = Math.floor(((Math.min(room, budget / type.cost) * share) / left) * SLACK);
    if (count < 1) return [];
    counts.set(type, count);
    [budget, left, room] = [budget - count * type.cost, left - share, room - count];
  }
  return shares.map(([type]) => [type, counts.get(type)]);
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

  /** @type {(found: Suggestion[], lead?: (found: Suggestion) => number) => Suggestion[]} */
  ranked(found, lead = (/** @type {Suggestion} */ one) => one.lead) {
    const penalty = this.roster.search.type_penalty;
    /** @param {Suggestion} one */
    const merit = (one) => Math.floor((lead(one) - penalty * one.squads.length) * 1000 + 2000.5);
    return found.sort((a, b) => merit(b) - merit(a) || a.seconds - b.seconds || (a.key < b.key ? -1 : 1));
  }

  /** @param {Squads[]} armies */
  async play(armies) {
    const wanted = new Map(armies.filter((squads) => squads.length).map((s) => [keyOfSquads(s), s]));
    for (const [key, squads] of wanted) {
      if (this.played.has(key)) continue;
      if (this.played.size % 8 === 0) await this.field.pause();
      const troops = squads.map(([{ unit }, count]) => ({ unit, count }));
      const result = forecast(this.roster, [troops, this.enemy], this.field);
      this.played.set(key, {
        ...result,
        squads,
        key,
        side: troops.find(({ unit }) => unit.side)?.unit.side ?? "",
        cost: costOfSquads(squads),
        seconds: Math.floor(result.ticks / this.roster.rules.ticks_per_second + 0.5),
        remoteness: remotenessOf(squads),
      });
    }
    return this.ranked([...wanted.keys()].flatMap((key) => this.played.get(key) ?? []));
  }

  /** @param {Suggestion} found */
  winsOutright({ verdict, health, seconds }) {
    const isFlying = this.enemy.every(({ unit }) => unit.layer === "air");
    return (
      verdict === 0 &&
      !health[1] &&
      seconds <= this.roster.search[isFlying ? "longest_against_aircraft" : "longest_seconds"]
    );
  }

  /** @param {Suggestion[]} found */
  safe(found) {
    /** @param {Suggestion} one */
    const spare = (one) => (one.spare ??= spareLead(this.roster, one.armies, this.field));
    return this.ranked(
      found.filter((one) => this.winsOutright(one) && spare(one) >= this.roster.model.safe),
      spare,
    );
  }
}
