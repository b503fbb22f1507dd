// The search for the best army: the twin of matchups/advice/best_army.py, which explains it.
import { sumOf } from "./basics.js";
import {
  SLACK,
  Trials,
  costOfSquads,
  countIn,
  inWholeSquads,
  keyOfSquads,
  limitOf,
  sizeOfSquads,
  spend,
} from "./trials.js";
import { MOST_UNITS } from "./troops.js";

/** @import { Candidate } from "./candidates.js" */
/** @import { Squads, Suggestion } from "./trials.js" */

const NEAREST = 3;

/** @type {(trials: Trials, all: Candidate[], budget: number, usual: number) => Promise<Advice>} */
export async function bestArmies(trials, all, budget, usual) {
  const types = all.some((type) => !type.isOutOfReach) ? all.filter((type) => !type.isOutOfReach) : all;
  const hidden = all.filter((type) => !types.includes(type)).map((type) => spend([[type, 1]], budget));
  const [outOfReach] = (await trials.play(hidden))
    .filter((found) => found.isSure)
    .sort((a, b) => a.seconds - b.seconds);
  const [armies, nearest] = await ofEachSide(trials, types, budget);
  const seeds = budget === usual ? [armies, nearest] : await ofEachSide(trials, types, usual);
  const free = types.filter((type) => !type.statedCost);
  const cheapest =
    (await cheapestWin(trials, free, [], usual)) ?? (await cheapestWin(trials, types, seeds.flat(), usual));
  if (!armies.length && cheapest && cheapest.cost <= budget * SLACK) armies.push(cheapest);
  return { armies, nearest: armies.length ? [] : distinct(nearest, NEAREST), cheapest, outOfReach };
}

/** @typedef {{armies: Suggestion[], nearest: Suggestion[], cheapest?: Suggestion, outOfReach?: Suggestion}} Advice */

/** @type {(trials: Trials, types: Candidate[], budget: number) => Promise<Suggestion[][]>} */
async function ofEachSide(trials, types, budget) {
  const { search } = trials.roster;
  const sides = [...new Set(types.flatMap((type) => type.sides))].sort();
  const pools =
    sides.length < search.many_sides
      ? sides.map((side) => types.filter((type) => type.sides.includes(side)))
      : [types];
  const most = Math.floor(search.suggestions / pools.length);
  /** @type {Suggestion[][]} */
  const [armies, nearest] = [[], []];
  for (const pool of pools) {
    const affordable = pool.filter(({ cost }) => cost <= budget * SLACK);
    const tried = (await searchArmies(trials, affordable, budget)).filter(({ chance }) => chance !== null);
    const favoured = tried.filter((found) => found.isFavoured);
    const likeliest = favoured.filter((found) => found.isSure).sort((a, b) => a.remoteness - b.remoteness);
    armies.push(...distinct([...distinct(likeliest, Math.ceil(most / 2)), ...favoured], most));
    nearest.push(...distinct(tried, NEAREST));
  }
  return [[...new Set(armies)].sort((a, b) => Number(b.isSure) - Number(a.isSure)), trials.ranked(nearest)];
}

/** @type {(trials: Trials, types: Candidate[], budget: number) => Promise<Suggestion[]>} */
async function searchArmies(trials, types, budget) {
  const { roster, enemy, field } = trials;
  const { search } = roster;
  const singles = await trials.play(types.map((type) => spend([[type, 1]], budget)));
  const every = [];
  for (const squads of everyArmy([], types, budget, search.types))
    if (every.push(squads) > search.most_tried_in_full) break;
  if (every.length <= search.most_tried_in_full) return trials.play(every);

  /** @type {(chosen: Candidate[], shares: number[]) => Squads} */
  const mixed = (chosen, shares) => {
    /** @type {Squads} */
    const squads = chosen.map((type, at) => [type, shares[at]]);
    return spend(
      squads.sort(([a], [b]) => a.reach - b.reach),
      budget,
    );
  };
  const armies = singles.map(({ squads }) => squads);
  const best = [singles, singles.filter((found) => !found.remoteness)].flatMap((all) =>
    distinct(all, search.pool),
  );
  for (const part of enemy.length > 1 ? enemy.slice(0, search.parts) : [])
    best.push(...(await new Trials(roster, [part], field).play(armies)).slice(0, 1));
  const pool = [...new Set(best.map(({ squads }) => squads[0][0]))];
  const pairs = await trials.play(
    pool.flatMap((a, at) =>
      pool.slice(at + 1).flatMap((b) => [1, 2, 3].map((n) => mixed([a, b], [n, 4 - n]))),
    ),
  );
  armies.push(...pairs.map(({ squads }) => squads));
  for (const { squads } of pairs.slice(0, search.suggestions))
    for (const third of pool.filter((type) => !countIn(squads, type)))
      armies.push(mixed([...squads.map(([type]) => type), third], [1, 1, 1]));
  for (let round = 0; round < search.rounds; round++)
    for (const { squads } of distinct(await trials.play(armies), search.suggestions))
      armies.push(...everyOrder(squads), ...withBudgetMoved(squads, budget));
  return trials.play(armies);
}

/** @type {(start: Squads, types: Candidate[], budget: number, more: number) => Generator<Squads>} */
function* everyArmy(start, types, budget, more) {
  for (const type of more ? types.filter((type) => !countIn(start, type)) : []) {
    const most = Math.min(
      limitOf(type),
      MOST_UNITS - sizeOfSquads(start),
      (budget * SLACK - costOfSquads(start)) / type.cost,
    );
    for (let count = type.unit.squad; count <= most; count += type.unit.squad) {
      yield [...start, [type, count]];
      yield* everyArmy([...start, [type, count]], types, budget, more - 1);
    }
  }
}

/** @type {(squads: Squads) => Squads[]} */
function everyOrder(squads) {
  if (squads.length < 2) return [squads];
  return squads.flatMap((first) =>
    everyOrder(squads.filter((s) => s !== first)).map((rest) => [first, ...rest]),
  );
}

/** @type {(squads: Squads, budget: number) => Squads[]} */
function withBudgetMoved(squads, budget) {
  /** @type {(squads: Squads, changed: Candidate, by: number) => Squads} */
  const changed = (from, type, by) => from.map(([one, count]) => [one, one === type ? count + by : count]);
  return squads.flatMap(([giver, has]) =>
    squads.flatMap(([taker]) => {
      const fewer = changed(
        squads,
        giver,
        -Math.max(giver.unit.squad, inWholeSquads(giver, Math.floor(has / 5))),
      );
      const more = Math.min(
        Math.floor((budget * SLACK - costOfSquads(fewer)) / taker.cost),
        MOST_UNITS - sizeOfSquads(fewer),
      );
      return taker === giver
        ? []
        : [changed(fewer, taker, inWholeSquads(taker, more)).filter(([, count]) => count)];
    }),
  );
}

/** @type {(ranked: Suggestion[], most: number) => Suggestion[]} */
function distinct(ranked, most) {
  /** @type {(found: Suggestion, type: Candidate) => number} */
  const countLike = ({ squads }, { unit }) =>
    squads.find(([other]) => (other.unit.like ?? other.unit.id) === (unit.like ?? unit.id))?.[1] ?? 0;
  /** @type {(one: Suggestion, other: Suggestion) => number} */
  const shared = (one, other) =>
    other.squads.every(([type]) => countLike(one, type))
      ? 1
      : sumOf(
          one.squads,
          ([type, count]) => type.cost * Math.min(count / one.cost, countLike(other, type) / other.cost),
        );
  /** @type {Suggestion[]} */
  const chosen = [];
  for (const found of ranked)
    if (chosen.length < most && chosen.every((other) => shared(found, other) < 0.45)) chosen.push(found);
  return chosen;
}

/** @type {(trials: Trials, types: Candidate[], seeds: Suggestion[], usual: number) => Promise<Suggestion | undefined>} */
async function cheapestWin(trials, types, seeds, usual) {
  /** @type {Squads[]} */
  let mixes = types.map((type) => [[type, 1]]);
  for (const { squads } of seeds)
    if (squads.length > 1) mixes.push(squads.map(([type, count]) => [type, count * type.cost]));
  /** @type {Suggestion | undefined} */
  let best;
  /** @param {number} budget */
  const narrow = async (budget) => {
    const armies = mixes.map((mix) => spend(mix, budget));
    const sure = (await trials.play(armies))
      .filter((found) => found.isSure)
      .sort((a, b) => Math.round(1e6 * (a.cost - b.cost)));
    const byKey = new Map(armies.map((squads, at) => [keyOfSquads(squads), mixes[at]]));
    if (sure.length) [best, mixes] = [sure[0], sure.map(({ key }) => byKey.get(key) ?? [])];
    return sure.length > 0;
  };
  for (let step = 0; !best && step <= trials.roster.search.doublings; step++) await narrow(usual * 2 ** step);
  for (const shrink of [0.6, 0.9, 1 - 1e-6]) while (best && (await narrow(best.cost * shrink)));
  return best;
}
