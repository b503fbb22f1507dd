// A reader's changes as a patch.
import { hasOwnShares } from "../model/resistance.js";
import { fieldOf } from "../model/upgrading.js";
import { ownerOf, withEdits } from "./edits.js";
import { unitsCalled } from "./search.js";

/** @type {(roster: Roster, written: string) => string} a game.yaml, whose values are JSON, as YAML allows */
export function patchText(roster, written) {
  const { edited, edits } = withEdits(roster, written);
  /** @type {Record<string, Map<string, object>>} */
  const patch = { units: new Map(), weapons: new Map() };
  /** @type {(kind: string, id: string, values: object) => unknown} */
  const put = (kind, id, values) => patch[kind].set(id, { ...patch[kind].get(id), ...values });
  for (const { unit, stat } of edits.filter(({ fault }) => !fault)) {
    const [now] = unitsCalled(edited.units, unit.id);
    const owner = ownerOf(now.stated ?? now, stat);
    const values = { [stat.key]: fieldOf(owner, stat.key) };
    if (stat.key === "cost")
      values.cost = Object.fromEntries(Object.entries(values.cost).map(([id, n]) => [id, n * unit.squad]));
    // A share that the base states would override the new levels.
    if (stat.key === "resistance_levels" && hasOwnShares(unit, roster.rules))
      values.damage_taken = fieldOf(owner, "damage_taken");
    const isShared = roster.units.some(
      (u) => u.id !== unit.id && u.weapons.some(({ id }) => id === owner.id),
    );
    if (stat.slot === null) put("units", unit.id, values);
    else if (!isShared) put("weapons", owner.id, values);
    else {
      // The others that carry this weapon keep it as it is.
      const copy = `${owner.id}.${unit.id}`;
      put("weapons", copy, statedWeapon(roster, owner));
      const carried = unit.weapons.map(({ id }) =>
        patch.weapons.has(`${id}.${unit.id}`) ? `${id}.${unit.id}` : id,
      );
      put("units", unit.id, { weapons: carried });
    }
  }
  const lines = Object.entries(patch).flatMap(([kind, records]) => [
    ...(records.size ? [`${kind}:`] : []),
    ...[...records].flatMap(([id, values]) => [
      `  ${JSON.stringify(id)}:`,
      ...Object.entries(values).map(
        ([key, value]) => `    ${key}: ${JSON.stringify(value, null, 1).replace(/\n */g, " ")}`,
      ),
    ]),
  ]);
  const head = [
    `# Save this as game.yaml in a new folder. Make 'extends' name the data or the game of ${roster.base.title}.`,
    `extends: ${roster.base.extends}`,
    `made_from: "${roster.base.made_from}"`,
  ];
  return `${[...head, ...lines].join("\n")}\n`;
}

/** @type {(roster: Roster, weapon: Unit | Weapon) => object} the keys that a data file would have */
function statedWeapon({ defaults }, weapon) {
  const keys = ["name", "damage", "reload", "range", ...Object.keys(defaults.weapon)];
  /** @type {(from: object, key: string) => string} */
  const written = (from, key) => JSON.stringify(Reflect.get(from, key));
  const differing = keys.filter(
    (key) => key !== "damage_parts" && written(weapon, key) !== written(defaults.weapon, key),
  );
  return Object.fromEntries(differing.map((key) => [key, fieldOf(weapon, key)]));
}
