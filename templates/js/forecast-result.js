// How a forecast ends, in words, a table, a drawing and a chart.
"use strict";

/**
 * @param {Roster} roster
 * @param {Troop[][]} armies
 * @param {Conditions} conditions
 * @returns {{verdict: string, parts: Child[]}}
 */
function forecastResult(roster, armies, { distance, command, shore }) {
  const result = forecast(roster, armies, { distance, command, shore, record: true });
  const verdict = forecastVerdict(roster, result);
  const heading = make("p", { class: "verdict" }, verdict);
  const notes = noteList(forecastNotes(roster, armies, command));
  if (Math.min(...result.health) === 1) return { verdict, parts: [heading, notes] };

  const rows = result.squads.flatMap((squads, side) =>
    squads.map(({ count, health }, at) => [
      unitLink(armies[side][at].unit),
      ARMY_NAMES[side],
      numberText(count),
      health ? `${health === count ? 100 : about(health / count)}%` : "None",
    ]),
  );
  const lines = result.squads.map((squads, side) => {
    const points = result.frames.map((frame) => {
      const health = frame.squads[side].reduce((sum, squad, at) => sum + squad.health * squads[at].weight, 0);
      return `${((100 * frame.tick) / result.ticks).toFixed(1)} ${(100 - 100 * health).toFixed(1)}`;
    });
    return { path: `M${points.join("L")}`, label: ARMY_NAMES[side] };
  });
  const end = durationText(Math.ceil(result.ticks), roster.rules.ticks_per_second);
  const table = dataTable("Health left", ["Units", "Army", "Count", "Health left"], rows);
  const chart = healthChart("Health of each army", end, lines);
  return {
    verdict,
    parts: [heading, fightDrawing(result, roster.rules.ticks_per_second), chart, table, notes],
  };
}
