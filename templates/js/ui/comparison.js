// Lays out a comparison: one answer for each pair, then its evidence.
import { Armament } from "../model/armament.js";
import { Matchup } from "../model/matchup.js";
import { MOST_UNITS } from "../model/troops.js";
import { fliesPast } from "../model/units.js";
import { armamentCaveats } from "../words/caveats.js";
import { forecastNotes, survivorsText } from "../words/forecast.js";
import { pointsText, timeText } from "../words/numbers.js";
import { PairWords, volleyText, wholePrice } from "../words/pair.js";
import { listText } from "../words/phrases.js";
import { attackWords } from "../words/weapons.js";
import { duelNote, killWorking, ratioWorking, upgradeLines } from "../words/working.js";
import { kitersIn } from "./address.js";
import { healthChart, healthPath } from "./chart.js";
import { dataTable, make, noteList } from "./elements.js";
import { battleLink } from "./links.js";
import { unitLink } from "./unit-links.js";
import { evidenceFor, smallPrint } from "./verdict.js";

/** @import { Child } from "./elements.js" */

export class Comparison {
  /**
   * @param {Roster} roster
   * @param {Unit[]} units
   * @param {boolean} command
   * @param {(string | null)[]} upgrades as in an address: the first unit's, and the others'
   * @param {string | null} kites as in an address
   */
  constructor(roster, units, command, upgrades, kites) {
    this.kites = kites;
    this.roster = roster;
    this.units = units;
    this.command = command;
    this.upgrades = upgrades;
  }

  /** @returns {Child[]} */
  sections() {
    const { roster, units } = this;
    const places = units.flatMap((_, at) => units.slice(at + 1).map((_, next) => [at, at + 1 + next]));
    const pairs = places.map(
      (two) =>
        new PairWords(
          new Matchup(
            roster,
            two.map((at) => units[at]),
            this.command,
            kitersIn(this.kites),
          ),
        ),
    );
    const cards = pairs.map((words, at) => this.pairCard(words, places[at]));
    const overall = units.length > 2 && make("p", { class: "verdict" }, this.overallVerdict(pairs, places));
    return [
      pairs.length > 0 && make("section", { id: "head-to-head" }, overall, ...cards),
      units.length !== 2 &&
        make("section", { id: "time-to-kill" }, make("h2", {}, "Time to kill"), ...this.timeToKill()),
    ];
  }

  /** @type {(pairs: PairWords[], places: number[][]) => string} */
  overallVerdict(pairs, places) {
    const beaten = this.units.map((_, at) =>
      pairs.flatMap(({ loser }, pair) =>
        loser !== null && places[pair][1 - loser] === at ? this.units[places[pair][loser]].plural : [],
      ),
    );
    if (pairs.every((pair) => (pair.forecast?.chance ?? null) === null))
      return "None of these fights has a forecast.";
    const most = Math.max(...beaten.map(({ length }) => length));
    const best = this.units.flatMap(({ plural }, at) =>
      beaten[at].length === most ? `${plural} are favoured over ${listText(beaten[at])}` : [],
    );
    return `For the same ${this.roster.phrases.priceName}, ${most ? best.join("; ") : "they are even"}.`.replace(
      /\.\.$/,
      ".",
    );
  }

  /** @type {(label: string, stat: Child[], working: () => Child[]) => HTMLElement} made when it is opened */
  paperRow(label, stat, working) {
    const summary = make("summary", {}, make("span", {}, label), " ", make("span", {}, ...stat));
    const row = make("details", {}, summary);
    /** @param {Child} line */
    const block = (line) => (line && typeof line === "string" ? make("p", {}, line) : line);
    row.addEventListener("toggle", () => row.append(make("div", {}, ...working().map(block))), {
      once: true,
    });
    return row;
  }

  /** @type {(words: PairWords, places: number[]) => HTMLElement} */
  pairCard(words, places) {
    const [{ roster }, { matchup, forecast: result }] = [this, words];
    const verdict = matchup.duel ? words.forecastVerdict() : words.verdict();
    const [left, right] = matchup.units.map(
      ({ id }, at) => `${id}:${Math.min(result?.armies[at][0].count ?? 10, MOST_UNITS)}`,
    );
    const [ours, theirs] = places.map((place) => this.upgrades[Math.min(1, place)]);
    const watch = battleLink({
      left,
      right,
      left_upgrades: ours ?? undefined,
      right_upgrades: theirs ?? undefined,
    });
    const evidence = [
      ...(result ? evidenceFor(roster, result, matchup.field) : []),
      result?.isFight &&
        !result.blindSpot &&
        make(
          "p",
          {},
          survivorsText(roster, result),
          " ",
          words.neededToWin(),
          " ",
          make("a", { href: watch }, "Watch the fight"),
        ),
      ...matchup.sides.map(
        (side) => side.kill && fliesPast(side.unit) && make("p", {}, volleyText(roster, side, this.command)),
      ),
      result &&
        smallPrint(roster, forecastNotes(roster, result.armies, this.command), roster.phrases.priceNote),
    ];
    const parts = [make("div", { class: "forecast" }, ...evidence), this.onPaper(words)];
    if (this.units.length === 2) {
      parts[0].prepend(make("p", { class: "verdict" }, verdict));
      return make("div", { class: "card pair" }, ...parts);
    }
    const names =
      result?.isFight && !result.blindSpot ? "" : `${matchup.units.map(({ label }) => label).join(" vs ")}. `;
    return make(
      "details",
      { class: "card" },
      make("summary", {}, names, verdict),
      make("div", { class: "pair" }, ...parts),
    );
  }

  /** @param {PairWords} words */
  onPaper(words) {
    const [{ roster, command }, { matchup }] = [this, words];
    const { units, sides, duel } = matchup;
    const notes = [...words.caveats, !matchup.isExact && roster.caveats.estimate];
    const upgrades = [...new Set(units.flatMap((unit) => upgradeLines(roster, unit)))];
    const times = sides.map((side) => {
      const { text, detail } = attackWords(roster, side);
      return this.paperRow(
        `${side.unit.label} ${side.kill ? "kills" : "against"} ${side.target.label}`,
        [make("strong", {}, text), " ", detail && make("small", {}, detail)],
        () => [
          ...upgrades,
          ...killWorking(roster, side, command),
          !fliesPast(side.unit) && volleyText(roster, side, command),
          ...armamentCaveats(roster, side),
        ],
      );
    });
    const oneOnOne = this.paperRow("One on one", [make("strong", {}, words.verdict())], () => [
      words.rangeNote(),
      duel && duelNote(roster.rules),
      duel && this.chart(matchup, duel),
      ...words.caveats,
    ]);
    const costs = [...(Object.keys(roster.weights).length > 1 ? [wholePrice(roster)] : []), ...roster.costs];
    const ratios = costs
      .filter(({ id }, at) => !at || matchup.ratio(id))
      .map((cost) => {
        const { headline, sentence } = words.value(cost);
        const working = () => [
          sentence,
          ratioWorking(words, cost),
          matchup.rates && roster.phrases.ratioNote,
          ...notes,
        ];
        return this.paperRow(
          cost.ratio,
          [make("strong", {}, headline), " ", !matchup.ratio(cost.id) && sentence],
          working,
        );
      });
    const dissent = make("p", { class: "hint" }, words.dissent());
    return make(
      "div",
      { class: "paper" },
      make("h2", {}, "On paper"),
      ...times,
      oneOnOne,
      ...ratios,
      dissent,
    );
  }

  /** @type {(matchup: Matchup, duel: {tick: number, left: number[]}) => HTMLElement} */
  chart(matchup, { tick, left }) {
    const course = matchup.course();
    const lines = matchup.units.map(({ label, hit_points: full }, at) => ({
      path: course ? healthPath(course, at, full) : `M0 0L100 ${100 - (100 * left[at]) / full}`,
      label: `${label}: ${pointsText(full)} → ${pointsText(left[at])}`,
    }));
    return healthChart("Hit points in the duel", timeText(this.roster, tick), lines);
  }

  timeToKill() {
    const { roster, command, units } = this;
    const attacks = units.map((unit) =>
      units.map((target) => new Armament(roster.rules, unit, target, command)),
    );
    const rows = units.map((unit, at) => [
      unitLink(unit),
      ...attacks[at].map((armament) => {
        const { text, detail } = attackWords(roster, armament);
        return make("div", {}, text, " ", detail && make("small", {}, detail));
      }),
    ]);
    return [
      dataTable("Times to kill", ["Attacker", ...units.map((unit) => `On ${unit.label}`)], rows, "words"),
      noteList(attacks.flat().flatMap((armament) => armamentCaveats(roster, armament))),
    ];
  }
}
