// A fight of one against one with abilities, played from event to event: the twin of matchups/combat/bout.py,
// which explains it and its limits.
import { kept } from "./basics.js";
import { Body } from "./body.js";
import { changesTheKill, effectOf, resistsAKill } from "./effects.js";
import { divideUp, exact, greatest, least, total } from "./fraction.js";
import { Pairing } from "./pairing.js";
import { FOLLOWED_HITS, tooLong } from "./recovery.js";

/** @import { Armament } from "./armament.js" */
/** @import { Landing } from "./body.js" */
/** @import { Moment } from "./duel.js" */
/** @import { Strike } from "./pairing.js" */
/** @import { KillRate } from "./rate.js" */

const QUIET_EVENTS = 1_000;
const QUIET_WAITS = 5n;
const EVENTS_A_LOOK = 50;
const MOST_KILLS = 40;
const MOST_EVENTS = 4_000;
const FEWEST_KILLS = 3;
// Past this many events, a duel's chart is two straight lines.
const MOST_CHARTED_EVENTS = 5_000;

/** `bodies[0]` is the attacker. With `isLine`, it cannot be hurt, and nobody slows down. */
class Bout {
  /** @param {Pairing} pairing @param {number} side */
  constructor(pairing, side, { firesBack = true, isLine = false } = {}) {
    this.pairing = pairing;
    this.firesBack = firesBack;
    this.slowdown = isLine ? 0n : BigInt(pairing.roster.rules.hurt_slowdown_percent);
    /** @type {Map<Weapon, Map<Unit, Map<string, Strike>>>} */
    this.strikes = new Map();
    // Timers know nothing of leaps. They, and `now`, are `leapt` ticks behind the true time.
    this.now = -1n;
    this.leapt = 0n;
    this.events = 0;
    this.bodies = [
      new Body(pairing, side, -1n, { canBeHurt: !isLine }),
      new Body(pairing, 1 - side, -1n, { fires: firesBack }),
    ];
    this.isLine = isLine;
    if (!firesBack) this.bodies[0].holdParalysers();
  }

  get tick() {
    return this.now + this.leapt;
  }

  get isOver() {
    return this.bodies.some(({ health }) => !health.points);
  }

  /** @returns {Moment} */
  get moment() {
    const { armaments } = this.pairing;
    const left = this.bodies.map((body) => body.shareLeft.scaled(armaments[1 - body.side].hitPoints));
    return { tick: this.tick, left };
  }

  /** Plays until a unit dies. False if none ever does. */
  fight() {
    const watch = new Watch(this.bodies, greatest(1n, this.slowdown));
    for (let event = 1; event < FOLLOWED_HITS; event++) {
      this.playNextEvent();
      if (this.isOver) return true;
      const leapt = watch.leap(this.now);
      if (leapt === null || (event % QUIET_EVENTS === 0 && watch.isQuiet(this.now))) return false;
      const [attacker, target] = this.bodies;
      if (this.isLine && event % EVENTS_A_LOOK === 0 && target.paralysesForGood(attacker, this.now))
        return false;
      this.leapt += leapt;
    }
    throw tooLong(this.bodies[1].form);
  }

  nextTarget() {
    const [attacker, dead] = this.bodies;
    attacker.startAfresh(this.now);
    this.bodies[1] = new Body(this.pairing, dead.side, this.now, { fires: this.firesBack });
  }

  playNextEvent() {
    this.events++;
    const { bodies } = this;
    const now = least(...bodies.flatMap((body) => body.busyTicks(this.now)));
    for (const body of bodies) {
      body.wait(now - this.now);
      body.fire(now, this.slowdown);
    }
    this.now = now;
    const stolen = bodies.map((body, place) => this.landAll(body, bodies[1 - place]));
    for (const [place, body] of bodies.entries()) {
      if (body.health.points) body.health.add(stolen[place]);
      body.endTick(now);
    }
  }

  /** @type {(attacker: Body, target: Body) => bigint} lands this tick's hits, and gives the health that they steal */
  landAll(attacker, target) {
    const { landings } = attacker;
    let stolen = 0n;
    while (landings[0]?.tick === this.now && target.health.points) {
      stolen += this.land(landings[0], attacker, target);
      landings.shift();
    }
    return stolen;
  }

  /** @type {(landing: Landing, attacker: Body, target: Body) => bigint} */
  land(landing, attacker, target) {
    const { mount } = landing;
    const isNewHit = !landing.piece;
    if (isNewHit) mount.shotsOnTarget = Math.min(2, mount.shotsOnTarget + 1);
    // The rest of a beam that killed the last target is lost.
    if (!mount.shotsOnTarget) return 0n;
    const strike = this.strikeOf(landing, attacker, target);
    let taken = 0n;
    for (let projectile = 0; projectile < strike.weapon.projectiles && target.health.points; projectile++) {
      if (isNewHit) mount.hits++;
      taken += this.hit(strike, target, isNewHit);
    }
    return exact(strike.weapon.lifesteal).scaled(taken).floor;
  }

  /** @type {(landing: Landing, attacker: Body, target: Body) => Strike} */
  strikeOf({ mount, pieces }, attacker, { form }) {
    const weapon = attacker.form.weapons[mount.place];
    const isFirst = mount.shotsOnTarget === 1;
    const byTarget = kept(this.strikes, weapon, () => new Map());
    const strikes = kept(byTarget, form, () => new Map());
    return kept(strikes, `${pieces} ${isFirst}`, () => this.pairing.strike(weapon, form, pieces, isFirst));
  }

  /** @type {(strike: Strike, target: Body, isNewHit: boolean) => bigint} the health that one projectile takes */
  hit(strike, target, isNewHit) {
    const { weapon } = strike;
    if (weapon.effect && weapon.on_hit) {
      target.paralyse(strike.damage, weapon.on_hit.seconds, this.now);
      return 0n;
    }
    const effect = effectOf(weapon);
    if (effect && isNewHit) target.suffer(effect, this.now);
    if (!target.canBeHurt) return least(strike.damage, target.health.full);
    let { damage } = strike;
    const shield = target.shield.points;
    if (shield) {
      damage = shield < strike.onShield ? this.pairing.pastShield(strike, shield) : 0n;
      target.shield.add(-strike.onShield);
    }
    const taken = least(damage, target.health.points);
    target.health.add(-taken);
    return taken;
  }
}

/** Looks for a fight to repeat. Rounds of doubling length find a loop of any length (Brent's method). */
class Watch {
  /** @param {Body[]} bodies @param {bigint} bands */
  constructor(bodies, bands) {
    this.bodies = bodies;
    this.bands = bands;
    this.pools = bodies.flatMap(({ health, shield }) => [health, shield]);
    this.mounts = bodies.flatMap(({ mounts }) => mounts);
    this.timers = "";
    this.events = 0;
    this.mostEvents = 1;
    this.roundBegan = 0n;
    /** @type {bigint[]} */
    this.hitsThen = [];
    this.lows = "";
    this.quietSince = 0n;
  }

  /** @type {(now: bigint) => bigint | null} the ticks of the rounds leapt over, or null if they repeat for ever */
  leap(now) {
    const timers = this.bodies.map((body) => body.timers(now)).join("|");
    this.events++;
    let ticks = 0n;
    if (timers === this.timers) {
      const rounds = this.roundsThatRepeat();
      if (rounds === null) return null;
      this.repeat(rounds);
      ticks = rounds * (now - this.roundBegan);
    } else if (this.events < this.mostEvents) {
      return 0n;
    } else {
      this.mostEvents *= 2;
    }
    this.beginRound(timers, now);
    return ticks;
  }

  roundsThatRepeat() {
    const counts = this.bodies
      .flatMap(({ health, shield }) => [health.repeats(this.bands), shield.repeats(1n)])
      .filter((count) => count !== null);
    return counts.length ? least(...counts) : null;
  }

  /** @param {bigint} rounds */
  repeat(rounds) {
    for (const pool of this.pools) pool.leap(rounds);
    for (const [place, mount] of this.mounts.entries())
      mount.hits += rounds * (mount.hits - this.hitsThen[place]);
  }

  /** @param {string} timers @param {bigint} now */
  beginRound(timers, now) {
    this.timers = timers;
    this.events = 0;
    this.roundBegan = now;
    this.hitsThen = this.mounts.map(({ hits }) => hits);
    for (const pool of this.pools) pool.beginRound();
  }

  /** @param {bigint} now says whether no pool has fallen to a new low for a long time */
  isQuiet(now) {
    const lows = this.pools.map((pool) => pool.lowestEver).join();
    if (lows !== this.lows) {
      this.lows = lows;
      this.quietSince = now;
    }
    return now - this.quietSince > QUIET_WAITS * greatest(...this.bodies.map((body) => body.longestWait()));
  }
}

/** @type {(pairing: Pairing, side: number) => Armament} this side's armament, with the kill that its abilities give */
export function settledArmament(pairing, side) {
  const armament = pairing.armaments[side];
  if (!(armament.guns.length && armament.firingWeapons.some(changesTheKill))) return armament;
  const bout = new Bout(pairing, side, { firesBack: false });
  if (!bout.fight()) return armament;
  const counted = bout.bodies[0].mounts.filter(({ place }) => !armament.uses[place].exclusion);
  const byGun = counted.map(({ hits }) => hits);
  const attacks = total(byGun.map((hits, slot) => divideUp(hits, armament.guns[slot].projectiles)));
  armament.kill = {
    tick: bout.tick,
    byGun,
    lastGun: 0,
    hits: Number(total(byGun)),
    attacks: Number(attacks),
  };
  return armament;
}

/** @type {(roster: Roster, unit: Unit, target: Unit, command?: boolean, distance?: number) => Armament} */
export const armamentOf = (roster, unit, target, command = true, distance = 0) =>
  settledArmament(new Pairing(roster, [unit, target], command, distance), 0);

/** @type {(pairing: Pairing) => Moment | null} */
export function boutDuel(pairing) {
  const bout = new Bout(pairing, 0);
  return bout.fight() ? bout.moment : null;
}

/** @type {(pairing: Pairing) => Moment[] | null} every event of a duel that ends, or null if there are too many */
export function boutCourse(pairing) {
  const bout = new Bout(pairing, 0);
  const course = [];
  while (!bout.isOver) {
    if (course.length === MOST_CHARTED_EVENTS) return null;
    bout.playNextEvent();
    course.push(bout.moment);
  }
  return course;
}

/** @type {(pairing: Pairing, side: number) => KillRate | null} against fresh targets that fire back in turn */
export function boutRate(pairing, side) {
  const firesBack = pairing.armaments[1 - side].firingWeapons.some(resistsAKill);
  const bout = new Bout(pairing, side, { firesBack, isLine: true });
  /** @type {bigint[]} */
  const killTicks = [];
  /** @type {Map<string, number>} */
  const seen = new Map();
  while (
    killTicks.length < (bout.events >= MOST_EVENTS ? FEWEST_KILLS : MOST_KILLS) ||
    killTicks[0] === bout.tick
  ) {
    if (!bout.fight()) return null;
    bout.nextTarget();
    const kills = killTicks.length;
    killTicks.push(bout.tick);
    const killsThen = kept(seen, bout.bodies[0].timers(bout.now), () => kills);
    if (killsThen < kills) {
      return { perTick: (kills - killsThen) / Number(bout.tick - killTicks[killsThen]), isExact: true };
    }
  }
  return { perTick: (killTicks.length - 1) / Number(bout.tick - killTicks[0]), isExact: false };
}
