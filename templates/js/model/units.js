// What follows from the figures of a unit and of its weapons.
import { own, sumOf } from "./basics.js";
import { timingOf } from "./gun.js";

const RINGS = 50;

/** @type {(roster: {weights: Amounts}, unit: Omit<Unit, "price">) => Unit} */
export function priced({ weights }, unit) {
  return { ...unit, price: sumOf(Object.entries(weights), ([cost, weight]) => unit.cost[cost] * weight) };
}

/** @type {(unit: Unit, cost: string) => number} the whole price, if it has no such cost */
export const costOf = (unit, cost) => own(unit.cost, cost) ?? unit.price;

/** @type {(rules: Rules, weapon: WeaponData) => Weapon} */
export function openWeapon(rules, weapon) {
  const amounts = [weapon.damage, ...Object.values(weapon.damage_against), ...Object.values(weapon.bonus)];
  return {
    ...weapon,
    doesHarm: amounts.some(Boolean) && !weapon.effect && weapon.targets.length > 0,
    timing: timingOf(rules, weapon),
    hits: weapon.projectiles * (weapon.beam_time ? 1 : (weapon.burst ?? 1)),
    blast: blastOf(rules, weapon),
    meanDamages: new WeakMap(),
  };
}

/** @type {(rules: Rules, unit: Unit, change: (weapon: Weapon) => Partial<WeaponData>) => Unit} */
export function rearmed(rules, unit, change) {
  const changed = new Map(unit.weapons.map((w) => [w, openWeapon(rules, { ...w, ...change(w) })]));
  return { ...unit, weapons: unit.weapons.flatMap((weapon) => changed.get(weapon) ?? []) };
}

/** @type {(unit: Unit) => boolean} */
export const isBomber = (unit) => unit.weapons.some((weapon) => weapon.dropped && weapon.doesHarm);

/** @type {(unit: Unit) => boolean} */
export const fliesPast = (unit) => unit.speed > 0 && (unit.makes_passes || isBomber(unit));

/** @type {(rules: Rules, weapon: WeaponData) => number} */
function blastOf(rules, { splash, splash_edge: edge }) {
  let area = 0;
  for (let ring = 0; splash && ring < RINGS; ring++) {
    const out = (ring + 0.5) / RINGS;
    const isSquared = rules.splash_curve === "squared";
    area +=
      (2 * out * (isSquared ? edge + (1 - edge) * (1 - out) ** 2 : (1 - out) / (1 - out * edge))) / RINGS;
  }
  return splash * area ** 0.5;
}

/** @type {(weapon: Weapon) => number} what critical hits multiply its damage by, in the mean */
export const criticalOf = (weapon) => 1 + weapon.critical_chance * (weapon.critical_factor - 1);

/** @type {(unit: Unit) => string} its main means of harm, if no stat counts that */
export const uncounted = (unit) => (unit.self_destructs ? "blast" : unit.harms_by);
