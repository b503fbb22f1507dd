// Advises what to build against an army. It is the twin of matchups/advice/best_army.py, which explains it.
import { cheapestOf, cheapestWin, eachAlone, searchArmies } from "./army-search.js";
import { sumOf } from "./basics.js";
import { alikeId, candidates } from "./candidates.js";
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
 * @typedef {{pause: () => Promise<void>, preview?: (front: FrontAdvice) => void}} Progress `preview` gets the best armies so far, after each stage of the search
 */

// So many armies are shown where none is likely to win.
const NEAREST = 3;
// Two armies that spend this share of their cost on the same units are one suggestion.
const ALIKE = 0.45;
// If a win costs less than this share of the enemy's cost, mixes are also tried at half that cost.
const FAR_CHEAPER = 0.7;

/**
 * Advises an army for each front, and killers for the enemies whose fights have no forecast.
 * @type {(roster: Roster, enemy: Troop[], choice: Choice, spending: Spending, progress: Progress) => Promise<Plan>}
 */
export async function planAgainst(roster, enemy, choice, spending, { pause, preview }) {
  /** @type {FrontAdvice[]} */
  const fronts = [];
  for (const front of frontsOf(enemy, choice.ships)) {
    const budget = spending.budget * front.share;
    const usual = spending.usual * front.share;
    const { types, ruledOutBy } = candidates(roster, front.enemy, choice, spending.costOf, usual);
    const question = { enemy: front.enemy, budget, ruledOutBy };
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
  /** @param {Suggestion[]} soFar */
  const report = (soFar) => preview(ofEachSide(trials.roster, soFar, types));
  const tried = (await searchArmies(trials, types, budget, report)).filter(({ score }) => score > NO_SCORE);
  report(tried);
  const cheapest = await findCheapest(trials, types, tried, usual);
  if (cheapest && cheapest.cost <= budget * SLACK && !tried.some((army) => army.wins))
    tried.unshift(cheapest);
  const outOfReach = await bestOutOfReach(trials, hidden, budget, usual, cheapest);
  const armies = ofEachSide(trials.roster, tried, types);
  return { armies, nearest: armies.length ? [] : distinct(tried, NEAREST), cheapest, outOfReach };
}

/**
 * The quickest win within the budget, or else one that undercuts the cheapest of the other units.
 * @type {(trials: Trials, types: Candidate[], budget: number, usual: number, cheapest?: Suggestion) => Promise<Suggestion | undefined>}
 */
async function bestOutOfReach(trials, types, budget, usual, cheapest) {
  const results = await trials.play(eachAlone(types).map((mix) => spend(mix, budget)));
  const [quickest] = results.filter((army) => army.wins).sort((one, other) => one.seconds - other.seconds);
  const army = quickest ?? (await cheapestWin(trials, eachAlone(types), usual, cheapest));
  return army === cheapest ? undefined : army;
}

/**
 * The cheapest army that wins, whatever the budget.
 * @type {(trials: Trials, types: Candidate[], tried: Suggestion[], usual: number) => Promise<Suggestion | undefined>}
 */
async function findCheapest(trials, types, tried, usual) {
  // What is free in the cost that counts is cheapest, however many it takes.
  const freeWin = await cheapestWin(trials, eachAlone(types.filter((type) => !type.shownCost)), usual);
  if (freeWin) return freeWin;
  const alone = await cheapestWin(trials, eachAlone(types), usual, cheapestOf(tried));
  const cheapest = await cheapestMix(trials, types, usual, alone);
  // One type may win so easily for the enemy's price that mixing pays only with less to spend.
  if (cheapest && cheapest.cost < usual * FAR_CHEAPER) return cheapestMix(trials, types, usual / 2, cheapest);
  return cheapest;
}

/**
 * Scales down the mixes that are best for this budget, to see whether one undercuts `cheapest`.
 * @type {(trials: Trials, types: Candidate[], budget: number, cheapest?: Suggestion) => Promise<Suggestion | undefined>}
 */
async function cheapestMix(trials, types, budget, cheapest) {
  const armies = await searchArmies(trials, types, budget);
  /** @type {Shares[]} */
  const mixes = armies
    .filter(({ squads }) => squads.length > 1)
    .map(({ squads }) => squads.map(([type, count]) => [type, type.cost * count]));
  return cheapestWin(trials, mixes, budget, cheapestOf([cheapest, ...armies]));
}

/**
 * The favoured armies to show. Where the sides are few and none is chosen, each gets its own.
 * @type {(roster: Roster, tried: Suggestion[], types: Candidate[]) => Suggestion[]}
 */
function ofEachSide(roster, tried, types) {
  const favoured = tried.filter((army) => army.isFavoured);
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

/**
 * The best army, the winner that takes least effort to get, and then the next best.
 * @type {(roster: Roster, favoured: Suggestion[], most: number) => Suggestion[]}
 */
function worthShowing(roster, favoured, most) {
  const ranked = bestFirst(roster, favoured);
  const easiest = ranked.filter((army) => army.wins).sort(byEffort);
  return distinct([...ranked.slice(0, 1), ...easiest.slice(0, 1), ...ranked], most);
}

/**
 * Easy wins are as good as each other, so among them the one that takes least effort to get leads.
 * @type {(roster: Roster, armies: Suggestion[]) => Suggestion[]}
 */
function bestFirst({ grades }, armies) {
  const ranked = [...armies].sort(byRank);
  /** @param {Suggestion} army */
  const isEasy = (army) => (army.chance ?? 0) >= grades.wins_easily;
  return [...ranked.filter(isEasy).sort(byEffort), ...ranked.filter((army) => !isEasy(army))];
}

/**
 * The first few armies, without any that is much like an earlier one.
 * @type {(ranked: Suggestion[], most: number) => Suggestion[]}
 */
function distinct(ranked, most) {
  /** @type {Suggestion[]} */
  const chosen = [];
  for (const army of ranked)
    if (chosen.length < most && chosen.every((earlier) => overlap(army, earlier) < ALIKE)) chosen.push(army);
  return chosen;
}

/**
 * The share of their cost that two armies spend on the same units. It is 1 if `army` only adds types.
 * @type {(army: Suggestion, earlier: Suggestion) => number}
 */
function overlap(army, earlier) {
  if (earlier.types.every((type) => countLike(army, type))) return 1;
  return sumOf(
    army.squads,
    ([type, count]) => type.cost * Math.min(count / army.cost, countLike(earlier, type) / earlier.cost),
  );
}

/**
 * How many units an army has that fight just as this type does.
 * @type {(army: Suggestion, type: Candidate) => number}
 */
function countLike({ squads }, { unit }) {
  for (const [type, count] of squads) if (alikeId(type.unit) === alikeId(unit)) return count;
  return 0;
}
