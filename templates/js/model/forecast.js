// A forecast and its verdict: the twin of fights.py, result.py and doubts.py in matchups/forecast.
import { sumOf } from "./basics.js";
import { meanDamage } from "./hit.js";
import { lineUp } from "./line-up.js";
import { playOut } from "./squads.js";
import { MOST_UNITS } from "./troops.js";
import { fliesPast, isBomber } from "./units.js";
/** @import { Ground, Host } from "./line-up.js" */
/** @import { Frame } from "./squads.js" */

/**
 * @typedef {object} Forecast whatever comes in twos is the left army's, then the right's
 * @property {Troop[][]} armies
 * @property {number[]} health
 * @property {number} lead
 * @property {number | null} verdict the side that a page names as the winner
 * @property {string} doubt the key of the phrase that says why there can be none
 * @property {boolean} isFight
 * @property {number | null} kites the side that backs away, where that helps it
 * @property {number} ticks
 * @property {Troop[][]} survivors
 * @property {Frame[]} frames
 *
 * @typedef {Ground & {kites?: number | null, record?: boolean}} Field `record` keeps every step
 */

/** @type {(roster: Roster, armies: Troop[][], field?: Field) => Forecast} */
export function forecast(roster, armies, field = {}) {
  return withKiting(roster, played(roster, armies, field, null), field);
}

/** @type {(roster: Roster, standing: Forecast, field: Field) => Forecast} */
function withKiting(roster, standing, field) {
  const [{ armies }, { kites = null }] = [standing, field];
  if (kites === null) return standing;
  const kiting = played(roster, armies, field, kites);
  const best = (kites ? kiting.lead < standing.lead : kiting.lead > standing.lead) ? kiting : standing;
  const isUnsure = kiting.lead !== standing.lead && standing.verdict !== kites;
  return isUnsure && Math.abs(best.lead) < roster.model.close_kiting ? { ...best, verdict: null } : best;
}

/** @type {(roster: Roster, armies: Troop[][], field: Field, kites: number | null) => Forecast} */
function played(roster, armies, field, kites) {
  const [{ model }, hosts] = [roster, lineUp(roster, armies, field, kites)];
  /** @type {Frame[]} */
  const frames = [];
  const ticks = playOut(model, hosts, field.record ? frames : undefined);
  const health = hosts.map(({ squads }) => Math.round(1e6 * sumOf(squads, (s) => s.health * s.weight)) / 1e6);
  const [lead, isFight] = [health[0] - health[1], Math.min(...health) < 1];
  const doubt = isFight ? doubtOf(hosts, health) : "";
  const verdict = doubt || Math.abs(lead) < model.close ? null : Number(lead < 0);
  const survivors = hosts.map(({ squads }) =>
    squads.map(({ unit, count, health: left }) => ({
      unit,
      count: left && Math.max(1, Math.floor(left * (1 + model.wounded * (1 - left / count)) + 0.5)),
    })),
  );
  return { armies, health, lead, verdict, doubt, isFight, kites, ticks, survivors, frames };
}

/** @type {(hosts: Host[], health: number[]) => string} */
function doubtOf(hosts, health) {
  const sides = hosts.map(({ squads }) => squads.map(({ unit }) => unit));
  const units = sides.flat();
  if (units.some((unit) => unit.self_destructs)) return "selfDestructs";
  if (units.some((unit) => unit.weapons.some((w) => w.stockpile && w.doesHarm))) return "stockpile";
  if (!hosts.every(({ squads }) => squads.some(({ guns }) => guns.length))) return "";
  if (units.some((unit) => unit.layer === "underwater")) return "submarines";
  const winsByStrafing = sides.some(
    (ours, side) =>
      health[side] > health[1 - side] &&
      ours.some((unit) => fliesPast(unit) && !isBomber(unit)) &&
      sides[1 - side].some((unit) => unit.layer !== "air"),
  );
  return winsByStrafing ? "strafing" : "";
}

/** @type {(roster: Roster, result: Forecast, field: Field) => Forecast | undefined} if that changes the verdict */
export function turnedByKiting(roster, result, field) {
  const sides = result.kites !== null || result.doubt || !result.isFight ? [] : [0, 1];
  return sides
    .map((kites) => withKiting(roster, result, { ...field, kites, record: false }))
    .find(({ kites, lead, verdict, doubt }) => {
      const isInReach = Math.abs(lead) < roster.model.close || Number(lead < 0) === kites;
      return verdict !== result.verdict && isInReach && !doubt;
    });
}

/** @type {(roster: Roster, unit: Unit, enemy: Troop[], field: Field) => number | null} */
export function fewestOfOne(roster, unit, enemy, field) {
  /** @param {number} count */
  const wins = (count) => forecast(roster, [[{ unit, count }], enemy], field).verdict === 0;
  if (!wins(MOST_UNITS)) return null;
  let [tooFew, enough] = [0, MOST_UNITS];
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >> 1;
    if (wins(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}

/** @type {(roster: Roster, armies: Troop[][], field: Field) => number} as `Field.spare_leads` */
export function spareLead(roster, [ours, theirs], field) {
  const { model } = roster;
  const fewer = ours.map(({ unit, count }) => ({ unit, count: count * model.spare }));
  const ambush = Math.max(
    ...theirs.flatMap(({ unit }) =>
      unit.speed || unit.closed_damage === null || unit.always_closed
        ? 0
        : unit.weapons.map((w) => (w.doesHarm && meanDamage(roster.rules, w, ours[0].unit) ? w.range : 0)),
    ),
  );
  const distance = ambush > 0 ? ambush * (1 - 2 * model.range_edge) : null;
  const leads = ["rows", "line"].map((formation) => {
    const fitted = { ...model, front: model[`${formation}_front`], splash: model[`${formation}_splash`] };
    return played({ ...roster, model: fitted }, [fewer, theirs], { ...field, distance }, null).lead;
  });
  return played(roster, [ours, theirs], field, 1).verdict === 0
    ? Math.round(1e4 * Math.min(...leads)) / 1e4
    : -1;
}
