// Lays out a comparison. Every figure in it comes from the build.
"use strict";

// Past this, a duel's chart is two straight lines.
const MOST_CHART_STEPS = 200_000;

class Comparison {
  /**
   * @param {HomeData} data
   * @param {Entry[]} entries
   * @param {boolean} command
   */
  constructor(data, entries, command) {
    this.data = data;
    this.entries = entries;
    this.command = command;
  }

  /** @returns {Child[]} */
  sections() {
    const pairs = this.entries.flatMap((one, at) =>
      this.entries.slice(at + 1).map((other) => this.pairCard(one, other)),
    );
    const note = make("p", { class: "hint" }, `${this.data.phrases.note} ${this.data.ratioNote}`);
    return [
      pairs.length > 0 &&
        make("section", { id: "head-to-head" }, make("h2", {}, "Head to head"), ...pairs, note),
      make("section", { id: "time-to-kill" }, make("h2", {}, "Time to kill"), ...this.timeToKill()),
      make("section", { id: "side-by-side" }, make("h2", {}, "Side by side"), this.sideBySide()),
    ];
  }

  /**
   * @param {Child[]} summary
   * @param {string[]} lines
   */
  working(summary, lines) {
    const paragraphs = lines.filter(Boolean).map((line) => make("p", {}, line));
    return make("details", {}, make("summary", {}, ...summary), ...paragraphs);
  }

  /**
   * @param {Entry} one
   * @param {Entry} other
   */
  pairCard(one, other) {
    const words = new PairWords(this.data, one, other, this.command);
    const { pair, sides } = words;
    const order = sides[0].unit === one.unit ? [0, 1] : [1, 0];
    const heading = make("h3", {}, unitLink(one.unit), " vs ", unitLink(other.unit));
    const weapons = order.flatMap((at) =>
      sides[at].armament.lines.map((line) => `${sides[at].unit.label}: ${line}`),
    );

    /** @type {(label: string, headline: string, sentence: string, lines: string[]) => HTMLElement} */
    const row = (label, headline, sentence, lines) => {
      const working = lines.length > 0 && this.working(["Working"], lines);
      const cell = make("td", {}, make("strong", {}, headline), " ", sentence, working);
      return make("tr", {}, make("th", { scope: "row" }, label), cell);
    };
    const ratios = this.data.costs.map((cost, place) => {
      const [{ headline, sentence }, sum] = [words.value(place, cost), ratioWorking(words, place, cost)];
      return row(this.data.ratios[place], headline, sentence, sum ? [...weapons, sum] : []);
    });
    const duel = row("One on one", words.verdict(), words.rangeNote(), [
      ...weapons,
      pair ? this.data.duelNote : "",
    ]);
    const table = make("table", { class: "head-to-head" }, duel, ...ratios);
    const notes = noteList([
      ...words.caveats,
      ...(pair && !pair.isExact ? [this.data.phrases.estimate] : []),
      ...(pair?.forecast?.health.some((left) => left < 1) && words.isUnmeasured
        ? [this.data.phrases.unmeasured]
        : []),
    ]);
    if (!pair) return make("div", { class: "card pair" }, heading, table, notes);

    const data = { ...this.data, weapons: { ...one.shard.guns, ...other.shard.guns } };
    const squads = sides.map(({ unit, shard }, at) => ({
      unit: { ...unit, ...shard.fighter },
      count: pair.forecast?.sizes[at] ?? 10,
    }));
    const parts = [
      this.forecastPart(data, words, squads, order),
      table,
      this.chart(data, pair, squads, order),
    ];
    return make("div", { class: "card pair" }, heading, ...parts, notes);
  }

  /** @type {(data: ForecastData, words: PairWords, squads: NamedContingent[], order: number[]) => HTMLElement} */
  forecastPart(data, words, squads, order) {
    const favoured = {
      "the duel": words.pair?.left.findIndex(Boolean) ?? -1,
      "the ratio": words.value(0, "").better ?? -1,
    };
    const {
      turn = "",
      reasons = [],
      dissent = "",
    } = words.pair?.forecast ? explainForecast(data, squads, this.command, favoured) : {};
    const [left, right] = order.map(
      (at) => `${squads[at].unit.id}:${Math.min(squads[at].count, MOST_UNITS)}`,
    );
    const address = `battle.html?left=${left}&right=${right}&model=forecast${this.command ? "" : "&command=0"}`;
    const items = [...reasons, dissent].filter(Boolean).map((reason) => make("li", {}, reason));
    return make(
      "div",
      { class: "forecast" },
      make("p", { class: "verdict" }, words.forecast()),
      make("p", {}, turn, " ", make("a", { href: inThisVersion(address) }, "Watch the fight")),
      items.length > 0 && make("ul", { class: "reasons" }, ...items),
    );
  }

  /** @type {(data: ForecastData, duel: {tick: number, left: number[]}, squads: NamedContingent[], order: number[]) => HTMLElement} */
  chart(data, { tick, left }, squads, order) {
    const armies = squads.map(({ unit }) => ({ troops: [{ unit, count: 1 }], spread: false, level: 0 }));
    const battle = new Battle(data, armies, { distance: null, closed: false, command: this.command });
    const paths = battle.advance(MOST_CHART_STEPS) && healthPaths(battle);
    const lines = order.map((at) => {
      const { label, badge, hitPoints } = squads[at].unit;
      return {
        path: paths ? paths[at] : `M0 0L100 ${100 - (100 * left[at]) / hitPoints}`,
        side: badge.split(" ").at(-1),
        label: `${label}: ${numberText(hitPoints, 3)} → ${numberText(left[at], 3)}`,
      };
    });
    return healthChart("Hit points in the duel", this.timeText(tick), lines);
  }

  /** @param {number} tick */
  timeText(tick) {
    return tick ? durationText(tick, this.data.rules.ticksPerSecond) : this.data.phrases.firstShot;
  }

  timeToKill() {
    const entries = this.entries.filter(
      (entry, at) => this.entries.findIndex((e) => e.unit === entry.unit) === at,
    );
    const attacks = entries.map(({ shard }) =>
      entries.map(({ unit }) => attackIn(shard, unit.id, this.command)),
    );
    const rows = entries.map(({ unit }, at) => [
      unitLink(unit),
      ...attacks[at].map(({ armament, kill }, place) => {
        const time = kill
          ? this.timeText(kill.tick) + armament.caveats.map((caveat) => caveat[0]).join("")
          : armament.whyNot;
        const summary = [make("strong", {}, time), " ", kill && make("small", {}, hitsText(armament, kill))];
        return this.working(
          summary,
          killWorking(this.data, { armament, kill }, entries[place].shard.fighter),
        );
      }),
    ]);
    const headings = ["Attacker", ...entries.map(({ unit }) => `On ${unit.label}`)];
    return [
      dataTable("Times to kill", headings, rows, "words"),
      noteList([
        ...attacks.flat().flatMap((attack) => attack.armament.caveats),
        "Open a time to see how it came about.",
      ]),
    ];
  }

  sideBySide() {
    const facts = this.data.facts.map((label, at) => [
      label,
      ...this.entries.map(({ shard }) => shard.facts[at]),
    ]);
    const weapons = this.entries.map(({ shard }) => {
      const lines = shard.weapons.map(([heading, summary]) =>
        make("div", {}, heading, " ", make("small", {}, summary)),
      );
      return lines.length ? make("div", { class: "weapons" }, ...lines) : "None";
    });
    const headings = this.entries.map(({ unit }) =>
      make(
        "span",
        {},
        unit.portrait && make("img", { class: "thumb", src: unit.portrait, alt: "" }),
        unitLink(unit),
      ),
    );
    return dataTable("Figures side by side", ["Unit", ...headings], [...facts, ["Weapons", ...weapons]]);
  }
}
