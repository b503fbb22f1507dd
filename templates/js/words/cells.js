// Words one result of a matchup as a table cell, with the value that it sorts by.
// It is the twin of matchups/site/cells.py.
import { gradeOf } from "../model/grades.js";
import { winsText } from "./forecast.js";
import { timeText } from "./numbers.js";
import { phrase } from "./phrases.js";
import { attackWords } from "./weapons.js";

/** @import { Forecast } from "../model/forecast.js" */
/** @import { PairWords } from "./pair.js" */

/** @typedef {{text: string, detail?: string, shade?: number, order?: number}} Cell shaded from 0 to 6, the best */

// The shade of a draw or an even fight. Wins are above it, and losses below.
const EVEN = 3;

/** @type {(words: PairWords, key: string) => Cell} */
export function matchupCell(words, key) {
  if (key === "kills") return attackCell(words, 0);
  if (key === "dies") return attackCell(words, 1);
  if (key === "forecast") return forecastCell(words);
  const { end } = words.matchup;
  if (key === "duel" && end) return duelCell(words, end);
  return ratioCell(words, key.replace(/_ratio$/, ""));
}

/** @type {(words: PairWords, attacker: number) => Cell} */
function attackCell({ roster, matchup }, attacker) {
  const side = matchup.sides[attacker];
  return { ...attackWords(roster, side), order: Number(side.kill?.tick) };
}

/** @type {(words: PairWords, end: NonNullable<PairWords["matchup"]["end"]>) => Cell} */
function duelCell({ roster, matchup, marks }, end) {
  const { phrases, steps } = roster;
  const when = timeText(roster, end.tick);
  const winner = end.left.findIndex(({ top }) => top);
  if (winner < 0) return { text: phrases.drawCell + marks, detail: when, shade: EVEN, order: 0 };
  const percent = Number(end.left[winner].scaled(100n, matchup.sides[1 - winner].hitPoints).floor);
  const kept =
    percent === 100 ? phrases.unhurt : phrase(roster, "keptShare", { share: percent || phrases.underOne });
  const margin = 1 + steps.health.filter((step) => percent >= step).length;
  if (winner === 0) {
    return {
      text: phrases.winsCell + marks,
      detail: `${when}, ${kept}`,
      shade: EVEN + margin,
      order: 1 + percent,
    };
  }
  const detail = `${when}, ${phrase(roster, "foe", { kept })}`;
  return { text: phrases.losesCell + marks, detail, shade: EVEN - margin, order: -1 - percent };
}

/** @type {(words: PairWords) => Cell} */
function forecastCell({ roster, marks, forecast }) {
  const { phrases } = roster;
  if (!forecast) return { text: phrases.freeCell };
  const { chance, blindSpot, outheals, lead } = forecast;
  if (blindSpot) return { text: phrases.blindSpotCell };
  if (outheals.length) return { text: phrases.noWinnerCell, detail: phrases.outhealsCell };
  if (chance === null) return { text: phrases.noContactCell };
  const detail = oddsDetail(roster, forecast, chance);
  const grade = gradeOf(roster, chance);
  return { text: phrases[`cell${grade}`] + marks, detail, shade: EVEN + grade, order: lead };
}

/** @type {(roster: Roster, forecast: Forecast, chance: number) => string} */
function oddsDetail(roster, { health, kites }, chance) {
  const { phrases } = roster;
  const odds = health[0] === 1 ? phrases.unhurt : winsText(roster, chance);
  if (kites === null) return odds;
  return odds + (kites === 0 ? phrases.leftKitesCell : phrases.rightKitesCell);
}

/** @type {(words: PairWords, cost: string) => Cell} */
function ratioCell(words, cost) {
  const { matchup } = words;
  const { phrases, steps } = words.roster;
  const ratio = matchup.ratio(cost);
  if (ratio) {
    const shade = steps.ratio.filter((step) => ratio > step).length;
    return { text: words.ratioText(ratio), detail: phrases.ratioCell, shade, order: ratio };
  }
  if (matchup.rates) return { text: phrases.freeCell };
  const [ours, theirs] = matchup.sides;
  if (ours.kill && (theirs.kill || !matchup.duel)) return { text: phrases.noRatio };
  if (ours.kill) return { text: phrases.unopposed, order: Number.MAX_VALUE };
  return { text: matchup.units[0].summons ? phrases.summonsOnly : phrases.helpless, order: 0 };
}
