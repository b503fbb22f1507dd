// What to build against an army: the twin of matchups/advice/best_army.py, which explains it.
import { cheapestOf, cheapestWin, searchArmies } from "./army-search.js";
import { sumOf } from "./basics.js";
import { candidates } from "./candidates.js";
import { frontsOf, threatsOf } from "./fronts.js";
import { NO_SCORE, SLACK, Trials, byRank, sidesWithAll, spend } from "./trials.js";

/** @import { Candidate, Choice } from "./candidates.js" */
/** @import { Threat } from "./fronts.js" */
/** @import { Shares, Suggestion } from "./trials.js" */

/**
 * @typedef {{armies: Suggestion[], nearest: Suggestion[], cheapest?: Suggestion, outOfReach?: Suggestion}} Advice
 * @typedef {{enemy: Troop[], budget: number, advice: Advice, ruledOutBy: string}} FrontAdvice
 * @typedef {{fronts: FrontAdvice[], threats: Threat[]}} Plan
 * @typedef {{costOf: (unit: Unit) => number, budget: number, usual: number}} Spending `usual` is the enemy's own cost
 * @typedef {{pause: () => Promise<void>, preview?: (front: FrontAdvice) => void}} Progress `preview` gets the best armies as soon as they are known
 */

const NEAREST = 3;
const ALIKE = 0.45;
const FAR_CHEAPER = 0.7;

/** @type {(roster: Roster, enemy: Troop[], choice: Choice, spending: Spending, progress: Progress) => Promise<Plan>} */
export async function planAgainst(roster, enemy, choice, spending, { pause, preview }) {
  /** @type {FrontAdvice[]} */
  const fronts = [];
  for (const front of frontsOf(enemy, choice.ships)) {
    const budget = spending.budget * front.share;
    const usual = spending.usual * front.share;
    const chosen = candidates(roster, front.enemy, choice, spending.costOf, usual);
    const types = Array.isArray(chosen) ? chosen : [];
    const question = { enemy: front.enemy, budget, ruledOutBy: Array.isArray(chosen) ? "" : chosen };
    const trials = new Trials(roster, front.enemy, { shore: choice.ships, pause });
    const advice = await bestArmies(trials, types, budget, usual, (armies) => {
      if (armies.length && !fronts.length) preview?.({ ...question, advice: { armies, nearest: [] } });
    });
    fronts.push({ ...question, advice });
  }
  return { fronts, threats: threatsOf(roster, enemy, choice) };
}

/** @type {(trials: Trials, all: Candidate[], budget: number, usual: number, preview: (armies: Suggestion[]) => void) => Promise<Advice>} */
async function bestArmies(trials, all, budget, usual, preview) {
  const hidden = all.filter((type) => type.isOutOfReach);
  const types = all.filter((type) => !type.isOutOfReach);
  const tried = (await searchArmies(trials, types, budget)).filter(({ score }) => score > NO_SCORE);
  preview(ofEachSide(trials.roster, tried, types));
  const cheapest = await findCheapest(trials, types, tried, usual);
  if (cheapest && cheapest.cost <= budget * SLACK && !tried.some((found) => found.wins))
    tried.unshift(cheapest);
  const outOfReach = await bestOutOfReach(trials, hidden, budget, usual, cheapest);
  const armies = ofEachSide(trials.roster, tried, types);
  return { armies, nearest: armies.length ? [] : distinct(tried, NEAREST), cheapest, outOfReach };
}

/** @type {(types: Candidate[]) => Shares[]} */
const eachAlone = (types) => types.map((type) => [[type, 1]]);

/** @type {(trials: Trials, types: Candidate[], budget: number, usual: number, cheapest?: Suggestion) => Promise<Suggestion | undefined>} */
async function bestOutOfReach(trials, types, budget, usual, cheapest) {
  const results = await trials.play(eachAlone(types).map((mix) => spend(mix, budget)));
  const [quickest] = results.filter((found) => found.wins).sort((one, other) => one.seconds - other.seconds);
  const found = quickest ?? (await cheapestWin(trials, eachAlone(types), usual, cheapest));
  return found === cheapest ? undefined : found;
}

/** @type {(trials: Trials, types: Candidate[], tried: Suggestion[], usual: number) => Promise<Suggestion | undefined>} */
async function findCheapest(trials, types, tried, usual) {
  const free = await cheapestWin(trials, eachAlone(types.filter((type) => !type.shownCost)), usual);
  if (free) return free;
  let cheapest = await cheapestWin(trials, eachAlone(types), usual, cheapestOf(tried));
  for (const budget of [usual, usual / 2]) {
    if (budget < usual && !(cheapest && cheapest.cost < usual * FAR_CHEAPER)) break;
    const found = await searchArmies(trials, types, budget);
    /** @type {Shares[]} */
    const mixes = found
      .filter(({ squads }) => squads.length > 1)
      .map(({ squads }) => squads.map(([type, count]) => [type, type.cost * count]));
    cheapest = await cheapestWin(trials, mixes, budget, cheapestOf([cheapest, ...found]));
  }
  return cheapest;
}

/** @type {(roster: Roster, tried: Suggestion[], types: Candidate[]) => Suggestion[]} */
function ofEachSide(roster, tried, types) {
  const favoured = tried.filter((found) => found.isFavoured);
  const sides = [...new Set(types.flatMap((type) => type.sides))].sort();
  const pools =
    sides.length < roster.search.many_sides
      ? sides.map((side) => favoured.filter(({ squads }) => sidesWithAll(squads).includes(side)))
      : [favoured];
  const most = Math.max(2, Math.floor(roster.search.suggestions / pools.length));
  return bestFirst(roster, [...new Set(pools.flatMap((pool) => worthShowing(roster, pool, most)))]);
}

/** @type {(one: Suggestion, other: Suggestion) => number} */
const byEffort = (one, other) => one.effort - other.effort;

/** @type {(roster: Roster, favoured: Suggestion[], most: number) => Suggestion[]} */
function worthShowing(roster, favoured, most) {
  const ranked = bestFirst(roster, favoured);
  const easiest = ranked.filter((found) => found.wins).sort(byEffort);
  return distinct([...ranked.slice(0, 1), ...easiest.slice(0, 1), ...ranked], most);
}

/** @type {(roster: Roster, armies: Suggestion[]) => Suggestion[]} */
function bestFirst({ grades }, armies) {
  const ranked = [...armies].sort(byRank);
  /** @param {Suggestion} found */
  const isEasy = (found) => (found.chance ?? 0) >= grades.wins_easily;
  return [...ranked.filter(isEasy).sort(byEffort), ...ranked.filter((found) => !isEasy(found))];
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
    if (chosen.length < most && chosen.every((other) => shared(found, other) < ALIKE)) chosen.push(found);
  return chosen;
}
