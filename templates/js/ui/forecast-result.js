// How a forecast ends, in words, a table, a drawing and a chart.
import { sumOf } from "../model/basics.js";
import { forecast } from "../model/forecast.js";
import { makeSquads } from "../model/line-up.js";
import {
  costText,
  forecastNotes,
  headline,
  lossesOf,
  placementNote,
  survivorsText,
} from "../words/forecast.js";
import { durationText } from "../words/numbers.js";
import { phrase, sentenceCase } from "../words/phrases.js";
import { ARMY_NAMES, shortNames } from "./battle-result.js";
import { healthChart } from "./chart.js";
import { dataTable, make } from "./elements.js";
import { fightDrawing } from "./fight-drawing.js";
import { unitLink } from "./unit-links.js";
import { evidenceFor, smallPrint } from "./verdict.js";

/** @import { Conditions } from "../model/battle.js" */
/** @import { Child } from "./elements.js" */

/**
 * @param {Roster} roster
 * @param {Troop[][]} armies
 * @param {Conditions} conditions
 * @returns {Child[]}
 */
export function forecastResult(roster, armies, conditions) {
  const result = forecast(roster, armies, { ...conditions, record: true });
  const heading = make(
    "p",
    { class: "verdict" },
    sentenceCase(headline(roster, result, 0, shortNames(armies))),
  );
  const notes = smallPrint(roster, forecastNotes(roster, armies, conditions.command));
  if (result.chance === null) return [heading, ...evidenceFor(roster, result, conditions), notes];

  const isInVain = conditions.kites?.length === 1 && result.kites === null;
  const sentences = [
    survivorsText(roster, result),
    placementNote(roster, armies, conditions.distance),
    isInVain ? phrase(roster, "kitingIsUseless") : "",
  ];
  const rows = armies.flatMap((army, side) =>
    lossesOf(result, side).map((lost, at) => [
      unitLink(lost.unit),
      ARMY_NAMES[side],
      `${army[at].count - lost.count} of ${army[at].count}`,
      costText(roster, [lost]) || "–",
    ]),
  );
  const lines = armies.map((army, side) => {
    const weights = makeSquads(roster, army).map(({ weight }) => weight);
    const points = result.frames.map((frame) => {
      const health = sumOf(frame.squads[side], (squad, at) => squad.health * weights[at]);
      return `${((100 * frame.tick) / result.ticks).toFixed(1)} ${(100 - 100 * health).toFixed(1)}`;
    });
    return { path: `M${points.join("L")}`, label: ARMY_NAMES[side] };
  });
  const end = durationText(Math.ceil(result.ticks), roster.rules.ticks_per_second);
  const table = dataTable("Survivors and losses", ["Units", "Army", "Survivors, about", "Losses"], rows);
  const chart = healthChart("Health of each army", end, lines);
  return [
    heading,
    ...evidenceFor(roster, result, conditions),
    make("p", {}, sentences.join(" ")),
    fightDrawing(result, roster.rules.ticks_per_second),
    make(
      "details",
      {},
      make("summary", {}, "Survivors and losses"),
      make("div", { class: "columns" }, table, chart),
    ),
    notes,
  ];
}
