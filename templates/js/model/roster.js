// Opens the roster that matchups/site/browser_roster.py writes.
import { openWeapon, priced } from "./units.js";
import { upgradedUnit } from "./upgrading.js";

/**
 * The roster with its defaults filled in, its weapons in their units, and its automatic upgrades applied.
 * @type {(data: RosterData) => Roster}
 */
export function openRoster(data) {
  const roster = { ...data, upgrades: openUpgrades(data), units: openUnits(data) };
  return { ...roster, units: roster.units.map((unit) => upgradedUnit(roster, unit, [])) };
}

/** @type {(data: RosterData) => Unit[]} in order of id */
function openUnits(data) {
  /** @type {Map<string, Weapon>} */
  const weapons = new Map();
  for (const [id, weapon] of Object.entries(data.weapons)) {
    weapons.set(id, openWeapon(data.rules, { ...data.defaults.weapon, ...weapon, id }));
  }
  const ids = Object.keys(data.units).sort();
  return ids.map((id) => {
    const unit = { ...data.defaults.unit, ...data.units[id], id };
    return priced(data, {
      ...unit,
      // A link that names a unit by its id of today also finds it in an earlier version.
      aliases: unit.later_id ? [...unit.aliases, unit.later_id] : unit.aliases,
      weapons: unit.weapons.flatMap((name) => weapons.get(name) ?? []),
    });
  });
}

/** @type {(data: RosterData) => Upgrade[]} each after those that it requires */
function openUpgrades(data) {
  const inOrder = Object.values(data.upgrades).sort((one, other) => one.place - other.place);
  return inOrder.map((upgrade) => ({
    ...upgrade,
    effects: upgrade.effects.map((effect) => ({ ...effect, units: new Set(effect.units) })),
  }));
}
