import { pairForecast } from "../model/matchup.js";
import { withEdits } from "../words/edits.js";
import { caseHolds, casesAbout } from "../words/expectations.js";
import { gradeOf } from "../words/forecast.js";
import { PairWords } from "../words/pair.js";
import { sentenceCase, shortListText } from "../words/phrases.js";
import { evenChanges } from "../words/tuning.js";
import { actionButton, make } from "./elements.js";
import { letPageRespond } from "./work.js";

// "What would make it even?", with a button that tries each answer as a what-if.
/** @import { Matchup } from "../model/matchup.js" */
/** @import { WhatIf } from "./what-if.js" */

/**
 * @param {WhatIf} whatIf
 * @param {(from: Roster) => Matchup} matchupIn the pair in view, with its upgrades, in an edited roster
 * @param {() => void} onEdit
 */
export function makeEven(whatIf, matchupIn, onEdit) {
  const loser = new PairWords(matchupIn(whatIf.edited)).loser;
  const fold = make(
    "details",
    { id: "make-even", class: "card" },
    make("summary", {}, "What would make it even?"),
  );
  const open = async () => fold.append(...(await evenChoices(whatIf, matchupIn, Number(loser), onEdit)));
  fold.addEventListener("toggle", open, { once: true });
  return loser !== null && fold;
}

/** @type {(whatIf: WhatIf, matchupIn: (from: Roster) => Matchup, side: number, onEdit: () => void) => Promise<Node[]>} */
async function evenChoices(whatIf, matchupIn, side, onEdit) {
  const { roster, written, edited } = whatIf;
  const [unit, other] = [side, 1 - side].map((at) => matchupIn(edited).units[at]);
  /** @param {string} edit */
  const having = (edit) => withEdits(roster, `${written},${edit}`).edited;
  const tried = evenChanges(roster, unit.stated ?? unit, other, (edit) => {
    const chance = matchupIn(having(edit)).forecast()?.chance ?? null;
    return chance !== null && side ? 1 - chance : chance;
  });
  const enemies = edited.units.filter(
    ({ id, is_fighter }) => is_fighter && id !== unit.id && id !== other.id,
  );
  /** @param {Roster} from */
  const winners = (from) => {
    const ours = matchupIn(from).units[side];
    return enemies
      .map((enemy) => pairForecast(from, [ours, enemy]))
      .map((one) => (one && one.chance !== null ? Math.sign(gradeOf(from, one.chance)) : null));
  };
  const before = winners(edited);
  const holding = casesAbout(edited, unit.id).filter((one) => caseHolds(edited, one));
  const choices = [];
  for (const change of tried.flatMap(({ change }) => change ?? [])) {
    await letPageRespond();
    const from = having(change.edit);
    const turns = winners(from).flatMap((now, at) => (now !== before[at] ? enemies[at].label : []));
    const broken = holding.filter((one) => !caseHolds(from, one));
    const breaks = [...new Set(broken.map(({ expectation }) => expectation.text))];
    choices.push({ ...change, turns, breaks, jumps: Math.abs(change.chance - 0.5) > 0.1 });
  }
  choices.sort(
    (a, b) =>
      Number(a.jumps) - Number(b.jumps) ||
      a.breaks.length - b.breaks.length ||
      a.turns.length - b.turns.length ||
      a.size - b.size,
  );
  const items = choices.map(({ edit, text, turns, breaks, jumps }) => {
    const button = actionButton(sentenceCase(text), {}, () => {
      whatIf.write(`${written},${edit}`, true);
      onEdit();
    });
    const notes = [
      ...(jumps ? ["It jumps from a loss to a win here"] : []),
      turns.length ? `Turns its fights with ${shortListText(turns, 4)}` : "Turns no other fight",
      ...breaks.map((one) => `Breaks: ${one}`),
    ];
    return make("li", {}, button, make("p", { class: "hint" }, notes.join(". ")));
  });
  const hopeless = tried.flatMap(({ name, change }) => (change ? [] : name)).join(", ");
  return [
    make("p", {}, items.length ? `One of these, for ${unit.plural}:` : ""),
    make("ul", { class: "plain" }, ...items),
    make("p", { class: "hint" }, hopeless && `No value will do for: ${hopeless}.`),
  ];
}
