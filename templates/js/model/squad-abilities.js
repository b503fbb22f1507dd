// What abilities add to a step of the squad model. It is the twin of matchups/forecast/abilities.py.
// `stepWithAbilities` in squads.js calls these in order.
import { includes } from "./ability-line-up.js";
import { sumOf } from "./basics.js";
import { GONE } from "./line-up.js";
import { underFire } from "./squad-afflictions.js";
import { poolOf } from "./squad-hits.js";

/** @import { Abilities, Army, AuraState, Member } from "./ability-line-up.js" */
/** @import { Squad } from "./line-up.js" */

// A follower that is less than this far behind its place has kept up.
const KEPT_UP = 1e-6;

/**
 * Writes each squad's speed, range and fire into the fight, as auras and hits have changed them.
 * @type {(model: Amounts, abilities: Abilities) => void}
 */
export function applyEffects(model, { rules, armies }) {
  const strikes = armies.flatMap(({ members }) => members.flatMap((member) => member.strikes));
  for (const { aim, plain } of strikes) {
    aim.landing = plain.landing;
    aim.power = 1;
  }
  for (const { side, members, kitingSpeed } of armies) {
    const speeds = members.map((member) => applyToSquad(model, rules, member, side.living));
    const slowest = Math.min(...speeds.filter((_, place) => side.squads[place].living));
    side.kitingSpeed = slowest < Infinity ? kitingSpeed * slowest : 0;
  }
  for (const { gun, aim, plain, charge } of strikes) {
    const opening = gun.opening > GONE ? charge : 1;
    aim.share = plain.share * aim.power * opening;
    aim.kills = Math.min(1, plain.kills * aim.power) * opening;
  }
}

/** @type {(model: Amounts, rules: Rules, member: Member, army: number) => number} gives the factor on its speed */
function applyToSquad(model, rules, member, army) {
  const { squad, plain, auras, afflictions } = member;
  let awake = 1;
  for (const { stuns, depth } of afflictions) awake *= stuns ? 1 - Math.min(1, depth) : 1;
  for (const { aim } of member.strikes) aim.landing *= awake;

  const now = { speed: awake, range: 1, health: 1, healingRate: awake, healing: plain.healing };
  const covered = auras.map((aura) => ({
    changes: aura.changes,
    depth: auraCover(model, aura, member, army),
  }));
  for (const { changes, depth } of [...covered, ...afflictions]) {
    now.speed *= blend(changes.speed, depth);
    now.range *= blend(changes.range, depth);
    now.health *= blend(changes.health, depth);
    now.healingRate *= blend(changes.healingRate, depth);
    now.healing += changes.regeneration * depth;
    for (const { aim, hits, kills } of changes.fire) {
      aim.landing *= blend(hits, depth);
      aim.power *= blend(kills, depth);
    }
  }

  const reach = Math.max(now.range, model.range_edge);
  squad.topSpeed = squad.unit.speed * now.speed;
  squad.stopAt = plain.stopAt.map((gap) => gap * reach);
  squad.healing = Math.max(0, now.healing);
  for (const [place, gun] of squad.guns.entries()) gun.range = plain.ranges[place] * reach;
  member.pool = poolOf(squad.unit) * Math.max(now.health, GONE);
  member.healingRate = ((squad.unit.heals?.rate ?? 0) / rules.ticks_per_second) * now.healingRate;
  return now.speed;
}

/**
 * The mean factor of a squad. Further stacks add to a gain, and multiply a loss.
 * @type {(factor: number, depth: number) => number}
 */
const blend = (factor, depth) => (depth > 1 && factor < 1 ? factor ** depth : 1 + depth * (factor - 1));

/**
 * The share of a squad that is within reach. It is all of it up to that gap, and then fades.
 * @type {(model: Amounts, gap: number, reach: number, member: Member) => number}
 */
function nearness(model, gap, reach, { slack }) {
  const share = 1 - (gap - reach) / Math.max(slack, model.range_edge * reach + GONE);
  return Math.min(1, Math.max(0, share));
}

/** @type {(model: Amounts, aura: AuraState, member: Member, army: number) => number} the share that is under it */
function auraCover(model, { aura, bearers, reached }, member, army) {
  const { squad } = member;
  const living = bearers.filter((bearer) => bearer.living);
  if (!squad.living || !living.length) return 0;
  if (living.includes(squad)) return 1;
  const direction = aura.affects === "friends" ? 1 : -1;
  const gap = Math.min(...living.map((bearer) => Math.abs(squad.position - direction * bearer.position)));
  const room = (sumOf(living, (bearer) => bearer.living) * reached) / army;
  return nearness(model, gap, aura.range, member) * Math.min(1, room);
}

/** @type {(abilities: Abilities) => void} puts back the worth of each hit, for what is said of the fight afterwards */
export function liftEffects({ armies }) {
  const strikes = armies.flatMap(({ members }) => members.flatMap((member) => member.strikes));
  for (const { aim, plain } of strikes) Object.assign(aim, plain);
}

/** @type {(member: Member) => number} the units that a squad loses to it in a tick */
export function damageOverTime({ squad, afflictions, pool }) {
  const share = sumOf(afflictions, ({ loss, depth }) => loss * depth);
  return (share * squad.living * poolOf(squad.unit)) / pool;
}

/**
 * Takes what lifesteal and healers make good off each squad's harm, which leaves its loss.
 * @type {(model: Amounts, army: Army, enemy: Army) => void}
 */
export function regain(model, { side, members }, enemy) {
  const wounds = members.map((member) => woundsOf(member, enemy));
  const regained = members.map((member) => stolenBy(model, member, enemy) / (1 + side.waste));
  const inTime = inTimeAgainst(model, enemy);
  for (const healer of members.filter(({ squad, healingRate }) => squad.living && healingRate)) {
    const work = inTime * healer.squad.living * healer.healingRate;
    for (const [place, share] of healingShares(model, healer, members, wounds).entries()) {
      regained[place] += work * share;
    }
  }
  for (const [place, { squad, harm, pool }] of members.entries()) {
    const loss = harm - Math.min(wounds[place], regained[place]) / pool;
    squad.loss = loss > GONE * harm ? loss : 0;
  }
}

/**
 * The share of healing that counts. The more enemies fire, the more often they kill before it comes.
 * @type {(model: Amounts, enemy: Army) => number}
 */
function inTimeAgainst(model, enemy) {
  const attackers = sumOf(enemy.side.squads, ({ guns }) =>
    Math.max(0, ...guns.map(({ aims }) => sumOf(aims, (aim) => aim.shooters))),
  );
  // In a larger fight, no more of them gather on one target.
  return Math.min(model.group, Math.max(1, attackers)) ** -model.late_healing;
}

/** @type {(member: Member, enemy: Army) => number} hit points a tick. A hit that kills is past help. */
function woundsOf({ squad, harm, pool }, enemy) {
  const strikes = enemy.members.flatMap((member) => member.strikes);
  const deadly = strikes.filter(({ aim, plain }) => aim.enemy === squad && plain.kills * aim.power >= 1);
  const killedOutright = sumOf(deadly, ({ aim }) => aim.killing) / (1 + enemy.side.waste);
  return Math.max(0, harm - killedOutright) * pool;
}

/** @type {(model: Amounts, member: Member, enemy: Army) => number} what lifesteal gives in a tick, before overkill */
function stolenBy(model, { squad, strikes }, enemy) {
  if (!squad.living) return 0;
  const drained = sumOf(strikes, ({ gun, aim }) => {
    const { pool } = enemy.members[enemy.side.squads.indexOf(aim.enemy)];
    return aim.killing * pool * gun.weapon.lifesteal;
  });
  return (drained * underFire(model, squad.living)) / squad.living;
}

/**
 * The share of a healer's work that each squad gets, which goes by the wounds.
 * @type {(model: Amounts, healer: Member, members: Member[], wounds: number[]) => number[]}
 */
function healingShares(model, healer, members, wounds) {
  const { unit, position, living } = healer.squad;
  const near = members.map((patient, place) => {
    if (!unit.heals || !wounds[place] || !includes(unit.heals.units, patient.squad.unit)) return 0;
    // No healer heals itself, so a squad's own wounds have one healer fewer.
    const others = patient === healer ? Math.max(0, 1 - 1 / living) : 1;
    return others * nearness(model, Math.abs(position - patient.squad.position), unit.heals.range, patient);
  });
  const engaged = Math.max(...near);
  const need = sumOf(near, (share, place) => share * wounds[place]);
  return near.map((share, place) => (share ? (engaged * share * wounds[place]) / need : 0));
}

/**
 * How far each follower is behind its place, which is a little way behind the foremost who fight.
 * @type {(army: Army) => {squad: Squad, lag: number}[]}
 */
function lagsOf({ members }) {
  const living = members.filter(({ squad }) => squad.health);
  const front = Math.min(...living.map(({ squad, follows }) => (follows ? Infinity : squad.position)));
  const followers = living.filter(({ follows }) => follows);
  return followers.map(({ squad, distance }) => ({
    squad,
    lag: Math.max(0, squad.position - front - distance),
  }));
}

/** @type {(army: Army, ticks: number) => void} */
export function moveUp(army, ticks) {
  for (const { squad, lag } of lagsOf(army)) squad.position -= Math.min(lag, squad.topSpeed * ticks);
}

/** @type {(model: Amounts, army: Army) => number} the ticks until a follower has caught up */
export function ticksToCatchUp(model, army) {
  const behind = lagsOf(army).filter(({ lag }) => lag > KEPT_UP);
  const ticks = behind.map(
    ({ squad, lag }) => Math.max(lag, model.stride * Math.abs(squad.position)) / squad.topSpeed,
  );
  return Math.min(...ticks);
}
