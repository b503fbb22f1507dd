// Lays out a comparison. Every figure and sentence in it comes from the build.
"use strict";

/** @typedef {{unit: ListedUnit, shard: Shard}} Entry */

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
   * @param {Entry} attacker
   * @param {Entry} target
   */
  attack({ shard }, { unit }) {
    const changed = this.command ? undefined : own(shard.attacksOff, unit.id);
    const found = changed ?? shard.attacks[this.data.units.indexOf(unit)];
    const [armament, time, hits, working] = typeof found === "number" ? [found, "", "", ""] : found;
    const [whyNot, lines, caveats] = shard.armaments[armament];
    return { time: time || whyNot, hits, working, lines, caveats };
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
    const isSwapped = one.unit.id > other.unit.id;
    const [first, second] = isSwapped ? [other, one] : [one, other];
    const pair = pairIn(first.shard, second.unit.id, this.command);
    const heading = make("h3", {}, unitLink(one.unit), " vs ", unitLink(other.unit));
    const weapons = [one, other].flatMap((entry, at) =>
      this.attack(entry, at ? one : other).lines.map((line) => `${entry.unit.label}: ${line}`),
    );
    const { verdict = this.data.noFight, rangeNote = "", values = [], caveats = [], chart } = pair ?? {};

    /** @type {(label: string, value: Value, lines: string[]) => HTMLElement} */
    const row = (label, [headline, sentence, sum], lines) => {
      const working = lines.length > 0 && this.working(["Working"], [...lines, sum]);
      const cell = make("td", {}, make("strong", {}, headline), " ", sentence, working);
      return make("tr", {}, make("th", { scope: "row" }, label), cell);
    };
    const ratios = this.data.ratios.map((label, at) => {
      const [headline, sentence, sum] = values[at] ?? ["No ratio", rangeNote, ""];
      return row(label, [headline, sentence, sum], sum ? weapons : []);
    });
    const table = make(
      "table",
      { class: "head-to-head" },
      row("One on one", [verdict, rangeNote, pair ? this.data.duelNote : ""], weapons),
      ...ratios,
    );
    if (!pair || !chart) return make("div", { class: "card pair" }, heading, table);

    const lines = [first, second].map(({ unit, shard }, at) => ({
      path: chart.paths[at],
      side: unit.badge.split(" ").at(-1),
      label: `${unit.label}: ${numberText(shard.fighter.hitPoints)} → ${numberText(chart.left[at])}`,
    }));
    const figure = healthChart("Hit points", chart.end, isSwapped ? lines.reverse() : lines);
    const lead = this.forecastPart([first, second], pair, isSwapped);
    return make("div", { class: "card pair" }, heading, lead, table, figure, noteList(caveats));
  }

  /**
   * @param {Entry[]} entries in order of id, as the pair's figures are
   * @param {NonNullable<ReturnType<typeof pairIn>>} pair
   * @param {boolean} isSwapped whether the reader has them the other way round
   */
  forecastPart(entries, { forecast, sizes, rateRatio, chart }, isSwapped) {
    const squads = entries.map(({ unit, shard }, at) => ({
      unit: { ...unit, ...shard.fighter },
      count: sizes?.[at] ?? 10,
    }));
    const data = { ...this.data, weapons: { ...entries[0].shard.guns, ...entries[1].shard.guns } };
    /** @type {Record<string, number>} */
    const favoured = { "the duel": chart.left.findIndex(Boolean) };
    const [cost, otherCost] = squads.map(({ unit }) => unit.cost[0]);
    if (rateRatio && cost && otherCost)
      favoured["the ratio"] = Math.sqrt(rateRatio) * otherCost > cost ? 0 : 1;
    const {
      turn = "",
      reasons = [],
      dissent = "",
    } = sizes ? explainForecast(data, squads, this.command, favoured) : {};
    const [left, right] = (isSwapped ? [...squads].reverse() : squads).map(
      ({ unit, count }) => `${unit.id}:${Math.min(count, MOST_UNITS)}`,
    );
    const address = `battle.html?left=${left}&right=${right}&model=forecast${this.command ? "" : "&command=0"}`;
    const items = [...reasons, dissent].filter(Boolean).map((reason) => make("li", {}, reason));
    return make(
      "div",
      { class: "forecast" },
      make("p", { class: "verdict" }, forecast),
      make("p", {}, turn, " ", make("a", { href: address }, "Watch the fight")),
      items.length > 0 && make("ul", { class: "reasons" }, ...items),
    );
  }

  timeToKill() {
    const entries = this.entries.filter(
      (entry, at) => this.entries.findIndex((e) => e.unit === entry.unit) === at,
    );
    const attacks = entries.map((attacker) => entries.map((target) => this.attack(attacker, target)));
    const rows = entries.map(({ unit }, at) => [
      unitLink(unit),
      ...attacks[at].map(({ time, hits, working, lines }) =>
        this.working([make("strong", {}, time), " ", hits && make("small", {}, hits)], [...lines, working]),
      ),
    ]);
    const headings = ["Attacker", ...entries.map(({ unit }) => `On ${unit.label}`)];
    return [
      dataTable("Times to kill", headings, rows, "words"),
      noteList([
        ...attacks.flat().flatMap((attack) => attack.caveats),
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
