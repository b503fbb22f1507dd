// The reader's changes, which live in the address, and the notice that keeps them from passing for the game.
import { statIn, statLabel, statText, ownerOf, withEdits } from "../words/edits.js";
import { plainNumber } from "../words/numbers.js";
import { patchText } from "../words/patch.js";
import { readAddress, writeAddress } from "./address.js";
import { actionButton, byId, fill, make, notice } from "./elements.js";

/** @import { Edit } from "../words/edits.js" */

export const leftBehind = () =>
  make("p", { class: "hint" }, "Compare, Battle and Counter use this. Other pages show the game as it is.");

export class WhatIf {
  /** @param {Roster} roster @param {() => void} onUndo */
  constructor(roster, onUndo) {
    this.roster = this.edited = roster;
    this.onUndo = onUndo;
    this.written = "";
    /** @type {Edit[]} */
    this.edits = [];
    this.element = make("div", { id: "what-if" });
    byId("versions").after(this.element);
  }

  load(written = readAddress().get("edit") ?? "") {
    const { edited, edits, faults } = withEdits(this.roster, written);
    [this.edited, this.edits] = [edited, edits];
    this.written = edits.map(({ name, value }) => `${name}:${value.replaceAll(",", "")}`).join(",");
    fill(this.element, edits.length > 0 && this.banner(), ...faults.slice(0, 5).map(notice));
    document.title = document.title.replace(/^(What if: )?/, edits.length ? "What if: " : "");
  }

  /** @type {(name: string, value: string | null) => void} null takes the change back */
  set(name, value) {
    const values = new Map(this.edits.map((edit) => [edit.name, edit.value]));
    if (value === null) values.delete(name);
    else values.set(name, value);
    this.write([...values].map((entry) => entry.join(":")).join(","), value === null || !this.edits.length);
  }

  /** @type {(written: string, remember: boolean) => void} */
  write(written, remember) {
    this.load(written);
    writeAddress({ edit: this.written || null }, { remember });
  }

  /** @type {(roster: Roster) => Roster} the one in view, or the latest beside it */
  appliedTo(roster) {
    return roster === this.roster ? this.edited : withEdits(roster, this.written).edited;
  }

  banner() {
    /** @type {(label: string, undo: () => void, text?: string) => HTMLElement} */
    const undoButton = (label, undo, text = label) =>
      actionButton(text, { "aria-label": label }, () => {
        undo();
        this.onUndo();
        (
          this.element.querySelector("button") ?? document.querySelector("main")?.querySelector("input")
        )?.focus({ preventScroll: true });
      });
    const items = this.edits.map(({ unit, stat, name, value, fault }) => {
      const weapon = name.includes(":weapons.") ? ` ${ownerOf(unit, stat).name}` : "";
      const about = `${unit.label}${weapon}: ${statLabel(this.roster, stat)}`;
      const [real, now] = [statIn(unit, stat), Number(plainNumber(value))].map((n) =>
        statText(this.roster, stat, n),
      );
      const change = fault ? ` stays ${real || "unset"}. ${fault}` : ` ${now}, not ${real || "unset"}`;
      return make(
        "li",
        {},
        about + change,
        undoButton(`Undo ${about}`, () => this.set(name, null), "×"),
      );
    });
    const save = actionButton("Save as a patch", {}, () => {
      const href = URL.createObjectURL(
        new Blob([patchText(this.roster, this.written)], { type: "text/yaml" }),
      );
      make("a", { href, download: "game.yaml" }).click();
    });
    return make(
      "div",
      { class: "notice what-if" },
      make("strong", {}, "A what-if, not the real game."),
      make("ul", {}, ...items),
      make(
        "div",
        {},
        undoButton("Undo all", () => this.write("", true)),
        " ",
        save,
      ),
      leftBehind(),
    );
  }
}
