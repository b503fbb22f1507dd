// Lays out a comparison.
"use strict";

class Comparison {
  /** @param {Roster} roster @param {Unit[]} units @param {boolean} command */
  constructor(roster, units, command) {
    this.roster = roster;
    this.units = units;
    this.command = command;
  }

  /** @returns {Child[]} */
  sections() {
    const pairs = this.units.flatMap((one, at) =>
      this.units
        .slice(at + 1)
        .map((other) => this.pairCard(new Matchup(this.roster, [one, other], this.command))),
    );
    const note = make("p", { class: "hint" }, `${this.roster.phrases.note} ${this.roster.phrases.ratioNote}`);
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

  /** @param {Matchup} matchup */
  pairCard(matchup) {
    const [{ roster }, { units, sides, duel }, words] = [this, matchup, new PairWords(matchup)];
    const heading = make("h3", {}, unitLink(units[0]), " vs ", unitLink(units[1]));
    const weapons = sides.flatMap((side) =>
      armamentLines(roster, side).map((line) => `${side.unit.label}: ${line}`),
    );

    /** @type {(label: string, headline: string, sentence: string, lines: string[]) => HTMLElement} */
    const row = (label, headline, sentence, lines) => {
      const working = lines.length > 0 && this.working(["Working"], lines);
      const cell = make("td", {}, make("strong", {}, headline), " ", sentence, working);
      return make("tr", {}, make("th", { scope: "row" }, label), cell);
    };
    const ratios = roster.costs.map((cost) => {
      const [{ headline, sentence }, sum] = [words.value(cost), ratioWorking(words, cost)];
      return row(cost.ratio, headline, sentence, sum ? [...weapons, sum] : []);
    });
    const oneOnOne = row("One on one", words.verdict(), words.rangeNote(), [
      ...weapons,
      duel ? duelNote(roster.rules) : "",
    ]);
    const table = make("table", { class: "head-to-head" }, oneOnOne, ...ratios);
    const notes = [...words.caveats, matchup.isExact ? "" : roster.caveats.estimate];
    const parts = duel ? [this.forecastPart(words), table, this.chart(matchup, duel)] : [table];
    return make("div", { class: "card pair" }, heading, ...parts, noteList(notes.filter(Boolean)));
  }

  /** @param {PairWords} words */
  forecastPart(words) {
    const { matchup, forecast: result } = words;
    const reasons = result ? reasonsFor(this.roster, result, { command: this.command }) : [];
    const [left, right] = matchup.units.map(
      ({ id }, at) => `${id}:${Math.min(result?.armies[at][0].count ?? 10, MOST_UNITS)}`,
    );
    const address = `battle.html?left=${left}&right=${right}&model=forecast${this.command ? "" : "&command=0"}`;
    const items = [...reasons, words.dissent()].filter(Boolean).map((reason) => make("li", {}, reason));
    return make(
      "div",
      { class: "forecast" },
      make("p", { class: "verdict" }, words.forecastVerdict()),
      make(
        "p",
        {},
        result && survivorsText(this.roster, result),
        " ",
        words.turningPoint(),
        " ",
        make("a", { href: inThisVersion(address) }, "Watch the fight"),
      ),
      items.length > 0 && make("ul", { class: "reasons" }, ...items),
    );
  }

  /** @type {(matchup: Matchup, duel: {tick: number, left: number[]}) => HTMLElement} */
  chart(matchup, { tick, left }) {
    const course = matchup.course();
    const lines = matchup.units.map(({ label, badge, hit_points: full }, at) => ({
      path: course ? healthPath(course, at, full) : `M0 0L100 ${100 - (100 * left[at]) / full}`,
      side: badge.split(" ").at(-1),
      label: `${label}: ${pointsText(full)} → ${pointsText(left[at])}`,
    }));
    return healthChart("Hit points in the duel", timeText(this.roster, tick), lines);
  }

  timeToKill() {
    const [{ roster, command }, units] = [this, [...new Set(this.units)]];
    const attacks = units.map((unit) =>
      units.map((target) => new Armament(roster.rules, unit, target, command)),
    );
    const rows = units.map((unit, at) => [
      unitLink(unit),
      ...attacks[at].map((armament) => {
        const { text, detail } = attackWords(roster, armament);
        const summary = [make("strong", {}, text), " ", detail && make("small", {}, detail)];
        return this.working(summary, killWorking(roster, armament, command));
      }),
    ]);
    const caveats = attacks.flat().flatMap((armament) => armamentCaveats(roster, armament));
    return [
      dataTable("Times to kill", ["Attacker", ...units.map((unit) => `On ${unit.label}`)], rows, "words"),
      noteList(attacks.flat().flatMap((armament) => volleyText(roster, armament, command) || [])),
      noteList([...caveats, "Open a time to see how it came about."]),
    ];
  }

  sideBySide() {
    const facts = this.roster.facts.map(([key, label]) => [
      label,
      ...this.units.map((unit) => factText(unit, key) || "–"),
    ]);
    const weapons = this.units.map((unit) => {
      const lines = weaponLines(this.roster, unit).map(([heading, summary]) =>
        make("div", {}, heading, " ", make("small", {}, summary)),
      );
      return lines.length ? make("div", { class: "weapons" }, ...lines) : "None";
    });
    const headings = this.units.map((unit) =>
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
