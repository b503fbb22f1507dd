// Sentences from the phrases of matchups/wording.

/** @type {(roster: Roster, key: string, values?: Record<string, string | number>) => string} */
export function phrase(roster, key, values = {}) {
  return roster.phrases[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name])).replace(/\.\.$/, ".");
}

/** @param {string[]} words */
export function listText(words) {
  return [words.slice(0, -1).join(", "), words.at(-1)].filter(Boolean).join(" and ");
}

/** @type {(key: string) => string} */
export const plainWords = (key) => key.replaceAll("_", " ");

/** @type {(text: string) => string} */
export const sentenceCase = (text) => text.replace(/^./, (letter) => letter.toUpperCase());

/** @type {(names: string[], most: number) => string} with a count in place of the last, if they are more */
export const shortListText = (names, most) =>
  listText(names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names);
