// Sets out the abilities of a fight that line-up.js has set out. It is the twin of ability_line_up.py in
// matchups/forecast, and ability_state.py there explains the records.
import { isSupport } from "./line-up.js";
import { changesOf, keyOf } from "./squad-effects.js";
import { buildUpOf, isParalyser, poolOf } from "./squad-hits.js";
import { lineUpSummons } from "./squad-summons.js";
import { criticalOf } from "./units.js";

/** @import { Aim, Side, Squad, SquadGun } from "./line-up.js" */
/** @import { Changes } from "./squad-effects.js" */
/** @import { Summons } from "./squad-summons.js" */

/**
 * @typedef {object} Strike one gun against one enemy squad, with what its hits do besides their damage
 * @property {SquadGun} gun
 * @property {Aim} aim
 * @property {Numbers<"share" | "kills" | "landing">} plain the values that effects change, without any
 * @property {number} charge what its first hit multiplies the worth of its opening fire by
 * @property {number} burst the hits of one firing
 * @property {number} buildUp the share of a stun that one hit of a paralyser builds up
 *
 * @typedef {object} AuraState one aura, as it acts on one squad
 * @property {Aura} aura
 * @property {Squad[]} bearers
 * @property {number} reached how many units of the squad's size there is room for within one bearer's range
 * @property {Changes} changes
 *
 * @typedef {object} Affliction one effect on a hit, as it acts on one squad
 * @property {Strike[]} strikes those that cause it
 * @property {number} ticks how long it lasts
 * @property {boolean} stacks
 * @property {boolean} stuns
 * @property {boolean} buildsUp whether it is a paralyser's stun
 * @property {number} loss the share of its health that a unit loses to it in a tick
 * @property {Changes} changes
 * @property {number} depth the share of the squad that suffers it, or the stacks for each unit
 * @property {number} builtUp how far a paralyser has got towards stunning its first targets
 *
 * @typedef {object} Member a squad, with all that abilities need to know of it
 * @property {Squad} squad
 * @property {{stopAt: number[], healing: number, ranges: number[]}} plain the values that effects change
 * @property {Strike[]} strikes its own
 * @property {AuraState[]} auras those that can act on it
 * @property {Affliction[]} afflictions those that it can suffer
 * @property {boolean} follows whether it goes for no enemy, and moves up with its army instead
 * @property {number} distance how far behind the front it follows
 * @property {number} slack how deep it stands
 * @property {number} pool one unit's hit points and shield in this step
 * @property {number} healingRate the hit points that one of its units gives in a tick, in this step
 * @property {number} harm the units that it would lose in a tick of this step, if nothing healed it
 *
 * @typedef {{side: Side, kitingSpeed: number, members: Member[], summons: Summons[], outheals: boolean}} Army
 * @typedef {{rules: Rules, armies: Army[], idleSteps: number}} Abilities
 */

/** @type {(roster: Roster, sides: Side[]) => Abilities} */
export function lineUpAbilities(roster, sides) {
  const members = sides.map(({ squads }) => squads.map((squad) => makeMember(roster, squad)));
  const armies = sides.map((side, place) => {
    const enemies = members[1 - place];
    for (const member of members[place]) {
      member.auras = aurasOn(roster, member.squad, side.squads, sides[1 - place].squads);
      member.afflictions = afflictionsOf(roster, member.squad, enemies);
    }
    const summons = lineUpSummons(roster.rules, side.squads);
    return { side, kitingSpeed: side.kitingSpeed, members: members[place], summons, outheals: false };
  });
  return { rules: roster.rules, armies, idleSteps: 0 };
}

/** @type {(units: string[] | null, unit: Unit) => boolean} */
export const includes = (units, unit) => !units || units.includes(unit.id);

/** @type {(roster: Roster, squad: Squad) => Member} */
function makeMember(roster, squad) {
  const { unit, guns, stopAt, healing } = squad;
  return {
    squad,
    plain: { stopAt, healing, ranges: guns.map(({ range }) => range) },
    strikes: guns.flatMap((gun) => gun.aims.map((aim) => makeStrike(roster, gun, aim))),
    auras: [],
    afflictions: [],
    follows: isSupport(unit) && !stopAt.some(Number.isFinite),
    distance: followingDistance(roster.model, unit),
    slack: unit.size * roster.model.depth,
    pool: 0,
    healingRate: 0,
    harm: 0,
  };
}

/**
 * How far behind the front a unit can stand and still do its work. An aura on enemies needs it there.
 * @type {(model: Amounts, unit: Unit) => number}
 */
function followingDistance(model, unit) {
  const ranges = unit.auras.map((aura) => (aura.affects === "friends" ? aura.range : 0));
  if (unit.heals) ranges.push(unit.heals.range);
  return (ranges.length ? Math.min(...ranges) : unit.size * model.depth) * model.following;
}

/** @type {(roster: Roster, gun: SquadGun, aim: Aim) => Strike} */
function makeStrike({ model, rules }, gun, aim) {
  const { weapon } = gun;
  const { share, kills, landing } = aim;
  const target = aim.enemy.unit;
  const hits = weapon.hits * weapon.bombs_per_pass;
  const gained = Math.min(1, share * weapon.first_hit_factor) - Math.min(1, share);
  return {
    gun,
    aim,
    plain: { share, kills, landing },
    // The opening lands only part of a volley, and that part must carry all that the first hit gains.
    charge: kills ? Math.max(0, 1 + gained / (hits * kills * model.first_volleys)) : 1,
    burst: hits ** (1 - model.stray),
    buildUp: (buildUpOf(rules, weapon, target) * criticalOf(weapon)) / target.hit_points,
  };
}

/** @type {(roster: Roster, squad: Squad, friends: Squad[], enemies: Squad[]) => AuraState[]} */
function aurasOn(roster, squad, friends, enemies) {
  const { size } = squad.unit;
  /** @type {Map<string, AuraState>} */
  const auras = new Map();
  for (const bearer of [...friends, ...enemies]) {
    const affects = friends.includes(bearer) ? "friends" : "enemies";
    for (const aura of bearer.unit.auras) {
      if (aura.affects !== affects || !includes(aura.units, squad.unit)) continue;
      // It reaches as many as a blast of its radius would catch.
      const reached = size ? 1 + roster.model.splash * (aura.range / size) ** 2 : Infinity;
      const key = keyOf(aura);
      const state = auras.get(key) ?? {
        aura,
        bearers: [],
        reached,
        changes: changesOf(roster, aura, squad, enemies),
      };
      if (!state.bearers.includes(bearer)) state.bearers.push(bearer);
      auras.set(key, state);
    }
  }
  return [...auras.values()];
}

/** @type {(roster: Roster, squad: Squad, enemies: Member[]) => Affliction[]} */
function afflictionsOf(roster, squad, enemies) {
  const second = roster.rules.ticks_per_second;
  const enemySquads = enemies.map((enemy) => enemy.squad);
  /** @type {Map<string, Affliction>} */
  const afflictions = new Map();
  for (const strike of enemies.flatMap(({ strikes }) => strikes)) {
    const onHit = strike.gun.weapon.on_hit;
    if (!onHit || strike.aim.enemy !== squad) continue;
    const buildsUp = isParalyser(strike.gun.weapon);
    const key = `${keyOf(onHit)} ${buildsUp}`;
    const affliction = afflictions.get(key) ?? {
      strikes: [],
      ticks: onHit.seconds * second,
      stacks: onHit.stacks && !buildsUp,
      stuns: onHit.stun,
      buildsUp,
      loss: buildsUp ? 0 : onHit.damage_per_second / second / poolOf(squad.unit),
      changes: changesOf(roster, onHit, squad, enemySquads),
      depth: 0,
      builtUp: 0,
    };
    affliction.strikes.push(strike);
    afflictions.set(key, affliction);
  }
  return [...afflictions.values()];
}
