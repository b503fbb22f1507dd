// The search for the best army: the twin of matchups/analysis/best_army.py, which explains it.
"use strict";

/**
 * @typedef {{unit: Unit, cost: number, reach: number}} Candidate
 * @typedef {[Candidate, number][]} Squads each type with its count, or with its share of a budget
 * @typedef {Forecast & {squads: Squads, key: string, cost: number, seconds: number}} Suggestion
 * @typedef {{side: string, level: number, builtBy: string[], without: string[], towers: boolean, ships: boolean}} Choice
 */

const SLACK = 1 + 1e-9;

/** @type {(roster: Roster, enemy: Troop[], choice: Choice, costOf: (unit: Unit) => number) => Candidate[]} */
function candidates(roster, enemy, choice, costOf) {
  const fighters = roster.units.filter((unit) => unit.is_fighter);
  const canMove = fighters.some((unit) => unit.speed);
  const isAtSea = enemy.some(({ unit }) => GROUNDS[unit.layer] === SEA);
  return fighters.flatMap((unit) => {
    const weapons = unit.weapons.filter((weapon) => weapon.doesHarm);
    const isAllowed =
      (!choice.side || choice.side === unit.side.toLowerCase()) &&
      (unit.level ?? 0) <= choice.level &&
      (!choice.builtBy.length || unit.built_by.some((builder) => choice.builtBy.includes(builder))) &&
      !choice.without.includes(unit.id) &&
      (choice.towers || unit.speed || !canMove) &&
      (choice.ships || isAtSea || GROUNDS[unit.layer] !== SEA) &&
      weapons.some((weapon) => enemy.some((troop) => meanDamage(roster.rules, weapon, troop.unit)));
    const reach = Math.max(...weapons.map((weapon) => weapon.range));
    return isAllowed && costOf(unit) ? [{ unit, cost: costOf(unit), reach }] : [];
  });
}

/** @type {(one: Suggestion, other: Suggestion) => number} */
function byRank(one, other) {
  const [ours, theirs] = [one, other].map(({ lead }) => Math.floor(lead * 10_000 + 10_000.5));
  return (
    theirs - ours ||
    one.squads.length - other.squads.length ||
    one.seconds - other.seconds ||
    (one.key < other.key ? -1 : 1)
  );
}

/** @type {(squads: Squads) => number} */
const costOfSquads = (squads) => squads.reduce((sum, [{ cost }, count]) => sum + cost * count, 0);
/** @type {(squads: Squads) => number} */
const sizeOfSquads = (squads) => squads.reduce((sum, [, count]) => sum + count, 0);
/** @type {(squads: Squads) => string} */
const keyOfSquads = (squads) => squads.map(([{ unit }, count]) => `${unit.id}:${count}`).join(",");
/** @type {(squads: Squads, type: Candidate) => number} */
const countIn = (squads, type) => squads.find(([candidate]) => candidate === type)?.[1] ?? 0;

/** @type {(squads: Squads) => Squads[]} */
function everyOrder(squads) {
  if (squads.length < 2) return [squads];
  return squads.flatMap((first) =>
    everyOrder(squads.filter((s) => s !== first)).map((rest) => [first, ...rest]),
  );
}

/** @type {(shares: Squads, budget: number) => Squads} */
function spend(shares, budget) {
  const counts = new Map();
  let [left, room] = [sizeOfSquads(shares), MOST_UNITS];
  for (const [type, share] of [...shares].sort(([one], [other]) => other.cost - one.cost)) {
    const count = Math.floor(Math.min((room * share) / left, (budget * share) / left / type.cost) * SLACK);
    if (count < 1) return [];
    counts.set(type, count);
    [budget, left, room] = [budget - count * type.cost, left - share, room - count];
  }
  return shares.map(([type]) => [type, counts.get(type)]);
}

class ArmySearch {
  /**
   * @param {Roster} roster
   * @param {Candidate[]} all
   * @param {Troop[]} enemy
   * @param {{budget: number, shore: boolean, pause: () => Promise<void>}} options `pause` may throw, to call it off
   */
  constructor(roster, all, enemy, { budget, shore, pause }) {
    this.roster = roster;
    this.all = all;
    this.enemy = enemy;
    this.budget = budget;
    this.shore = shore;
    this.pause = pause;
    this.affordable = all.filter(({ cost }) => cost <= budget * SLACK);
    /** @type {Map<string, Suggestion>} */
    this.tried = new Map();
  }

  async run() {
    const every = [];
    for (const squads of this.everyArmy([]))
      if (every.push(squads) > this.roster.search.most_tried_in_full) break;
    if (every.length <= this.roster.search.most_tried_in_full) {
      await this.attempt(every);
    } else {
      await this.mix();
      for (let round = 0; round < this.roster.search.rounds; round++) {
        await this.attempt(this.distinct().flatMap(({ squads }) => this.neighbours(squads)));
      }
    }
    const armies = this.distinct();
    return { armies, cheapest: await this.cheapest(armies) };
  }

  /** @param {Squads} squads */
  fits(squads) {
    return costOfSquads(squads) <= this.budget * SLACK && sizeOfSquads(squads) <= MOST_UNITS;
  }

  /** @type {(armies: Squads[], enemy: Troop[]) => Promise<Suggestion[]>} */
  async play(armies, enemy) {
    const played = [];
    for (const squads of armies) {
      if (played.length % 8 === 0) await this.pause();
      const troops = squads.map(([{ unit }, count]) => ({ unit, count }));
      const result = forecast(this.roster, [troops, enemy], { shore: this.shore });
      const seconds = Math.floor(result.ticks / this.roster.rules.ticks_per_second + 0.5);
      played.push({ squads, key: keyOfSquads(squads), cost: costOfSquads(squads), seconds, ...result });
    }
    return played;
  }

  /** @param {Squads[]} armies */
  async attempt(armies) {
    const wanted = new Map(
      armies.filter((squads) => squads.length).map((squads) => [keyOfSquads(squads), squads]),
    );
    const fresh = [...wanted].filter(([key]) => !this.tried.has(key)).map(([, squads]) => squads);
    for (const found of await this.play(fresh, this.enemy)) this.tried.set(found.key, found);
    return [...wanted.keys()].flatMap((key) => this.tried.get(key) ?? []).sort(byRank);
  }

  /**
   * @param {Squads} start
   * @returns {Generator<Squads>}
   */
  *everyArmy(start) {
    for (const type of start.length < this.roster.search.types ? this.affordable : []) {
      for (let count = 1; !countIn(start, type) && this.fits([...start, [type, count]]); count++) {
        yield [...start, [type, count]];
        yield* this.everyArmy([...start, [type, count]]);
      }
    }
  }

  /** @param {Squads} shares */
  shortRangeFirst(shares) {
    return spend(
      shares.sort(([one], [other]) => one.reach - other.reach),
      this.budget,
    );
  }

  async mix() {
    const { search } = this.roster;
    const singles = await this.attempt(this.affordable.map((type) => spend([[type, 1]], this.budget)));
    const best = singles.slice(0, search.pool);
    for (const part of this.enemy.length > 1 ? this.enemy.slice(0, search.parts) : []) {
      best.push(
        ...(
          await this.play(
            singles.map(({ squads }) => squads),
            [part],
          )
        )
          .sort(byRank)
          .slice(0, 2),
      );
    }
    const pool = [...new Set(best.map(({ squads }) => squads[0][0]))];
    const pairs = await this.attempt(
      pool.flatMap((one, at) =>
        pool.slice(at + 1).flatMap((other) =>
          [1, 2, 3].map((share) =>
            this.shortRangeFirst([
              [one, share],
              [other, 4 - share],
            ]),
          ),
        ),
      ),
    );
    await this.attempt(
      pairs
        .slice(0, search.suggestions)
        .flatMap(({ squads }) =>
          pool
            .filter((third) => !countIn(squads, third))
            .map((third) =>
              this.shortRangeFirst([...squads.map(([type]) => type), third].map((type) => [type, 1])),
            ),
        ),
    );
  }

  /** @param {Squads} squads */
  neighbours(squads) {
    const moved = squads.flatMap(([giver, has]) =>
      squads
        .filter(([taker]) => taker !== giver)
        .map(([taker]) => {
          const fewer = withChange(squads, giver, -Math.max(1, Math.floor(has / 5)));
          const spare = this.budget * SLACK - costOfSquads(fewer);
          return withChange(
            fewer,
            taker,
            Math.min(Math.floor(spare / taker.cost), MOST_UNITS - sizeOfSquads(fewer)),
          );
        }),
    );
    return [...everyOrder(squads), ...moved];
  }

  distinct() {
    /** @type {(one: Suggestion, other: Suggestion) => number} */
    const shared = (one, other) =>
      one.squads.reduce(
        (sum, [type, count]) =>
          sum + type.cost * Math.min(count / one.cost, countIn(other.squads, type) / other.cost),
        0,
      );
    /** @type {Suggestion[]} */
    const chosen = [];
    for (const found of [...this.tried.values()].sort(byRank)) {
      const isFight = this.fits(found.squads) && Math.min(...found.health) < 1;
      const isMoreOfTheSame = found.health[0] === 1 && chosen.length >= this.roster.search.most_unhurt;
      if (isFight && !isMoreOfTheSame && chosen.every((other) => shared(found, other) < 0.5))
        chosen.push(found);
      if (chosen.length === this.roster.search.suggestions) break;
    }
    return chosen;
  }

  /** @param {Suggestion[]} armies */
  async cheapest(armies) {
    const { search, model } = this.roster;
    const singles = [...this.tried.values()].sort(byRank).filter(({ squads }) => squads.length === 1);
    const types = [...new Set(singles.map(({ squads }) => squads[0][0]))].slice(0, search.pool);
    /** @type {Squads[]} */
    const mixes = (types.length ? types : this.all).map((type) => [[type, 1]]);
    for (const { squads } of armies) mixes.push(squads.map(([type, count]) => [type, count * type.cost]));
    const budgets = Array.from(
      { length: 2 * search.budget_steps },
      (_, at) => this.budget * search.budget_step ** (at - search.budget_steps),
    );
    await this.attempt(mixes.flatMap((mix) => budgets.map((budget) => spend(mix, budget))));
    /** @param {Suggestion} found */
    const isSafe = ({ lead, health, seconds }) =>
      lead >= model.safe && !health[1] && seconds <= search.longest_seconds;
    for (;;) {
      const [best] = [...this.tried.values()]
        .filter(isSafe)
        .sort((one, other) => one.cost - other.cost || byRank(one, other));
      if (!best) return null;
      const fewer = await this.attempt(best.squads.map(([type]) => withChange(best.squads, type, -1)));
      if (!fewer.some(isSafe)) return best;
    }
  }
}

/** @type {(squads: Squads, changed: Candidate, by: number) => Squads} */
function withChange(squads, changed, by) {
  /** @type {Squads} */
  const counted = squads.map(([type, count]) => [type, type === changed ? count + by : count]);
  return counted.filter(([, count]) => count);
}
