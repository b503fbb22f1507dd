// A forecast and its verdict: the twin of steering.py, result.py and doubts.py in matchups/forecast.
import { sumOf } from "./basics.js";
import { GONE, lineUp } from "./line-up.js";
import { playOut } from "./squads.js";
import { MOST_UNITS, armySize } from "./troops.js";
import { fliesPast, isBomber, uncounted } from "./units.js";

/** @import { Ground, Host, Squad } from "./line-up.js" */
/** @import { Frame } from "./squads.js" */

/**
 * @typedef {object} Forecast whatever comes in twos is the left army's, then the right's
 * @property {Troop[][]} armies
 * @property {number[]} health
 * @property {number} lead
 * @property {number} spread
 * @property {number | null} chance the left army's
 * @property {number | null} verdict the side whose chance is that of a win
 * @property {string} blindSpot the key of the phrase that says why there can be none
 * @property {boolean} isFight
 * @property {boolean} isSlow whether the fighting takes many minutes
 * @property {number | null} kites the side that backs away
 * @property {number} standingLead the lead if it did not
 * @property {number} ticks
 * @property {Troop[][]} survivors
 * @property {Frame[]} frames
 *
 * @typedef {Ground & {kites?: number[], record?: boolean}} Field `kites` has the sides that may, and `record` keeps every step
 */

/** @type {(roster: Roster, armies: Troop[][], field?: Field) => Forecast} */
export function forecast(roster, armies, field = {}) {
  const standing = played(roster, armies, field, lineUp(roster, armies, field, false));
  const [hosts, least] = [lineUp(roster, armies, field, true), roster.model.least_gain];
  const kites = (field.kites ?? [0, 1]).find((side) => hosts[side].retreat);
  const sign = kites ? -1 : 1;
  if (kites === undefined || sign * standing.lead >= 1 - least) return standing;
  const kiting = played(roster, armies, field, hosts, standing.lead);
  return sign * (kiting.lead - standing.lead) > least
    ? { ...kiting, kites, standingLead: standing.lead }
    : standing;
}

/** @type {(result: {spread: number}, lead: number) => number} */
export const chanceWith = ({ spread }, lead) => 0.5 + Math.tanh(lead / spread / 2) / 2;

/** @type {(roster: Roster, armies: Troop[][], field: Field, hosts: Host[], standingLead?: number) => Forecast} */
function played({ model, rules, grades }, armies, field, hosts, standingLead) {
  /** @type {Frame[]} */
  const frames = [];
  const [ticks, fought] = playOut(model, hosts, field.record ? frames : undefined);
  const health = hosts.map(({ squads }) => Math.round(1e6 * sumOf(squads, (s) => s.health * s.weight)) / 1e6);
  const [lead, isFight, sizes] = [health[0] - health[1], Math.min(...health) < 1, armies.map(armySize)];
  const longest =
    model.longest * rules.ticks_per_second * Math.max(1, Math.min(...sizes) / model.group) ** model.crowding;
  const stepRates = hosts.map(({ squads }, side) => sumOf(squads, killRate) / sizes[1 - side]);
  const rate = Math.min(...stepRates) * rules.steps_per_tick;
  const mayFight = isFight || armies.flat().some(({ unit }) => uncounted(unit));
  const blindSpot = mayFight ? blindSpotOf(hosts, health, rate > 0) : "";
  const minutes = fought / rules.ticks_per_second / 60;
  const movers = armies.filter((army) => army.some(({ unit }) => unit.speed)).length;
  const threat = movers ? Math.min(1, rate * fought) : 0;
  const own = Math.hypot(
    model.spread * (1 - model.duel_spread / Math.max(...sizes)),
    movers === 1 ? model.siege_spread : 0,
    ...(standingLead === undefined ? [] : [model.kite_spread, model.gain_spread * (lead - standingLead)]),
    threat * Math.min(model.most_slow_spread, model.slow_spread * minutes ** 2),
  );
  const spread = Math.hypot(
    own / rules.decisiveness,
    armies.some(({ length }) => length > 1) ? model.mixed_spread : 0,
  );
  const chance = isFight && !blindSpot ? chanceWith({ spread }, lead) : null;
  const verdict = chance !== null && Math.max(chance, 1 - chance) >= grades.wins ? Number(lead < 0) : null;
  const survivors = hosts.map(({ squads }, side) =>
    squads.map((squad) => ({
      unit: squad.unit,
      count: living(squad.health, squad.count, woundsOf(squad, hosts[1 - side])),
    })),
  );
  const ending = { health, lead, spread, chance, verdict, blindSpot, isFight, ticks, survivors, frames };
  return { armies, kites: null, standingLead: 0, isSlow: fought > longest, ...ending };
}

/** @type {(squad: Squad) => number} kills in a step of the clock, on paper */
const killRate = ({ count, guns }) =>
  count *
  sumOf(
    guns,
    ({ weapon, aims }) => (sumOf(aims, (a) => Math.min(1, a.share)) * weapon.hits) / weapon.timing.reload,
  );

/** @type {(squad: Squad, enemy: Host) => number} the share of hits that wound and do not kill */
function woundsOf(squad, { squads }) {
  const aims = squads.flatMap(({ guns }) => guns.flatMap((gun) => gun.aims));
  return 1 - Math.max(0, ...aims.map(({ enemy, kills }) => (enemy === squad ? kills : 0)));
}

/** @type {(health: number, count: number, wounds: number) => number} */
const living = (health, count, wounds) =>
  health && Math.max(1, Math.floor(health * (1 + wounds * (1 - health / count)) + wounds / 2 + GONE));

/** @type {(hosts: Host[], health: number[], isOpposed: boolean) => string} */
function blindSpotOf(hosts, health, isOpposed) {
  const sides = hosts.map(({ squads }) => squads.map(({ unit }) => unit));
  const units = sides.flat();
  if (units.some(uncounted)) return "selfDestructs";
  if (units.some((unit) => unit.weapons.some((w) => w.stockpile && w.doesHarm))) return "stockpile";
  if (!isOpposed) return "";
  if (units.some((unit) => unit.layer === "underwater")) return "submarines";
  const winsByStrafing = sides.some(
    (ours, side) =>
      health[side] > health[1 - side] &&
      ours.some((unit) => fliesPast(unit) && !isBomber(unit)) &&
      sides[1 - side].some((unit) => unit.layer !== "air"),
  );
  return winsByStrafing ? "strafing" : "";
}

/** @type {(result: Forecast, side: number) => boolean} whether the headline says that it beats the other */
export const isWinFor = ({ verdict, health }, side) => verdict === side && !health[1 - side];

/** @type {(roster: Roster, unit: Unit, enemy: Troop[], field: Field) => number | null} that win */
export function fewestOfOne(roster, unit, enemy, field) {
  /** @param {number} count */
  const wins = (count) => isWinFor(forecast(roster, [[{ unit, count }], enemy], field), 0);
  if (!wins(MOST_UNITS)) return null;
  let [tooFew, enough] = [0, MOST_UNITS];
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >> 1;
    if (wins(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}

/** @type {(field: Field, side: number) => Field} for the fight with that side's army on the left */
export const seenBy = (field, side) => ({ ...field, kites: field.kites?.map((one) => Number(one !== side)) });
