// What a stat assumes: the twin of matchups/wording/caveats.py.
/** @import { Armament } from "../model/armament.js" */

/** @type {(roster: Roster, weapons: Weapon[], units?: Partial<Unit>[]) => string[]} each starts with its mark */
export function caveatsOf({ caveats }, weapons, units = []) {
  const names = [
    ...weapons.map((w) => (w.stockpile ? "stockpile" : w.dropped ? "bomber" : w.command ? "command" : "")),
    weapons.some((w) => w.scripted) || units.some((u) => u.scripted || u.harms_by) ? "scripted" : "",
    weapons.some((w) => w.hit_chance < 1 || w.critical_chance) || units.some((u) => u.dodge) ? "chance" : "",
    units.some((unit) => unit.self_destructs) ? "self_destructs" : "",
  ];
  return ["command", "bomber", "stockpile", "scripted", "chance", "self_destructs"]
    .filter((n) => names.includes(n))
    .map((n) => caveats[n]);
}

/** @type {(caveat: string) => string} */
export const withoutMark = (caveat) => caveat.slice(2);

/** @type {(caveats: string[]) => string} */
export const marksOf = (caveats) => (caveats.length ? "*" : "");

/** @type {(roster: Roster, armament: Armament) => string[]} */
export function armamentCaveats(roster, { unit, target, counted }) {
  const weapons = counted.map(({ weapon }) => weapon);
  return caveatsOf(roster, weapons, [
    { self_destructs: unit.self_destructs, harms_by: unit.harms_by },
    counted.length ? { scripted: target.scripted, dodge: target.dodge } : {},
  ]);
}
