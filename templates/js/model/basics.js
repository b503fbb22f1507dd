// Small helpers that calculations throughout the site use.

/**
 * A record's own entry. Keys such as "constructor" must not find what every object inherits.
 * @type {<T>(record: Record<string, T>, key: string) => T | undefined}
 */
export const own = (record, key) => (Object.hasOwn(record, key) ? record[key] : undefined);

/** @type {<T>(items: T[], amountOf: (item: T, place: number) => number) => number} */
export const sumOf = (items, amountOf) => items.reduce((sum, item, place) => sum + amountOf(item, place), 0);

/** @type {<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value) => Value} made and stored on first use */
export function kept(map, key, make) {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}
