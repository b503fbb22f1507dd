// Works out the rows of the table of matchups on a unit's page.
import { Matchup } from "../model/matchup.js";
import { matchupCell } from "../words/cells.js";
import { PairWords } from "../words/pair.js";
import { make } from "./elements.js";
import { unitLink } from "./unit-links.js";
import { letPageRespond } from "./work.js";

/** @type {(roster: Roster, unit: Unit) => Unit[]} the other sides come before its own, and unbuildable units last */
function opponentsInOrder(roster, unit) {
  const units = new Map(roster.units.map((other) => [other.id, other]));
  const all = roster.order.flatMap((id) => units.get(id) ?? []);
  const bySide = [
    ...all.filter(({ side }) => side !== unit.side),
    ...all.filter(({ side }) => side === unit.side),
  ];
  return [
    ...bySide.filter((other) => !other.is_unbuildable),
    ...bySide.filter((other) => other.is_unbuildable),
  ];
}

/** @type {(words: PairWords, column: string, href: string | null) => HTMLElement} a link, if it is given an address */
function resultCell(words, column, href) {
  const { text, detail, shade, order = NaN } = matchupCell(words, column);
  const content = [text, detail && " ", detail && make("small", {}, detail)];
  let look = "";
  if (shade !== undefined) look = `r${shade}`;
  else if (!detail) look = "no";
  const children = href ? [make("a", { href }, ...content)] : content;
  return make("td", { class: look, "data-v": String(order) }, ...children);
}

/** @type {(other: Unit, cells: HTMLElement[]) => HTMLTableRowElement} with what the filters need to know of it */
function opponentRow(other, cells) {
  const name = unitLink(other, other.label, `${other.id}.html`);
  const row = make("tr", {}, make("th", {}, name, " ", make("small", {}, other.summary)), ...cells);
  const { side, kind, level, words = "" } = other;
  Object.assign(row.dataset, { side: side.toLowerCase(), kind, level: level ?? "", words });
  return row;
}

/** @type {(roster: Roster, unit: Unit, columns: string[]) => Promise<HTMLTableRowElement[]>} */
export async function matchupRows(roster, unit, columns) {
  const rows = [];
  for (const other of opponentsInOrder(roster, unit)) {
    await letPageRespond();
    const words = new PairWords(new Matchup(roster, [unit, other]));
    if (!words.matchup.duel) continue;
    const comparison = `../index.html?units=${unit.id},${other.id}`;
    const cells = columns.map((column, index) => resultCell(words, column, index === 0 ? comparison : null));
    rows.push(opponentRow(other, cells));
  }
  return rows;
}
