// Why a forecast ends as it does: the twin of matchups/advice/reasons.py, which explains it.
import { own, sumOf } from "../model/basics.js";
import { forecast, seenBy } from "../model/forecast.js";
import { ONE } from "../model/fraction.js";
import { Hit, meanDamage } from "../model/hit.js";
import { GONE } from "../model/line-up.js";
import { armySize } from "../model/troops.js";
import { criticalOf, fliesPast, rearmed } from "../model/units.js";
import { countText, numberText } from "./numbers.js";
import { phrase, plainWords } from "./phrases.js";

/** @import { Field, Forecast } from "../model/forecast.js" */

const MORE = 1.05;

/** @typedef {{key: string, values?: Record<string, string | number>, fight: Troop[][], model?: Amounts}} Advantage the fight is without it */

/** @type {(roster: Roster, result: Forecast, field: Field) => string[]} the weightiest first */
export function reasonsFor(roster, { armies, chance, lead }, field) {
  if (chance === null || !lead) return [];
  const won = Number(lead < 0);
  const [ours, theirs] = [armies[won], armies[1 - won]];
  const [unit, other] = [ours, theirs].map(
    (army) => army.reduce((a, b) => (b.unit.price * b.count > a.unit.price * a.count ? b : a)).unit,
  );
  const names = { units: unit.plural, others: other.plural };
  if (!theirs.some((enemy) => ours.some((troop) => hardestHit(roster.rules, enemy.unit, troop.unit))))
    return [phrase(roster, "why_helpless", names)];
  const conditions = { ...seenBy(field, won), record: false };
  const least = Math.min(roster.model.matters, Math.abs(lead) / 2);
  return [...advantages(roster.rules, [ours, theirs], unit, other)]
    .map(({ key, values, fight, model }) => ({
      text: phrase(roster, `why_${key}`, { ...names, ...values }),
      left: forecast({ ...roster, model: { ...roster.model, ...model } }, fight, conditions).lead,
    }))
    .sort((one, next) => Math.round(1000 * one.left) - Math.round(1000 * next.left))
    .slice(0, roster.model.most_reasons)
    .flatMap(({ text, left }) => (Math.abs(lead) - left >= least ? text : []));
}

/** @type {(rules: Rules, unit: Unit, target: Unit) => Weapon[]} */
const harming = (rules, unit, target) => unit.weapons.filter((weapon) => meanDamage(rules, weapon, target));
/** @type {(rules: Rules, unit: Unit, target: Unit) => number} */
const hardestHit = (rules, unit, target) =>
  Math.max(0, ...unit.weapons.map((w) => meanDamage(rules, w, target)));

/** @type {(rules: Rules, troops: Troop[], enemy: Troop[]) => number} */
function firepower(rules, troops, enemy) {
  /** @type {(w: Weapon, target: Unit) => number} */
  const rate = (w, target) =>
    (meanDamage(rules, w, target) * w.hit_chance * criticalOf(w) * (1 - target.dodge) * w.hits) /
    w.timing.reload;
  /** @param {Weapon} w */
  const shared = (w) => sumOf(enemy, ({ unit, count }) => count * rate(w, unit)) / armySize(enemy);
  return sumOf(troops, ({ unit, count }) => count * sumOf(unit.weapons, shared));
}

/**
 * @param {Rules} rules
 * @param {Troop[][]} fight the winner first
 * @param {Unit} unit
 * @param {Unit} other
 * @returns {Generator<Advantage>}
 */
function* advantages(rules, fight, unit, other) {
  const [ours, theirs] = fight;
  /** @type {(army: Troop[], change: (unit: Unit) => Unit) => Troop[]} */
  const changed = (army, change) => army.map(({ unit, count }) => ({ unit: change(unit), count }));
  /** @param {Unit} twin */
  const withOurs = (twin) => [changed(ours, (own) => (own === unit ? twin : own)), theirs];

  const weapon = harming(rules, unit, other).find(
    (w) => meanDamage(rules, w, other) === hardestHit(rules, unit, other),
  );
  const { bonuses, multipliers } = weapon ? new Hit(rules, weapon, other) : { bonuses: [], multipliers: [] };
  const amount = sumOf(bonuses, ([, bonus]) => bonus.number);
  if (amount || multipliers.some(([, factor]) => factor.exceeds(ONE))) {
    const [tag, most] = (amount ? bonuses : multipliers).reduce((a, b) => (b[1].exceeds(a[1]) ? b : a));
    const hits = countText(Math.ceil(other.hit_points / hardestHit(rules, unit, other) - GONE), "hit");
    const values = {
      amount: numberText(amount, 1),
      times: numberText(most.number, 1),
      tag: plainWords(tag),
      hits,
    };
    const plain = rearmed(rules, unit, () => ({ bonus: {}, multipliers: {} }));
    yield { key: amount ? "bonus" : "multiplier", values, fight: withOurs(plain) };
  }
  const tags = unit.tags.filter(
    (tag) => !Object.values(rules.damage_factors).some((by) => (own(by, tag) ?? 1) < 1),
  );
  const bare = { ...unit, defense: {}, always_closed: false, tags };
  const taken = hardestHit(rules, other, unit);
  for (const [key, twin] of Object.entries({
    armor: bare,
    betterArmor: { ...unit, damage_taken: other.damage_taken },
  })) {
    const full = hardestHit(rules, other, twin);
    if (full > taken)
      yield {
        key,
        values: { full: numberText(full, 1), taken: numberText(taken, 1) },
        fight: withOurs(twin),
      };
  }
  yield { key: "splash", fight: withOurs(rearmed(rules, unit, () => ({ splash: 0 }))) };
  yield {
    key: "dodge",
    values: { percent: numberText(100 * unit.dodge, 1) },
    fight: withOurs({ ...unit, dodge: 0 }),
  };
  yield { key: "healing", fight: withOurs({ ...unit, regeneration: 0, shield_regeneration: 0 }) };

  const [far, near] = [harming(rules, unit, other), harming(rules, other, unit)].map((weapons) =>
    Math.max(0, ...weapons.map(({ range }) => range)),
  );
  if (far > near && taken && !fliesPast(unit)) {
    const shorter = rearmed(rules, unit, ({ range }) => ({ range: Math.min(range, near) }));
    yield {
      key: "range",
      values: { far: numberText(far, 1), near: numberText(near, 1) },
      fight: withOurs(shorter),
    };
  } else if (unit.speed > other.speed && other.speed) {
    yield { key: "speed", fight: withOurs({ ...unit, speed: other.speed }) };
  }
  const sure = rearmed(rules, other, () => ({
    scatter: 0,
    spray: 0,
    shot_speed: 0,
    climb_time: 0,
    hit_chance: 1,
  }));
  yield { key: "misses", fight: [ours, changed(theirs, (enemy) => (enemy === other ? sure : enemy))] };

  const fire = firepower(rules, ours, theirs) / firepower(rules, theirs, ours);
  if (fire > MORE && fire < Infinity) {
    const slower = changed(ours, (own) => rearmed(rules, own, ({ reload }) => ({ reload: reload * fire })));
    yield { key: "firepower", values: { times: numberText(fire, 1) }, fight: [slower, theirs] };
  }
  const [health, otherHealth] = fight.map((army) =>
    sumOf(army, (t) => (t.unit.hit_points + t.unit.shield) * t.count),
  );
  const times = health / otherHealth;
  if (times > MORE) {
    const frailer = changed(ours, (u) => ({
      ...u,
      hit_points: u.hit_points / times,
      shield: u.shield / times,
    }));
    yield { key: "toughness", values: { times: numberText(times, 1) }, fight: [frailer, theirs] };
  }
  for (const key of ["crowding", "overkill"]) yield { key, fight, model: { [key]: 0 } };
}
