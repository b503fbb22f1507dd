// The squad model: the twin of matchups/forecast/squads.py, which explains it. Tests hold the two equal.
"use strict";

/**
 * @typedef {{unit: Fighter, count: number}} Contingent
 * @typedef {{tick: number, squads: {position: number, health: number, isFiring: boolean}[][]}} Frame
 * @typedef {{health: number[], lead: number, ticks: number, frames: Frame[], squads: Squad[][]}} Forecast
 *
 * @typedef {object} Squad
 * @property {Fighter} unit
 * @property {number} count
 * @property {number} health in whole units
 * @property {number} living
 * @property {number} weight
 * @property {number} position
 * @property {number} velocity
 * @property {number} walk
 * @property {number} loss
 * @property {number[]} stopAt for each enemy squad
 * @property {SquadWeapon[]} weapons
 *
 * @typedef {object} SquadWeapon
 * @property {BattleWeapon} weapon
 * @property {number} range
 * @property {number} delay
 * @property {number} banked
 * @property {number} front
 * @property {number} landing
 * @property {number} engaged
 * @property {{enemy: Squad, share: number, kills: number, neighbours: number, miss: number, draw: number}[]} targets
 */

const GONE = 1e-9;
const AIR = 2;
const ARMS_LENGTH = 0.005;

/**
 * @param {ForecastData} data
 * @param {Contingent[][]} armies
 * @param {{distance?: number | null, command?: boolean, shore?: boolean, record?: boolean}} options `record` keeps every step
 * @returns {Forecast}
 */
function forecast(data, armies, { distance = null, command = true, shore = false, record = false } = {}) {
  const squads = lineUp(data, armies, distance, command, shore);
  const all = squads.flat();
  /** @type {Frame[]} */
  const frames = [];
  let ticks = 0;
  for (let step = 0; step < data.model.mostSteps; step++) {
    const length = planStep(data.model, squads);
    if (record) frames.push({ tick: ticks, squads: squads.map((side) => side.map(snapshot)) });
    if (length === Infinity) break;
    ticks += length;
    for (const squad of all) {
      squad.health -= squad.loss * length;
      if (squad.health <= GONE) squad.health = 0;
      squad.position -= Math.sign(squad.velocity) * Math.min(squad.unit.speed * length, squad.walk);
      for (const gun of squad.weapons) gun.banked /= 1 + (gun.engaged * length) / gun.delay;
    }
  }
  const health = squads.map(
    (side) => Math.round(1e6 * side.reduce((sum, s) => sum + s.health * s.weight, 0)) / 1e6,
  );
  return { health, lead: health[0] - health[1], ticks, frames, squads };
}

/** @param {Squad} squad */
function snapshot({ position, health, weapons }) {
  return { position, health, isFiring: health > 0 && weapons.some((gun) => gun.engaged > 0) };
}

/** @type {(data: ForecastData, armies: Contingent[][], distance: number | null, command: boolean, shore: boolean) => Squad[][]} */
function lineUp(data, armies, distance, command, shore) {
  const { model } = data;
  /** @type {Squad[][]} */
  const squads = armies.map((army) => {
    const worth = army.reduce((sum, { unit, count }) => sum + Math.max(unit.price, GONE) * count, 0);
    return army.map(({ unit, count }) => {
      const weight = Math.max(unit.price, GONE) / worth;
      return {
        unit,
        count,
        health: count,
        living: count,
        weight,
        position: 0,
        velocity: 0,
        walk: 0,
        loss: 0,
        stopAt: [],
        weapons: [],
      };
    });
  });
  squads.forEach((side, at) => side.forEach((squad) => arm(data, squad, squads[1 - at], command)));

  const guns = squads.flat().flatMap((squad) => squad.weapons);
  const longest = Math.max(0, ...guns.map((gun) => gun.range));
  for (const gun of guns) gun.range ||= ARMS_LENGTH * (longest || 1);
  let nearest = Infinity;
  squads.forEach((side, at) => {
    for (const squad of side) {
      squad.stopAt = squads[1 - at].map((enemy) => {
        const hold = bestRange(squad, enemy) * (1 - model.rangeEdge);
        const [ours, theirs] = [squad.unit.ground, enemy.unit.ground];
        nearest = Math.min(nearest, hold);
        return squad.unit.speed && (shore || ours === theirs || ours === AIR || theirs === AIR)
          ? hold
          : Infinity;
      });
    }
  });

  const canMove = squads.flat().some((squad) => squad.unit.speed);
  const usual = canMove
    ? model.start * Math.max(0, ...guns.map((gun) => gun.range))
    : nearest < Infinity
      ? nearest
      : 0;
  for (const side of squads) {
    let position = (distance ?? usual) / 2;
    for (const squad of side) {
      squad.position = position;
      position += squad.unit.size * model.depth;
    }
  }
  return squads;
}

/** @type {(data: ForecastData, squad: Squad, enemies: Squad[], command: boolean) => void} */
function arm({ model, rules, weapons }, squad, enemies, command) {
  for (const id of squad.unit.weapons) {
    const weapon = weapons[id];
    const { blast, flight } = weapon;
    const targets = [];
    for (const enemy of command || !weapon.command ? enemies : []) {
      const { hitPoints, size, speed, ground } = enemy.unit;
      const share = meanDamage(rules, weapon, enemy.unit) / hitPoints;
      if (share <= 0) continue;
      const span = size + model.missSplash * blast;
      targets.push({
        enemy,
        share,
        kills: 1 / Math.max(1, Math.ceil(1 / share - GONE)),
        neighbours: blast ? model.splash * (blast / (size || blast) + model.splashMargin) ** 2 : 0,
        miss: span && ground !== AIR ? (model.miss * flight * speed) / span : 0,
        draw: 0,
      });
    }
    if (!targets.length) continue;
    const delay = flight + model.aim * rules.ticksPerSecond;
    squad.weapons.push({
      weapon,
      range: weapon.range,
      delay,
      banked: model.loaded - delay / weapon.reload,
      front: model.front * (1 + (model.arc * flight) / rules.ticksPerSecond),
      landing: weapon.hits ** (1 - model.stray),
      engaged: 0,
      targets,
    });
  }
}

/**
 * The range of the weapon that does most against this enemy. Infinity if none harms it.
 * @type {(squad: Squad, enemy: Squad) => number}
 */
function bestRange(squad, enemy) {
  let [most, best] = [0, Infinity];
  for (const { weapon, range, targets } of squad.weapons) {
    const rate =
      ((targets.find((target) => target.enemy === enemy)?.kills ?? 0) * weapon.hits) / weapon.reload;
    if (rate > most || (rate === most && range > best)) [most, best] = [rate, range];
  }
  return best;
}

/**
 * Sets each squad's movement and rate of loss.
 * @param {Model} model
 * @param {Squad[][]} squads
 * @returns {number} the ticks for which those hold, or Infinity if the fight is over
 */
function planStep(model, squads) {
  const sizes = [0, 0];
  let length = Infinity;
  for (let at = 0; at < 2; at++) {
    for (const squad of squads[at]) {
      const { health, count } = squad;
      squad.living = health ? Math.min(count, model.hurt + health * (2 - health / count)) : 0;
      sizes[at] += squad.living;
      squad.loss = 0;
      length = Math.min(length, planMove(model, squad, squads[1 - at]));
    }
  }
  for (let at = 0; at < 2; at++) {
    for (const squad of squads[at]) for (const gun of squad.weapons) fire(model, squad, gun, sizes[at]);
  }
  for (const side of squads) {
    let loss = 0;
    for (const squad of side) {
      squad.loss = Math.max(0, squad.loss - (squad.unit.recovery?.healing ?? 0));
      if (squad.loss > 0) length = Math.min(length, squad.health / squad.loss);
      loss += squad.loss * squad.weight;
    }
    length = Math.min(length, model.bite / loss);
  }
  return length;
}

/**
 * @param {Model} model
 * @param {Squad} squad
 * @param {Squad[]} enemies
 * @returns {number} the ticks that its next stride takes
 */
function planMove(model, squad, enemies) {
  let walk = Infinity;
  let goal = 0;
  for (let at = 0; squad.health && at < enemies.length; at++) {
    if (!enemies[at].health || squad.stopAt[at] === Infinity) continue;
    const ahead = squad.position + enemies[at].position;
    const needed = Math.abs(ahead) - squad.stopAt[at];
    if (needed > walk || (needed === walk && ahead < goal)) continue;
    walk = needed;
    goal = ahead;
  }
  const isMoving = walk < Infinity && walk > GONE * Math.abs(goal);
  squad.walk = isMoving ? walk : 0;
  squad.velocity = isMoving ? Math.sign(goal) * squad.unit.speed : 0;
  return isMoving ? (model.stride * Math.abs(goal)) / squad.unit.speed : Infinity;
}

/** @type {(model: Model, gun: SquadWeapon, armySize: number) => number} */
function shareThatFires(model, gun, armySize) {
  return armySize > gun.front ? (gun.front / armySize) ** model.crowding : 1;
}

/** @type {(model: Model, neighbours: number, living: number) => number} */
function neighboursCaught(model, neighbours, living) {
  const others = Math.max(0, living - 1);
  return (neighbours * others) / (others + model.splashThinning + neighbours);
}

/** @type {(model: Model, squad: Squad, gun: SquadWeapon, armySize: number) => void} */
function fire(model, squad, gun, armySize) {
  const { weapon, range, delay, targets } = gun;
  let draws = 0;
  gun.engaged = 0;
  for (const target of squad.living ? targets : []) {
    const gap = Math.abs(squad.position + target.enemy.position);
    const inRange = target.enemy.living && Math.min(1, Math.max(0, (1 - gap / range) / model.rangeEdge));
    gun.engaged = Math.max(gun.engaged, inRange);
    target.draw = (inRange * target.enemy.living) / (gap + model.rangeEdge * range);
    draws += target.draw;
  }
  if (!draws) return;
  const crowding = shareThatFires(model, gun, armySize);
  const [falloff, power, least] = weapon.falloff;
  for (const { enemy, share, kills, neighbours, miss, draw } of targets) {
    if (!draw) continue;
    const isAirborne = squad.unit.ground === AIR || enemy.unit.ground === AIR;
    const firing = (squad.living * gun.engaged * (isAirborne ? 1 : crowding) * draw) / draws;
    const out = Math.abs(squad.position + enemy.position) / range;
    const kept = falloff ? Math.max(least, 1 - falloff * out ** power) : 1;
    const direct = kept < 1 ? 1 / Math.max(1, 1 / (share * kept) + 0.5) : kills;
    const splash = Math.min(1, share) * kept;
    const inFlight = Math.min(1, direct * weapon.hits) * Math.min(1, delay / weapon.reload);
    const waste =
      Math.max(0, firing - 1) * Math.min(model.mostWaste, (model.overkill * inFlight) / enemy.living);
    const blast =
      (splash * neighboursCaught(model, neighbours, enemy.living)) / (1 + waste * splash * splash);
    const missed = miss * (enemy.velocity ? 1 : model.missStanding);
    const hits = (1 / weapon.reload + gun.banked / delay) * gun.landing;
    enemy.loss += (firing * hits * (direct / (1 + waste) + blast)) / (1 + missed * missed);
  }
}
