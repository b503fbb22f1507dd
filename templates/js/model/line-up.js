// Sets out a fight for the squad model: the twin of line_up.py and table.py in matchups/forecast, which explain it.
import { sumOf } from "./basics.js";
import { meanDamage } from "./hit.js";
import { armySize } from "./troops.js";
import { criticalOf, fliesPast } from "./units.js";

/**
 * @typedef {{squads: Squad[], retreat: number, room: number, mostLoss: number, isKiting: boolean, living: number}} Host an army
 *
 * @typedef {Numbers<"count" | "health" | "hurt" | "weight" | "healing" | "position" | "living" | "loss"> &
 *   Numbers<"walk" | "heading" | "gap" | "speed" | "chased"> & {unit: Unit, isMoving: boolean, stopAt: number[], guns: SquadGun[]}} Squad
 *
 * @typedef {Numbers<"range" | "reload" | "slowness" | "climb" | "opening" | "openingRate" | "inStep" | "landed"> &
 *   {weapon: Weapon, aims: Aim[], shoots: boolean}} SquadGun
 *
 * @typedef {Numbers<"share" | "kills" | "landing" | "front" | "neighbours" | "miss" | "scatter" | "draw"> &
 *   {enemy: Squad}} Aim a weapon against one enemy squad
 *
 * @typedef {{distance?: number | null, command?: boolean, shore?: boolean}} Ground
 */

export const GONE = 1e-9;
export const [LAND, SEA, AIR] = [0, 1, 2];
/** @type {Amounts} */
export const GROUNDS = { land: LAND, surface: SEA, underwater: SEA, air: AIR };
const ARMS_LENGTH = 0.005;

/** @type {(roster: Roster, armies: Troop[][], ground: Ground, kites: boolean) => Host[]} */
export function lineUp(roster, armies, { distance = null, command = true, shore = false }, kites) {
  const [{ model }, second] = [roster, roster.rules.ticks_per_second];
  const edge = 1 - model.range_edge;
  const sides = armies.map((army) => makeSquads(roster, army));
  /** @type {<T>(of: (squad: Squad, enemies: Squad[], side: number, at: number) => T) => T[][]} */
  const each = (of) => sides.map((squads, side) => squads.map((s, at) => of(s, sides[1 - side], side, at)));
  /** @param {Squad} squad */
  const groundOf = ({ unit }) => (shore && GROUNDS[unit.layer] === SEA ? LAND : GROUNDS[unit.layer]);
  /** @param {Squad} squad */
  const release = ({ unit }) => (fliesPast(unit) ? model.release * second * unit.speed : Infinity);

  each((squad, enemies) => arm(roster, squad, enemies, { command, release: release(squad), groundOf }));
  const guns = sides.flat().flatMap((squad) => squad.guns);
  const longest = Math.max(0, ...guns.map((gun) => gun.range));
  for (const gun of guns) gun.range ||= ARMS_LENGTH * (longest || 1);
  const farthest = each(({ guns }, enemies) =>
    enemies.map((enemy) =>
      Math.max(0, ...guns.map((g) => (g.aims.some((a) => a.enemy === enemy) ? g.range : 0))),
    ),
  );
  each((squad, enemies, side, at) => {
    squad.stopAt = enemies.map((enemy, place) => {
      const [hold, theirs] = [farthest[side][at][place], farthest[1 - side][place][at]].map(
        (r) => r * edge || Infinity,
      );
      const grounds = [groundOf(squad), groundOf(enemy)];
      const canGetAt = grounds.includes(AIR) || grounds[0] === grounds[1] || !enemy.unit.speed;
      const goes = squad.unit.speed && hold < Infinity && canGetAt;
      return !goes ? Infinity : fliesPast(squad.unit) ? Math.min(hold, theirs, release(squad) * edge) : hold;
    });
  });
  each((squad, enemies, _, at) => {
    const nearest = Math.min(...squad.stopAt, ...enemies.map((enemy) => enemy.stopAt[at]));
    for (const gun of squad.guns) {
      gun.opening =
        Math.min(gun.range * edge, nearest) * gun.slowness +
        gun.climb +
        (model.aim + gun.weapon.wind_up) * second;
      gun.openingRate = model.first_volleys / gun.opening;
    }
  });

  const reaches = farthest.map((side) => side.map((ranges) => Math.max(...ranges)));
  const bothMove = sides.every((squads) => squads.some(({ unit }) => unit.speed));
  const startsApart = bothMove || sides.flat().some(({ stopAt }) => stopAt.some(Number.isFinite));
  const longestReach = Math.max(...reaches.flat());
  const shortestReach = Math.min(longestReach, ...farthest.flat(2).filter(Boolean));
  const standing = (roster.has_speeds ? longestReach : shortestReach) * edge;
  const apart = distance ?? (startsApart ? longestReach * model.start : standing);
  return sides.map((squads, side) => {
    let [depth, behind] = [0, 0];
    squads.forEach((squad, at) => {
      const isLikeLast =
        at && squad.unit.speed === squads[at - 1].unit.speed && reaches[side][at] === reaches[side][at - 1];
      if (!isLikeLast) behind = depth;
      squad.position = apart / 2 + behind;
      if (startsApart) depth += (squad.count / armySize(squads)) * squad.unit.size * model.depth;
    });
    const paces = squads.map(({ unit, guns }, at) => {
      const longest = guns.filter(
        ({ shoots, range, aims }) =>
          shoots && aims.some(({ enemy }) => range === farthest[side][at][sides[1 - side].indexOf(enemy)]),
      );
      const running = longest.map(
        ({ weapon, reload }) => 1 - ((weapon.wind_up + unit.turn_time) * second) / reload,
      );
      return fliesPast(unit) || unit.fires_ahead_only ? 0 : unit.speed * Math.max(0, ...running);
    });
    const chase = Math.max(...sides[1 - side].map(({ unit }) => (fliesPast(unit) ? 0 : unit.speed)));
    const lead = 1 - Math.max(...reaches[1 - side]) / Math.max(...reaches[side]);
    const retreat = kites && lead > 0 && chase ? model.kite * Math.min(...paces) : 0;
    const isShotAt = sides[1 - side].some(({ guns }) => guns.some(({ shoots }) => shoots));
    return {
      squads,
      retreat,
      room:
        model.room *
        second *
        Math.max(1, retreat && retreat / chase) ** 2 *
        Math.min(1, lead / model.slim) *
        (isShotAt ? 1 : model.circling),
      mostLoss: squads.some(({ guns }) => guns.length) ? model.most_loss : model.most_free_loss,
      isKiting: false,
      living: 0,
    };
  });
}

/** @param {Troop[][]} armies */
export function isLandAgainstSea(armies) {
  /** @type {(side: number, ground: number) => boolean} */
  const isAllOn = (side, ground) => armies[side].every(({ unit }) => GROUNDS[unit.layer] === ground);
  return (isAllOn(0, LAND) && isAllOn(1, SEA)) || (isAllOn(0, SEA) && isAllOn(1, LAND));
}

/** @type {(roster: Roster, army: Troop[]) => Squad[]} */
export function makeSquads({ model, rules }, army) {
  const worth = sumOf(army, ({ unit, count }) => Math.max(unit.price, GONE) * count);
  const points = sumOf(army, ({ unit, count }) => unit.hit_points * count);
  return army.map(({ unit, count }) => ({
    unit,
    count,
    health: count,
    hurt: (model.hurt * unit.hit_points) / points,
    weight: Math.max(unit.price, GONE) / worth,
    healing:
      (unit.regeneration + (unit.shield && unit.shield_regeneration)) /
      rules.ticks_per_second /
      (unit.hit_points + unit.shield),
    position: 0,
    living: 0,
    loss: 0,
    walk: 0,
    heading: 0,
    gap: 0,
    speed: 0,
    chased: 0,
    isMoving: false,
    stopAt: [],
    guns: [],
  }));
}

/**
 * @param {Roster} roster
 * @param {Squad} squad
 * @param {Squad[]} enemies
 * @param {{command: boolean, release: number, groundOf: (squad: Squad) => number}} options
 */
function arm({ model, rules }, squad, enemies, { command, release, groundOf }) {
  const [second, passes] = [rules.ticks_per_second, release < Infinity];
  for (const weapon of squad.unit.weapons.filter((w) => command || !w.command)) {
    // A bomber's whole pass counts as one firing.
    const hits = weapon.hits * weapon.bombs_per_pass;
    const reload = Math.max(
      (weapon.timing.reload * weapon.bombs_per_pass) / rules.steps_per_tick,
      passes ? model.pass_seconds * second : 0,
    );
    const front = model.front * (reload / second / model.usual_reload) ** model.wait;
    const shoots = !weapon.melee && weapon.range > model.melee * second * squad.unit.speed;
    const onFoot = !squad.unit.speed ? model.fixed_front : weapon.melee ? model.melee_front : 1;
    const breadth = shoots && rules.shots_pass_friends ? model.passing_front : onFoot;
    const aims = enemies.flatMap((enemy) => {
      const [{ hit_points: points, size, speed, layer }, { blast }] = [enemy.unit, weapon];
      const share = (meanDamage(rules, weapon, enemy.unit) * criticalOf(weapon)) / points;
      if (!share) return [];
      const isOpen = layer === "air" || groundOf(squad) !== LAND || weapon.climb_time > 0;
      const width = size ? size + model.miss_splash * blast : Infinity;
      const neighbours = blast && model.splash * (blast / (size || blast)) ** 2;
      return {
        enemy,
        share,
        kills: 1 / Math.max(1, Math.ceil(1 / share - GONE)),
        landing: hits ** (1 - model.stray) * weapon.hit_chance * (1 - enemy.unit.dodge),
        front: front * (isOpen ? model.open_front : breadth),
        neighbours: neighbours * (layer === "air" ? model.air_splash : 1),
        miss: (model.miss * (weapon.homing ? model.homing : 1) * speed) / second / width,
        scatter: (model.scatter * Math.hypot(weapon.scatter, weapon.spray)) / width,
        draw: 0,
      };
    });
    if (!aims.length) continue;
    squad.guns.push({
      weapon,
      aims,
      reload,
      range: weapon.dropped && passes ? release : weapon.range,
      shoots,
      slowness: weapon.shot_speed && 1 / weapon.shot_speed,
      climb: weapon.climb_time * second,
      inStep:
        Math.min(1, (model.overkill_reload * second) / reload) *
        (weapon.shot_speed ? 1 : model.instant_overkill),
      opening: 0,
      openingRate: 0,
      landed: 0,
    });
  }
}
