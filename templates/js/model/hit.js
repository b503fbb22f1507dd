// What one hit does to one target: the twin of matchups/combat/hit.py, with the army battle's veterancy.
import { own } from "./basics.js";
import { Fraction, ONE, ZERO, exact, sumOfFractions } from "./fraction.js";

/**
 * @typedef {Pick<Unit, "defense" | "tags" | "damage_taken">} Armor
 * @typedef {{tag: string, amount: Fraction}} Tagged a bonus or a multiplier, with the tag that earns it
 *
 * @typedef {object} TypePart the part of a hit that is of one damage type
 * @property {string} type
 * @property {Fraction} weight its share of the hit
 * @property {Fraction} stops the target's defense against the type
 * @property {Fraction} rest what that defense leaves
 * @property {Fraction} taken the target's damage taken for the type
 * @property {Tagged[]} factors the game's damage factors for the type
 * @property {Fraction} share `taken` times all the `factors`
 */

// A game with whole damage holds closed_damage in this many parts.
const CLOSED_PARTS = 65_536;
const PLAIN_HIT = { level: 0, targetLevel: 0, closed: false };
/** @type {Armor} */
const NO_ARMOR = { defense: {}, tags: [], damage_taken: {} };

/** @type {(weapon: Weapon, target: Unit) => boolean} */
export function canAim({ targets, only_targets: only }, { layer, categories }) {
  return targets.includes(layer) && (!only.length || only.some((category) => categories.includes(category)));
}

/** @type {(weapon: Weapon, target: Unit) => number} for its id, else its armor class, else the usual */
export function listedDamage({ damage, damage_against: table }, target) {
  return own(table, target.id) ?? own(table, target.armor ?? "") ?? damage;
}

/**
 * The share of its damage that a weapon keeps over this length, to the nearest thousandth.
 * @type {(weapon: Weapon, length: number) => number}
 */
function falloffShare({ falloff, falloff_power: power, least_share: leastShare, range }, length) {
  if (!(falloff && range)) return 1;
  const share = Math.max(leastShare, 1 - falloff * Math.min(1, length / range) ** power);
  // Only an odd sixteenth lies just between two thousandths, and Python rounds that to the even one.
  return (share * 16) % 2 === 1 ? Math.round(share * 500) / 500 : Number(share.toFixed(3));
}

/** @type {(tags: string[], amounts?: Amounts) => Tagged[]} the entries for these tags, in their order */
function byTag(tags, amounts = {}) {
  return tags
    .filter((tag) => Object.hasOwn(amounts, tag))
    .map((tag) => ({ tag, amount: exact(amounts[tag]) }));
}

/** @type {(amounts: Amounts, type: string, otherwise: number) => Fraction} */
const byType = (amounts, type, otherwise) =>
  exact(own(amounts, type) ?? own(amounts, "default") ?? otherwise);

/** @type {(start: Fraction, factors: Tagged[]) => Fraction} */
const timesAll = (start, factors) => factors.reduce((product, { amount }) => product.times(amount), start);

/** @type {(weapon: Weapon) => {type: string, weight: Fraction}[]} each damage type's share of a hit */
function typeWeights(weapon) {
  const parts = Object.entries(weapon.damage_parts).filter(([, part]) => part);
  if (!parts.length) return [{ type: weapon.damage_type, weight: ONE }];
  const whole = sumOfFractions(parts.map(([, part]) => exact(part)));
  return parts.map(([type, part]) => ({ type, weight: exact(part).over(whole) }));
}

/** @type {(rules: Rules, weapon: Weapon, armor: Armor, amount: Fraction) => TypePart[]} */
function splitByType(rules, weapon, armor, amount) {
  return typeWeights(weapon).map(({ type, weight }) => {
    const stops = byType(armor.defense, type, 0);
    const rest = amount.times(weight).less(stops);
    const taken = byType(armor.damage_taken, type, 1);
    const factors = byTag(armor.tags, own(rules.damage_factors, type));
    return { type, weight, stops, rest, taken, factors, share: timesAll(taken, factors) };
  });
}

/** The terms of one hit's sum. */
export class Hit {
  /** @param {Rules} rules @param {Weapon} weapon @param {Unit} target */
  constructor(rules, weapon, target, length = 0) {
    const armor = weapon.doesHarm ? target : NO_ARMOR;
    this.rules = rules;
    this.target = target;
    this.listed = listedDamage(weapon, target);
    this.flanking = target.flanking_minimum ?? rules.flanking_minimum;
    /** What arrives, before any defense. */
    this.amount = exact(this.listed)
      .times(exact(this.flanking))
      .times(exact(falloffShare(weapon, length)));

    this.types = splitByType(rules, weapon, armor, this.amount);
    const rest = sumOfFractions(this.types.map((part) => part.rest));
    /** What the defense takes off. Negative armor makes it negative. */
    this.defense = this.types.length > 1 ? this.amount.plus(rest.scaled(-1n)) : this.types[0].stops;
    /** The share that gets through, of what the defense leaves. */
    this.through = sumOfFractions(
      this.types.map((part) => part.share.times(rest.top ? part.rest.over(rest) : part.weight)),
    );

    const bonuses = byTag(armor.tags, weapon.bonus).map(({ tag, amount }) => ({
      tag,
      amount: amount.less(exact(own(armor.defense, tag) ?? 0)),
    }));
    const shieldTakesBonuses = rules.shields_take_bonus && target.shield;
    /** Extra damage by tag, each less the target's defense against that tag. */
    this.bonuses = shieldTakesBonuses ? [] : bonuses;
    /** The bonuses that are part of `amount` instead, because a shield takes them too. */
    this.folded = shieldTakesBonuses ? bonuses : [];
    this.amount = sumOfFractions([this.amount, ...this.folded.map(({ amount }) => amount)]);
    this.multipliers = byTag(armor.tags, weapon.multipliers);

    this.least = exact(weapon.doesHarm ? rules.least_damage : 0);
    this.leastShare = exact(weapon.doesHarm ? rules.least_damage_share : 0);
    const pastShieldDefense = this.amount.less(exact(target.shield_defense)).max(this.lowest());
    /** @type {Fraction} What a shield would take. */
    this.onShield = pastShieldDefense.exceeds(this.amount) ? this.amount : pastShieldDefense;
  }

  /** No defense brings the hit below this. */
  lowest(shield = ZERO) {
    const arriving = shield.top ? this.onShield : this.amount;
    return this.least.max(arriving.less(shield).times(this.leastShare));
  }

  /** The damage before the least damage and `closed_damage`. */
  sum(shield = ZERO) {
    const arriving = shield.top ? this.onShield : this.amount;
    const stopped = shield.plus(this.defense);
    const bonus = sumOfFractions(this.bonuses.map(({ amount }) => amount));
    const withBonuses = this.rules.defense_reduces_bonus
      ? arriving.plus(bonus).less(stopped)
      : arriving.less(stopped).plus(bonus);
    return timesAll(withBonuses.times(this.through), this.multipliers);
  }

  /** The hit points that it takes from a target with this much shield left. The levels are of veterancy. */
  damage(shield = ZERO, { level, targetLevel, closed } = PLAIN_HIT) {
    if (shield.top && !this.onShield.exceeds(shield)) return ZERO;
    const { veterancy } = this.rules;
    const percentMore = veterancy ? level * veterancy.damage_percent : 0;
    const percentLess = veterancy ? targetLevel * veterancy.armor_percent : 0;
    let damage = this.sum(shield).max(this.lowest(shield));
    if (percentMore) damage = this.partOf(damage, 100 + percentMore, 100);
    if (closed || this.target.always_closed) damage = this.whenClosed(damage);
    if (percentLess) damage = this.partOf(damage, 100 - percentLess, 100);
    return damage;
  }

  /** @type {(damage: Fraction) => Fraction} what is left of it after the target's `closed_damage` */
  whenClosed(damage) {
    const share = this.target.closed_damage;
    const piercesFrom = this.rules.pierces_closed_from;
    if (share === null) return damage;
    if (piercesFrom !== null && !exact(piercesFrom).exceeds(damage)) return damage;
    if (this.rules.fractional_damage) return damage.times(exact(share));
    return this.partOf(damage, Math.floor(share * CLOSED_PARTS), CLOSED_PARTS);
  }

  /** @type {(damage: Fraction, part: number, whole: number) => Fraction} rounded down if damage is whole */
  partOf(damage, part, whole) {
    const scaled = damage.scaled(BigInt(part), BigInt(whole));
    return this.rules.fractional_damage ? scaled : new Fraction(scaled.floor);
  }
}

/**
 * The damage at which a target with no shield would last as many hits as this one does with its own.
 * @type {(rules: Rules, weapon: Weapon, target: Unit) => number}
 */
export function meanDamage(rules, weapon, target) {
  if (!weapon.meanDamages.has(target)) weapon.meanDamages.set(target, workOutMean(rules, weapon, target));
  return weapon.meanDamages.get(target) ?? 0;
}

/** @type {(rules: Rules, weapon: Weapon, target: Unit) => number} */
function workOutMean(rules, weapon, target) {
  if (!(weapon.doesHarm && canAim(weapon, target))) return 0;
  const hit = new Hit(rules, weapon, target);
  const damage = hit.damage().number;
  if (!(target.shield && damage)) return damage;
  const hitsToKill = target.shield / hit.onShield.number + target.hit_points / damage;
  return target.hit_points / hitsToKill;
}
