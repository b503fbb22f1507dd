// Judges whether a unit can make an enemy stand and fight. It is the twin of matchups/advice/forcing.py,
// which explains it.
import { canAim, meanDamage } from "./hit.js";
import { fliesPast } from "./units.js";

// A smaller lead in range is lost in the time that it takes to turn and fire.
const SAFE_RANGE_RATIO = 1.2;
// A weapon counts as melee if its unit walks its whole range in this many seconds.
const MELEE_SECONDS = 0.5;

/** @type {(roster: Roster, unit: Unit, enemy: Unit) => boolean} false if the enemy can kite it for ever */
export function canForce(roster, unit, enemy) {
  if (!roster.rules.kiting) return true;
  if (enemy.speed <= unit.speed || fliesPast(enemy) || enemy.fires_ahead_only) return true;
  const reach = Math.max(0, ...weaponsAgainst(roster, unit, enemy).map((weapon) => weapon.range));
  return !weaponsAgainst(roster, enemy, unit).some(
    (weapon) => weapon.range > SAFE_RANGE_RATIO * reach && !isMelee(roster, enemy, weapon),
  );
}

/** @type {(roster: Roster, unit: Unit, target: Unit) => Weapon[]} those of its weapons that harm the target */
export const weaponsAgainst = ({ rules }, unit, target) =>
  unit.weapons.filter(
    (weapon) => weapon.doesHarm && (meanDamage(rules, weapon, target) || poisons(weapon, target)),
  );

/** @type {(weapon: Weapon, target: Unit) => boolean} */
const poisons = (weapon, target) => Boolean(weapon.on_hit?.damage_per_second) && canAim(weapon, target);

/** @type {(roster: Roster, unit: Unit, weapon: Weapon) => boolean} */
function isMelee({ rules }, unit, weapon) {
  const meleeRange = MELEE_SECONDS * rules.ticks_per_second * unit.speed;
  return weapon.melee || weapon.range <= meleeRange;
}
