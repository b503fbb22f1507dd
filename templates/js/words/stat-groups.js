// The stats that tuning may change, and their round values: the twin of matchups/advice/stat_groups.py.
import { wholeSteps } from "../model/gun.js";
import { canAim } from "../model/hit.js";
import { differentWeapons, editName, statIn, scaleOf } from "./edits.js";

/** @import { Stat } from "./edits.js" */

/**
 * @typedef {object} GroupMember
 * @property {Stat} stat
 * @property {number} value
 * @property {number} scale what the value is multiplied by to give the number that is kept round
 * @typedef {{name: string, unit: Unit, stats: GroupMember[]}} StatGroup
 */

const ROUNDINGS = [0.5, 0.1, 0.05, 0.01, 0.001];
const MOST_LOST_TO_TICKS = 0.01;
const COUNTED_IN_POINTS = ["price", "hit points", "damage"];

/** @type {(value: number) => number} to as many decimals as an edit holds */
export const inEditDecimals = (value) => Number(value.toFixed(6));

/** @type {(roster: Roster, unit: Unit, target: Unit) => StatGroup[]} of a unit as the data states it */
export function statGroups(roster, unit, target) {
  /** @type {Record<string, Stat[]>} */
  const figures = {
    price: Object.keys(roster.weights).map((entry) => ({ slot: null, key: "cost", entry })),
    "hit points": [{ slot: null, key: "hit_points", entry: "" }],
    damage: [],
    reload: [],
    range: [],
    speed: [{ slot: null, key: "speed", entry: "" }],
  };
  for (const [slot, weapon] of differentWeapons(unit).entries()) {
    if (!canAim(weapon, target) || weapon.effect) continue;
    figures.damage.push(...plainDamage(weapon, slot, target));
    figures.damage.push(...target.tags.map((entry) => ({ slot, key: "bonus", entry })));
    figures.reload.push({ slot, key: "reload", entry: "" });
    figures.range.push({ slot, key: "range", entry: "" });
  }
  return Object.entries(figures).map(([name, ofGroup]) => {
    const stats = ofGroup.map((stat) => ({
      stat,
      value: statIn(unit, stat) ?? 0,
      scale: stat.key === "cost" ? unit.squad : scaleOf(roster, stat),
    }));
    return { name, unit, stats: stats.filter(({ value }) => value) };
  });
}

/** @type {(weapon: Weapon, slot: number, target: Unit) => Stat[]} */
function plainDamage(weapon, slot, target) {
  const named = [target.id, target.armor ?? ""].find((key) => Object.hasOwn(weapon.damage_against, key));
  if (named) return [{ slot, key: "damage_against", entry: named }];
  const parts = Object.keys(weapon.damage_parts);
  return (parts.length ? parts : [""]).map((entry) => ({ slot, key: "damage", entry }));
}

/** @type {(group: StatGroup, values: number[]) => string} as in an address */
export const editOf = ({ unit, stats }, values) =>
  stats.map(({ stat }, place) => `${editName(unit, stat)}:${values[place]}`).join(",");

/** @type {(group: StatGroup, values: number[]) => number} halving and doubling are equally large */
export const sizeOfChange = ({ stats }, values) =>
  Math.max(...stats.map(({ value }, place) => Math.abs(Math.log(values[place] / value))));

/** @type {(rules: Rules, group: StatGroup, factors: number[]) => number[][]} the roundest first */
export function typeableValues(rules, group, factors) {
  const tried = ROUNDINGS.flatMap((rounding) =>
    factors.flatMap((factor) =>
      [Math.floor, Math.ceil].map((direction) =>
        group.stats.map((member) => roundedStat(rules, group, member, { factor, rounding, direction })),
      ),
    ),
  );
  const honest = tried.filter((values) =>
    values.every((value) => value && (group.name !== "reload" || keepsToTicks(rules, value))),
  );
  const distinct = new Map(honest.map((values) => [String(values), values]));
  distinct.delete(String(group.stats.map(({ value }) => inEditDecimals(value))));
  return [...distinct.values()];
}

/** @typedef {{factor: number, rounding: number, direction: (value: number) => number}} Rounding */

/** @type {(rules: Rules, group: StatGroup, member: GroupMember, how: Rounding) => number} */
function roundedStat(rules, group, member, { factor, rounding, direction }) {
  let value = member.value * factor;
  if (group.name === "reload") value = Math.max(1, wholeSteps(rules, value)) / rules.steps_per_second;
  const written = Number((value * member.scale).toPrecision(7));
  const isWhole =
    COUNTED_IN_POINTS.includes(group.name) &&
    Number.isInteger(Number((member.value * member.scale).toPrecision(7)));
  const step = Math.max(isWhole ? 1 : 0, rounding * 10 ** Math.floor(Math.log10(written)));
  return inEditDecimals((Math.max(1, direction(inEditDecimals(written / step))) * step) / member.scale);
}

/** @type {(rules: Rules, reload: number) => boolean} */
const keepsToTicks = (rules, reload) =>
  wholeSteps(rules, reload) / rules.steps_per_second >= reload * (1 - MOST_LOST_TO_TICKS);
