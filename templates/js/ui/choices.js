// The reader's choices, which belong to units: an edit by its id, and upgrades by its side of the question.
import { upgradedUnit } from "../model/upgrading.js";
import { unitsCalled } from "../words/search.js";
import { addressWith, shownVersion, versionKeys } from "./address.js";
import { pageData } from "./page-data.js";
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

  /** Each side's, as an address has them. */
  get upgrades() {
    return this.pickers.map((picker) => picker.written);
  }

  /** For this page's address. */
  get keys() {
    return Object.fromEntries(this.pickers.map(({ key, written }) => [key, written]));
  }

  get isPlain() {
    return !shownVersion.isOld && !this.whatIf.written && !this.upgrades.some(Boolean);
  }

  /**
   * Against its own kind, only the first is edited, so that it can fight the original.
   * @type {(edited: Roster, sides: Unit[][]) => Unit[][]} with the figures of this roster
   */
  units(edited, sides) {
    const isShared = sides[0].some((unit) => sides[1].some(({ id }) => id === unit.id));
    const isMirror = isShared && new Set(sides.flat().map(({ id }) => id)).size === 1;
    const [ours, theirs] = this.upgrades;
    const variants = isShared && ours && theirs && ours !== theirs ? ["Left", "Right"] : [];
    return sides.map((units, side) =>
      units
        .map(({ id }) => unitsCalled(edited.units, id)[0])
        .map((unit) => (side && isMirror && unit.real) || unit)
        .map((unit) => upgradedUnit(edited, unit, this.pickers[side].chosen, variants[side])),
    );
  }

  /** @type {(edited: Roster, armies: Troop[][]) => Troop[][]} */
  armies(edited, armies) {
    const units = armies.map((army) => army.map(({ unit }) => unit));
    return this.units(edited, units).map((army, side) =>
      army.map((unit, at) => ({ unit, count: armies[side][at].count })),
    );
  }

  /** @type {(armies: Troop[][]) => Record<string, string>} by page, the same question with these choices */
  addresses(armies) {
    const [left, right] = armies.map((army) => army.map((t) => `${t.unit.id}:${t.count}`).join() || null);
    const [ours, theirs] = this.upgrades;
    const kept = { edit: versionKeys().edit, v: shownVersion.isOld ? shownVersion.label : null };
    const sides = { left_upgrades: ours, right_upgrades: theirs, ...kept };
    const units = armies.flatMap((army) => army.slice(0, 1).map(({ unit }) => unit.id)).join() || null;
    const [upgrades, against] = right ? [ours, theirs] : [null, ours];
    const enemy = { enemy: right ?? left, upgrades, enemy_upgrades: against, side: "mine" };
    const keys = {
      "index.html": { units, ...sides, ...(left ? {} : { left_upgrades: theirs, right_upgrades: null }) },
      "battle.html": { left: left ?? right, right: right ?? left, model: "forecast", ...sides },
      [pageData().counter]: { ...enemy, ...kept },
    };
    return Object.fromEntries(Object.entries(keys).map(([page, its]) => [page, addressWith(its, page)]));
  }

  /** @type {(armies: Troop[][]) => void} makes the menu carry them to the pages that can take them */
  carry(armies) {
    const addresses = this.addresses(armies);
    for (const link of document.querySelectorAll("a")) {
      const address = link.closest("nav") && addresses[link.pathname.split("/").at(-1) ?? ""];
      const isAsked = location.search && armies.flat().length && link.pathname !== location.pathname;
      if (address) link.search = isAsked || !this.isPlain ? new URL(address).search : "";
    }
  }
}
