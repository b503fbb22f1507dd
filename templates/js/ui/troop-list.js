// An army that the reader can edit: a list of units with their counts, and a search box that adds to it.
import { MOST_UNITS, armySize } from "../model/troops.js";
import { numberText } from "../words/numbers.js";
import { unitsCalled, whyNoUnit } from "../words/search.js";
import { actionButton, byId, fill, make } from "./elements.js";
import { addressValue, checkField } from "./fields.js";
import { removedText } from "./page-data.js";
import { removeButton, searchBox } from "./search-box.js";
import { unitLink } from "./unit-links.js";

export class TroopList {
  /**
   * @param {string} key the start of its elements' ids
   * @param {Unit[]} units
   * @param {(options: {remember: boolean}) => void} onEdit
   */
  constructor(key, units, onEdit) {
    this.key = key;
    this.units = units;
    this.onEdit = onEdit;
    /** @type {{unit: Unit, input: HTMLInputElement}[]} */
    this.rows = [];
    searchBox(
      `${key}-search`,
      units,
      (unit) => {
        const at = this.rows.findIndex((row) => row.unit === unit);
        if (at < 0) this.set([...this.typed(), { unit, count: 1 }]);
        onEdit({ remember: true });
        this.rows.at(at)?.input.select();
      },
      (unit) => this.rows.some((row) => row.unit === unit),
    );
  }

  typed() {
    return this.rows.map(({ unit, input }) => ({ unit, count: input.value }));
  }

  /** @param {{unit: Unit, count: number | string}[]} troops */
  set(troops) {
    this.rows = [];
    const items = troops.map(({ unit, count }, place) => {
      const id = `${this.key}-count-${place}`;
      const labels = { "aria-label": `Number of ${unit.label}`, "aria-describedby": `${id}-error` };
      const input = make("input", {
        id,
        type: "text",
        inputmode: "numeric",
        value: String(count),
        ...labels,
      });
      input.addEventListener("input", () => this.onEdit({ remember: false }));
      const remove = removeButton(unit, `${this.key}-search`, () => {
        this.set(this.typed().filter((_, at) => at !== place));
        this.onEdit({ remember: true });
      });
      this.rows.push({ unit, input });
      const error = make("p", { id: `${id}-error`, class: "error", "aria-live": "polite" });
      const forward = actionButton(
        "↑",
        { class: "remove", "aria-label": `Move ${unit.label} forward` },
        () => {
          const rows = this.typed();
          rows.splice(place - 1, 0, ...rows.splice(place, 1));
          this.set(rows);
          this.onEdit({ remember: true });
          const moved = byId(`${this.key}-groups`).children[place - 1];
          [...moved.querySelectorAll("button")].find(({ disabled }) => !disabled)?.focus();
        },
      );
      forward.disabled = !place;
      return make("li", {}, unitLink(unit), input, forward, remove, error);
    });
    fill(byId(`${this.key}-groups`), ...items);
  }

  /**
   * @param {string} written as in an address
   * @returns {string[]} what is wrong with it
   */
  load(written) {
    /** @type {string[]} */
    const faults = [];
    // A comma before three digits and no colon is a thousands comma.
    const entries = written.split(/,(?!\d{3}(?:,|$))/).filter((entry) => entry.trim());
    const troops = entries.slice(0, MOST_UNITS + 1).flatMap((entry) => {
      const [name, ...count] = entry.split(":");
      const found = unitsCalled(this.units, name);
      if (found.length === 1) return [{ unit: found[0], count: count.length ? count.join(";") : "1" }];
      const { fault, question } = whyNoUnit(this.units, name);
      faults.push(removedText(name) || `${fault} ${question}`.trim());
      return [];
    });
    this.set(troops);
    return faults;
  }

  written() {
    return this.rows.map(({ unit, input }) => `${unit.id}:${addressValue(input)}`).join(",");
  }

  /**
   * Marks every bad field.
   * @returns {Troop[] | null} null if there is one
   */
  read() {
    const counts = this.rows.map(({ input }) =>
      checkField(input, { least: 1, most: MOST_UNITS, whole: true }),
    );
    const troops = this.rows.map(({ unit }, at) => ({ unit, count: Number(counts[at]) }));
    const size = armySize(troops);
    const tooMany = `An army holds at most ${MOST_UNITS} units, and this one has ${numberText(size)}.`;
    const fault = !troops.length ? "Add a unit." : size > MOST_UNITS ? tooMany : "";
    byId(`${this.key}-error`).textContent = fault;
    return fault || counts.includes(null) ? null : troops;
  }
}
