// Finds units: exactly, by what an address says, and loosely, by what a reader types.

/** The ways in which a unit can fit a search, the best first. Those from `typo` on are guesses. */
const FIT = { name: 0, job: 1, start: 2, partOfName: 3, words: 4, typo: 5, nameAmongWords: 6 };

/**
 * What a search needs to know of a unit. A row of a list has no more than this.
 * @typedef {{
 *   id: string, name: string, label: string, summary: string, level?: number | null, aliases?: string[],
 *   words?: string, description?: string, is_unbuildable?: boolean, is_fighter?: boolean, starting?: boolean
 * }} Searchable
 */

/**
 * What the reader typed, taken apart.
 * @typedef {object} Search
 * @property {string} whole all of it, bare
 * @property {string[]} forms the whole, and each singular that it may have
 * @property {number | null} level asked for as "t2" or "level 2"
 * @property {string[]} words its bare words, without the level
 */

/**
 * What a unit can be found by, all of it bare.
 * @typedef {object} Terms
 * @property {string} name
 * @property {string[]} ids its id and aliases
 * @property {string[]} jobs players' words for what it does, such as "scout"
 */

/**
 * Lower case, without accents, spaces or punctuation, so that "ak" finds "A.K.".
 * @param {string} text
 */
export function bare(text) {
  return (
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "") || text.trim().toLowerCase()
  );
}

/** @param {string} text */
function wordsIn(text) {
  return text.split(/\s+/).map(bare).filter(Boolean);
}

/** @type {(word: string) => string[]} the word itself, and what it would be if it is an English plural */
function singulars(word) {
  return [
    word,
    word.replace(/s$/, ""),
    word.replace(/es$/, ""),
    word.replace(/ies$/, "y"),
    word.replace(/men$/, "man"),
  ];
}

/**
 * The units with this id, alias or name.
 * @template {Unit} U
 * @param {U[]} units
 * @param {string} typed
 * @returns {U[]}
 */
export function unitsCalled(units, typed) {
  const text = typed.trim().toLowerCase();
  /** @type {((unit: U) => boolean | undefined)[]} */
  const tests = [
    (unit) => unit.id === text || unit.aliases?.includes(text),
    (unit) => unit.name.toLowerCase() === text,
    (unit) =>
      bare(unit.name) === bare(text) ||
      [unit.label, unit.name + unit.side].some((name) => bare(name) === bare(text)),
    (unit) => singulars(bare(text)).includes(bare(unit.name)),
  ];
  for (const test of tests) {
    const matches = units.filter(test);
    const buildable = matches.filter((unit) => !unit.is_unbuildable);
    if (buildable.length) return buildable;
    if (matches.length) return matches;
  }
  return [];
}

/**
 * Why a word in the address gives no unit.
 * @param {Unit[]} units
 * @param {string} typed
 */
export function whyNoUnit(units, typed) {
  const shown = typed.length > 80 ? `${typed.slice(0, 80)}…` : typed;
  const matches = unitsCalled(units, typed);
  if (matches.length) {
    const labels = matches.map((unit) => unit.label).join(", ");
    const fault = `“${shown}” fits several units: ${labels}. Choose one in the search box.`;
    return { fault, question: "", near: null };
  }
  const [near] = searchUnits(units, shown);
  return {
    fault: `No unit is called “${shown}”.`,
    question: near ? `Did you mean ${near.label}?` : "",
    near,
  };
}

/**
 * Whether a name starts as typed, but for one letter missed, added, mistyped or swapped with the next.
 * @param {string} name
 * @param {string} typed
 */
function isOneTypoFrom(name, typed) {
  let same = 0;
  while (same < typed.length && name[same] === typed[same]) same++;
  const nameRest = name.slice(same);
  const typedRest = typed.slice(same);
  const isMissed = nameRest.startsWith(typedRest, 1);
  const isAdded = nameRest.startsWith(typedRest.slice(1));
  const isMistyped = nameRest.startsWith(typedRest.slice(1), 1);
  const isSwapped =
    nameRest[0] === typedRest[1] &&
    nameRest[1] === typedRest[0] &&
    nameRest.startsWith(typedRest.slice(2), 2);
  return isMissed || isAdded || isMistyped || isSwapped;
}

/**
 * Among units that fit equally well, a starting unit comes first, such as a commander before its decoy. Then come fighters.
 * @param {{is_fighter?: boolean, starting?: boolean}} unit
 */
function standing(unit) {
  if (unit.starting) return 0;
  return unit.is_fighter ? 1 : 2;
}

/**
 * The share of a name's words that were typed, so that "gaul spearman" finds the Spearman before a rider with a spear.
 * @type {(name: string, typed: string[]) => number}
 */
function shareOfName(name, typed) {
  const forms = typed.flatMap(singulars);
  const words = wordsIn(name);
  return words.filter((word) => forms.includes(word)).length / Math.max(1, words.length);
}

/**
 * Reads "peewee vs ak" as the best match of each name before the last, and all the matches of the last.
 * @template {Unit} U
 * @param {U[]} units
 * @param {string} typed
 * @returns {{rivals: U[], found: U[]}}
 */
export function searchVersus(units, typed) {
  const names = typed.split(/\s(?:vs?\.?|versus|against)\s+/i);
  // A unit's own name may have such a word in it, as in "Henry V of England".
  if (names.length === 1 || unitsCalled(units, typed).length)
    return { rivals: [], found: searchUnits(units, typed) };
  const matches = names.map((name) => searchUnits(units, name));
  if (matches.some((found) => !found.length)) return { rivals: [], found: [] };
  return { rivals: matches.slice(0, -1).map(([best]) => best), found: matches[matches.length - 1] };
}

/** @type {(typed: string) => Search} */
function readSearch(typed) {
  const whole = bare(typed);
  const level = /\b(?:level|lvl|tier|t) ?(\d+)\b/i.exec(typed);
  return {
    whole,
    forms: singulars(whole).filter(Boolean),
    level: level && Number(level[1]),
    words: wordsIn(level ? typed.replace(level[0], "") : typed),
  };
}

/** @type {(terms: Terms, search: Search) => boolean} whether the search is the unit's whole name or id */
function isNamed({ name, ids, jobs }, { whole, forms }) {
  if (ids.includes(whole)) return true;
  // A decoy has a commander's name without its job.
  if (name === "commander" && !jobs.includes(name)) return false;
  return forms.includes(name) || forms.includes(name.replace(/^the/, ""));
}

/** @type {(terms: Terms, search: Search) => number | null} how the search fits when it is read as one word */
function fitAsWhole(terms, search) {
  const { name, ids, jobs } = terms;
  const { whole, forms } = search;
  if (isNamed(terms, search)) return FIT.name;
  const endsAnId = whole.length > 2 && ids.some((id) => id.endsWith(whole));
  if (endsAnId || jobs.some((job) => forms.includes(job))) return FIT.job;
  const startsAJob = jobs.some((job) => forms.some((form) => form.length > 2 && job.startsWith(form)));
  if (startsAJob || name.startsWith(whole)) return FIT.start;
  return name.includes(whole) ? FIT.partOfName : null;
}

/** @type {(unit: Searchable, terms: Terms, search: Search) => number | null} how it fits word by word */
function fitByWords(unit, { name, ids, jobs }, { level, words }) {
  const known = [name, ...ids, ...jobs, ...wordsIn(`${unit.name} ${unit.summary} ${unit.description ?? ""}`)];
  /** @param {string} word */
  const has = (word) => known.some((text) => text.includes(word) || singulars(word).includes(text));
  /** @param {string} word */
  const nearlyHas = (word) =>
    has(word) || (word.length > 3 && known.some((text) => isOneTypoFrom(text, word)));
  const isOfLevel = level === null || unit.level === level;
  if (isOfLevel && words.every(has)) return FIT.words;
  if (isOfLevel && words.every(nearlyHas)) return FIT.typo;
  // A whole name, with words that we do not know, as in "flash tank".
  return words.length > 1 && words.includes(name) ? FIT.nameAmongWords : null;
}

/** @type {(unit: Searchable, search: Search) => number | null} one of `FIT`, or null if it does not fit */
function fitOf(unit, search) {
  const terms = {
    name: bare(unit.name),
    ids: [unit.id, ...(unit.aliases ?? [])].map(bare),
    jobs: wordsIn(unit.words ?? ""),
  };
  return fitAsWhole(terms, search) ?? fitByWords(unit, terms, search);
}

/**
 * @typedef {{unit: Searchable, fit: number}} Match
 */

/**
 * Sorts the better match first.
 * @type {(one: Match, other: Match, search: Search) => number}
 */
function compareMatches(one, other, { whole, words }) {
  /** @param {Match} match */
  const goesLast = ({ unit }) => Boolean(unit.is_unbuildable) && unit.id !== whole;
  if (goesLast(one) !== goesLast(other)) return goesLast(one) ? 1 : -1;
  if (one.fit !== other.fit) return one.fit - other.fit;
  let order = 0;
  if (one.fit <= FIT.start) order = standing(one.unit) - standing(other.unit);
  if (one.fit >= FIT.words) order = shareOfName(other.unit.name, words) - shareOfName(one.unit.name, words);
  return order || one.unit.label.localeCompare(other.unit.label, "en");
}

/**
 * The units that fit what a reader typed, the best first. It guesses only where nothing fits as it was typed.
 * @template {Searchable} U
 * @param {U[]} units
 * @param {string} typed
 * @returns {U[]}
 */
export function searchUnits(units, typed) {
  const search = readSearch(typed);
  const matches = units.flatMap((unit) => {
    const fit = fitOf(unit, search);
    return fit === null ? [] : [{ unit, fit }];
  });
  const sure = matches.filter(({ fit }) => fit < FIT.typo);
  const shown = sure.length ? sure : matches;
  return shown.sort((one, other) => compareMatches(one, other, search)).map(({ unit }) => unit);
}
