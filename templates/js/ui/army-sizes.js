// Resizing an army while keeping its mix, and running battles without freezing the page.
import { Battle } from "../model/battle.js";
import { forecast, isWinFor } from "../model/forecast.js";
import { MOST_UNITS, armyCost, armySize } from "../model/troops.js";
import { headline } from "../words/forecast.js";
import { phrase } from "../words/phrases.js";
import { letPageRespond } from "./work.js";

/** @import { Army, Conditions, Ending } from "../model/battle.js" */

/**
 * The same mix at every size up to the limit, with at least one of each type.
 * @param {Troop[]} troops
 * @returns {Generator<Troop[]>}
 */
function* everySize(troops) {
  const counts = troops.map(() => 1);
  for (let size = troops.length; size <= MOST_UNITS; size++) {
    yield troops.map(({ unit }, at) => ({ unit, count: counts[at] }));
    const claims = troops.map((troop, at) => troop.count / (counts[at] + 0.5));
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

/**
 * @param {Roster} roster
 * @param {{armies: Army[], conditions: Conditions, isForecast: boolean}} setUp
 * @param {number} side
 * @param {Troop[]} mix
 * @param {AbortSignal} signal
 * @returns {Promise<Troop[] | string | null>} the troops, or why there are none, or null if it was called off
 */
export async function fewestThatWin(roster, { armies, conditions, isForecast }, side, mix, signal) {
  let isTooLong = false;
  /** @param {Troop[]} troops */
  const withOurs = (troops) => armies.map((army, at) => (at === side ? { ...army, troops } : army));
  /** @param {Troop[]} troops */
  const forecastOf = (troops) =>
    forecast(
      roster,
      withOurs(troops).map((army) => army.troops),
      conditions,
    );
  /** @param {Troop[]} troops */
  const wins = async (troops) => {
    if (isForecast) return letPageRespond().then(() => isWinFor(forecastOf(troops), side));
    const ending = await fightOut(new Battle(roster, withOurs(troops), conditions), signal);
    isTooLong ||= ending === "too long";
    return ending === (side ? "right" : "left");
  };

  const { groups } = new Battle(roster, withOurs(mix), conditions);
  const targets = groups[side].flatMap((group) => group.weapons).flatMap((gun) => gun.targets);
  const safe = groups[1 - side].find((enemy) => !targets.some(({ group }) => group === enemy));
  if (safe) return `No number wins: nothing in this army can harm the enemy's ${safe.unit.label}.`;
  const sizes = [...everySize(mix)];
  const most = isForecast && forecastOf(sizes[sizes.length - 1]);
  if (most && most.chance === null) return headline(roster, most);
  // Every size in turn, since shot by shot a larger army can lose where a smaller one wins.
  for (const troops of sizes) {
    const isWin = await wins(troops);
    if (signal.aborted) return null;
    if (isWin) return troops;
    if (isTooLong) return "These battles are too long to fight out.";
  }
  return isForecast
    ? phrase(roster, "neverWins", { count: MOST_UNITS })
    : `Not even ${MOST_UNITS} win on paper.`;
}

/** @type {(roster: Roster, troops: Troop[], isForecast: boolean) => string} names what the search aimed at */
export function fewestText(roster, troops, isForecast) {
  const count = armySize(troops);
  return isForecast ? phrase(roster, "fewest", { count }) : `The fewest that win on paper: ${count}.`;
}
