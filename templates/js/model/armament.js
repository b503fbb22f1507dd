// Which weapons count against a target, and their kill: the twin of matchups/combat/armament.py.
import { changesTheKill, hasEffect, softens } from "./effects.js";
import { exact, lcm } from "./fraction.js";
import { gunOf } from "./gun.js";
import { Hit, canAim } from "./hit.js";
import { plainKill } from "./kill.js";
import { recoveryKill } from "./recovery.js";
import { rearmed } from "./units.js";

/** @import { Fraction } from "./fraction.js" */

/** @typedef {{weapon: Weapon, hit: Hit, damage: Fraction, exclusion: string}} WeaponUse no exclusion if it counts */

// A reload, in seconds, longer than any burst or flight. Each firing then stands for one more attacker.
const APART = 1e8;

/**
 * One unit's weapons against one target. Its amounts are in `scale` parts of a hit point, so they are whole.
 * It knows nothing of auras, and has no kill where effects change that. `armamentOf` in bout.js adds both.
 */
export class Armament {
  /** @param {Rules} rules @param {Unit} unit @param {Unit} target */
  constructor(rules, unit, target, command = true, distance = 0) {
    const length = Math.max(0, distance - target.size / 2);
    this.unit = unit;
    this.target = target;
    /** The unit and the target before any aura. */
    this.listed = { unit, target };
    const hindering = unit.weapons.filter(
      (weapon) =>
        hasEffect(weapon) &&
        canAim(weapon, target) &&
        (command || !weapon.command) &&
        distance <= weapon.range,
    );
    const isSoftened = hindering.some(softens);
    this.uses = unit.weapons.map((weapon) =>
      useOf(weapon, new Hit(rules, weapon, target, length), command, isSoftened),
    );
    /** The places in `uses` of the weapons that count, and of those that only stun or weaken the target. */
    this.firing = this.uses.flatMap((use, place) =>
      !use.exclusion || hindering.includes(use.weapon) ? place : [],
    );
    this.firingWeapons = this.firing.map((place) => unit.weapons[place]);
    this.counted = this.uses.filter((use) => !use.exclusion);
    this.range = Math.max(0, ...this.counted.map(({ weapon }) => weapon.range));
    this.recovers = Boolean(target.shield || target.regeneration);

    const guns = this.counted.map(({ weapon }) => gunOf(rules, weapon, 0n, length));
    const damages = this.counted.map(({ damage }, slot) => damage.scaled(1n, guns[slot].pieces));
    const onShield = this.counted.map(({ hit }, slot) => hit.onShield.scaled(1n, guns[slot].pieces));
    const hitPoints = exact(target.hit_points);
    const shield = exact(target.shield);
    const healing = exact(target.regeneration).scaled(1n, BigInt(rules.steps_per_second));
    const shieldHealing = exact(target.shield_regeneration).scaled(1n, BigInt(rules.steps_per_second));
    const amounts = [hitPoints, shield, ...damages];
    if (this.recovers) amounts.push(...onShield, healing, shieldHealing);
    const scale = lcm(amounts.map(({ bottom }) => bottom));
    /** @param {Fraction} amount */
    const inParts = (amount) => amount.scaled(scale).floor;

    this.scale = scale;
    this.hitPoints = inParts(hitPoints);
    this.shield = inParts(shield);
    /** What the target's hit points regain in a tick. */
    this.healing = inParts(healing);
    /** What the target's shield regains in a tick. */
    this.shieldHealing = inParts(shieldHealing);
    /** For each gun, what one projectile, or one tick of a beam, takes from a shield. */
    this.onShield = onShield.map(inParts);
    this.guns = guns.map((gun, slot) => ({ ...gun, damage: inParts(damages[slot]) * gun.projectiles }));
    /** @type {Kill | null} */
    this.kill = null;
    if (!guns.length || this.firingWeapons.some(changesTheKill)) return;
    this.kill = this.recovers ? recoveryKill(this) : plainKill(this.guns, this.hitPoints);
  }
}

/** @type {(weapon: Weapon, hit: Hit, command: boolean, isSoftened: boolean) => WeaponUse} */
function useOf(weapon, hit, command, isSoftened) {
  const damage = hit.damage();
  // A hit that armor stops can still wear a shield down.
  const harmsNow = damage.top || (hit.target.shield && hit.onShield.top);
  const harmsLater = weapon.on_hit?.damage_per_second || (isSoftened && hit.listed);
  const doesHarm = Boolean(harmsNow || harmsLater);
  return { weapon, hit, damage, exclusion: exclusionOf(weapon, hit.target, doesHarm, command) };
}

/** @type {(weapon: Weapon, target: Unit, doesHarm: boolean, command: boolean) => string} */
function exclusionOf(weapon, target, doesHarm, command) {
  if (weapon.effect) return weapon.effect === "stun" ? "STUNS" : "INTERCEPTS";
  if (!canAim(weapon, target))
    return weapon.targets.includes(target.layer) ? "WRONG_CATEGORY" : "WRONG_LAYER";
  if (!doesHarm) return "NO_DAMAGE";
  return weapon.command && !command ? "SWITCHED_OFF" : "";
}

/**
 * How many attackers kill the target with one firing each: the twin of matchups/combat/volley.py.
 * Both must already be under their auras.
 * @type {(rules: Rules, unit: Unit, target: Unit, command: boolean) => bigint | null}
 */
export function oneVolley(rules, unit, target, command) {
  const attacker = rearmed(rules, unit, (weapon) => ({
    reload: APART,
    projectiles: weapon.projectiles * weapon.bombs_per_pass,
  }));
  const withoutHealing = { ...target, regeneration: 0, shield_regeneration: 0 };
  const { kill, guns } = new Armament(rules, attacker, withoutHealing, command);
  return kill && kill.tick / guns[0].reload + 1n;
}
