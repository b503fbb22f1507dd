// Small tools for sentences. The phrases themselves come from matchups/wording, with the roster.

/**
 * Fills in the names in braces of one of the roster's phrases.
 * @type {(roster: Roster, key: string, values?: Record<string, string | number>) => string}
 */
export function phrase(roster, key, values = {}) {
  const text = roster.phrases[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  return withOneFullStop(text);
}

/** @type {(sentence: string) => string} a name such as "A.K." may end a sentence */
export const withOneFullStop = (sentence) => sentence.replace(/\.\.$/, ".");

/** @type {(words: string[]) => string} such as "a, b and c" */
export function listText(words) {
  return [words.slice(0, -1).join(", "), words.at(-1)].filter(Boolean).join(" and ");
}

/** @type {(key: string) => string} */
export const plainWords = (key) => key.replaceAll("_", " ");

/** @type {(text: string) => string} */
export const sentenceCase = (text) => text.replace(/^./, (letter) => letter.toUpperCase());

/** @type {(names: string[], most: number) => string} such as "a, b and 3 more", if there are more than `most` */
export function shortListText(names, most) {
  if (names.length <= most) return listText(names);
  const shown = names.slice(0, most - 1);
  return listText([...shown, `${names.length - shown.length} more`]);
}
