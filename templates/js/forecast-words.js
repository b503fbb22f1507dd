// A forecast in words, from the phrases of matchups/wording/forecasts.py.
"use strict";

/** @type {(data: ForecastData, key: string, values?: Record<string, string | number>) => string} */
function phrase(data, key, values = {}) {
  return data.phrases[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name])).replace(/\.\.$/, ".");
}

/** @param {number} share */
function about(share) {
  return Math.min(95, Math.max(5, 5 * Math.floor(share * 20 + 0.5)));
}

/** @type {(unit: ListedUnit, count: number) => string} */
function squadText(unit, count) {
  return `${numberText(count)} ${count === 1 ? unit.label : unit.plural}`;
}

/** @type {(data: ForecastData, result: {health: number[], lead: number}, names?: string[]) => string} */
function forecastVerdict(data, { health, lead }, names = ["Left", "Right"]) {
  if (Math.min(...health) === 1) return phrase(data, "noContact");
  const [side, left] = [names[lead > 0 ? 0 : 1], Math.max(...health)];
  if (Math.abs(lead) < data.model.close) {
    return phrase(data, "close") + (lead ? ` ${phrase(data, "leans", { side })}` : "");
  }
  const key = Math.min(...health) ? "better" : left === 1 ? "winsUnhurt" : "wins";
  return phrase(data, key, { side, left: about(left) });
}

/**
 * What the forecast of these armies assumes or was never checked on.
 * @type {(data: ForecastData, armies: Contingent[][], command?: boolean) => string[]}
 */
function forecastNotes(data, armies, command = true) {
  const units = armies.flat().map(({ unit }) => unit);
  const weapons = units.flatMap((unit) => unit.weapons.map((id) => data.weapons[id]));
  const isDogfight = armies.every((army) => army.some(({ unit }) => unit.ground === AIR));
  return [
    ...[...weapons.filter((weapon) => command || !weapon.command), ...units].flatMap((item) => item.caveats),
    ...(isDogfight || units.some((unit) => unit.isUnusual) ? [data.phrases.unmeasured] : []),
    data.phrases.note,
  ];
}
