// The choices that change a unit's stats: an edit by its id, and upgrades by its side of the question.
import { upgradedUnit } from "../model/upgrading.js";
import { unitsCalled } from "../words/search.js";
import { readAddress, shownVersion } from "./address.js";
import { UpgradePicker } from "./upgrade-picker.js";
import { WhatIf } from "./what-if.js";

export class Choices {
  /** @param {Roster} roster @param {() => void} onChange @param {string[]} keys of each side's upgrades */
  constructor(roster, onChange, keys = ["left_upgrades", "right_upgrades"]) {
    this.whatIf = new WhatIf(roster, onChange);
    this.pickers = keys.map((key) => new UpgradePicker(roster, key, onChange));
  }

  /** @returns {string[]} what is wrong with the address */
  load() {
    this.whatIf.load();
    return this.pickers.flatMap((picker) => picker.load());
  }

  /** Each side's upgrades, as an address has them. */
  get upgrades() {
    return this.pickers.map((picker) => picker.written);
  }

  /** The upgrades under their keys in this page's address. */
  get keys() {
    return Object.fromEntries(this.pickers.map(({ key, written }) => [key, written]));
  }

  /** Whether the units have the latest version's base stats, as the built pages show them. */
  get isPlain() {
    return !shownVersion.isOld && !this.whatIf.written && !this.upgrades.some(Boolean);
  }

  /**
   * Each side's units, with the what-if and that side's upgrades. When a unit fights its own kind, only the left
   * one is edited, so that it can fight the original, unless the address has `edit_both`.
   * @type {(edited: Roster, sides: Unit[][]) => Unit[][]} with the stats of this roster
   */
  units(edited, sides) {
    const isShared = sides[0].some((unit) => sides[1].some(({ id }) => id === unit.id));
    const isMirror = isShared && new Set(sides.flat().map(({ id }) => id)).size === 1;
    const fightsOriginal = isMirror && !readAddress().has("edit_both");
    const [ours, theirs] = this.upgrades;
    // A unit that both sides have, with different upgrades, needs two names.
    const variants = isShared && ours && theirs && ours !== theirs ? ["Left", "Right"] : [];
    return sides.map((units, side) =>
      units
        .map(({ id }) => unitsCalled(edited.units, id)[0])
        .map((unit) => (side === 1 && fightsOriginal ? (unit.real ?? unit) : unit))
        .map((unit) => upgradedUnit(edited, unit, this.pickers[side].chosen, variants[side])),
    );
  }

  /** @type {(edited: Roster, armies: Troop[][]) => Troop[][]} */
  armies(edited, armies) {
    const units = armies.map((army) => army.map(({ unit }) => unit));
    return this.units(edited, units).map((army, side) =>
      army.map((unit, index) => ({ unit, count: armies[side][index].count })),
    );
  }
}
