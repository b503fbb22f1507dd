// The fold "What would make it even?", which has a button that tries each answer as a what-if.
import { caseHolds, casesAbout } from "../model/expectations.js";
import { statGroups } from "../model/stat-groups.js";
import { evenChange } from "../model/tuning.js";
import { turnsBetween } from "../model/turns.js";
import { PairWords } from "../words/pair.js";
import { listText, shortListText } from "../words/phrases.js";
import { HOW_FAR, changeText, editOf, groupLabel, withChange } from "../words/tuning.js";
import { actionButton, fill, make } from "./elements.js";
import { otherFights } from "./turned.js";
import { letPageRespond } from "./work.js";

/** @import { Matchup } from "../model/matchup.js" */
/** @import { StatGroup, Values } from "../model/stat-groups.js" */
/** @import { Change } from "../model/tuning.js" */
/** @import { WhatIf } from "./what-if.js" */

/**
 * @typedef {Change & {side: number, note: HTMLElement}} Offer a change that makes the fight even
 *
 * @typedef {object} SideReport what the search found for one of the two units
 * @property {string} name
 * @property {Offer[]} offers
 * @property {string[]} jumps the changes that turn the fight but jump past even, in words
 * @property {string[]} hopeless the names of the stats of which no value turns the fight
 */

// A note names so many of the other fights that an offer turns.
const MOST_TURNS_NAMED = 4;

/**
 * The fold is made anew for each edit. While it stays open for one pair it keeps its height,
 * so that it does not move the field in which the reader is typing.
 */
let lastShown = { pair: "", height: 0 };

/**
 * Makes the fold, or gives false if the fight has no loser. The search starts when the reader opens it.
 * @param {WhatIf} whatIf
 * @param {(from: Roster) => Matchup} matchupIn the pair in view, with its upgrades, in an edited roster
 * @param {() => void} onEdit
 */
export function makeEven(whatIf, matchupIn, onEdit) {
  const matchup = matchupIn(whatIf.edited);
  if (new PairWords(matchup).loser === null) return false;
  const pair = String(matchup.units.map(({ id }) => id));
  const body = make("div", { "aria-busy": "true" }, make("p", { role: "status" }, "Trying each stat…"));
  const fold = make(
    "details",
    { id: "make-even", class: "card" },
    make("summary", {}, "What would make it even?"),
    body,
  );
  if (lastShown.pair === pair)
    Object.assign(body.style, { height: `${lastShown.height}px`, overflowY: "auto" });
  else body.style.display = "flow-root";
  const noteHeight = () => {
    if (body.isConnected && fold.open) lastShown = { pair, height: body.getBoundingClientRect().height };
  };
  const search = () => new EvenSearch(whatIf, matchupIn, body).show(onEdit, noteHeight);
  fold.addEventListener("toggle", search, { once: true });
  return fold;
}

/**
 * A paragraph that lists some stats of each unit, or false if neither has any.
 * @type {(opening: string, reports: SideReport[], statsOf: (report: SideReport) => string) => HTMLElement | false}
 */
function statsHint(opening, reports, statsOf) {
  const sentences = reports.filter(statsOf).map((report) => `${report.name}: ${statsOf(report)}.`);
  return sentences.length > 0 && make("p", { class: "hint" }, [opening, ...sentences].join(" "));
}

/** One search, which fills the fold's body. It stops early once that body has left the page. */
class EvenSearch {
  /** @param {WhatIf} whatIf @param {(from: Roster) => Matchup} matchupIn @param {HTMLElement} body */
  constructor(whatIf, matchupIn, body) {
    this.whatIf = whatIf;
    this.matchupIn = matchupIn;
    this.body = body;
    this.matchup = matchupIn(whatIf.edited);
  }

  /** @type {(group: StatGroup, values: Values) => Roster | null} */
  rosterWith(group, values) {
    return withChange(this.whatIf.roster, this.whatIf.written, group, values);
  }

  /** @type {(from: Roster | null, side: number) => number | null} the chance that this side wins */
  chanceIn(from, side) {
    const chance = from && this.matchupIn(from).forecast()?.chance;
    if (typeof chance !== "number") return null;
    return side === 0 ? chance : 1 - chance;
  }

  /**
   * The buttons come first, as what else they turn takes far longer to find.
   * @type {(onEdit: () => void, onDrawn: () => void) => Promise<void>}
   */
  async show(onEdit, onDrawn) {
    const reports = [await this.reportOn(0), await this.reportOn(1)];
    this.draw(reports, onEdit);
    onDrawn();
    for (const [side, { offers }] of reports.entries()) await this.noteSideEffects(side, offers);
    onDrawn();
    this.body.setAttribute("aria-busy", "false");
  }

  /** @type {(reports: SideReport[], onEdit: () => void) => void} */
  draw(reports, onEdit) {
    const offers = reports.flatMap((report) => report.offers).sort((one, other) => one.size - other.size);
    const opening = offers.length
      ? "Any one of these. The smallest change is first."
      : "No change to one stat does.";
    fill(
      this.body,
      make("p", {}, opening),
      make("ul", { class: "plain" }, ...offers.map((offer) => this.item(offer, onEdit))),
      statsHint("These turn the fight, but jump past even.", reports, ({ jumps }) => jumps.join("; ")),
      statsHint(`No value will do for these, ${HOW_FAR}.`, reports, ({ hopeless }) =>
        hopeless.length ? listText(hopeless) : "",
      ),
    );
  }

  /** @type {(side: number) => Promise<SideReport>} */
  async reportOn(side) {
    const { roster } = this.whatIf;
    const unit = this.matchup.units[side].base ?? this.matchup.units[side];
    const chance = this.chanceIn(this.whatIf.edited, side);
    /** @type {(group: StatGroup, values: Values) => number | null} */
    const chanceWith = (group, values) => this.chanceIn(this.rosterWith(group, values), side);
    /** @type {Offer[]} */
    const offers = [];
    const jumps = [];
    const hopeless = [];
    for (const group of statGroups(roster, unit, this.matchup.units[1 - side])) {
      await letPageRespond();
      if (!this.body.isConnected) break;
      const change = evenChange(roster, group, { chance, chanceWith });
      if (change?.isEven)
        offers.push({ ...change, side, note: make("p", { class: "hint" }, "Checking its other fights…") });
      else if (change) jumps.push(changeText(roster, group, change.values));
      else hopeless.push(groupLabel(roster, group));
    }
    return { name: this.nameOf(side), offers, jumps, hopeless };
  }

  /**
   * The unit's own label, without the "(what-if)" that an edit adds.
   * @param {number} side
   */
  nameOf(side) {
    const { id, label } = this.matchup.units[side];
    return this.whatIf.roster.units.find((unit) => unit.id === id)?.label ?? label;
  }

  /** @type {(offer: Offer, onEdit: () => void) => HTMLElement} */
  item({ group, values, side, note }, onEdit) {
    const text = changeText(this.whatIf.roster, group, values);
    const button = actionButton(`${this.nameOf(side)}: ${text}`, {}, () => {
      this.whatIf.write(`${this.whatIf.written},${editOf(group, values)}`, true);
      onEdit();
    });
    return make("li", {}, button, note);
  }

  /**
   * Writes under each offer which other fights it turns, and which expectations it breaks.
   * The turns are found as for the list that follows a tap, so the two agree.
   * @type {(side: number, offers: Offer[]) => Promise<void>}
   */
  async noteSideEffects(side, offers) {
    if (!offers.length) return;
    const { roster, edited } = this.whatIf;
    const { units, command } = this.matchup;
    const isCalledOff = () => !this.body.isConnected;
    /** @param {Roster} from */
    const unitIn = (from) => this.matchupIn(from).units[side];
    const question = { unitIn, shown: units, command, isCalledOff };
    const before = await otherFights(roster, question);
    const holding = casesAbout(edited, units[side].id).filter((one) => caseHolds(edited, one));
    for (const { group, values, note } of offers) {
      const from = this.rosterWith(group, values) ?? edited;
      const after = await otherFights(from, question);
      if (isCalledOff()) return;
      const turns = [...new Set(turnsBetween(before, after).map(({ other }) => other.label))];
      const broken = holding.filter((one) => !caseHolds(from, one));
      const notes = [
        turns.length
          ? `Turns its fights with ${shortListText(turns, MOST_TURNS_NAMED)}`
          : "Turns no other fight",
        ...new Set(broken.map(({ expectation }) => `Breaks: ${expectation.text}`)),
      ];
      fill(note, notes.join(". "));
    }
  }
}
