// Which of a unit's matchups a what-if turns.
import { Matchup } from "../model/matchup.js";
import { upgradedUnit } from "../model/upgrading.js";
import { gradeOf } from "../words/forecast.js";
import { fill, make } from "./elements.js";
import { comparisonLink } from "./links.js";
import { unitLink } from "./unit-links.js";
import { letPageRespond } from "./work.js";

/** @import { Child } from "./elements.js" */
/** @import { Choices } from "./choices.js" */

/** @type {(roster: Roster, unit: Unit, other: Unit, command: boolean) => string[]} in groups, and one on one */
function outcomesOf(roster, unit, other, command) {
  const matchup = new Matchup(roster, [unit, other], command);
  const [result, left] = [matchup.forecast(), matchup.duel?.left];
  const inGroups =
    (result?.chance ?? null) === null
      ? ""
      : ["is behind", "is even", "is favoured"][1 + Math.sign(gradeOf(roster, result?.chance ?? null))];
  return [inGroups, !left ? "" : left[0] ? "wins" : left[1] ? "loses" : "draws"];
}

/** @type {(choices: Choices, id: string, side: number, command: boolean, signal: AbortSignal) => Promise<Child[]>} */
async function turnedMatchups({ whatIf: { roster, edited }, pickers }, id, side, command, signal) {
  const { chosen, written } = pickers[side];
  const place = roster.units.findIndex((unit) => unit.id === id);
  /** @type {Map<string, Unit[]>} */
  const turned = new Map();
  for (const [at, other] of roster.units.entries()) {
    await letPageRespond();
    if (signal.aborted) return [];
    if (!other.is_fighter || at === place) continue;
    const [was, now] = [roster, edited].map((from) =>
      outcomesOf(from, upgradedUnit(from, from.units[place], chosen), from.units[at], command),
    );
    [`For the same ${roster.phrases.priceName}`, "One on one"].forEach((how, kind) => {
      const heading = `${how}, it now ${now[kind] || "has no result"} against`;
      if (was[kind] !== now[kind]) turned.set(heading, [...(turned.get(heading) ?? []), other]);
    });
  }
  const lines = [...turned].sort().map(([heading, others]) => {
    const links = others.map((other) =>
      unitLink(
        other,
        other.label,
        comparisonLink({
          left: id,
          right: other.id,
          left_upgrades: written ?? undefined,
          right_upgrades: undefined,
          kites: undefined,
        }),
      ),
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

/** @type {(turned: HTMLElement, choices: Choices, chosen: Unit[], command: boolean, signal: AbortSignal) => Promise<void>} */
export async function showTurned(turned, choices, chosen, command, signal) {
  const changed = new Set(choices.whatIf.edits.flatMap(({ unit, fault }) => (fault ? [] : unit.id)));
  const ids = [...changed].filter((id) => chosen.some((unit) => unit.id === id));
  turned.setAttribute("aria-busy", "true");
  // The answer is drawn first.
  if (ids.length) await new Promise((resolve) => setTimeout(resolve, 100));
  /** @type {Child[]} */
  const lists = [];
  for (const id of ids)
    lists.push(
      ...(await turnedMatchups(choices, id, Number(id !== chosen[0].id), command, signal).catch(() => [])),
    );
  if (signal.aborted) return;
  fill(turned, ...lists);
  turned.setAttribute("aria-busy", "false");
}
