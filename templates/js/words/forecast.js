// A forecast in words, from the phrases of matchups/wording/forecasts.py.
import { armyCost, armySize } from "../model/troops.js";
import { caveatsOf, withoutMark } from "./caveats.js";
import { numberText } from "./numbers.js";
import { listText, phrase } from "./phrases.js";
/** @import { Forecast } from "../model/forecast.js" */

/** @param {number} share */
export function about(share) {
  return Math.min(95, Math.max(5, 5 * Math.floor(share * 20 + 0.5)));
}

/** @type {(unit: Unit, count: number) => string} */
export function squadText(unit, count) {
  return `${numberText(count)} ${count === 1 ? unit.label : unit.plural}`;
}

/** @param {Troop[]} troops */
export function armyName(troops) {
  return listText(troops.flatMap(({ unit, count }) => (count ? squadText(unit, count) : [])));
}

/** @type {(roster: Roster, troops: Troop[]) => string} */
export function costText({ costs }, troops) {
  return costs
    .flatMap(({ id, name }) => (armyCost(troops, id) ? `${numberText(armyCost(troops, id))} ${name}` : []))
    .join(", ");
}

/** @type {(roster: Roster, result: Forecast, names?: string[]) => string} */
export function forecastVerdict(roster, { health, verdict, doubt, isFight }, names = ["Left", "Right"]) {
  if (verdict === null) return phrase(roster, isFight ? doubt || "close" : "noContact");
  const key = Math.min(...health) ? "better" : health[verdict] === 1 ? "winsUnhurt" : "wins";
  return phrase(roster, key, { side: names[verdict], left: about(health[verdict]) });
}

/** @type {(roster: Roster, result: Forecast, ifEven?: number) => string} with both armies named, the winner first */
export function namedVerdict(roster, result, ifEven = 0) {
  const { armies, health, lead, verdict, doubt, isFight } = result;
  if (doubt || !isFight) return forecastVerdict(roster, result);
  const won = lead ? Number(lead < 0) : ifEven;
  const [ours, theirs] = [won, 1 - won].map((at) => armyName(armies[at]));
  const key = verdict === null ? "armyClose" : health[won] === 1 ? "armyWinUnhurt" : "armyWin";
  return phrase(roster, key, { ours, theirs, beat: armySize(armies[won]) === 1 ? "beats" : "beat" });
}

/** @type {(result: Forecast, side: number) => Troop[]} */
export function lossesOf({ armies, survivors }, side) {
  return armies[side].map(({ unit, count }, at) => ({ unit, count: count - survivors[side][at].count }));
}

/** @type {(roster: Roster, result: Forecast) => string} of a winner that is hurt */
export function survivorsText(roster, result) {
  if (result.verdict === null || result.health[result.verdict] === 1) return "";
  const lost = lossesOf(result, result.verdict);
  if (!armySize(lost)) return phrase(roster, "noneLost");
  const [left, cost] = [armyName(result.survivors[result.verdict]), costText(roster, lost)];
  return phrase(roster, "survivors", { units: left }) + (cost && ` ${phrase(roster, "losses", { cost })}`);
}

/** @type {(roster: Roster, kiting: Forecast, units: string) => string} */
export function kitingText(roster, { verdict }, units) {
  return phrase(roster, verdict === null ? "kitingEvens" : "kitingWins", { units });
}

/** @type {(roster: Roster, armies: Troop[][], distance?: number | null) => string} */
export function placementNote(roster, armies, distance) {
  const isInRange = armies.every((army) =>
    army.some(({ unit }) => unit.weapons.some((w) => w.doesHarm && w.range >= (distance ?? Infinity))),
  );
  return isInRange && armies.flat().every(({ unit }) => !unit.speed) ? phrase(roster, "placedInRange") : "";
}

/**
 * What the forecast of these armies assumes.
 * @type {(roster: Roster, armies: Troop[][], command?: boolean) => string[]}
 */
export function forecastNotes(roster, armies, command = true) {
  const units = armies.flat().map(({ unit }) => unit);
  const weapons = units.flatMap((unit) => unit.weapons.filter((w) => w.doesHarm && (command || !w.command)));
  // Unlike the exact figures, a forecast has bombers make their passes.
  const caveats = caveatsOf(roster, weapons, units).filter((text) => text !== roster.caveats.bomber);
  return caveats.map(withoutMark);
}
