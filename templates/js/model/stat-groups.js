// The stats that tuning may change, and the round values of them that it suggests.
// It is the twin of matchups/advice/stat_groups.py. That keeps a value round as the designer's file writes it,
// and this keeps it round as the page's fields show it.
import { ABILITIES, abilityNumbers, forEveryAura, splitEntry } from "./ability-stats.js";
import { own } from "./basics.js";
import { wholeSteps } from "./gun.js";
import { canAim } from "./hit.js";
import { hasAbilities } from "./units.js";

/**
 * @typedef {object} GroupMember one stat of a unit or of one of its weapons
 * @property {{slot: number | null, key: string, entry: string}} stat which one it is, as an edit names it
 * @property {number} value
 * @property {number} scale what the value is multiplied by to give the number that the page shows
 *
 * @typedef {object} StatGroup the stats of a unit that rise and fall together, such as the costs in its price
 * @property {string} name
 * @property {Unit} unit
 * @property {GroupMember[]} stats
 *
 * @typedef {number[]} Values a new value for each of a group's stats, in their order
 *
 * @typedef {object} Rounding
 * @property {number} share the value is rounded to this share of the place of its first digit
 * @property {(value: number) => number} direction Math.floor or Math.ceil
 */

// A value is rounded to these shares of the place of its first digit, the roundest first.
const ROUNDING_SHARES = [0.5, 0.1, 0.05, 0.01, 0.001];
// A reload that loses more than this share when it is cut to whole ticks does not mean what it says.
const MOST_LOST_TO_TICKS = 0.01;
// In these groups, a stat that is a whole number stays one.
const COUNTED_IN_POINTS = ["price", "hit_points", "damage"];

/** @type {(value: number) => number} rounds to as many decimals as an edit holds */
const inEditDecimals = (value) => Number(value.toFixed(6));

/** @type {(slot: number | null, key: string, entry: string, value: number, scale?: number) => GroupMember} */
const member = (slot, key, entry, value, scale = 1) => ({ stat: { slot, key, entry }, value, scale });

/**
 * The groups of a unit without upgrades. Only the weapons that can aim at the target are in them.
 * @type {(roster: Roster, unit: Unit, target: Unit) => StatGroup[]}
 */
export function statGroups(roster, unit, target) {
  const costs = Object.keys(roster.weights);
  /** @type {Record<string, GroupMember[]>} */
  const members = {
    price: costs.map((cost) => member(null, "cost", cost, unit.cost[cost], unit.squad)),
    hit_points: [member(null, "hit_points", "", unit.hit_points)],
    damage: [],
    reload: [],
    range: [],
    speed: [member(null, "speed", "", unit.speed, roster.rules.ticks_per_second)],
  };
  for (const [slot, weapon] of [...new Set(unit.weapons)].entries()) {
    if (!canAim(weapon, target) || weapon.effect) continue;
    const bonuses = target.tags.map((tag) => member(slot, "bonus", tag, own(weapon.bonus, tag) ?? 0));
    members.damage.push(...plainDamage(weapon, slot, target), ...bonuses);
    members.reload.push(member(slot, "reload", "", weapon.reload));
    members.range.push(member(slot, "range", "", weapon.range));
  }
  for (const one of abilityMembers(roster, unit)) {
    const entry = unit.auras.length > 1 ? one.stat.entry : forEveryAura(one.stat.entry);
    const name = entry ? `${one.stat.key}.${entry}` : one.stat.key;
    members[name] = [...(members[name] ?? []), one];
  }
  // A stat of 0 is left out, as no multiple of it is a change.
  const groups = Object.entries(members).map(([name, stats]) => ({
    name,
    unit,
    stats: stats.filter(({ value }) => value),
  }));
  // A unit with abilities may well do without a weapon, so the stats that it lacks are not worth naming.
  return groups.filter(({ stats }) => stats.length || !hasAbilities(unit));
}

/**
 * The numbers of a unit's abilities and its weapons' that can be scaled. Each is a group of its own.
 * @type {(roster: Roster, unit: Unit) => GroupMember[]}
 */
function abilityMembers(roster, unit) {
  const members = membersWithin(roster.stats.unit, unit, null);
  for (const [slot, weapon] of [...new Set(unit.weapons)].entries()) {
    members.push(
      ...membersWithin(roster.stats.weapon, weapon, slot),
      member(slot, "lifesteal", "", weapon.lifesteal),
    );
    if (weapon.first_hit_factor !== 1)
      members.push(member(slot, "first_hit_factor", "", weapon.first_hit_factor));
  }
  return members.filter(({ value }) => value > 0);
}

/**
 * The numbers within an owner's abilities, without counts, as most multiples of a count are not whole.
 * @type {(statRules: Record<string, StatRule>, owner: Unit | Weapon, slot: number | null) => GroupMember[]}
 */
function membersWithin(statRules, owner, slot) {
  return ABILITIES.flatMap((key) =>
    Object.entries(abilityNumbers(owner, key))
      .filter(([entry]) => !statRules[splitEntry(key, entry).declared].whole)
      .map(([entry, value]) => member(slot, key, entry, value)),
  );
}

/**
 * The stats that give a weapon's damage against this target, before any bonus.
 * @type {(weapon: Weapon, slot: number, target: Unit) => GroupMember[]}
 */
function plainDamage(weapon, slot, target) {
  const named = [target.id, target.armor ?? ""].find((key) => Object.hasOwn(weapon.damage_against, key));
  if (named) return [member(slot, "damage_against", named, weapon.damage_against[named])];
  const parts = Object.entries(weapon.damage_parts);
  if (parts.length) return parts.map(([type, damage]) => member(slot, "damage", type, damage));
  return [member(slot, "damage", "", weapon.damage)];
}

/** @type {(group: StatGroup, factor: number) => Values} */
export const multipliedValues = ({ stats }, factor) =>
  stats.map(({ value }) => inEditDecimals(value * factor));

/**
 * How large a change is. Halving and doubling are equally large.
 * @type {(group: StatGroup, values: Values) => number}
 */
export const sizeOfChange = ({ stats }, values) =>
  Math.max(...stats.map(({ value }, place) => Math.abs(Math.log(values[place] / value))));

/**
 * The changes near these multiples of the group that are round numbers, the roundest first.
 * @type {(rules: Rules, group: StatGroup, factors: number[]) => Values[]}
 */
export function typeableValues(rules, group, factors) {
  const tried = ROUNDING_SHARES.flatMap((share) =>
    factors.flatMap((factor) =>
      [Math.floor, Math.ceil].map((direction) => roundedValues(rules, group, factor, { share, direction })),
    ),
  );
  const usable = tried.filter((values) => values.every((value) => isUsable(rules, group, value)));
  const distinct = new Map(usable.map((values) => [String(values), values]));
  distinct.delete(String(multipliedValues(group, 1)));
  return [...distinct.values()];
}

/** @type {(rules: Rules, group: StatGroup, factor: number, rounding: Rounding) => Values} */
function roundedValues(rules, group, factor, rounding) {
  return group.stats.map(({ value, scale }) => {
    /** @param {number} amount */
    const shown = (amount) => Number((amount * scale).toPrecision(7));
    let wanted = value * factor;
    if (group.name === "reload") wanted = Math.max(1, wholeSteps(rules, wanted)) / rules.steps_per_second;
    const isWhole = COUNTED_IN_POINTS.includes(group.name) && Number.isInteger(shown(value));
    return inEditDecimals(rounded(shown(wanted), rounding, isWhole) / scale);
  });
}

/** @type {(value: number, rounding: Rounding, isWhole: boolean) => number} */
function rounded(value, { share, direction }, isWhole) {
  let step = share * 10 ** Math.floor(Math.log10(value));
  if (isWhole) step = Math.max(1, step);
  // Binary noise must not put 0.3 into the step below it.
  return Math.max(1, direction(inEditDecimals(value / step))) * step;
}

/**
 * A suggested value is never 0, and a suggested reload is close to a whole number of ticks.
 * @type {(rules: Rules, group: StatGroup, value: number) => boolean}
 */
function isUsable(rules, group, value) {
  if (!value) return false;
  if (group.name !== "reload") return true;
  return wholeSteps(rules, value) / rules.steps_per_second >= value * (1 - MOST_LOST_TO_TICKS);
}
