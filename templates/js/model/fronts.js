// Splits an enemy army into the fights that it really is. It is the twin of matchups/advice/fronts.py.
import { sumOf } from "./basics.js";
import { alikeId, sidesOf, usableUnits } from "./candidates.js";
import { weaponsAgainst } from "./forcing.js";
import { meanDamage } from "./hit.js";
import { GROUNDS, LAND, SEA } from "./line-up.js";
import { armyCost } from "./troops.js";
import { uncounted } from "./units.js";

/** @import { Choice } from "./candidates.js" */

/**
 * @typedef {{enemy: Troop[], share: number}} Front a part of the enemy, and its share of the whole price
 * @typedef {Troop & {reason: string, killers: Unit[], ruledOutBy: string}} Threat an enemy with no forecast
 */

const MOST_KILLERS = 3;

/**
 * The key of the phrase that says why a unit's fights have no forecast, or else an empty text.
 * @type {(unit: Unit) => string}
 */
function whyNoForecast(unit) {
  if (uncounted(unit)) return "selfDestructs";
  if (unit.weapons.some((weapon) => weapon.stockpile && weapon.doesHarm)) return "stockpile";
  return unit.layer === "underwater" ? "submarines" : "";
}

/** @type {(troops: Troop[]) => boolean} */
const isHarmlessSupport = (troops) =>
  troops.every(
    ({ unit }) => unit.is_support && !unit.summons && !unit.weapons.some((weapon) => weapon.doesHarm),
  );

/**
 * Splits the enemy into fronts, the dearest first. Land and sea are two fronts unless they meet at the shore.
 * Aircraft join the land. Support that does no harm is no front of its own, unless the enemy has nothing else.
 * @type {(enemy: Troop[], shore: boolean) => Front[]}
 */
export function frontsOf(enemy, shore) {
  const known = enemy.filter(({ unit }) => !whyNoForecast(unit));
  const atSea = known.filter(({ unit }) => GROUNDS[unit.layer] === SEA);
  const areApart = !shore && atSea.length > 0 && known.some(({ unit }) => GROUNDS[unit.layer] === LAND);
  const byGround = areApart ? [known.filter((troop) => !atSea.includes(troop)), atSea] : [known];
  const leftAside = isHarmlessSupport(enemy) ? [] : byGround.filter(isHarmlessSupport);
  const parts = byGround.filter((part) => !leftAside.includes(part));
  const wholePrice = armyCost(enemy, "") - armyCost(leftAside.flat(), "");
  const arePriced = parts.every((part) => armyCost(part, ""));
  return parts
    .filter((part) => part.length)
    .map((part) => ({
      enemy: part,
      share: arePriced ? armyCost(part, "") / wholePrice : 1 / parts.length,
    }))
    .sort((one, other) => other.share - one.share);
}

/** @type {(roster: Roster, enemy: Troop[], choice: Choice) => Threat[]} */
export function threatsOf(roster, enemy, choice) {
  return enemy
    .filter(({ unit }) => whyNoForecast(unit))
    .map((troop) => {
      const { units, ruledOutBy } = usableUnits(roster, [troop], choice);
      return {
        ...troop,
        reason: whyNoForecast(troop.unit),
        killers: killersOf(roster, units, troop.unit, choice),
        ruledOutBy,
      };
    });
}

/**
 * The units that kill it soonest for their price. With a few sides to choose from, each has one.
 * @type {(roster: Roster, units: Unit[], target: Unit, choice: Choice) => Unit[]}
 */
function killersOf(roster, units, target, choice) {
  const kills = new Map(units.map((unit) => [unit, killsForPrice(roster, unit, target)]));
  let ranked = [...kills].sort(([, one], [, other]) => other - one).map(([unit]) => unit);
  const sides = [...new Set(units.flatMap(sidesOf))];
  if (!choice.side && sides.length > 1 && sides.length < roster.search.many_sides) {
    const firsts = sides.map((side) => ranked.find((unit) => sidesOf(unit).includes(side)));
    ranked = ranked.filter((unit) => firsts.includes(unit));
  }
  const distinct = ranked.filter((unit) => unit === ranked.find((first) => alikeId(first) === alikeId(unit)));
  return distinct.slice(0, MOST_KILLERS);
}

/**
 * Its kills in a tick if every shot hits, divided by its price. A walking bomb must die before it arrives, so
 * against one, range counts too.
 * @type {(roster: Roster, unit: Unit, target: Unit) => number}
 */
function killsForPrice(roster, unit, target) {
  const kills = sumOf(weaponsAgainst(roster, unit, target), (weapon) => {
    const share = Math.min(1, meanDamage(roster.rules, weapon, target) / target.hit_points);
    const poison = poisonRate(roster.rules, weapon) / target.hit_points;
    return (
      ((share * weapon.hits) / weapon.timing.reload + poison) * (target.self_destructs ? weapon.range : 1)
    );
  });
  return kills / unit.price;
}

/**
 * The damage over time that a weapon keeps up on one target, in a step.
 * @type {(rules: Rules, weapon: Weapon) => number}
 */
function poisonRate(rules, { on_hit: effect, hits, timing }) {
  if (!effect) return 0;
  const stepsPerSecond = rules.ticks_per_second * rules.steps_per_tick;
  const active = (effect.seconds * stepsPerSecond) / timing.reload;
  return (effect.damage_per_second * (effect.stacks ? active * hits : Math.min(1, active))) / stepsPerSecond;
}
