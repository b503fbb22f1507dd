// One unit in a bout, with its health, timers and effects: the twin of matchups/combat/body.py, which explains it.
import { nextReload } from "./duel.js";
import { PARALYSIS_SECONDS, changesStats, formOf, isParalyser, kindOf } from "./effects.js";
import { Fraction, divideUp, exact, greatest, least, total } from "./fraction.js";
import { spanOf, wholeSteps } from "./gun.js";

/** @import { Pairing } from "./pairing.js" */

/**
 * @typedef {object} BoutMount one weapon that fires
 * @property {number} place among its unit's weapons
 * @property {bigint} ready the tick on which it is next loaded
 * @property {bigint} hits that it has landed
 * @property {number} shotsOnTarget 0 before its first shot lands on this target, 1 during that shot, and 2 after it
 *
 * @typedef {{tick: bigint, mount: BoutMount, piece: bigint, pieces: bigint}} Landing a shot, or a tick of a beam
 */

/** Hit points or a shield, with the notes that say how often a round of a fight can repeat. */
export class Pool {
  /** @param {bigint} full */
  constructor(full) {
    this.full = full;
    this.points = full;
    this.start = full;
    this.lowest = full;
    this.highest = full;
    this.lowestBefore = full;
  }

  get lowestEver() {
    return least(this.lowest, this.lowestBefore);
  }

  beginRound() {
    this.lowestBefore = this.lowestEver;
    this.start = this.points;
    this.lowest = this.points;
    this.highest = this.points;
  }

  /** @param {bigint} amount */
  add(amount) {
    const points = greatest(0n, this.points + amount);
    if (points > this.highest) this.highest = points;
    if (points < this.lowest) this.lowest = points;
    this.points = least(points, this.full);
  }

  /** @param {bigint} full @param {bigint} points */
  resize(full, points) {
    // A round with two sizes has no steady gain or loss, so it is marked as one that wasted healing.
    this.highest = greatest(this.highest, full + 1n, this.full + 1n);
    this.full = full;
    this.points = points;
  }

  /** @type {(bands: bigint) => bigint | null} how many more such rounds keep it in one band, or null for all */
  repeats(bands) {
    const gain = this.points - this.start;
    if (!gain) return null;
    if (!this.lowest || this.highest > this.full) return 0n;
    const band = (bands * this.lowest) / this.full;
    const floor = greatest(1n, divideUp(band * this.full, bands));
    const ceiling = divideUp((band + 1n) * this.full, bands) - 1n;
    if (this.highest > ceiling) return 0n;
    return gain > 0n ? (ceiling - this.highest) / gain : (this.lowest - floor) / -gain;
  }

  /** @param {bigint} rounds */
  leap(rounds) {
    this.points += rounds * (this.points - this.start);
  }
}

/** It enters the fight unhurt at the end of tick `now`. Without `fires`, it is only a target. */
export class Body {
  /** @param {Pairing} pairing @param {number} side @param {bigint} now */
  constructor(pairing, side, now, { fires = true, canBeHurt = true } = {}) {
    this.pairing = pairing;
    this.contender = pairing.sides[side];
    this.side = side;
    this.canBeHurt = canBeHurt;
    this.form = this.contender.form;
    this.guns = pairing.guns(side, this.form);
    const places = fires ? pairing.armaments[side].firing : [];
    /** @type {BoutMount[]} */
    this.mounts = places.map((place) => ({ place, ready: now + 1n, hits: 0n, shotsOnTarget: 0 }));
    /** @type {Landing[]} in the order in which they arrive */
    this.landings = [];
    this.health = new Pool(pairing.parts(exact(this.form.hit_points)));
    this.shield = new Pool(pairing.parts(exact(this.form.shield)));
    this.listedHealth = pairing.parts(exact(this.contender.unit.hit_points));
    this.drain = this.listedHealth / BigInt(PARALYSIS_SECONDS * pairing.roster.rules.steps_per_second);
    /** @type {{lastTick: bigint, effect: OnHit}[]} */
    this.lasting = [];
    this.hasNewEffect = false;
    this.paralysis = 0n;
    this.stunnedUntil = now;
    /** What its hit points gain or lose in a tick. */
    this.gain = 0n;
    this.shieldGain = 0n;
    this.takeEffects();
  }

  /** Stunning a target that does not fire back changes nothing, and would take most of the events. */
  holdParalysers() {
    this.mounts = this.mounts.filter(({ place }) => !isParalyser(this.form.weapons[place]));
  }

  /**
   * Whether the enemy can never fire again, as quick paralysers build up faster than it drains.
   * @param {Body} enemy
   * @param {bigint} now
   */
  paralysesForGood(enemy, now) {
    const isUnsettled = this.lasting.length + enemy.lasting.length + enemy.landings.length > 0;
    if (isUnsettled || this.stunnedUntil >= now) return false;
    let buildUp = new Fraction(0n, 1n);
    let longestGap = 0n;
    for (const { place } of this.mounts) {
      const weapon = this.form.weapons[place];
      const gun = this.guns[place];
      const gap = gun.reload + spanOf(gun);
      if (!isParalyser(weapon) || 2n * gap > this.ticksIn(weapon.on_hit?.seconds ?? 0)) continue;
      const hits = BigInt(weapon.projectiles) * (weapon.beam_time ? 1n : gun.burst);
      const { damage } = this.pairing.strike(weapon, enemy.form, 1n, false);
      buildUp = buildUp.plus(new Fraction(hits * damage, gun.reload));
      longestGap = greatest(longestGap, gap);
    }
    const lastsTheGap = enemy.paralysis > enemy.listedHealth + enemy.drain * longestGap;
    return buildUp.top > enemy.drain * buildUp.bottom && lastsTheGap;
  }

  /** @param {bigint} now forgets all of a fight but its reloads and the shots that it has fired */
  startAfresh(now) {
    this.lasting = [];
    this.paralysis = 0n;
    this.stunnedUntil = now;
    for (const mount of this.mounts) mount.shotsOnTarget = 0;
    this.takeEffects();
  }

  get shareLeft() {
    return new Fraction(this.health.points, this.health.full);
  }

  /** @param {number} seconds */
  ticksIn(seconds) {
    return BigInt(wholeSteps(this.pairing.roster.rules, seconds));
  }

  /** @param {bigint} now gives the next ticks on which it fires, lands a hit, loses an effect or would die of one */
  busyTicks(now) {
    const ticks = this.mounts.map(({ ready }) => greatest(ready, this.stunnedUntil + 1n));
    if (this.lasting.length) ticks.push(least(...this.lasting.map(({ lastTick }) => lastTick)));
    if (this.landings.length) ticks.push(this.landings[0].tick);
    if (this.gain < 0n) ticks.push(now + divideUp(this.health.points, -this.gain));
    return ticks;
  }

  /** @param {bigint} ticks */
  wait(ticks) {
    this.health.add(this.gain * ticks);
    this.shield.add(this.shieldGain * ticks);
    this.paralysis = greatest(0n, this.paralysis - this.drain * ticks);
  }

  /** @param {bigint} now @param {bigint} slowdown fires every weapon that is loaded, if it can */
  fire(now, slowdown) {
    if (now <= this.stunnedUntil || !this.health.points) return;
    for (const mount of this.mounts.filter(({ ready }) => ready <= now)) {
      const gun = this.guns[mount.place];
      mount.ready = now + nextReload(gun, new Fraction(this.health.points), this.health.full, slowdown);
      for (let shot = 0n; shot < gun.burst; shot++) {
        const tick = now + gun.delay + shot * gun.gap;
        this.landings.push({ tick, mount, piece: shot % gun.pieces, pieces: gun.pieces });
      }
      this.landings.sort(byArrival);
    }
  }

  /** @param {OnHit} effect which acts from the next tick @param {bigint} now */
  suffer(effect, now) {
    const lastTick = now + this.ticksIn(effect.seconds);
    if (effect.stun) this.stunnedUntil = greatest(this.stunnedUntil, lastTick);
    if (!(effect.damage_per_second || changesStats(effect))) return;
    const like = !effect.stacks && this.lasting.find((lasting) => kindOf(lasting.effect) === kindOf(effect));
    if (like) {
      like.lastTick = lastTick;
      return;
    }
    this.lasting.push({ lastTick, effect });
    this.hasNewEffect = true;
  }

  /** @param {bigint} amount @param {number} seconds @param {bigint} now */
  paralyse(amount, seconds, now) {
    const cap = this.listedHealth + this.drain * this.ticksIn(seconds);
    this.paralysis = greatest(this.paralysis, least(cap, this.paralysis + amount));
    if (this.paralysis < this.listedHealth) return;
    this.stunnedUntil = greatest(this.stunnedUntil, now + (this.paralysis - this.listedHealth) / this.drain);
  }

  /** @param {bigint} now on which effects that have run out end, and new ones begin */
  endTick(now) {
    const goingOn = this.lasting.filter(({ lastTick }) => lastTick > now);
    if (!this.hasNewEffect && goingOn.length === this.lasting.length) return;
    this.lasting = goingOn;
    this.takeEffects();
  }

  takeEffects() {
    const { pairing, contender, health, shield } = this;
    const effects = this.lasting.map(({ effect }) => effect);
    const form = formOf(pairing.roster, contender.unit, [
      ...contender.auras,
      ...effects.filter(changesStats),
    ]);
    if (form.hit_points !== this.form.hit_points) {
      const full = pairing.parts(exact(form.hit_points));
      health.resize(full, divideUp(health.points * full, health.full));
    }
    if (form.shield !== this.form.shield) {
      const full = pairing.parts(exact(form.shield));
      shield.resize(full, least(full, shield.points));
    }
    if (form !== this.form) this.guns = pairing.guns(this.side, form);
    this.form = form;
    const poison = total(effects.map((effect) => pairing.partsATick(effect.damage_per_second)));
    this.gain = this.canBeHurt ? pairing.partsATick(form.regeneration) - poison : 0n;
    this.shieldGain = pairing.partsATick(form.shield_regeneration);
    this.hasNewEffect = false;
  }

  /** @param {bigint} now gives all that decides its future apart from its pools, with times counted from now */
  timers(now) {
    return [
      this.mounts.map(({ ready, shotsOnTarget }) => [greatest(0n, ready - now), shotsOnTarget]),
      this.landings.map(({ tick, mount, piece, pieces }) => [tick - now, mount.place, piece, pieces]),
      this.lasting.map(({ lastTick, effect }) => [lastTick - now, kindOf(effect)]),
      greatest(0n, this.stunnedUntil - now),
      this.paralysis,
    ].join(";");
  }

  /** The most ticks that one of its weapons takes to fire again, land its hits and see their effect end. */
  longestWait() {
    const waits = this.mounts.map(({ place }) => {
      const gun = this.guns[place];
      return gun.reload + spanOf(gun) + this.ticksIn(this.form.weapons[place].on_hit?.seconds ?? 0);
    });
    return greatest(0n, ...waits);
  }
}

/** @type {(one: Landing, other: Landing) => number} */
const byArrival = (one, other) =>
  Number(one.tick - other.tick) || one.mount.place - other.mount.place || Number(one.piece - other.piece);
