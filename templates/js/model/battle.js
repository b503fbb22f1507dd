// The army simulator. It repeats the rules of matchups.combat, and tests hold the two equal in every duel.
import { exact } from "./fraction.js";
import { Hit, canAim } from "./hit.js";

/**
 * @typedef {{troops: Troop[], spread: boolean, level: number}} Army
 * @typedef {{distance: number | null, closed: boolean, command: boolean, shore?: boolean, kites?: number[]}} Conditions
 *
 * @typedef {object} Group the units of one type in one army, which move together
 * @property {Unit} unit
 * @property {number} side
 * @property {number} position
 * @property {Soldier[]} queue the living, from `front` on and round the end
 * @property {number} front
 * @property {number} living
 * @property {GroupWeapon[]} weapons
 *
 * @typedef {object} GroupWeapon one weapon of a group
 * @property {Weapon} weapon
 * @property {number} reload
 * @property {Target[]} targets the living groups that it can harm
 * @property {Target[]} inRange
 * @property {Mount[]} waiting loaded, with nothing in range
 *
 * @typedef {{group: Group, damage: number, onShield: number, pastShield: (shield: number) => number}} Target
 * @typedef {{group: Group, hitPoints: number, shield: number, healedAt: number, lastHit: number, diedAt: number}} Soldier
 * @typedef {{soldier: Soldier, gun: GroupWeapon}} Mount
 * @typedef {{firings: Mount[], hits: Mount[]}} TickEvents
 * @typedef {"left" | "right" | "draw" | "stalemate" | "too long"} Ending
 */

// About two seconds of work. The longest real battles need a small part of it.
const MOST_BATTLE_STEPS = 30_000_000;
const RANGE_SLACK = 1e-6;
// Fractions of a hit point drift in floating point. Health this near a threshold is taken to be on it.
const DRIFT = 1e-7;

export class Battle {
  /**
   * @param {Roster} roster
   * @param {Army[]} armies left, then right
   * @param {Conditions} conditions
   */
  constructor(roster, armies, conditions) {
    this.slowdown = roster.rules.hurt_slowdown_percent;
    this.ticksPerSecond = roster.rules.steps_per_second;
    /** Speeds are for a tick of the game, which may be several of this clock's. */
    this.ticksPerMove = roster.rules.steps_per_tick;
    this.armies = armies;
    this.isApart = conditions.distance !== null;
    this.isMoving = this.isApart;
    /** @type {Map<number, TickEvents>} */
    this.schedule = new Map();
    /** @type {Ending | null} */
    this.ending = null;
    this.tick = -1;
    this.lastHitTick = 0;
    this.hits = 0;
    this.steps = 0;
    this.groups = armies.map((army, side) => army.troops.map((troop) => makeGroup(troop, side, conditions)));
    this.health = this.groups.map((groups) =>
      groups.reduce((sum, g) => sum + g.living * g.unit.hit_points, 0),
    );
    this.fullHealth = [...this.health];
    /** @type {{tick: number, left: number[]}[]} */
    this.samples = [];
    this.sampleTicks = 1;
    /** @type {Set<Weapon>} */
    this.usable = new Set();
    for (const group of this.groups.flat()) this.arm(group, roster, conditions);
    this.findTargets();
  }

  /**
   * @param {Group} group
   * @param {Roster} roster
   * @param {Conditions} conditions
   */
  arm(group, { rules }, { closed, command }) {
    const { level } = this.armies[group.side];
    const circumstances = { level, targetLevel: this.armies[1 - group.side].level, closed };
    for (const weapon of group.unit.weapons.filter(({ doesHarm }) => doesHarm)) {
      // All the projectiles of a shot land on one target, and a beam lands a share on each of its ticks.
      const pieces = weapon.beam_time ? weapon.timing.burst : 1;
      const targets = this.groups[1 - group.side]
        .filter((enemy) => canAim(weapon, enemy.unit))
        .map((enemy) => {
          const hit = new Hit(rules, weapon, enemy.unit);
          /** @param {number} shield */
          const pastShield = (shield) => hit.damage(exact(shield * pieces), circumstances).number / pieces;
          const onShield = enemy.unit.shield && hit.onShield.number / pieces;
          return { group: enemy, damage: pastShield(0) * weapon.projectiles, onShield, pastShield };
        })
        .filter(({ damage, onShield }) => damage || onShield);
      if (!targets.length || (weapon.command && !command)) continue;
      const percent = weapon.stockpile ? 100 : 100 - level * (rules.veterancy?.reload_percent ?? 0);
      /** @type {GroupWeapon} */
      const gun = {
        weapon,
        reload: Math.floor((weapon.timing.reload * percent) / 100),
        targets,
        inRange: [],
        waiting: [],
      };
      group.weapons.push(gun);
      this.usable.add(weapon);
    }
    for (const soldier of group.queue) {
      for (const gun of group.weapons) this.at(0).firings.push({ soldier, gun });
    }
  }

  /**
   * Fights on for about this many steps, so that a caller can let the page respond in between.
   * @param {number} steps
   * @returns {Ending | null} null while it goes on
   */
  advance(steps = Infinity) {
    const pause = this.steps + steps;
    while (!this.ending && this.steps < pause) {
      const next = this.isMoving ? this.nextTickOnTheMove() : this.nextBusyTick();
      if (next === Infinity) this.ending = "stalemate";
      else if (this.steps > MOST_BATTLE_STEPS || next > Number.MAX_SAFE_INTEGER / 2) this.ending = "too long";
      else this.play(next);
    }
    return this.ending;
  }

  nextTickOnTheMove() {
    let next = this.tick + 1;
    while (next % this.ticksPerMove && !this.schedule.has(next)) next++;
    return next;
  }

  nextBusyTick() {
    if (this.schedule.has(this.tick + 1)) return this.tick + 1;
    let next = Infinity;
    for (const tick of this.schedule.keys()) if (tick < next) next = tick;
    this.steps += this.schedule.size >> 2;
    return next;
  }

  /** @param {number} tick */
  at(tick) {
    let events = this.schedule.get(tick);
    if (!events) this.schedule.set(tick, (events = { firings: [], hits: [] }));
    return events;
  }

  /** @param {number} tick */
  play(tick) {
    this.tick = tick;
    if (this.isMoving && tick > 0 && tick % this.ticksPerMove === 0) this.move();
    const events = this.at(tick);
    const hitsBefore = this.hits;
    // All fire before any hit lands, so a reload goes by the hit points at the start of the tick.
    for (const mount of events.firings) this.fire(mount);
    for (const mount of events.hits) this.land(mount);
    this.steps += 4 + events.firings.length;
    this.schedule.delete(tick);
    if (this.hits === hitsBefore) return;

    this.lastHitTick = tick;
    const [left, right] = this.groups.map((groups) => groups.some((group) => group.living));
    if (!left || !right) this.ending = left ? "left" : right ? "right" : "draw";
    for (const group of this.ending ? this.groups.flat() : [])
      group.queue.forEach((soldier) => this.heal(soldier));
    this.record();
  }

  /** @param {Soldier} soldier */
  heal(soldier) {
    const { side, unit } = soldier.group;
    if (!(unit.regeneration || unit.shield) || !soldier.hitPoints) return;
    const seconds = (this.tick - soldier.healedAt) / this.ticksPerSecond;
    const gain = Math.min(unit.hit_points - soldier.hitPoints, unit.regeneration * seconds);
    soldier.hitPoints += gain;
    soldier.shield = Math.min(unit.shield, soldier.shield + unit.shield_regeneration * seconds);
    soldier.healedAt = this.tick;
    this.health[side] += gain;
  }

  /** @param {Mount} mount */
  fire(mount) {
    const { soldier, gun } = mount;
    if (!soldier.hitPoints) return;
    if (!gun.inRange.length) {
      gun.waiting.push(mount);
      return;
    }
    this.heal(soldier);
    const [{ burst, delay, gap }, slows] = [gun.weapon.timing, !gun.weapon.stockpile];
    for (let hit = 0; hit < burst; hit++) this.at(this.tick + delay + hit * gap).hits.push(mount);
    this.steps += burst;
    const healthStep = Math.floor(
      (this.slowdown * soldier.hitPoints + DRIFT) / soldier.group.unit.hit_points,
    );
    const reload = slows ? Math.floor((gun.reload * (100 + this.slowdown - healthStep)) / 100) : gun.reload;
    this.at(this.tick + Math.max(1, reload)).firings.push(mount);
  }

  /** @param {Mount} mount */
  land({ soldier, gun }) {
    if (soldier.diedAt < this.tick || !gun.inRange.length) return;
    const { spread } = this.armies[soldier.group.side];
    let chosen = gun.inRange[0];
    if (spread) {
      for (const other of gun.inRange) {
        if (nextInLine(other.group).lastHit < nextInLine(chosen.group).lastHit) chosen = other;
      }
    }
    const { group } = chosen;
    const target = nextInLine(group);
    this.heal(target);
    const dealt = target.shield ? throughShield(gun.weapon, chosen, target) : chosen.damage;
    const damage = dealt + DRIFT < target.hitPoints ? dealt : target.hitPoints;
    target.hitPoints -= damage;
    target.lastHit = ++this.hits;
    this.health[group.side] -= damage;
    if (target.hitPoints && !spread) return;

    // It leaves the front of the queue: for the back if it lives.
    if (target.hitPoints) group.queue[(group.front + group.living) % group.queue.length] = target;
    group.front = (group.front + 1) % group.queue.length;
    if (target.hitPoints) return;
    target.diedAt = this.tick;
    if (--group.living === 0) {
      if (this.groups[group.side].every(({ living }) => !living)) this.health[group.side] = 0;
      this.findTargets();
      this.isMoving = this.isApart;
    }
  }

  findTargets() {
    for (const group of this.groups.flat()) {
      for (const gun of group.weapons) {
        const reach = this.isApart ? gun.weapon.range + RANGE_SLACK : Infinity;
        gun.targets = gun.targets.filter((target) => target.group.living);
        gun.inRange = gun.targets.filter((target) => {
          const gap = Math.abs(target.group.position - group.position);
          return gap <= reach && (!this.isApart || gap >= gun.weapon.least_range - RANGE_SLACK);
        });
        this.steps += 1 + gun.targets.length;
      }
    }
  }

  move() {
    const groups = this.groups.flat().filter((group) => group.living);
    const goals = new Map(groups.map((group) => [group, goalOf(group)]));
    const strides = groups.map((group) => {
      const goal = goals.get(group);
      if (!goal) return 0;
      const gap = goal.group.position - group.position;
      // Two groups that close on each other must not pass.
      const room = goals.get(goal.group) ? Math.abs(gap) / 2 : Infinity;
      return Math.sign(gap) * Math.min(group.unit.speed, Math.abs(gap) - goal.range, room);
    });
    groups.forEach((group, at) => (group.position += strides[at]));
    this.isMoving = strides.some(Boolean);
    this.steps += 8 * groups.length;
    this.findTargets();
    for (const gun of groups.flatMap((group) => group.weapons)) {
      if (gun.inRange.length) this.at(this.tick).firings.push(...gun.waiting.splice(0));
    }
  }

  /** Keeps a few hundred points for the chart, however long the battle. */
  record() {
    const [first, last] = [this.samples[0], this.samples.at(-1)];
    if (first && last && !this.ending && this.tick - last.tick < this.sampleTicks) return;
    if (this.samples.length >= 400) {
      this.samples = this.samples.filter((_, at) => at % 2 === 0);
      this.sampleTicks = (this.tick - first.tick) / 200;
    }
    this.samples.push({ tick: this.tick, left: [...this.health] });
  }
}

/**
 * @param {Troop} troop
 * @param {number} side
 * @param {Conditions} conditions
 */
function makeGroup({ unit, count }, side, { distance }) {
  /** @type {Group} */
  const group = {
    unit,
    side,
    position: side * (distance ?? 0),
    queue: [],
    front: 0,
    living: count,
    weapons: [],
  };
  group.queue = Array.from({ length: count }, () => ({
    group,
    hitPoints: unit.hit_points,
    shield: unit.shield,
    healedAt: 0,
    lastHit: 0,
    diedAt: Infinity,
  }));
  return group;
}

/**
 * Wears the soldier's shield down by one landing, and gives the damage that gets through.
 * @type {(weapon: Weapon, target: Target, soldier: Soldier) => number}
 */
function throughShield(weapon, { onShield: amount, pastShield }, soldier) {
  let dealt = 0;
  for (let projectile = 0; projectile < weapon.projectiles; projectile++) {
    if (!soldier.shield || soldier.shield + DRIFT < amount) dealt += pastShield(soldier.shield);
    soldier.shield = soldier.shield - amount > DRIFT ? soldier.shield - amount : 0;
  }
  return dealt;
}

/** @param {Group} group */
function nextInLine(group) {
  return group.queue[group.front];
}

/**
 * The nearest enemy that an idle weapon could be brought to bear on.
 * @param {Group} group
 * @returns {{group: Group, range: number} | null}
 */
function goalOf(group) {
  let goal = null;
  let nearest = Infinity;
  for (const { inRange, targets, weapon } of group.unit.speed ? group.weapons : []) {
    for (const enemy of inRange.length ? [] : targets) {
      const walk = Math.abs(enemy.group.position - group.position) - weapon.range;
      if (walk > 0 && walk < nearest) [goal, nearest] = [{ group: enemy.group, range: weapon.range }, walk];
    }
  }
  return goal;
}
