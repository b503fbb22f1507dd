// The army simulator. It repeats the rules of matchups.combat, and tests hold the two equal in every duel.
// It plays no abilities: `startBattle` in ability-battle.js gives armies with any a battle that does.
import { sumOf } from "./basics.js";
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
 * @property {number} fielded how many it has had in all
 * @property {Group} [summoners] who summon it, if it is not of the army as typed
 * @property {GroupWeapon[]} weapons
 *
 * @typedef {object} GroupWeapon one weapon of a group
 * @property {Weapon} weapon
 * @property {number} place among its unit's weapons
 * @property {number} reload
 * @property {Target[]} targets the living groups that it can harm
 * @property {Target[]} inRange
 * @property {Mount[]} waiting loaded, with nothing in range
 *
 * @typedef {{damage: number, onShield: number, pastShield: (shield: number) => number}} Blow what one landing does
 * @typedef {Blow & {group: Group}} Target
 * @typedef {{group: Group, range: number}} Goal a group to come within this range of
 * @typedef {{group: Group, hitPoints: number, shield: number, healedAt: number, lastHit: number, diedAt: number}} Soldier
 * @typedef {{soldier: Soldier, gun: GroupWeapon}} Mount one weapon of one soldier
 * @typedef {{firings: Mount[], hits: Mount[]}} TickEvents
 * @typedef {"left" | "right" | "draw" | "stalemate" | "too long"} Ending
 */

// A step is a rough unit of work, and this many take about two seconds.
// The longest real battles need a small part of it.
const MOST_BATTLE_STEPS = 30_000_000;
// Positions drift in floating point. A target this near the edge of a range is taken to be within it.
export const RANGE_SLACK = 1e-6;
// Fractions of a hit point drift in floating point. Health this near a threshold is taken to be on it.
export const DRIFT = 1e-7;
// The chart keeps at most this many points, and drops every other one when it has them all.
const MOST_SAMPLES = 400;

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
    /** Whether a stalemate is due to healing. */
    this.isOuthealed = false;
    this.tick = -1;
    this.lastHitTick = 0;
    this.hits = 0;
    this.steps = 0;
    this.groups = armies.map((army, side) => army.troops.map((troop) => makeGroup(troop, side, conditions)));
    /** The hit points that each army has left. */
    this.health = this.groups.map((groups) => sumOf(groups, ({ living, unit }) => living * unit.hit_points));
    this.fullHealth = [...this.health];
    /** @type {{tick: number, left: number[]}[]} */
    this.samples = [];
    this.sampleTicks = 1;
    /** @type {Set<Weapon>} */
    this.usable = new Set();
    // A battle with abilities arms its groups itself, once it has set up the rest.
    if (new.target !== Battle) return;
    for (const group of this.groups.flat()) this.arm(group, roster, conditions);
    this.findTargets();
  }

  /**
   * Gives a group the weapons that can harm some enemy, and has them all fire on tick 0.
   * @param {Group} group
   * @param {Roster} roster
   * @param {Conditions} conditions
   */
  arm(group, { rules }, { closed, command }) {
    const { level } = this.armies[group.side];
    const circumstances = { level, targetLevel: this.armies[1 - group.side].level, closed };
    for (const [place, weapon] of group.unit.weapons.entries()) {
      if (!weapon.doesHarm || (weapon.command && !command)) continue;
      const pieces = weapon.beam_time ? weapon.timing.burst : 1;
      const targets = this.groups[1 - group.side]
        .filter((enemy) => canAim(weapon, enemy.unit))
        .map((enemy) => ({ group: enemy, ...blowOf(rules, weapon, enemy.unit, pieces, circumstances) }))
        .filter(({ damage, onShield }) => damage || onShield);
      if (!targets.length) continue;
      const reload = this.veteranReload(rules, weapon, group.side);
      /** @type {GroupWeapon} */
      const gun = { weapon, place, reload, targets, inRange: [], waiting: [] };
      group.weapons.push(gun);
      this.usable.add(weapon);
    }
    for (const soldier of group.queue) {
      for (const gun of group.weapons) this.eventsAt(0).firings.push({ soldier, gun });
    }
  }

  /** @type {(rules: Rules, weapon: Weapon, side: number) => number} */
  veteranReload({ veterancy }, weapon, side) {
    const percent = weapon.stockpile ? 100 : 100 - this.armies[side].level * (veterancy?.reload_percent ?? 0);
    return Math.floor((weapon.timing.reload * percent) / 100);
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
    this.steps += Math.floor(this.schedule.size / 4);
    return next;
  }

  /** @param {number} tick */
  eventsAt(tick) {
    let events = this.schedule.get(tick);
    if (!events) {
      events = { firings: [], hits: [] };
      this.schedule.set(tick, events);
    }
    return events;
  }

  /** @param {number} tick */
  play(tick) {
    this.tick = tick;
    if (this.isMoving && tick > 0 && tick % this.ticksPerMove === 0) this.move();
    const events = this.eventsAt(tick);
    const hitsBefore = this.hits;
    // All fire before any hit lands, so a reload goes by the hit points at the start of the tick.
    for (const mount of events.firings) this.fire(mount);
    for (const mount of events.hits) this.land(mount);
    this.steps += 4 + events.firings.length;
    this.schedule.delete(tick);
    if (this.hits > hitsBefore) this.noteHits();
  }

  /** Ends the battle if this tick's hits have decided it, and adds them to the chart. */
  noteHits() {
    this.lastHitTick = this.tick;
    this.ending = this.outcome();
    if (this.ending) {
      for (const group of this.groups.flat()) group.queue.forEach((soldier) => this.heal(soldier));
    }
    this.record();
  }

  /** @returns {Ending | null} null while both armies live */
  outcome() {
    const [leftLives, rightLives] = this.groups.map((groups) => groups.some((group) => group.living));
    if (leftLives && rightLives) return null;
    if (leftLives) return "left";
    return rightLives ? "right" : "draw";
  }

  /** @param {Soldier} soldier is given all that it has regained since it last fired or was hit */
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
    const { burst, delay, gap } = gun.weapon.timing;
    for (let hit = 0; hit < burst; hit++) this.eventsAt(this.tick + delay + hit * gap).hits.push(mount);
    this.steps += burst;
    const reload = gun.weapon.stockpile ? gun.reload : this.slowedReload(gun.reload, soldier);
    this.eventsAt(this.tick + Math.max(1, reload)).firings.push(mount);
  }

  /** @type {(reload: number, soldier: Soldier) => number} a hurt soldier reloads more slowly */
  slowedReload(reload, { hitPoints, group }) {
    const percentSlower =
      this.slowdown - Math.floor((this.slowdown * hitPoints + DRIFT) / group.unit.hit_points);
    return Math.floor((reload * (100 + percentSlower)) / 100);
  }

  /** @param {Mount} mount */
  land({ soldier, gun }) {
    if (soldier.diedAt < this.tick || !gun.inRange.length) return;
    const { spread } = this.armies[soldier.group.side];
    const chosen = chooseTarget(gun, spread);
    const { group } = chosen;
    const target = nextInLine(group);
    this.heal(target);
    const dealt = target.shield ? throughShield(gun.weapon, chosen, target) : chosen.damage;
    const damage = dealt + DRIFT < target.hitPoints ? dealt : target.hitPoints;
    target.hitPoints -= damage;
    this.hits++;
    target.lastHit = this.hits;
    this.health[group.side] -= damage;
    if (!target.hitPoints) this.remove(target);
    else if (spread) sendToBack(group);
  }

  /** @param {Soldier} dead who was at the front of its queue */
  remove(dead) {
    const { group } = dead;
    dead.diedAt = this.tick;
    group.front = (group.front + 1) % group.queue.length;
    group.living--;
    if (group.living) return;
    // The sum of an army's health drifts, so it is set to exactly 0.
    if (this.groups[group.side].every(({ living }) => !living)) this.health[group.side] = 0;
    this.findTargets();
    this.isMoving = this.isApart;
  }

  /** Works out afresh which living groups each weapon has in range. */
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

  /** Each group takes one stride towards its goal, and weapons that now have a target fire. */
  move() {
    const groups = this.groups.flat().filter((group) => group.living);
    const goals = new Map(groups.map((group) => [group, this.goalOf(group)]));
    const strides = groups.map((group) => {
      const goal = goals.get(group);
      if (!goal) return 0;
      const gap = goal.group.position - group.position;
      // Two groups that close on each other must not pass.
      const room = goals.get(goal.group) ? Math.abs(gap) / 2 : Infinity;
      return Math.sign(gap) * Math.min(this.speedOf(group), Math.abs(gap) - goal.range, room);
    });
    groups.forEach((group, place) => (group.position += strides[place]));
    this.isMoving = strides.some(Boolean);
    this.steps += 8 * groups.length;
    this.findTargets();
    this.wakeWeapons(this.tick);
  }

  /** @param {number} tick on which the loaded weapons that now have a target fire */
  wakeWeapons(tick) {
    for (const gun of this.groups.flat().flatMap((group) => group.weapons)) {
      if (gun.inRange.length && gun.waiting.length)
        this.eventsAt(tick).firings.push(...gun.waiting.splice(0));
    }
  }

  /** @param {Group} group */
  speedOf(group) {
    return group.unit.speed;
  }

  /** @type {(group: Group) => Goal | null} */
  goalOf(group) {
    return nearestEnemy(group);
  }

  /** Keeps a few hundred points for the chart, however long the battle. */
  record() {
    const first = this.samples[0];
    const last = this.samples.at(-1);
    if (first && last && !this.ending && this.tick - last.tick < this.sampleTicks) return;
    if (this.samples.length >= MOST_SAMPLES) {
      this.samples = this.samples.filter((_, place) => place % 2 === 0);
      this.sampleTicks = (this.tick - first.tick) / (MOST_SAMPLES / 2);
    }
    this.samples.push({ tick: this.tick, left: [...this.health] });
  }
}

/**
 * @param {Troop} troop
 * @param {number} side
 * @param {Conditions} conditions
 */
export function makeGroup({ unit, count }, side, { distance }) {
  /** @type {Group} */
  const group = {
    unit,
    side,
    position: side * (distance ?? 0),
    queue: [],
    front: 0,
    living: count,
    fielded: count,
    weapons: [],
  };
  group.queue = Array.from({ length: count }, () => makeSoldier(group));
  return group;
}

/** @type {(group: Group) => Soldier} */
export function makeSoldier(group) {
  const { hit_points: hitPoints, shield } = group.unit;
  return { group, hitPoints, shield, healedAt: 0, lastHit: 0, diedAt: Infinity };
}

/**
 * All the projectiles of a shot land on one target, and a beam lands a share on each of its `pieces` ticks.
 * @param {Rules} rules @param {Weapon} weapon @param {Unit} target @param {number} pieces
 * @param {{level: number, targetLevel: number, closed: boolean}} circumstances
 * @returns {Blow}
 */
export function blowOf(rules, weapon, target, pieces, circumstances) {
  const hit = new Hit(rules, weapon, target);
  /** @param {number} shield */
  const pastShield = (shield) => hit.damage(exact(shield * pieces), circumstances).number / pieces;
  const onShield = target.shield && hit.onShield.number / pieces;
  return { damage: pastShield(0) * weapon.projectiles, onShield, pastShield };
}

/**
 * Wears the soldier's shield down by one landing, and gives the damage that gets through.
 * @type {(weapon: Weapon, blow: Blow, soldier: Soldier) => number}
 */
export function throughShield(weapon, { onShield: amount, pastShield }, soldier) {
  let dealt = 0;
  for (let projectile = 0; projectile < weapon.projectiles; projectile++) {
    if (!soldier.shield || soldier.shield + DRIFT < amount) dealt += pastShield(soldier.shield);
    soldier.shield = soldier.shield - amount > DRIFT ? soldier.shield - amount : 0;
  }
  return dealt;
}

/** @param {Group} group */
export function nextInLine(group) {
  return group.queue[group.front];
}

/** @param {Group} group moves the soldier at the front of its queue to the back */
export function sendToBack(group) {
  const { queue, front, living } = group;
  queue[(front + living) % queue.length] = queue[front];
  group.front = (front + 1) % queue.length;
}

/** @type {(gun: GroupWeapon, spread: boolean) => Target} */
export const chooseTarget = ({ inRange }, spread) => (spread ? longestUnhit(inRange) : inRange[0]);

/** @type {(targets: Target[]) => Target} the one whose next soldier has gone longest without a hit */
function longestUnhit(targets) {
  let chosen = targets[0];
  for (const other of targets) {
    if (nextInLine(other.group).lastHit < nextInLine(chosen.group).lastHit) chosen = other;
  }
  return chosen;
}

/**
 * The nearest enemy that an idle weapon could be brought to bear on.
 * @param {Group} group
 * @returns {Goal | null}
 */
function nearestEnemy(group) {
  if (!group.unit.speed) return null;
  let goal = null;
  let nearest = Infinity;
  for (const { inRange, targets, weapon } of group.weapons) {
    if (inRange.length) continue;
    for (const enemy of targets) {
      const walk = Math.abs(enemy.group.position - group.position) - weapon.range;
      if (walk > 0 && walk < nearest) {
        goal = { group: enemy.group, range: weapon.range };
        nearest = walk;
      }
    }
  }
  return goal;
}
