// Which abilities act in a fight of one against one: the twin of matchups/combat/effects.py.
import { underEffects } from "./upgrading.js";

/** A paralyser's damage drains away at the target's hit points in this many seconds. */
export const PARALYSIS_SECONDS = 40;
// The stats of a target by which a hit that did nothing can come to hurt.
const PROTECTIVE = new Set([
  "defense",
  "damage_taken",
  "resistance_levels",
  "shield_defense",
  "closed_damage",
  "flanking_minimum",
]);

/** @type {WeakMap<Aura | OnHit, number>} */
const kindsByEffect = new WeakMap();
/** @type {Map<string, number>} */
const kindsByText = new Map();
/** @type {WeakMap<Unit, Map<string, Unit>>} */
const formsByUnit = new WeakMap();

/** @type {(effect: Aura | OnHit) => number} the same for equal auras, and for equal effects */
export function kindOf(effect) {
  let kind = kindsByEffect.get(effect);
  if (kind === undefined) {
    // A sorted list of keys makes the text the same whatever order they were written in.
    const text = JSON.stringify(effect, [...Object.keys(effect), ...statsNamed(effect)].sort());
    kind = kindsByText.get(text) ?? kindsByText.size;
    kindsByText.set(text, kind);
    kindsByEffect.set(effect, kind);
  }
  return kind;
}

/**
 * The unit with the stats that it has under these effects. Each form is made once, so its identity can be a key.
 * @type {(roster: Roster, unit: Unit, effects: (Aura | OnHit)[]) => Unit}
 */
export function formOf(roster, unit, effects) {
  if (!effects.length) return unit;
  const forms = formsByUnit.get(unit) ?? new Map();
  formsByUnit.set(unit, forms);
  const key = effects.map(kindOf).join();
  if (!forms.has(key)) forms.set(key, underEffects(roster, unit, effects));
  return forms.get(key);
}

/** @type {(auras: Aura[], unit: Unit) => Aura[]} those that can change this unit, with like ones once */
export function aurasFor(auras, unit) {
  const fitting = auras.filter(({ units }) => !units || units.includes(unit.id));
  return [...new Map(fitting.map((aura) => [kindOf(aura), aura])).values()];
}

/** @type {(unit: Unit, enemy: Unit, distance: number) => Aura[]} its own, and its enemy's that reach it */
export function aurasOn(unit, enemy, distance) {
  const own = unit.auras.filter(({ affects }) => affects === "friends");
  const hostile = enemy.auras.filter(({ affects, range }) => affects === "enemies" && distance <= range);
  return aurasFor([...own, ...hostile], unit);
}

/** @type {(weapon: Weapon) => boolean} */
export const isParalyser = (weapon) => weapon.effect === "stun" && Boolean(weapon.on_hit?.stun);

/** @type {(weapon: Weapon) => OnHit | null} what each hit leaves. A paralyser's stun must build up first. */
export const effectOf = (weapon) => (weapon.effect ? null : weapon.on_hit);

/** @type {(weapon: Weapon) => boolean} whether it is worth firing even if it does no damage */
export const hasEffect = (weapon) => isParalyser(weapon) || effectOf(weapon) !== null;

/** @type {(effect: Aura | OnHit) => string[]} */
const statsNamed = ({ add, multiply }) => Object.keys({ ...add, ...multiply });

/** @type {(effect: OnHit) => boolean} */
export const changesStats = (effect) => statsNamed(effect).length > 0;

/** @type {(weapon: Weapon) => boolean} whether its hits change the target's armor */
export function softens(weapon) {
  const effect = effectOf(weapon);
  return effect !== null && statsNamed(effect).some((name) => PROTECTIVE.has(name.split(".")[0]));
}

/** @type {(weapon: Weapon) => boolean} whether it does more than plain hits to a target that does not fire back */
export function changesTheKill(weapon) {
  const effect = effectOf(weapon);
  if (weapon.first_hit_factor !== 1) return true;
  return effect !== null && (effect.damage_per_second > 0 || changesStats(effect));
}

/** @type {(weapon: Weapon) => boolean} whether firing it can change how long its unit takes to kill */
export function resistsAKill(weapon) {
  const effect = effectOf(weapon);
  if (weapon.lifesteal || isParalyser(weapon)) return true;
  return effect !== null && (effect.stun || changesStats(effect));
}
