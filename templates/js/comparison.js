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
    const note = make("p", { class: "hint" }, this.data.ratioNote);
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
    if (!chart) return make("div", { class: "card pair" }, heading, table);

    const lines = [first, second].map(({ unit, shard }, at) => ({
      path: chart.paths[at],
      side: unit.badge.split(" ").at(-1),
      label: `${unit.label}: ${numberText(shard.hitPoints)} → ${numberText(chart.left[at])}`,
    }));
    const figure = healthChart("Hit points", chart.end, isSwapped ? lines.reverse() : lines);
    const armies = make("p", {}, this.battleLink(one, other));
    return make("div", { class: "card pair" }, heading, table, figure, noteList(caveats), armies);
  }

  /**
   * @param {Entry} one
   * @param {Entry} other
   */
  battleLink(one, other) {
    const counts = equalCounts(one.shard.price, other.shard.price);
    const [left, right] = counts ?? [10, 10];
    const query = `left=${one.unit.id}:${left}&right=${other.unit.id}:${right}${this.command ? "" : "&command=0"}`;
    const isNear = Math.abs((left * one.shard.price) / (right * other.shard.price) - 1) < 0.15;
    const equal = counts ? ` ${isNear ? "at" : "as near as they go to"} equal ${this.data.mainCost}` : "";
    return make("a", { href: `battle.html?${query}` }, `Fight as armies${equal}: ${left} against ${right}`);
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

/**
 * Army sizes of about equal cost, with about ten of the dearer unit.
 * @param {number} price
 * @param {number} otherPrice
 * @returns {number[] | null} null if either is free
 */
function equalCounts(price, otherPrice) {
  if (!price || !otherPrice) return null;
  const ratio = Math.max(price, otherPrice) / Math.min(price, otherPrice);
  const choices = Array.from({ length: 20 }, (_, at) => ({
    dear: at + 1,
    cheap: Math.min(MOST_UNITS, Math.round((at + 1) * ratio)),
  }));
  /** @param {{dear: number, cheap: number}} choice */
  const misfit = ({ dear, cheap }) => Math.abs(Math.log(cheap / (dear * ratio))) + Math.abs(dear - 10) / 2000;
  const [best] = choices.sort((one, other) => misfit(one) - misfit(other));
  return price > otherPrice ? [best.dear, best.cheap] : [best.cheap, best.dear];
}
