// Reads a what-if, which is a list of changed stats in an address, and applies it to a roster.
// matchups/editing.py is its twin.
import { ABILITIES, abilityNumbers, forEveryAura, splitEntry, withNumbers } from "../model/ability-stats.js";
import { own } from "../model/basics.js";
import { withLevelsCounted } from "../model/resistance.js";
import { priced, rearmed } from "../model/units.js";
import { BY_TYPE, fieldOf, fieldsFor, statOf, isMapping, upgradedUnit } from "../model/upgrading.js";
import { numberFault, numberText, plainNumber } from "./numbers.js";
import { plainWords } from "./phrases.js";
import { unitsCalled, whyNoUnit } from "./search.js";

/**
 * @typedef {object} Stat One number of a unit or of one of its weapons.
 * @property {number | null} slot the position among the unit's different weapons, or null for its own stat
 * @property {string} key
 * @property {string} entry the entry of a mapping, the path to a number within an ability, or empty
 */

/**
 * @typedef {object} Edit
 * @property {Unit} unit as it is before any upgrade
 * @property {Stat} stat
 * @property {string} name as in an address, such as knight:hit_points
 * @property {string} value as the reader wrote it
 * @property {string} fault why the value cannot be used, or empty
 */

const MOST_EDITS = 500;
// A comma parts two edits, unless it marks the thousands of a number.
const BETWEEN_EDITS = /,(?!\d{3}(?:,|$))/;
const STAT_NAME = /^(?:weapons\.(?<weaponNumber>\d+)\.)?(?<key>[^.]+)(?:\.(?<entry>.+))?$/;

/** @type {(unit: Unit) => Weapon[]} */
export const differentWeapons = (unit) => [...new Set(unit.weapons)];

/** @type {(unit: Unit, stat: Stat) => Unit | Weapon} */
export const ownerOf = (unit, { slot }) => (slot === null ? unit : differentWeapons(unit)[slot]);

/** @type {(unit: Unit, stat: Stat) => number | null} */
export const statIn = (unit, stat) => statOf(ownerOf(unit, stat), stat.key, stat.entry);

/** @type {(roster: Roster, stat: Stat) => StatRule} */
function ruleOf({ stats }, { slot, key, entry }) {
  const declared = ABILITIES.includes(key) ? splitEntry(key, entry).declared : key;
  return stats[slot === null ? "unit" : "weapon"][declared];
}

/** @type {(roster: Roster, stat: Stat) => Stat | null} the stat that this number of an ability adds to or multiplies */
function statChangedBy(roster, { key, entry }) {
  const changed = ABILITIES.includes(key) && splitEntry(key, entry).changed;
  if (!changed) return null;
  const [changedKey, ...path] = changed.split(".");
  const isOfWeapon =
    Object.hasOwn(roster.defaults.weapon, changedKey) || Object.hasOwn(roster.stats.weapon, changedKey);
  return { slot: isOfWeapon ? 0 : null, key: changedKey, entry: path.join(".") };
}

/** @type {(roster: Roster, stat: Stat) => number} from the data's measure to the reader's */
export function scaleOf(roster, stat) {
  // What an ability adds to a stat is in that stat's measure.
  const addedTo = forEveryAura(stat.entry).startsWith("add.") && statChangedBy(roster, stat);
  return ruleOf(roster, addedTo || stat).is_per_tick ? roster.rules.ticks_per_second : 1;
}

/** @type {(roster: Roster, stat: Stat, value: number | null) => string} */
export function statText(roster, stat, value) {
  if (value === null) return "";
  const scale = scaleOf(roster, stat);
  const decimals = scale > 1 || stat.key === "damage_taken" ? 3 : 6;
  return numberText(value * scale, decimals);
}

/** @type {(roster: Roster, stat: Stat) => string} */
export function statLabel(roster, stat) {
  if (ABILITIES.includes(stat.key)) return abilityLabel(roster, stat);
  const named = stat.key === "damage_against" && roster.units.find(({ id }) => id === stat.entry);
  const entry = named ? named.name : stat.entry.replace(/^default$/, "");
  return plainWords(ruleOf(roster, stat).name.replace("{}", () => entry)).trim();
}

/** @type {(roster: Roster, stat: Stat) => string} such as "healing range" or "aura range (aura 2)" */
function abilityLabel(roster, stat) {
  const changed = statChangedBy(roster, stat);
  const changedLabel = changed ? statLabel(roster, changed).replace(/ against$/, "") : "";
  const label = ruleOf(roster, stat).name.replace("{}", () => changedLabel);
  const auraNumber = Number.parseInt(stat.entry, 10);
  return auraNumber > 1 ? `${label} (aura ${auraNumber})` : label;
}

/** @type {(unit: Unit, stat: Stat) => string} as in an address */
export function editName(unit, { slot, key, entry }) {
  const weapon = slot !== null && differentWeapons(unit).length > 1 ? `weapons.${slot + 1}.` : "";
  const dotted = entry ? `${key}.${entry}` : key;
  return `${unit.id}:${weapon}${dotted}`;
}

/**
 * The stats that a name such as weapons.2.reload stands for. A weapon's stat with no number means every weapon.
 * @type {(roster: Roster, unit: Unit, name: string) => Stat[]}
 */
function statsCalled(roster, unit, name) {
  const parts = STAT_NAME.exec(name)?.groups;
  if (!parts) return [];
  const { weaponNumber, key } = parts;
  const entry = parts.entry ?? (BY_TYPE.includes(key) ? "default" : "");
  if (ABILITIES.includes(key)) return abilityStatsCalled(unit, { weaponNumber, key, entry });
  const knownEntries = own(roster.known_entries, key);
  if (knownEntries && !knownEntries.includes(entry)) return [];
  if (key === "cost" && !Object.hasOwn(unit.cost, entry)) return [];
  return slotsWith(roster, unit, key, weaponNumber)
    .map((slot) => ({ slot, key, entry }))
    .filter((stat) => isMapping(ownerOf(unit, stat), key) === Boolean(entry));
}

/**
 * The numbers of its abilities that a name stands for. One without the number of an aura means every aura.
 * @type {(unit: Unit, name: {weaponNumber?: string, key: string, entry: string}) => Stat[]}
 */
function abilityStatsCalled(unit, { weaponNumber, key, entry }) {
  const slots = [null, ...differentWeapons(unit).keys()];
  const named = weaponNumber ? slots.filter((slot) => slot === Number(weaponNumber) - 1) : slots;
  return named.flatMap((slot) =>
    Object.keys(abilityNumbers(ownerOf(unit, { slot, key, entry }), key))
      .filter((path) => path === entry || forEveryAura(path) === entry)
      .map((path) => ({ slot, key, entry: path })),
  );
}

/** @type {(roster: Roster, unit: Unit, key: string, weaponNumber?: string) => Stat["slot"][]} */
function slotsWith(roster, unit, key, weaponNumber) {
  if (own(roster.stats.weapon, key)) {
    const slots = [...differentWeapons(unit).keys()];
    return weaponNumber ? slots.filter((slot) => slot + 1 === Number(weaponNumber)) : slots;
  }
  return own(roster.stats.unit, key) && !weaponNumber ? [null] : [];
}

/** @type {(roster: Roster, unit: Unit, stat: Stat, value: number) => Unit} */
function withStat(roster, unit, stat, value) {
  const owner = ownerOf(unit, stat);
  const change = fieldsFor(stat.key, fieldWith(owner, stat, value));
  if (owner === unit) return priced(roster, { ...unit, ...change });
  return rearmed(roster.rules, unit, (weapon) => (weapon === owner ? change : {}));
}

/** @type {(owner: Unit | Weapon, stat: Stat, value: number) => any} the stat's whole field, with this value */
function fieldWith(owner, { key, entry }, value) {
  if (ABILITIES.includes(key))
    return withNumbers(owner, key, (path, before) => (path === entry ? value : before));
  return entry ? { ...fieldOf(owner, key), [entry]: value } : value;
}

/** @type {(weapon: Weapon) => string} why the loader would refuse it in a data file, or empty */
function weaponFault({ beam_time: beam, burst, projectiles, burst_gap: gap, reload }) {
  if (beam && (burst ?? 1) * projectiles > 1) return "A beam is one hit, with no burst or projectiles.";
  return (burst ?? 0) * gap > Math.max(60, 20 * reload) ? "A burst may last 60 s, or 20 reloads." : "";
}

/**
 * Applies a what-if such as "knight:hit_points:120,archer:range:6". An edit with a bad value is kept, with
 * its fault, and changes nothing. `faults` has the edits that name no unit or no stat.
 * @type {(roster: Roster, written: string) => {edited: Roster, edits: Edit[], faults: string[]}}
 */
export function withEdits(roster, written) {
  const { edits, faults } = readEdits(roster, written);
  const changed = applyEdits(roster, edits);
  if (!changed.size) return { edited: roster, edits, faults };
  const units = roster.units.map((unit) => {
    const after = changed.get(unit.id);
    if (!after) return unit;
    // Automatic upgrades come on top of the new stats.
    return upgradedUnit(roster, withLevelsCounted(after, unit.base ?? unit, roster.rules), []);
  });
  return { edited: { ...roster, units }, edits, faults };
}

/**
 * The edits, with their values not yet checked. Of two edits of one stat, the later counts.
 * @type {(roster: Roster, written: string) => {edits: Edit[], faults: string[]}}
 */
function readEdits(roster, written) {
  /** @type {Map<string, Edit>} */
  const edits = new Map();
  const faults = [];
  for (const text of written.split(BETWEEN_EDITS).filter(Boolean).slice(0, MOST_EDITS)) {
    const [unitName, statName = "", ...valueParts] = text.split(":");
    const candidates = unitsCalled(roster.units, unitName);
    if (candidates.length !== 1) {
      faults.push(whyNoUnit(roster.units, unitName).fault);
      continue;
    }
    const unit = candidates[0].base ?? candidates[0];
    const stats = statsCalled(roster, unit, statName.trim().toLowerCase());
    if (!stats.length) faults.push(`${unit.label} has no stat called “${statName.slice(0, 40)}”.`);
    for (const stat of stats) {
      const name = editName(unit, stat);
      edits.set(name, { unit, stat, name, value: valueParts.join(";"), fault: "" });
    }
  }
  return { edits: [...edits.values()], faults };
}

/**
 * The changed units by id. This also sets the fault of each edit that cannot be made.
 * @type {(roster: Roster, edits: Edit[]) => Map<string, Unit>}
 */
function applyEdits(roster, edits) {
  const changed = new Map();
  for (const edit of edits) {
    const { unit, stat, value } = edit;
    edit.fault = numberFault(value, ruleOf(roster, stat));
    if (edit.fault) continue;
    const after = withStat(roster, changed.get(unit.id) ?? unit, stat, Number(plainNumber(value)));
    edit.fault = after.weapons.map(weaponFault).find(Boolean) ?? "";
    if (edit.fault) continue;
    changed.set(unit.id, {
      ...after,
      label: asWhatIf(unit.label),
      plural: asWhatIf(unit.plural),
      real: unit,
    });
  }
  return changed;
}

/** @type {(name: string) => string} such as "Knight (what-if)" or "Tank (Arm, what-if)" */
const asWhatIf = (name) => `${name} (what-if)`.replace(") (what", ", what");
