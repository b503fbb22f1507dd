// Splits an enemy army into the fights that it really is: the twin of matchups/advice/fronts.py, which explains it.
import { sumOf } from "./basics.js";
import { sidesOf, usableUnits } from "./candidates.js";
import { weaponsAgainst } from "./forcing.js";
import { meanDamage } from "./hit.js";
import { GROUNDS, LAND, SEA } from "./line-up.js";
import { armyCost } from "./troops.js";
import { uncounted } from "./units.js";

/** @import { Choice } from "./candidates.js" */

/**
 * @typedef {{enemy: Troop[], share: number}} Front
 * @typedef {Troop & {reason: string, killers: Unit[], ruledOutBy: string}} Threat
 */

const MOST_KILLERS = 3;

/** @type {(unit: Unit) => string} the key of a phrase, or empty for a unit whose fights can have one */
function whyNoForecast(unit) {
  if (uncounted(unit)) return "selfDestructs";
  if (unit.weapons.some((weapon) => weapon.stockpile && weapon.doesHarm)) return "stockpile";
  return unit.layer === "underwater" ? "submarines" : "";
}

/** @type {(enemy: Troop[], shore: boolean) => Front[]} */
export function frontsOf(enemy, shore) {
  const known = enemy.filter(({ unit }) => !whyNoForecast(unit));
  const atSea = known.filter(({ unit }) => GROUNDS[unit.layer] === SEA);
  const areApart = !shore && atSea.length > 0 && known.some(({ unit }) => GROUNDS[unit.layer] === LAND);
  const parts = areApart ? [known.filter((troop) => !atSea.includes(troop)), atSea] : [known];
  const arePriced = parts.every((part) => armyCost(part, ""));
  return parts
    .filter((part) => part.length)
    .map((part) => ({
      enemy: part,
      share: arePriced ? armyCost(part, "") / armyCost(enemy, "") : 1 / parts.length,
    }))
    .sort((one, other) => other.share - one.share);
}

/** @type {(roster: Roster, enemy: Troop[], choice: Choice) => Threat[]} */
export function threatsOf(roster, enemy, choice) {
  return enemy
    .filter(({ unit }) => whyNoForecast(unit))
    .map((troop) => {
      const units = usableUnits(roster, [troop], choice);
      return {
        ...troop,
        reason: whyNoForecast(troop.unit),
        killers: Array.isArray(units) ? killersOf(roster, units, troop.unit, choice) : [],
        ruledOutBy: Array.isArray(units) ? "" : units,
      };
    });
}

/** @type {(roster: Roster, units: Unit[], target: Unit, choice: Choice) => Unit[]} */
function killersOf(roster, units, target, choice) {
  const kills = new Map(units.map((unit) => [unit, killsForPrice(roster, unit, target)]));
  let ranked = [...kills].sort(([, one], [, other]) => other - one).map(([unit]) => unit);
  const sides = [...new Set(units.flatMap(sidesOf))];
  if (!choice.side && sides.length > 1 && sides.length < roster.search.many_sides) {
    const firsts = sides.map((side) => ranked.find((unit) => sidesOf(unit).includes(side)));
    ranked = ranked.filter((unit) => firsts.includes(unit));
  }
  const likes = ranked.map((unit) => unit.like ?? unit.id);
  return ranked.filter((_, at) => likes.indexOf(likes[at]) === at).slice(0, MOST_KILLERS);
}

/** @type {(roster: Roster, unit: Unit, target: Unit) => number} */
function killsForPrice(roster, unit, target) {
  const kills = sumOf(weaponsAgainst(roster, unit, target), (weapon) => {
    const share = Math.min(1, meanDamage(roster.rules, weapon, target) / target.hit_points);
    return ((share * weapon.hits) / weapon.timing.reload) * (target.self_destructs ? weapon.range : 1);
  });
  return kills / unit.price;
}
