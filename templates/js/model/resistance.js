// Levels of resistance: the twin of matchups/resistance.py, which explains them.
import { own } from "./basics.js";

const SMALLEST_SHARE = 1e-6;
const LARGEST_SHARE = 100;

/** @type {(amounts: Amounts, type: string, otherwise: number) => number} */
const ofType = (amounts, type, otherwise) => own(amounts, type) ?? own(amounts, "default") ?? otherwise;

/** @type {(share: number, levels: number, rules: Rules) => number} */
function shareAfter(share, levels, rules) {
  const leftByEach = (100 - rules.resistance_percent) / 100;
  const left = Number((share * leftByEach ** levels).toPrecision(13));
  return left >= SMALLEST_SHARE ? Math.min(left, LARGEST_SHARE) : 0;
}

/**
 * `changed`, with the levels that it has gained or lost since `before` counted in its damage taken.
 * @type {(changed: Unit, before: Unit, rules: Rules) => Unit}
 */
export function withLevelsCounted(changed, before, rules) {
  if (changed.resistance_levels === before.resistance_levels) return changed;
  const types = Object.keys({ ...changed.damage_taken, ...changed.resistance_levels }).sort();
  const shares = types.map((type) => {
    const gained = ofType(changed.resistance_levels, type, 0) - ofType(before.resistance_levels, type, 0);
    return [type, shareAfter(ofType(changed.damage_taken, type, 1), gained, rules)];
  });
  return { ...changed, damage_taken: Object.fromEntries(shares) };
}

/** @type {(unit: Unit, rules: Rules) => boolean} whether any of its damage taken does not come from its levels */
export const hasOwnShares = ({ damage_taken: shares, resistance_levels: levels }, rules) =>
  Object.keys(shares).some((type) => shares[type] !== shareAfter(1, ofType(levels, type, 0), rules));
