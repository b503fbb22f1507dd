// Whether a roster does what its author expects: the twin of matchups/advice/expectations.py.
import { Matchup, pairForecast } from "../model/matchup.js";
import { upgradedUnit } from "../model/upgrading.js";
import { unitsCalled } from "./search.js";

/** @typedef {{expectation: Expectation, pair: string[]}} Case */

/** @type {(roster: Roster, id: string) => Case[]} */
export const casesAbout = (roster, id) =>
  roster.expectations.flatMap((expectation) =>
    expectation.pairs.filter((pair) => pair.includes(id)).map((pair) => ({ expectation, pair })),
  );

/** @type {(roster: Roster, one: Case) => boolean} a pair that cannot be tested does not hold */
export function caseHolds(roster, { expectation, pair }) {
  const units = pair.map((id, side) =>
    upgradedUnit(roster, unitsCalled(roster.units, id)[0], expectation.upgrades[side]),
  );
  const value =
    expectation.verb === "kill"
      ? new Matchup(roster, units).sides[0].kill?.hits
      : pairForecast(roster, units)?.chance;
  return typeof value === "number" && expectation.low <= value && value <= expectation.high;
}
