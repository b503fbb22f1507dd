// A pair in sentences: the twin of matchups/wording/matchups.py, from the same phrases.
"use strict";

/**
 * @typedef {{unit: ListedUnit, shard: Shard}} Entry
 * @typedef {Entry & ReturnType<typeof attackIn>} Attacker one side of a pair, with its attack on the other
 */

class PairWords {
  /**
   * @param {ForecastData} data
   * @param {Entry} one
   * @param {Entry} other
   * @param {boolean} command
   */
  constructor(data, one, other, command) {
    const entries = one.unit.id > other.unit.id ? [other, one] : [one, other];
    this.data = data;
    /** @type {Attacker[]} in order of id, as the pair's figures are */
    this.sides = entries.map((entry, at) => ({
      ...entry,
      ...attackIn(entry.shard, entries[1 - at].unit.id, command),
    }));
    this.pair = pairIn(entries[0].shard, entries[1].unit.id, command);
    this.caveats = [...new Set(this.sides.flatMap(({ armament }) => armament.caveats))].sort();
    this.marks = this.caveats.map((caveat) => caveat[0]).join("");
  }

  /** @type {(key: string, first: number, values?: Record<string, string | number>) => string} */
  say(key, first, values = {}) {
    const [unit, other] = [this.sides[first].unit.label, this.sides[1 - first].unit.label];
    return phrase(this.data, key, { unit, other, ...values });
  }

  verdict() {
    if (!this.pair) return this.whyNoFight() || this.say("noFight", 0);
    const { tick, left } = this.pair;
    const when = tick
      ? `in ${durationText(tick, this.data.rules.ticksPerSecond)}`
      : this.say("onFirstShot", 0);
    const winner = left.findIndex(Boolean);
    if (winner < 0) return this.say("draw", 0, { when }) + this.marks;
    const { hitPoints, recovery } = this.sides[winner].shard.fighter;
    const key = left[winner] === hitPoints && !recovery?.shield ? "duelWinUnhurt" : "duelWin";
    return this.say(key, winner, { when, left: countText(left[winner], "hit point") }) + this.marks;
  }

  whyNoFight() {
    for (const [at, { armament }] of this.sides.entries()) {
      if (armament.damages.length) return this.say("noEnd", at);
      if (armament.isSwitchedOff) return this.say("noFightSwitchedOff", at);
      if (armament.selfDestructs) return `${this.say("noFightButBlast", at)}§`;
    }
    return "";
  }

  rangeNote() {
    if (!this.pair) return "";
    const helpless = this.sides.findIndex(({ kill }) => !kill);
    if (helpless >= 0) {
      const { isSwitchedOff, selfDestructs, neverKills } = this.sides[helpless].armament;
      if (neverKills) return this.say("outhealed", helpless);
      return this.say(isSwitchedOff ? "onlyOnCommand" : selfDestructs ? "onlyBlast" : "cannotHarm", helpless);
    }
    const [ours, theirs] = this.sides.map(({ armament }) => armament.range);
    if (ours === theirs) return this.say("bothReach", 0, { range: numberText(ours) });
    const [far, near, gap] = [Math.max(ours, theirs), Math.min(ours, theirs), Math.abs(ours - theirs)].map(
      (n) => numberText(n),
    );
    return this.say("outranges", theirs > ours ? 1 : 0, { gap, far, near });
  }

  /**
   * @param {number} place among the game's costs
   * @param {string} cost its name
   * @returns {{headline: string, sentence: string, better?: number, times?: string}}
   */
  value(place, cost) {
    const prices = this.sides.map(({ shard }) => shard.fighter.cost[place]);
    const headline = this.say("noRatio", 0);
    if (!this.pair) return { headline, sentence: this.whyNoFight() || this.say("neitherHarms", 0) };
    const { rates, isExact } = this.pair;
    if (!rates) return { headline, sentence: this.rangeNote() };
    if (prices.includes(0)) {
      return {
        headline,
        sentence: this.say(prices.some(Boolean) ? "free" : "bothFree", prices.indexOf(0), { cost }),
      };
    }
    const first = (Math.sqrt(rates[0] / rates[1]) * prices[1]) / prices[0];
    const [better, ratio] = first < 1 ? [1, 1 / first] : [0, first];
    // The rates have nine digits.
    const [times, inverse] = [ratio, 1 / ratio].map((value) => numberText(Number(value.toPrecision(8))));
    const [figure, reverse] = [times, inverse].map((text) => `${isExact ? "" : "≈"}×${text}${this.marks}`);
    if (times === "1")
      return {
        headline: `${this.say("even", 0)} ${figure}`,
        sentence: this.say("evenFight", 0, { cost }),
        better,
        times,
      };
    const sentence = this.say("value", better, { times, cost, reverse });
    return { headline: `${this.sides[better].unit.label} ${figure}`, sentence, better, times };
  }

  get isUnmeasured() {
    const fighters = this.sides.map(({ shard }) => shard.fighter);
    return fighters.some((unit) => unit.isUnusual) || fighters.every((unit) => unit.ground === AIR);
  }

  forecast() {
    const price = this.data.priceName;
    if (!this.pair?.forecast)
      return this.say("noPrice", this.sides[0].shard.fighter.price ? 1 : 0, { price });
    const { sizes, health } = this.pair.forecast;
    if (Math.min(...health) === 1) return this.say("noContact", 0);
    const first = health[0] < health[1] ? 1 : 0;
    const [ours, theirs] = [first, 1 - first].map((at) => squadText(this.sides[at].unit, sizes[at]));
    const isClose = Math.abs(health[0] - health[1]) < this.data.model.close;
    const key = isClose ? "pairClose" : health[first] === 1 ? "pairWinUnhurt" : "pairWin";
    const values = {
      price,
      ours,
      theirs,
      beat: sizes[first] === 1 ? "beats" : "beat",
      left: about(health[first]),
    };
    return this.say(key, first, values) + (this.isUnmeasured ? this.data.phrases.unmeasured[0] : "");
  }
}

/** @type {(count: number, noun: string) => string} */
function countText(count, noun) {
  return `${numberText(count, 3)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @type {(armament: Armament, kill: Kill) => string} */
function hitsText({ projectiles }, { hits, byGun }) {
  const attacks = byGun.reduce((sum, count, at) => sum + Math.ceil(count / projectiles[at]), 0);
  return countText(hits, "hit") + (attacks === hits ? "" : ` in ${countText(attacks, "attack")}`);
}
