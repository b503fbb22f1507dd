// Finds the abilities in which one army is better than the other, for reasons.js to put to the test.
// It is the twin of matchups/advice/ability_reasons.py.
import { sumOf } from "../model/basics.js";
import { canAim } from "../model/hit.js";
import { armySize } from "../model/troops.js";
import { hasAbilities, rearmed } from "../model/units.js";

// An army must have this many times as much of an ability, for its size, to be the better in it.
const MORE = 1.05;

/**
 * @typedef {object} AbilityAdvantage
 * @property {string} key of its phrase
 * @property {Troop} bearers the squad that brings most of the ability
 * @property {number} amount how much of the ability one bearer has
 * @property {Troop[][]} fight without the ability
 * @property {Aura | OnHit} [effect] for an ability that changes stats, the changes
 *
 * @typedef {object} Ability
 * @property {string} key
 * @property {(unit: Unit, fight: Troop[][]) => number} amount that a unit of the first army can use in this fight
 * @property {(unit: Unit, rules: Rules) => Unit} without
 * @property {Aura | OnHit} [effect]
 */

/**
 * The first army's. Each is taken from both armies, so that only the difference counts.
 * @type {(rules: Rules, fight: Troop[][]) => AbilityAdvantage[]}
 */
export function abilityAdvantages(rules, fight) {
  const [ours, theirs] = fight;
  if (!ours.some(({ unit }) => hasAbilities(unit))) return [];
  const leastRatio = MORE * Math.max(1, armySize(ours) / armySize(theirs));
  return [...ABILITIES, ...changesToStats(ours)].flatMap((ability) => {
    const ourTotals = totalsOf(ability, fight);
    const theirTotals = totalsOf(ability, [theirs, ours]);
    if (sumOf(ourTotals, Number) <= leastRatio * sumOf(theirTotals, Number)) return [];
    const bearers = ours[ourTotals.indexOf(Math.max(...ourTotals))];
    const without = fight.map((army) =>
      army.map(({ unit, count }) => ({ unit: ability.without(unit, rules), count })),
    );
    const amount = ability.amount(bearers.unit, fight);
    return { key: ability.key, bearers, amount, fight: without, effect: ability.effect };
  });
}

/** @type {(ability: Ability, fight: Troop[][]) => number[]} how much of it each squad of the first army has */
const totalsOf = (ability, fight) => fight[0].map(({ unit, count }) => count * ability.amount(unit, fight));

/** @type {Ability["amount"]} */
function healingOf(unit, [friends]) {
  const { heals } = unit;
  if (!heals) return 0;
  const patients = friends.filter((friend) => friend.unit !== unit || friend.count > 1);
  return patients.some((friend) => heals.units?.includes(friend.unit.id) ?? true) ? heals.rate : 0;
}

/**
 * An ability of weapons. A unit has as much of it as the best of those that can aim at an enemy.
 * @type {(key: string, amountOf: (weapon: Weapon) => number, without: (weapon: Weapon) => Partial<WeaponData>) => Ability}
 */
function ofWeapons(key, amountOf, without) {
  /** @type {Ability["amount"]} */
  function amount(unit, [, enemies]) {
    const aiming = unit.weapons.filter((weapon) => enemies.some((enemy) => canAim(weapon, enemy.unit)));
    return Math.max(0, ...aiming.map(amountOf));
  }
  return {
    key,
    amount,
    without: (unit, rules) => rearmed(rules, unit, (weapon) => (amountOf(weapon) ? without(weapon) : {})),
  };
}

/** @type {(change: Partial<OnHit>) => (weapon: Weapon) => Partial<WeaponData>} */
const changingOnHit = (change) => (weapon) => ({ on_hit: weapon.on_hit && { ...weapon.on_hit, ...change } });

/** @type {Ability[]} */
const ABILITIES = [
  { key: "heals", amount: healingOf, without: (unit) => ({ ...unit, heals: null }) },
  {
    key: "summons",
    amount: ({ summons }) => (summons ? summons.count / summons.every : 0),
    without: (unit) => ({ ...unit, summons: null }),
  },
  ofWeapons(
    "poison",
    (weapon) => weapon.on_hit?.damage_per_second ?? 0,
    changingOnHit({ damage_per_second: 0 }),
  ),
  ofWeapons(
    "stun",
    ({ on_hit: effect }) => (effect?.stun ? effect.seconds : 0),
    changingOnHit({ stun: false }),
  ),
  ofWeapons(
    "lifesteal",
    (weapon) => weapon.lifesteal,
    () => ({ lifesteal: 0 }),
  ),
  ofWeapons(
    "charge",
    ({ first_hit_factor: factor }) => (factor > 1 ? factor : 0),
    () => ({ first_hit_factor: 1 }),
  ),
];

/** @type {(effect: Aura | OnHit) => string[]} */
const statsChangedBy = ({ add, multiply }) => [...Object.keys(add), ...Object.keys(multiply)];

/** @type {(effect: Aura | OnHit) => string} the same for equal records, whatever the order of their stats */
function identityOf(effect) {
  const keys = [...Object.keys(effect), ...statsChangedBy(effect)];
  return JSON.stringify(effect, keys.sort());
}

/** @type {<Effect extends Aura | OnHit>(effects: Effect[]) => Effect[]} */
const differentEffects = (effects) => [
  ...new Map(effects.map((effect) => [identityOf(effect), effect])).values(),
];

/**
 * Each different aura and each different effect of a hit is an ability of its own.
 * @type {(army: Troop[]) => Ability[]}
 */
function changesToStats(army) {
  const auras = army.flatMap(({ unit }) => unit.auras);
  const effects = army.flatMap(({ unit }) => unit.weapons.flatMap((weapon) => weapon.on_hit ?? []));
  const weakenings = effects.filter((effect) => statsChangedBy(effect).length);
  return [...differentEffects(auras).map(auraAbility), ...differentEffects(weakenings).map(weakening)];
}

/** @type {(aura: Aura) => Ability} */
function auraAbility(aura) {
  /** @param {Aura} other */
  const isLike = (other) => identityOf(other) === identityOf(aura);
  /** @type {Ability["amount"]} */
  function amount(unit, [, enemies]) {
    // Like auras do not stack, so further bearers are no advantage over an enemy that has the aura too.
    const isShared = enemies.some((enemy) => enemy.unit.auras.some(isLike));
    return unit.auras.some(isLike) && !isShared ? 1 : 0;
  }
  /** @param {Unit} unit */
  const without = (unit) => ({ ...unit, auras: unit.auras.filter((other) => !isLike(other)) });
  return { key: `${aura.affects}Aura`, amount, without, effect: aura };
}

/** @type {(effect: OnHit) => Ability} */
function weakening(effect) {
  /** @param {Weapon} weapon */
  const amountOf = ({ on_hit: other }) => (other && identityOf(other) === identityOf(effect) ? 1 : 0);
  return { ...ofWeapons("weakening", amountOf, changingOnHit({ add: {}, multiply: {} })), effect };
}

/**
 * The keys of the stats that abilities change in this fight, and of the abilities that it has.
 * @type {(fight: Troop[][]) => string[]}
 */
export function statsAtStake(fight) {
  return [fight, [fight[1], fight[0]]].flatMap((seen) =>
    [...ABILITIES, ...changesToStats(seen[0])].flatMap((ability) => {
      if (ability.effect) return statsChangedBy(ability.effect).map((stat) => stat.split(".")[0]);
      return totalsOf(ability, seen).some(Boolean) ? [ability.key] : [];
    }),
  );
}
