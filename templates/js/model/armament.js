// Which weapons count against a target, and their kill: the twin of matchups/combat/armament.py.
import { exact, lcm } from "./fraction.js";
import { gunOf } from "./gun.js";
import { Hit, canAim } from "./hit.js";
import { plainKill } from "./kill.js";
import { recoveryKill } from "./recovery.js";
import { rearmed } from "./units.js";

/** @import { Fraction } from "./fraction.js" */

/** Its amounts are in `scale` parts of a hit point, which makes them whole. */
export class Armament {
  /** @param {Rules} rules @param {Unit} unit @param {Unit} target */
  constructor(rules, unit, target, command = true, distance = 0) {
    const length = Math.max(0, distance - target.size / 2);
    this.unit = unit;
    this.target = target;
    this.uses = unit.weapons.map((weapon) => {
      const hit = new Hit(rules, weapon, target, length);
      const damage = hit.damage();
      // A hit that armor stops can still wear a shield down.
      const doesHarm = Boolean(damage.top || (target.shield && hit.onShield.top));
      return { weapon, hit, damage, exclusion: exclusionOf(weapon, target, doesHarm, command) };
    });
    this.counted = this.uses.filter((use) => !use.exclusion);
    this.range = Math.max(0, ...this.counted.map(({ weapon }) => weapon.range));
    this.recovers = Boolean(target.shield || target.regeneration);

    const guns = this.counted.map(({ weapon }) => gunOf(rules, weapon, 0n, length));
    const damages = this.counted.map(({ damage }, at) => damage.scaled(1n, guns[at].pieces));
    const amounts = this.counted.map(({ hit }, at) => hit.onShield.scaled(1n, guns[at].pieces));
    const pools = [target.hit_points, target.shield].map(exact);
    const healing = [target.regeneration, target.shield_regeneration].map((rate) =>
      exact(rate).scaled(1n, BigInt(rules.steps_per_second)),
    );
    const whole = [...pools, ...damages, ...(this.recovers ? [...amounts, ...healing] : [])];
    const scale = (this.scale = lcm(whole.map(({ bottom }) => bottom)));
    /** @type {(some: Fraction[]) => bigint[]} */
    const inParts = (some) => some.map((amount) => amount.scaled(scale).floor);
    this.hitPoints = pools[0].scaled(scale).floor;
    this.shield = pools[1].scaled(scale).floor;
    this.healing = healing[0].scaled(scale).floor;
    this.shieldHealing = healing[1].scaled(scale).floor;
    /** What each landing takes from a shield. */
    this.amounts = inParts(amounts);
    this.guns = inParts(damages).map((damage, at) => ({
      ...guns[at],
      damage: damage * guns[at].projectiles,
    }));
    /** @type {Kill | null} */
    this.kill = !guns.length
      ? null
      : this.recovers
        ? recoveryKill(this)
        : plainKill(this.guns, this.hitPoints);
  }
}

/** @type {(weapon: Weapon, target: Unit, doesHarm: boolean, command: boolean) => string} */
function exclusionOf(weapon, target, doesHarm, command) {
  if (weapon.effect) return weapon.effect === "stun" ? "STUNS" : "INTERCEPTS";
  if (!canAim(weapon, target))
    return weapon.targets.includes(target.layer) ? "WRONG_CATEGORY" : "WRONG_LAYER";
  if (!doesHarm) return "NO_DAMAGE";
  return weapon.command && !command ? "SWITCHED_OFF" : "";
}

/** @type {(rules: Rules, unit: Unit, target: Unit, command: boolean) => bigint | null} as matchups/combat/volley.py */
export function oneVolley(rules, unit, target, command) {
  const attacker = rearmed(rules, unit, (weapon) => ({
    reload: 1e8,
    projectiles: weapon.projectiles * weapon.bombs_per_pass,
  }));
  const { kill, guns } = new Armament(
    rules,
    attacker,
    { ...target, regeneration: 0, shield_regeneration: 0 },
    command,
  );
  return kill && kill.tick / guns[0].reload + 1n;
}
