// The units' stats side by side, each of which the reader can change.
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
];
const ALWAYS_SHOWN = ["hit_points", "speed", "damage", "reload", "range"];

export class StatTable {
  /** @param {WhatIf} whatIf @param {Unit[]} units as they are shown @param {() => void} onEdit */
  constructor(whatIf, units, onEdit) {
    this.whatIf = whatIf;
    this.roster = whatIf.roster;
    this.onEdit = onEdit;
    this.units = units;
    this.real = units.map(({ id }) => unitsCalled(this.roster.units, id)[0]).map((unit) => unit.base ?? unit);
    /** @type {(() => void)[]} */
    this.updates = [];
    const weapons = this.real.map(differentWeapons);
    const slots = [...Array(Math.max(...weapons.map(({ length }) => length))).keys()];
    const rows = [
      ...this.rowsOf(null),
      ...slots.flatMap((slot) => [this.weaponRow(slot, slots.length), ...this.rowsOf(slot)]),
    ];
    if (units.some(({ tags }) => tags.length))
      rows.push(
        this.textRow("Counts as", ({ tags }) => [make("small", {}, tags.map(plainWords).join(", ") || "–")]),
      );
    for (const label of new Set(units.flatMap(({ figures }) => Object.keys(figures))))
      rows.push(
        this.textRow(sentenceCase(label), ({ figures }) => [
          Object.hasOwn(figures, label) ? numberText(figures[label]) : "–",
        ]),
      );
    const frame = dataTable(
      "Stats side by side",
      ["Unit", ...units.map((unit) => unitLink(unit))],
      [],
      "figures",
    );
    frame.style.setProperty("--columns", String(units.length + 1));
    frame.querySelector("tbody")?.append(...rows);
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

  /** @type {(heading: string, content: (unit: Unit) => Child[]) => HTMLElement} */
  textRow(heading, content) {
    const cells = this.units.map(() => make("td"));
    this.updates.push(() => cells.forEach((cell, at) => fill(cell, ...content(this.units[at]))));
    return make("tr", { class: "group" }, make("th", { scope: "row" }, heading), ...cells);
  }

  /** @type {(slot: number, slots: number) => HTMLElement} */
  weaponRow(slot, slots) {
    return this.textRow(slots > 1 ? `Weapon ${slot + 1}` : "Weapon", (unit) => {
      const [heading = "–", summary = ""] = weaponLines(this.roster, unit)[slot] ?? [];
      return [heading, " ", make("small", {}, summary)];
    });
  }

  /** @type {(slot: number | null) => HTMLElement[]} */
  rowsOf(slot) {
    const kind = slot === null ? "unit" : "weapon";
    const inView = this.units.flatMap(({ id, armor }) => [id, armor]);
    return Object.keys(this.roster.stats[kind]).flatMap((key) => {
      const owners = [...this.real, ...this.units].flatMap(
        (unit) => ownerOf(unit, { slot, key, entry: "" }) ?? [],
      );
      const entries = owners.flatMap((owner) =>
        isMapping(owner, key) ? Object.keys(fieldOf(owner, key)) : "",
      );
      if (BY_TYPE.includes(key) && !entries.length) entries.push("default");
      return [...new Set(entries)].map((entry) => {
        const stat = { slot, key, entry };
        const isUsed = owners.some((owner) =>
          entry ? own(Object(fieldOf(owner, key)), entry) : fieldOf(owner, key),
        );
        const isMain =
          MAIN_STATS.includes(key) && isUsed && (key !== "damage_against" || inView.includes(entry));
        const isIdle = key === "damage" && this.real.every((unit) => this.isOverridden(unit, stat));
        return this.row(stat, !isIdle && (isMain || ALWAYS_SHOWN.includes(key)));
      });
    });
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
    const cells = this.real.map((unit, at) =>
      !this.has(unit, stat)
        ? make("td", {}, "–")
        : at && this.real.every((other) => other === unit)
          ? make("td", {}, statText(this.roster, stat, statIn(this.units[at], stat)))
          : this.cell(stat, at, label),
    );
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

  /** @type {(unit: Unit, stat: Stat, shown: string) => string} what a fight here uses in its place */
  whyOther(unit, stat, shown) {
    const front = this.roster.rules.flanking_minimum;
    if (stat.key === "damage" && this.isOverridden(unit, stat)) return "Not against these";
    if (stat.key === "damage") return front === 1 ? "" : `× ${numberText(front)} from the front`;
    const ticks = stat.key === "reload" && differentWeapons(unit)[Number(stat.slot)].timing.reload;
    const seconds = ticks && numberText(ticks / this.roster.rules.steps_per_second, 3);
    if (!seconds || seconds === shown) return "";
    return `${seconds} ${this.roster.rules.exact_times ? "in a fight" : "in whole ticks"}`;
  }

  /** @type {(unit: Unit, stat: Stat) => boolean} */
  has(unit, stat) {
    const owner = ownerOf(unit, stat);
    return Boolean(owner) && isMapping(owner, stat.key) === Boolean(stat.entry);
  }

  /** @type {(stat: Stat, at: number, label: string) => HTMLElement} */
  cell(stat, at, label) {
    const [{ roster, whatIf }, real] = [this, this.real[at]];
    const [name, id] = [editName(real, stat), `figure-${this.updates.length}`];
    const [scale, realText] = [scaleOf(roster, stat), statText(roster, stat, statIn(real, stat))];
    const about = `${label} of ${real.label}${name.includes(":weapons.") ? `, ${ownerOf(real, stat).name}` : ""}`;
    const input = make("input", {
      id,
      inputmode: "decimal",
      autocomplete: "off",
      "aria-label": about,
      "aria-describedby": `${id}-error`,
    });
    const [upgraded, bar] = [make("strong"), make("span", { class: `bar ${at ? "other" : "one"}` })];
    const error = make("p", { id: `${id}-error`, class: "error", "aria-live": "polite" });
    const undo = actionButton(
      `↺ ${realText}`,
      { "aria-label": `Undo ${about}: back to ${realText || "unset"}` },
      () => {
        whatIf.set(name, null);
        this.onEdit();
        input.value = realText;
        input.focus();
      },
    );
    input.addEventListener("input", () => {
      const plain = plainNumber(input.value);
      const value =
        plain && scale > 1 ? String(Number((Number(plain) / scale).toFixed(6))) : addressValue(input);
      whatIf.set(name, plain === plainNumber(realText) && (plain || !input.value) ? null : value);
      this.onEdit();
    });
    /** @param {string} value */
    const asTyped = (value) =>
      scale > 1 && plainNumber(value) ? statText(roster, stat, Number(plainNumber(value))) : value;
    const note = make("small");
    const cell = make("td", {}, input, upgraded, bar, note, undo, error);
    this.updates.push(() => {
      const [unit, edit] = [this.units[at], whatIf.edits.find((found) => found.name === name)];
      const [now, stated] = [unit, unit.base ?? unit].map((u) => statText(roster, stat, statIn(u, stat)));
      const most = Math.max(...this.units.map((u) => (this.has(u, stat) && statIn(u, stat)) || 0));
      if (input !== document.activeElement) input.value = edit?.fault ? asTyped(edit.value) : stated;
      input.setAttribute("aria-invalid", String(Boolean(edit?.fault)));
      error.textContent = edit?.fault ?? "";
      upgraded.textContent = now === stated ? "" : ` → ${now}`;
      note.textContent = this.whyOther(unit, stat, now);
      bar.style.width = `${most && Math.max(0, (100 * (statIn(unit, stat) ?? 0)) / most)}%`;
      cell.className = edit ? "edited" : "";
      undo.hidden = !edit;
    });
    return cell;
  }
}
