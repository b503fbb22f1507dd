// Says why a forecast ends as it does. It is the twin of matchups/advice/reasons.py, which explains it.
import { gradeOf } from "../model/grades.js";
import { own, sumOf } from "../model/basics.js";
import { forecast, leaderOf, seenBy } from "../model/forecast.js";
import { ONE } from "../model/fraction.js";
import { Hit, canAim, meanDamage } from "../model/hit.js";
import { GONE } from "../model/line-up.js";
import { armySize } from "../model/troops.js";
import { criticalOf, fliesPast, hasAbilities, rearmed } from "../model/units.js";
import { changesText, summonedUnit } from "./abilities.js";
import { abilityAdvantages, statsAtStake } from "./ability-reasons.js";
import { armyName } from "./forecast.js";
import { countText, numberText } from "./numbers.js";
import { phrase, plainWords, sentenceCase } from "./phrases.js";

/** @import { Field, Forecast } from "../model/forecast.js" */
/** @import { AbilityAdvantage } from "./ability-reasons.js" */

// An advantage must be at least this many times as large, as less would be worded as "1 times".
const MORE = 1.05;
const PERFECT_AIM = { scatter: 0, spray: 0, shot_speed: 0, climb_time: 0, hit_chance: 1 };

/**
 * @typedef {{key: string, values?: Record<string, string>, fight: Troop[][], model?: Amounts,
 *   isAbility?: boolean}} Trial the fight is without the advantage
 * @typedef {(view: View) => Trial | null} Advantage
 */

/** A fight as one side sees it. `unit` and `other` are the types on which each side spent most. */
class View {
  /** @param {Rules} rules @param {Troop[]} ours @param {Troop[]} theirs */
  constructor(rules, ours, theirs) {
    this.rules = rules;
    this.ours = ours;
    this.theirs = theirs;
    this.unit = mainUnit(ours);
    this.other = mainUnit(theirs);
    this.size = armySize(ours);
    this.enemySize = armySize(theirs);
    /** Those of our main unit that harm or hinder theirs. */
    this.weapons = harming(rules, this.unit, this.other);
  }

  /** Where the main units are alike, and a squad with abilities tells the armies apart, all squads are named. */
  get names() {
    const { ours, theirs, unit, other } = this;
    const hasSupport = [...ours, ...theirs].some(
      (troop) => hasAbilities(troop.unit) && troop.unit.id !== unit.id,
    );
    if (hasSupport && unit.label === other.label) return { units: armyName(ours), others: armyName(theirs) };
    return { units: unit.plural, others: other.plural };
  }

  /** @returns {View} */
  reversed() {
    return new View(this.rules, this.theirs, this.ours);
  }

  /** @type {(unit: Unit, other?: Unit) => Troop[][]} the fight with these in place of the main units */
  having(unit, other = this.other) {
    return [
      changed(this.ours, (one) => (one === this.unit ? unit : one)),
      changed(this.theirs, (one) => (one === this.other ? other : one)),
    ];
  }
}

/** @type {(army: Troop[]) => Unit} */
function mainUnit(army) {
  /** @param {Troop} troop */
  const spent = ({ unit, count }) => unit.price * count;
  return fightersOf(army).reduce((best, next) => (spent(next) > spent(best) ? next : best)).unit;
}

/** @type {(army: Troop[]) => Troop[]} without the units that only support it, unless it has no others */
function fightersOf(army) {
  const fighters = army.filter(
    ({ unit }) => unit.weapons.some(({ doesHarm }) => doesHarm) || !hasAbilities(unit),
  );
  return fighters.length ? fighters : army;
}

/** @param {Troop[]} army */
const fighterCount = (army) => armySize(fightersOf(army));

/**
 * The weapons whose hits do damage to the target, or have another effect on it.
 * @type {(rules: Rules, unit: Unit, target: Unit) => Weapon[]}
 */
const harming = (rules, unit, target) =>
  unit.weapons.filter(
    (weapon) => meanDamage(rules, weapon, target) || (weapon.on_hit && canAim(weapon, target)),
  );

/** @type {(army: Troop[], change: (unit: Unit) => Unit) => Troop[]} */
const changed = (army, change) => army.map(({ unit, count }) => ({ unit: change(unit), count }));

/**
 * The favourite's weightiest advantages, and then the loser's best one. An even fight has none.
 * @type {(roster: Roster, result: Forecast, field: Field) => string[]}
 */
export function reasonsFor(roster, result, field) {
  const { armies, chance, lead, kites } = result;
  if (!gradeOf(roster, chance)) return [];
  const winner = leaderOf(result);
  const loser = 1 - winner;
  const view = new View(roster.rules, armies[winner], armies[loser]);
  /** @param {Troop} enemy */
  const hitsBack = (enemy) =>
    enemy.unit.summons || view.ours.some(({ unit }) => harming(roster.rules, enemy.unit, unit).length);
  if (!view.theirs.some(hitsBack)) return [phrase(roster, "why_helpless", view.names)];

  const because = advantages(roster, view, Math.abs(lead), seenBy(field, winner)).map((trial) => {
    const text = reasonText(roster, trial, view.names, armies);
    return trial.isAbility ? sentenceCase(text) : text;
  });
  // If the loser kites, the sentence on kiting says so with its own "even though".
  const despite =
    kites === loser ? [] : advantages(roster, view.reversed(), -Math.abs(lead), seenBy(field, loser));
  return [
    ...because.slice(0, roster.model.most_reasons),
    ...despite.slice(0, 1).map((trial) => {
      const isLone = view.size === 1;
      const names = { units: view.names.others, others: isLone ? view.unit.plural : "they" };
      const reason = reasonText(roster, trial, names, armies);
      const key = isLone ? "why_loneEvenThough" : "why_evenThough";
      return phrase(roster, key, { ...view.names, unit: view.unit.label, reason });
    }),
  ];
}

/** @type {(roster: Roster, trial: Trial, names: Record<string, string>, armies: Troop[][]) => string} */
function reasonText(roster, { key, values }, names, armies) {
  const text = phrase(roster, `why_${key}`, { ...names, ...values });
  const restsOn = own(roster.reasons_rest_on, key) ?? [];
  if (!statsAtStake(armies).some((stat) => restsOn.includes(stat))) return text;
  return phrase(roster, "why_leavesOutAbilities", { reason: text.slice(0, -1) });
}

/** @type {(roster: Roster, advantage: AbilityAdvantage) => Trial} */
function abilityTrial(roster, { key, bearers: { unit, count }, amount, fight, effect }) {
  const values = {
    amount: numberText(amount),
    total: numberText(amount * count),
    percent: numberText(100 * amount),
    changes: effect ? changesText(roster, effect) : "",
    summoned: unit.summons ? summonedUnit(roster, unit.summons).plural : "",
    ...(count === 1
      ? { bearers: unit.label, s: "s", their: "its" }
      : { bearers: unit.plural, s: "", their: "their" }),
  };
  return { key, values, fight, isAbility: true };
}

/** @type {(roster: Roster, view: View, lead: number, field: Field) => Trial[]} the weightiest first */
function advantages(roster, view, lead, field) {
  const least = Math.min(roster.model.matters, Math.abs(lead) / 2);
  /** @param {Trial} trial */
  const leadIn = ({ fight, model }) =>
    forecast({ ...roster, model: { ...roster.model, ...model } }, fight, { ...field, record: false }).lead;
  const abilities = abilityAdvantages(roster.rules, [view.ours, view.theirs]);
  const trials = abilities.map((ability) => abilityTrial(roster, ability));
  trials.push(...ADVANTAGES.flatMap((find) => find(view) ?? []));
  return trials
    .map((trial) => ({ ...trial, leadWithout: leadIn(trial) }))
    .filter(({ leadWithout }) => lead - leadWithout >= least)
    .sort((one, next) => Math.round(1000 * one.leadWithout) - Math.round(1000 * next.leadWithout));
}

/** @type {(rules: Rules, unit: Unit, target: Unit) => number} */
const hardestHit = (rules, unit, target) =>
  Math.max(0, ...unit.weapons.map((weapon) => meanDamage(rules, weapon, target)));

/** @type {(view: View, stat: "splash" | "range" | "least_range") => number} */
const highest = ({ weapons }, stat) => Math.max(0, ...weapons.map((weapon) => weapon[stat]));

/** @param {View} view */
const withoutBonus = ({ rules, unit }) => rearmed(rules, unit, () => ({ bonus: {}, multipliers: {} }));

/** @param {View} view */
function shareWithoutBonus(view) {
  const full = hardestHit(view.rules, view.unit, view.other);
  return full ? hardestHit(view.rules, withoutBonus(view), view.other) / full : 1;
}

/** @type {Advantage} */
function bonus(view) {
  const { rules, unit, other } = view;
  const damage = hardestHit(rules, unit, other);
  const weapon = view.weapons.find((one) => meanDamage(rules, one, other) === damage);
  if (!weapon || !damage || shareWithoutBonus(view) * MORE >= shareWithoutBonus(view.reversed())) return null;
  const { bonuses, multipliers } = new Hit(rules, weapon, other);
  const amount = sumOf(bonuses, (bonus) => bonus.amount.number);
  if (!amount && !multipliers.some((factor) => factor.amount.exceeds(ONE))) return null;
  const { tag, amount: most } = (amount ? bonuses : multipliers).reduce((largest, next) =>
    next.amount.exceeds(largest.amount) ? next : largest,
  );
  const values = {
    amount: numberText(amount, 1),
    times: numberText(most.number, 1),
    tag: plainWords(tag),
    hits: countText(Math.ceil(other.hit_points / damage - GONE), "hit"),
  };
  return { key: amount ? "bonus" : "multiplier", values, fight: view.having(withoutBonus(view)) };
}

/** @type {(view: View) => Unit} */
function withoutArmor({ rules, unit }) {
  /** @param {string} tag */
  const resists = (tag) => Object.values(rules.damage_factors).some((byTag) => (own(byTag, tag) ?? 1) < 1);
  return { ...unit, defense: {}, always_closed: false, tags: unit.tags.filter((tag) => !resists(tag)) };
}

/** @param {View} view */
function shareThroughArmor(view) {
  const full = hardestHit(view.rules, view.other, withoutArmor(view));
  return full ? hardestHit(view.rules, view.other, view.unit) / full : 1;
}

/** @type {Advantage} */
function armor(view) {
  if (shareThroughArmor(view) * MORE >= shareThroughArmor(view.reversed())) return null;
  return armorTrial("armor", view, withoutArmor(view));
}

/** @type {Advantage} */
const betterArmor = (view) =>
  armorTrial("betterArmor", view, { ...view.unit, damage_taken: view.other.damage_taken });

/** @type {(key: string, view: View, weaker: Unit) => Trial | null} */
function armorTrial(key, view, weaker) {
  const taken = hardestHit(view.rules, view.other, view.unit);
  const full = hardestHit(view.rules, view.other, weaker);
  const values = { full: numberText(full, 1), taken: numberText(taken, 1) };
  return full > taken ? { key, values, fight: view.having(weaker) } : null;
}

/** @param {View} view */
const usefulSplash = (view) => (view.enemySize > 1 ? highest(view, "splash") : 0);

/** @type {Advantage} */
function splash(view) {
  if (usefulSplash(view) <= usefulSplash(view.reversed())) return null;
  return { key: "splash", fight: view.having(rearmed(view.rules, view.unit, () => ({ splash: 0 }))) };
}

/** @type {Advantage} */
function dodge(view) {
  const { unit, other } = view;
  if (unit.dodge <= other.dodge) return null;
  const values = { percent: numberText(100 * unit.dodge, 1) };
  return { key: "dodge", values, fight: view.having({ ...unit, dodge: other.dodge }) };
}

/** @param {Unit} unit */
const regained = (unit) => unit.regeneration + (unit.shield ? unit.shield_regeneration : 0);

/** @type {Advantage} */
function healing(view) {
  if (regained(view.unit) <= regained(view.other)) return null;
  return { key: "healing", fight: view.having({ ...view.unit, regeneration: 0, shield_regeneration: 0 }) };
}

/** @type {Advantage} */
function range(view) {
  const far = highest(view, "range");
  const near = highest(view.reversed(), "range");
  if (far <= near || !view.reversed().weapons.length || fliesPast(view.unit)) return null;
  const shorter = rearmed(view.rules, view.unit, (weapon) => ({ range: Math.min(weapon.range, near) }));
  const values = { far: numberText(far, 1), near: numberText(near, 1) };
  return { key: "range", values, fight: view.having(shorter) };
}

/** @type {Advantage} */
function leastRange(view) {
  if (highest(view.reversed(), "least_range") <= highest(view, "least_range")) return null;
  const other = rearmed(view.rules, view.other, () => ({ least_range: 0 }));
  return { key: "leastRange", fight: view.having(view.unit, other) };
}

/** @type {Advantage} */
function speed(view) {
  const { unit, other } = view;
  if (!other.speed || unit.speed <= other.speed) return null;
  return { key: "speed", fight: view.having({ ...unit, speed: other.speed }) };
}

/** @type {(weapon: Weapon, target: Unit) => boolean} */
function canMiss(weapon, target) {
  const canBeOutrun = target.speed && (weapon.shot_speed || weapon.climb_time);
  return weapon.hit_chance < 1 || Boolean(target.size && (weapon.scatter || weapon.spray || canBeOutrun));
}

/** @type {Advantage} */
function misses(view) {
  const { rules, unit, other } = view;
  if (unit.id === other.id || !view.reversed().weapons.some((weapon) => canMiss(weapon, unit))) return null;
  const fight = view.having(
    rearmed(rules, unit, () => PERFECT_AIM),
    rearmed(rules, other, () => PERFECT_AIM),
  );
  return { key: "misses", fight };
}

/** @type {Advantage} */
function numbers({ ours, theirs, size, enemySize }) {
  const more = fighterCount(ours);
  const fewer = fighterCount(theirs);
  if (more <= fewer) return null;
  const smaller = ours.map(({ unit, count }) => ({
    unit,
    count: Math.max(1, Math.floor((count * fewer) / more)),
  }));
  return {
    key: more + fewer === size + enemySize ? "numbers" : "fighters",
    values: { more: numberText(more), fewer: numberText(fewer) },
    fight: [smaller, theirs],
  };
}

/** @type {(times: number, size: number, enemySize: number) => boolean} */
const isMoreThanNumbers = (times, size, enemySize) => times > MORE * Math.max(1, size / enemySize);

/** @param {View} view */
function totalDps({ rules, ours, theirs, enemySize }) {
  /** @type {(weapon: Weapon, target: Unit) => number} */
  function rate(weapon, target) {
    const hit =
      meanDamage(rules, weapon, target) * weapon.hit_chance * criticalOf(weapon) * (1 - target.dodge);
    return (hit * weapon.hits) / weapon.timing.reload;
  }
  /** @param {Weapon} weapon */
  const shared = (weapon) => sumOf(theirs, ({ unit, count }) => count * rate(weapon, unit)) / enemySize;
  return sumOf(ours, ({ unit, count }) => count * sumOf(unit.weapons, shared));
}

/** @type {Advantage} */
function firepower(view) {
  const enemyDps = totalDps(view.reversed());
  const times = enemyDps ? totalDps(view) / enemyDps : 0;
  if (!isMoreThanNumbers(times, fighterCount(view.ours), fighterCount(view.theirs))) return null;
  const slower = changed(view.ours, (unit) =>
    rearmed(view.rules, unit, ({ reload }) => ({ reload: reload * times })),
  );
  const key = view.size === 1 ? "loneFirepower" : "firepower";
  return {
    key,
    values: { unit: view.unit.label, times: numberText(times, 1) },
    fight: [slower, view.theirs],
  };
}

/** @param {Troop[]} army */
const totalHealth = (army) => sumOf(army, ({ unit, count }) => (unit.hit_points + unit.shield) * count);

/** @type {Advantage} */
function toughness(view) {
  const times = totalHealth(view.ours) / totalHealth(view.theirs);
  if (!isMoreThanNumbers(times, view.size, view.enemySize)) return null;
  const frailer = changed(view.ours, (unit) => ({
    ...unit,
    hit_points: unit.hit_points / times,
    shield: unit.shield / times,
  }));
  const key = view.size === 1 ? "loneToughness" : "toughness";
  return {
    key,
    values: { unit: view.unit.label, times: numberText(times, 1) },
    fight: [frailer, view.theirs],
  };
}

/** @type {Advantage} */
function crowding({ ours, theirs, enemySize }) {
  if (enemySize === 1) return null;
  return { key: "crowding", fight: [ours, theirs], model: { crowding: 0 } };
}

/** @type {Advantage} */
function overkill({ ours, theirs, enemySize, unit, other }) {
  if (enemySize === 1 || unit.id === other.id) return null;
  return { key: "overkill", fight: [ours, theirs], model: { overkill: 0 } };
}

// Of two that weigh the same, the earlier is given. Abilities come before all of these.
const ADVANTAGES = [
  bonus,
  armor,
  betterArmor,
  splash,
  dodge,
  healing,
  range,
  leastRange,
  speed,
  misses,
  numbers,
  firepower,
  toughness,
  crowding,
  overkill,
];
