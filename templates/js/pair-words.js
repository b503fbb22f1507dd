// A pair in sentences: the twin of matchups/wording/matchups.py, from the same phrases.
"use strict";

class PairWords {
  /** @param {Matchup} matchup */
  constructor(matchup) {
    this.matchup = matchup;
    this.roster = matchup.roster;
    /** Where either unit would do, the one whose id comes first is named. */
    this.order = matchup.units[0].id > matchup.units[1].id ? [1, 0] : [0, 1];
    this.caveats = [...new Set(matchup.sides.flatMap((side) => armamentCaveats(this.roster, side)))].sort();
    this.marks = marksOf(this.caveats);
    this.forecast = matchup.forecast();
    this.unmeasured = isUnmeasured(matchup.units.map((unit) => [unit])) ? this.roster.caveats.unmeasured : "";
  }

  /** @type {(key: string, first: number, values?: Record<string, string | number>) => string} */
  say(key, first, values = {}) {
    const { units } = this.matchup;
    return phrase(this.roster, key, { unit: units[first].label, other: units[1 - first].label, ...values });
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
      if (unit.self_destructs) return this.say("noFightButBlast", at) + this.roster.caveats.self_destructs[0];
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
        : unit.self_destructs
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
    const prices = units.map((unit) => unit.cost[id]);
    if (!first)
      return {
        headline,
        sentence: this.say(prices.some(Boolean) ? "free" : "bothFree", prices.indexOf(0), { cost }),
      };
    const [better, ratio] = first < 1 ? [1, 1 / first] : [0, first];
    const times = numberText(ratio);
    const leader = times === "1" ? this.say("even", 0) : units[better].label;
    const sentence = this.say(times === "1" ? "evenFight" : "value", better, {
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
    const { troops, health, lead } = this.forecast;
    if (Math.min(...health) === 1) return this.say("noContact", 0);
    const first = lead ? (lead > 0 ? 0 : 1) : this.order[0];
    const [ours, theirs] = [first, 1 - first].map((at) => squadText(troops[at].unit, troops[at].count));
    const key =
      Math.abs(lead) < this.roster.model.close
        ? "pairClose"
        : health[first] === 1
          ? "pairWinUnhurt"
          : "pairWin";
    const beat = troops[first].count === 1 ? "beats" : "beat";
    return (
      this.say(key, first, { price, ours, theirs, beat, left: about(health[first]) }) +
      this.unmeasured.slice(0, 1)
    );
  }
}
