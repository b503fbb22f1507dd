// Opens the roster that matchups/site/browser_roster.py writes.
import { openWeapon, priced } from "./units.js";
import { upgradedUnit } from "./upgrading.js";

/** @type {(stated: RosterData) => Roster} */
export function openRoster(stated) {
  const { defaults, rules } = stated;
  const weapons = new Map(
    Object.entries(stated.weapons).map(([id, weapon]) => [
      id,
      openWeapon(rules, { ...defaults.weapon, ...weapon, id }),
    ]),
  );
  const units = Object.keys(stated.units)
    .sort()
    .map((id) => {
      const unit = { ...defaults.unit, ...stated.units[id], id };
      return priced(stated, {
        ...unit,
        aliases: unit.later_id ? [...unit.aliases, unit.later_id] : unit.aliases,
        weapons: unit.weapons.flatMap((name) => weapons.get(name) ?? []),
      });
    });
  const upgrades = Object.values(stated.upgrades)
    .sort((one, other) => one.place - other.place)
    .map((upgrade) => ({
      ...upgrade,
      effects: upgrade.effects.map((e) => ({ ...e, units: new Set(e.units) })),
    }));
  const roster = { ...stated, upgrades, units };
  return { ...roster, units: units.map((unit) => upgradedUnit(roster, unit, [])) };
}
