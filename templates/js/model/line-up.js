// Sets out one fight for the squad model. It is the twin of line_up.py in matchups/forecast, with the same steps.
// state.py there explains each field of the records.
import { sumOf } from "./basics.js";
import { meanDamage } from "./hit.js";
import { afflicts, poisonRate, regainedShare } from "./squad-hits.js";
import { armySize } from "./troops.js";
import { criticalOf, fliesPast } from "./units.js";

/**
 * @typedef {object} Side a whole army
 * @property {Squad[]} squads
 * @property {number} kitingSpeed the speed at which it kites, or 0 if it does not
 * @property {number} kitingTicks the ticks for which it still has room to kite
 * @property {number} mostLoss the most of its health that it may lose in one step, as a share
 * @property {boolean} isKiting whether it kites in this step
 * @property {number} living its units that still fire in this step
 * @property {number} waste the shots that it wastes in this step, for each that counts
 *
 * @typedef {Troop & {summoner?: number}} Mustered summons have the place of the squad that summons them
 *
 * @typedef {object} SquadStep what is worked out anew for a squad in each step of the fight
 * @property {number} living its units that still fire
 * @property {number} loss the units that it loses in a tick
 * @property {boolean} hasArrived whether it has an enemy in range, and need walk no further
 * @property {number} walk how far it has left to go
 * @property {number} heading 1 if it walks forwards, -1 if backwards, and 0 if it stands
 * @property {number} gap how far away the enemy is that it goes for
 * @property {number} speed the speed at which it closes on that enemy
 * @property {number} running the share of its time that it must run to keep up with an army that kites
 * @property {boolean} isMoving whether it is a moving target
 *
 * @typedef {Numbers<"count" | "health" | "hurt" | "weight" | "healing" | "shieldHealing" | "position" | "topSpeed" | "summoner"> &
 *   SquadStep & {unit: Unit, guns: SquadGun[], ranges: number[], stopAt: number[]}} Squad
 *   all the units of one type. For each enemy squad, `ranges` has the range of its longest gun that harms it.
 *   `summoner` is the place of the squad that summons it, or -1.
 *
 * @typedef {Numbers<"range" | "reload" | "slowness" | "climb" | "opening" | "openingRate" | "inStep" | "landed"> &
 *   {weapon: Weapon, aims: Aim[], shoots: boolean}} SquadGun one weapon of all the units in a squad
 *
 * @typedef {Numbers<"share" | "kills" | "landing" | "front" | "neighbours" | "miss" | "scatter" | "aimed"> &
 *   {enemy: Squad, hurts: boolean} & Shots} Aim one weapon against one enemy squad. `aimed` is its share of the
 *   gun's fire in this step. It `hurts` if it takes health, at once or over time.
 *
 * @typedef {Numbers<"shooters" | "hits" | "caught" | "power" | "killing">} Shots
 *   an aim's fire in this step, for the abilities that hang on it. `killing` is its kills a tick before overkill.
 *
 * @typedef {{distance?: number | null, command?: boolean, shore?: boolean}} Ground
 * @typedef {{model: Amounts, rules: Rules, command: boolean, shore: boolean}} Setting
 */

/** An amount this small is only an error of rounding, and counts as nothing. */
export const GONE = 1e-9;
export const LAND = 0;
export const SEA = 1;
export const AIR = 2;
/** @type {Amounts} */
export const GROUNDS = { land: LAND, surface: SEA, underwater: SEA, air: AIR };
// A weapon with no range is given this share of the longest, as a squad never closes the last gap.
const ARMS_LENGTH = 0.005;

/**
 * Works out all that stays the same during a fight. With `kites`, the army with the longer range kites.
 * @type {(roster: Roster, armies: Mustered[][], ground: Ground, kites: boolean) => Side[]}
 */
export function lineUp(roster, armies, { distance = null, command = true, shore = false }, kites) {
  const setting = { model: roster.model, rules: roster.rules, command, shore };
  const sides = armies.map((army) => makeSquads(roster, army));
  forEachSquad(sides, (squad, enemies) => {
    squad.guns = makeGuns(setting, squad, enemies);
  });
  findRanges(sides);
  forEachSquad(sides, (squad, enemies, place) => {
    squad.stopAt = stoppingGaps(setting, squad, enemies, place);
  });
  forEachSquad(sides, (squad, enemies, place) => setOpeningTicks(setting, squad, enemies, place));
  const isApart = startsApart(sides);
  const gap = distance ?? usualGap(roster, sides, isApart);
  for (const squads of sides) placeBehindTheFront(setting, squads, gap / 2, isApart);
  return sides.map((squads, side) => {
    const enemies = sides[1 - side];
    return makeSide(setting, squads, enemies, kites ? kitingPace(setting, squads, enemies) : 0);
  });
}

/** @param {Troop[][]} armies */
export function isLandAgainstSea(armies) {
  /** @type {(side: number, ground: number) => boolean} */
  const isAllOn = (side, ground) => armies[side].every(({ unit }) => GROUNDS[unit.layer] === ground);
  return (isAllOn(0, LAND) && isAllOn(1, SEA)) || (isAllOn(0, SEA) && isAllOn(1, LAND));
}

/** @type {(sides: Squad[][], visit: (squad: Squad, enemies: Squad[], place: number) => void) => void} */
function forEachSquad(sides, visit) {
  sides.forEach((squads, side) => squads.forEach((squad, place) => visit(squad, sides[1 - side], place)));
}

/** @type {(setting: Setting, unit: Unit) => number} at the shore, ships count as being on land */
function groundOf({ shore }, unit) {
  const ground = GROUNDS[unit.layer];
  return shore && ground === SEA ? LAND : ground;
}

/** @type {(setting: Setting, unit: Unit) => number} the gap that an aircraft closes to on a pass */
const releaseOf = ({ model, rules }, unit) => model.release * rules.ticks_per_second * unit.speed;

/** @type {(squad: Squad) => number} the range of its longest gun that harms any enemy */
const reachOf = ({ ranges }) => Math.max(...ranges);

/** @type {(troop: Mustered) => number} summons cost nothing */
const priceOf = ({ unit, summoner }) => (summoner === undefined ? Math.max(unit.price, GONE) : 0);

/** @type {(unit: Unit) => boolean} whether it is of use to its army even where it cannot fire */
export const isSupport = (unit) => Boolean(unit.heals || unit.auras.length || unit.summons);

/** @type {(roster: Roster, army: Mustered[]) => Squad[]} */
export function makeSquads({ model, rules }, army) {
  const price = sumOf(army, (troop) => priceOf(troop) * troop.count);
  const hitPoints = sumOf(army, ({ unit, count }) => unit.hit_points * count);
  return army.map((troop) => {
    const { unit, count, summoner = -1 } = troop;
    return {
      unit,
      count,
      health: count,
      hurt: (model.hurt * unit.hit_points) / hitPoints,
      summoner,
      topSpeed: unit.speed,
      weight: priceOf(troop) / price,
      healing: regainedShare(rules, unit),
      shieldHealing: unit.shield ? regainedShare(rules, { ...unit, regeneration: 0 }) : 0,
      position: 0,
      guns: [],
      ranges: [],
      stopAt: [],
      living: 0,
      loss: 0,
      hasArrived: false,
      walk: 0,
      heading: 0,
      gap: 0,
      speed: 0,
      running: 0,
      isMoving: false,
    };
  });
}

/** @type {(setting: Setting, squad: Squad, enemies: Squad[]) => SquadGun[]} those that act on an enemy */
function makeGuns(setting, { unit }, enemies) {
  const weapons = unit.weapons.filter((weapon) => setting.command || !weapon.command);
  const guns = weapons.map((weapon) => makeGun(setting, unit, weapon));
  for (const gun of guns) gun.aims = enemies.flatMap((enemy) => makeAim(setting, unit, gun, enemy) ?? []);
  return guns.filter(({ aims }) => aims.length);
}

/** @type {(setting: Setting, unit: Unit, weapon: Weapon) => SquadGun} */
function makeGun(setting, unit, weapon) {
  const { model, rules } = setting;
  const second = rules.ticks_per_second;
  // A bomber's whole pass counts as one firing.
  const ownReload = (weapon.timing.reload * weapon.bombs_per_pass) / rules.steps_per_tick;
  const reload = Math.max(ownReload, fliesPast(unit) ? model.pass_seconds * second : 0);
  const firedTogether = Math.min(1, (model.overkill_reload * second) / reload);
  return {
    weapon,
    aims: [],
    reload,
    // The range that a game gives a bomb is only how early the run begins.
    range: weapon.dropped && fliesPast(unit) ? releaseOf(setting, unit) : weapon.range,
    shoots: !weapon.melee && weapon.range > model.melee * second * unit.speed,
    slowness: weapon.shot_speed ? 1 / weapon.shot_speed : 0,
    climb: weapon.homing ? 0 : weapon.climb_time * second,
    inStep: firedTogether * (weapon.shot_speed ? 1 : model.instant_overkill),
    opening: 0,
    openingRate: 0,
    landed: 0,
  };
}

/** @type {(setting: Setting, unit: Unit, gun: SquadGun, enemy: Squad) => Aim | null} null if it does nothing */
function makeAim(setting, unit, gun, enemy) {
  const { model, rules } = setting;
  const { weapon } = gun;
  const target = enemy.unit;
  const share = (meanDamage(rules, weapon, target) * criticalOf(weapon)) / target.hit_points;
  if (!share && !afflicts(rules, weapon, target)) return null;
  const hits = weapon.hits * weapon.bombs_per_pass;
  const width = target.size ? target.size + model.miss_splash * weapon.blast : Infinity;
  const guidance = weapon.homing ? model.homing : 1;
  return {
    enemy,
    hurts: share > 0 || poisonRate(rules, weapon) > 0,
    share,
    kills: 1 / Math.max(1, Math.ceil(1 / share - GONE)),
    landing: hits ** (1 - model.stray) * weapon.hit_chance * (1 - target.dodge),
    front: frontOf(setting, unit, gun, target),
    neighbours: neighboursOf(model, weapon, target),
    miss: (model.miss * guidance * target.speed) / rules.ticks_per_second / width,
    scatter: (model.scatter * Math.hypot(weapon.scatter, weapon.spray)) / width,
    aimed: 0,
    shooters: 0,
    hits: 0,
    caught: 0,
    power: 1,
    killing: 0,
  };
}

/**
 * How many units can fire before they get in each other's way.
 * @type {(setting: Setting, unit: Unit, gun: SquadGun, target: Unit) => number}
 */
function frontOf(setting, unit, { weapon, reload, shoots }, target) {
  const { model, rules } = setting;
  const front = model.front * (reload / rules.ticks_per_second / model.usual_reload) ** model.wait;
  const isOpen = target.layer === "air" || groundOf(setting, unit) !== LAND || weapon.climb_time > 0;
  if (isOpen) return front * model.open_front;
  if (shoots && rules.shots_pass_friends) return front * model.passing_front;
  if (!unit.speed) return front * model.fixed_front;
  return weapon.melee ? front * model.melee_front : front;
}

/** @type {(model: Amounts, weapon: Weapon, target: Unit) => number} that a blast catches in a large army */
function neighboursOf(model, { blast }, target) {
  if (!blast) return 0;
  const spacing = target.size || blast;
  const onTheGround = model.splash * (blast / spacing) ** 2;
  return target.layer === "air" ? onTheGround * model.air_splash : onTheGround;
}

/** @type {(gun: SquadGun, enemy: Squad) => boolean} */
const actsOn = ({ aims }, enemy) => aims.some((aim) => aim.enemy === enemy);

/** @type {(sides: Squad[][]) => void} gives every gun some range, and every squad its `ranges` */
function findRanges(sides) {
  const guns = sides.flat().flatMap((squad) => squad.guns);
  const longest = Math.max(0, ...guns.map((gun) => gun.range));
  for (const gun of guns) gun.range ||= ARMS_LENGTH * (longest || 1);
  forEachSquad(sides, (squad, enemies) => {
    squad.ranges = enemies.map((enemy) => Math.max(0, ...leadingGuns(squad, enemy).map((gun) => gun.range)));
  });
}

/**
 * The guns that a squad brings into range: those that do harm, or if there are none, those that act.
 * @type {(squad: Squad, enemy: Squad) => SquadGun[]}
 */
function leadingGuns({ guns }, enemy) {
  const hurting = guns.filter(({ aims }) => aims.some((aim) => aim.enemy === enemy && aim.hurts));
  return hurting.length ? hurting : guns.filter((gun) => actsOn(gun, enemy));
}

/**
 * The gap that a squad closes to with each enemy squad, or Infinity if it does not go for it.
 * @type {(setting: Setting, squad: Squad, enemies: Squad[], place: number) => number[]}
 */
function stoppingGaps(setting, { unit, ranges }, enemies, place) {
  const inside = 1 - setting.model.range_edge;
  return enemies.map((enemy, enemyPlace) => {
    const gap = ranges[enemyPlace] * inside;
    if (!gap || !unit.speed || !canGetAt(setting, unit, enemy.unit)) return Infinity;
    if (!fliesPast(unit)) return gap;
    // An aircraft that makes passes cannot stand off, so it comes within its enemy's range.
    const enemyGap = enemy.ranges[place] * inside || Infinity;
    return Math.min(gap, enemyGap, releaseOf(setting, unit) * inside);
  });
}

/** @type {(setting: Setting, unit: Unit, target: Unit) => boolean} */
function canGetAt(setting, unit, target) {
  const ours = groundOf(setting, unit);
  const theirs = groundOf(setting, target);
  // A building is taken to stand at the shore, where land and sea units can both get at it.
  return ours === AIR || theirs === AIR || ours === theirs || !target.speed;
}

/**
 * Gives each gun the time from coming into range until its first shot lands.
 * @type {(setting: Setting, squad: Squad, enemies: Squad[], place: number) => void}
 */
function setOpeningTicks({ model, rules }, squad, enemies, place) {
  // Most shots are fired from where the armies end up, however far the weapon could reach.
  const nearest = Math.min(...squad.stopAt, ...enemies.map((enemy) => enemy.stopAt[place]));
  for (const gun of squad.guns) {
    const gap = Math.min(gun.range * (1 - model.range_edge), nearest);
    const flight = gap * gun.slowness + gun.weapon.climb_time * rules.ticks_per_second;
    gun.opening = flight + (model.aim + gun.weapon.wind_up) * rules.ticks_per_second;
    gun.openingRate = model.first_volleys / gun.opening;
  }
}

/**
 * Nothing walks up to a tower that it cannot harm, so that fight starts in range, like one of towers.
 * @type {(sides: Squad[][]) => boolean}
 */
function startsApart(sides) {
  const bothMove = sides.every((squads) => squads.some(({ unit }) => unit.speed));
  return bothMove || sides.flat().some(({ stopAt }) => stopAt.some(Number.isFinite));
}

/** @type {(roster: Roster, sides: Squad[][], isApart: boolean) => number} if no distance is given */
function usualGap({ model, has_speeds: hasSpeeds }, sides, isApart) {
  const ranges = sides.flat().flatMap((squad) => squad.ranges);
  const longest = Math.max(...ranges);
  if (isApart) return longest * model.start;
  const shortest = Math.min(longest, ...ranges.filter(Boolean));
  // Between towers, the longer range chooses where to stand. In a game without speeds, all are in range.
  return (hasSpeeds ? longest : shortest) * (1 - model.range_edge);
}

/** @type {(setting: Setting, squads: Squad[], front: number, isApart: boolean) => void} */
function placeBehindTheFront({ model }, squads, front, isApart) {
  let depthAhead = 0;
  let behind = 0;
  const bought = squads.filter(({ summoner }) => summoner < 0);
  bought.forEach((squad, place) => {
    // Squads that move and reach alike stand together, so that splitting one changes nothing.
    const last = squads[place - 1];
    const isLikeLast = last && squad.unit.speed === last.unit.speed && reachOf(squad) === reachOf(last);
    if (!isLikeLast) behind = depthAhead;
    squad.position = front + behind;
    if (isApart) depthAhead += (squad.count / armySize(bought)) * squad.unit.size * model.depth;
  });
  for (const squad of squads.slice(bought.length)) squad.position = squads[squad.summoner].position;
}

/**
 * The speed that an army can keep up while its longest guns fire, which is that of its slowest squad.
 * @type {(setting: Setting, squads: Squad[], enemies: Squad[]) => number}
 */
function kitingPace({ model, rules }, squads, enemies) {
  const paces = squads.map(({ unit, guns, ranges }) => {
    if (fliesPast(unit) || unit.fires_ahead_only) return 0;
    if (isSupport(unit) && !guns.length) return unit.speed;
    const longest = guns.filter(
      (gun) =>
        gun.shoots && enemies.some((enemy, place) => gun.range === ranges[place] && actsOn(gun, enemy)),
    );
    // A turret fires as it goes. Another unit runs only for what is left of its reload.
    const running = longest.map(
      ({ weapon, reload }) => 1 - ((weapon.wind_up + unit.turn_time) * rules.ticks_per_second) / reload,
    );
    return unit.speed * Math.max(0, ...running);
  });
  return model.kite * Math.min(...paces);
}

/**
 * An army kites at `pace` if it outranges its enemy and is chased.
 * @type {(setting: Setting, squads: Squad[], enemies: Squad[], pace: number) => Side}
 */
function makeSide({ model, rules }, squads, enemies, pace) {
  const reach = Math.max(...squads.map(reachOf));
  const enemyReach = Math.max(...enemies.map(reachOf));
  const chase = Math.max(...enemies.map(({ unit }) => (fliesPast(unit) ? 0 : unit.speed)));
  const speed = reach > enemyReach && chase ? pace : 0;
  const seconds = speed ? model.room * Math.max(1, speed / chase) ** 2 : 0;
  const isShotAt = enemies.some(({ guns }) => guns.some(({ shoots }) => shoots));
  const fightsBack = squads.some(({ guns }) => guns.length);
  return {
    squads,
    kitingSpeed: speed,
    kitingTicks: seconds * rules.ticks_per_second * (isShotAt ? 1 : model.circling),
    mostLoss: fightsBack ? model.most_loss : model.most_free_loss,
    isKiting: false,
    waste: 0,
    living: 0,
  };
}
