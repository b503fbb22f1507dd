// Which of a unit's matchups a what-if turns.
"use strict";

/** @type {(roster: Roster, unit: Unit, other: Unit, command: boolean) => string[]} in groups, and one on one */
function outcomesOf(roster, unit, other, command) {
  const matchup = new Matchup(roster, [unit, other], command);
  const [result, left] = [matchup.forecast(), matchup.duel?.left];
  const inGroups = result?.isFight && !result.doubt ? ["wins", "loses", "is close"][result.verdict ?? 2] : "";
  return [inGroups, !left ? "" : left[0] ? "wins" : left[1] ? "loses" : "draws"];
}

/** @type {(whatIf: WhatIf, id: string, command: boolean, signal: AbortSignal) => Promise<Child[]>} */
async function turnedMatchups({ roster, edited }, id, command, signal) {
  const place = roster.units.findIndex((unit) => unit.id === id);
  /** @type {Map<string, Unit[]>} */
  const turned = new Map();
  for (const [at, other] of roster.units.entries()) {
    await letPageRespond();
    if (signal.aborted) return [];
    if (!other.is_fighter || at === place) continue;
    const [was, now] = [roster, edited].map((from) =>
      outcomesOf(from, from.units[place], from.units[at], command),
    );
    [`For the same ${roster.phrases.priceName}`, "One on one"].forEach((how, kind) => {
      const heading = `${how}, it now ${now[kind] || "has no result"} against`;
      if (was[kind] !== now[kind]) turned.set(heading, [...(turned.get(heading) ?? []), other]);
    });
  }
  const lines = [...turned].sort().map(([heading, others]) => {
    const links = others.map((other) =>
      unitLink(other, other.label, inThisVersion(`index.html?units=${id},${other.id}`)),
    );
    return make(
      "p",
      {},
      make("strong", {}, heading),
      ...links.flatMap((link, at) => [at ? ", " : " ", link]),
      ".",
    );
  });
  const title = make("h3", {}, `What this turns for ${roster.units[place].label}`);
  return [title, ...(lines.length ? lines : [make("p", {}, "No matchup changes its winner.")])];
}
