// One side's choice of upgrades, which lives in the address.
import { compatible, isAutomaticFor, touches, withRequirements } from "../model/upgrading.js";
import { levelName } from "../words/levels.js";
import { shortListText } from "../words/phrases.js";
import { bare } from "../words/search.js";
import { effectsOn } from "../words/working.js";
import { readAddress, writeAddress } from "./address.js";
import { actionButton, fill, make } from "./elements.js";
import { leftBehind } from "./what-if.js";

/** An upgrade with no level comes after all those that have one. */
const levelOf = (/** @type {Upgrade} */ upgrade) => upgrade.level ?? 100;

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
    this.shownIds = "";
    this.summary = make("summary");
    this.element = make("details", { id: key, class: "upgrades", hidden: "" });
  }

  /** @returns {string[]} what is wrong with the address */
  load() {
    const words = (readAddress().get(this.key) ?? "").toLowerCase().split(",").filter(Boolean);
    const named = words.map((word) =>
      this.roster.upgrades.find(({ id, name }) => id === word || bare(name) === bare(word)),
    );
    this.chosen = compatible(
      this.roster,
      named.flatMap((upgrade) => upgrade?.id ?? []),
    );
    return named.flatMap((upgrade, index) => {
      if (!upgrade) return `No upgrade is called “${words[index].slice(0, 40)}”.`;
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
      .sort((one, other) => levelOf(one) - levelOf(other));
    // The boxes stay while the units do, so that the keyboard keeps its place.
    const ids = units.map(({ id }) => id).join();
    if (ids !== this.shownIds) this.build(offered, units);
    this.shownIds = ids;
    for (const [{ id }, box] of this.boxes) box.checked = this.chosen.has(id);
    const count = offered.filter(({ id }) => this.chosen.has(id)).length;
    this.summary.textContent = `${whose} upgrades: ${count || "none"}`;
    this.element.hidden = !offered.length;
  }

  /** @type {(offered: Upgrade[], units: Unit[]) => void} */
  build(offered, units) {
    const buttons = this.presets(offered).map(({ text, upgrades }) =>
      actionButton(text, {}, () => this.choose(upgrades.map(({ id }) => id))),
    );
    this.boxes = new Map(offered.map((upgrade) => [upgrade, this.checkbox(upgrade)]));
    const labels = [...this.boxes].map(([upgrade, box]) => {
      const about = make("small", {}, effectsOn(upgrade, units), touchedUnitsText(upgrade, units));
      return make("label", { class: "check" }, box, make("span", {}, upgrade.name, " ", about));
    });
    fill(this.element, this.summary, make("div", { class: "controls" }, ...buttons), ...labels, leftBehind());
  }

  /** @type {(offered: Upgrade[]) => {text: string, upgrades: Upgrade[]}[]} the sets that one button chooses */
  presets(offered) {
    const none = { text: "None", upgrades: [] };
    const research = offered.filter(({ automatic }) => !automatic);
    const levels = [...new Set(research.flatMap(({ level }) => level ?? []))];
    if (!levels.length) return [none, { text: "All", upgrades: research }];
    const byLevel = levels.map((level) => ({
      text: `All up to ${levelName(this.roster, level)}`,
      upgrades: research.filter((upgrade) => levelOf(upgrade) <= level),
    }));
    return [none, ...byLevel];
  }

  /** @type {(upgrade: Upgrade) => HTMLInputElement} clearing it also takes back the upgrades that require it */
  checkbox(upgrade) {
    const box = make("input", { type: "checkbox" });
    /** @param {string} id */
    const requiresIt = (id) => withRequirements(this.roster, [id]).has(upgrade.id);
    box.addEventListener("change", (event) => {
      event.stopPropagation();
      if (box.checked) this.choose([upgrade.id, ...this.chosen]);
      else this.choose([...this.chosen].filter((id) => !requiresIt(id)));
    });
    return box;
  }
}

/** @type {(upgrade: Upgrade, units: Unit[]) => string} empty if it touches them all */
function touchedUnitsText(upgrade, units) {
  const touched = units.filter((unit) => touches(upgrade, unit));
  const names = [...new Set(touched.map(({ name }) => name))];
  return touched.length < units.length ? ` · ${shortListText(names, 3)}` : "";
}
