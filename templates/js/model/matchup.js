// Every result of a pair: the twin of matchups/combat/matchup.py.
// Whatever comes in twos is the first unit's, then the other's.
import { boutCourse, boutDuel, boutRate, settledArmament } from "./bout.js";
import { duelOf, hitByHit } from "./duel.js";
import { changesTheKill, resistsAKill } from "./effects.js";
import { forecast } from "./forecast.js";
import { exact, total } from "./fraction.js";
import { Pairing } from "./pairing.js";
import { killRate } from "./rate.js";
import { costOf, weaponHasAbilities } from "./units.js";

/** @import { Field, Forecast } from "./forecast.js" */
/** @import { Moment } from "./duel.js" */

// Past this many hits, a duel's chart is two straight lines.
const MOST_CHARTED_HITS = 5_000n;

export class Matchup {
  /** @param {Roster} roster @param {Unit[]} units @param {number[]} kites the sides that may kite */
  constructor(roster, units, command = true, kites = roster.rules.kiting ? [0, 1] : []) {
    this.field = { command, kites };
    this.roster = roster;
    this.units = units;
    this.command = command;
    this.slowdown = BigInt(roster.rules.hurt_slowdown_percent);
    this.pairing = new Pairing(roster, units, command);
    this.sides = units.map((_, side) => settledArmament(this.pairing, side));
    /** Whether some weapon does more than plain hits, so that the duel is played from event to event. */
    this.isBout = this.sides.some(({ firingWeapons }) => firingWeapons.some(weaponHasAbilities));
    /** The end of the duel in exact parts of a hit point. `duel` has it in plain numbers. */
    this.end = this.fightDuel();
    this.duel = this.end && this.inPoints(this.end);
    const rates = this.duel && this.sides.every(({ kill }) => kill) ? this.killRates() : null;
    this.rates = rates && rates.map((rate) => rate.perTick);
    this.isExact = !rates || rates.every((rate) => rate.isExact);
  }

  fightDuel() {
    if (!this.sides.some(({ kill }) => kill)) return null;
    return this.isBout ? boutDuel(this.pairing) : duelOf(this.sides, this.slowdown);
  }

  /** Null if one of the two holds the other off for good. */
  killRates() {
    const rates = this.sides.flatMap((armament, side) => {
      const isResisted = this.sides[1 - side].firingWeapons.some(resistsAKill);
      if (!isResisted && !armament.firingWeapons.some(changesTheKill)) return killRate(armament);
      return boutRate(this.pairing, side) ?? [];
    });
    return rates.length === 2 ? rates : null;
  }

  /** @param {Moment} moment is counted on the scale of each unit's own hit points, whatever an aura adds to them */
  inPoints({ tick, left }) {
    const shares = left.map((parts, side) => parts.scaled(1n, this.sides[1 - side].hitPoints));
    return {
      tick: Number(tick),
      left: shares.map((share, side) => share.times(exact(this.units[side].hit_points)).number),
    };
  }

  /** @param {string} cost above 1, the first unit beats up to that many times its own cost of the other */
  ratio(cost) {
    const [price, otherPrice] = this.units.map((unit) => costOf(unit, cost));
    if (!(this.rates && price && otherPrice)) return null;
    return (Math.sqrt(this.rates[0] / this.rates[1]) * otherPrice) / price;
  }

  /** Every step of the duel, or null if there are too many. */
  course() {
    if (this.isBout) return boutCourse(this.pairing)?.map((moment) => this.inPoints(moment)) ?? null;
    const guns = this.sides.flatMap((side) => side.guns);
    const end = this.end?.tick ?? 0n;
    if (total(guns.map((gun) => (end / gun.reload + 1n) * gun.burst)) > MOST_CHARTED_HITS) return null;
    /** @type {Moment[]} */
    const record = [];
    hitByHit(this.sides, this.slowdown, record);
    return record.map((moment) => this.inPoints(moment));
  }

  /** The forecast at equal price. Null where there is no fight, or one has no price. */
  forecast() {
    return this.duel && pairForecast(this.roster, this.units, this.field);
  }
}

/** @type {(roster: Roster, units: Unit[], field?: Field) => Forecast | null} at equal price, if both have one */
export function pairForecast(roster, units, field) {
  const prices = units.map((unit) => unit.price);
  if (prices.includes(0)) return null;
  const ratio = Math.max(...prices) / Math.min(...prices);
  const dearCount = Math.max(1, Math.floor(roster.model.group / ratio + 0.5));
  const cheapCount = Math.floor(dearCount * ratio + 0.5);
  const armies = units.map((unit, side) => [
    { unit, count: prices[side] > prices[1 - side] ? dearCount : cheapCount },
  ]);
  return forecast(roster, armies, field);
}
