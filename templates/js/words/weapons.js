// Puts a unit's weapons into words, from the phrases of matchups/wording/weapons.py.
import { sumOf } from "../model/basics.js";
import { canAim, listedDamage } from "../model/hit.js";
import { hasAbilities, uncounted } from "../model/units.js";
import { armamentCaveats, caveatsOf, marksOf } from "./caveats.js";
import { countText, numberText, significant, timeText } from "./numbers.js";
import { phrase, sentenceCase } from "./phrases.js";

/** @import { Armament } from "../model/armament.js" */

/** @typedef {{rate: number, layer: string, targets: Unit[]}} LayerRate the DPS against the units of one layer */

const LAYERS = ["land", "air", "surface", "underwater"];
// The DPS against land units is the one that is given, unless another layer's is this many times as high.
const LAND_LEADS = 1.5;

/**
 * The damage of one hit on most of the targets that fight, from the front and before armor.
 * @type {(rules: Rules, weapon: Weapon, targets: Unit[]) => number}
 */
function usualDamage(rules, weapon, targets) {
  if (!weapon.doesHarm) return 0;
  const armed = targets.filter((unit) => unit.weapons.length);
  /** @type {Map<number, number>} How many targets take each amount. */
  const counts = new Map();
  for (const target of armed.length ? armed : targets) {
    const damage = canAim(weapon, target) ? listedDamage(weapon, target) : 0;
    counts.set(damage, (counts.get(damage) ?? 0) + 1);
  }
  let usual = { damage: 0, count: 0 };
  for (const [damage, count] of counts) {
    if (count > usual.count) usual = { damage, count };
  }
  return usual.damage * rules.flanking_minimum;
}

/** @type {(roster: Roster, weapons: Weapon[]) => LayerRate} for the layer that they hit hardest */
export function bestRate({ units, rules }, weapons) {
  /** @type {LayerRate[]} */
  const rates = [];
  for (const layer of LAYERS) {
    const targets = units.filter((unit) => unit.layer === layer);
    if (!targets.length) continue;
    const rate = sumOf(weapons, (weapon) => {
      const firingsASecond = rules.steps_per_second / weapon.timing.reload;
      return usualDamage(rules, weapon, targets) * weapon.hits * firingsASecond;
    });
    rates.push({ layer, targets, rate });
  }
  return rates.reduce((best, other) => {
    const lead = best.layer === "land" ? LAND_LEADS : 1;
    return other.rate > best.rate * lead ? other : best;
  });
}

/** @type {(roster: Roster, unit: Unit) => string[][]} a heading and a summary for each different weapon */
export function weaponLines(roster, unit) {
  return [...new Set(unit.weapons)].map((weapon) => {
    const mounts = unit.weapons.filter((other) => other === weapon);
    const heading = mounts.length > 1 ? `${mounts.length} × ${weapon.name}` : weapon.name;
    return [heading, weaponSummary(roster, mounts) + marksOf(caveatsOf(roster, [weapon]))];
  });
}

/**
 * Such as "30 damage every 2 s, 15 DPS, range 5". `mounts` holds one weapon as often as its unit carries it.
 * @type {(roster: Roster, mounts: Weapon[]) => string}
 */
function weaponSummary(roster, mounts) {
  const [weapon] = mounts;
  const best = bestRate(roster, mounts);
  const damage = usualDamage(roster.rules, weapon, best.targets) || weapon.damage;
  const amount = numberText(damage, 3) + (weapon.hits > 1 ? ` × ${weapon.hits}` : "");
  return phrase(roster, "weapon", {
    does: phrase(roster, whatItDoes(weapon, damage), { amount }),
    reload: significant(weapon.timing.reload / roster.rules.steps_per_second, 3),
    rate: best.rate ? dpsText(roster, best, mounts.length) : "",
    range: numberText(weapon.range),
    cost: Object.entries(weapon.shot_cost)
      .map(([cost, spent]) => phrase(roster, "shotCost", { amount: numberText(spent), cost }))
      .join(""),
  });
}

/** @type {(weapon: Weapon, damage: number) => string} the key of the phrase that starts its summary */
function whatItDoes({ on_hit: onHit, effect }, damage) {
  if (onHit && !damage) return "onHit";
  if (onHit?.stun && effect === "stun") return "paralysis";
  return effect ?? "damage";
}

/** @type {(roster: Roster, best: LayerRate, weaponCount: number) => string} */
function dpsText(roster, { rate, layer, targets }, weaponCount) {
  const goesWithoutSaying = layer === "land" || targets.length === roster.units.length;
  let against = goesWithoutSaying ? "" : phrase(roster, "against", { targets: roster.phrases[layer] });
  if (roster.has_armor) against += roster.phrases.beforeArmor;
  return phrase(roster, weaponCount > 1 ? "rateOfSeveral" : "rate", { rate: significant(rate, 3), against });
}

/** @type {(roster: Roster, armament: Armament) => {text: string, detail: string}} the time to kill, or why there is none */
export function attackWords(roster, armament) {
  const { kill, guns, uses, unit } = armament;
  if (kill) {
    const attacks = kill.attacks === kill.hits ? "" : ` in ${countText(kill.attacks, "attack")}`;
    const text = timeText(roster, kill.tick) + marksOf(armamentCaveats(roster, armament));
    return { text, detail: countText(kill.hits, "hit") + attacks };
  }
  if (guns.length) return { text: roster.phrases.neverKilled, detail: "" };
  if (unit.summons) return { text: roster.phrases.summonsOnly, detail: "" };
  if (uncounted(unit)) return { text: `${sentenceCase(uncounted(unit))} only*`, detail: "" };
  // The phrases list the reasons with the nearest miss first.
  const nearest = Object.keys(roster.phrases).find((key) => uses.some((use) => use.exclusion === key));
  const withoutWeapons = hasAbilities(unit) ? "supportOnly" : "unarmed";
  return { text: roster.phrases[nearest ?? withoutWeapons], detail: "" };
}

/** @type {(unit: Unit) => string} how it does harm that a time to kill or a duel leaves out, if it does any */
export const otherMeans = (unit) => uncounted(unit) || (unit.summons ? "summons" : "");
