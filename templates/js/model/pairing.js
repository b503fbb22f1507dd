// Two units under their auras, and what their weapons do to each other: the twin of matchups/combat/pairing.py,
// which explains forms and parts.
import { Armament } from "./armament.js";
import { PARALYSIS_SECONDS, aurasOn, formOf } from "./effects.js";
import { Fraction, ONE, ZERO, divideUp, exact, lcm } from "./fraction.js";
import { gunOf } from "./gun.js";
import { Hit } from "./hit.js";

/**
 * @typedef {object} Contender one of the two units, as it starts the fight
 * @property {Unit} unit
 * @property {Aura[]} auras
 * @property {Unit} form
 *
 * @typedef {object} Strike what one projectile, or one tick of a beam, does to a target in one form
 * @property {Weapon} weapon
 * @property {Hit} hit
 * @property {Fraction} weight how much of a plain hit it is: less for a tick of a beam, and more for a charge
 * @property {bigint} damage with no shield left
 * @property {bigint} onShield
 */

const DECIMAL_PARTS = 10n ** 24n;

/** Side 0 is the first unit, and side 1 the other. */
export class Pairing {
  /** @param {Roster} roster @param {Unit[]} units */
  constructor(roster, units, command = true, distance = 0) {
    const { rules } = roster;
    this.roster = roster;
    this.distance = distance;
    /** @type {Contender[]} */
    this.sides = units.map((unit, side) => {
      const auras = aurasOn(unit, units[1 - side], distance);
      return { unit, auras, form: formOf(roster, unit, auras) };
    });
    this.armaments = this.sides.map(
      ({ form }, side) => new Armament(rules, form, this.sides[1 - side].form, command, distance),
    );
    for (const [side, armament] of this.armaments.entries()) {
      armament.listed = { unit: units[side], target: units[1 - side] };
    }
    const beams = this.armaments.flatMap(({ guns }) => guns.map(({ pieces }) => pieces));
    this.scale = DECIMAL_PARTS * BigInt(PARALYSIS_SECONDS * rules.steps_per_second) * lcm(beams);
  }

  /** @type {(points: Fraction) => bigint} rounded up, so that three thirds of a unit's hit points kill it */
  parts({ top, bottom }) {
    return divideUp(top * this.scale, bottom);
  }

  /** @param {number} pointsASecond */
  partsATick(pointsASecond) {
    return this.parts(exact(pointsASecond)) / BigInt(this.roster.rules.steps_per_second);
  }

  /** @param {Unit} target how far a shot at it flies */
  lengthTo(target) {
    return Math.max(0, this.distance - target.size / 2);
  }

  /** @type {(side: number, form: Unit) => Gun[]} the timing of each weapon of this side, in this form */
  guns(side, form) {
    const length = this.lengthTo(this.sides[1 - side].form);
    return form.weapons.map((weapon) => gunOf(this.roster.rules, weapon, 0n, length));
  }

  /** @type {(weapon: Weapon, target: Unit, pieces: bigint, isFirst: boolean) => Strike} */
  strike(weapon, target, pieces, isFirst) {
    const hit = new Hit(this.roster.rules, weapon, target, this.lengthTo(target));
    const weight = (isFirst ? exact(weapon.first_hit_factor) : ONE).scaled(1n, pieces);
    const damage = this.parts(hit.damage().times(weight));
    const onShield = this.parts(target.shield ? hit.onShield.times(weight) : ZERO);
    return { weapon, hit, weight, damage, onShield };
  }

  /** @type {(strike: Strike, shield: bigint) => bigint} what it takes from the hit points, as it breaks this shield */
  pastShield({ hit, weight }, shield) {
    return this.parts(hit.damage(new Fraction(shield, this.scale).over(weight)).times(weight));
  }
}
