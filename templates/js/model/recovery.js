// A target followed from hit to hit: the twin of matchups/combat/recovery.py, which explains it.
import { Fraction, ZERO, divideUp, greatest, lcm, least, total } from "./fraction.js";
import { landings, spanOf } from "./gun.js";
import { killOf } from "./kill.js";

/** @import { Armament } from "./armament.js" */

export const FOLLOWED_HITS = 500_000;

export class Health {
  /** @param {Armament} under */
  constructor(under, tick = 0n) {
    this.under = under;
    this.tick = tick;
    this.points = this.full = new Fraction(under.hitPoints);
    this.shield = under.shield;
    this.round = this.beginRound();
  }

  /** The pools at its start and at their lowest, and whether healing ever found them full. */
  beginRound() {
    const { points, shield } = this;
    return { points, shield, lowPoints: points, lowShield: shield, wasFull: false, wasShieldFull: false };
  }

  /** @param {bigint} tick */
  wait(tick) {
    this.points = this.points.plus(new Fraction(this.under.healing * (tick - this.tick)));
    this.shield += this.under.shieldHealing * (tick - this.tick);
    this.tick = tick;
    if (this.points.exceeds(this.full)) [this.points, this.round.wasFull] = [this.full, true];
    if (this.shield > this.under.shield) [this.shield, this.round.wasShieldFull] = [this.under.shield, true];
  }

  /** @param {number} slot @returns {bigint} the projectiles that this landing used */
  take(slot) {
    const { guns, amounts, counted, scale } = this.under;
    const { damage, projectiles, pieces } = guns[slot];
    let used = 0n;
    for (; used < projectiles && this.points.top; used++) {
      const lost = this.shield
        ? counted[slot].hit.damage(new Fraction(this.shield * pieces, scale)).scaled(scale, pieces)
        : new Fraction(damage / projectiles);
      this.points = this.points.less(lost);
      this.shield = greatest(0n, this.shield - amounts[slot]);
    }
    if (this.round.lowPoints.exceeds(this.points)) this.round.lowPoints = this.points;
    this.round.lowShield = least(this.round.lowShield, this.shield);
    return used;
  }

  /** How many more rounds must go just as this one did, or null for all of them. */
  repeats() {
    const { points, shield, lowPoints, lowShield, wasFull, wasShieldFull } = this.round;
    const [lost, shieldLost] = [points.less(this.points), shield - this.shield];
    if (this.points.exceeds(points) || shieldLost < 0n) return 0n;
    if (!lost.top) return !shieldLost ? null : wasShieldFull ? 0n : greatest(0n, lowShield - 1n) / shieldLost;
    return shieldLost || wasFull
      ? 0n
      : divideUp(lowPoints.top * lost.bottom, lowPoints.bottom * lost.top) - 1n;
  }
}

/** @type {(under: Armament, until?: bigint) => {health: Health, landed: bigint[]}} */
export function follow(under, until) {
  const [{ guns }, health] = [under, new Health(under)];
  const [period, settled] = [lcm(guns.map((gun) => gun.reload)), greatest(...guns.map(spanOf))];
  let [edge, leapt, landed] = [settled, 0n, guns.map(() => 0n)];
  for (const [tick, slot] of landings(guns, FOLLOWED_HITS)) {
    if (tick >= edge && (until === undefined || edge + leapt <= until)) {
      health.wait(edge + leapt);
      const repeats = edge > settled ? health.repeats() : 0n;
      const bounds = [repeats, until === undefined ? null : (until - health.tick) / period].filter(
        (n) => n !== null,
      );
      if (!bounds.length) return { health, landed };
      const rounds = least(...bounds);
      health.points = health.points.less(health.round.points.less(health.points).scaled(rounds));
      health.shield -= rounds * (health.round.shield - health.shield);
      health.tick += rounds * period;
      landed = guns.map(
        (gun, at) => landed[at] + ((rounds * period) / gun.reload) * gun.burst * gun.projectiles,
      );
      [leapt, edge, health.round] = [leapt + rounds * period, edge + period, health.beginRound()];
    }
    const isOver = until !== undefined && tick + leapt > until;
    health.wait(isOver ? until : tick + leapt);
    if (!isOver) landed[slot] += health.take(slot);
    if (isOver || !health.points.top) return { health, landed };
  }
  throw tooLong(under.target);
}

/** @param {Unit} target */
export function tooLong({ label }) {
  return new RangeError(
    `A fight against ${label} is not settled after ${FOLLOWED_HITS.toLocaleString("en-US")} hits.`,
  );
}

/** @type {(under: Armament) => Kill | null} null if it heals as fast as it is hurt */
export function recoveryKill(under) {
  const { guns, amounts } = under;
  /** @type {(volleys: bigint[], healing: bigint, full: bigint) => boolean} */
  const outheals = (volleys, healing, full) =>
    total(volleys) < full &&
    !volleys
      .reduce((sum, volley, at) => sum.plus(new Fraction(volley, guns[at].reload)), ZERO)
      .exceeds(new Fraction(healing));
  const onPoints = guns.map((gun) => gun.damage * gun.burst);
  const onShield = guns.map((gun, at) => amounts[at] * gun.projectiles * gun.burst);
  if (
    outheals(onPoints, under.healing, under.hitPoints) ||
    outheals(onShield, under.shieldHealing, under.shield)
  )
    return null;
  const { health, landed } = follow(under);
  return health.points.top ? null : killOf(guns, health.tick, landed);
}
