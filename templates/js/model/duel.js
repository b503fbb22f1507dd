// One on one: the twin of duel.py and long_duel.py in matchups/combat. `sides` are each unit's armament.
import { Fraction, greatest, least, total } from "./fraction.js";
import { Fire, damageBy, firstTick, hitsBy, spanOf } from "./gun.js";
import { FOLLOWED_HITS, Health, follow, tooLong } from "./recovery.js";

/** @import { Armament } from "./armament.js" */

/** @typedef {{tick: bigint, left: Fraction[]}} Moment what each side has left, in the other's parts of a point */

/** @type {(sides: Armament[], slowdown: bigint) => Moment | null} null if neither ever dies */
export function duelOf(sides, slowdown) {
  const kills = sides.flatMap(({ kill }) => kill?.tick ?? []);
  if (!kills.length) return null;
  if (slowdown && sides.every(({ guns }) => guns.length)) {
    return sides.some(({ recovers }) => recovers) ? hitByHit(sides, slowdown) : inLeaps(sides, slowdown);
  }
  const tick = least(...kills);
  return { tick, left: [leftAt(sides[1], tick), leftAt(sides[0], tick)] };
}

/** @type {(armament: Armament, tick: bigint) => Fraction} its target's hit points, under steady fire */
function leftAt(armament, tick) {
  if (armament.recovers && armament.guns.length) return follow(armament, tick).health.points;
  return new Fraction(greatest(0n, armament.hitPoints - damageBy(armament.guns, tick)));
}

/**
 * Ticks until the gun fires again, given the hit points at the start of the tick that it fires on.
 * @type {(gun: Gun, left: Fraction, full: bigint, slowdown: bigint) => bigint}
 */
export function nextReload({ reload, slows }, left, full, slowdown) {
  if (!slows) return reload;
  const percentSlower = slowdown - left.scaled(slowdown, full).floor;
  return (reload * (100n + percentSlower)) / 100n;
}

/**
 * Plays the duel one busy tick at a time, and adds each such tick to `record`. Null if it never ends.
 * @type {(sides: Armament[], slowdown: bigint, record?: Moment[]) => Moment | null}
 */
export function hitByHit(sides, slowdown, record) {
  const healths = [new Health(sides[1]), new Health(sides[0])];
  const fires = sides.map(({ guns }) => new Fire(guns));
  let checkpoint = "";
  for (let step = 0; step < FOLLOWED_HITS; step++) {
    const tick = least(...fires.flatMap((fire) => fire.busyTicks));
    for (const health of healths) health.wait(tick);
    // Both sides fire before any hit lands.
    const landing = healths.map(({ points, under }, side) =>
      fires[side].play(tick, (gun) => nextReload(gun, points, under.hitPoints, slowdown)),
    );
    for (const slot of landing[0]) healths[1].take(slot);
    for (const slot of landing[1]) healths[0].take(slot);
    const moment = { tick, left: healths.map(({ points }) => points) };
    record?.push(moment);
    if (moment.left.some(({ top }) => !top)) return moment;

    // Slowed by their wounds, the two may come to a state that repeats. A checkpoint at each power of two
    // finds a loop of any length (Brent's method).
    const state = stateOf(healths, fires, tick);
    if (state === checkpoint) return null;
    const isPowerOfTwo = (step & (step - 1)) === 0;
    if (isPowerOfTwo) checkpoint = state;
  }
  throw tooLong(sides[0].target);
}

/** @type {(healths: Health[], fires: Fire[], now: bigint) => string} all that decides the rest of the duel */
function stateOf(healths, fires, now) {
  const pools = healths.map(({ points, shield }) => [points.top, points.bottom, shield]);
  const mounts = fires.flatMap((fire) => fire.mounts);
  const waiting = mounts.map(({ ready, hits }) => [ready, ...hits].map((tick) => tick - now));
  return [...pools, ...waiting].join(";");
}

/** Everything that one fighter has fired, as steady runs of firings. */
class Runs {
  /** @param {Gun[]} guns */
  constructor(guns) {
    this.guns = guns;
    /** Each gun's present run, with that run's reload. */
    this.current = guns.map((gun) => ({ gun, start: 0n }));
    /** @type {{gun: Gun, start: bigint, stop: bigint}[]} Runs that have stopped while their hits still land. */
    this.landing = [];
    /** The damage of the runs whose every hit has landed. */
    this.landed = 0n;
  }

  /** @param {bigint} tick */
  damageBy(tick) {
    const current = this.current.map(({ gun, start }) => gun.damage * hitsBy(gun, tick - start));
    // A run that has stopped is one that goes on for ever, less one that begins where it stopped.
    const stopped = this.landing.map(
      ({ gun, start, stop }) => gun.damage * (hitsBy(gun, tick - start) - hitsBy(gun, tick - stop)),
    );
    return this.landed + total(current) + total(stopped);
  }

  /** @param {bigint} now @param {(gun: Gun) => bigint} reloadOf for the firings after `now` */
  slowDown(now, reloadOf) {
    this.current = this.current.map(({ gun, start }, slot) => {
      const stop = now < start ? start : start + ((now - start) / gun.reload + 1n) * gun.reload;
      this.landing.push({ gun, start, stop });
      return { gun: { ...gun, reload: reloadOf(this.guns[slot]) }, start: stop };
    });
    const stopped = this.landing;
    this.landing = [];
    for (const run of stopped) {
      const { gun, start, stop } = run;
      const lastHit = stop - gun.reload + spanOf(gun);
      if (stop > start && lastHit > now) this.landing.push(run);
      else this.landed += gun.damage * gun.burst * ((stop - start) / gun.reload);
    }
  }
}

/**
 * Reloads change only when hit points cross a threshold, so a duel can leap from one crossing to the next.
 * @type {(sides: Armament[], slowdown: bigint) => Moment}
 */
function inLeaps(sides, slowdown) {
  const full = [sides[1].hitPoints, sides[0].hitPoints];
  const runs = sides.map(({ guns }) => new Runs(guns));
  let now = -1n;
  let left = full;
  while (left.every(Boolean)) {
    const slowsAt = left.map((points, side) => full[side] - nextThreshold(points, full[side], slowdown));
    now = firstTick((tick) => slowsAt.some((damage, side) => runs[1 - side].damageBy(tick) >= damage), now);
    left = full.map((points, side) => greatest(0n, points - runs[1 - side].damageBy(now)));
    for (const side of [0, 1]) {
      runs[side].slowDown(now, (gun) => nextReload(gun, new Fraction(left[side]), full[side], slowdown));
    }
  }
  return { tick: now, left: left.map((points) => new Fraction(points)) };
}

/**
 * The most hit points at which the unit is slower than it is now, or else 0.
 * @type {(points: bigint, full: bigint, slowdown: bigint) => bigint}
 */
function nextThreshold(points, full, slowdown) {
  const band = (slowdown * points) / full;
  return band ? (band * full - 1n) / slowdown : 0n;
}
