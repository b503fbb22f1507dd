// Writes a suggested change as text to read, and as an edit for an address.
import { FARTHEST } from "../model/tuning.js";
import { editName, statLabel, withEdits } from "./edits.js";
import { numberText } from "./numbers.js";

/** @import { StatGroup, Values } from "../model/stat-groups.js" */

/** How far the search for a value looks. */
export const HOW_FAR = `from a ${FARTHEST}th of the present value to ${FARTHEST} times it`;

/**
 * The change as an address has it, such as "pike:damage:20".
 * @type {(group: StatGroup, values: Values) => string}
 */
export const editOf = ({ unit, stats }, values) =>
  stats.map(({ stat }, place) => `${editName(unit, stat)}:${values[place]}`).join(",");

/**
 * The roster with a change on top of the reader's own edits, or null if any of its values is not allowed.
 * @type {(roster: Roster, readersEdits: string, group: StatGroup, values: Values) => Roster | null}
 */
export function withChange(roster, readersEdits, group, values) {
  const { edited, edits } = withEdits(roster, `${readersEdits},${editOf(group, values)}`);
  const names = group.stats.map(({ stat }) => editName(group.unit, stat));
  return edits.some(({ name, fault }) => fault && names.includes(name)) ? null : edited;
}

/** @type {(roster: Roster, group: StatGroup) => string} such as "hit points" or "healing range" */
export const groupLabel = (roster, { name, stats }) =>
  name.includes(".") ? statLabel(roster, stats[0].stat) : name.replaceAll("_", " ");

/**
 * Such as "damage 10 → 20", or "gold cost 240 → 400 for a squad of 6".
 * @type {(roster: Roster, group: StatGroup, values: Values) => string}
 */
export function changeText(roster, { name, unit, stats }, values) {
  const parts = stats.flatMap(({ stat, value, scale }, place) => {
    // An edit holds six decimals, so a rescaled value comes back a little off.
    const decimals = scale > 1 ? 3 : 6;
    const before = numberText(value * scale, decimals);
    const after = numberText(values[place] * scale, decimals);
    return before === after ? [] : `${statLabel(roster, stat)} ${before} → ${after}`;
  });
  const squad = name === "price" && unit.squad > 1 ? ` for a squad of ${unit.squad}` : "";
  return [...new Set(parts)].join(", ") + squad;
}
