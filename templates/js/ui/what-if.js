// The reader's changes, which live in the address, and the notice that keeps them from passing for the game.
import { statIn, statLabel, statText, ownerOf, withEdits } from "../words/edits.js";
import { plainNumber } from "../words/numbers.js";
import { patchText } from "../words/patch.js";
import { readAddress, writeAddress } from "./address.js";
import { actionButton, byId, fill, make, notice } from "./elements.js";

/** @import { Edit } from "../words/edits.js" */

/** Says which pages allow for a what-if or upgrades. */
export const leftBehind = () =>
  make("p", { class: "hint" }, "Compare, Battle and Counter use this. Other pages show the game as it is.");

export class WhatIf {
  /** @param {Roster} roster @param {() => void} onUndo */
  constructor(roster, onUndo) {
    this.roster = roster;
    /** The roster with the reader's edits. */
    this.edited = roster;
    this.onUndo = onUndo;
    /** The edits as the address has them. */
    this.written = "";
    /** @type {Edit[]} */
    this.edits = [];
    this.element = make("div", { id: "what-if" });
    byId("versions").after(this.element);
  }

  load(written = readAddress().get("edit") ?? "") {
    const { edited, edits, faults } = withEdits(this.roster, written);
    this.edited = edited;
    this.edits = edits;
    this.written = edits.map(({ name, value }) => `${name}:${value.replaceAll(",", "")}`).join(",");
    fill(this.element, edits.length > 0 && this.banner(), ...faults.slice(0, 5).map(notice));
    document.title = document.title.replace(/^(What if: )?/, edits.length ? "What if: " : "");
  }

  /** @type {(name: string, value: string | null) => void} null takes the change back */
  set(name, value) {
    const values = new Map(this.edits.map((edit) => [edit.name, edit.value]));
    if (value === null) values.delete(name);
    else values.set(name, value);
    const written = [...values].map((entry) => entry.join(":")).join(",");
    // Back steps over typing. It stops only at the first edit, and at each that is taken back.
    const isStepForBack = value === null || !this.edits.length;
    this.write(written, isStepForBack);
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

  /** @type {(text: string, label: string, undo: () => void) => HTMLElement} */
  undoButton(text, label, undo) {
    return actionButton(text, { "aria-label": label }, () => {
      undo();
      this.onUndo();
      // The button itself has gone, so the focus needs another place.
      const next =
        this.element.querySelector("button") ?? document.querySelector("main")?.querySelector("input");
      next?.focus({ preventScroll: true });
    });
  }

  /** @type {(edit: Edit) => HTMLElement} */
  editLine({ unit, stat, name, value, fault }) {
    const weapon = name.includes(":weapons.") ? ` ${ownerOf(unit, stat).name}` : "";
    const about = `${unit.label}${weapon}: ${statLabel(this.roster, stat)}`;
    const base = statText(this.roster, stat, statIn(unit, stat)) || "unset";
    const edited = statText(this.roster, stat, Number(plainNumber(value)));
    const text = fault ? `${about} stays ${base}. ${fault}` : `${about} ${edited}, not ${base}`;
    const undo = this.undoButton("×", `Undo ${about}`, () => this.set(name, null));
    return make("li", {}, text, undo);
  }

  downloadPatch() {
    const file = new Blob([patchText(this.roster, this.written)], { type: "text/yaml" });
    make("a", { href: URL.createObjectURL(file), download: "game.yaml" }).click();
  }

  banner() {
    const undoAll = this.undoButton("Undo all", "Undo all", () => this.write("", true));
    const save = actionButton("Save as a patch", {}, () => this.downloadPatch());
    return make(
      "div",
      { class: "notice what-if" },
      make("strong", {}, "A what-if, not the real game."),
      make("ul", {}, ...this.edits.map((edit) => this.editLine(edit))),
      make("div", {}, undoAll, " ", save),
      leftBehind(),
    );
  }
}
