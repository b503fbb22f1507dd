// The table of the compared units' stats, side by side. The reader can change each of them, to make a what-if.
import { ABILITIES, abilityNumbers } from "../model/ability-stats.js";
import { own } from "../model/basics.js";
import { BY_TYPE, fieldOf, isMapping } from "../model/upgrading.js";
import { differentWeapons, editName, statIn, statLabel, statText, ownerOf, scaleOf } from "../words/edits.js";
import { numberText, plainNumber } from "../words/numbers.js";
import { plainWords, sentenceCase } from "../words/phrases.js";
import { unitsCalled } from "../words/search.js";
import { weaponLines } from "../words/weapons.js";
import { actionButton, dataTable, fill, make } from "./elements.js";
import { addressValue } from "./fields.js";
import { unitLink } from "./unit-links.js";

/** @import { Stat } from "../words/edits.js" */
/** @import { Child } from "./elements.js" */
/** @import { WhatIf } from "./what-if.js" */

/** These have a row if any of the units uses them. All others wait for "Show every stat". */
const MAIN_STATS = [
  "cost",
  "hit_points",
  "shield",
  "defense",
  "resistance_levels",
  "damage_taken",
  "speed",
  "damage",
  "multipliers",
  "damage_against",
  "bonus",
  "reload",
  "range",
  "lifesteal",
];
/** These have a row even where they are zero. */
const ALWAYS_SHOWN = ["hit_points", "speed", "damage", "reload", "range"];

export class StatTable {
  /** @param {WhatIf} whatIf @param {Unit[]} units as they are shown @param {() => void} onEdit */
  constructor(whatIf, units, onEdit) {
    this.whatIf = whatIf;
    this.roster = whatIf.roster;
    this.onEdit = onEdit;
    this.units = units;
    /** The same units with their base stats, before any what-if or upgrade. */
    this.real = units.map(({ id }) => unitsCalled(this.roster.units, id)[0]).map((unit) => unit.base ?? unit);
    /** @type {(() => void)[]} each redraws some cells from `this.units` */
    this.updates = [];
    const frame = dataTable(
      "Stats side by side",
      ["Unit", ...units.map((unit) => unitLink(unit))],
      [],
      "figures",
    );
    frame.style.setProperty("--columns", String(units.length + 1));
    frame
      .querySelector("tbody")
      ?.append(...this.rowsOf(null), ...this.weaponRows(), ...this.descriptiveRows());
    const more = make("input", { type: "checkbox" });
    more.addEventListener("change", () => frame.classList.toggle("all", more.checked));
    this.parts = [frame, make("label", { class: "check" }, more, "Show every stat")];
    this.update(units);
  }

  /** @param {Unit[]} units */
  update(units) {
    this.units = units;
    for (const update of this.updates) update();
  }

  /** A slot is a place in each unit's list of different weapons. Each slot has a heading row, and then its stats. */
  weaponRows() {
    const slots = Math.max(...this.real.map((unit) => differentWeapons(unit).length));
    const rows = [];
    for (let slot = 0; slot < slots; slot++) rows.push(this.weaponRow(slot, slots), ...this.rowsOf(slot));
    return rows;
  }

  /** The rows that cannot be edited: tags, and the numbers that a game gives only to be shown. */
  descriptiveRows() {
    const rows = [];
    /** @param {Unit} unit */
    const tagsOf = ({ tags }) => [make("small", {}, tags.map(plainWords).join(", ") || "–")];
    if (this.units.some(({ tags }) => tags.length)) rows.push(this.textRow("Counts as", tagsOf));
    for (const label of new Set(this.units.flatMap((unit) => Object.keys(unit.figures)))) {
      /** @param {Unit} unit */
      const numberOf = (unit) => [Object.hasOwn(unit.figures, label) ? numberText(unit.figures[label]) : "–"];
      rows.push(this.textRow(sentenceCase(label), numberOf));
    }
    return rows;
  }

  /** @type {(heading: string, content: (unit: Unit) => Child[]) => HTMLElement} */
  textRow(heading, content) {
    const cells = this.units.map(() => make("td"));
    this.updates.push(() => cells.forEach((cell, column) => fill(cell, ...content(this.units[column]))));
    return make("tr", { class: "group" }, make("th", { scope: "row" }, heading), ...cells);
  }

  /** @type {(slot: number, slots: number) => HTMLElement} */
  weaponRow(slot, slots) {
    return this.textRow(slots > 1 ? `Weapon ${slot + 1}` : "Weapon", (unit) => {
      const [heading = "–", summary = ""] = weaponLines(this.roster, unit)[slot] ?? [];
      return [heading, " ", make("small", {}, summary)];
    });
  }

  /** @type {(slot: number | null) => HTMLElement[]} the stats of a weapon, or with null those of the unit itself */
  rowsOf(slot) {
    const kind = slot === null ? "unit" : "weapon";
    const owners = [...this.real, ...this.units].flatMap(
      (unit) => ownerOf(unit, { slot, key: "", entry: "" }) ?? [],
    );
    // The stats within an ability have keys such as heals.rate.
    const keys = new Set(Object.keys(this.roster.stats[kind]).map((key) => key.split(".")[0]));
    return [...keys].flatMap((key) => {
      if (ABILITIES.includes(key)) return this.abilityRows(slot, key, owners);
      const entries = owners.flatMap((owner) =>
        isMapping(owner, key) ? Object.keys(fieldOf(owner, key)) : "",
      );
      if (BY_TYPE.includes(key) && !entries.length) entries.push("default");
      return [...new Set(entries)].map((entry) => {
        const stat = { slot, key, entry };
        const isUsed = owners.some((owner) =>
          entry ? own(Object(fieldOf(owner, key)), entry) : fieldOf(owner, key),
        );
        return this.row(stat, this.isMain(stat, isUsed));
      });
    });
  }

  /** @type {(slot: number | null, key: string, owners: (Unit | Weapon)[]) => HTMLElement[]} one for each number */
  abilityRows(slot, key, owners) {
    const numbers = owners.map((owner) => abilityNumbers(owner, key));
    return [...new Set(numbers.flatMap(Object.keys))].map((entry) => {
      const isUsed = numbers.some((ofOwner) => ofOwner[entry]);
      return this.row({ slot, key, entry }, isUsed);
    });
  }

  /** @type {(stat: Stat, isUsed: boolean) => boolean} whether its row shows without "Show every stat" */
  isMain(stat, isUsed) {
    const { key, entry } = stat;
    if (key === "damage" && this.real.every((unit) => this.isOverridden(unit, stat))) return false;
    if (ALWAYS_SHOWN.includes(key)) return true;
    if (key === "first_hit_factor")
      return this.real.some(({ weapons }) => weapons.some((weapon) => weapon.first_hit_factor !== 1));
    if (key === "damage_against" && !this.units.some(({ id, armor }) => id === entry || armor === entry))
      return false;
    return isUsed && MAIN_STATS.includes(key);
  }

  /** @type {(unit: Unit, stat: Stat) => boolean} whether its weapon has another damage for every other unit here */
  isOverridden(unit, stat) {
    const table = Object(differentWeapons(unit)[Number(stat.slot)]?.damage_against);
    const others = this.real.filter((other) => other.id !== unit.id);
    return (
      others.length > 0 &&
      others.every(({ id, armor }) => [id, armor ?? ""].some((key) => Object.hasOwn(table, key)))
    );
  }

  /** @type {(stat: Stat, isMain: boolean) => HTMLElement} */
  row(stat, isMain) {
    const wearer = stat.key === "damage_against" && this.real.find(({ armor }) => armor === stat.entry);
    const label = sentenceCase(statLabel(this.roster, wearer ? { ...stat, entry: wearer.id } : stat));
    const cells = this.real.map((_, column) => this.cell(stat, column, label));
    const isEdited = this.whatIf.edits.some(({ name }) =>
      this.real.some((unit) => name === editName(unit, stat)),
    );
    return make(
      "tr",
      { class: isMain || isEdited ? "" : "rare" },
      make("th", { scope: "row" }, label),
      ...cells,
    );
  }

  /** @type {(unit: Unit, stat: Stat, shown: string) => string} empty if a fight uses the stat just as it is shown */
  noteOnUse(unit, stat, shown) {
    const { rules } = this.roster;
    if (stat.key === "damage") {
      if (this.isOverridden(unit, stat)) return "Not against these";
      return rules.flanking_minimum === 1 ? "" : `× ${numberText(rules.flanking_minimum)} from the front`;
    }
    if (stat.key !== "reload") return "";
    const steps = differentWeapons(unit)[Number(stat.slot)].timing.reload;
    const seconds = numberText(steps / rules.steps_per_second, 3);
    if (!steps || seconds === shown) return "";
    return `${seconds} ${rules.exact_times ? "in a fight" : "in whole ticks"}`;
  }

  /** @type {(unit: Unit, stat: Stat) => boolean} */
  has(unit, stat) {
    const owner = ownerOf(unit, stat);
    if (owner && ABILITIES.includes(stat.key)) return statIn(unit, stat) !== null;
    return Boolean(owner) && isMapping(owner, stat.key) === Boolean(stat.entry);
  }

  /** @type {(unit: Unit, stat: Stat) => string} */
  textOf(unit, stat) {
    return statText(this.roster, stat, statIn(unit, stat));
  }

  /** @type {(unit: Unit, stat: Stat) => number} its share of the largest in its row, in percent */
  barWidth(unit, stat) {
    const owners = this.units.filter((other) => this.has(other, stat));
    const largest = Math.max(0, ...owners.map((other) => statIn(other, stat) ?? 0));
    return largest ? Math.max(0, (100 * (statIn(unit, stat) ?? 0)) / largest) : 0;
  }

  /** @type {(stat: Stat, column: number, label: string) => HTMLElement} */
  cell(stat, column, label) {
    const unit = this.real[column];
    if (!this.has(unit, stat)) return make("td", {}, "–");
    // Where a unit fights its own kind, only the first can be edited.
    const isMirror = this.real.every((other) => other === unit);
    if (isMirror && column > 0) return make("td", {}, this.textOf(this.units[column], stat));
    const cell = new StatCell(this, stat, column, label);
    this.updates.push(() => cell.update());
    return cell.element;
  }
}

/** A stat of one unit that can be edited: its field, its value after upgrades, a bar, and a button to undo. */
class StatCell {
  /** @param {StatTable} table @param {Stat} stat @param {number} column @param {string} label of its row */
  constructor(table, stat, column, label) {
    const real = table.real[column];
    this.table = table;
    this.stat = stat;
    this.column = column;
    /** What an edit of this stat is called in the address. */
    this.name = editName(real, stat);
    /** A stat that is kept per tick is shown per second. This is the factor between the two. */
    this.scale = scaleOf(table.roster, stat);
    this.baseText = table.textOf(real, stat);

    const id = `stat-${table.updates.length}`;
    const weapon = this.name.includes(":weapons.") ? `, ${ownerOf(real, stat).name}` : "";
    const about = `${label} of ${real.label}${weapon}`;
    const labels = { "aria-label": about, "aria-describedby": `${id}-error` };
    this.input = make("input", { id, inputmode: "decimal", autocomplete: "off", ...labels });
    this.input.addEventListener("input", () => this.edit(this.typedValue()));
    this.upgraded = make("strong");
    this.bar = make("span", { class: `bar ${column ? "other" : "one"}` });
    this.note = make("small");
    const undoLabel = `Undo ${about}: back to ${this.baseText || "unset"}`;
    this.undoButton = actionButton(`↺ ${this.baseText}`, { "aria-label": undoLabel }, () => this.undo());
    this.error = make("p", { id: `${id}-error`, class: "error", "aria-live": "polite" });
    this.element = make(
      "td",
      {},
      this.input,
      this.upgraded,
      this.bar,
      this.note,
      this.undoButton,
      this.error,
    );
  }

  /** What is typed, as the address has it. It is null if that is the base value, and so no edit. */
  typedValue() {
    const plain = plainNumber(this.input.value);
    const isBadText = !plain && this.input.value !== "";
    if (!isBadText && plain === plainNumber(this.baseText)) return null;
    if (!plain || this.scale <= 1) return addressValue(this.input);
    const perTick = Number(plain) / this.scale;
    return String(Number(perTick.toFixed(6)));
  }

  /** @type {(value: string) => string} a value of the address, as the reader would have typed it */
  asTyped(value) {
    const plain = plainNumber(value);
    return plain && this.scale > 1 ? statText(this.table.roster, this.stat, Number(plain)) : value;
  }

  /** @param {string | null} value null takes the edit back */
  edit(value) {
    this.table.whatIf.set(this.name, value);
    this.table.onEdit();
  }

  undo() {
    this.edit(null);
    this.input.value = this.baseText;
    this.input.focus();
  }

  update() {
    const { table, stat, input } = this;
    const unit = table.units[this.column];
    const edit = table.whatIf.edits.find(({ name }) => name === this.name);
    const fault = edit?.fault ?? "";
    const beforeUpgrades = table.textOf(unit.base ?? unit, stat);
    const afterUpgrades = table.textOf(unit, stat);
    if (input !== document.activeElement)
      input.value = edit && fault ? this.asTyped(edit.value) : beforeUpgrades;
    input.setAttribute("aria-invalid", String(Boolean(fault)));
    this.error.textContent = fault;
    this.upgraded.textContent = afterUpgrades === beforeUpgrades ? "" : ` → ${afterUpgrades}`;
    this.note.textContent = table.noteOnUse(unit, stat, afterUpgrades);
    this.bar.style.width = `${table.barWidth(unit, stat)}%`;
    this.element.className = edit ? "edited" : "";
    this.undoButton.hidden = !edit;
  }
}
