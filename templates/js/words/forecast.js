// A forecast in words, from the phrases of matchups/wording/forecasts.py.
import { gradeOf } from "../model/grades.js";
import { chanceWith, forecast } from "../model/forecast.js";
import { isLandAgainstSea } from "../model/line-up.js";
import { armyCost, armySize } from "../model/troops.js";
import { caveatsOf, withoutMark } from "./caveats.js";
import { numberText } from "./numbers.js";
import { listText, phrase } from "./phrases.js";

/** @import { Field, Forecast } from "../model/forecast.js" */

/** @type {(chance: number) => number} */
const tenths = (chance) => (chance >= 0.5 ? Math.floor(10 * chance + 0.5) : 10 - tenths(1 - chance));

/** @type {(roster: Roster, chance: number) => string} */
export function oddsText(roster, chance) {
  const count = tenths(chance);
  return phrase(roster, count === 10 ? "bestOdds" : count ? "odds" : "worstOdds", { tenths: count });
}

/** @type {(roster: Roster, chance: number) => string} for a cell, where no sentence says what is counted */
export function winsText(roster, chance) {
  const count = tenths(chance);
  const key = { 0: "worstOddsCell", 10: "bestOddsCell" }[count] ?? "oddsCell";
  return phrase(roster, key, { tenths: count });
}

/** @type {(unit: Unit, count: number) => string} */
export function squadText(unit, count) {
  if (count === 1) return `1 ${unit.label}`;
  return `${numberText(count)} ${unit.has_no_plural ? `× ${unit.label}` : unit.plural}`;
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

/** @type {(roster: Roster, result: Forecast, ifEven?: number, names?: string[]) => string} the favourite first */
export function headline(roster, result, ifEven = 0, names) {
  const { armies, health, lead, blindSpot } = result;
  if (result.chance === null) {
    const [ours, theirs] = names ?? (ifEven ? [...armies].reverse() : armies).map(armyName);
    const obstacle = isLandAgainstSea(armies) ? "landAndSea" : "stalemate";
    return phrase(roster, blindSpot || obstacle, { ours, theirs });
  }
  const [won, chance] = [lead ? Number(lead < 0) : ifEven, chanceWith(result, Math.abs(lead))];
  const [ours, theirs] = [won, 1 - won].map((at) => names?.[at] ?? armyName(armies[at]));
  const verbs =
    names || armySize(armies[won]) === 1 ? { beat: "beats", have: "has" } : { beat: "beat", have: "have" };
  const key = Math.min(...health) && gradeOf(roster, chance) ? "better" : `grade${gradeOf(roster, chance)}`;
  const text = phrase(roster, key, { ours, theirs, ...verbs });
  return /[12]/.test(key) ? `${text} (${oddsText(roster, chance)}).` : text.replace(/\.?$/, ".");
}

/** @type {(result: Forecast, side: number) => Troop[]} */
export function lossesOf({ armies, survivors }, side) {
  return armies[side].map(({ unit, count }, at) => ({ unit, count: count - survivors[side][at].count }));
}

/**
 * For a land army against a fleet: where they fight, or who would win if they could.
 * @type {(roster: Roster, result: Forecast, field: Field) => string}
 */
export function shoreText(roster, { armies, blindSpot, isFight }, field) {
  if (blindSpot || !isLandAgainstSea(armies)) return "";
  if (isFight) return phrase(roster, "atTheShore");
  const met = forecast(roster, armies, { ...field, shore: true });
  return met.chance === null ? "" : phrase(roster, "ifAtTheShore", { verdict: headline(roster, met) });
}

/** @type {(roster: Roster, result: Forecast) => string} what is left, and how long that takes if it is slow */
export function survivorsText(roster, result) {
  if (!gradeOf(roster, result.chance)) return "";
  const text = whatIsLeft(roster, result);
  const minutes = numberText(Math.round(result.ticks / roster.rules.ticks_per_second / 60));
  return result.isSlow ? `${text} ${phrase(roster, "slow", { minutes })}` : text;
}

/** @type {(roster: Roster, result: Forecast) => string} */
function whatIsLeft(roster, result) {
  const won = Number(result.lead < 0);
  if (Math.min(...result.health)) {
    const names = result.survivors.map(armyName);
    return phrase(roster, "unfinished", { ours: names[won], theirs: names[1 - won] });
  }
  const isOne = armySize(result.armies[won]) === 1;
  if (result.health[won] === 1) return phrase(roster, isOne ? "oneUnscathed" : "unscathed");
  const lost = lossesOf(result, won);
  if (!armySize(lost)) return phrase(roster, isOne ? "survives" : "noneLost");
  const [left, cost] = [armyName(result.survivors[won]), costText(roster, lost)];
  return phrase(roster, "survivors", { units: left }) + (cost && ` ${phrase(roster, "losses", { cost })}`);
}

/** @type {(roster: Roster, result: Forecast) => string} who kites whom, and how it ends if they stand */
export function kitingText(roster, result) {
  const { kites, armies } = result;
  if (kites === null || result.chance === null) return "";
  const [ours, theirs] = [armies[kites], armies[1 - kites]];
  const [units, others] = [ours, theirs].map((army) =>
    listText(army.map(({ unit, count }) => (count === 1 ? unit.label : unit.plural))),
  );
  const words = {
    units,
    others,
    ...(armySize(ours) === 1 ? { they: "it", s: "s" } : { they: "they", s: "" }),
    ...(armySize(theirs) === 1 ? { have: "has", z: "s", them: "it" } : { have: "have", z: "", them: "them" }),
  };
  const [now, standing] = [result.lead, result.standingLead].map((lead) =>
    gradeOf(roster, chanceWith(result, kites ? -lead : lead)),
  );
  if (now < 0) return phrase(roster, "kitesInVain", words);
  const text = phrase(roster, "kites", words);
  const isTurned = standing < now && standing <= 0;
  return isTurned ? `${text} ${phrase(roster, `standing${-standing}`, words)}` : text;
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
  // Unlike the exact figures, a forecast has bombers make their passes, and counts chance.
  const caveats = caveatsOf(roster, weapons, units).filter(
    (text) => ![roster.caveats.bomber, roster.caveats.chance].includes(text),
  );
  return caveats.map(withoutMark);
}
