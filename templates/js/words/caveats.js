// What a result assumes: the twin of matchups/wording/caveats.py.
/** @import { Armament } from "../model/armament.js" */

const ORDER = ["command", "bomber", "stockpile", "scripted", "chance", "self_destructs"];

/** @type {(roster: Roster, weapons: Weapon[], units?: Partial<Unit>[]) => string[]} each starts with its mark */
export function caveatsOf({ caveats }, weapons, units = []) {
  const names = [...weapons.flatMap(weaponCaveatNames), ...units.flatMap(unitCaveatNames)];
  return ORDER.filter((name) => names.includes(name)).map((name) => caveats[name]);
}

/** @param {Weapon} weapon */
function weaponCaveatNames(weapon) {
  const names = [];
  if (weapon.stockpile) names.push("stockpile");
  else if (weapon.dropped) names.push("bomber");
  else if (weapon.command) names.push("command");
  if (weapon.scripted) names.push("scripted");
  if (weapon.hit_chance < 1 || weapon.critical_chance) names.push("chance");
  return names;
}

/** @param {Partial<Unit>} unit */
function unitCaveatNames(unit) {
  const names = [];
  if (unit.scripted || unit.harms_by) names.push("scripted");
  if (unit.dodge) names.push("chance");
  if (unit.self_destructs) names.push("self_destructs");
  return names;
}

/** @type {(caveat: string) => string} */
export const withoutMark = (caveat) => caveat.slice(2);

/** @type {(caveats: string[]) => string} */
export const marksOf = (caveats) => (caveats.length ? "*" : "");

/** @type {(roster: Roster, armament: Armament) => string[]} */
export function armamentCaveats(roster, { unit, target, counted }) {
  const weapons = counted.map(({ weapon }) => weapon);
  const attacksLeftOut = { self_destructs: unit.self_destructs, harms_by: unit.harms_by };
  const defensesLeftOut = counted.length ? { scripted: target.scripted, dodge: target.dodge } : {};
  return caveatsOf(roster, weapons, [attacksLeftOut, defensesLeftOut]);
}
