// A pair in sentences: the twin of matchups/wording/matchups.py, from the same phrases.
import { gradeOf } from "../model/grades.js";
import { oneVolley } from "../model/armament.js";
import { sumOf } from "../model/basics.js";
import { resistsAKill } from "../model/effects.js";
import { fewestOfOne, seenBy } from "../model/forecast.js";
import { MOST_UNITS, armySize } from "../model/troops.js";
import { costOf, fliesPast, uncounted } from "../model/units.js";
import { armamentCaveats, marksOf } from "./caveats.js";
import { headline, squadText } from "./forecast.js";
import { countText, numberText, timeText } from "./numbers.js";
import { phrase } from "./phrases.js";
import { otherMeans } from "./weapons.js";

/** @import { Armament } from "../model/armament.js" */
/** @import { Matchup } from "../model/matchup.js" */

/** The sentences about one matchup. A side is 0 for its first unit and 1 for the other. */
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

  /**
   * A phrase in which {unit} is the unit of side `first`, and {other} is its enemy.
   * @type {(key: string, first: number, values?: Record<string, string | number>) => string}
   */
  say(key, first, values = {}) {
    const { units } = this.matchup;
    const names = {
      unit: units[first].label,
      other: units[1 - first].label,
      means: otherMeans(units[first]),
    };
    return phrase(this.roster, key, { ...names, ...values });
  }

  verdict() {
    const { duel, units } = this.matchup;
    if (!duel) return this.whyNoFight() || this.say("noFight", 0);
    const when = duel.tick ? `in ${timeText(this.roster, duel.tick)}` : this.say("onFirstShot", 0);
    const winner = duel.left.findIndex(Boolean);
    if (winner < 0) return this.say("draw", 0, { when }) + this.marks;
    const isUnhurt = duel.left[winner] === units[winner].hit_points && !units[winner].shield;
    const key = isUnhurt ? "duelWinUnhurt" : "duelWin";
    return this.say(key, winner, { when, left: countText(duel.left[winner], "hit point") }) + this.marks;
  }

  /** @param {number} side */
  isSwitchedOff(side) {
    return this.matchup.sides[side].uses.some((use) => use.exclusion === "SWITCHED_OFF");
  }

  /** Empty unless one of the two has an attack that is left out or falls short. */
  whyNoFight() {
    for (const side of this.order) {
      const { guns, unit } = this.matchup.sides[side];
      if (guns.length) return this.say("noEnd", side);
      if (this.isSwitchedOff(side)) return this.say("noFightSwitchedOff", side);
      if (uncounted(unit)) return `${this.say("noFightButBlast", side)}*`;
      if (unit.summons) return this.say("noDuelButSummons", side);
    }
    return "";
  }

  /** @param {number} side */
  whyNoKill(side) {
    const { guns, unit, recovers } = this.matchup.sides[side];
    if (guns.length) return this.say(recovers ? "outhealed" : "neverFinishes", side);
    if (this.isSwitchedOff(side)) return this.say("onlyOnCommand", side);
    return this.say(otherMeans(unit) ? "onlyBlast" : "cannotHarm", side);
  }

  whoHoldsOff() {
    const holders = [0, 1].filter((side) => this.matchup.sides[side].firingWeapons.some(resistsAKill));
    return holders.length === 1 ? this.say("heldOff", holders[0]) : this.say("eitherHeldOff", 0);
  }

  /** Who outranges whom, or else why one of the two cannot kill the other. */
  rangeNote() {
    const { duel, sides, rates } = this.matchup;
    if (!duel) return "";
    const helpless = sides.findIndex(({ kill }) => !kill);
    if (helpless >= 0) return this.whyNoKill(helpless);
    if (!rates) return this.whoHoldsOff();
    const [ours, theirs] = sides.map(({ range }) => range);
    if (ours === theirs) return this.say("bothReach", 0, { range: numberText(ours) });
    return this.say("outranges", theirs > ours ? 1 : 0, {
      gap: numberText(Math.abs(ours - theirs)),
      far: numberText(Math.max(ours, theirs)),
      near: numberText(Math.min(ours, theirs)),
    });
  }

  /** @param {number} ratio */
  ratioText(ratio) {
    return `${this.matchup.isExact ? "" : this.roster.caveats.estimate[0]}×${numberText(ratio)}${this.marks}`;
  }

  /** @param {Cost} cost */
  whyNoRatio({ id, name }) {
    const { duel, rates, units } = this.matchup;
    if (!duel) return this.whyNoFight() || this.say("neitherHarms", 0);
    if (!rates) return this.rangeNote();
    const prices = units.map((unit) => costOf(unit, id));
    return this.say(prices.some(Boolean) ? "free" : "bothFree", prices.indexOf(0), { cost: name });
  }

  /**
   * One cost ratio, worded from the side that it favours, which is `better`.
   * @type {(cost: Cost) => {headline: string, sentence: string, better?: number, times?: string}}
   */
  value(cost) {
    const { units } = this.matchup;
    const firstsRatio = this.matchup.ratio(cost.id);
    if (!firstsRatio) return { headline: this.say("noRatio", 0), sentence: this.whyNoRatio(cost) };
    const better = firstsRatio < 1 ? 1 : 0;
    const ratio = Math.max(firstsRatio, 1 / firstsRatio);
    const times = numberText(ratio);
    const leader = times === "1" ? this.say("even", 0) : units[better].label;
    const sentence = this.say(times === "1" ? "evenFight" : "value", better, {
      units: units[better].plural,
      others: units[1 - better].plural,
      times,
      cost: cost.name,
      reverse: this.ratioText(1 / ratio),
    });
    return { headline: `${leader} ${this.ratioText(ratio)}`, sentence, better, times };
  }

  forecastVerdict() {
    const price = this.roster.phrases.priceName;
    if (!this.forecast) {
      const free = this.order.find((side) => !this.matchup.units[side].price) ?? 0;
      return this.say("noPrice", free, { price });
    }
    const verdict = headline(this.roster, this.forecast, this.order[0]);
    return this.forecast.chance === null ? verdict : this.say("samePrice", 0, { price, verdict });
  }

  /** The side that is behind, unless the fight is even or has no forecast. */
  get loser() {
    if (!this.forecast || !gradeOf(this.roster, this.forecast.chance)) return null;
    return this.forecast.lead > 0 ? 1 : 0;
  }

  /** How many of the loser would win. */
  neededToWin() {
    const { roster, forecast, loser } = this;
    const { units, rates, field } = this.matchup;
    if (!rates || !forecast || loser === null) return "";
    if (forecast.armies.some((army) => armySize(army) >= MOST_UNITS)) return "";
    const count = fewestOfOne(roster, units[loser], forecast.armies[1 - loser], seenBy(field, loser));
    return phrase(roster, count ? "neededToWin" : "neverWins", {
      count: squadText(units[loser], count ?? MOST_UNITS),
    });
  }

  /** Why the cost ratio or the duel favours the unit that loses the forecast, if either does. */
  dissent() {
    const { loser } = this;
    const { duel, units } = this.matchup;
    if (loser === null) return "";
    const { better, times } = this.value(wholePrice(this.roster));
    if (better === loser && times !== "1") return this.say("ratioDissents", loser);
    if (!duel?.left[loser]) return "";
    return this.say(units[loser].price > units[1 - loser].price ? "duelIsDearer" : "duelDissents", loser);
  }
}

/** @type {(roster: Roster, armament: Armament, command: boolean) => string} how many kill with one firing */
export function volleyText(roster, { unit, target }, command) {
  const count = unit === target ? 0 : Number(oneVolley(roster.rules, unit, target, command));
  const words = { ours: squadText(unit, count), kill: count === 1 ? "kills" : "kill", other: target.label };
  return count ? phrase(roster, fliesPast(unit) ? "pass" : "volley", words) + bombsText(unit) : "";
}

/** @type {(unit: Unit) => string} */
function bombsText(unit) {
  const bombs = sumOf(unit.weapons, (weapon) => (weapon.dropped ? weapon.hits * weapon.bombs_per_pass : 0));
  const isEstimate = unit.weapons.some((weapon) => weapon.bombs_per_pass > 1);
  if (!bombs) return "";
  return ` Each drops ${countText(bombs, "bomb")} a pass${isEstimate ? ", by our estimate" : ""}.`;
}

/** @type {(roster: Roster) => Cost} all costs together, in the form of a single cost */
export const wholePrice = ({ phrases }) => ({ id: "", name: phrases.priceName, ratio: "Price for price" });
