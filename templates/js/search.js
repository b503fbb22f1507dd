// Finding units: by what an address says, and in a search box.
"use strict";

const FIRST_GUESS = 5;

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
function unitsCalled(units, typed) {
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
function whyNoUnit(units, typed) {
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
 * @template {{id: string, name: string, label: string, summary: string, aliases?: string[], words?: string, description?: string, is_unbuildable?: boolean}} U
 * @param {U[]} units
 * @param {string} typed
 * @returns {U[]} the best first
 */
function searchUnits(units, typed) {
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
    const isOfLevel = !level || unit.summary.toLowerCase().includes(`level ${level[1]} `);
    /** @param {string} word */
    const has = (word) => known.some((text) => text.includes(word) || singulars(word).includes(text));
    /** @param {string} word */
    const nearlyHas = (word) =>
      has(word) || (word.length > 3 && known.some((text) => isOneTypoFrom(text, word)));
    const isDecoy = name === "commander" && !jobs.includes(name);
    const fits = [
      ((forms.includes(name) || forms.includes(name.replace(/^the/, ""))) && !isDecoy) || ids.includes(whole),
      jobs.some((job) => forms.includes(job)),
      name.startsWith(whole),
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
        one.unit.label.localeCompare(other.unit.label, "en"),
    )
    .map((entry) => entry.unit);
}

/**
 * Adds behaviour to the search box of parts.html.
 * @template {Unit} U
 * @param {string} id
 * @param {U[]} units
 * @param {(unit: U) => void} choose
 */
function searchBox(id, units, choose) {
  const mostShown = 60;
  const input = byId(id, HTMLInputElement);
  const list = byId(`${id}-list`);
  /** @type {U[]} */
  let matches = [];
  let active = 0;

  /** @param {U[]} found */
  function show(found) {
    matches = found.slice(0, mostShown);
    const options = matches.map((unit, place) => {
      const name = make("span", { class: unit.badge }, thumbnail(unit), unit.label);
      const option = make(
        "li",
        { id: `${id}-${place}`, role: "option" },
        name,
        " ",
        make("small", {}, unit.summary),
      );
      option.addEventListener("click", () => take(unit));
      return option;
    });
    fill(list, ...options);
    list.hidden = !matches.length;
    input.setAttribute("aria-expanded", String(!list.hidden));
    input.removeAttribute("aria-activedescendant");
    if (matches.length) highlight(0);
  }

  /** @param {number} place */
  function highlight(place) {
    active = (place + matches.length) % matches.length;
    [...list.children].forEach((option, at) => option.setAttribute("aria-selected", String(at === active)));
    input.setAttribute("aria-activedescendant", list.children[active].id);
    list.children[active].scrollIntoView({ block: "nearest" });
  }

  function search() {
    show(searchUnits(units, input.value));
    byId(`${id}-status`).textContent = matches.length ? "" : "No unit matches.";
  }

  /** @param {U} unit */
  function take(unit) {
    input.value = "";
    show([]);
    choose(unit);
  }

  input.addEventListener("input", search);
  input.addEventListener("click", search);
  input.addEventListener("blur", () => show([]));
  // Or the box would lose focus, and close the list, before the click on an option arrives.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  input.addEventListener("keydown", (event) => {
    const step = event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? -1 : 0;
    if (event.isComposing) return;
    if (step && matches.length) highlight(active + step);
    else if (step) search();
    else if (event.key === "Enter" && matches.length) take(matches[active]);
    else if (event.key === "Escape") show([]);
    else return;
    event.preventDefault();
  });
}

/**
 * Takes back a unit that a search box added.
 * @param {Unit} unit
 * @param {string} searchId
 * @param {() => void} remove
 */
function removeButton(unit, searchId, remove) {
  const button = make(
    "button",
    { type: "button", class: "remove", "aria-label": `Remove ${unit.label}` },
    "×",
  );
  button.addEventListener("click", (event) => {
    remove();
    addEventListener("click", ignoreSecondClick, { capture: true, once: true });
    // Only for the keyboard: on a phone, focus would raise the keys over the result.
    if (!event.detail) byId(searchId).focus();
  });
  return button;
}

/**
 * The second click of a double click lands on whatever has moved under the pointer.
 * @param {MouseEvent} event
 */
function ignoreSecondClick(event) {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
