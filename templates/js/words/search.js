// Finding units: by what an address says, and by what a reader types.

const CLOSE_RANKS = 3;
const BY_WORDS = 4;
const FIRST_GUESS = 5;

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

/** @param {string} word */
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
    const found = units.filter(test);
    if (found.length)
      return found.every((unit) => unit.is_unbuildable)
        ? found
        : found.filter((unit) => !unit.is_unbuildable);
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
  const [found, [near]] = [unitsCalled(units, typed), searchUnits(units, shown)];
  const several = `“${shown}” fits several units: ${found.map((unit) => unit.label).join(", ")}. Choose one in the search box.`;
  if (found.length) return { fault: several, question: "", near: null };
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
  let at = 0;
  while (at < typed.length && name[at] === typed[at]) at++;
  const skips = [
    [1, 0],
    [0, 1],
    [1, 1],
    ...(name[at] === typed[at + 1] && name[at + 1] === typed[at] ? [[2, 2]] : []),
  ];
  return skips.some(([inName, inTyped]) => name.startsWith(typed.slice(at + inTyped), at + inName));
}

/**
 * Within a rank, a starting unit comes first, such as a commander before its decoy. Then come fighters.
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

/**
 * @template {{id: string, name: string, label: string, summary: string, level?: number | null, aliases?: string[], words?: string, description?: string, is_unbuildable?: boolean, is_fighter?: boolean, starting?: boolean}} U
 * @param {U[]} units
 * @param {string} typed
 * @returns {U[]} the best first
 */
export function searchUnits(units, typed) {
  const whole = bare(typed);
  const forms = singulars(whole).filter(Boolean);
  /** @param {U} unit */
  const isAside = (unit) => Number(Boolean(unit.is_unbuildable) && unit.id !== whole);
  const level = /\b(?:level|lvl|tier|t) ?(\d+)\b/i.exec(typed);
  const words = wordsIn(typed.replace(level?.[0] ?? "", ""));
  /** @param {U} unit */
  const rank = (unit) => {
    const name = bare(unit.name);
    const ids = [unit.id, ...(unit.aliases ?? [])].map(bare);
    const jobs = wordsIn(unit.words ?? "");
    const known = [
      name,
      ...ids,
      ...jobs,
      ...wordsIn(`${unit.name} ${unit.summary} ${unit.description ?? ""}`),
    ];
    const isOfLevel = !level || unit.level === Number(level[1]);
    /** @param {string} word */
    const has = (word) => known.some((text) => text.includes(word) || singulars(word).includes(text));
    /** @param {string} word */
    const nearlyHas = (word) =>
      has(word) || (word.length > 3 && known.some((text) => isOneTypoFrom(text, word)));
    const isDecoy = name === "commander" && !jobs.includes(name);
    const fits = [
      ((forms.includes(name) || forms.includes(name.replace(/^the/, ""))) && !isDecoy) || ids.includes(whole),
      jobs.some((job) => forms.includes(job)) || (whole.length > 2 && ids.some((id) => id.endsWith(whole))),
      name.startsWith(whole) || jobs.some((job) => forms.some((form) => form[2] && job.startsWith(form))),
      name.includes(whole),
      isOfLevel && words.every(has),
      isOfLevel && words.every(nearlyHas),
      // A whole name, with words that we do not know, as in "flash tank".
      words.length > 1 && words.includes(name),
    ];
    return fits.indexOf(true);
  };
  const ranked = units.map((unit) => ({ unit, rank: rank(unit) })).filter((entry) => entry.rank >= 0);
  // Guesses only where nothing fits as it was typed.
  const isSure = ranked.some((entry) => entry.rank < FIRST_GUESS);
  return ranked
    .filter((entry) => !isSure || entry.rank < FIRST_GUESS)
    .sort(
      (one, other) =>
        isAside(one.unit) - isAside(other.unit) ||
        one.rank - other.rank ||
        (one.rank < CLOSE_RANKS ? standing(one.unit) - standing(other.unit) : 0) ||
        (one.rank >= BY_WORDS
          ? shareOfName(other.unit.name, words) - shareOfName(one.unit.name, words)
          : 0) ||
        one.unit.label.localeCompare(other.unit.label, "en"),
    )
    .map((entry) => entry.unit);
}
