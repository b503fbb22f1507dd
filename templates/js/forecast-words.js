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

/** @param {Troop[]} troops */
function armyName(troops) {
  return listText(troops.flatMap(({ unit, count }) => (count ? squadText(unit, count) : [])));
}

/** @param {string[]} words */
function listText(words) {
  return [words.slice(0, -1).join(", "), words.at(-1)].filter(Boolean).join(" and ");
}

/** @type {(roster: Roster, troops: Troop[]) => string} */
function costText({ costs }, troops) {
  return costs
    .flatMap(({ id, name }) => (armyCost(troops, id) ? `${numberText(armyCost(troops, id))} ${name}` : []))
    .join(", ");
}

/** @type {(roster: Roster, result: Forecast, names?: string[]) => string} */
function forecastVerdict(roster, { health, verdict, doubt, isFight }, names = ["Left", "Right"]) {
  if (verdict === null) return phrase(roster, isFight ? doubt || "close" : "noContact");
  const key = Math.min(...health) ? "better" : health[verdict] === 1 ? "winsUnhurt" : "wins";
  return phrase(roster, key, { side: names[verdict], left: about(health[verdict]) });
}

/** @type {(roster: Roster, result: Forecast, ifEven?: number) => string} with both armies named, the winner first */
function namedVerdict(roster, result, ifEven = 0) {
  const { armies, health, lead, verdict, doubt, isFight } = result;
  if (doubt || !isFight) return forecastVerdict(roster, result);
  const won = lead ? Number(lead < 0) : ifEven;
  const [ours, theirs] = [won, 1 - won].map((at) => armyName(armies[at]));
  const key = verdict === null ? "armyClose" : health[won] === 1 ? "armyWinUnhurt" : "armyWin";
  return phrase(roster, key, { ours, theirs, beat: armySize(armies[won]) === 1 ? "beats" : "beat" });
}

/** @type {(result: Forecast, side: number) => Troop[]} */
function lossesOf({ armies, survivors }, side) {
  return armies[side].map(({ unit, count }, at) => ({ unit, count: count - survivors[side][at].count }));
}

/** @type {(roster: Roster, result: Forecast) => string} of a winner that is hurt */
function survivorsText(roster, result) {
  if (result.verdict === null || result.health[result.verdict] === 1) return "";
  const lost = lossesOf(result, result.verdict);
  if (!armySize(lost)) return phrase(roster, "noneLost");
  const [left, cost] = [armyName(result.survivors[result.verdict]), costText(roster, lost)];
  return phrase(roster, "survivors", { units: left }) + (cost && ` ${phrase(roster, "losses", { cost })}`);
}

/** @type {(roster: Roster, kiting: Forecast, units: string) => string} */
function kitingText(roster, { verdict }, units) {
  return phrase(roster, verdict === null ? "kitingEvens" : "kitingWins", { units });
}

/** @type {(roster: Roster, armies: Troop[][], distance?: number | null) => string} */
function placementNote(roster, armies, distance) {
  const isInRange = armies.every((army) =>
    army.some(({ unit }) => unit.weapons.some((w) => w.doesHarm && w.range >= (distance ?? Infinity))),
  );
  return isInRange && armies.flat().every(({ unit }) => !unit.speed) ? phrase(roster, "placedInRange") : "";
}

/**
 * What the forecast of these armies assumes.
 * @type {(roster: Roster, armies: Troop[][], command?: boolean) => string[]}
 */
function forecastNotes(roster, armies, command = true) {
  const units = armies.flat().map(({ unit }) => unit);
  const weapons = units.flatMap((unit) => unit.weapons.filter((w) => w.doesHarm && (command || !w.command)));
  // Unlike the exact figures, a forecast has bombers make their passes.
  const caveats = caveatsOf(roster, weapons, units).filter((text) => text !== roster.caveats.bomber);
  return caveats.map(withoutMark);
}

/** @type {(roster: Roster, notes: string[], first?: string) => HTMLElement} how sure a forecast is */
function smallPrint({ phrases }, notes, first = "") {
  const { method } = pageData();
  const link = make("a", { href: method }, "How sure is it?");
  return make("p", { class: "hint" }, [first, ...notes, phrases.note].filter(Boolean).join(" "), " ", link);
}
