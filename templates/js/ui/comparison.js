// Lays out a comparison: one answer for each pair, then its evidence.
import { armamentOf } from "../model/bout.js";
import { Matchup } from "../model/matchup.js";
import { MOST_UNITS } from "../model/troops.js";
import { fliesPast } from "../model/units.js";
import { abilityLines } from "../words/abilities.js";
import { armamentCaveats } from "../words/caveats.js";
import { forecastNotes, survivorsText } from "../words/forecast.js";
import { pointsText, timeText } from "../words/numbers.js";
import { PairWords, volleyText, wholePrice } from "../words/pair.js";
import { listText, withOneFullStop } from "../words/phrases.js";
import { attackWords } from "../words/weapons.js";
import { duelNote, killWorking, ratioWorking, upgradeLines } from "../words/working.js";
import { kitersIn } from "./address.js";
import { healthChart, healthPath } from "./chart.js";
import { dataTable, make, noteList } from "./elements.js";
import { battleLink } from "./links.js";
import { unitLink } from "./unit-links.js";
import { evidenceFor, smallPrint } from "./verdict.js";

/** @import { Child } from "./elements.js" */

/**
 * Two of the compared units.
 * @typedef {object} Pair
 * @property {PairWords} words
 * @property {number[]} places of its two units in the comparison
 */

/** @type {(label: string, result: Child[], working: () => Child[]) => HTMLElement} the working is made when it is opened */
function paperRow(label, result, working) {
  const summary = make("summary", {}, make("span", {}, label), " ", make("span", {}, ...result));
  const row = make("details", {}, summary);
  /** @param {Child} line */
  const block = (line) => (line && typeof line === "string" ? make("p", {}, line) : line);
  const addWorking = () => row.append(make("div", {}, ...working().map(block)));
  row.addEventListener("toggle", addWorking, { once: true });
  return row;
}

/** @type {(words: PairWords) => boolean} whether the forecast is of a fight that can be watched */
const hasFight = ({ forecast }) => Boolean(forecast?.isFight && !forecast.blindSpot);

export class Comparison {
  /**
   * @param {Roster} roster
   * @param {Unit[]} units
   * @param {boolean} command whether weapons that are fired on command take part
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
    const { units } = this;
    const pairs = this.pairs();
    const cards = pairs.map((pair) => this.pairCard(pair));
    const overall = units.length > 2 && make("p", { class: "verdict" }, this.overallVerdict(pairs));
    return [
      pairs.length > 0 && make("section", { id: "head-to-head" }, overall, ...cards),
      this.abilities(),
      units.length !== 2 &&
        make("section", { id: "time-to-kill" }, make("h2", {}, "Time to kill"), ...this.timeToKill()),
    ];
  }

  /** @returns {Child} each unit's abilities in sentences, if any has one */
  abilities() {
    const items = [...new Set(this.units)].flatMap((unit) =>
      abilityLines(this.roster, unit).map((line) =>
        make("li", {}, make("strong", {}, `${unit.label}: `), line),
      ),
    );
    const list = make("ul", { class: "plain card" }, ...items);
    return items.length > 0 && make("section", { id: "abilities" }, make("h2", {}, "Abilities"), list);
  }

  /** @returns {Pair[]} each unit with each that comes after it */
  pairs() {
    const { roster, units, command } = this;
    const pairs = [];
    for (let first = 0; first < units.length; first++) {
      for (let second = first + 1; second < units.length; second++) {
        const matchup = new Matchup(
          roster,
          [units[first], units[second]],
          command,
          kitersIn(roster.rules, this.kites),
        );
        pairs.push({ words: new PairWords(matchup), places: [first, second] });
      }
    }
    return pairs;
  }

  /** @type {(pairs: Pair[]) => string} names the units that are favoured over the most others */
  overallVerdict(pairs) {
    if (pairs.every(({ words }) => (words.forecast?.chance ?? null) === null))
      return "None of these fights has a forecast.";
    const records = this.units.map((unit) => ({ unit, beaten: /** @type {string[]} */ ([]) }));
    for (const { words, places } of pairs) {
      if (words.loser === null) continue;
      const winner = records[places[1 - words.loser]];
      winner.beaten.push(this.units[places[words.loser]].plural);
    }
    const most = Math.max(...records.map(({ beaten }) => beaten.length));
    const clauses = records
      .filter(({ beaten }) => beaten.length === most)
      .map(({ unit, beaten }) => `${unit.plural} are favoured over ${listText(beaten)}`);
    const verdict = most ? clauses.join("; ") : "they are even";
    return withOneFullStop(`For the same ${this.roster.phrases.priceName}, ${verdict}.`);
  }

  /** @type {(pair: Pair) => HTMLElement} open if it is the only pair, and otherwise folded under its verdict */
  pairCard(pair) {
    const { words } = pair;
    const verdict = words.matchup.duel ? words.forecastVerdict() : words.verdict();
    const forecast = make("div", { class: "forecast" }, ...this.evidence(pair));
    const paper = this.onPaper(words);
    if (this.units.length === 2) {
      forecast.prepend(make("p", { class: "verdict" }, verdict));
      return make("div", { class: "card pair" }, forecast, paper);
    }
    // The verdict of a fight names both units already.
    const names = hasFight(words) ? "" : `${words.matchup.units.map(({ label }) => label).join(" vs ")}. `;
    const summary = make("summary", {}, names, verdict);
    return make("details", { class: "card" }, summary, make("div", { class: "pair" }, forecast, paper));
  }

  /** @type {(pair: Pair) => Child[]} what stands under the forecast's verdict */
  evidence(pair) {
    const { roster, command } = this;
    const { matchup, forecast } = pair.words;
    const volleys = matchup.sides
      .filter((side) => side.kill && fliesPast(side.unit))
      .map((side) => make("p", {}, volleyText(roster, side, command)));
    if (!forecast) return volleys;
    const watch = make("a", { href: this.battleAddress(pair, forecast.armies) }, "Watch the fight");
    return [
      ...evidenceFor(roster, forecast, matchup.field),
      hasFight(pair.words) &&
        make("p", {}, survivorsText(roster, forecast), " ", pair.words.neededToWin(), " ", watch),
      ...volleys,
      smallPrint(roster, forecastNotes(roster, forecast.armies, command), roster.phrases.priceNote),
    ];
  }

  /** @type {(pair: Pair, armies: Troop[][]) => string} */
  battleAddress({ words, places }, armies) {
    const [left, right] = words.matchup.units.map(
      ({ id }, side) => `${id}:${Math.min(armies[side][0].count, MOST_UNITS)}`,
    );
    /** @param {number} place all units after the first share one choice of upgrades */
    const upgradesOf = (place) => this.upgrades[Math.min(1, place)] ?? undefined;
    return battleLink({
      left,
      right,
      left_upgrades: upgradesOf(places[0]),
      right_upgrades: upgradesOf(places[1]),
    });
  }

  /** @type {(words: PairWords) => HTMLElement} the results that ignore movement, each with its working */
  onPaper(words) {
    return make(
      "div",
      { class: "paper" },
      make("h2", {}, "On paper"),
      ...this.killRows(words.matchup),
      this.duelRow(words),
      ...this.ratioRows(words),
      make("p", { class: "hint" }, words.dissent()),
    );
  }

  /** @type {(matchup: Matchup) => HTMLElement[]} each unit's time to kill the other */
  killRows({ units, sides }) {
    const { roster, command } = this;
    const upgrades = new Set(units.flatMap((unit) => upgradeLines(roster, unit)));
    return sides.map((side) => {
      const { text, detail } = attackWords(roster, side);
      const label = `${side.unit.label} ${side.kill ? "kills" : "against"} ${side.target.label}`;
      return paperRow(label, [make("strong", {}, text), " ", detail && make("small", {}, detail)], () => [
        ...upgrades,
        ...killWorking(roster, side, command),
        !fliesPast(side.unit) && volleyText(roster, side, command),
        ...armamentCaveats(roster, side),
      ]);
    });
  }

  /** @param {PairWords} words */
  duelRow(words) {
    const { duel } = words.matchup;
    return paperRow("One on one", [make("strong", {}, words.verdict())], () => [
      words.rangeNote(),
      duel && duelNote(words.matchup),
      duel && this.chart(words.matchup, duel),
      ...words.caveats,
    ]);
  }

  /** @type {(words: PairWords) => HTMLElement[]} the first cost always has a row, to say why there is no ratio */
  ratioRows(words) {
    const { roster } = this;
    const { matchup } = words;
    const hasWholePrice = Object.keys(roster.weights).length > 1;
    const costs = hasWholePrice ? [wholePrice(roster), ...roster.costs] : roster.costs;
    const shown = costs.filter(({ id }, index) => index === 0 || matchup.ratio(id));
    return shown.map((cost) => {
      const { headline, sentence } = words.value(cost);
      return paperRow(
        cost.ratio,
        [make("strong", {}, headline), " ", !matchup.ratio(cost.id) && sentence],
        () => [
          sentence,
          ratioWorking(words, cost),
          matchup.rates && roster.phrases.ratioNote,
          ...words.caveats,
          !matchup.isExact && roster.caveats.estimate,
        ],
      );
    });
  }

  /** @type {(matchup: Matchup, duel: {tick: number, left: number[]}) => HTMLElement} */
  chart(matchup, { tick, left }) {
    const course = matchup.course();
    const lines = matchup.units.map(({ label, hit_points: full }, place) => ({
      path: course ? healthPath(course, place, full) : `M0 0L100 ${100 - (100 * left[place]) / full}`,
      label: `${label}: ${pointsText(full)} → ${pointsText(left[place])}`,
    }));
    return healthChart("Hit points in the duel", timeText(this.roster, tick), lines);
  }

  /** A table of every unit's time to kill every unit, itself included. */
  timeToKill() {
    const { roster, command, units } = this;
    const attacks = units.map((unit) => units.map((target) => armamentOf(roster, unit, target, command)));
    const rows = units.map((unit, place) => [
      unitLink(unit),
      ...attacks[place].map((armament) => {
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
