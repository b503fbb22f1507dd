// One side's choice of upgrades, which lives in the address.
import { compatible, isAutomaticFor, touches, withRequirements } from "../model/upgrading.js";
import { levelName } from "../words/levels.js";
import { shortListText } from "../words/phrases.js";
import { bare } from "../words/search.js";
import { effectsOn } from "../words/working.js";
import { readAddress, writeAddress } from "./address.js";
import { actionButton, fill, make } from "./elements.js";
import { leftBehind } from "./what-if.js";

export class UpgradePicker {
  /** @param {Roster} roster @param {string} key in the address @param {() => void} onChange */
  constructor(roster, key, onChange) {
    this.roster = roster;
    this.key = key;
    this.onChange = onChange;
    /** @type {Set<string>} */
    this.chosen = new Set();
    /** @type {Map<Upgrade, HTMLInputElement>} */
    this.boxes = new Map();
    this.shown = "";
    this.summary = make("summary");
    this.element = make("details", { id: key, class: "upgrades", hidden: "" });
  }

  /** @returns {string[]} what is wrong with the address */
  load() {
    const words = (readAddress().get(this.key) ?? "").toLowerCase().split(",").filter(Boolean);
    const found = words.map((word) =>
      this.roster.upgrades.find(({ id, name }) => id === word || bare(name) === bare(word)),
    );
    this.chosen = compatible(
      this.roster,
      found.flatMap((upgrade) => upgrade?.id ?? []),
    );
    return found.flatMap((upgrade, at) => {
      if (!upgrade) return `No upgrade is called “${words[at].slice(0, 40)}”.`;
      return this.chosen.has(upgrade.id)
        ? []
        : `${upgrade.name} is left out, as another upgrade excludes it.`;
    });
  }

  /** As an address has them. */
  get written() {
    return this.roster.upgrades.flatMap(({ id }) => (this.chosen.has(id) ? id : [])).join(",") || null;
  }

  /** @param {Iterable<string>} ids */
  choose(ids) {
    this.chosen = compatible(this.roster, ids);
    writeAddress({ [this.key]: this.written }, { remember: true });
    this.onChange();
  }

  /** @type {(units: Unit[], whose: string) => void} offers those that touch these units */
  show(units, whose) {
    const offered = this.roster.upgrades
      .filter((upgrade) => units.some((unit) => touches(upgrade, unit) && !isAutomaticFor(upgrade, unit)))
      .sort((one, other) => (one.level ?? 100) - (other.level ?? 100));
    // The boxes stay while the units do, so that the keyboard keeps its place.
    const shown = units.map(({ id }) => id).join();
    if (shown !== this.shown) this.build(offered, units);
    this.shown = shown;
    for (const [{ id }, box] of this.boxes) box.checked = this.chosen.has(id);
    this.summary.textContent = `${whose} upgrades: ${offered.filter(({ id }) => this.chosen.has(id)).length || "none"}`;
    this.element.hidden = !offered.length;
  }

  /** @type {(offered: Upgrade[], units: Unit[]) => void} */
  build(offered, units) {
    const research = offered.filter(({ automatic }) => !automatic);
    const levels = [...new Set(research.flatMap(({ level }) => level ?? []))];
    const sets = levels.length
      ? levels.map((most) => ({
          text: `All up to ${levelName(this.roster, most)}`,
          all: research.filter(({ level }) => (level ?? 100) <= most),
        }))
      : [{ text: "All", all: research }];
    const buttons = [{ text: "None", all: [] }, ...sets].map(({ text, all }) =>
      actionButton(text, {}, () => this.choose(all.map(({ id }) => id))),
    );
    this.boxes = new Map(offered.map((upgrade) => [upgrade, make("input", { type: "checkbox" })]));
    const labels = [...this.boxes].map(([upgrade, box]) => {
      box.addEventListener("change", (event) => {
        event.stopPropagation();
        const without = [...this.chosen].filter((id) => !withRequirements(this.roster, [id]).has(upgrade.id));
        this.choose(box.checked ? [upgrade.id, ...this.chosen] : without);
      });
      return make(
        "label",
        { class: "check" },
        box,
        make(
          "span",
          {},
          upgrade.name,
          " ",
          make("small", {}, effectsOn(upgrade, units), whom(upgrade, units)),
        ),
      );
    });
    fill(this.element, this.summary, make("div", { class: "controls" }, ...buttons), ...labels, leftBehind());
  }
}

/** @type {(upgrade: Upgrade, units: Unit[]) => string} empty if it touches them all */
function whom(upgrade, units) {
  const touched = units.filter((unit) => touches(upgrade, unit));
  const names = [...new Set(touched.map(({ name }) => name))];
  return touched.length < units.length ? ` · ${shortListText(names, 3)}` : "";
}
