// A target followed from hit to hit: the twin of matchups/combat/recovery.py, which explains it.
import { Fraction, divideUp, greatest, lcm, least, sumOfFractions, total } from "./fraction.js";
import { landings, spanOf } from "./gun.js";
import { killOf } from "./kill.js";

/** @import { Armament } from "./armament.js" */

/** A fight that is not settled after this many hits is given up. */
export const FOLLOWED_HITS = 500_000;

/** What is left of a target at one tick. Healing comes before that tick's hits. */
export class Health {
  /** @param {Armament} under the weapons that it is under fire from */
  constructor(under, tick = 0n) {
    this.under = under;
    this.tick = tick;
    this.full = new Fraction(under.hitPoints);
    this.points = this.full;
    this.shield = under.shield;
    this.round = this.newRound();
  }

  /** For one round of fire: each pool at its start and its lowest, and whether healing found it full. */
  newRound() {
    const { points, shield } = this;
    return { points, shield, lowPoints: points, lowShield: shield, wasFull: false, wasShieldFull: false };
  }

  /** @param {bigint} tick until which it heals */
  wait(tick) {
    this.points = this.points.plus(new Fraction(this.under.healing * (tick - this.tick)));
    this.shield += this.under.shieldHealing * (tick - this.tick);
    this.tick = tick;
    if (this.points.exceeds(this.full)) {
      this.points = this.full;
      this.round.wasFull = true;
    }
    if (this.shield > this.under.shield) {
      this.shield = this.under.shield;
      this.round.wasShieldFull = true;
    }
  }

  /** @param {number} slot @returns {bigint} the projectiles that this landing used */
  take(slot) {
    const { guns, onShield, counted, scale } = this.under;
    const { damage, projectiles, pieces } = guns[slot];
    let used = 0n;
    for (; used < projectiles && this.points.top; used++) {
      const lost = this.shield
        ? counted[slot].hit.damage(new Fraction(this.shield * pieces, scale)).scaled(scale, pieces)
        : new Fraction(damage / projectiles);
      this.points = this.points.less(lost);
      this.shield = greatest(0n, this.shield - onShield[slot]);
    }
    if (this.round.lowPoints.exceeds(this.points)) this.round.lowPoints = this.points;
    this.round.lowShield = least(this.round.lowShield, this.shield);
    return used;
  }

  /** How many more rounds must go just as this one did, or null for all of them. */
  repeats() {
    const { points, shield, lowPoints, lowShield, wasFull, wasShieldFull } = this.round;
    const lost = points.less(this.points);
    const shieldLost = shield - this.shield;
    if (this.points.exceeds(points) || shieldLost < 0n) return 0n;
    if (!lost.top && !shieldLost) return null;
    if (!lost.top) return wasShieldFull ? 0n : greatest(0n, lowShield - 1n) / shieldLost;
    if (shieldLost || wasFull) return 0n;
    const roundsLeft = lowPoints.over(lost);
    return divideUp(roundsLeft.top, roundsLeft.bottom) - 1n;
  }

  /** @param {bigint} rounds how often to repeat this round's losses @param {bigint} period a round's ticks */
  leap(rounds, period) {
    const lost = this.round.points.less(this.points);
    this.points = this.points.less(lost.scaled(rounds));
    this.shield -= rounds * (this.round.shield - this.shield);
    this.tick += rounds * period;
  }
}

/**
 * Follows the target to its death, to the tick `until`, or until nothing changes any more.
 * Steady fire repeats in rounds, so a round that only wears one pool down is leapt over many times.
 * @type {(under: Armament, until?: bigint) => {health: Health, landed: bigint[]}}
 */
export function follow(under, until) {
  const { guns } = under;
  const health = new Health(under);
  const landed = guns.map(() => 0n);
  const period = lcm(guns.map((gun) => gun.reload));
  const firstRound = greatest(...guns.map(spanOf));
  // `landings` knows nothing of leaps. Its ticks, and `nextRound`, are `leapt` behind the true time.
  let leapt = 0n;
  let nextRound = firstRound;
  for (const { tick, slot } of landings(guns, FOLLOWED_HITS)) {
    if (tick >= nextRound && (until === undefined || nextRound + leapt <= until)) {
      health.wait(nextRound + leapt);
      const rounds = nextRound > firstRound ? roundsToLeap(health, period, until) : 0n;
      if (rounds === null) return { health, landed };
      health.leap(rounds, period);
      for (const [place, gun] of guns.entries()) {
        landed[place] += ((rounds * period) / gun.reload) * gun.burst * gun.projectiles;
      }
      leapt += rounds * period;
      nextRound += period;
      health.round = health.newRound();
    }
    if (until !== undefined && tick + leapt > until) {
      health.wait(until);
      return { health, landed };
    }
    health.wait(tick + leapt);
    landed[slot] += health.take(slot);
    if (!health.points.top) return { health, landed };
  }
  throw tooLong(under.target);
}

/**
 * Null if the round repeats for ever and there is no `until` to stop at.
 * @type {(health: Health, period: bigint, until?: bigint) => bigint | null}
 */
function roundsToLeap(health, period, until) {
  const repeats = health.repeats();
  if (until === undefined) return repeats;
  const roundsLeft = (until - health.tick) / period;
  return repeats === null ? roundsLeft : least(repeats, roundsLeft);
}

/** @param {Unit} target */
export function tooLong({ label }) {
  return new RangeError(
    `A fight against ${label} is not settled after ${FOLLOWED_HITS.toLocaleString("en-US")} hits.`,
  );
}

/** @type {(under: Armament) => Kill | null} null if it heals as fast as it is hurt */
export function recoveryKill(under) {
  const { guns } = under;
  const onPoints = guns.map((gun) => gun.damage);
  const onShield = guns.map((gun, slot) => under.onShield[slot] * gun.projectiles);
  if (holdsOut(under.hitPoints, under.healing, guns, onPoints)) return null;
  if (holdsOut(under.shield, under.shieldHealing, guns, onShield)) return null;
  const { health, landed } = follow(under);
  return health.points.top ? null : killOf(guns, health.tick, landed);
}

/**
 * Whether the hit points or the shield heal faster than the guns' mean, and outlast all landing together.
 * @type {(pool: bigint, healing: bigint, guns: Gun[], damages: bigint[]) => boolean}
 */
function holdsOut(pool, healing, guns, damages) {
  const volleys = guns.map((gun, slot) => damages[slot] * gun.burst);
  const perTick = sumOfFractions(guns.map((gun, slot) => new Fraction(volleys[slot], gun.reload)));
  return total(volleys) < pool && !perTick.exceeds(new Fraction(healing));
}
