// Writes a reader's what-if as a patch, which a modder can save and build.
import { hasOwnShares } from "../model/resistance.js";
import { fieldOf } from "../model/upgrading.js";
import { ownerOf, withEdits } from "./edits.js";
import { unitsCalled } from "./search.js";

/** @import { Edit } from "./edits.js" */
/** @typedef {Map<string, object>} Records the changed keys of some units or weapons, by id */
/** @typedef {{units: Records, weapons: Records}} Patch */

/** @type {(roster: Roster, written: string) => string} a game.yaml, whose values are JSON, as YAML allows */
export function patchText(roster, written) {
  const { edited, edits } = withEdits(roster, written);
  /** @type {Patch} */
  const patch = { units: new Map(), weapons: new Map() };
  for (const edit of edits.filter(({ fault }) => !fault)) {
    const [editedUnit] = unitsCalled(edited.units, edit.unit.id);
    addEdit(patch, roster, edit, ownerOf(editedUnit.base ?? editedUnit, edit.stat));
  }
  const lines = [
    `# Save this as game.yaml in a new folder. Make 'extends' name the data or the game of ${roster.base.title}.`,
    `extends: ${roster.base.extends}`,
    `made_from: "${roster.base.made_from}"`,
    ...sectionLines("units", patch.units),
    ...sectionLines("weapons", patch.weapons),
  ];
  return `${lines.join("\n")}\n`;
}

/**
 * `owner` is the unit or the weapon that the edit changes, as it is after all the edits.
 * @type {(patch: Patch, roster: Roster, edit: Edit, owner: Unit | Weapon) => void}
 */
function addEdit(patch, roster, { unit, stat }, owner) {
  if (stat.slot === null) {
    addValues(patch.units, unit.id, unitValues(roster, unit, stat.key, owner));
    return;
  }
  const isShared = roster.units.some(
    (other) => other.id !== unit.id && other.weapons.some(({ id }) => id === owner.id),
  );
  if (!isShared) {
    addValues(patch.weapons, owner.id, { [stat.key]: fieldOf(owner, stat.key) });
    return;
  }
  // The unit gets a copy of the weapon, so that the others that carry it keep it as it is.
  const copyId = (/** @type {string} */ weaponId) => `${weaponId}.${unit.id}`;
  addValues(patch.weapons, copyId(owner.id), wholeWeapon(roster, owner));
  const carried = unit.weapons.map(({ id }) => (patch.weapons.has(copyId(id)) ? copyId(id) : id));
  addValues(patch.units, unit.id, { weapons: carried });
}

/** @type {(records: Records, id: string, values: object) => void} */
function addValues(records, id, values) {
  records.set(id, { ...records.get(id), ...values });
}

/**
 * What a data file must say to give one of a unit's own stats its edited value.
 * @type {(roster: Roster, before: Unit, key: string, after: Unit | Weapon) => object}
 */
function unitValues(roster, before, key, after) {
  const value = fieldOf(after, key);
  if (key === "cost") {
    // A data file gives the cost of a whole squad.
    const costs = Object.entries(value).map(([cost, amount]) => [cost, amount * before.squad]);
    return { cost: Object.fromEntries(costs) };
  }
  // A share that the base game gives would override the new levels.
  if (key === "resistance_levels" && hasOwnShares(before, roster.rules)) {
    return { resistance_levels: value, damage_taken: fieldOf(after, "damage_taken") };
  }
  return { [key]: value };
}

/** @type {(roster: Roster, weapon: Unit | Weapon) => object} the keys that a data file would give it */
function wholeWeapon({ defaults }, weapon) {
  const keys = ["name", "damage", "reload", "range", ...Object.keys(defaults.weapon)];
  /** @type {(from: object, key: string) => string} */
  const written = (from, key) => JSON.stringify(Reflect.get(from, key));
  const differing = keys.filter(
    (key) => key !== "damage_parts" && written(weapon, key) !== written(defaults.weapon, key),
  );
  return Object.fromEntries(differing.map((key) => [key, fieldOf(weapon, key)]));
}

/** @type {(heading: string, records: Records) => string[]} */
function sectionLines(heading, records) {
  if (!records.size) return [];
  const lines = [`${heading}:`];
  for (const [id, values] of records) {
    lines.push(`  ${JSON.stringify(id)}:`);
    for (const [key, value] of Object.entries(values)) {
      // This gives JSON on one line, with a space after each colon and comma.
      lines.push(`    ${key}: ${JSON.stringify(value, null, 1).replace(/\n */g, " ")}`);
    }
  }
  return lines;
}
