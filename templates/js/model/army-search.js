// Decides which armies are tried against an enemy: each type alone, then pairs of types, and then triples. It
// is the twin of matchups/advice/army_search.py, which explains it.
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
  topScore,
} from "./trials.js";
import { MOST_UNITS } from "./troops.js";

/** @import { Candidate } from "./candidates.js" */
/** @import { Shares, Squads, Suggestion } from "./trials.js" */

/**
 * @typedef {Map<string, Suggestion>} ByMix the best army for each set of types
 * @typedef {{shares: Shares, tooLittle: number, enough: number}} Bracket the budgets between which a mix starts to win
 */

/**
 * How the budget is first divided among a mix, by its number of types.
 * @type {Record<number, number[][]>}
 */
const FIRST_SHARES = {
  2: [
    [1, 2],
    [2, 1],
  ],
  3: [[1, 1, 1]],
};
// In a mix with support, the shares that each support type first gets, where each fighter gets 1. A share of 0
// buys one squad, which is all that an aura needs.
const SUPPORT_SHARES = [0, 0.25, 1];

/**
 * An army of one type for each fighter.
 * @type {(types: Candidate[]) => Shares[]}
 */
export const eachAlone = (types) => types.filter((type) => !type.isSupport).map((type) => [[type, 1]]);

/**
 * Names a set of types, whatever their order.
 * @type {(types: Candidate[]) => string}
 */
const mixKey = (types) =>
  types
    .map(({ unit }) => unit.id)
    .sort()
    .join();

/** @type {(types: Candidate[]) => Candidate[][]} */
const pairsOf = (types) => types.flatMap((one, place) => types.slice(place + 1).map((other) => [one, other]));

/** @type {(mixes: Candidate[][]) => Candidate[][]} */
const onceEach = (mixes) => [...new Map(mixes.map((types) => [mixKey(types), types])).values()];

/**
 * The best army of each type, and of each mix that does clearly better than any part of it. Mixes take seconds
 * in a large game, so `report` is given what is known before the pairs are tried, and before the triples.
 * @type {(trials: Trials, types: Candidate[], budget: number, report?: (soFar: Suggestion[]) => void) => Promise<Suggestion[]>}
 */
export async function searchArmies(trials, types, budget, report) {
  const support = types.filter((type) => type.isSupport);
  const singles = await trials.play(eachAlone(types).map((shares) => spend(shares, budget)));
  const alone = bestOfEachMix(singles);
  report?.([...alone.values()]);
  const pairs = await worthwhile(trials, await pairsToTry(trials, singles, support), alone, budget);
  report?.([...alone.values(), ...pairs.values()]);
  const triples = await worthwhile(trials, triplesToTry(pairs), pairs, budget);
  return [...alone.values(), ...pairs.values(), ...triples.values()].sort(byRank);
}

/**
 * The first army of each mix that can make the enemy fight. `ranked` has the best first.
 * @type {(ranked: Suggestion[]) => ByMix}
 */
function bestOfEachMix(ranked) {
  const best = new Map();
  for (const army of ranked) {
    const key = mixKey(army.types);
    if (!best.has(key) && forcesTheFight(army.squads)) best.set(key, army);
  }
  return best;
}

/**
 * For each menu, the few types that do best alone. `singles` has the best first.
 * @type {(singles: Suggestion[], most: number) => Candidate[][]}
 */
function bestOfEachMenu(singles, most) {
  /** @type {Map<string, Candidate[]>} */
  const menus = new Map();
  for (const type of singles.flatMap((army) => army.types))
    menus.set(type.menu, [...(menus.get(type.menu) ?? []), type].slice(0, most));
  return [...menus.values()];
}

/**
 * Pairs the good types of each menu with each other, and its very best with those of the other menus.
 * Support joins the good types of its own menu, and the very best of every other.
 * @type {(trials: Trials, singles: Suggestion[], support: Candidate[]) => Promise<Candidate[][]>}
 */
async function pairsToTry({ roster, enemy, setting }, singles, support) {
  const { search } = roster;
  const menus = bestOfEachMenu(singles, search.mixed_within_menu);
  const leaders = menus.flatMap((menu) => menu.slice(0, search.mixed_across_menus));
  // A unit that counters only one part of the enemy does badly alone, and may be just what a mix needs.
  const parts = enemy.length > 1 ? enemy.slice(0, search.parts) : [];
  for (const part of parts) {
    const againstPart = await new Trials(roster, [part], setting).play(singles.map(({ squads }) => squads));
    const winners = againstPart.filter((army) => army.wins);
    leaders.push(...bestOfEachMenu(winners, 1).flat());
  }
  const supported = support.flatMap((supporter) => {
    const ofItsMenu = menus.flat().filter((fighter) => fighter.menu === supporter.menu);
    return [...leaders, ...ofItsMenu].map((fighter) => [fighter, supporter]);
  });
  return onceEach([...[...menus, [...new Set(leaders)]].flatMap(pairsOf), ...supported]);
}

/**
 * The triples in which every two types are worth mixing. Two support types need only suit the fighter.
 * @type {(pairs: ByMix) => Candidate[][]}
 */
function triplesToTry(pairs) {
  const mixes = [...pairs.values()].map((army) => army.types);
  /** @type {Map<Candidate, Set<Candidate>>} */
  const partners = new Map();
  for (const [one, other] of mixes) {
    partners.set(one, (partners.get(one) ?? new Set()).add(other));
    partners.set(other, (partners.get(other) ?? new Set()).add(one));
  }
  const support = [...partners.keys()].filter((type) => type.isSupport);
  for (const [one, other] of pairsOf(support)) {
    partners.get(one)?.add(other);
    partners.get(other)?.add(one);
  }
  const triples = mixes.flatMap(([one, other]) =>
    [...(partners.get(one) ?? [])]
      .filter((third) => partners.get(other)?.has(third))
      .map((third) => [one, other, third]),
  );
  return onceEach(triples);
}

/**
 * The best army of each of these mixes, if it outscores those with one type fewer.
 * @type {(trials: Trials, mixes: Candidate[][], smaller: ByMix, budget: number) => Promise<ByMix>}
 */
async function worthwhile(trials, mixes, smaller, budget) {
  const { search } = trials.roster;
  /** @param {Candidate[]} types */
  function scoreToBeat(types) {
    const parts = types.map((type) => mixKey(types.filter((other) => other !== type)));
    return Math.max(...parts.map((part) => smaller.get(part)?.score ?? NO_SCORE));
  }

  // No mix can outscore an army that wins unhurt.
  const hopeful = mixes.filter((types) => scoreToBeat(types) < topScore(trials.roster, types.length));
  const firstArmies = hopeful.flatMap((types) => firstTries(types, budget));
  const best = bestOfEachMix(await trials.play(firstArmies.filter(forcesTheFight)));
  let promising = [...best.values()].filter(
    (army) => army.score + search.hoped_gain > scoreToBeat(army.types),
  );
  // Each round replaces an army with the best of its neighbours, until none of them is better.
  for (let round = 0; round < search.rounds; round++) {
    const tries = promising.flatMap(({ squads }) => [squads, ...neighbours(squads, budget)]);
    const improved = bestOfEachMix(await trials.play(tries));
    promising = [...improved].flatMap(([mix, army]) => (army === best.get(mix) ? [] : [army]));
    for (const [mix, army] of improved) best.set(mix, army);
  }
  return new Map([...best].filter(([, army]) => army.score > scoreToBeat(army.types)));
}

/**
 * The armies with which a mix is first tried. The shortest range stands in front, and support behind.
 * @type {(mix: Candidate[], budget: number) => Squads[]}
 */
function firstTries(mix, budget) {
  const types = [...mix].sort(
    (one, other) =>
      Number(one.isSupport) - Number(other.isSupport) ||
      one.reach - other.reach ||
      (one.unit.id < other.unit.id ? -1 : 1),
  );
  return firstShares(types).map((shares) =>
    spend(
      types.map((type, place) => [type, shares[place]]),
      budget,
    ),
  );
}

/** @type {(types: Candidate[]) => number[][]} */
function firstShares(types) {
  if (!types.some((type) => type.isSupport)) return FIRST_SHARES[types.length];
  return SUPPORT_SHARES.map((share) => types.map((type) => (type.isSupport ? share : 1)));
}

/**
 * The armies with another fighter in front, or with a little of the budget moved from one type to another.
 * @type {(squads: Squads, budget: number) => Generator<Squads>}
 */
function* neighbours(squads, budget) {
  const fighters = squads.slice(1).filter(([type]) => !type.isSupport);
  for (const front of fighters) yield [front, ...squads.filter((squad) => squad !== front)];
  for (const [giver, count] of squads) {
    for (const [taker] of squads.filter(([type]) => type !== giver)) {
      // The giver loses a quarter of its units, and at least enough to pay for one squad of the taker.
      const squadsForOne = Math.ceil(
        (taker.cost * taker.unit.squad) / (giver.cost * giver.unit.squad * SLACK),
      );
      const given = Math.max(squadsForOne * giver.unit.squad, inWholeSquads(giver, Math.floor(count / 4)));
      const fewer = withMore(squads, giver, -given);
      const spare = budget * SLACK - costOfSquads(fewer);
      const room = MOST_UNITS - sizeOfSquads(fewer);
      const taken = inWholeSquads(taker, Math.min(Math.floor(spare / taker.cost), room));
      if (given < count) yield withMore(fewer, taker, taken);
    }
  }
}

/** @type {(squads: Squads, changed: Candidate, more: number) => Squads} */
const withMore = (squads, changed, more) =>
  squads.map(([type, count]) => [type, type === changed ? count + more : count]);

/**
 * Starts at `usual`, doubles until the mix wins, and then halves the gap.
 * @type {(bracket: Bracket, usual: number) => number}
 */
const nextBudget = ({ tooLittle, enough }, usual) =>
  enough < Infinity ? (tooLittle + enough) / 2 : 2 * tooLittle || usual;

/**
 * Whether another try could still find a cheaper win.
 * @type {(bracket: Bracket, mostBudget: number) => boolean}
 */
function isOpen({ shares, tooLittle, enough }, mostBudget) {
  const smallestStep = Math.min(...shares.map(([type]) => type.cost * type.unit.squad));
  return enough - tooLittle > smallestStep && tooLittle < mostBudget;
}

/**
 * Finds the cheapest army of these mixes that wins. `cheapest` is a win that is already known. A mix drops
 * out only once it has lost for more than another wins, so the others never change its result.
 * @type {(trials: Trials, mixes: Shares[], usual: number, cheapest?: Suggestion) => Promise<Suggestion | undefined>}
 */
export async function cheapestWin(trials, mixes, usual, cheapest) {
  const mostBudget = usual * 2 ** trials.roster.search.doublings;
  let brackets = mixes.map((shares) => ({ shares, tooLittle: 0, enough: Infinity }));
  while (brackets.length) {
    const armies = brackets.map((bracket) => spend(bracket.shares, nextBudget(bracket, usual)));
    const results = await trials.play(armies.filter(forcesTheFight));
    const wins = new Map(results.filter((army) => army.wins).map((army) => [army.key, army]));
    for (const [place, bracket] of brackets.entries()) {
      const win = wins.get(keyOfSquads(armies[place]));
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

/**
 * The cheapest of the armies that win, if any does.
 * @type {(armies: (Suggestion | undefined)[]) => Suggestion | undefined}
 */
export const cheapestOf = (armies) =>
  armies
    .flatMap((army) => (army?.wins ? [army] : []))
    .sort((one, other) => Math.round(1e6 * (one.cost - other.cost)) || byRank(one, other))[0];
