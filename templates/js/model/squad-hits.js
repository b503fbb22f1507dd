// What a weapon's effect on a hit can do to a target. It is the twin of that part of matchups/forecast/table.py.
import { canAim, meanDamage } from "./hit.js";
import { openWeapon } from "./units.js";

/** @type {(weapon: Weapon) => boolean} */
export const isParalyser = (weapon) => weapon.effect === "stun" && Boolean(weapon.on_hit?.stun);

/** @type {WeakMap<Weapon, Weapon>} */
const harmfulCopies = new WeakMap();

/** @type {(rules: Rules, weapon: Weapon, target: Unit) => number} the damage of a paralyser's hit, or else 0 */
export function buildUpOf(rules, weapon, target) {
  if (!isParalyser(weapon)) return 0;
  const harmful = harmfulCopies.get(weapon) ?? openWeapon(rules, { ...weapon, effect: null });
  harmfulCopies.set(weapon, harmful);
  return meanDamage(rules, harmful, target);
}

/** @type {(rules: Rules, weapon: Weapon, target: Unit) => boolean} whether its effect can reach the target */
export function afflicts(rules, weapon, target) {
  if (!weapon.on_hit) return false;
  return weapon.effect ? buildUpOf(rules, weapon, target) > 0 : canAim(weapon, target);
}

/** @type {(rules: Rules, weapon: Weapon) => number} the damage over time that it keeps up on one target, in a tick */
export function poisonRate(rules, { on_hit: onHit, effect, timing, hits, bombs_per_pass: bombs }) {
  if (!onHit || effect) return 0;
  const overlap = (onHit.seconds * rules.ticks_per_second * rules.steps_per_tick) / (timing.reload * bombs);
  const depth = onHit.stacks ? overlap * hits * bombs : Math.min(1, overlap);
  return (depth * onHit.damage_per_second) / rules.ticks_per_second;
}

/** @type {(unit: Unit) => number} what damage over time and healing are measured against */
export const poolOf = (unit) => unit.hit_points + unit.shield;

/** @type {(rules: Rules, unit: Unit) => number} the share of its health and shield that it regains in a tick */
export function regainedShare(rules, unit) {
  const regained = unit.regeneration + (unit.shield ? unit.shield_regeneration : 0);
  return regained / rules.ticks_per_second / poolOf(unit);
}
