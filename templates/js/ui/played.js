// Says how a fight went in the game's real engine, if `matchups measure` played that very fight.
import { own } from "../model/basics.js";
import { make } from "./elements.js";
import { pageData } from "./page-data.js";

/** @import { Conditions } from "../model/battle.js" */

const SIDES = ["left", "right"];
const STEERING = [", which kited", ", while the right one kited"];

/**
 * @param {Roster} roster
 * @param {string} version the label of a kept version, or empty for the latest
 * @param {Troop[][]} armies
 * @param {Conditions} conditions
 * @returns {HTMLElement | null}
 */
export function playedLine(roster, version, armies, conditions) {
  // The engine knows no what-if and no upgrade, and starts every fight at its own distance.
  const isAsInTheGame = armies.flat().every(({ unit }) => roster.units.includes(unit));
  if (!isAsInTheGame || conditions.distance !== null || conditions.shore) return null;
  const played = own(pageData().played, version) ?? {};
  // A fight in which a side was steered comes first, as the forecast lets a side kite if that helps it.
  for (const kiter of [...(conditions.kites ?? []), null]) {
    const tally = tallyOf(played, armies, kiter);
    if (tally) {
      const steering = kiter === null ? "" : STEERING[kiter];
      const text = `Played in the game: won ${tally.won} of ${tally.plays}`;
      return make("p", { class: "played" }, make("strong", {}, text), ` for the left army${steering}.`);
    }
  }
  return null;
}

/**
 * The left army's wins, whichever way round the fight was recorded.
 * @param {Record<string, number[]>} played as matchups/site/pages/calculators.py writes it
 * @param {Troop[][]} armies
 * @param {number | null} kiter
 */
function tallyOf(played, armies, kiter) {
  const [left, right] = armies.map((army) => army.map(({ unit, count }) => `${unit.id}:${count}`).join(","));
  const asShown = own(played, `${left} ${right} ${kiter === null ? "" : SIDES[kiter]}`);
  if (asShown) return { won: asShown[0], plays: asShown[2] };
  const swapped = own(played, `${right} ${left} ${kiter === null ? "" : SIDES[1 - kiter]}`);
  return swapped ? { won: swapped[1], plays: swapped[2] } : null;
}
