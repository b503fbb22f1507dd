// Plays the squad model: the twin of matchups/forecast/squads.py, which explains it.
import { sumOf } from "./basics.js";
import { GONE } from "./line-up.js";

/** @import { Host, Squad } from "./line-up.js" */

/** @typedef {{tick: number, squads: {position: number, health: number, isFiring: boolean}[][]}} Frame */

/**
 * @param {Amounts} model
 * @param {Host[]} hosts
 * @param {Frame[]} [frames] gets every step
 * @returns {number[]} the ticks that it takes, and those in which harm is done
 */
export function playOut(model, hosts, frames) {
  let [ticks, fought] = [0, 0];
  for (let step = 0; step < model.most_steps; step++) {
    const length = planStep(model, hosts);
    frames?.push({
      tick: ticks,
      squads: hosts.map(({ squads }) =>
        squads.map(({ position, health, guns }) => ({
          position,
          health,
          isFiring: guns.some((g) => g.landed),
        })),
      ),
    });
    if (length === Infinity) break;
    ticks += length;
    if (hosts.some(({ squads }) => squads.some(({ loss }) => loss))) fought += length;
    for (const host of hosts) {
      if (host.isKiting) host.room -= length;
      for (const squad of host.squads) {
        squad.health -= squad.loss * length;
        if (squad.health <= GONE) squad.health = 0;
        squad.position -= squad.heading * Math.min(squad.speed * length, squad.walk);
        for (const gun of squad.guns) gun.opening -= gun.landed * length;
      }
    }
  }
  return [ticks, fought];
}

/** @type {(model: Amounts, hosts: Host[]) => number} the ticks of the next step, or Infinity if the fight is over */
function planStep(model, hosts) {
  hosts.forEach((host, side) => {
    [host.living, host.isKiting] = [0, false];
    for (const squad of host.squads) {
      const left = squad.health / squad.count;
      squad.living = left && squad.count * Math.min(1, left * (2 - left) + squad.hurt);
      squad.loss = 0;
      host.living += squad.living;
      if (findGoal(squad, hosts[1 - side].squads) && host.retreat && host.room > 0) host.isKiting = true;
    }
  });
  let length = Infinity;
  hosts.forEach((host, side) => {
    const enemy = hosts[1 - side];
    if (host.isKiting) length = Math.min(length, host.room);
    for (const squad of host.squads) {
      squad.speed = squad.heading && Math.max(0, squad.unit.speed - (enemy.isKiting ? enemy.retreat : 0));
      squad.isMoving =
        Boolean(squad.heading) || squad.unit.layer === "air" || host.isKiting || enemy.isKiting;
      squad.chased = enemy.isKiting && squad.unit.speed ? Math.min(1, enemy.retreat / squad.unit.speed) : 0;
      if (squad.speed) length = Math.min(length, (model.stride * squad.gap) / squad.speed);
    }
  });
  hosts.forEach((host, side) => {
    const { squads, living, mostLoss } = hosts[1 - side];
    const together = fire(model, host, living) * Math.max(0, 1 - 1 / host.living);
    for (const { guns } of host.squads)
      for (const { opening, landed } of guns) if (opening > GONE) length = Math.min(length, opening / landed);
    const waste = together > 0 ? (model.overkill * together) / living : 0;
    const harm = sumOf(squads, (squad) => (squad.loss /= 1 + waste));
    let lost = 0;
    for (const squad of squads) {
      squad.loss &&= squad.loss * Math.max(0, 1 - squad.healing / harm);
      if (squad.loss) length = Math.min(length, squad.health / squad.loss);
      lost += squad.loss * squad.weight;
    }
    length = Math.min(length, mostLoss / lost);
  });
  return length;
}

/** @type {(squad: Squad, enemies: Squad[]) => boolean} whether it is where it wants to be */
function findGoal(squad, enemies) {
  let [walk, goal] = [Infinity, 0];
  for (let at = 0; squad.health && at < enemies.length; at++) {
    if (!enemies[at].health || squad.stopAt[at] === Infinity) continue;
    const ahead = squad.position + enemies[at].position;
    const needed = Math.abs(ahead) - squad.stopAt[at];
    if (needed > walk || (needed === walk && ahead < goal)) continue;
    walk = needed;
    goal = ahead;
  }
  const hasArrived = walk <= GONE * Math.abs(goal);
  squad.heading = hasArrived ? 0 : Math.sign(goal);
  squad.walk = squad.heading && walk;
  squad.gap = Math.abs(goal);
  return hasArrived;
}

/**
 * Adds to each enemy squad's loss.
 * @type {(model: Amounts, host: Host, enemies: number) => number} the kills of the shots that are fired together
 */
function fire(model, host, enemies) {
  const others = Math.max(0, enemies - 1);
  let together = 0;
  for (const squad of host.squads) {
    for (const gun of squad.guns) {
      const { weapon, range, aims } = gun;
      let draws = 0;
      let engaged = (gun.landed = 0);
      for (const aim of squad.health ? aims : []) {
        const gap = Math.abs(squad.position + aim.enemy.position);
        const isInReach = aim.enemy.health && gap < range;
        const free = gap >= weapon.least_range ? 1 : Math.max(0, 1 - enemies / host.living);
        const inRange = isInReach ? free * Math.min(1, (1 - gap / range) / model.range_edge) : 0;
        engaged = Math.max(engaged, inRange);
        draws += aim.draw = (inRange * aim.enemy.living) / (gap + model.range_edge * range);
      }
      for (const { enemy, share, kills, landing, front, neighbours, miss, scatter, draw } of draws
        ? aims
        : []) {
        if (!draw) continue;
        const gap = Math.abs(squad.position + enemy.position);
        const flight = gap * gun.slowness + (weapon.homing ? 0 : gun.climb);
        const missed =
          enemy.isMoving || squad.heading
            ? miss * flight * flight * (host.isKiting ? model.pursuer_miss : 1)
            : 0;
        const aimed = ((1 - (gun.shoots ? model.chasing : 1) * squad.chased) * engaged * draw) / draws;
        const landed = aimed / (1 + missed * missed + (scatter * gap) ** 2);
        const { falloff, falloff_power: power, least_share: least } = weapon;
        const kept = falloff ? Math.max(least, 1 - falloff * (gap / range) ** power) : 1;
        const direct = kept < 1 ? 1 / Math.max(1, 1 / (share * kept) + 0.5) : kills;
        const caught = (neighbours * others) / (others + model.splash_thinning + neighbours);
        const firing = squad.living * (front < host.living ? (front / host.living) ** model.crowding : 1);
        const volley = firing * landing * (direct + Math.min(1, share) * kept * caught);
        together += volley * aimed * gun.inStep;
        enemy.loss += volley * landed * (gun.opening > GONE ? gun.openingRate : 1 / gun.reload);
        gun.landed += landed;
      }
    }
  }
  return together;
}
