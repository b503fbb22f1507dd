import { canAim } from "../model/hit.js";
import { Matchup } from "../model/matchup.js";
import { upgradedUnit } from "../model/upgrading.js";
import { differentWeapons, editName, figureIn, figureLabel, figureText, scaleOf } from "./edits.js";
import { unitsCalled } from "./search.js";

// The values at which a fight is even: the twin of matchups/advice/tuning.py, which explains it.
/** @import { Figure } from "./edits.js" */

const [FARTHEST, STEPS, HALVINGS] = [10, 12, 6];
const ROUNDINGS = [0.5, 0.1, 0.05, 0.01, 0.001];

/** @typedef {{name: string, edit: string, text: string, chance: number, size: number, jumps?: boolean}} Setting */

/** @type {(roster: Roster, unit: Unit, other: Unit) => Record<string, Figure[]>} */
function dials({ weights }, unit, other) {
  /** @type {(key: string, entries?: string[], slot?: number | null) => Figure[]} */
  const figures = (key, entries = [""], slot = null) => entries.map((entry) => ({ slot, key, entry }));
  /** @type {(of: (weapon: Weapon, slot: number) => Figure[]) => Figure[]} */
  const ofWeapons = (of) =>
    differentWeapons(unit).flatMap((w, slot) => (canAim(w, other) && !w.effect ? of(w, slot) : []));
  /** @type {(weapon: Weapon, slot: number) => Figure[]} */
  const damage = (weapon, slot) => {
    const named = [other.id, other.armor ?? ""].find((key) => Object.hasOwn(weapon.damage_against, key));
    const parts = Object.keys(weapon.damage_parts);
    const main = named
      ? figures("damage_against", [named], slot)
      : figures("damage", parts.length ? parts : [""], slot);
    return [...main, ...figures("bonus", other.tags, slot)];
  };
  return {
    price: figures("cost", Object.keys(weights)),
    "hit points": figures("hit_points"),
    damage: ofWeapons(damage),
    reload: ofWeapons((_, slot) => figures("reload", [""], slot)),
    range: ofWeapons((_, slot) => figures("range", [""], slot)),
    speed: figures("speed"),
  };
}

/**
 * For each figure of a unit as it is stated: its setting, or only its name if no value will do.
 * @type {(roster: Roster, unit: Unit, other: Unit, chanceWith: (edit: string) => number | null) => (Setting | string)[]}
 */
export function evenSettings(roster, unit, other, chanceWith) {
  const isAhead = (chanceWith("") ?? 0) > 0.5;
  return Object.entries(dials(roster, unit, other)).map(([name, all]) => {
    const figures = all.filter((figure) => figureIn(unit, figure));
    /** @type {(times: number, rounding?: number, way?: (n: number) => number) => Setting} */
    const setting = (times, rounding = 0, way = Math.round) => {
      const changes = figures.map((figure) => {
        const [was, scale] = [Number(figureIn(unit, figure)), scaleOf(roster, figure)];
        const isWhole = ["price", "hit points", "damage"].includes(name) && Number.isInteger(was);
        const step = Math.max(Number(isWhole), rounding * 10 ** Math.floor(Math.log10(was * scale * times)));
        const now = rounding ? (Math.max(1, way((was * scale * times) / step)) * step) / scale : was * times;
        const text = [was, now].map((value) => figureText(roster, figure, value)).join(" → ");
        return [
          `${editName(unit, figure)}:${Number(now.toFixed(6))}`,
          `${figureLabel(roster, figure)} ${text}`,
        ];
      });
      const [edit, text] = [0, 1].map((at) =>
        [...new Set(changes.map((change) => change[at]))].join(at ? ", " : ","),
      );
      return { name, edit, text, chance: chanceWith(edit) ?? NaN, size: Math.abs(Math.log(times)) };
    };
    /** @param {number} times */
    const turns = (times) => (isAhead ? setting(times).chance < 0.51 : setting(times).chance > 0.49);
    /** @param {Setting} one */
    const miss = ({ chance }) => Math.max(0.05, Math.abs(chance - 0.5)) || 1;
    for (let step = 1; figures.length && step <= STEPS; step++) {
      for (const sign of [-1, 1]) {
        let [before, after] = [step - 1, step].map((n) => FARTHEST ** ((sign * n) / STEPS));
        if (!turns(after)) continue;
        for (let round = 0; round < HALVINGS; round++) {
          const middle = Math.sqrt(before * after);
          [before, after] = turns(middle) ? [before, middle] : [middle, after];
        }
        const tried = ROUNDINGS.flatMap((rounding) =>
          [Math.floor, Math.ceil].map((way) => setting(after, rounding, way)),
        );
        const best = tried.reduce((one, next) => (miss(next) < miss(one) ? next : one));
        if (miss(best) <= 0.1) return best;
        const turned = tried.slice(2).find(({ chance }) => (isAhead ? chance < 0.5 : chance > 0.5));
        return turned ? { ...turned, jumps: true } : name;
      }
    }
    return name;
  });
}

/** @type {(roster: Roster, id: string) => string[][]} the text and the pair of each that fails for this unit */
export function brokenFor(roster, id) {
  return roster.expectations.flatMap(({ verb, low, high, pairs, upgrades, text }) =>
    pairs
      .filter((pair) => pair.includes(id))
      .flatMap((pair) => {
        const matchup = new Matchup(
          roster,
          pair.map((name, at) => upgradedUnit(roster, unitsCalled(roster.units, name)[0], upgrades[at])),
        );
        const value = (verb === "kill" ? matchup.sides[0].kill?.hits : matchup.forecast()?.chance) ?? NaN;
        return low <= value && value <= high ? [] : [[text, ...pair]];
      }),
  );
}
