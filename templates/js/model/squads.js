// Plays one fight of the squad model. It is the twin of matchups/forecast/squads.py, with the same steps.
// Each step writes what it works out into the sides and squads, as making new records would be slow.
import { GONE } from "./line-up.js";
import {
  applyEffects,
  damageOverTime,
  liftEffects,
  moveUp,
  regain,
  ticksToCatchUp,
} from "./squad-abilities.js";
import { followTrend, trendOf } from "./squad-afflictions.js";
import { regenerate } from "./squad-regeneration.js";
import { countLosses, longestSummonsStep, summon } from "./squad-summons.js";

/** @import { Abilities, Army } from "./ability-line-up.js" */
/** @import { Aim, Side, Squad, SquadGun } from "./line-up.js" */

/**
 * @typedef {{tick: number, squads: {position: number, health: number, isFiring: boolean}[][]}} Frame
 * @typedef {{ticks: number, fought: number}} Clock the ticks that have passed, and those in which harm was done
 */

/**
 * Plays the fight to its end, which leaves each squad with its last health.
 * @param {Amounts} model
 * @param {Side[]} sides
 * @param {Abilities | null} abilities
 * @param {Frame[]} [frames] gets a frame for every step
 * @returns {Clock}
 */
export function playOut(model, sides, abilities, frames) {
  const clock = { ticks: 0, fought: 0 };
  for (let steps = 0; steps < model.most_steps; steps++) {
    const goesOn = abilities
      ? stepWithAbilities(model, abilities, clock, frames)
      : step(model, sides, clock, frames);
    if (!goesOn) break;
  }
  if (abilities) liftEffects(abilities);
  return clock;
}

/**
 * Moves the fight on by as long a step as it allows, and says whether anything happened.
 * @type {(model: Amounts, sides: Side[], clock: Clock, frames?: Frame[]) => boolean}
 */
function step(model, sides, clock, frames) {
  const [left, right] = sides;
  countTheLiving(left);
  countTheLiving(right);
  moveAndFire(model, sides);
  regenerate(left, right);
  regenerate(right, left);
  const ticks = Math.min(stepLength(model, left), stepLength(model, right));
  frames?.push(frameOf(sides, clock.ticks));
  if (ticks === Infinity) return false;
  advance(sides, clock, ticks);
  return true;
}

/** @type {(model: Amounts, sides: Side[]) => void} works out the rates, and lets no time pass */
function moveAndFire(model, [left, right]) {
  findGoals(left, right);
  findGoals(right, left);
  planMovement(left, right);
  planMovement(right, left);
  fire(model, left, right);
  fire(model, right, left);
}

/**
 * The same step, in which effects first change the squads, and healing makes good some of their loss.
 * @type {(model: Amounts, abilities: Abilities, clock: Clock, frames?: Frame[]) => boolean}
 */
function stepWithAbilities(model, abilities, clock, frames) {
  const { rules, armies } = abilities;
  const sides = armies.map(({ side }) => side);
  const members = armies.flatMap((army) => army.members);
  const summons = armies.flatMap((army) => army.summons);
  sides.forEach(countTheLiving);
  applyEffects(model, abilities);
  moveAndFire(model, sides);
  const trends = members.flatMap(({ squad, afflictions }) =>
    afflictions.map((affliction) => trendOf(model, rules, affliction, squad.living)),
  );
  for (const member of members) member.harm = member.squad.loss + damageOverTime(member);
  armies.forEach((army, side) => regain(model, army, armies[1 - side]));
  sides.forEach((side, place) => regenerate(side, sides[1 - place]));

  const ticks = Math.min(
    ...armies.map((army) => Math.min(stepLength(model, army.side), ticksToCatchUp(model, army))),
    ...summons.map((summoned) => longestSummonsStep(model, summoned)),
    ...trends.map((trend) => trend.ticks),
  );
  frames?.push(frameOf(sides, clock.ticks));
  if (!goesOnWith(model, abilities, ticks)) return false;
  for (const summoned of summons) countLosses(summoned, ticks);
  advance(sides, clock, ticks);
  for (const army of armies) moveUp(army, ticks);
  for (const trend of trends) followTrend(trend, ticks);
  sides.forEach(countTheLiving);
  for (const summoned of summons) summon(summoned, ticks);
  return true;
}

/**
 * Ends a fight in which an army is gone or nothing more is lost, and notes who outhealed its enemy.
 * @type {(model: Amounts, abilities: Abilities, ticks: number) => boolean}
 */
function goesOnWith(model, abilities, ticks) {
  const { armies } = abilities;
  if (!armies.every(({ side }) => side.living)) return false;
  if (armies.some(hasLastingLoss)) abilities.idleSteps = 0;
  else if (armies.some(({ members }) => members.some(({ harm }) => harm))) abilities.idleSteps++;
  if (ticks < Infinity && abilities.idleSteps < model.most_idle_steps) return true;
  for (const army of armies) army.outheals = army.members.some(({ squad, harm }) => harm > 0 && !squad.loss);
  return false;
}

/** @type {(army: Army) => boolean} whether it loses units that will not be summoned again */
const hasLastingLoss = ({ side: { squads } }) =>
  squads.some(({ loss, summoner }) => loss && !squads[summoner]?.living);

/** @type {(sides: Side[], tick: number) => Frame} of the bought squads, which are all that a page shows */
function frameOf(sides, tick) {
  /** @param {Squad} squad */
  const shown = ({ position, health, guns }) => ({
    position,
    health,
    isFiring: guns.some((gun) => gun.landed),
  });
  return {
    tick,
    squads: sides.map(({ squads }) => squads.filter(({ summoner }) => summoner < 0).map(shown)),
  };
}

/** @param {Side} side */
function countTheLiving(side) {
  side.living = 0;
  for (const squad of side.squads) {
    const left = squad.health / squad.count;
    // Damage is spread over a squad, and a hurt unit fires in full, so more fire than the health says.
    squad.living = left ? squad.count * Math.min(1, left * (2 - left) + squad.hurt) : 0;
    side.living += squad.living;
  }
}

/**
 * An army starts to kite when one of its squads is in range, and stops when it runs out of room.
 * @type {(side: Side, enemy: Side) => void}
 */
function findGoals(side, enemy) {
  for (const squad of side.squads) findGoal(squad, enemy.squads);
  side.isKiting =
    side.kitingSpeed > 0 && side.kitingTicks > 0 && side.squads.some((squad) => squad.hasArrived);
}

/**
 * A squad goes for the enemy that it can bring into range with the shortest walk.
 * @type {(squad: Squad, enemies: Squad[]) => void}
 */
function findGoal(squad, enemies) {
  let walk = Infinity;
  let goalAhead = 0;
  for (let place = 0; squad.health && place < enemies.length; place++) {
    if (!enemies[place].health || squad.stopAt[place] === Infinity) continue;
    const ahead = squad.position + enemies[place].position;
    const needed = Math.abs(ahead) - squad.stopAt[place];
    if (needed > walk || (needed === walk && ahead < goalAhead)) continue;
    walk = needed;
    goalAhead = ahead;
  }
  squad.gap = Math.abs(goalAhead);
  squad.hasArrived = walk <= GONE * squad.gap;
  squad.heading = squad.hasArrived ? 0 : Math.sign(goalAhead);
  squad.walk = squad.heading ? walk : 0;
}

/**
 * The line moves with an army that kites, so its enemy is just that much slower.
 * @type {(side: Side, enemy: Side) => void}
 */
function planMovement(side, enemy) {
  const enemyKitingSpeed = enemy.isKiting ? enemy.kitingSpeed : 0;
  for (const squad of side.squads) {
    const speed = squad.topSpeed;
    squad.speed = squad.heading ? Math.max(0, speed - enemyKitingSpeed) : 0;
    squad.running = speed ? Math.min(1, enemyKitingSpeed / speed) : 0;
    squad.isMoving = squad.heading !== 0 || squad.unit.layer === "air" || side.isKiting || enemy.isKiting;
  }
}

/**
 * Every gun chooses its targets and fires, and what neither misses nor overkills is the enemy's loss.
 * @type {(model: Amounts, side: Side, enemy: Side) => void}
 */
function fire(model, side, enemy) {
  for (const squad of enemy.squads) squad.loss = 0;
  let killsInStep = 0;
  for (const squad of side.squads) {
    for (const gun of squad.guns) {
      holdFire(gun);
      if (!squad.health || !chooseTargets(model, squad, gun, side, enemy)) continue;
      const volleysATick = gun.opening > GONE ? gun.openingRate : 1 / gun.reload;
      for (const aim of gun.aims) {
        if (!aim.aimed) continue;
        const landed = landShots(model, squad, gun, aim, side);
        const firing = firingOf(model, squad, aim, side);
        aim.caught = caughtBy(model, aim, enemy);
        const volley = firing * aim.landing * hitKills(squad, gun, aim);
        aim.shooters = firing * aim.aimed;
        aim.hits = firing * aim.landing * landed * volleysATick;
        aim.killing = volley * landed * volleysATick;
        aim.enemy.loss += aim.killing;
        gun.landed += landed;
        killsInStep += volley * aim.aimed * gun.inStep;
      }
    }
  }
  side.waste = overkill(model, side, enemy, killsInStep);
  for (const squad of enemy.squads) squad.loss /= 1 + side.waste;
}

/** @type {(gun: SquadGun) => void} forgets its fire of the last step */
function holdFire(gun) {
  gun.landed = 0;
  for (const aim of gun.aims) {
    aim.shooters = 0;
    aim.hits = 0;
    aim.killing = 0;
  }
}

/** @type {(squad: Squad, enemy: Squad) => number} */
const gapBetween = (squad, enemy) => Math.abs(squad.position + enemy.position);

/**
 * The share of a gun's fire that could be brought to bear across this gap.
 * @type {(model: Amounts, gun: SquadGun, gap: number, side: Side, enemy: Side) => number}
 */
function inRange(model, gun, gap, side, enemy) {
  if (gap >= gun.range) return 0;
  // Each enemy that gets inside the least range silences one unit. The others stand further off.
  const notSilenced = gap >= gun.weapon.least_range ? 1 : Math.max(0, 1 - enemy.living / side.living);
  return notSilenced * Math.min(1, (1 - gap / gun.range) / model.range_edge);
}

/**
 * Shares a gun's fire among the enemy squads in range by their numbers, with more for near ones.
 * It sets each aim's `aimed`, and says whether there is any target.
 * @type {(model: Amounts, squad: Squad, gun: SquadGun, side: Side, enemy: Side) => boolean}
 */
function chooseTargets(model, squad, gun, side, enemy) {
  let engaged = 0;
  let total = 0;
  for (const aim of gun.aims) {
    const gap = gapBetween(squad, aim.enemy);
    const share = aim.enemy.health ? inRange(model, gun, gap, side, enemy) : 0;
    engaged = Math.max(engaged, share);
    aim.aimed = (share * aim.enemy.living) / (gap + model.range_edge * gun.range);
    total += aim.aimed;
  }
  if (!total) return false;
  // A squad fires less for the share of its time that it must run to keep up with an army that kites.
  const firing = (1 - (gun.shoots ? model.chasing : 1) * squad.running) * engaged;
  for (const aim of gun.aims) aim.aimed = (firing * aim.aimed) / total;
  return true;
}

/**
 * What is left of the aimed fire after the shots that a moving target escapes, and those that scatter.
 * @type {(model: Amounts, squad: Squad, gun: SquadGun, aim: Aim, side: Side) => number}
 */
function landShots(model, squad, gun, aim, side) {
  const gap = gapBetween(squad, aim.enemy);
  const flight = gap * gun.slowness + gun.climb;
  // A shot on the move is as hard as a shot at what moves, or the shorter range would gain by walking.
  const isMoving = aim.enemy.isMoving || squad.heading !== 0;
  const motion = side.isKiting ? model.pursuer_miss : 1;
  const missed = isMoving ? aim.miss * flight * flight * motion : 0;
  const scattered = aim.scatter * gap;
  return aim.aimed / (1 + missed * missed + scattered * scattered);
}

/**
 * The units that one hit kills, with its splash.
 * @type {(squad: Squad, gun: SquadGun, aim: Aim) => number}
 */
function hitKills(squad, { weapon, range }, aim) {
  let direct = aim.kills;
  let splash = Math.min(1, aim.share);
  if (weapon.falloff) {
    const fallen = weapon.falloff * (gapBetween(squad, aim.enemy) / range) ** weapon.falloff_power;
    const kept = Math.max(weapon.least_share, 1 - fallen);
    // Damage that varies with the gap wastes half of the last hit on average.
    if (kept < 1) direct = 1 / Math.max(1, 1 / (aim.share * kept) + 0.5);
    splash *= kept;
  }
  return direct + splash * aim.caught;
}

/** @type {(model: Amounts, squad: Squad, aim: Aim, side: Side) => number} its units that have room to fire */
function firingOf(model, squad, { front }, side) {
  return squad.living * (front < side.living ? (front / side.living) ** model.crowding : 1);
}

/** @type {(model: Amounts, aim: Aim, enemy: Side) => number} the neighbours of its target that a blast catches */
function caughtBy(model, { neighbours }, enemy) {
  const others = Math.max(0, enemy.living - 1);
  return (neighbours * others) / (others + model.splash_thinning + neighbours);
}

/**
 * For each shot that counts, the shots wasted on units that the rest of their volley will kill.
 * @type {(model: Amounts, side: Side, enemy: Side, killsInStep: number) => number}
 */
function overkill(model, side, enemy, killsInStep) {
  const together = killsInStep * Math.max(0, 1 - 1 / side.living);
  return together > 0 ? (model.overkill * together) / enemy.living : 0;
}

/**
 * The ticks until the first thing that changes this army's rates, or Infinity if nothing will.
 * @type {(model: Amounts, side: Side) => number}
 */
function stepLength(model, side) {
  let ticks = side.isKiting ? side.kitingTicks : Infinity;
  let shareLost = 0;
  for (const squad of side.squads) {
    if (squad.loss) ticks = Math.min(ticks, squad.health / squad.loss);
    if (squad.speed) ticks = Math.min(ticks, (model.stride * squad.gap) / squad.speed);
    for (const gun of squad.guns) {
      if (gun.opening > GONE) ticks = Math.min(ticks, gun.opening / gun.landed);
    }
    shareLost += squad.loss * squad.weight;
  }
  return Math.min(ticks, side.mostLoss / shareLost);
}

/**
 * Lets these ticks pass at the rates of this step.
 * @type {(sides: Side[], clock: Clock, ticks: number) => void}
 */
function advance(sides, clock, ticks) {
  clock.ticks += ticks;
  if (sides.some(({ squads }) => squads.some(({ loss }) => loss))) clock.fought += ticks;
  for (const side of sides) {
    if (side.isKiting) side.kitingTicks -= ticks;
    for (const squad of side.squads) {
      squad.health -= squad.loss * ticks;
      if (squad.health <= GONE) squad.health = 0;
      squad.position -= squad.heading * Math.min(squad.speed * ticks, squad.walk);
      for (const gun of squad.guns) gun.opening -= gun.landed * ticks;
    }
  }
}
