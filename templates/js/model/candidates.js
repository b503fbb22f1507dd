// The units that a player can choose from: the twin of matchups/advice/candidates.py, which explains it.
import { canForce, weaponsAgainst } from "./forcing.js";
import { GROUNDS, LAND, SEA } from "./line-up.js";
import { armyCost } from "./troops.js";
import { fliesPast } from "./units.js";

/**
 * @typedef {{unit: Unit, sides: string[], menu: string, isLikely: boolean, factories: string[], isOutOfReach: boolean} &
 *   Numbers<"cost" | "shownCost" | "reach" | "mostShare">} Candidate
 * @typedef {{side: string, level: number, builtBy: string[], without: string[], towers: boolean, ships: boolean}} Choice
 * @typedef {(unit: Unit) => unknown} Test
 */

const FEW_KITERS = 0.2;

/** @type {(unit: Unit) => number} */
const levelOf = (unit) => unit.later_level ?? unit.level ?? 0;

/** @type {(unit: Unit) => string[]} */
export const sidesOf = (unit) => (unit.fielded_by.length ? unit.fielded_by : [unit.side]);

/** @type {(side: string, unit: Unit) => boolean} the side is in lower case, or empty for any */
export const canField = (side, unit) => !side || sidesOf(unit).some((one) => one.toLowerCase() === side);

/** @type {(roster: Roster, unit: Unit, target: Unit) => boolean} */
const harms = (roster, unit, target) => weaponsAgainst(roster, unit, target).length > 0;

/** @type {(unit: Unit, other: Unit) => boolean} */
const canGetAt = (unit, other) => GROUNDS[unit.layer] + GROUNDS[other.layer] !== LAND + SEA;

/** @type {(roster: Roster, enemy: Troop[], choice: Choice) => Unit[] | string} or what rules them all out */
export function usableUnits(roster, enemy, choice) {
  const enemies = enemy.map(({ unit }) => unit);
  const hasBuilders = choice.builtBy.length > 0;
  let units = roster.units.filter((unit) => unit.is_fighter);
  const hasMovers = units.some((unit) => unit.speed);
  /** @type {Test} */
  const canMeet = (unit) =>
    enemies.some((e) => harms(roster, unit, e) && (choice.ships || canGetAt(unit, e)));
  /** @type {Test} */
  const isTroop = (unit) => choice.towers || unit.speed || !hasMovers;

  const ofSide = units.filter((unit) => canField(choice.side, unit) && !choice.without.includes(unit.id));
  const isSuited = suitability(enemies, ofSide.filter(isTroop).filter(canMeet), choice);
  /** @type {Record<string, Test>} */
  const tests = {
    all: (u) => enemies.some((e) => harms(roster, u, e)),
    side: (u) => canField(choice.side, u),
    built_by: (u) =>
      !hasBuilders || (isSuited(u) && u.built_by.some((name) => choice.builtBy.includes(name))),
    level: (u) => isSuited(u) && levelOf(u) <= choice.level,
    ships: canMeet,
    towers: (u) => hasBuilders || isTroop(u),
    without: (u) => !choice.without.includes(u.id),
    kiting: (u) => mostShare(roster, u, enemy) > 0,
  };
  for (const [name, test] of Object.entries(tests)) {
    units = units.filter(test);
    if (!units.length) return name;
  }
  return units;
}

/** @type {(enemies: Unit[], troops: Unit[], choice: Choice) => Test} */
function suitability(enemies, troops, choice) {
  const isAtSea = choice.ships || enemies.some((enemy) => GROUNDS[enemy.layer] === SEA);
  const hasAircraft = enemies.some((enemy) => enemy.layer === "air");
  /** @type {Test[]} */
  const wishes = [(u) => hasAircraft || !fliesPast(u), (u) => !u.has_other_work];
  if (!isAtSea && !choice.builtBy.length) wishes.push((u) => GROUNDS[u.layer] !== SEA);
  /** @type {Test[]} */
  const kept = [];
  for (const wish of wishes) {
    if (!troops.some(wish)) continue;
    troops = troops.filter(wish);
    kept.push(wish);
  }
  return (unit) => kept.every((wish) => wish(unit));
}

/** @type {(roster: Roster, unit: Unit, enemy: Troop[]) => number} */
function mostShare(roster, unit, enemy) {
  const targets = enemy.filter((troop) => harms(roster, unit, troop.unit));
  const kiters = targets.filter((troop) => !canForce(roster, unit, troop.unit));
  if (kiters.length === targets.length) return 0;
  const kitingShare = armyCost(kiters, "") / (armyCost(enemy, "") || 1);
  return kitingShare <= FEW_KITERS ? 1 : 1 - kitingShare;
}

/** @type {(roster: Roster, enemy: Troop[], choice: Choice, costOf: (unit: Unit) => number, usual: number) => Candidate[] | string} */
export function candidates(roster, enemy, choice, costOf, usual) {
  const units = usableUnits(roster, enemy, choice);
  if (!Array.isArray(units)) return units;
  const enemies = enemy.map(({ unit }) => unit);
  const layers = new Set(enemies.map((unit) => unit.layer));
  const hasBuilders = choice.builtBy.length > 0;
  const costForPrice = usual / (armyCost(enemy, "") || usual);
  const firstLevel = Math.min(...units.map(levelOf));
  const level = (choice.level < Infinity && choice.level) || Math.max(firstLevel, ...enemies.map(levelOf));

  /** @param {Unit} unit */
  function isLikely(unit) {
    const isOnTheirGround =
      layers.has(unit.layer) || (unit.layer === "land" && GROUNDS[enemies[0].layer] !== SEA);
    const isCommon = !unit.needs_rare_building && Boolean(choice.side || !unit.is_rare);
    return isOnTheirGround && isCommon && unit.speed > 0 && levelOf(unit) <= level;
  }

  /** @param {Unit} unit */
  function isOutOfReach(unit) {
    const isHidden = ["air", "underwater"].includes(unit.layer) && !layers.has(unit.layer);
    return isHidden && !enemies.some((other) => harms(roster, other, unit));
  }

  return units.map((unit) => ({
    unit,
    sides: sidesOf(unit).filter((side) => !choice.side || side.toLowerCase() === choice.side),
    cost: costOf(unit) || costForPrice * unit.price,
    shownCost: costOf(unit),
    reach: Math.max(...unit.weapons.flatMap((weapon) => (weapon.doesHarm ? weapon.range : []))),
    menu: JSON.stringify([unit.side, levelOf(unit), unit.built_by, unit.layer, unit.speed > 0]),
    mostShare: mostShare(roster, unit, enemy),
    isLikely: hasBuilders || isLikely(unit),
    factories: hasBuilders ? [] : unit.built_by,
    isOutOfReach: isOutOfReach(unit),
  }));
}
