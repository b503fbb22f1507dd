// A unit's figures and weapons in words, from the phrases of matchups/wording.
import { sumOf } from "../model/basics.js";
import { canAim, listedDamage } from "../model/hit.js";
import { uncounted } from "../model/units.js";
import { armamentCaveats, caveatsOf, marksOf } from "./caveats.js";
import { countText, numberText, significant, timeText } from "./numbers.js";
import { phrase, sentenceCase } from "./phrases.js";

/** @import { Armament } from "../model/armament.js" */

const LAND_LEADS = 1.5;

/** @type {(rules: Rules, weapon: Weapon, targets: Unit[]) => number} on most that fight, from the front and before armor */
function usualDamage(rules, weapon, targets) {
  const [counts, armed] = [new Map(), targets.filter((unit) => unit.weapons.length)];
  for (const damage of (armed[0] ? armed : targets).map((unit) =>
    canAim(weapon, unit) ? listedDamage(weapon, unit) : 0,
  ))
    counts.set(damage, (counts.get(damage) ?? 0) + 1);
  const [usual] = [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most));
  return weapon.doesHarm ? usual * rules.flanking_minimum : 0;
}

/** @type {(roster: Roster, weapons: Weapon[]) => {rate: number, layer: string, targets: Unit[]}} on the layer that they hit hardest */
export function bestRate({ units, rules }, weapons) {
  return ["land", "air", "surface", "underwater"]
    .map((layer) => ({ layer, targets: units.filter((unit) => unit.layer === layer) }))
    .filter(({ targets }) => targets.length)
    .map(({ layer, targets }) => ({
      layer,
      targets,
      rate: sumOf(
        weapons,
        (w) => usualDamage(rules, w, targets) * w.hits * (rules.steps_per_second / w.timing.reload),
      ),
    }))
    .reduce((best, found) =>
      found.rate > best.rate * (best.layer === "land" ? LAND_LEADS : 1) ? found : best,
    );
}

/** @type {(roster: Roster, unit: Unit) => string[][]} a heading and a summary for each different weapon */
export function weaponLines(roster, unit) {
  return [...new Set(unit.weapons)].map((weapon) => {
    const mounts = unit.weapons.filter((other) => other === weapon);
    const { rate, layer, targets } = bestRate(roster, mounts);
    const damage = usualDamage(roster.rules, weapon, targets) || weapon.damage;
    const amount = numberText(damage, 3) + (weapon.hits > 1 ? ` × ${weapon.hits}` : "");
    const isPlain = layer === "land" || targets.length === roster.units.length;
    const against =
      (isPlain ? "" : phrase(roster, "against", { targets: roster.phrases[layer] })) +
      (roster.has_armor ? roster.phrases.beforeArmor : "");
    const summary = phrase(roster, "weapon", {
      does: phrase(roster, weapon.effect ?? "damage", { amount }),
      reload: significant(weapon.timing.reload / roster.rules.steps_per_second, 3),
      rate: rate
        ? phrase(roster, mounts[1] ? "rateOfSeveral" : "rate", { rate: significant(rate, 3), against })
        : "",
      range: numberText(weapon.range),
      cost: Object.entries(weapon.shot_cost)
        .map(([cost, n]) => phrase(roster, "shotCost", { amount: numberText(n), cost }))
        .join(""),
    });
    return [
      mounts[1] ? `${mounts.length} × ${weapon.name}` : weapon.name,
      summary + marksOf(caveatsOf(roster, [weapon])),
    ];
  });
}

/** @type {(roster: Roster, armament: Armament) => {text: string, detail: string}} the time to kill, or why there is none */
export function attackWords(roster, armament) {
  const { kill, guns, uses, unit } = armament;
  if (kill) {
    const attacks = kill.attacks === kill.hits ? "" : ` in ${countText(kill.attacks, "attack")}`;
    const text = timeText(roster, kill.tick) + marksOf(armamentCaveats(roster, armament));
    return { text, detail: countText(kill.hits, "hit") + attacks };
  }
  // The phrases list the reasons with the nearest miss first.
  const nearest = Object.keys(roster.phrases).find((key) => uses.some((use) => use.exclusion === key));
  const means = guns.length ? "" : uncounted(unit);
  const reason = roster.phrases[guns.length ? "neverKilled" : (nearest ?? "unarmed")];
  return { text: means ? `${sentenceCase(means)} only*` : reason, detail: "" };
}
