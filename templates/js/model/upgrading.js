// Units with upgrades applied: the twin of matchups/upgrading.py, which explains it.
import { own, sumOf } from "./basics.js";
import { withLevelsCounted } from "./resistance.js";
import { priced, rearmed } from "./units.js";

/** @type {Amounts} */
const NEUTRAL = { damage: 0, bonus: 0, multipliers: 1 };
/** Mappings that a data file may give as one number. */
export const BY_TYPE = ["defense", "resistance_levels", "damage_taken"];

/** @type {(upgrade: Upgrade, unit: Unit) => boolean} */
export const touches = (upgrade, unit) => upgrade.effects.some((effect) => effect.units.has(unit.id));

/** @type {(upgrade: Upgrade, unit: Unit) => boolean} */
export const isAutomaticFor = ({ automatic, sides }, unit) =>
  automatic && (!sides.length || sides.includes(unit.side));

/** @type {(roster: Roster, chosen: Iterable<string>) => Set<string>} */
export function withRequirements({ upgrades }, chosen) {
  const found = new Set(chosen);
  for (const { id, requires } of [...upgrades].reverse())
    if (found.has(id)) requires.forEach((r) => found.add(r));
  return found;
}

/** @type {(roster: Roster, wanted: Iterable<string>) => Set<string>} of two that exclude each other, the first */
export function compatible(roster, wanted) {
  let chosen = new Set();
  for (const id of wanted) {
    const more = withRequirements(roster, [...chosen, id]);
    if (!roster.upgrades.some((one) => more.has(one.id) && one.excludes.some((other) => more.has(other))))
      chosen = more;
  }
  return chosen;
}

/** @type {(roster: Roster, unit: Unit, chosen: Iterable<string>, variant?: string) => Unit} */
export function upgradedUnit(roster, unit, chosen, variant = "Upgraded") {
  const stated = unit.stated ?? unit;
  const automatic = roster.upgrades.flatMap((upgrade) => (isAutomaticFor(upgrade, unit) ? upgrade.id : []));
  const [always, wanted] = [automatic, [...automatic, ...chosen]].map((ids) => withRequirements(roster, ids));
  const applied = roster.upgrades.filter((upgrade) => wanted.has(upgrade.id) && touches(upgrade, unit));
  const effects = applied.flatMap((upgrade) => upgrade.effects.filter(({ units }) => units.has(unit.id)));
  if (!effects.length) return stated;
  const prefix = applied.every(({ id }) => always.has(id)) ? "" : `${variant} `;
  const upgraded = priced(roster, {
    ...rearmed(roster.rules, stated, (weapon) => {
      const its = effects.filter(({ weapons }) => !weapons.length || weapons.includes(weapon.id));
      return changesTo(weapon, roster.figures.weapon, its);
    }),
    ...changesTo(stated, roster.figures.unit, effects),
    label: prefix + stated.label,
    plural: prefix + stated.plural,
    upgrades: applied.map(({ id }) => id),
    stated,
  });
  return withLevelsCounted(upgraded, stated, roster.rules);
}

/** @type {(item: Unit | Weapon, figures: Record<string, StatRule>, effects: UpgradeEffect[]) => object} */
function changesTo(item, figures, effects) {
  const named = effects.flatMap(({ set, multiply, add }) => Object.keys({ ...set, ...multiply, ...add }));
  const keys = Object.keys(figures).filter((key) => named.some((name) => name.split(".")[0] === key));
  /** @type {(key: string, entry: string, named?: string) => number | null} */
  const after = (key, entry, typed = entry) =>
    upgradedStat(statOf(item, key, entry), [key, `${key}.${typed}`], figures[key], effects);
  /** @param {string} key */
  const mapping = (key) => {
    const more = named.flatMap((name) => (name.startsWith(`${key}.`) ? name.slice(key.length + 1) : []));
    if (BY_TYPE.includes(key) && named.includes(key)) more.push("default");
    const stated = Object.keys(fieldOf(item, key));
    const entries = key === "cost" ? stated : [...new Set([...stated, ...more])].sort();
    const isKept = (/** @type {string} */ entry) =>
      stated.includes(entry) || after(key, entry) !== NEUTRAL[key];
    return Object.fromEntries(entries.filter(isKept).map((entry) => [entry, after(key, entry)]));
  };
  const type = "reload" in item ? item.damage_type : "";
  return Object.assign(
    {},
    ...keys.map((key) => fieldsFor(key, isMapping(item, key) ? mapping(key) : after(key, "", type))),
  );
}

/** @type {(item: Unit | Weapon, key: string) => any} as a data file has it */
export function fieldOf(item, key) {
  const hasParts = key === "damage" && "reload" in item && Object.keys(item.damage_parts).length;
  return Reflect.get(item, hasParts ? "damage_parts" : key);
}

/** @type {(key: string, value: any) => object} the reverse of `fieldOf` */
export function fieldsFor(key, value) {
  if (key !== "damage" || !(value instanceof Object)) return { [key]: value };
  return { damage_parts: value, damage: withoutNoise(sumOf(Object.values(value), Number)) };
}

/** @type {(item: Unit | Weapon, key: string) => boolean} */
export const isMapping = (item, key) => fieldOf(item, key) instanceof Object;

/** @type {(item: Unit | Weapon, key: string, entry: string) => number | null} or what stands for it */
export function statOf(item, key, entry) {
  const value = fieldOf(item, key);
  if (!entry) return key === "burst" ? (value ?? 1) : value;
  if ("reload" in item) return own(value, entry) ?? NEUTRAL[key] ?? item.damage;
  if (key === "damage_taken") return own(value, entry) ?? own(value, "default") ?? 1;
  if (key === "resistance_levels") return own(value, entry) ?? own(value, "default") ?? 0;
  return own(value, entry) ?? (item.tags.includes(entry) ? 0 : (own(value, "default") ?? 0));
}

/** @param {number} value */
const withoutNoise = (value) => Number(value.toPrecision(13));

/** @type {(base: number | null, names: string[], rule: StatRule, effects: UpgradeEffect[]) => number | null} */
function upgradedStat(base, names, { least, most, whole }, effects) {
  let [factor, more] = [1, 0];
  for (const { set, multiply, add } of effects) {
    for (const name of names) {
      base = own(set, name) ?? base;
      factor *= own(multiply, name) ?? 1;
      more += own(add, name) ?? 0;
    }
  }
  if (base === null) return null;
  const value = withoutNoise(withoutNoise(base * factor) + more);
  const bounded = Math.min(most, Math.max(least, Math.abs(value) < 1e-6 ? 0 : value));
  return whole ? Math.floor(bounded + 0.5) : bounded;
}
