// The battle on paper between armies with abilities. Tests hold each of its duels equal to the Python model's.
import { kept, sumOf } from "./basics.js";
import {
  Battle,
  DRIFT,
  RANGE_SLACK,
  blowOf,
  chooseTarget,
  makeGroup,
  makeSoldier,
  nextInLine,
  sendToBack,
  throughShield,
} from "./battle.js";
import { effectOf, formOf, hasEffect, kindOf, softens } from "./effects.js";
import { wholeSteps } from "./gun.js";
import { canAim, listedDamage } from "./hit.js";
import { Status } from "./status.js";
import { aurasOnGroup, leaderOf, patientOf } from "./support.js";
import { hasAbilities } from "./units.js";

/** @import { Army, Blow, Conditions, Group, Mount, Soldier } from "./battle.js" */

/**
 * @typedef {Mount & {piece: number, pieces: number}} Landing a shot, or one of the ticks of a beam
 * @typedef {object} AbilityEvents what is due on one tick, beside firings
 * @property {Landing[]} landings
 * @property {Set<Soldier>} watched the soldiers that may lose an effect, or die of one
 * @property {Soldier[]} summoners
 */

const HEALINGS_A_SECOND = 4;
// A battle is a stalemate once it has got no further for this long, and for this many of its longest waits.
const QUIET_SECONDS = 120;
const QUIET_WAITS = 5;

/** @type {(roster: Roster, armies: Army[], conditions: Conditions) => Battle} of the kind that these armies need */
export function startBattle(roster, armies, conditions) {
  const isAble = armies.some(({ troops }) => troops.some(({ unit }) => hasAbilities(unit)));
  return isAble ? new AbilityBattle(roster, armies, conditions) : new Battle(roster, armies, conditions);
}

/** Here a group's queue holds only its living, since any of them may die of an effect. */
class AbilityBattle extends Battle {
  /** @param {Roster} roster @param {Army[]} armies @param {Conditions} conditions */
  constructor(roster, armies, conditions) {
    super(roster, armies, conditions);
    this.roster = roster;
    this.conditions = conditions;
    /** @type {Map<number, AbilityEvents>} */
    this.abilitySchedule = new Map();
    /** @type {Map<Soldier, Status>} */
    this.statuses = new Map();
    /** @type {Map<Group, Aura[]>} */
    this.auras = new Map();
    /** @type {Map<Weapon, Map<Unit, Map<string, Blow>>>} */
    this.blows = new Map();
    /** @type {Map<Soldier, number>} What each has gained by lifesteal on this tick. */
    this.stolen = new Map();
    /** @type {Map<Group, number>} How far towards the enemy each has ever been. */
    this.furthest = new Map();
    /** The last tick on which the battle got any further, and the last on which anyone was healed. */
    this.progressAt = 0;
    this.healedAt = -Infinity;
    /** Whether a group has moved or been summoned since auras and targets were last worked out. */
    this.isRegrouped = true;
    /** Whether a group has died out on this tick. Its auras last to the tick's end. */
    this.hasDiedOut = false;
    /** @type {(one: Group, other: Group, range: number) => boolean} */
    this.isWithin = (one, other, range) =>
      !this.isApart || Math.abs(one.position - other.position) <= range + RANGE_SLACK;
    for (const groups of this.groups) this.addGroupsOfSummons(groups);
    const units = this.groups.flat().map(({ unit }) => unit);
    this.patience = Math.max(
      QUIET_SECONDS * this.ticksPerSecond,
      QUIET_WAITS * longestWait(roster.rules, units),
    );
    this.healingTicks = units.some(({ heals }) => heals)
      ? Math.ceil(this.ticksPerSecond / HEALINGS_A_SECOND)
      : 0;
    this.takeTheField();
  }

  /** @param {Group[]} groups of one army, which gains an empty one for the summons of each summoning group */
  addGroupsOfSummons(groups) {
    // The loop also meets the groups that it adds, as a summon may summon in turn.
    for (const group of groups) {
      const unit = this.roster.units.find(({ id }) => id === group.unit.summons?.unit);
      if (unit)
        groups.push({ ...makeGroup({ unit, count: 0 }, group.side, this.conditions), summoners: group });
    }
  }

  takeTheField() {
    this.tick = 0;
    const groups = this.groups.flat();
    for (const group of groups) this.arm(group);
    this.regroup();
    for (const soldier of groups.flatMap(({ queue }) => queue)) this.enlist(soldier, null);
    this.summonAll();
    if (this.healingTicks) this.eventsAt(this.healingTicks);
    this.tick = -1;
  }

  /** @param {Group} group gets every weapon that could act on some enemy. Auras decide which do. */
  arm(group) {
    for (const [place, weapon] of group.unit.weapons.entries()) {
      const hasEnemy = this.groups[1 - group.side].some(({ unit }) => canAim(weapon, unit));
      const isFired = (!weapon.effect || hasEffect(weapon)) && (this.conditions.command || !weapon.command);
      if (hasEnemy && isFired)
        group.weapons.push({ weapon, place, reload: 0, targets: [], inRange: [], waiting: [] });
    }
  }

  /** @param {Soldier} soldier who is loaded from this tick @param {Soldier | null} summoner */
  enlist(soldier, summoner) {
    const { group } = soldier;
    const status = new Status(this.roster, soldier, summoner);
    this.statuses.set(soldier, status);
    status.update(this.auras.get(group) ?? [], this.tick);
    soldier.shield = status.form.shield;
    soldier.healedAt = this.tick;
    for (const gun of group.weapons) this.eventsAt(this.tick).firings.push({ soldier, gun });
    if (group.unit.summons) this.dueAt(this.tick).summoners.push(soldier);
    this.steps += 10;
  }

  /** @param {Soldier} soldier */
  statusOf(soldier) {
    return /** @type {Status} */ (this.statuses.get(soldier));
  }

  /** @type {(tick: number) => AbilityEvents} */
  dueAt(tick) {
    this.eventsAt(tick);
    return kept(this.abilitySchedule, tick, () => ({ landings: [], watched: new Set(), summoners: [] }));
  }

  /** @param {number} tick */
  play(tick) {
    this.tick = tick;
    const hitsBefore = this.hits;
    const due = this.dueAt(tick);
    for (const soldier of due.watched) this.heal(soldier);
    if (this.isMoving && tick > 0 && tick % this.ticksPerMove === 0) this.move();
    this.summonAll();
    if (this.healingTicks && tick > 0 && tick % this.healingTicks === 0) this.healFriends();
    const { firings } = this.eventsAt(tick);
    for (const mount of firings) this.fire(mount);
    due.landings.sort((one, other) => one.gun.place - other.gun.place);
    for (const landing of due.landings) this.landHit(landing);
    this.steps += 20 + 2 * firings.length + 10 * due.landings.length;
    this.endTick(due);
    this.schedule.delete(tick);
    this.abilitySchedule.delete(tick);
    if (this.hits > hitsBefore) this.noteHits();
    this.endIfStuck();
  }

  endIfStuck() {
    if (this.ending || this.tick - this.progressAt <= this.patience) return;
    this.ending = "stalemate";
    this.isOuthealed = this.tick - this.healedAt < this.patience / 2;
  }

  /** @param {AbilityEvents} due lifesteal heals, effects run out or begin, and the auras of the dead end */
  endTick(due) {
    for (const [soldier, amount] of this.stolen) this.restore(soldier, amount);
    this.stolen.clear();
    for (const soldier of due.watched) this.update(soldier);
    this.isRegrouped ||= this.hasDiedOut;
    this.hasDiedOut = false;
    this.regroup(this.tick + 1);
  }

  /** @param {Soldier} soldier takes on the stats of its auras and effects, and is watched for a death by them */
  update(soldier) {
    this.heal(soldier);
    if (!soldier.hitPoints) return;
    const status = this.statusOf(soldier);
    status.update(this.auras.get(soldier.group) ?? [], this.tick);
    soldier.shield = Math.min(soldier.shield, status.form.shield);
    this.steps += 4 + 2 * status.lasting.length;
    if (status.gain >= 0) return;
    const deathTick = this.tick + Math.max(1, Math.ceil((soldier.hitPoints - DRIFT) / -status.gain));
    // If an effect ends sooner, the soldier is looked at again then.
    if (status.lasting.every(({ lastTick }) => deathTick <= lastTick))
      this.dueAt(deathTick).watched.add(soldier);
  }

  /** @param {Soldier} soldier gains or loses all that is due since it was last looked at */
  heal(soldier) {
    const ticks = this.tick - soldier.healedAt;
    if (!(ticks && soldier.hitPoints)) return;
    const { form, gain } = this.statusOf(soldier);
    soldier.healedAt = this.tick;
    soldier.shield = Math.min(
      form.shield,
      soldier.shield + (form.shield_regeneration * ticks) / this.ticksPerSecond,
    );
    if (gain < 0) this.wound(soldier, -gain * ticks);
    else this.addHealth(soldier, gain * ticks);
  }

  /** @param {Soldier} soldier @param {number} points of healing or lifesteal */
  restore(soldier, points) {
    this.heal(soldier);
    if (!soldier.hitPoints) return;
    this.addHealth(soldier, points / this.statusOf(soldier).toughness);
    // A death by its effects now comes later.
    this.dueAt(this.tick).watched.add(soldier);
  }

  /** @param {Soldier} soldier @param {number} amount */
  addHealth(soldier, amount) {
    const { group } = soldier;
    const gain = Math.min(amount, group.unit.hit_points - soldier.hitPoints);
    if (gain <= 0) return;
    soldier.hitPoints += gain;
    if (!group.summoners) this.health[group.side] += gain;
    this.healedAt = this.tick;
  }

  /** @type {(soldier: Soldier, amount: number) => number} the health that it loses */
  wound(soldier, amount) {
    if (!soldier.hitPoints) return 0;
    const { group } = soldier;
    const lost = amount + DRIFT < soldier.hitPoints ? amount : soldier.hitPoints;
    soldier.hitPoints -= lost;
    if (!group.summoners) this.health[group.side] -= lost;
    this.hits++;
    this.noteLows(soldier);
    if (!soldier.hitPoints) this.remove(soldier);
    return lost;
  }

  /** @param {Soldier} soldier a new low is progress, unless it is a summon that can be replaced */
  noteLows(soldier) {
    const status = this.statusOf(soldier);
    const isLower =
      soldier.hitPoints + DRIFT < status.lowestHitPoints || soldier.shield + DRIFT < status.lowestShield;
    status.lowestHitPoints = Math.min(status.lowestHitPoints, soldier.hitPoints);
    status.lowestShield = Math.min(status.lowestShield, soldier.shield);
    let source = soldier.group.summoners;
    while (source && !source.living) source = source.summoners;
    if (isLower && !source) this.progressAt = this.tick;
  }

  /** @param {Soldier} dead */
  remove(dead) {
    const { group } = dead;
    dead.diedAt = this.tick;
    group.queue = inOrder(group).filter((soldier) => soldier !== dead);
    group.front = 0;
    group.living--;
    this.steps += Math.floor(group.living / 4);
    const { summoner } = this.statusOf(dead);
    if (summoner) this.statusOf(summoner).summoned--;
    if (group.living) return;
    // The sum of an army's health drifts, so it is set to exactly 0.
    if (this.groups[group.side].every(({ living, summoners }) => summoners || !living))
      this.health[group.side] = 0;
    this.findTargets();
    this.hasDiedOut = true;
  }

  /** Works out auras and targets afresh, if they may have changed. Weapons with a new target fire on `firingTick`. */
  regroup(firingTick = this.tick) {
    if (!this.isRegrouped) return;
    this.isRegrouped = false;
    this.isMoving = this.isApart;
    const groups = this.groups.flat();
    for (const group of groups) this.takeAuras(group, aurasOnGroup(group, groups, this.isWithin));
    for (const group of groups) this.listTargets(group);
    this.steps += 4 * groups.length ** 2;
    this.findTargets();
    this.wakeWeapons(firingTick);
  }

  /** @param {Group} group @param {Aura[]} auras */
  takeAuras(group, auras) {
    if (this.isUnder(group, auras)) return;
    const isEnlisted = this.auras.has(group);
    this.auras.set(group, auras);
    const { weapons } = this.formOfGroup(group);
    for (const gun of group.weapons) gun.weapon = weapons[gun.place];
    if (isEnlisted) for (const soldier of group.queue) this.update(soldier);
  }

  /** @param {Group} group @param {Aura[]} auras */
  isUnder(group, auras) {
    const present = this.auras.get(group);
    return (
      present?.length === auras.length &&
      present.every((aura, place) => kindOf(aura) === kindOf(auras[place]))
    );
  }

  /** @param {Group} group under its auras alone */
  formOfGroup(group) {
    return formOf(this.roster, group.unit, this.auras.get(group) ?? []);
  }

  /** @param {Group} group each of its weapons goes for the enemies that it can harm, stun or weaken */
  listTargets(group) {
    const softening = this.groups[group.side].flatMap(({ living, weapons }) =>
      weapons.filter(({ weapon }) => living && softens(weapon)),
    );
    for (const gun of group.weapons) {
      const { weapon } = gun;
      const enemies = this.groups[1 - group.side].filter(({ unit }) => canAim(weapon, unit));
      const targets = enemies.map((enemy) => ({
        group: enemy,
        ...this.blowOn(group, weapon, this.formOfGroup(enemy), 1),
      }));
      gun.targets = targets.filter(({ group: { unit }, damage, onShield }) => {
        const isSoftened =
          softening.some((other) => canAim(other.weapon, unit)) && listedDamage(weapon, unit);
        return damage || onShield || hasEffect(weapon) || isSoftened;
      });
      if (gun.targets.length) this.usable.add(group.unit.weapons[gun.place]);
    }
  }

  /** @type {(group: Group, weapon: Weapon, target: Unit, pieces: number) => Blow} worked out once */
  blowOn({ side }, weapon, target, pieces) {
    const { closed } = this.conditions;
    const circumstances = {
      level: this.armies[side].level,
      targetLevel: this.armies[1 - side].level,
      closed,
    };
    const byTarget = kept(this.blows, weapon, () => new Map());
    const blows = kept(byTarget, target, () => new Map());
    return kept(blows, `${side} ${pieces}`, () =>
      blowOf(this.roster.rules, weapon, target, pieces, circumstances),
    );
  }

  move() {
    super.move();
    const groups = this.groups.flat().filter(({ living }) => living);
    for (const group of groups) {
      const advance = group.side ? -group.position : group.position;
      if (advance <= (this.furthest.get(group) ?? -Infinity)) continue;
      this.furthest.set(group, advance);
      this.progressAt = this.tick;
    }
    const bearers = groups.filter(({ unit }) => unit.auras.length);
    if (this.isMoving && bearers.length) {
      this.isRegrouped ||= groups.some(
        (group) => !this.isUnder(group, aurasOnGroup(group, bearers, this.isWithin)),
      );
      this.steps += 4 * groups.length * bearers.length;
    }
    this.regroup();
    // A group that is stunned or held fast goes on when that ends.
    this.isMoving ||= groups.some((group) => this.goalOf(group));
  }

  /** @param {Group} group */
  goalOf(group) {
    if (group.weapons.some(({ targets }) => targets.length)) return super.goalOf(group);
    return leaderOf(group, this.groups[group.side], this.isWithin);
  }

  /** @param {Group} group moves at the mean speed of its soldiers, where a stunned one has none */
  speedOf({ queue }) {
    this.steps += Math.floor(queue.length / 4);
    const statuses = queue.map((soldier) => this.statusOf(soldier));
    return (
      sumOf(statuses, ({ form, stunnedUntil }) => (this.tick <= stunnedUntil ? 0 : form.speed)) / queue.length
    );
  }

  summonAll() {
    const { summoners } = this.dueAt(this.tick);
    // The loop also meets the summoners that are summoned on this tick.
    for (const soldier of summoners) if (soldier.hitPoints) this.summon(soldier);
    summoners.length = 0;
    this.regroup();
  }

  /** @param {Soldier} summoner */
  summon(summoner) {
    const status = this.statusOf(summoner);
    const { summons } = status.form;
    const group = this.groups[summoner.group.side].find(({ summoners }) => summoners === summoner.group);
    if (!(summons && group)) return;
    this.dueAt(this.tick + Math.max(1, wholeSteps(this.roster.rules, summons.every))).summoners.push(
      summoner,
    );
    const count = Math.min(summons.count, summons.most - status.summoned);
    this.steps += 4;
    if (count <= 0) return;
    if (!group.living) {
      group.position = summoner.group.position;
      this.isRegrouped = true;
    }
    const soldiers = Array.from({ length: count }, () => makeSoldier(group));
    group.queue = [...inOrder(group), ...soldiers];
    group.front = 0;
    group.living += count;
    group.fielded += count;
    status.summoned += count;
    this.steps += Math.floor(group.living / 4);
    for (const soldier of soldiers) this.enlist(soldier, summoner);
  }

  /** Each healer that is not stunned gives what it has made since the last time. */
  healFriends() {
    this.eventsAt(this.tick + this.healingTicks);
    for (const groups of this.groups) {
      const soldiers = groups.flatMap(inOrder);
      for (const soldier of soldiers) this.heal(soldier);
      const hurt = soldiers.filter(({ hitPoints, group }) => hitPoints && hitPoints < group.unit.hit_points);
      this.steps += 2 * soldiers.length;
      for (const healer of soldiers) this.healOneFriend(healer, hurt);
    }
  }

  /** @param {Soldier} healer @param {Soldier[]} hurt its hurt friends */
  healOneFriend(healer, hurt) {
    const { form, stunnedUntil } = this.statusOf(healer);
    if (!form.heals || !healer.hitPoints || this.tick <= stunnedUntil) return;
    const patient = patientOf(healer, form.heals, hurt, this.isWithin);
    this.steps += Math.floor(hurt.length / 4);
    if (patient) this.restore(patient, (form.heals.rate * this.healingTicks) / this.ticksPerSecond);
  }

  /** @param {Mount} mount */
  fire(mount) {
    const { soldier, gun } = mount;
    this.heal(soldier);
    if (!soldier.hitPoints) return;
    const { form, stunnedUntil } = this.statusOf(soldier);
    if (this.tick <= stunnedUntil) this.eventsAt(stunnedUntil + 1).firings.push(mount);
    else if (gun.inRange.length) this.launch(mount, form.weapons[gun.place]);
    else gun.waiting.push(mount);
  }

  /** @param {Mount} mount @param {Weapon} weapon as the soldier's effects leave it */
  launch(mount, weapon) {
    const { soldier, gun } = mount;
    const { burst, delay, gap } = weapon.timing;
    const pieces = weapon.beam_time ? burst : 1;
    for (let shot = 0; shot < burst; shot++) {
      this.dueAt(this.tick + delay + shot * gap).landings.push({
        soldier,
        gun,
        piece: shot % pieces,
        pieces,
      });
    }
    const unhurtReload = this.veteranReload(this.roster.rules, weapon, soldier.group.side);
    const reload = weapon.stockpile ? unhurtReload : this.slowedReload(unhurtReload, soldier);
    this.eventsAt(this.tick + Math.max(1, reload)).firings.push(mount);
  }

  /** @param {Landing} landing */
  landHit(landing) {
    const { soldier, gun } = landing;
    if (soldier.diedAt < this.tick || !gun.inRange.length) return;
    const { spread } = this.armies[soldier.group.side];
    const { group } = chooseTarget(gun, spread);
    const target = nextInLine(group);
    this.heal(target);
    const status = this.statusOf(soldier);
    const weapon = status.form.weapons[gun.place];
    const effect = effectOf(weapon);
    if (!landing.piece) status.shots[gun.place]++;
    if (effect && !landing.piece) {
      const lastTick = this.statusOf(target).suffer(effect, this.tick, weapon.projectiles);
      this.dueAt(lastTick).watched.add(target);
    }
    const factor = status.shots[gun.place] === 1 ? weapon.first_hit_factor : 1;
    if (factor) this.strike(soldier, weapon, target, landing.pieces / factor);
    this.dueAt(this.tick).watched.add(target);
    this.hits++;
    target.lastHit = this.hits;
    if (spread && target.hitPoints) sendToBack(group);
  }

  /** @type {(soldier: Soldier, weapon: Weapon, target: Soldier, pieces: number) => void} a hit divided by `pieces` */
  strike(soldier, weapon, target, pieces) {
    const status = this.statusOf(target);
    const blow = this.blowOn(soldier.group, weapon, status.form, pieces);
    if (weapon.effect && weapon.on_hit) {
      status.paralyse(blow.damage, weapon.on_hit.seconds, this.tick);
      return;
    }
    const dealt = target.shield ? throughShield(weapon, blow, target) : blow.damage;
    const taken = this.wound(target, dealt / status.toughness) * status.toughness;
    if (weapon.lifesteal)
      this.stolen.set(soldier, (this.stolen.get(soldier) ?? 0) + taken * weapon.lifesteal);
  }
}

/** @type {(group: Group) => Soldier[]} its living, from the front of the queue */
const inOrder = ({ queue, front }) => [...queue.slice(front), ...queue.slice(0, front)];

/** @type {(rules: Rules, units: Unit[]) => number} the ticks of the slowest weapon, or until all summons have come */
function longestWait(rules, units) {
  const waits = units.flatMap(({ weapons, summons }) => [
    ...weapons.map(
      ({ timing, on_hit: effect }) => timing.reload + timing.delay + wholeSteps(rules, effect?.seconds ?? 0),
    ),
    summons ? wholeSteps(rules, summons.every) * Math.ceil(summons.most / summons.count) : 0,
  ]);
  return Math.max(0, ...waits);
}
