// Resizes an army while keeping its mix, and runs battles without freezing the page.
import { startBattle } from "../model/ability-battle.js";
import { forecast, isWinFor } from "../model/forecast.js";
import { MOST_UNITS, armyCost, armySize } from "../model/troops.js";
import { headline } from "../words/forecast.js";
import { phrase } from "../words/phrases.js";
import { letPageRespond } from "./work.js";

/** @import { Army, Battle, Conditions, Ending } from "../model/battle.js" */

/**
 * The same mix at every size up to the limit, with at least one of each type.
 * @param {Troop[]} troops
 * @returns {Generator<Troop[]>}
 */
function* everySize(troops) {
  const counts = troops.map(() => 1);
  for (let size = troops.length; size <= MOST_UNITS; size++) {
    yield troops.map(({ unit }, type) => ({ unit, count: counts[type] }));
    // The next unit goes to the type that is furthest below its share, as in Sainte-Laguë's method for seats.
    const claims = troops.map((troop, type) => troop.count / (counts[type] + 0.5));
    counts[claims.indexOf(Math.max(...claims))]++;
  }
}

/**
 * The size of this mix that comes nearest to a budget.
 * @param {Troop[]} troops
 * @param {string} cost
 * @param {number} budget
 */
export function matchCost(troops, cost, budget) {
  /** @param {Troop[]} sized */
  const miss = (sized) => Math.abs(armyCost(sized, cost) - budget);
  return [...everySize(troops)].reduce((best, sized) => (miss(sized) < miss(best) ? sized : best));
}

/**
 * Runs a battle to its end, in slices between which the page can respond.
 * @param {Battle} battle
 * @param {AbortSignal} signal
 * @returns {Promise<Ending | null>} null if it was called off
 */
export async function fightOut(battle, signal) {
  while (!signal.aborted) {
    const ending = battle.advance(50_000);
    await letPageRespond();
    if (ending && !signal.aborted) return ending;
  }
  return null;
}

/** @typedef {{armies: Army[], conditions: Conditions, isForecast: boolean}} SetUp */

/** @type {(setUp: SetUp, side: number, troops: Troop[]) => SetUp} with these troops as that side's army */
function withTroops(setUp, side, troops) {
  return {
    ...setUp,
    armies: setUp.armies.map((army, place) => (place === side ? { ...army, troops } : army)),
  };
}

/** @type {(roster: Roster, setUp: SetUp) => ReturnType<typeof forecast>} */
function forecastOf(roster, { armies, conditions }) {
  const troops = armies.map((army) => army.troops);
  return forecast(roster, troops, conditions);
}

/** @type {(roster: Roster, largest: SetUp, side: number) => string | null} why no size is worth trying, if none is */
function whyNoSizeWins(roster, largest, side) {
  const { groups } = startBattle(roster, largest.armies, largest.conditions);
  const targets = groups[side].flatMap((group) => group.weapons).flatMap((gun) => gun.targets);
  const safe = groups[1 - side].find((enemy) => !targets.some(({ group }) => group === enemy));
  if (safe) return `No number wins: nothing in this army can harm the enemy's ${safe.unit.label}.`;
  if (!largest.isForecast) return null;
  const result = forecastOf(roster, largest);
  return result.chance === null ? headline(roster, result) : null;
}

/** @type {(roster: Roster, setUp: SetUp, side: number, signal: AbortSignal) => Promise<"win" | "no win" | "too long">} */
async function outcomeFor(roster, setUp, side, signal) {
  if (setUp.isForecast) {
    await letPageRespond();
    return isWinFor(forecastOf(roster, setUp), side) ? "win" : "no win";
  }
  const ending = await fightOut(startBattle(roster, setUp.armies, setUp.conditions), signal);
  if (ending === "too long") return ending;
  return ending === ["left", "right"][side] ? "win" : "no win";
}

/**
 * The smallest army of this mix that wins.
 * @param {Roster} roster
 * @param {SetUp} setUp
 * @param {number} side
 * @param {Troop[]} mix
 * @param {AbortSignal} signal
 * @returns {Promise<Troop[] | string | null>} the troops, or why there are none, or null if it was called off
 */
export async function fewestThatWin(roster, setUp, side, mix, signal) {
  const sizes = [...everySize(mix)];
  const obstacle = whyNoSizeWins(roster, withTroops(setUp, side, sizes[sizes.length - 1]), side);
  if (obstacle) return obstacle;
  // Try every size in turn, since shot by shot a larger army can lose where a smaller one wins.
  for (const troops of sizes) {
    const outcome = await outcomeFor(roster, withTroops(setUp, side, troops), side, signal);
    if (signal.aborted) return null;
    if (outcome === "win") return troops;
    if (outcome === "too long") return "These battles are too long to fight out.";
  }
  if (setUp.isForecast) return phrase(roster, "neverWins", { count: MOST_UNITS });
  return `Not even ${MOST_UNITS} win on paper.`;
}

/** @type {(roster: Roster, troops: Troop[], isForecast: boolean) => string} names what the search aimed at */
export function fewestText(roster, troops, isForecast) {
  const count = armySize(troops);
  return isForecast ? phrase(roster, "fewest", { count }) : `The fewest that win on paper: ${count}.`;
}
