// Forecasts one fight and gives its verdict. It is the twin of steering.py, odds.py, result.py and blind_spots.py
// in matchups/forecast.
import { lineUpAbilities } from "./ability-line-up.js";
import { sumOf } from "./basics.js";
import { GONE, lineUp } from "./line-up.js";
import { poisonRate, poolOf } from "./squad-hits.js";
import { muster } from "./squad-summons.js";
import { playOut } from "./squads.js";
import { MOST_UNITS, armySize } from "./troops.js";
import { fliesPast, hasAbilities, isBomber, uncounted } from "./units.js";

/** @import { Ground, Side, Squad } from "./line-up.js" */
/** @import { Frame } from "./squads.js" */

/**
 * @typedef {object} Forecast whatever comes in twos is the left army's, then the right's
 * @property {Troop[][]} armies
 * @property {number[]} health
 * @property {number} lead
 * @property {number} spread the lead that multiplies the odds by e
 * @property {number | null} chance the left army's
 * @property {number | null} verdict the side whose chance is that of a win
 * @property {string} blindSpot the key of the phrase that says why there are no odds
 * @property {boolean} isFight
 * @property {boolean} isSlow whether the fighting takes many minutes
 * @property {number[]} outheals the sides that heal all the damage that they take, if both armies live at the end
 * @property {number | null} kites the side that kites
 * @property {number} standingLead the left army's lead if nobody kited
 * @property {number} ticks
 * @property {Troop[][]} survivors
 * @property {Frame[]} frames
 *
 * @typedef {Ground & {kites?: number[], record?: boolean}} Field `kites` has the sides that may, and `record` keeps every step
 */

/**
 * @typedef {object} Uncertainty what makes a lead more or less sure
 * @property {number} largerSize the units in the larger army
 * @property {boolean} isMixed whether either army has more than one type of unit
 * @property {boolean} isSiege whether one army can move and the other cannot
 * @property {number} kitingGain what kiting adds to the lead of the army that kites, or 0 if neither does
 * @property {number} minutes the minutes in which harm was done
 * @property {number} threat the share of its enemy that the weaker army could kill in that time, if always in range
 * @property {number} summonsToll how much of the harm was paid for in lost summons, which the lead does not show
 *
 * @typedef {object} Ending a fight that has been played one way
 * @property {Side[]} sides
 * @property {number[]} health
 * @property {number} lead
 * @property {number} ticks
 * @property {number[]} outheals
 * @property {number[]} lostSummons the hit points of the summons that each army lost
 * @property {number} fought the ticks in which harm was done
 * @property {Frame[]} frames
 *
 * @typedef {Ending & {kites: number | null, standingLead: number}} BetterWay
 */

/** @type {(roster: Roster, armies: Troop[][], field?: Field) => Forecast} */
export function forecast(roster, armies, field = {}) {
  const mustered = armies.map((army) => muster(roster, army));
  const way = playTheBetterWay(roster, mustered, field);
  const { sides, health, lead } = way;
  const killRate = weakerKillRate(roster.rules, mustered, sides);
  const isFight = Math.min(...health) < 1;
  const mayFight = isFight || mustered.flat().some(({ unit }) => uncounted(unit));
  const blindSpot = mayFight ? blindSpotOf(mustered, health, killRate > 0) : "";
  const spread = spreadOf(roster, uncertainty(roster.rules, mustered, way, killRate));
  const hasOdds = isFight && !blindSpot && !way.outheals.length;
  const chance = hasOdds ? chanceWith({ spread }, lead) : null;
  const isWin = chance !== null && Math.max(chance, 1 - chance) >= roster.grades.wins;
  return {
    armies,
    health,
    lead,
    spread,
    chance,
    verdict: isWin ? leaderOf(way) : null,
    blindSpot,
    isFight,
    isSlow: way.fought > longestTicks(roster, Math.min(...mustered.map(armySize))),
    outheals: way.outheals,
    kites: way.kites,
    standingLead: way.standingLead,
    ticks: way.ticks,
    survivors: armies.map((army, side) =>
      army.map((_, place) => survivorsOf(sides[side].squads[place], sides[1 - side])),
    ),
    frames: way.frames,
  };
}

/** @type {(result: {spread: number}, lead: number) => number} the chance of an army with this lead */
export const chanceWith = ({ spread }, lead) => 0.5 + Math.tanh(lead / spread / 2) / 2;

/** @type {(result: {lead: number}) => number} the side with more health left, and the left one in a draw */
export const leaderOf = ({ lead }) => (lead < 0 ? 1 : 0);

/**
 * Plays the fight standing, and again with kiting if a side may. Kiting counts if that side gains.
 * @type {(roster: Roster, armies: Troop[][], field: Field) => BetterWay}
 */
function playTheBetterWay(roster, armies, field) {
  const leastGain = roster.model.least_gain;
  const standing = play(roster, lineUp(roster, armies, field, false), field);
  const withoutKiting = { ...standing, kites: null, standingLead: 0 };
  const sides = lineUp(roster, armies, field, true);
  const kites = (field.kites ?? usualKiters(roster.rules)).find((side) => sides[side].kitingSpeed);
  if (kites === undefined) return withoutKiting;
  const sign = kites === 0 ? 1 : -1;
  // An army that wins almost unhurt as it stands has nothing to gain.
  if (sign * standing.lead >= 1 - leastGain) return withoutKiting;
  const kiting = play(roster, sides, field);
  const gain = sign * (kiting.lead - standing.lead);
  return gain > leastGain ? { ...kiting, kites, standingLead: standing.lead } : withoutKiting;
}

/** @type {(rules: Rules) => number[]} the sides that may kite if nobody says */
const usualKiters = (rules) => (rules.kiting ? [0, 1] : []);

/** @type {(roster: Roster, sides: Side[], field: Field) => Ending} */
function play(roster, sides, { record }) {
  /** @type {Frame[]} */
  const frames = [];
  const isPlain = !sides.some(({ squads }) => squads.some(({ unit }) => hasAbilities(unit)));
  const abilities = isPlain ? null : lineUpAbilities(roster, sides);
  const { ticks, fought } = playOut(roster.model, sides, abilities, record ? frames : undefined);
  const shares = sides.map(({ squads }) => sumOf(squads, (squad) => squad.health * squad.weight));
  // Rounding sheds the noise in which Python and the browser differ.
  const health = shares.map((share) => Math.round(1e6 * share) / 1e6);
  const outheals = [0, 1].filter((side) => abilities?.armies[side].outheals);
  const lostSummons = [0, 1].map((side) =>
    sumOf(abilities?.armies[side].summons ?? [], ({ squad, lost }) => lost * poolOf(squad.unit)),
  );
  return { sides, health, lostSummons, lead: health[0] - health[1], outheals, ticks, fought, frames };
}

/**
 * The share of its enemy that the weaker army would kill in a tick, if it were in range.
 * @type {(rules: Rules, armies: Troop[][], sides: Side[]) => number}
 */
function weakerKillRate(rules, armies, sides) {
  const rates = armies.map((army, side) => {
    const kills = sumOf(army, ({ count }, place) => count * paperKills(rules, sides[side].squads[place]));
    return kills / armySize(armies[1 - side]);
  });
  return Math.min(...rates);
}

/** @type {(rules: Rules, squad: Squad) => number} the kills of one of its units in a tick, if every shot hit */
function paperKills(rules, { guns }) {
  return sumOf(guns, ({ weapon, aims }) => {
    const ofOneHit = sumOf(aims, (aim) => Math.min(1, aim.share));
    const overTime = sumOf(aims, (aim) => poisonRate(rules, weapon) / poolOf(aim.enemy.unit));
    return (ofOneHit * weapon.hits * rules.steps_per_tick) / weapon.timing.reload + overTime;
  });
}

/** @type {(rules: Rules, armies: Troop[][], way: BetterWay, killRate: number) => Uncertainty} */
function uncertainty(rules, armies, way, killRate) {
  const [leftMoves, rightMoves] = armies.map((army) => army.some(({ unit }) => unit.speed));
  return {
    largerSize: Math.max(...armies.map(armySize)),
    isMixed: armies.some((army) => army.length > 1),
    isSiege: leftMoves !== rightMoves,
    kitingGain: way.kites === null ? 0 : Math.abs(way.lead - way.standingLead),
    minutes: way.fought / rules.ticks_per_second / 60,
    threat: leftMoves || rightMoves ? Math.min(1, killRate * way.fought) : 0,
    summonsToll: summonsToll(armies, way),
  };
}

/**
 * The squared share of each army's hit points lost as summons, times the share of its enemy killed.
 * @type {(armies: Troop[][], ending: Ending) => number}
 */
function summonsToll(armies, { lostSummons, health }) {
  return sumOf(lostSummons, (lost, side) => {
    const atStart = sumOf(armies[side], ({ unit, count }) => count * poolOf(unit));
    return lost && (lost / (lost + atStart)) ** 2 * (1 - health[1 - side]);
  });
}

/**
 * The lead that multiplies the odds by e. Its parts are taken as independent, so they add in squares.
 * @type {(roster: Roster, fight: Uncertainty) => number}
 */
function spreadOf({ model, rules }, fight) {
  const ofEngine = Math.hypot(
    model.spread * (1 - model.duel_spread / fight.largerSize),
    fight.isSiege ? model.siege_spread : 0,
    fight.kitingGain ? model.kite_spread : 0,
    model.gain_spread * fight.kitingGain,
    fight.threat * Math.min(model.most_slow_spread, model.slow_spread * fight.minutes ** 2),
  );
  // The choice of targets and the summons are the model's own guesses, which no steadier engine makes surer.
  return Math.hypot(
    ofEngine / rules.decisiveness,
    fight.isMixed ? model.mixed_spread : 0,
    model.summons_spread * fight.summonsToll,
  );
}

/**
 * The most fighting that is not called slow, where the smaller army has this size.
 * @type {(roster: Roster, size: number) => number}
 */
function longestTicks({ model, rules }, size) {
  return model.longest * rules.ticks_per_second * Math.max(1, size / model.group) ** model.crowding;
}

/**
 * Small hits wound many, so more live than the health says. A hit that kills leaves none wounded.
 * @type {(squad: Squad, enemy: Side) => Troop}
 */
function survivorsOf(squad, enemy) {
  const { unit, health, count } = squad;
  if (!health) return { unit, count: 0 };
  const aims = enemy.squads.flatMap(({ guns }) => guns.flatMap((gun) => gun.aims));
  const wounds = 1 - Math.max(0, ...aims.map((aim) => (aim.enemy === squad ? aim.kills : 0)));
  const living = health * (1 + wounds * (1 - health / count));
  return { unit, count: Math.max(1, Math.floor(living + wounds / 2 + GONE)) };
}

/**
 * The key of the phrase that says why a fight gets no odds, or "". In an opposed fight each army can harm the other.
 * @type {(armies: Troop[][], health: number[], isOpposed: boolean) => string}
 */
function blindSpotOf(armies, health, isOpposed) {
  const sides = armies.map((army) => army.map(({ unit }) => unit));
  const units = sides.flat();
  if (units.some(uncounted)) return "selfDestructs";
  if (units.some((unit) => unit.weapons.some((weapon) => weapon.stockpile && weapon.doesHarm)))
    return "stockpile";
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

/**
 * The fewest of this unit that beat the enemy, or null if no army of it does.
 * @type {(roster: Roster, unit: Unit, enemy: Troop[], field: Field) => number | null}
 */
export function fewestOfOne(roster, unit, enemy, field) {
  /** @param {number} count */
  const wins = (count) => isWinFor(forecast(roster, [[{ unit, count }], enemy], field), 0);
  if (!wins(MOST_UNITS)) return null;
  let tooFew = 0;
  let enough = MOST_UNITS;
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (wins(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}

/** @type {(field: Field, side: number) => Field} for the fight with that side's army on the left */
export const seenBy = (field, side) => ({
  ...field,
  kites: field.kites?.map((one) => (one === side ? 0 : 1)),
});
