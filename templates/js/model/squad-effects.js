// Works out what an aura or an effect on a hit changes, as factors on the rates of the squad model.
// It is the twin of matchups/forecast/effects.py.
import { meanDamage } from "./hit.js";
import { GONE } from "./line-up.js";
import { buildUpOf, poolOf, regainedShare } from "./squad-hits.js";
import { criticalOf } from "./units.js";
import { underEffects } from "./upgrading.js";

/** @import { Aim, Squad } from "./line-up.js" */

/**
 * @typedef {{weapon: Weapon, target: Unit}} Shot
 * @typedef {{aim: Aim, hits: number, kills: number}} FireChange
 * @typedef {Numbers<"speed" | "range" | "health" | "healingRate" | "regeneration"> & {fire: FireChange[]}} Changes
 *   what an effect does to a unit under it. `fire` has the aims of its own guns, and those of its enemies at it.
 */

/** @type {WeakMap<Aura | OnHit, WeakMap<Unit, Unit>>} a search asks for the same ones many times */
const changedUnits = new WeakMap();

/** @type {(roster: Roster, unit: Unit, effect: Aura | OnHit) => Unit} */
function unitUnder(roster, unit, effect) {
  const known = changedUnits.get(effect) ?? new WeakMap();
  changedUnits.set(effect, known);
  const changed = known.get(unit) ?? underEffects(roster, unit, [effect]);
  known.set(unit, changed);
  return changed;
}

/** @type {(effect: Aura | OnHit) => string} effects with equal keys are one effect */
export function keyOf(effect) {
  return JSON.stringify(effect, (_, value) => {
    if (Array.isArray(value)) return [...value].sort();
    return value instanceof Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  });
}

/** @type {(roster: Roster, effect: Aura | OnHit, squad: Squad, enemies: Squad[]) => Changes} */
export function changesOf(roster, effect, squad, enemies) {
  const { rules } = roster;
  const before = squad.unit;
  const after = unitUnder(roster, before, effect);
  const dealt = squad.guns.flatMap(({ weapon, aims }) => {
    const changed = after.weapons[before.weapons.indexOf(weapon)];
    return aims.map((aim) => {
      const target = aim.enemy.unit;
      return fireChange(rules, aim, { weapon, target }, { weapon: changed, target });
    });
  });
  const taken = enemies.flatMap(({ guns }) =>
    guns.flatMap(({ weapon, aims }) =>
      aims
        .filter((aim) => aim.enemy === squad)
        .map((aim) => fireChange(rules, aim, { weapon, target: before }, { weapon, target: after })),
    ),
  );
  return {
    speed: ratio(after.speed, before.speed),
    range: ratio(longestRange(after), longestRange(before)),
    health: ratio(poolOf(after), poolOf(before)),
    healingRate: ratio(after.heals?.rate ?? 0, before.heals?.rate ?? 0),
    regeneration: regainedShare(rules, after) - regainedShare(rules, before),
    fire: [...dealt, ...taken],
  };
}

/** @type {(rules: Rules, aim: Aim, before: Shot, after: Shot) => FireChange} */
function fireChange(rules, aim, before, after) {
  return {
    aim,
    hits: ratio(hitsOf(after), hitsOf(before)),
    kills: ratio(killsOf(rules, after), killsOf(rules, before)),
  };
}

/** @type {(shot: Shot) => number} */
const hitsOf = ({ weapon, target }) =>
  (weapon.hits / weapon.timing.reload) * weapon.hit_chance * (1 - target.dodge);

/** @type {(rules: Rules, shot: Shot) => number} one over the hits to kill, or to stun for a paralyser */
function killsOf(rules, { weapon, target }) {
  const damage = (weapon.effect ? buildUpOf : meanDamage)(rules, weapon, target) * criticalOf(weapon);
  return damage ? 1 / Math.max(1, Math.ceil(target.hit_points / damage - GONE)) : 0;
}

/** @type {(after: number, before: number) => number} */
const ratio = (after, before) => (before ? after / before : 1);

/** @type {(unit: Unit) => number} */
const longestRange = ({ weapons }) => Math.max(0, ...weapons.map(({ range }) => range));
