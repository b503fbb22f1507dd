// Units with upgrades applied: the twin of matchups/upgrading.py, which explains it.
import { ABILITIES, abilityNumbers, forEveryAura, splitEntry, withNumbers } from "./ability-stats.js";
import { own, sumOf } from "./basics.js";
import { withLevelsCounted } from "./resistance.js";
import { priced, rearmed } from "./units.js";

/** @type {Amounts} A new entry that an upgrade leaves at this value does nothing, so it is not kept. */
const NEUTRAL = { damage: 0, bonus: 0, multipliers: 1 };
/** A changed stat that is nearer to 0 than this becomes 0. */
const SMALLEST = 1e-6;
/** A unit's stats by damage type, which a data file may also give as one number for every type. */
export const BY_TYPE = ["defense", "resistance_levels", "damage_taken"];

/** @type {(upgrade: Upgrade, unit: Unit) => boolean} */
export const touches = (upgrade, unit) => upgrade.effects.some((effect) => effect.units.has(unit.id));

/** @type {(upgrade: Upgrade, unit: Unit) => boolean} */
export const isAutomaticFor = ({ automatic, sides }, unit) =>
  automatic && (!sides.length || sides.includes(unit.side));

/** @type {(roster: Roster, chosen: Iterable<string>) => Set<string>} their ids, and those of all that they require */
export function withRequirements({ upgrades }, chosen) {
  const wanted = new Set(chosen);
  // An upgrade comes after those that it requires, so one pass from the end finds them all.
  for (const { id, requires } of [...upgrades].reverse()) {
    if (wanted.has(id)) requires.forEach((required) => wanted.add(required));
  }
  return wanted;
}

/**
 * The wanted upgrades and all that they require. Of two that exclude each other, the first is kept.
 * @type {(roster: Roster, wanted: Iterable<string>) => Set<string>}
 */
export function compatible(roster, wanted) {
  let chosen = new Set();
  for (const id of wanted) {
    const tried = withRequirements(roster, [...chosen, id]);
    const clashes = roster.upgrades.some(
      (upgrade) => tried.has(upgrade.id) && upgrade.excludes.some((other) => tried.has(other)),
    );
    if (!clashes) chosen = tried;
  }
  return chosen;
}

/**
 * The unit with these upgrades and its automatic ones, in place of any that it has.
 * @type {(roster: Roster, unit: Unit, chosen: Iterable<string>, variant?: string) => Unit}
 */
export function upgradedUnit(roster, unit, chosen, variant = "Upgraded") {
  const base = unit.base ?? unit;
  const automatic = roster.upgrades.filter((upgrade) => isAutomaticFor(upgrade, unit)).map(({ id }) => id);
  const always = withRequirements(roster, automatic);
  const wanted = withRequirements(roster, [...automatic, ...chosen]);
  const applied = roster.upgrades.filter((upgrade) => wanted.has(upgrade.id) && touches(upgrade, unit));
  const effects = applied.flatMap((upgrade) => upgrade.effects.filter(({ units }) => units.has(unit.id)));
  if (!effects.length) return base;
  const prefix = applied.every(({ id }) => always.has(id)) ? "" : `${variant} `;
  const upgraded = priced(roster, {
    ...withUpgradedWeapons(roster, base, effects),
    ...changesTo(base, roster.stats.unit, effects),
    label: prefix + base.label,
    plural: prefix + base.plural,
    upgrades: applied.map(({ id }) => id),
    base,
  });
  return withLevelsCounted(upgraded, base, roster.rules);
}

/**
 * The unit while these auras or effects of hits act on it. They change its stats as upgrades do.
 * @type {(roster: Roster, unit: Unit, effects: (Aura | OnHit)[]) => Unit}
 */
export function underEffects(roster, unit, effects) {
  /** @type {UpgradeEffect[]} */
  const changes = effects.map(({ add, multiply }) => ({
    add,
    multiply,
    set: {},
    units: new Set(),
    weapons: [],
    text: "",
  }));
  if (!statsNamedBy(changes).length) return unit;
  const changed = {
    ...withUpgradedWeapons(roster, unit, changes),
    ...changesTo(unit, roster.stats.unit, changes),
  };
  return withLevelsCounted(changed, unit, roster.rules);
}

/** @type {(roster: Roster, unit: Unit, effects: UpgradeEffect[]) => Unit} */
function withUpgradedWeapons(roster, unit, effects) {
  return rearmed(roster.rules, unit, (weapon) => {
    const onWeapon = effects.filter(({ weapons }) => !weapons.length || weapons.includes(weapon.id));
    return changesTo(weapon, roster.stats.weapon, onWeapon);
  });
}

/** @type {(effects: UpgradeEffect[]) => string[]} such as hit_points and defense.melee */
const statsNamedBy = (effects) =>
  effects.flatMap(({ set, multiply, add }) => Object.keys({ ...set, ...multiply, ...add }));

/**
 * The new values of the fields that the effects change.
 * @type {(item: Unit | Weapon, statRules: Record<string, StatRule>, effects: UpgradeEffect[]) => object}
 */
function changesTo(item, statRules, effects) {
  const namedKeys = new Set(statsNamedBy(effects).map((name) => name.split(".")[0]));
  const changes = {};
  for (const [key, rule] of Object.entries(statRules)) {
    if (!namedKeys.has(key)) continue;
    const change = isMapping(item, key) ? changedMapping : changedNumber;
    Object.assign(changes, fieldsFor(key, change(item, key, rule, effects)));
  }
  for (const key of ABILITIES) {
    if (namedKeys.has(key) && key in item)
      Object.assign(changes, { [key]: changedAbility(item, key, statRules, effects) });
  }
  return changes;
}

/**
 * An effect changes the numbers of an ability that the item has, and gives it no new ability.
 * @type {(item: Unit | Weapon, key: string, statRules: Record<string, StatRule>, effects: UpgradeEffect[]) => any}
 */
function changedAbility(item, key, statRules, effects) {
  return withNumbers(item, key, (entry, base) => {
    const names = new Set([`${key}.${entry}`, `${key}.${forEveryAura(entry)}`]);
    return afterEffects(base, [...names], statRules[splitEntry(key, entry).declared], effects) ?? 0;
  });
}

/** @type {(item: Unit | Weapon, key: string, rule: StatRule, effects: UpgradeEffect[]) => number | null} */
function changedNumber(item, key, rule, effects) {
  // An effect on damage.melee also reaches the plain damage of a weapon of that type.
  const damageType = isWeapon(item) ? item.damage_type : "";
  return afterEffects(statOf(item, key, ""), [key, `${key}.${damageType}`], rule, effects);
}

/** @type {(item: Unit | Weapon, key: string, rule: StatRule, effects: UpgradeEffect[]) => object} */
function changedMapping(item, key, rule, effects) {
  const before = Object.keys(fieldOf(item, key));
  // Every unit already has every cost, in the game's own order.
  const entries = key === "cost" ? before : [...new Set([...before, ...entriesNamedBy(effects, key)])].sort();
  const after = [];
  for (const entry of entries) {
    const amount = afterEffects(statOf(item, key, entry), [key, `${key}.${entry}`], rule, effects);
    if (before.includes(entry) || amount !== NEUTRAL[key]) after.push([entry, amount]);
  }
  return Object.fromEntries(after);
}

/** @type {(effects: UpgradeEffect[], key: string) => string[]} the entries of this mapping that they name */
function entriesNamedBy(effects, key) {
  const names = statsNamedBy(effects);
  const prefix = `${key}.`;
  const entries = names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  if (BY_TYPE.includes(key) && names.includes(key)) entries.push("default");
  return entries;
}

/** @type {(item: Unit | Weapon) => item is Weapon} */
const isWeapon = (item) => "reload" in item;

/**
 * A stat as a data file gives it, where damage of several types is a mapping.
 * @type {(item: Unit | Weapon, key: string) => any}
 */
export function fieldOf(item, key) {
  const hasParts = key === "damage" && isWeapon(item) && Object.keys(item.damage_parts).length;
  return Reflect.get(item, hasParts ? "damage_parts" : key);
}

/** @type {(key: string, value: any) => object} the reverse of `fieldOf` */
export function fieldsFor(key, value) {
  if (key !== "damage" || !(value instanceof Object)) return { [key]: value };
  return { damage_parts: value, damage: withoutNoise(sumOf(Object.values(value), Number)) };
}

/** @type {(item: Unit | Weapon, key: string) => boolean} */
export const isMapping = (item, key) => fieldOf(item, key) instanceof Object;

/**
 * The value of a stat that is one number, for an empty `entry`, or else of that entry of a mapping.
 * @type {(item: Unit | Weapon, key: string, entry: string) => number | null}
 */
export function statOf(item, key, entry) {
  if (ABILITIES.includes(key)) return own(abilityNumbers(item, key), entry) ?? null;
  const value = fieldOf(item, key);
  if (entry) return own(value, entry) ?? missingEntry(item, key, entry);
  return key === "burst" ? (value ?? 1) : value;
}

/**
 * The value that a fight uses for an entry that a mapping leaves out.
 * @type {(item: Unit | Weapon, key: string, entry: string) => number}
 */
function missingEntry(item, key, entry) {
  if (isWeapon(item)) return key === "damage_against" ? item.damage : (NEUTRAL[key] ?? 0);
  // Defense against a tag comes off bonuses, to which the usual defense does not apply.
  if (key === "defense" && item.tags.includes(entry)) return 0;
  return own(fieldOf(item, key), "default") ?? (key === "damage_taken" ? 1 : 0);
}

/** @type {(value: number) => number} without the binary noise that would make 100 × 1.1 more than 110 */
const withoutNoise = (value) => Number(value.toPrecision(13));

/**
 * A number after the effects on any of its names: first set, then multiplied, then added to.
 * @type {(base: number | null, names: string[], rule: StatRule, effects: UpgradeEffect[]) => number | null}
 */
function afterEffects(base, names, { least, most, whole }, effects) {
  let factor = 1;
  let added = 0;
  for (const { set, multiply, add } of effects) {
    for (const name of names) {
      base = own(set, name) ?? base;
      factor *= own(multiply, name) ?? 1;
      added += own(add, name) ?? 0;
    }
  }
  if (base === null) return null;
  const value = withoutNoise(withoutNoise(base * factor) + added);
  const bounded = Math.min(most, Math.max(least, Math.abs(value) < SMALLEST ? 0 : value));
  return whole ? Math.floor(bounded + 0.5) : bounded;
}
