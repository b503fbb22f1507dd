// The units that a player can choose from: the twin of matchups/advice/candidates.py, which explains it.
import { meanDamage } from "./hit.js";
import { GROUNDS, LAND, SEA } from "./line-up.js";
import { armyCost } from "./troops.js";
import { fliesPast } from "./units.js";

/**
 * @typedef {{unit: Unit, sides: string[], cost: number, statedCost: number, reach: number, isLikely: boolean, factories: string[], isOutOfReach: boolean}} Candidate
 * @typedef {{side: string, level: number, builtBy: string[], without: string[], towers: boolean, ships: boolean}} Choice
 */

/** @type {(unit: Unit) => number} */
const levelOf = (unit) => unit.later_level ?? unit.level ?? 0;

/** @type {(unit: Unit) => string[]} */
const sidesOf = (unit) => (unit.fielded_by.length ? unit.fielded_by : [unit.side]);

/** @type {(side: string, unit: Unit) => boolean} the side is in lower case, or empty for any */
export const canField = (side, unit) => !side || sidesOf(unit).some((one) => one.toLowerCase() === side);

/** @type {(roster: Roster, enemy: Troop[], choice: Choice, costOf: (unit: Unit) => number, usual: number) => Candidate[] | string} */
export function candidates(roster, enemy, choice, costOf, usual) {
  const [fighters, enemies] = [roster.units.filter((unit) => unit.is_fighter), enemy.map(({ unit }) => unit)];
  const [layers, hasBuilders] = [new Set(enemies.map((unit) => unit.layer)), choice.builtBy.length > 0];
  const canMove = fighters.some((unit) => unit.speed);
  /** @type {(unit: Unit, other: Unit) => boolean} */
  const harms = (unit, other) => unit.weapons.some((w) => w.doesHarm && meanDamage(roster.rules, w, other));
  /** @type {(unit: Unit, other: Unit) => boolean} */
  const canGetAt = (unit, other) => GROUNDS[unit.layer] + GROUNDS[other.layer] !== LAND + SEA;

  /** @type {Record<string, (unit: Unit) => unknown>} */
  const tests = {
    all: (u) => enemies.some((e) => harms(u, e)),
    side: (u) => canField(choice.side, u),
    built_by: (u) => !hasBuilders || u.built_by.some((name) => choice.builtBy.includes(name)),
    level: (u) => levelOf(u) <= choice.level,
    ships: (u) => enemies.some((e) => harms(u, e) && (choice.ships || canGetAt(u, e))),
    towers: (u) => choice.towers || hasBuilders || u.speed || !canMove,
    without: (u) => !choice.without.includes(u.id),
  };
  let units = fighters;
  for (const [name, test] of Object.entries(tests)) if (!(units = units.filter(test)).length) return name;
  /** @param {(unit: Unit) => unknown} test */
  const prefer = (test) => (units = units.some(test) ? units.filter(test) : units);
  if (layers.size === 1 && layers.has("air")) prefer((unit) => unit.is_anti_air);
  if (!layers.has("air")) prefer((unit) => !fliesPast(unit));
  prefer((unit) => !unit.has_other_work);

  const share = usual / (armyCost(enemy, "") || usual);
  const theirs = Math.max(...enemies.map(levelOf), Math.min(...units.map(levelOf)));
  const level = (choice.level < Infinity && choice.level) || theirs;
  return units.map((unit) => {
    const isUsual = layers.has(unit.layer) || (unit.layer === "land" && GROUNDS[enemies[0].layer] !== SEA);
    const isHidden = ["air", "underwater"].includes(unit.layer) && !layers.has(unit.layer);
    return {
      unit,
      sides: choice.side ? sidesOf(unit).filter((side) => side.toLowerCase() === choice.side) : sidesOf(unit),
      cost: costOf(unit) || share * unit.price,
      statedCost: costOf(unit),
      reach: Math.max(...unit.weapons.flatMap((weapon) => (weapon.doesHarm ? weapon.range : []))),
      isLikely:
        hasBuilders ||
        (isUsual &&
          !unit.needs_rare_building &&
          Boolean(choice.side || !unit.is_rare) &&
          unit.speed > 0 &&
          levelOf(unit) <= level),
      factories: hasBuilders ? [] : unit.built_by,
      isOutOfReach: isHidden && !enemies.some((e) => harms(e, unit)),
    };
  });
}
