// Two small helpers that calculations throughout the site use.

/**
 * A record's own entry. Keys such as "constructor" must not find what every object inherits.
 * @type {<T>(record: Record<string, T>, key: string) => T | undefined}
 */
export const own = (record, key) => (Object.hasOwn(record, key) ? record[key] : undefined);

/** @type {<T>(items: T[], amountOf: (item: T, place: number) => number) => number} */
export const sumOf = (items, amountOf) => items.reduce((sum, item, place) => sum + amountOf(item, place), 0);
