// An army as a list of units with their counts.
import { costOf } from "./units.js";

/** The most units that one army may have. */
export const MOST_UNITS = 500;

/** @param {Troop[]} troops */
export function armySize(troops) {
  return troops.reduce((sum, troop) => sum + troop.count, 0);
}

/**
 * @param {Troop[]} troops
 * @param {string} cost
 */
export function armyCost(troops, cost) {
  return troops.reduce((sum, troop) => sum + troop.count * costOf(troop.unit, cost), 0);
}
