// Puts a forecast into words, with the phrases of matchups/wording/forecasts.py.
import { gradeOf } from "../model/grades.js";
import { chanceWith, forecast, leaderOf } from "../model/forecast.js";
import { isLandAgainstSea } from "../model/line-up.js";
import { armyCost, armySize } from "../model/troops.js";
import { caveatsOf, withoutMark } from "./caveats.js";
import { numberText } from "./numbers.js";
import { listText, phrase } from "./phrases.js";

/** @import { Field, Forecast } from "../model/forecast.js" */

/** @type {(chance: number) => number} the wins in ten, with a half going to the favourite */
const tenths = (chance) => (chance >= 0.5 ? Math.floor(10 * chance + 0.5) : 10 - tenths(1 - chance));

/** @type {(roster: Roster, chance: number) => string} */
export function oddsText(roster, chance) {
  const count = tenths(chance);
  const key = { 0: "worstOdds", 10: "bestOdds" }[count] ?? "odds";
  return phrase(roster, key, { tenths: count });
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

/**
 * The verdict, with the favourite first, or the side `ifEven` where neither leads. It says so if healing stops the fight.
 * `names` stand in for the armies' own, and take a singular verb.
 * @type {(roster: Roster, result: Forecast, ifEven?: number, names?: string[]) => string}
 */
export function headline(roster, result, ifEven = 0, names) {
  const { armies, blindSpot, outheals } = result;
  const verdict = verdictSentence(roster, result, ifEven, names);
  if (blindSpot || !outheals.length) return verdict;
  const army = (names ?? armies.map(armyName))[outheals[0]];
  return `${verdict} ${phrase(roster, outheals.length === 1 ? "outheals" : "bothOutheal", { army })}`;
}

/** @type {(roster: Roster, result: Forecast, ifEven: number, names?: string[]) => string} */
function verdictSentence(roster, result, ifEven, names) {
  if (result.chance === null) return noOddsText(roster, result, ifEven, names);
  const { armies, health, lead } = result;
  const favourite = lead ? leaderOf(result) : ifEven;
  const chance = chanceWith(result, Math.abs(lead));
  const grade = gradeOf(roster, chance);
  const shownNames = names ?? armies.map(armyName);
  const isOne = names || armySize(armies[favourite]) === 1;
  const verbs = isOne ? { beat: "beats", have: "has" } : { beat: "beat", have: "have" };
  const bothSurvive = Math.min(...health) > 0;
  const key = bothSurvive && grade ? "better" : `grade${grade}`;
  const text = phrase(roster, key, {
    ours: shownNames[favourite],
    theirs: shownNames[1 - favourite],
    ...verbs,
  });
  if (key === "grade1" || key === "grade2") return `${text} (${oddsText(roster, chance)}).`;
  // A name such as "A.K." may already have ended the sentence.
  return text.endsWith(".") ? text : `${text}.`;
}

/** @type {(roster: Roster, result: Forecast, first: number, names?: string[]) => string} */
function noOddsText(roster, { armies, blindSpot, outheals }, first, names) {
  const [ours, theirs] = names ?? [armyName(armies[first]), armyName(armies[1 - first])];
  const apart = isLandAgainstSea(armies) ? "landAndSea" : "stalemate";
  const obstacle = outheals.length ? "healingStalemate" : apart;
  return phrase(roster, blindSpot || obstacle, { ours, theirs });
}

/** @type {(result: Forecast, side: number) => Troop[]} */
export function lossesOf({ armies, survivors }, side) {
  return armies[side].map(({ unit, count }, place) => ({
    unit,
    count: count - survivors[side][place].count,
  }));
}

/**
 * For a land army against a fleet: where they fight, or who would win if they could.
 * @type {(roster: Roster, result: Forecast, field: Field) => string}
 */
export function shoreText(roster, { armies, blindSpot, isFight, outheals }, field) {
  if (blindSpot || !isLandAgainstSea(armies)) return "";
  if (isFight || outheals.length) return phrase(roster, "atTheShore");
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
  const won = leaderOf(result);
  if (Math.min(...result.health)) {
    const names = result.survivors.map(armyName);
    return phrase(roster, "unfinished", { ours: names[won], theirs: names[1 - won] });
  }
  const isOne = armySize(result.armies[won]) === 1;
  const hasSummons = result.armies[won].some(({ unit }) => unit.summons);
  if (result.health[won] === 1 && hasSummons) return phrase(roster, "onlySummonsHurt");
  if (result.health[won] === 1) return phrase(roster, isOne ? "oneUnscathed" : "unscathed");
  const lost = lossesOf(result, won);
  if (!armySize(lost)) return phrase(roster, isOne ? "survives" : "noneLost");
  const survivors = phrase(roster, "survivors", { units: armyName(result.survivors[won]) });
  const cost = costText(roster, lost);
  return cost ? `${survivors} ${phrase(roster, "losses", { cost })}` : survivors;
}

/** @type {(roster: Roster, result: Forecast) => string} who kites whom, and how it ends if they stand */
export function kitingText(roster, result) {
  const { kites, armies } = result;
  if (kites === null || result.chance === null) return "";
  const words = kitingWords(armies[kites], armies[1 - kites]);
  const sign = kites === 0 ? 1 : -1;
  const kiting = gradeOf(roster, chanceWith(result, sign * result.lead));
  const standing = gradeOf(roster, chanceWith(result, sign * result.standingLead));
  if (kiting < 0) return phrase(roster, "kitesInVain", words);
  const text = phrase(roster, "kites", words);
  const isTurned = standing < kiting && standing <= 0;
  return isTurned ? `${text} ${phrase(roster, `standing${-standing}`, words)}` : text;
}

/** @type {(army: Troop[]) => string} its types of unit, without their numbers */
const typeNames = (army) => listText(army.map(({ unit, count }) => (count === 1 ? unit.label : unit.plural)));

/**
 * The names, pronouns and verb endings for the phrases on kiting. `s` ends our verbs, and `z` theirs.
 * @type {(ours: Troop[], theirs: Troop[]) => Record<string, string>}
 */
function kitingWords(ours, theirs) {
  return {
    units: typeNames(ours),
    others: typeNames(theirs),
    ...(armySize(ours) === 1 ? { they: "it", s: "s" } : { they: "they", s: "" }),
    ...(armySize(theirs) === 1 ? { have: "has", z: "s", them: "it" } : { have: "have", z: "", them: "them" }),
  };
}

/**
 * A note for when the reader's distance puts armies that cannot move within reach of each other.
 * @type {(roster: Roster, armies: Troop[][], distance?: number | null) => string}
 */
export function placementNote(roster, armies, distance) {
  const isInRange = armies.every((army) =>
    army.some(({ unit }) =>
      unit.weapons.some((weapon) => weapon.doesHarm && weapon.range >= (distance ?? Infinity)),
    ),
  );
  return isInRange && armies.flat().every(({ unit }) => !unit.speed) ? phrase(roster, "placedInRange") : "";
}

/**
 * What the forecast of these armies assumes.
 * @type {(roster: Roster, armies: Troop[][], command?: boolean) => string[]}
 */
export function forecastNotes(roster, armies, command = true) {
  const units = armies.flat().map(({ unit }) => unit);
  const weapons = units.flatMap((unit) =>
    unit.weapons.filter((weapon) => weapon.doesHarm && (command || !weapon.command)),
  );
  // Unlike the exact results, a forecast has bombers make their passes, and counts chance.
  const caveats = caveatsOf(roster, weapons, units).filter(
    (text) => ![roster.caveats.bomber, roster.caveats.chance].includes(text),
  );
  return caveats.map(withoutMark);
}
