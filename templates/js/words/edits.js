// A reader's changes to the figures: as an address has them, and applied to a roster.
import { own } from "../model/basics.js";
import { withLevelsCounted } from "../model/resistance.js";
import { priced, rearmed } from "../model/units.js";
import { BY_TYPE, fieldOf, fieldsFor, statOf, isMapping, upgradedUnit } from "../model/upgrading.js";
import { numberFault, numberText, plainNumber } from "./numbers.js";
import { plainWords } from "./phrases.js";
import { unitsCalled, whyNoUnit } from "./search.js";

/**
 * @typedef {{slot: number | null, key: string, entry: string}} Stat `slot` counts a unit's different weapons
 * @typedef {{unit: Unit, stat: Stat, name: string, value: string, fault: string}} Edit of the unit as stated
 */

/** @type {(unit: Unit) => Weapon[]} */
export const differentWeapons = (unit) => [...new Set(unit.weapons)];

/** @type {(unit: Unit, stat: Stat) => Unit | Weapon} */
export const ownerOf = (unit, { slot }) => (slot === null ? unit : differentWeapons(unit)[slot]);

/** @type {(unit: Unit, stat: Stat) => number | null} */
export const statIn = (unit, stat) => statOf(ownerOf(unit, stat), stat.key, stat.entry);

/** @type {(roster: Roster, stat: Stat) => StatRule} */
const ruleOf = ({ figures }, { slot, key }) => figures[slot === null ? "unit" : "weapon"][key];

/** @type {(roster: Roster, stat: Stat) => number} from the data's measure to the reader's */
export const scaleOf = (roster, stat) =>
  ruleOf(roster, stat).is_per_tick ? roster.rules.ticks_per_second : 1;

/** @type {(roster: Roster, stat: Stat, value: number | null) => string} */
export function statText(roster, stat, value) {
  const scale = scaleOf(roster, stat);
  return value === null ? "" : numberText(value * scale, scale > 1 || stat.key === "damage_taken" ? 3 : 6);
}

/** @type {(roster: Roster, stat: Stat) => string} */
export function statLabel(roster, stat) {
  const named = stat.key === "damage_against" && roster.units.find(({ id }) => id === stat.entry);
  const entry = named ? named.name : stat.entry.replace(/^default$/, "");
  return plainWords(ruleOf(roster, stat).name.replace("{}", () => entry)).trim();
}

/** @type {(unit: Unit, stat: Stat) => string} as in an address */
export function editName(unit, { slot, key, entry }) {
  const weapon = slot !== null && differentWeapons(unit).length > 1 ? `weapons.${slot + 1}.` : "";
  return `${unit.id}:${weapon}${key}${entry && `.${entry}`}`;
}

/** @type {(roster: Roster, unit: Unit, name: string) => Stat[]} a weapon's bare key means every weapon */
function statsCalled({ figures, known_entries: knownEntries }, unit, name) {
  const [, place, key = "", written = ""] = /^(?:weapons\.(\d+)\.)?([^.]+)(?:\.(.+))?$/.exec(name) ?? [];
  const entry = written || (BY_TYPE.includes(key) ? "default" : "");
  const slots = differentWeapons(unit).flatMap((_, at) => (!place || Number(place) === at + 1 ? at : []));
  return (own(figures.weapon, key) ? slots : own(figures.unit, key) && !place ? [null] : [])
    .map((slot) => ({ slot, key, entry }))
    .filter((stat) => isMapping(ownerOf(unit, stat), key) === Boolean(entry))
    .filter(() => own(knownEntries, key)?.includes(entry) ?? true)
    .filter(() => key !== "cost" || Object.hasOwn(unit.cost, entry));
}

/** @type {(roster: Roster, unit: Unit, stat: Stat, value: number) => Unit} */
function withStat(roster, unit, stat, value) {
  const [owner, { key, entry }] = [ownerOf(unit, stat), stat];
  const change = fieldsFor(key, entry ? { ...fieldOf(owner, key), [entry]: value } : value);
  if (owner === unit) return priced(roster, { ...unit, ...change });
  return rearmed(roster.rules, unit, (weapon) => (weapon === owner ? change : {}));
}

/** @param {Weapon} weapon */
function weaponFault({ beam_time: beam, burst, projectiles, burst_gap: gap, reload }) {
  if (beam && (burst ?? 1) * projectiles > 1) return "A beam is one hit, with no burst or projectiles.";
  return (burst ?? 0) * gap > Math.max(60, 20 * reload) ? "A burst may last 60 s, or 20 reloads." : "";
}

/**
 * A bad value is kept, with its fault, and changes nothing.
 * @type {(roster: Roster, written: string) => {edited: Roster, edits: Edit[], faults: string[]}}
 */
export function withEdits(roster, written) {
  /** @type {[Map<string, Edit>, Map<string, Unit>, string[]]} */
  const [edits, changed, faults] = [new Map(), new Map(), []];
  for (const entry of written
    .split(/,(?!\d{3}(?:,|$))/)
    .filter(Boolean)
    .slice(0, 500)) {
    const [who, name = "", ...rest] = entry.split(":");
    const [found, value] = [unitsCalled(roster.units, who), rest.join(";")];
    const unit = found.length === 1 && (found[0].stated ?? found[0]);
    const figures = unit ? statsCalled(roster, unit, name.trim().toLowerCase()) : [];
    if (!unit) faults.push(whyNoUnit(roster.units, who).fault);
    else if (!figures.length) faults.push(`${unit.label} has no stat called “${name.slice(0, 40)}”.`);
    else
      for (const stat of figures)
        edits.set(editName(unit, stat), { unit, stat, name: editName(unit, stat), value, fault: "" });
  }
  for (const edit of edits.values()) {
    const { unit, stat, value } = edit;
    if ((edit.fault = numberFault(value, ruleOf(roster, stat)))) continue;
    const after = withStat(roster, changed.get(unit.id) ?? unit, stat, Number(plainNumber(value)));
    if ((edit.fault = after.weapons.map(weaponFault).find(Boolean) ?? "")) continue;
    const [label, plural] = [unit.label, unit.plural].map((text) =>
      `${text} (what-if)`.replace(") (what", ", what"),
    );
    changed.set(unit.id, { ...after, label, plural, real: unit });
  }
  const units = roster.units.map((unit) => {
    const after = changed.get(unit.id);
    return after
      ? upgradedUnit(roster, withLevelsCounted(after, unit.stated ?? unit, roster.rules), [])
      : unit;
  });
  return { edited: changed.size ? { ...roster, units } : roster, edits: [...edits.values()], faults };
}
