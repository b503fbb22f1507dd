// Shows how the forecast of a battle ends: in words, a drawing, a table and a chart.
import { sumOf } from "../model/basics.js";
import { forecast } from "../model/forecast.js";
import { makeSquads } from "../model/line-up.js";
import { costText, forecastNotes, lossesOf, placementNote, survivorsText } from "../words/forecast.js";
import { durationText } from "../words/numbers.js";
import { phrase } from "../words/phrases.js";
import { ARMY_NAMES, shortNames } from "./battle-result.js";
import { healthChart } from "./chart.js";
import { dataTable, make } from "./elements.js";
import { fightDrawing } from "./fight-drawing.js";
import { unitLink } from "./unit-links.js";
import { evidenceFor, smallPrint, verdictText } from "./verdict.js";

/** @import { Conditions } from "../model/battle.js" */
/** @import { Forecast } from "../model/forecast.js" */
/** @import { Child } from "./elements.js" */

/**
 * @param {Roster} roster
 * @param {Troop[][]} armies
 * @param {Conditions} conditions
 * @returns {Child[]}
 */
export function forecastResult(roster, armies, conditions) {
  const result = forecast(roster, armies, { ...conditions, record: true });
  const heading = make("p", { class: "verdict" }, verdictText(roster, result, shortNames(armies)));
  const notes = smallPrint(roster, forecastNotes(roster, armies, conditions.command));
  if (result.chance === null) return [heading, ...evidenceFor(roster, result, conditions), notes];

  const isKitingUseless = conditions.kites?.length === 1 && result.kites === null;
  const sentences = [
    survivorsText(roster, result),
    placementNote(roster, armies, conditions.distance),
    isKitingUseless ? phrase(roster, "kitingIsUseless") : "",
  ];
  const losses = make(
    "div",
    { class: "columns" },
    lossesTable(roster, armies, result),
    forecastChart(roster, armies, result),
  );
  return [
    heading,
    ...evidenceFor(roster, result, conditions),
    make("p", {}, sentences.join(" ")),
    fightDrawing(result, roster.rules.ticks_per_second),
    make("details", {}, make("summary", {}, "Survivors and losses"), losses),
    notes,
  ];
}

/** @type {(roster: Roster, armies: Troop[][], result: Forecast) => HTMLElement} */
function lossesTable(roster, armies, result) {
  const rows = armies.flatMap((army, side) =>
    lossesOf(result, side).map((lost, type) => [
      unitLink(lost.unit),
      ARMY_NAMES[side],
      `${army[type].count - lost.count} of ${army[type].count}`,
      costText(roster, [lost]) || "–",
    ]),
  );
  return dataTable("Survivors and losses", ["Units", "Army", "Survivors, about", "Losses"], rows);
}

/** @type {(roster: Roster, armies: Troop[][], result: Forecast) => HTMLElement} */
function forecastChart(roster, armies, result) {
  const lines = armies.map((army, side) => {
    const weights = makeSquads(roster, army).map(({ weight }) => weight);
    const points = result.frames.map((frame) => {
      const health = sumOf(frame.squads[side], (squad, type) => squad.health * weights[type]);
      const x = (100 * frame.tick) / result.ticks;
      const y = 100 - 100 * health;
      return `${x.toFixed(1)} ${y.toFixed(1)}`;
    });
    return { path: `M${points.join("L")}`, label: ARMY_NAMES[side] };
  });
  const end = durationText(Math.ceil(result.ticks), roster.rules.ticks_per_second);
  return healthChart("Health of each army", end, lines);
}
