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
    /** @param {Unit} unit */
    const isListed = (unit) => this.rows.some((row) => row.unit === unit);
    searchBox(`${key}-search`, units, (unit) => this.add(unit), isListed);
  }

  /** The troops with their counts as they are typed, which may be bad. */
  typed() {
    return this.rows.map(({ unit, input }) => ({ unit, count: input.value }));
  }

  /** @param {Unit} unit gets a row unless it has one, and its count is selected, ready to be typed over */
  add(unit) {
    if (!this.rows.some((row) => row.unit === unit)) this.set([...this.typed(), { unit, count: 1 }]);
    this.onEdit({ remember: true });
    this.rows.find((row) => row.unit === unit)?.input.select();
  }

  /** @param {number} place */
  remove(place) {
    this.set(this.typed().filter((_, index) => index !== place));
    this.onEdit({ remember: true });
  }

  /** @param {number} place of the row that changes places with the one above it */
  moveForward(place) {
    const troops = this.typed();
    [troops[place - 1], troops[place]] = [troops[place], troops[place - 1]];
    this.set(troops);
    this.onEdit({ remember: true });
    const moved = byId(`${this.key}-groups`).children[place - 1];
    [...moved.querySelectorAll("button")].find(({ disabled }) => !disabled)?.focus();
  }

  /** @param {{unit: Unit, count: number | string}[]} troops */
  set(troops) {
    this.rows = troops.map(({ unit, count }, place) => ({
      unit,
      input: this.countField(unit, count, place),
    }));
    fill(byId(`${this.key}-groups`), ...this.rows.map((_, place) => this.listItem(place)));
  }

  /** @type {(unit: Unit, count: number | string, place: number) => HTMLInputElement} */
  countField(unit, count, place) {
    const id = `${this.key}-count-${place}`;
    const labels = { "aria-label": `Number of ${unit.label}`, "aria-describedby": `${id}-error` };
    const input = make("input", { id, type: "text", inputmode: "numeric", value: String(count), ...labels });
    input.addEventListener("input", () => this.onEdit({ remember: false }));
    return input;
  }

  /** @type {(place: number) => HTMLElement} */
  listItem(place) {
    const { unit, input } = this.rows[place];
    const attributes = { class: "remove", "aria-label": `Move ${unit.label} forward` };
    const forward = actionButton("↑", attributes, () => this.moveForward(place));
    forward.disabled = place === 0;
    const remove = removeButton(unit, `${this.key}-search`, () => this.remove(place));
    const error = make("p", { id: `${input.id}-error`, class: "error", "aria-live": "polite" });
    return make("li", {}, unitLink(unit), input, forward, remove, error);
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
      const matches = unitsCalled(this.units, name);
      if (matches.length === 1) return [{ unit: matches[0], count: count.length ? count.join(";") : "1" }];
      const { fault, question } = whyNoUnit(this.units, name);
      faults.push(removedText(name) || `${fault} ${question}`.trim());
      return [];
    });
    this.set(troops);
    return faults;
  }

  /** The army as an address has it, such as `archer:10,knight:4`. */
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
    const troops = this.rows.map(({ unit }, place) => ({ unit, count: Number(counts[place]) }));
    const size = armySize(troops);
    let fault = "";
    if (!troops.length) fault = "Add a unit.";
    if (size > MOST_UNITS)
      fault = `An army holds at most ${MOST_UNITS} units, and this one has ${numberText(size)}.`;
    byId(`${this.key}-error`).textContent = fault;
    return fault || counts.includes(null) ? null : troops;
  }
}
