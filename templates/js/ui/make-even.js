// "What would make it even?", with a button that tries each answer as a what-if.
import { withEdits } from "../words/edits.js";
import { caseHolds, casesAbout } from "../words/expectations.js";
import { PairWords } from "../words/pair.js";
import { listText, shortListText } from "../words/phrases.js";
import { statGroups } from "../words/stat-groups.js";
import { HOW_FAR, evenChange } from "../words/tuning.js";
import { actionButton, fill, make } from "./elements.js";
import { otherFights, turnsBetween } from "./turned.js";
import { letPageRespond } from "./work.js";

/** @import { Matchup } from "../model/matchup.js" */
/** @import { Change } from "../words/tuning.js" */
/** @import { WhatIf } from "./what-if.js" */

/** @typedef {Change & {side: number, note: HTMLElement}} Offer */

/**
 * The fold is made anew for each edit. While it stays open for one pair it keeps its height,
 * so that it does not move the field in which the reader is typing.
 */
let lastShown = { pair: "", height: 0 };

/**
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
  fold.addEventListener("toggle", () => new EvenSearch(whatIf, matchupIn, body).show(onEdit, noteHeight), {
    once: true,
  });
  return fold;
}

class EvenSearch {
  /** @param {WhatIf} whatIf @param {(from: Roster) => Matchup} matchupIn @param {HTMLElement} body */
  constructor(whatIf, matchupIn, body) {
    this.whatIf = whatIf;
    this.matchupIn = matchupIn;
    this.body = body;
    this.matchup = matchupIn(whatIf.edited);
  }

  /** @param {string} edit on top of the reader's own */
  having(edit) {
    return withEdits(this.whatIf.roster, `${this.whatIf.written},${edit}`).edited;
  }

  /**
   * The buttons come first, as what else they turn takes far longer to find.
   * @type {(onEdit: () => void, onDrawn: () => void) => Promise<void>}
   */
  async show(onEdit, onDrawn) {
    const sides = [await this.offersFor(0), await this.offersFor(1)];
    const offers = sides.flatMap((side) => side.offers).sort((one, next) => one.size - next.size);
    const jumps = sides.flatMap(({ name, jumps }) => (jumps.length ? `${name}: ${jumps.join("; ")}.` : []));
    const hopeless = sides.flatMap(({ name, hopeless }) =>
      hopeless.length ? `${name}: ${listText(hopeless)}.` : [],
    );
    fill(
      this.body,
      make(
        "p",
        {},
        offers.length ? "Any one of these. The smallest change is first." : "No change to one stat does.",
      ),
      make("ul", { class: "plain" }, ...offers.map((offer) => this.item(offer, onEdit))),
      jumps.length > 0 &&
        make("p", { class: "hint" }, `These turn the fight, but jump past even. ${jumps.join(" ")}`),
      hopeless.length > 0 &&
        make("p", { class: "hint" }, `No value will do for these, ${HOW_FAR}. ${hopeless.join(" ")}`),
    );
    onDrawn();
    for (const [side, found] of sides.entries()) await this.noteSideEffects(side, found.offers);
    onDrawn();
    this.body.setAttribute("aria-busy", "false");
  }

  /** @param {number} side */
  async offersFor(side) {
    const { roster } = this.whatIf;
    const unit = this.matchup.units[side].stated ?? this.matchup.units[side];
    /** @param {string} edit */
    const chanceWith = (edit) => this.matchupIn(this.having(edit)).forecast()?.chance ?? null;
    /** @type {Offer[]} */
    const offers = [];
    const jumps = [];
    const hopeless = [];
    for (const group of statGroups(roster, unit, this.matchup.units[1 - side])) {
      await letPageRespond();
      if (!this.body.isConnected) break;
      const change = evenChange(roster, group, chanceWith);
      if (change?.isEven)
        offers.push({ ...change, side, note: make("p", { class: "hint" }, "Checking its other fights…") });
      else if (change) jumps.push(change.text);
      else hopeless.push(group.name);
    }
    return { name: this.nameOf(side), offers, jumps, hopeless };
  }

  /** @param {number} side */
  nameOf(side) {
    const { id, label } = this.matchup.units[side];
    return this.whatIf.roster.units.find((unit) => unit.id === id)?.label ?? label;
  }

  /** @type {(offer: Offer, onEdit: () => void) => HTMLElement} */
  item({ edit, text, side, note }, onEdit) {
    const button = actionButton(`${this.nameOf(side)}: ${text}`, {}, () => {
      this.whatIf.write(`${this.whatIf.written},${edit}`, true);
      onEdit();
    });
    return make("li", {}, button, note);
  }

  /**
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
    for (const { edit, note } of offers) {
      const from = this.having(edit);
      const after = await otherFights(from, question);
      if (isCalledOff()) return;
      const turns = [...new Set(turnsBetween(before, after).map(({ other }) => other.label))];
      const broken = holding.filter((one) => !caseHolds(from, one));
      const notes = [
        turns.length ? `Turns its fights with ${shortListText(turns, 4)}` : "Turns no other fight",
        ...new Set(broken.map(({ expectation }) => `Breaks: ${expectation.text}`)),
      ];
      fill(note, notes.join(". "));
    }
  }
}
