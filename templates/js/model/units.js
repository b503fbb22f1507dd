// Works out what follows from the stats of a unit and of its weapons.
import { own, sumOf } from "./basics.js";
import { timingOf } from "./gun.js";

// The damage of a blast is added up over this many rings around its middle.
const RINGS = 50;

/** @type {(roster: {weights: Amounts}, unit: Omit<Unit, "price">) => Unit} */
export function priced({ weights }, unit) {
  return { ...unit, price: sumOf(Object.entries(weights), ([cost, weight]) => unit.cost[cost] * weight) };
}

/** @type {(unit: Unit, cost: string) => number} the whole price, if it has no such cost */
export const costOf = (unit, cost) => own(unit.cost, cost) ?? unit.price;

/** @type {(rules: Rules, weapon: WeaponData) => Weapon} with the values that every fight needs of it */
export function openWeapon(rules, weapon) {
  const amounts = [weapon.damage, ...Object.values(weapon.damage_against), ...Object.values(weapon.bonus)];
  const hasDamage = amounts.some(Boolean) || Boolean(weapon.on_hit?.damage_per_second);
  return {
    ...weapon,
    doesHarm: hasDamage && !weapon.effect && weapon.targets.length > 0,
    timing: timingOf(rules, weapon),
    hits: weapon.projectiles * (weapon.beam_time ? 1 : (weapon.burst ?? 1)),
    blast: blastOf(rules, weapon),
    meanDamages: new WeakMap(),
  };
}

/**
 * The unit with some stats of its weapons changed. A weapon that it carries twice stays one object.
 * @type {(rules: Rules, unit: Unit, change: (weapon: Weapon) => Partial<WeaponData>) => Unit}
 */
export function rearmed(rules, unit, change) {
  const changed = new Map(
    unit.weapons.map((weapon) => [weapon, openWeapon(rules, { ...weapon, ...change(weapon) })]),
  );
  return { ...unit, weapons: unit.weapons.flatMap((weapon) => changed.get(weapon) ?? []) };
}

/** @type {(weapon: Weapon) => boolean} */
export const weaponHasAbilities = (weapon) =>
  weapon.on_hit !== null || weapon.lifesteal > 0 || weapon.first_hit_factor !== 1;

/** @type {(unit: Unit) => boolean} whether it or one of its weapons does more in a fight than plain hits */
export const hasAbilities = (unit) =>
  Boolean(unit.heals || unit.auras.length || unit.summons) || unit.weapons.some(weaponHasAbilities);

/** @type {(unit: Unit) => boolean} */
export const isBomber = (unit) => unit.weapons.some((weapon) => weapon.dropped && weapon.doesHarm);

/** @type {(unit: Unit) => boolean} */
export const fliesPast = (unit) => unit.speed > 0 && (unit.makes_passes || isBomber(unit));

/**
 * The radius of a blast that would do as much damage in all, if it kept its full strength to its edge.
 * @type {(rules: Rules, weapon: WeaponData) => number}
 */
function blastOf(rules, { splash, splash_edge: edge }) {
  if (!splash) return 0;
  let area = 0;
  for (let ring = 0; ring < RINGS; ring++) {
    const radius = (ring + 0.5) / RINGS;
    const strength =
      rules.splash_curve === "squared"
        ? edge + (1 - edge) * (1 - radius) ** 2
        : (1 - radius) / (1 - radius * edge);
    area += (2 * radius * strength) / RINGS;
  }
  return splash * area ** 0.5;
}

/** @type {(weapon: Weapon) => number} what critical hits multiply its damage by, in the mean */
export const criticalOf = (weapon) => 1 + weapon.critical_chance * (weapon.critical_factor - 1);

/** @type {(unit: Unit) => string} its main means of harm, if no result counts that */
export const uncounted = (unit) => (unit.self_destructs ? "blast" : unit.harms_by);
