// The quick battle's sum. It counts in millionths, as whole numbers, so that decimals cannot gain a round.
import { divideUp } from "./fraction.js";

/** @typedef {{count: bigint, attack: bigint, health: bigint}} Force attack and health in millionths */

/** @param {string} plain a number with at most six decimals */
export function toMillionths(plain) {
  const [whole, decimals = ""] = plain.split(".");
  return BigInt(whole + decimals.padEnd(6, "0").slice(0, 6));
}

/**
 * @param {Force} force
 * @param {Force} enemy
 * @returns {bigint | null} null for never
 */
export function roundsToWin(force, enemy) {
  const damage = force.count * force.attack;
  return damage ? divideUp(enemy.count * enemy.health, damage) : null;
}

/**
 * @param {Force[]} forces the attacker, then the defender
 * @param {boolean} tiesToAttacker
 * @returns {number | null} the winner's place
 */
export function quickWinner([attacker, defender], tiesToAttacker) {
  const ours = roundsToWin(attacker, defender);
  const theirs = roundsToWin(defender, attacker);
  if (ours === theirs) return tiesToAttacker && ours !== null ? 0 : null;
  return theirs === null || (ours !== null && ours < theirs) ? 0 : 1;
}

/**
 * The rounds fought, the health that the winner has left, and how many of its units that makes.
 * @param {Force} winner
 * @param {Force} loser
 */
export function quickSurvivors(winner, loser) {
  const rounds = roundsToWin(winner, loser) ?? 0n;
  const left = winner.count * winner.health - loser.count * loser.attack * rounds;
  if (left <= 0n) return { rounds, left: 0n, survivors: 0n };
  return { rounds, left, survivors: left / winner.health || 1n };
}

/**
 * How many more units a force needs to win.
 * @param {Force[]} forces
 * @param {number} place
 * @param {boolean} tiesToAttacker
 * @returns {bigint | null} null if no number would do
 */
export function unitsNeeded(forces, place, tiesToAttacker) {
  if (!forces[place].attack) return null;
  /** @param {bigint} more */
  const wins = (more) => {
    const larger = forces.map((force, side) =>
      side === place ? { ...force, count: force.count + more } : force,
    );
    return quickWinner(larger, tiesToAttacker) === place;
  };
  let tooFew = 0n;
  let enough = 1n;
  while (!wins(enough)) {
    tooFew = enough;
    enough *= 2n;
  }
  while (enough - tooFew > 1n) {
    const middle = (tooFew + enough) / 2n;
    if (wins(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}
