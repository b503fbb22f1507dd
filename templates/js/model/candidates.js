// Finds the units that a player can choose from for the best army. It is the twin of
// matchups/advice/candidates.py, which explains it and each field of a Candidate and a Choice.
import { canForce, weaponsAgainst } from "./forcing.js";
import { GROUNDS, LAND, SEA } from "./line-up.js";
import { armyCost } from "./troops.js";
import { fliesPast } from "./units.js";

/**
 * @typedef {{unit: Unit, sides: string[], menu: string, isLikely: boolean, factories: string[], isOutOfReach: boolean, isSupport: boolean} &
 *   Numbers<"cost" | "shownCost" | "reach" | "mostShare">} Candidate
 *   A unit that an army may have. `menu` is the same for units that every choice of factories and level allows or
 *   rules out together. `Candidate` in advice/candidates.py explains the other keys.
 * @typedef {{side: string, level: number, builtBy: string[], without: string[], towers: boolean, ships: boolean}} Choice
 * @typedef {(unit: Unit) => unknown} Test
 */

// Kiters that make up no more than this share of the enemy's price do not rule out what beats all the rest.
const FEW_KITERS = 0.2;

/**
 * The id of the first unit that fights just as this one does.
 * @type {(unit: Unit) => string}
 */
export const alikeId = (unit) => unit.like ?? unit.id;

/** @type {(unit: Unit) => number} */
const levelOf = (unit) => unit.later_level ?? unit.level ?? 0;

/** @type {(unit: Unit) => string[]} */
export const sidesOf = (unit) => (unit.fielded_by.length ? unit.fielded_by : [unit.side]);

/** @type {(side: string, unit: Unit) => boolean} the side is in lower case, or empty for any */
export const canField = (side, unit) => !side || sidesOf(unit).some((one) => one.toLowerCase() === side);

/** @type {(roster: Roster, unit: Unit, target: Unit) => boolean} */
const harms = (roster, unit, target) => weaponsAgainst(roster, unit, target).length > 0;

/**
 * Whether two units can meet, which one on land and one at sea cannot.
 * @type {(unit: Unit, other: Unit) => boolean}
 */
function canGetAt(unit, other) {
  const grounds = [GROUNDS[unit.layer], GROUNDS[other.layer]];
  return !(grounds.includes(LAND) && grounds.includes(SEA));
}

/**
 * The enemy, and a count of 0 for each unit that it summons, as those add nothing to its price.
 * @type {(roster: Roster, enemy: Troop[]) => Troop[]}
 */
function withSummons(roster, enemy) {
  const found = [...enemy];
  for (const { unit } of found) {
    const summoned = unit.summons && roster.units.find(({ id }) => id === unit.summons?.unit);
    if (summoned && !found.some((troop) => troop.unit.id === summoned.id))
      found.push({ unit: summoned, count: 0 });
  }
  return found;
}

/**
 * The units that the player can send, and the name of the test that leaves none, if any.
 * @type {(roster: Roster, enemy: Troop[], choice: Choice) => {units: Unit[], ruledOutBy: string}}
 */
export function usableUnits(roster, enemy, choice) {
  let units = roster.units.filter((unit) => unit.is_fighter);
  for (const [name, test] of Object.entries(testsFor(roster, units, enemy, choice))) {
    units = units.filter(test);
    if (!units.length) return { units, ruledOutBy: name };
  }
  return { units, ruledOutBy: "" };
}

/**
 * The support units that the player can add to an army.
 * @type {(roster: Roster, enemies: Unit[], choice: Choice) => Unit[]}
 */
function usableSupport(roster, enemies, choice) {
  const hasBuilders = choice.builtBy.length > 0;
  const hasMovers = roster.units.some((unit) => unit.is_fighter && unit.speed);

  /** @param {Unit} unit */
  function isAtHand(unit) {
    const isBuilt = !hasBuilders || unit.built_by.some((name) => choice.builtBy.includes(name));
    const isWanted = !choice.without.includes(unit.id);
    return isBuilt && levelOf(unit) <= choice.level && isWanted && canField(choice.side, unit);
  }

  /** @param {Unit} unit */
  function canComeAlong(unit) {
    const isTroop = hasBuilders || choice.towers || unit.speed > 0 || !hasMovers;
    const isAtSea = GROUNDS[unit.layer] === SEA;
    const hasGround = enemies.some((enemy) => isAtSea === (GROUNDS[enemy.layer] === SEA));
    return isTroop && (choice.ships || unit.layer === "air" || hasGround);
  }

  return roster.units.filter((unit) => unit.joins_armies && isAtHand(unit) && canComeAlong(unit));
}

/**
 * What a unit must pass, in order. Each name has a phrase in wording/armies.py that tells the remedy.
 * @type {(roster: Roster, fighters: Unit[], enemy: Troop[], choice: Choice) => Record<string, Test>}
 */
function testsFor(roster, fighters, enemy, choice) {
  const enemies = withSummons(roster, enemy).map(({ unit }) => unit);
  const hasBuilders = choice.builtBy.length > 0;
  const hasMovers = fighters.some((unit) => unit.speed);
  /** @type {Test} */
  const isOfSide = (unit) => canField(choice.side, unit);
  /** @type {Test} */
  const isWanted = (unit) => !choice.without.includes(unit.id);
  /** @type {Test} */
  const canMeet = (unit) =>
    enemies.some((other) => harms(roster, unit, other) && (choice.ships || canGetAt(unit, other)));
  /** @type {Test} */
  const isTroop = (unit) => choice.towers || unit.speed || !hasMovers;

  const troops = fighters.filter(isOfSide).filter(isWanted).filter(isTroop).filter(canMeet);
  const isSuited = suitability(enemies, troops, choice);
  return {
    all: (unit) => enemies.some((other) => harms(roster, unit, other)),
    side: isOfSide,
    built_by: (unit) =>
      !hasBuilders || (isSuited(unit) && unit.built_by.some((name) => choice.builtBy.includes(name))),
    level: (unit) => isSuited(unit) && levelOf(unit) <= choice.level,
    ships: canMeet,
    towers: (unit) => hasBuilders || isTroop(unit),
    without: isWanted,
    kiting: (unit) => mostShare(roster, unit, enemy) > 0,
  };
}

/**
 * Makes a test for the kind of unit that the job calls for. A preference that none of `troops` meets is
 * dropped, so that the test never rules them all out.
 * @type {(enemies: Unit[], troops: Unit[], choice: Choice) => Test}
 */
function suitability(enemies, troops, choice) {
  const isAtSea = choice.ships || enemies.some((enemy) => GROUNDS[enemy.layer] === SEA);
  const hasAircraft = enemies.some((enemy) => enemy.layer === "air");
  /** @type {Test[]} */
  const preferences = [(unit) => hasAircraft || !fliesPast(unit), (unit) => !unit.has_other_work];
  // Ships can shoot at aircraft, but only a player who names a shipyard is known to have any water.
  if (!isAtSea && !choice.builtBy.length) preferences.push((unit) => GROUNDS[unit.layer] !== SEA);
  /** @type {Test[]} */
  const kept = [];
  for (const preference of preferences) {
    if (!troops.some(preference)) continue;
    troops = troops.filter(preference);
    kept.push(preference);
  }
  return (unit) => kept.every((preference) => preference(unit));
}

/**
 * How much of an army's cost may go on this unit. It is 0 if all that the unit harms can kite it.
 * @type {(roster: Roster, unit: Unit, enemy: Troop[]) => number}
 */
function mostShare(roster, unit, enemy) {
  const targets = withSummons(roster, enemy).filter((troop) => harms(roster, unit, troop.unit));
  const kiters = targets.filter((troop) => !canForce(roster, unit, troop.unit));
  if (kiters.length === targets.length) return 0;
  const kitingShare = armyCost(kiters, "") / (armyCost(enemy, "") || 1);
  return kitingShare <= FEW_KITERS ? 1 : 1 - kitingShare;
}

/**
 * The usable units as candidates. `usual` is the enemy's cost, or the budget if the enemy costs nothing.
 * @type {(roster: Roster, enemy: Troop[], choice: Choice, costOf: (unit: Unit) => number, usual: number) => {types: Candidate[], ruledOutBy: string}}
 */
export function candidates(roster, enemy, choice, costOf, usual) {
  const { units, ruledOutBy } = usableUnits(roster, enemy, choice);
  const enemies = enemy.map(({ unit }) => unit);
  const layers = new Set(enemies.map((unit) => unit.layer));
  const hasBuilders = choice.builtBy.length > 0;
  // A unit that is free in the resource that counts pays this much for each point of its whole price.
  const costForPrice = usual / (armyCost(enemy, "") || usual);
  const firstLevel = Math.min(...units.map(levelOf));
  const chosenLevel = choice.level < Infinity ? choice.level : 0;
  const level = chosenLevel || Math.max(firstLevel, ...enemies.map(levelOf));

  /** @param {Unit} unit */
  function isLikely(unit) {
    const isOnTheirGround =
      layers.has(unit.layer) || (unit.layer === "land" && GROUNDS[enemies[0].layer] !== SEA);
    const isCommon = !unit.needs_rare_building && Boolean(choice.side || !unit.is_rare);
    return isOnTheirGround && isCommon && unit.speed > 0 && levelOf(unit) <= level;
  }

  /** @param {Unit} unit */
  function isOutOfReach(unit) {
    if (!["air", "underwater"].includes(unit.layer)) return false;
    const everyone = withSummons(roster, enemy).map((troop) => troop.unit);
    return !everyone.some((other) => other.layer === unit.layer || harms(roster, other, unit));
  }

  const support = units.length ? usableSupport(roster, enemies, choice) : [];
  const types = [...units, ...support].map((unit) => ({
    unit,
    sides: sidesOf(unit).filter((side) => !choice.side || side.toLowerCase() === choice.side),
    cost: costOf(unit) || costForPrice * unit.price,
    shownCost: costOf(unit),
    reach: Math.max(0, ...unit.weapons.flatMap((weapon) => (weapon.doesHarm ? weapon.range : []))),
    menu: JSON.stringify([unit.side, levelOf(unit), unit.built_by, unit.layer, unit.speed > 0]),
    mostShare: unit.joins_armies ? 1 : mostShare(roster, unit, enemy),
    isLikely: hasBuilders || isLikely(unit),
    factories: hasBuilders ? [] : unit.built_by,
    isOutOfReach: !unit.joins_armies && isOutOfReach(unit),
    isSupport: Boolean(unit.joins_armies),
  }));
  return { types, ruledOutBy };
}
