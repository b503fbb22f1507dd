// The squad model: the twin of matchups/forecast/squads.py, which explains it. Tests hold the two equal.
"use strict";

/**
 * @typedef {{tick: number, squads: {position: number, health: number, isFiring: boolean}[][]}} Frame
 * @typedef {{health: number[], lead: number, ticks: number, frames: Frame[], squads: Squad[][]}} Forecast
 *
 * @typedef {object} Squad
 * @property {Unit} unit
 * @property {number} count
 * @property {number} health in whole units
 * @property {number} living
 * @property {number} weight
 * @property {number} position
 * @property {number} velocity
 * @property {number} walk
 * @property {number} loss
 * @property {number} healing
 * @property {number[]} stopAt for each enemy squad
 * @property {SquadWeapon[]} weapons
 *
 * @typedef {object} SquadWeapon
 * @property {Weapon} weapon
 * @property {number} range
 * @property {number} delay
 * @property {number} banked
 * @property {number} front
 * @property {number} landing
 * @property {number} engaged
 * @property {{enemy: Squad, share: number, kills: number, neighbours: number, miss: number, draw: number}[]} targets
 */

const GONE = 1e-9;
const [LAND, SEA, AIR] = [0, 1, 2];
/** @type {Amounts} */
const GROUNDS = { land: LAND, surface: SEA, underwater: SEA, air: AIR };
const RINGS = 50;
const ARMS_LENGTH = 0.005;

/**
 * @param {Roster} roster
 * @param {Troop[][]} armies
 * @param {{distance?: number | null, command?: boolean, shore?: boolean, record?: boolean}} options `record` keeps every step
 * @returns {Forecast}
 */
function forecast(roster, armies, { distance = null, command = true, shore = false, record = false } = {}) {
  const squads = lineUp(roster, armies, distance, command, shore);
  const all = squads.flat();
  /** @type {Frame[]} */
  const frames = [];
  let ticks = 0;
  for (let step = 0; step < roster.model.most_steps; step++) {
    const length = planStep(roster.model, squads);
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

/** @type {(rules: Rules, weapon: StatedWeapon) => {flight: number, blast: number}} */
function shotFigures(rules, { range, shot_speed: speed, climb_time: climb, splash, splash_edge: edge }) {
  let area = 0;
  for (let ring = 0; splash && ring < RINGS; ring++) {
    const out = (ring + 0.5) / RINGS;
    area +=
      (2 *
        out *
        (rules.splash_curve === "squared"
          ? edge + (1 - edge) * (1 - out) ** 2
          : (1 - out) / (1 - out * edge))) /
      RINGS;
  }
  const flight = (speed && range / speed) + climb * rules.ticks_per_second;
  return { flight: Number(flight.toFixed(2)), blast: Number((splash * area ** 0.5).toPrecision(4)) };
}

/** @param {Squad} squad */
function snapshot({ position, health, weapons }) {
  return { position, health, isFiring: health > 0 && weapons.some((gun) => gun.engaged > 0) };
}

/** @type {(roster: Roster, armies: Troop[][], distance: number | null, command: boolean, shore: boolean) => Squad[][]} */
function lineUp(roster, armies, distance, command, shore) {
  const { model } = roster;
  /** @type {Squad[][]} */
  const squads = armies.map((army) => {
    const worth = army.reduce((sum, { unit, count }) => sum + Math.max(unit.price, GONE) * count, 0);
    return army.map(({ unit, count }) => {
      const regained = unit.regeneration + (unit.shield && unit.shield_regeneration);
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
        healing: regained / roster.rules.ticks_per_second / (unit.hit_points + unit.shield),
        stopAt: [],
        weapons: [],
      };
    });
  });
  squads.forEach((side, at) => side.forEach((squad) => arm(roster, squad, squads[1 - at], command)));

  const guns = squads.flat().flatMap((squad) => squad.weapons);
  const longest = Math.max(0, ...guns.map((gun) => gun.range));
  for (const gun of guns) gun.range ||= ARMS_LENGTH * (longest || 1);
  let nearest = Infinity;
  squads.forEach((side, at) => {
    for (const squad of side) {
      squad.stopAt = squads[1 - at].map((enemy) => {
        const hold = bestRange(squad, enemy) * (1 - model.range_edge);
        const [ours, theirs] = [GROUNDS[squad.unit.layer], GROUNDS[enemy.unit.layer]];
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

/** @type {(roster: Roster, squad: Squad, enemies: Squad[], command: boolean) => void} */
function arm({ model, rules }, squad, enemies, command) {
  for (const weapon of squad.unit.weapons) {
    const { blast, flight } = weapon;
    const targets = [];
    for (const enemy of command || !weapon.command ? enemies : []) {
      const { hit_points: hitPoints, size, speed, layer } = enemy.unit;
      const share = meanDamage(rules, weapon, enemy.unit) / hitPoints;
      if (share <= 0) continue;
      const span = size + model.miss_splash * blast;
      targets.push({
        enemy,
        share,
        kills: 1 / Math.max(1, Math.ceil(1 / share - GONE)),
        neighbours: blast ? model.splash * (blast / (size || blast) + model.splash_margin) ** 2 : 0,
        miss: span && layer !== "air" ? (model.miss * flight * speed) / span : 0,
        draw: 0,
      });
    }
    if (!targets.length) continue;
    const delay = flight + model.aim * rules.ticks_per_second;
    squad.weapons.push({
      weapon,
      range: weapon.range,
      delay,
      banked: model.first_volleys - delay / weapon.timing.reload,
      front: model.front * (1 + (model.arc * flight) / rules.ticks_per_second),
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
      ((targets.find((target) => target.enemy === enemy)?.kills ?? 0) * weapon.hits) / weapon.timing.reload;
    if (rate > most || (rate === most && range > best)) [most, best] = [rate, range];
  }
  return best;
}

/**
 * Sets each squad's movement and rate of loss.
 * @param {Amounts} model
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
      squad.loss = Math.max(0, squad.loss - squad.healing);
      if (squad.loss > 0) length = Math.min(length, squad.health / squad.loss);
      loss += squad.loss * squad.weight;
    }
    length = Math.min(length, model.most_loss / loss);
  }
  return length;
}

/**
 * @param {Amounts} model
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

/** @type {(model: Amounts, gun: SquadWeapon, armySize: number) => number} */
function shareThatFires(model, gun, armySize) {
  return armySize > gun.front ? (gun.front / armySize) ** model.crowding : 1;
}

/** @type {(model: Amounts, neighbours: number, living: number) => number} */
function neighboursCaught(model, neighbours, living) {
  const others = Math.max(0, living - 1);
  return (neighbours * others) / (others + model.splash_thinning + neighbours);
}

/** @type {(model: Amounts, squad: Squad, gun: SquadWeapon, armySize: number) => void} */
function fire(model, squad, gun, armySize) {
  const { weapon, range, delay, targets } = gun;
  let draws = 0;
  gun.engaged = 0;
  for (const target of squad.living ? targets : []) {
    const gap = Math.abs(squad.position + target.enemy.position);
    const inRange = target.enemy.living && Math.min(1, Math.max(0, (1 - gap / range) / model.range_edge));
    gun.engaged = Math.max(gun.engaged, inRange);
    target.draw = (inRange * target.enemy.living) / (gap + model.range_edge * range);
    draws += target.draw;
  }
  if (!draws) return;
  const crowding = shareThatFires(model, gun, armySize);
  const { falloff, falloff_power: power, least_share: least } = weapon;
  for (const { enemy, share, kills, neighbours, miss, draw } of targets) {
    if (!draw) continue;
    const isAirborne = squad.unit.layer === "air" || enemy.unit.layer === "air";
    const firing = (squad.living * gun.engaged * (isAirborne ? 1 : crowding) * draw) / draws;
    const out = Math.abs(squad.position + enemy.position) / range;
    const kept = falloff ? Math.max(least, 1 - falloff * out ** power) : 1;
    const direct = kept < 1 ? 1 / Math.max(1, 1 / (share * kept) + 0.5) : kills;
    const splash = Math.min(1, share) * kept;
    const inFlight = Math.min(1, direct * weapon.hits) * Math.min(1, delay / weapon.timing.reload);
    const waste =
      Math.max(0, firing - 1) * Math.min(model.most_waste, (model.overkill * inFlight) / enemy.living);
    const blast =
      (splash * neighboursCaught(model, neighbours, enemy.living)) / (1 + waste * splash * splash);
    const missed = miss * (enemy.velocity ? 1 : model.miss_standing);
    const hits = (1 / weapon.timing.reload + gun.banked / delay) * gun.landing;
    enemy.loss += (firing * hits * (direct / (1 + waste) + blast)) / (1 + missed * missed);
  }
}
