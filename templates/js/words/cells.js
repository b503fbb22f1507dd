// One stat of a matchup as a cell: the twin of matchups/site/cells.py, with the value that it sorts by.
import { gradeOf } from "../model/grades.js";
import { winsText } from "./forecast.js";
import { timeText } from "./numbers.js";
import { phrase } from "./phrases.js";
import { attackWords } from "./weapons.js";

/** @import { PairWords } from "./pair.js" */

/** @typedef {{text: string, detail?: string, shade?: number, order?: number}} Cell shaded from 0 to 6, the best */

/** @type {(words: PairWords, key: string) => Cell} */
export function matchupCell(words, key) {
  const { roster, matchup, marks, forecast: result } = words;
  const [{ phrases, steps }, { sides, end }] = [roster, matchup];
  /** @type {(lead: number, step: number, kept: string) => Required<Cell>} */
  const outcome = (lead, step, kept) =>
    lead > 0
      ? { text: phrases.winsCell + marks, detail: kept, shade: 4 + step, order: lead }
      : {
          text: phrases.losesCell + marks,
          detail: phrase(roster, "foe", { kept }),
          shade: 2 - step,
          order: lead,
        };

  if (key === "kills" || key === "dies") {
    const side = sides[key === "kills" ? 0 : 1];
    return { ...attackWords(roster, side), order: Number(side.kill?.tick) };
  }
  if (key === "duel" && end) {
    const [when, winner] = [timeText(roster, end.tick), end.left.findIndex(({ top }) => top)];
    if (winner < 0) return { text: phrases.drawCell + marks, detail: when, shade: 3, order: 0 };
    const share = Number(end.left[winner].scaled(100n, sides[1 - winner].hitPoints).floor);
    const kept =
      share === 100 ? phrases.unhurt : phrase(roster, "keptShare", { share: share || phrases.underOne });
    const cell = outcome(
      winner ? -1 - share : 1 + share,
      steps.health.filter((step) => share >= step).length,
      kept,
    );
    return { ...cell, detail: `${when}, ${cell.detail}` };
  }
  if (key === "forecast") {
    if (!result) return { text: phrases.freeCell };
    const { chance, blindSpot, kites, health, lead } = result;
    if (chance === null) return { text: phrases[blindSpot ? "blindSpotCell" : "noContactCell"] };
    const kiting = kites === null ? "" : phrases[kites ? "rightKitesCell" : "leftKitesCell"];
    const detail = (health[0] === 1 ? phrases.unhurt : winsText(roster, chance)) + kiting;
    const grade = gradeOf(roster, chance);
    return { text: phrases[`cell${grade}`] + marks, detail, shade: 3 + grade, order: lead };
  }
  const ratio = matchup.ratio(key.replace(/_ratio$/, ""));
  if (ratio)
    return {
      text: words.ratioText(ratio),
      detail: phrases.ratioCell,
      shade: steps.ratio.filter((step) => ratio > step).length,
      order: ratio,
    };
  if (matchup.rates) return { text: phrases.freeCell };
  return sides[0].kill
    ? { text: phrases.unopposed, order: Number.MAX_VALUE }
    : { text: phrases.helpless, order: 0 };
}
