// Resizing an army while keeping its mix, and running battles without freezing the page.
"use strict";

/** @param {Troop[]} troops */
function armySize(troops) {
  return troops.reduce((sum, troop) => sum + troop.count, 0);
}

/**
 * @param {Troop[]} troops
 * @param {number} cost its place among the game's costs
 */
function armyCost(troops, cost) {
  return troops.reduce((sum, troop) => sum + troop.count * troop.unit.cost[cost], 0);
}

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
 * @param {number} cost
 * @param {number} budget
 */
function matchCost(troops, cost, budget) {
  /** @param {Troop[]} sized */
  const miss = (sized) => Math.abs(armyCost(sized, cost) - budget);
  return [...everySize(troops)].reduce((best, sized) => (miss(sized) < miss(best) ? sized : best));
}

let lastPause = 0;

/**
 * @param {Battle} battle
 * @param {AbortSignal} signal
 * @returns {Promise<Ending | null>} null if it was called off
 */
async function fightOut(battle, signal) {
  while (!signal.aborted) {
    const ending = battle.advance(50_000);
    if (performance.now() - lastPause > 30) {
      await new Promise((resolve) => setTimeout(resolve));
      lastPause = performance.now();
    }
    if (ending && !signal.aborted) return ending;
  }
  return null;
}

/**
 * Tries every size in turn, since a larger army can lose where a smaller one wins.
 * @param {BattleData} data
 * @param {{armies: Army[], conditions: Conditions}} setUp
 * @param {number} side
 * @param {AbortSignal} signal
 * @returns {Promise<Troop[] | string | null>} the troops, or why there are none, or null if it was called off
 */
async function fewestThatWin(data, { armies, conditions }, side, signal) {
  for (const troops of everySize(armies[side].troops)) {
    const battle = new Battle(
      data,
      armies.map((army, at) => (at === side ? { ...army, troops } : army)),
      conditions,
    );
    const targets = battle.groups[side].flatMap((group) => group.weapons).flatMap((gun) => gun.targets);
    const safe = battle.groups[1 - side].find((enemy) => !targets.some(({ group }) => group === enemy));
    if (safe) return `No number wins: nothing in this army can harm the enemy's ${safe.unit.label}.`;
    const ending = await fightOut(battle, signal);
    if (!ending) return null;
    if (ending === "too long") return "These battles are too long to fight out.";
    if (ending === (side ? "right" : "left")) return troops;
  }
  return `Not even ${MOST_UNITS} win.`;
}
