// What every calculation needs.

/**
 * Keys such as "constructor" must not find what every object inherits.
 * @type {<T>(record: Record<string, T>, key: string) => T | undefined}
 */
export const own = (record, key) => (Object.hasOwn(record, key) ? record[key] : undefined);

/** @type {<T>(items: T[], of: (item: T, at: number) => number) => number} */
export const sumOf = (items, of) => items.reduce((sum, item, at) => sum + of(item, at), 0);
