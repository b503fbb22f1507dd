// A forecast in words, from the phrases of matchups/wording/forecasts.py.
"use strict";

/** @type {(roster: Roster, key: string, values?: Record<string, string | number>) => string} */
function phrase(roster, key, values = {}) {
  return roster.phrases[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name])).replace(/\.\.$/, ".");
}

/** @param {number} share */
function about(share) {
  return Math.min(95, Math.max(5, 5 * Math.floor(share * 20 + 0.5)));
}

/** @type {(unit: Unit, count: number) => string} */
function squadText(unit, count) {
  return `${numberText(count)} ${count === 1 ? unit.label : unit.plural}`;
}

/** @type {(roster: Roster, result: {health: number[], lead: number}, names?: string[]) => string} */
function forecastVerdict(roster, { health, lead }, names = ["Left", "Right"]) {
  if (Math.min(...health) === 1) return phrase(roster, "noContact");
  const [side, left] = [names[lead > 0 ? 0 : 1], Math.max(...health)];
  if (Math.abs(lead) < roster.model.close) {
    return phrase(roster, "close") + (lead ? ` ${phrase(roster, "leans", { side })}` : "");
  }
  const key = Math.min(...health) ? "better" : left === 1 ? "winsUnhurt" : "wins";
  return phrase(roster, key, { side, left: about(left) });
}

/**
 * What the forecast of these armies assumes or was never checked on.
 * @type {(roster: Roster, armies: Troop[][], command?: boolean) => string[]}
 */
function forecastNotes(roster, armies, command = true) {
  const units = armies.map((army) => army.map(({ unit }) => unit));
  const weapons = units
    .flat()
    .flatMap((unit) => unit.weapons.filter((w) => w.doesHarm && (command || !w.command)));
  return [
    ...caveatsOf(roster, weapons, units.flat()).map(withoutMark),
    ...(isUnmeasured(units) ? [roster.caveats.unmeasured] : []),
    roster.phrases.note,
  ];
}

/** @param {Unit[][]} armies */
function isUnmeasured(armies) {
  /** @param {Unit} unit */
  const isUnusual = (unit) =>
    GROUNDS[unit.layer] === SEA || unit.self_destructs || unit.weapons.some((w) => w.dropped || w.stockpile);
  return armies.flat().some(isUnusual) || armies.every((army) => army.some((unit) => unit.layer === "air"));
}
