// What abilities have done to one soldier in the battle on paper: its effects, its stun and the stats that follow.
import { sumOf } from "./basics.js";
import { PARALYSIS_SECONDS, changesStats, formOf, kindOf } from "./effects.js";
import { wholeSteps } from "./gun.js";

/** @import { Soldier } from "./battle.js" */

// Paralysis drifts in floating point. A time this near a whole tick is taken to be on it.
const TICK_DRIFT = 1e-6;

export class Status {
  /** @param {Roster} roster @param {Soldier} soldier @param {Soldier | null} summoner */
  constructor(roster, soldier, summoner) {
    this.roster = roster;
    this.unit = soldier.group.unit;
    this.summoner = summoner;
    /** How many of its own summons live. */
    this.summoned = 0;
    /** Its unit, with the stats that its auras and effects give it. */
    this.form = this.unit;
    /** @type {{lastTick: number, effect: OnHit}[]} */
    this.lasting = [];
    /** The damage a second that its effects do. */
    this.poison = 0;
    this.stunnedUntil = -1;
    /** The tick by which all the damage of paralysers will have drained away. */
    this.drainedAt = 0;
    /** For each weapon, the shots that it has landed. */
    this.shots = this.unit.weapons.map(() => 0);
    this.lowestHitPoints = soldier.hitPoints;
    this.lowestShield = Infinity;
  }

  /** A soldier's health is kept on the scale of its unit's own hit points. Each of those is worth this many. */
  get toughness() {
    return this.form.hit_points / this.unit.hit_points;
  }

  /** What its health gains in a tick, or loses if this is negative. */
  get gain() {
    return (this.form.regeneration - this.poison) / this.roster.rules.steps_per_second / this.toughness;
  }

  /** @type {(effect: OnHit, now: number, hits: number) => number} the last tick on which it acts */
  suffer(effect, now, hits) {
    const lastTick = now + wholeSteps(this.roster.rules, effect.seconds);
    if (effect.stun) this.stunnedUntil = Math.max(this.stunnedUntil, lastTick);
    if (!effect.stacks)
      this.lasting = this.lasting.filter((other) => kindOf(other.effect) !== kindOf(effect));
    for (let hit = 0; hit < (effect.stacks ? hits : 1); hit++) this.lasting.push({ lastTick, effect });
    return lastTick;
  }

  /** @param {number} damage of a paralyser @param {number} seconds its longest stun @param {number} now */
  paralyse(damage, seconds, now) {
    const { rules } = this.roster;
    const ticksForAll = PARALYSIS_SECONDS * rules.steps_per_second;
    const builtUp = Math.max(now, this.drainedAt) + (ticksForAll * damage) / this.unit.hit_points;
    const cap = now + ticksForAll + wholeSteps(rules, seconds);
    this.drainedAt = Math.max(this.drainedAt, Math.min(cap, builtUp));
    this.stunnedUntil = Math.max(this.stunnedUntil, Math.floor(this.drainedAt - ticksForAll + TICK_DRIFT));
  }

  /** @param {Aura[]} auras @param {number} now the tick at whose end effects run out, and new ones begin */
  update(auras, now) {
    this.lasting = this.lasting.filter(({ lastTick }) => lastTick > now);
    const effects = this.lasting.map(({ effect }) => effect);
    this.form = formOf(this.roster, this.unit, [...auras, ...effects.filter(changesStats)]);
    this.poison = sumOf(effects, (effect) => effect.damage_per_second);
  }
}
