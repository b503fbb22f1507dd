// What the circumstances of a battle do to a hit. The build has worked out all else.
"use strict";

const CLOSED_PARTS = 65_536;

/**
 * One hit, with each rounding in the game's own order.
 * @param {BattleData["rules"]} rules
 * @param {BattleWeapon} weapon
 * @param {Fighter} target
 * @param {{level: number, targetLevel: number, closed: boolean}} circumstances
 */
function hitDamage(
  { veterancy, piercesClosedFrom, fractional },
  weapon,
  target,
  { level, targetLevel, closed },
) {
  /** @type {(damage: number, part: number, whole: number) => number} */
  const share = (damage, part, whole) => {
    if (part === whole) return damage;
    if (fractional) return (damage * part) / whole;
    // Whole points can pass what a double holds exactly.
    if (Number.isInteger(damage)) return Number((BigInt(damage) * BigInt(part)) / BigInt(whole));
    return Math.floor((damage * part) / whole);
  };
  let damage = Object.hasOwn(weapon.against, target.class) ? weapon.against[target.class] : weapon.damage;
  damage = share(damage, 100 + level * (veterancy?.damage_percent ?? 0), 100);
  if ((closed || target.alwaysClosed) && target.closed !== null && damage < (piercesClosedFrom ?? Infinity)) {
    damage = share(damage, target.closed * CLOSED_PARTS, CLOSED_PARTS);
  }
  return share(damage, 100 - targetLevel * (veterancy?.armor_percent ?? 0), 100);
}
