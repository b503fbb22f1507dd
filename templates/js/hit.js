// What the circumstances of a battle do to a hit. The build has worked out all else.
"use strict";

const CLOSED_PARTS = 65_536;
const PLAIN_HIT = { level: 0, targetLevel: 0, closed: false };

/**
 * One hit, with each rounding in the game's own order.
 * @param {BattleData["rules"]} rules
 * @param {BattleWeapon} weapon
 * @param {Fighter} target
 * @param {{level: number, targetLevel: number, closed: boolean}} circumstances
 * @param {number} shield what is left of it
 */
function hitDamage(
  { veterancy, piercesClosedFrom, fractional },
  weapon,
  target,
  { level, targetLevel, closed },
  shield = 0,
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
  if (shield) {
    const [amount, defense, bonus, factor, least] = weapon.sums?.[target.class] ?? [0];
    if (shield >= amount) return 0;
    damage = Math.max(least, (Math.max(0, amount - shield - defense) + bonus) * factor);
  }
  damage = share(damage, 100 + level * (veterancy?.damage_percent ?? 0), 100);
  if ((closed || target.alwaysClosed) && target.closed !== null && damage < (piercesClosedFrom ?? Infinity)) {
    damage = share(damage, target.closed * CLOSED_PARTS, CLOSED_PARTS);
  }
  return share(damage, 100 - targetLevel * (veterancy?.armor_percent ?? 0), 100);
}

/** @type {(weapon: BattleWeapon, target: Fighter) => number} */
function shieldDamage(weapon, target) {
  return target.recovery?.shield ? (weapon.sums?.[target.class]?.[0] ?? 0) : 0;
}

/**
 * As if the hits that the shield takes were spread over the hit points.
 * @type {(rules: BattleData["rules"], weapon: BattleWeapon, target: Fighter) => number}
 */
function meanDamage(rules, weapon, target) {
  const damage = hitDamage(rules, weapon, target, PLAIN_HIT);
  if (!target.recovery?.shield || !damage) return damage;
  return (
    target.hitPoints / (target.recovery.shield / shieldDamage(weapon, target) + target.hitPoints / damage)
  );
}
