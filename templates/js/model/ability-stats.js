// Names the numbers within abilities, so that upgrades and what-ifs reach them like any other stat.
// It is the twin of matchups/ability_stats.py. Here an ability is like a mapping, whose entries are the paths
// to its numbers: `rate` in `heals`, `multiply.speed` in `on_hit`, or `2.range` in `auras`.

/** The keys of a unit or a weapon that hold an ability, or a list of them. */
export const ABILITIES = ["heals", "auras", "summons", "on_hit"];

/** @type {(entry: string) => string} the entry without the number of an aura */
export const forEveryAura = (entry) => entry.replace(/^\d+\./, "");

/**
 * The key under which a number of an ability is declared, and the stat that it adds to or multiplies, if any.
 * @type {(key: string, entry: string) => {declared: string, changed: string}}
 */
export function splitEntry(key, entry) {
  const [innerKey, ...changed] = forEveryAura(entry).split(".");
  return { declared: `${key}.${innerKey}`, changed: changed.join(".") };
}

/** @type {(item: Unit | Weapon, key: string) => Amounts} every number within one of its abilities, by entry */
export function abilityNumbers(item, key) {
  /** @type {Amounts} */
  const numbers = {};
  withNumbers(item, key, (entry, value) => (numbers[entry] = value));
  return numbers;
}

/**
 * A copy of one of its abilities, in which each number is what `change` makes of it.
 * @type {(item: Unit | Weapon, key: string, change: (entry: string, value: number) => number) => any}
 */
export function withNumbers(item, key, change) {
  /** @type {(value: any, path: string[]) => any} */
  function copy(value, path) {
    if (typeof value === "number") return change(path.join("."), value);
    if (Array.isArray(value)) return value.map((one, place) => copy(one, [...path, String(place + 1)]));
    if (!(value instanceof Object)) return value;
    return Object.fromEntries(Object.entries(value).map(([name, one]) => [name, copy(one, [...path, name])]));
  }
  return copy(Reflect.get(item, key), []);
}
