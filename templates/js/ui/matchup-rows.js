// The rows of a unit's matchups.
import { Matchup } from "../model/matchup.js";
import { matchupCell } from "../words/cells.js";
import { PairWords } from "../words/pair.js";
import { make } from "./elements.js";
import { unitLink } from "./unit-links.js";
import { letPageRespond } from "./work.js";

/** @type {(roster: Roster, unit: Unit, columns: string[]) => Promise<HTMLTableRowElement[]>} */
export async function matchupRows(roster, unit, columns) {
  const units = new Map(roster.units.map((other) => [other.id, other]));
  const others = roster.order.flatMap((id) => units.get(id) ?? []);
  const rows = [];
  /** @param {Unit} other */
  const lateness = (other) => 2 * Number(Boolean(other.is_unbuildable)) + Number(other.side === unit.side);
  for (const other of others.sort((one, next) => lateness(one) - lateness(next))) {
    await letPageRespond();
    const words = new PairWords(new Matchup(roster, [unit, other]));
    if (!words.matchup.duel) continue;
    const cells = columns.map((key, at) => {
      const { text, detail, shade, order = NaN } = matchupCell(words, key);
      const content = [text, detail && " ", detail && make("small", {}, detail)];
      const link = !at && make("a", { href: `../index.html?units=${unit.id},${other.id}` }, ...content);
      const look = shade === undefined ? (detail ? "" : "no") : `r${shade}`;
      return make("td", { class: look, "data-v": String(order) }, ...(link ? [link] : content));
    });
    const name = unitLink(other, other.label, `${other.id}.html`);
    const row = make("tr", {}, make("th", {}, name, " ", make("small", {}, other.summary)), ...cells);
    const { kind, level, words: searched = "" } = other;
    Object.assign(row.dataset, { side: other.side.toLowerCase(), kind, level: level ?? "", words: searched });
    rows.push(row);
  }
  return rows;
}
