// A pair in sentences: the twin of matchups/wording/matchups.py, from the same phrases.
import { gradeOf } from "../model/grades.js";
import { oneVolley } from "../model/armament.js";
import { sumOf } from "../model/basics.js";
import { fewestOfOne, seenBy } from "../model/forecast.js";
import { MOST_UNITS, armySize } from "../model/troops.js";
import { costOf, fliesPast, uncounted } from "../model/units.js";
import { armamentCaveats, marksOf } from "./caveats.js";
import { headline, squadText } from "./forecast.js";
import { countText, numberText, timeText } from "./numbers.js";
import { phrase } from "./phrases.js";

/** @import { Armament } from "../model/armament.js" */
/** @import { Matchup } from "../model/matchup.js" */

export class PairWords {
  /** @param {Matchup} matchup */
  constructor(matchup) {
    this.matchup = matchup;
    this.roster = matchup.roster;
    /** Where either unit would do, the one whose id comes first is named. */
    this.order = matchup.units[0].id > matchup.units[1].id ? [1, 0] : [0, 1];
    this.caveats = [...new Set(matchup.sides.flatMap((side) => armamentCaveats(this.roster, side)))].sort();
    this.marks = marksOf(this.caveats);
    this.forecast = matchup.forecast();
  }

  /** @type {(key: string, first: number, values?: Record<string, string | number>) => string} */
  say(key, first, values = {}) {
    const { units } = this.matchup;
    const names = { unit: units[first].label, other: units[1 - first].label, means: uncounted(units[first]) };
    return phrase(this.roster, key, { ...names, ...values });
  }

  verdict() {
    const { duel, units } = this.matchup;
    if (!duel) return this.whyNoFight() || this.say("noFight", 0);
    const when = duel.tick ? `in ${timeText(this.roster, duel.tick)}` : this.say("onFirstShot", 0);
    const winner = duel.left.findIndex(Boolean);
    if (winner < 0) return this.say("draw", 0, { when }) + this.marks;
    const key =
      duel.left[winner] === units[winner].hit_points && !units[winner].shield ? "duelWinUnhurt" : "duelWin";
    return this.say(key, winner, { when, left: countText(duel.left[winner], "hit point") }) + this.marks;
  }

  /** @param {number} side */
  isSwitchedOff(side) {
    return this.matchup.sides[side].uses.some((use) => use.exclusion === "SWITCHED_OFF");
  }

  whyNoFight() {
    for (const at of this.order) {
      const { guns, unit } = this.matchup.sides[at];
      if (guns.length) return this.say("noEnd", at);
      if (this.isSwitchedOff(at)) return this.say("noFightSwitchedOff", at);
      if (uncounted(unit)) return `${this.say("noFightButBlast", at)}*`;
    }
    return "";
  }

  rangeNote() {
    const { duel, sides } = this.matchup;
    if (!duel) return "";
    const helpless = sides.findIndex(({ kill }) => !kill);
    if (helpless >= 0) {
      const { guns, unit } = sides[helpless];
      const key = this.isSwitchedOff(helpless)
        ? "onlyOnCommand"
        : uncounted(unit)
          ? "onlyBlast"
          : "cannotHarm";
      return this.say(guns.length ? "outhealed" : key, helpless);
    }
    const [ours, theirs] = sides.map(({ range }) => range);
    if (ours === theirs) return this.say("bothReach", 0, { range: numberText(ours) });
    const [far, near, gap] = [Math.max(ours, theirs), Math.min(ours, theirs), Math.abs(ours - theirs)].map(
      (n) => numberText(n),
    );
    return this.say("outranges", theirs > ours ? 1 : 0, { gap, far, near });
  }

  /** @param {number} ratio */
  ratioText(ratio) {
    return `${this.matchup.isExact ? "" : this.roster.caveats.estimate[0]}×${numberText(ratio)}${this.marks}`;
  }

  /** @type {(cost: Cost) => {headline: string, sentence: string, better?: number, times?: string}} */
  value({ id, name: cost }) {
    const { duel, rates, units } = this.matchup;
    const [headline, first] = [this.say("noRatio", 0), this.matchup.ratio(id)];
    if (!duel) return { headline, sentence: this.whyNoFight() || this.say("neitherHarms", 0) };
    if (!rates) return { headline, sentence: this.rangeNote() };
    const prices = units.map((unit) => costOf(unit, id));
    if (!first)
      return {
        headline,
        sentence: this.say(prices.some(Boolean) ? "free" : "bothFree", prices.indexOf(0), { cost }),
      };
    const [better, ratio] = first < 1 ? [1, 1 / first] : [0, first];
    const times = numberText(ratio);
    const leader = times === "1" ? this.say("even", 0) : units[better].label;
    const sentence = this.say(times === "1" ? "evenFight" : "value", better, {
      units: units[better].plural,
      others: units[1 - better].plural,
      times,
      cost,
      reverse: this.ratioText(1 / ratio),
    });
    return { headline: `${leader} ${this.ratioText(ratio)}`, sentence, better, times };
  }

  forecastVerdict() {
    const price = this.roster.phrases.priceName;
    if (!this.forecast)
      return this.say("noPrice", this.order.find((at) => !this.matchup.units[at].price) ?? 0, { price });
    const verdict = headline(this.roster, this.forecast, this.order[0]);
    return this.forecast.chance === null ? verdict : this.say("samePrice", 0, { price, verdict });
  }

  /** The side that is behind, unless the fight is even or has no forecast. */
  get loser() {
    return gradeOf(this.roster, this.forecast?.chance ?? null)
      ? Number((this.forecast?.lead ?? 0) > 0)
      : null;
  }

  /** How many of the loser would win. */
  neededToWin() {
    const [{ roster, forecast: result, loser }, { units, rates, field }] = [this, this.matchup];
    if (!rates || !result || loser === null || result.armies.some((a) => armySize(a) >= MOST_UNITS))
      return "";
    const count = fewestOfOne(roster, units[loser], result.armies[1 - loser], seenBy(field, loser));
    return phrase(roster, count ? "neededToWin" : "neverWins", {
      count: squadText(units[loser], count ?? MOST_UNITS),
    });
  }

  /** Why the exact figures point the other way, if they do. */
  dissent() {
    const [{ loser }, { duel, units }] = [this, this.matchup];
    if (loser === null) return "";
    const { better, times } = this.value(wholePrice(this.roster));
    if (better === loser && times !== "1") return this.say("ratioDissents", loser);
    if (!duel?.left[loser]) return "";
    return this.say(units[loser].price > units[1 - loser].price ? "duelIsDearer" : "duelDissents", loser);
  }
}

/** @type {(roster: Roster, armament: Armament, command: boolean) => string} */
export function volleyText(roster, { unit, target }, command) {
  const count = unit === target ? 0 : Number(oneVolley(roster.rules, unit, target, command));
  const words = { ours: squadText(unit, count), kill: count === 1 ? "kills" : "kill", other: target.label };
  return count ? phrase(roster, fliesPast(unit) ? "pass" : "volley", words) + bombsText(unit) : "";
}

/** @type {(unit: Unit) => string} */
function bombsText(unit) {
  const bombs = sumOf(unit.weapons, (weapon) => (weapon.dropped ? weapon.hits * weapon.bombs_per_pass : 0));
  const isEstimate = unit.weapons.some((weapon) => weapon.bombs_per_pass > 1);
  return bombs
    ? ` Each drops ${countText(bombs, "bomb")} a pass${isEstimate ? ", by our estimate" : ""}.`
    : "";
}

/** @type {(roster: Roster) => Cost} */
export const wholePrice = ({ phrases }) => ({ id: "", name: phrases.priceName, ratio: "Price for price" });
