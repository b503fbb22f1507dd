// Tests what a roster's author expects of pairs. It is the twin of matchups/advice/fight_checks.py.
import { Matchup, pairForecast } from "./matchup.js";
import { upgradedUnit } from "./upgrading.js";

/** @typedef {{expectation: Expectation, pair: string[]}} Case one pair of an expectation, by the units' ids */

/** @type {(roster: Roster, id: string) => Case[]} */
export const casesAbout = (roster, id) =>
  roster.expectations.flatMap((expectation) =>
    expectation.pairs.filter((pair) => pair.includes(id)).map((pair) => ({ expectation, pair })),
  );

/**
 * Whether the pair does as expected. One that cannot be tested does not.
 * @type {(roster: Roster, tested: Case) => boolean}
 */
export function caseHolds(roster, { expectation, pair }) {
  const units = pair.map((id, side) => {
    const [unit] = roster.units.filter((one) => one.id === id);
    const upgraded = upgradedUnit(roster, unit, expectation.upgrades[side]);
    return expectation.cost ? { ...upgraded, price: upgraded.cost[expectation.cost] } : upgraded;
  });
  const result =
    expectation.verb === "kill"
      ? new Matchup(roster, units).sides[0].kill?.hits
      : pairForecast(roster, units)?.chance;
  return typeof result === "number" && expectation.low <= result && result <= expectation.high;
}
