// The quick battle's sum. It counts in millionths, as whole numbers, so that decimals cannot gain a round.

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
  return damage ? (enemy.count * enemy.health + damage - 1n) / damage : null;
}

/**
 * @param {Force[]} forces the attacker, then the defender
 * @param {boolean} tiesToAttacker
 * @returns {number | null} the winner's place
 */
export function quickWinner([attacker, defender], tiesToAttacker) {
  const [ours, theirs] = [roundsToWin(attacker, defender), roundsToWin(defender, attacker)];
  if (ours === theirs) return tiesToAttacker && ours !== null ? 0 : null;
  return theirs === null || (ours !== null && ours < theirs) ? 0 : 1;
}

/**
 * @param {Force} winner
 * @param {Force} loser
 */
export function quickSurvivors(winner, loser) {
  const rounds = roundsToWin(winner, loser) ?? 0n;
  const left = winner.count * winner.health - loser.count * loser.attack * rounds;
  return left > 0n
    ? { rounds, left, survivors: left / winner.health || 1n }
    : { rounds, left: 0n, survivors: 0n };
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
    const larger = forces.map((force, at) =>
      at === place ? { ...force, count: force.count + more } : force,
    );
    return quickWinner(larger, tiesToAttacker) === place;
  };
  let [tooFew, enough] = [0n, 1n];
  while (!wins(enough)) [tooFew, enough] = [enough, enough * 2n];
  while (enough - tooFew > 1n) {
    const middle = (tooFew + enough) / 2n;
    if (wins(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}
