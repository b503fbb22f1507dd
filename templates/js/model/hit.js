// What one hit does to one target: the twin of matchups/combat/hit.py, with the army battle's veterancy.
import { own } from "./basics.js";
import { Fraction, ONE, ZERO, exact, sumOfFractions } from "./fraction.js";

const CLOSED_PARTS = 65_536;
const PLAIN_HIT = { level: 0, targetLevel: 0, closed: false };

/** @type {(weapon: Weapon, target: Unit) => boolean} */
export function canAim({ targets, only_targets: words }, { layer, categories }) {
  return targets.includes(layer) && (!words.length || words.some((word) => categories.includes(word)));
}

/** @type {(weapon: Weapon, target: Unit) => number} */
export function listedDamage({ damage, damage_against: table }, target) {
  return own(table, target.id) ?? own(table, target.armor ?? "") ?? damage;
}

/** @type {(weapon: Weapon, length: number) => number} */
function falloffShare({ falloff, falloff_power: power, least_share: leastShare, range }, length) {
  const share =
    falloff && range ? Math.max(leastShare, 1 - falloff * Math.min(1, length / range) ** power) : 1;
  // Only an odd sixteenth lies just between two thousandths, and Python rounds that to the even one.
  return (share * 16) % 2 === 1 ? Math.round(share * 500) / 500 : Number(share.toFixed(3));
}

/** The terms of one hit's sum. */
export class Hit {
  /** @param {Rules} rules @param {Weapon} weapon @param {Unit} target */
  constructor(rules, weapon, target, length = 0) {
    const {
      defense,
      tags,
      damage_taken: shares,
    } = weapon.doesHarm ? target : { defense: {}, tags: [], damage_taken: {} };
    /** @type {(amounts?: Record<string, number>) => [string, Fraction][]} */
    const byTag = (amounts = {}) =>
      tags.filter((tag) => Object.hasOwn(amounts, tag)).map((tag) => [tag, exact(amounts[tag])]);
    this.rules = rules;
    this.target = target;
    this.listed = listedDamage(weapon, target);
    this.flanking = target.flanking_minimum ?? rules.flanking_minimum;
    this.share = falloffShare(weapon, length);
    /** What arrives, before any defense. */
    this.amount = exact(this.listed).times(exact(this.flanking)).times(exact(this.share));
    const parts = Object.entries(weapon.damage_parts).filter(([, part]) => part);
    const whole = sumOfFractions(parts.map(([, part]) => exact(part)));
    /** @type {(amounts: Amounts, type: string, otherwise: number) => Fraction} */
    const byType = (amounts, type, otherwise) =>
      exact(own(amounts, type) ?? own(amounts, "default") ?? otherwise);
    /** Each type of damage in the hit. */
    this.types = (parts.length ? parts.map(([type]) => type) : [weapon.damage_type]).map((type, at) => {
      const weight = parts.length ? exact(parts[at][1]).over(whole) : ONE;
      const [amount, stops] = [this.amount.times(weight), byType(defense, type, 0)];
      const [taken, factors] = [byType(shares, type, 1), byTag(own(rules.damage_factors, type))];
      const share = factors.reduce((product, [, factor]) => product.times(factor), taken);
      return { type, weight, amount, stops, rest: amount.less(stops), taken, factors, share };
    });
    const [first, isMixed] = this.types;
    const rest = sumOfFractions(this.types.map((part) => part.rest));
    this.defense = isMixed ? this.amount.plus(rest.scaled(-1n)) : first.stops;
    /** The share that gets through, of what the defense leaves. */
    this.through = sumOfFractions(
      this.types.map((part) => part.share.times(rest.top ? part.rest.over(rest) : part.weight)),
    );
    /** @type {[string, Fraction][]} */
    this.bonuses = byTag(weapon.bonus).map(([tag, more]) => [tag, more.less(exact(own(defense, tag) ?? 0))]);
    /** @type {[string, Fraction][]} Those that are part of the amount, as a shield takes them too. */
    this.folded = rules.shields_take_bonus && target.shield ? this.bonuses.splice(0) : [];
    this.amount = sumOfFractions([this.amount, ...this.folded.map(([, bonus]) => bonus)]);
    this.multipliers = byTag(weapon.multipliers);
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

  /** Before the least damage and `closed_damage`. */
  sum(shield = ZERO) {
    const arriving = shield.top ? this.onShield : this.amount;
    const stopped = shield.plus(this.defense);
    const bonus = sumOfFractions(this.bonuses.map(([, amount]) => amount));
    const withBonuses = this.rules.defense_reduces_bonus
      ? arriving.plus(bonus).less(stopped)
      : arriving.less(stopped).plus(bonus);
    return this.multipliers.reduce(
      (product, [, factor]) => product.times(factor),
      withBonuses.times(this.through),
    );
  }

  /** The hit points that it takes from a target with this much shield left. */
  damage(shield = ZERO, { level, targetLevel, closed } = PLAIN_HIT) {
    if (shield.top && !this.onShield.exceeds(shield)) return ZERO;
    const { veterancy, pierces_closed_from: pierces, fractional_damage: isFractional } = this.rules;
    const { always_closed: alwaysClosed, closed_damage: share } = this.target;
    /** @type {(damage: Fraction, part: number, whole: number) => Fraction} */
    const cut = (damage, part, whole) => {
      const scaled = damage.scaled(BigInt(part), BigInt(whole));
      return isFractional ? scaled : new Fraction(scaled.floor);
    };
    let damage = this.sum(shield).max(this.lowest(shield));
    if (level && veterancy?.damage_percent) damage = cut(damage, 100 + level * veterancy.damage_percent, 100);
    if ((closed || alwaysClosed) && share !== null && (pierces === null || exact(pierces).exceeds(damage)))
      damage = isFractional
        ? damage.times(exact(share))
        : cut(damage, Math.floor(share * CLOSED_PARTS), CLOSED_PARTS);
    const armor = targetLevel * (veterancy?.armor_percent ?? 0);
    return armor ? cut(damage, 100 - armor, 100) : damage;
  }
}

/** @type {(rules: Rules, weapon: Weapon, target: Unit) => number} as if the shield were spread over the hit points */
export function meanDamage(rules, weapon, target) {
  if (!weapon.meanDamages.has(target)) {
    const hit = new Hit(rules, weapon, target);
    const [damage, points] = [
      weapon.doesHarm && canAim(weapon, target) ? hit.damage().number : 0,
      target.hit_points,
    ];
    const isShielded = target.shield && damage;
    weapon.meanDamages.set(
      target,
      isShielded ? points / (target.shield / hit.onShield.number + points / damage) : damage,
    );
  }
  return weapon.meanDamages.get(target) ?? 0;
}
