// Which armies are tried against an enemy: the twin of matchups/advice/army_search.py, which explains it.
import {
  NO_SCORE,
  SLACK,
  Trials,
  byRank,
  costOfSquads,
  forcesTheFight,
  inWholeSquads,
  keyOfSquads,
  sizeOfSquads,
  spend,
} from "./trials.js";
import { MOST_UNITS } from "./troops.js";

/** @import { Candidate } from "./candidates.js" */
/** @import { Shares, Squads, Suggestion } from "./trials.js" */

/**
 * @typedef {Map<string, Suggestion>} ByMix the best army for each set of types
 * @typedef {{shares: Shares, tooLittle: number, enough: number}} Bracket
 */

/** @type {Record<number, number[][]>} */
const FIRST_SHARES = {
  2: [
    [1, 2],
    [2, 1],
  ],
  3: [[1, 1, 1]],
};

/** @type {(types: Candidate[]) => string} the same in any order */
const mixKey = (types) =>
  types
    .map(({ unit }) => unit.id)
    .sort()
    .join();

/** @type {(types: Candidate[]) => Candidate[][]} */
const pairsOf = (types) => types.flatMap((one, at) => types.slice(at + 1).map((other) => [one, other]));

/** @type {(mixes: Candidate[][]) => Candidate[][]} */
const onceEach = (mixes) => [...new Map(mixes.map((types) => [mixKey(types), types])).values()];

/** @type {(trials: Trials, types: Candidate[], budget: number) => Promise<Suggestion[]>} */
export async function searchArmies(trials, types, budget) {
  const singles = await trials.play(types.map((type) => spend([[type, 1]], budget)));
  const alone = bestOfEachMix(singles);
  const pairs = await worthwhile(trials, await pairsToTry(trials, singles), alone, budget);
  const triples = await worthwhile(trials, triplesToTry(pairs), pairs, budget);
  return [...alone.values(), ...pairs.values(), ...triples.values()].sort(byRank);
}

/** @type {(ranked: Suggestion[]) => ByMix} */
function bestOfEachMix(ranked) {
  const best = new Map();
  for (const found of ranked) {
    const key = mixKey(found.types);
    if (!best.has(key) && forcesTheFight(found.squads)) best.set(key, found);
  }
  return best;
}

/** @type {(singles: Suggestion[], most: number) => Candidate[][]} */
function bestOfEachMenu(singles, most) {
  /** @type {Map<string, Candidate[]>} */
  const menus = new Map();
  for (const type of singles.flatMap((found) => found.types))
    menus.set(type.menu, [...(menus.get(type.menu) ?? []), type].slice(0, most));
  return [...menus.values()];
}

/** @type {(trials: Trials, singles: Suggestion[]) => Promise<Candidate[][]>} */
async function pairsToTry({ roster, enemy, setting }, singles) {
  const { search } = roster;
  const menus = bestOfEachMenu(singles, search.mixed_within_menu);
  const leaders = menus.flatMap((menu) => menu.slice(0, search.mixed_across_menus));
  for (const part of enemy.length > 1 ? enemy.slice(0, search.parts) : []) {
    const againstPart = await new Trials(roster, [part], setting).play(singles.map(({ squads }) => squads));
    const winners = againstPart.filter((found) => found.wins);
    leaders.push(...bestOfEachMenu(winners, 1).flat());
  }
  return onceEach([...menus, [...new Set(leaders)]].flatMap(pairsOf));
}

/** @type {(pairs: ByMix) => Candidate[][]} */
function triplesToTry(pairs) {
  const mixes = [...pairs.values()].map((found) => found.types);
  /** @type {Map<Candidate, Set<Candidate>>} */
  const partners = new Map();
  for (const [one, other] of mixes) {
    partners.set(one, (partners.get(one) ?? new Set()).add(other));
    partners.set(other, (partners.get(other) ?? new Set()).add(one));
  }
  const triples = mixes.flatMap(([one, other]) =>
    [...(partners.get(one) ?? [])]
      .filter((third) => partners.get(other)?.has(third))
      .map((third) => [one, other, third]),
  );
  return onceEach(triples);
}

/** @type {(trials: Trials, mixes: Candidate[][], smaller: ByMix, budget: number) => Promise<ByMix>} */
async function worthwhile(trials, mixes, smaller, budget) {
  const { search } = trials.roster;
  /** @param {Candidate[]} types */
  function scoreToBeat(types) {
    const parts = types.map((type) => mixKey(types.filter((other) => other !== type)));
    return Math.max(...parts.map((part) => smaller.get(part)?.score ?? NO_SCORE));
  }

  const beatable = mixes.filter((types) => scoreToBeat(types) < 2 - search.type_penalty * types.length);
  const firstArmies = beatable.flatMap((types) => firstTries(types, budget));
  const best = bestOfEachMix(await trials.play(firstArmies.filter(forcesTheFight)));
  let promising = [...best.values()].filter(
    (found) => found.score + search.hoped_gain > scoreToBeat(found.types),
  );
  for (let round = 0; round < search.rounds; round++) {
    const tries = promising.flatMap(({ squads }) => [squads, ...neighbours(squads, budget)]);
    const improved = bestOfEachMix(await trials.play(tries));
    promising = [...improved].flatMap(([mix, found]) => (found === best.get(mix) ? [] : [found]));
    for (const [mix, found] of improved) best.set(mix, found);
  }
  return new Map([...best].filter(([, found]) => found.score > scoreToBeat(found.types)));
}

/** @type {(mix: Candidate[], budget: number) => Squads[]} */
function firstTries(mix, budget) {
  const types = [...mix].sort(
    (one, other) => one.reach - other.reach || (one.unit.id < other.unit.id ? -1 : 1),
  );
  return FIRST_SHARES[types.length].map((shares) =>
    spend(
      types.map((type, at) => [type, shares[at]]),
      budget,
    ),
  );
}

/** @type {(squads: Squads, budget: number) => Generator<Squads>} */
function* neighbours(squads, budget) {
  for (const front of squads.slice(1)) yield [front, ...squads.filter((squad) => squad !== front)];
  for (const [giver, has] of squads) {
    for (const [taker] of squads.filter(([type]) => type !== giver)) {
      const squadsForOne = Math.ceil(
        (taker.cost * taker.unit.squad) / (giver.cost * giver.unit.squad * SLACK),
      );
      const given = Math.max(squadsForOne * giver.unit.squad, inWholeSquads(giver, Math.floor(has / 4)));
      const fewer = withMore(squads, giver, -given);
      const spare = budget * SLACK - costOfSquads(fewer);
      const room = MOST_UNITS - sizeOfSquads(fewer);
      const taken = inWholeSquads(taker, Math.min(Math.floor(spare / taker.cost), room));
      if (given < has) yield withMore(fewer, taker, taken);
    }
  }
}

/** @type {(squads: Squads, changed: Candidate, more: number) => Squads} */
const withMore = (squads, changed, more) =>
  squads.map(([type, count]) => [type, type === changed ? count + more : count]);

/** @type {(bracket: Bracket, usual: number) => number} */
const nextBudget = ({ tooLittle, enough }, usual) =>
  enough < Infinity ? (tooLittle + enough) / 2 : 2 * tooLittle || usual;

/** @type {(bracket: Bracket, mostBudget: number) => boolean} */
function isOpen({ shares, tooLittle, enough }, mostBudget) {
  const smallestStep = Math.min(...shares.map(([type]) => type.cost * type.unit.squad));
  return enough - tooLittle > smallestStep && tooLittle < mostBudget;
}

/** @type {(trials: Trials, mixes: Shares[], usual: number, cheapest?: Suggestion) => Promise<Suggestion | undefined>} */
export async function cheapestWin(trials, mixes, usual, cheapest) {
  const mostBudget = usual * 2 ** trials.roster.search.doublings;
  let brackets = mixes.map((shares) => ({ shares, tooLittle: 0, enough: Infinity }));
  while (brackets.length) {
    const armies = brackets.map((bracket) => spend(bracket.shares, nextBudget(bracket, usual)));
    const results = await trials.play(armies.filter(forcesTheFight));
    const wins = new Map(results.filter((found) => found.wins).map((found) => [found.key, found]));
    for (const [at, bracket] of brackets.entries()) {
      const win = wins.get(keyOfSquads(armies[at]));
      if (win && win.cost > bracket.tooLittle) {
        bracket.enough = win.cost;
        cheapest = cheapestOf([cheapest, win]);
      } else {
        bracket.tooLittle = nextBudget(bracket, usual);
      }
    }
    const costToBeat = cheapest?.cost ?? Infinity;
    brackets = brackets.filter((bracket) => isOpen(bracket, mostBudget) && bracket.tooLittle < costToBeat);
  }
  return cheapest;
}

/** @type {(armies: (Suggestion | undefined)[]) => Suggestion | undefined} of those that win */
export const cheapestOf = (armies) =>
  armies
    .flatMap((found) => (found?.wins ? [found] : []))
    .sort((one, other) => Math.round(1e6 * (one.cost - other.cost)) || byRank(one, other))[0];
