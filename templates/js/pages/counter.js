// The question of the best army, which lives in the address, and its answer.
import { planAgainst } from "../model/best-army.js";
import { canField } from "../model/candidates.js";
import { armyCost } from "../model/troops.js";
import { costOf } from "../model/units.js";
import { upgradedUnit } from "../model/upgrading.js";
import { addressWith, readAddress, versionKeys, writeAddress } from "../ui/address.js";
import { planParts, previewParts } from "../ui/army-advice.js";
import { Choices } from "../ui/choices.js";
import { copyButton } from "../ui/controls.js";
import { byId, fill, inPlace, make, notice } from "../ui/elements.js";
import { addressValue, checkField, clearField, fixFieldsNote } from "../ui/fields.js";
import { armyText, battleLink, carryChoices, noteUnusedChoices } from "../ui/links.js";
import { mySide } from "../ui/my-side.js";
import { pageData } from "../ui/page-data.js";
import { removeButton, searchBox } from "../ui/search-box.js";
import { TroopList } from "../ui/troop-list.js";
import { unitLink } from "../ui/unit-links.js";
import { openVersion, troopsNow } from "../ui/versions.js";
import { letPageRespond, restart } from "../ui/work.js";
import { numberText } from "../words/numbers.js";
import { unitsCalled } from "../words/search.js";

/** @import { Child } from "../ui/elements.js" */

// A quick search shows its answer once, whole.
const PREVIEW_AFTER_MS = 400;

carryChoices();
noteUnusedChoices();

const { roster, showLatest } = await openVersion("advice");
const form = byId("choices", HTMLFormElement);
const budget = byId("budget", HTMLInputElement);
const output = byId("advice");
const enemy = new TroopList("enemy", roster.units, (options) => {
  changed(options);
  // A mix that came from a battle was that of the enemy as it stood there.
  writeAddress({ right_mix: null });
});
const selects = [...form.querySelectorAll("select")];
const boxes = [...form.querySelectorAll("input")].filter((input) => input.type === "checkbox");
/** @type {Unit[]} */
let without = [];
const choices = new Choices(roster, () => show(), ["upgrades", "enemy_upgrades"]);
const { whatIf, pickers } = choices;
form.before(pickers[1].element);
form.after(pickers[0].element);

/** @param {string} name */
const values = (name) => new FormData(form).getAll(name).map(String).filter(Boolean);

/** @param {HTMLElement | null} label of a factory */
const isOfOtherSide = (label) =>
  values("side").some((side) => label?.dataset.sides && !JSON.parse(label.dataset.sides).includes(side));

function clearOtherSides() {
  for (const box of boxes) box.checked &&= !isOfOtherSide(box.parentElement);
}

/** @returns {Record<string, string | null>} */
const addressKeys = () => ({
  enemy: enemy.written(),
  budget: addressValue(budget) || null,
  ...Object.fromEntries(
    ["cost", "side", "level", "built_by", "towers", "ships"].map((n) => [n, values(n).join(",") || null]),
  ),
  without: without.map((unit) => unit.id).join(",") || null,
  ...choices.keys,
});

function changed({ remember = false } = {}) {
  writeAddress(addressKeys(), { remember });
  fill(byId("notices"));
  show();
}

/** @param {Unit[]} units */
function leaveOut(units) {
  without = [...new Set(units)];
  changed({ remember: true });
}

/** @param {Troop[][]} armies */
function linkTo([ours, theirs]) {
  // Here an edit holds for both armies, even where they are of one kind.
  const isEditedMirror =
    whatIf.written && [...ours, ...theirs].every(({ unit }) => unit.id === ours[0].unit.id);
  return battleLink({
    left: armyText(ours),
    right: armyText(theirs),
    left_upgrades: choices.upgrades[0] ?? undefined,
    right_upgrades: choices.upgrades[1] ?? undefined,
    edit_both: isEditedMirror ? "1" : undefined,
  });
}

/** @type {(parts: Child[], state: {isPartial: boolean}) => void} */
function showAnswer(parts, { isPartial }) {
  inPlace(() => fill(output, ...parts));
  byId("glance").replaceChildren(output.querySelector(".verdict, .notice")?.textContent ?? "");
  output.classList.toggle("partial", isPartial);
  output.setAttribute("aria-busy", String(isPartial));
}

async function show() {
  const signal = restart();
  const [side = ""] = values("side");
  for (const label of form.querySelectorAll("label")) {
    label.hidden = isOfOtherSide(label);
  }
  /** @param {Unit} unit */
  const chip = (unit) =>
    make(
      "li",
      {},
      "Without\u00a0",
      unitLink(unit),
      removeButton(unit, "without-search", () => leaveOut(without.filter((u) => u !== unit))),
    );
  fill(byId("without"), ...without.map(chip));

  const troops = enemy.read();
  const ours = roster.units.filter((unit) => unit.is_fighter && canField(side, unit));
  pickers[0].show(ours, "Your");
  pickers[1].show(
    enemy.rows.map(({ unit }) => unit),
    "Their",
  );
  const { theirs } = pricing(roster, choices.armies(whatIf.edited, [[], troops ?? []])[1]);
  budget.placeholder = numberText(theirs, 0);
  const isTyped = Boolean(budget.value.trim() || (troops && !theirs));
  const typed = isTyped ? checkField(budget, { least: 1e-6, most: 1e12 }) : clearField(budget);
  byId("more", HTMLDetailsElement).open ||= typed === null;
  output.classList.remove("partial");
  output.setAttribute("aria-busy", String(Boolean(troops && typed !== null)));
  showLatest(async (now) => {
    const later = troopsNow(now, troops ?? []);
    return !troops || typed === null
      ? []
      : Array.isArray(later)
        ? advise(now, later, Number(typed), signal)
        : [later];
  });
  if (!troops || typed === null) return inPlace(() => fill(output, fixFieldsNote(output)));
  const started = performance.now();
  const parts = await advise(roster, troops, Number(typed), signal, (early) => {
    if (!signal.aborted && performance.now() - started > PREVIEW_AFTER_MS)
      showAnswer(early, { isPartial: true });
  });
  if (!signal.aborted) showAnswer(parts, { isPartial: false });
}

/**
 * @param {Roster} figures
 * @param {Troop[]} troops
 */
function pricing(figures, troops) {
  const cost = figures.costs.find(({ id }) => id === values("cost")[0]);
  return {
    cost: cost?.id ?? "",
    theirs: armyCost(troops, cost?.id ?? ""),
    measure: cost?.name ?? figures.phrases.priceName,
  };
}

/** @type {(from: Roster, army: Troop[], typed: number, signal: AbortSignal, showEarly?: (parts: Child[]) => void) => Promise<Child[]>} */
async function advise(from, army, typed, signal, showEarly) {
  const edited = whatIf.appliedTo(from);
  const [, troops] = choices.armies(edited, [[], army]);
  const figures = {
    ...edited,
    units: edited.units.map((unit) => upgradedUnit(edited, unit, pickers[0].chosen)),
  };
  const { cost: measured, theirs, measure } = pricing(figures, troops);
  const choice = {
    side: values("side")[0] ?? "",
    level: Number(values("level")[0] ?? Infinity),
    builtBy: values("built_by"),
    without: without.flatMap((unit) => [unit.id, unit.later_id ?? unit.id]),
    towers: values("towers").length > 0,
    ships: values("ships").length > 0,
  };
  const spending = {
    costOf: (/** @type {Unit} */ unit) => costOf(unit, measured),
    budget: typed || theirs,
    usual: theirs || typed,
  };
  const budgetNote = `${typed ? "" : ", as much as theirs"}. ${measured ? "" : figures.phrases.priceNote}`;
  const view = { roster: figures, measure, budgetNote, linkTo };
  try {
    const plan = await planAgainst(figures, troops, choice, spending, {
      pause: () => letPageRespond().then(() => signal.throwIfAborted()),
      preview: (front) => showEarly?.(previewParts(view, front)),
    });
    return planParts(view, plan);
  } catch (error) {
    if (signal.aborted) return [];
    throw error;
  }
}

function load() {
  const query = readAddress();
  const faults = enemy.load(query.get("enemy") ?? `${pageData().example[0]}:20`);
  faults.push(...choices.load());
  // A unit's page asks for the remembered side. A shared link must not take that of whoever opens it.
  if (query.get("side") === "mine" || !query.has("enemy"))
    query.set("side", query.get("side")?.replace("mine", "") || mySide());
  for (const select of selects) {
    const wanted = (query.get(select.name) ?? "").toLowerCase();
    select.value = wanted;
    if (select.selectedIndex < 0 && wanted !== roster.phrases.priceName && wanted !== mySide())
      faults.push(`“${wanted.slice(0, 40)}” is no choice under ${select.labels[0].textContent}.`);
    select.selectedIndex = Math.max(0, select.selectedIndex);
  }
  /** @param {string} key */
  const listed = (key) => (query.get(key) ?? "").toLowerCase().split(",").filter(Boolean);
  for (const box of boxes) box.checked = listed(box.name).includes(box.value);
  for (const name of listed("built_by"))
    if (!values("built_by").includes(name)) faults.push(`“${name.slice(0, 40)}” builds no fighter.`);
  clearOtherSides();
  without = listed("without").flatMap((name) => unitsCalled(roster.units, name));
  budget.value = query.get("budget") ?? "";
  byId("more", HTMLDetailsElement).open ||= query.has("built_by");
  if (readAddress().get("side") === "mine") writeAddress({ side: values("side")[0] ?? null });
  fill(byId("notices"), ...faults.slice(0, 10).map(notice));
  show();
}

searchBox("without-search", roster.units, (unit) => leaveOut([...without, unit]));
form.addEventListener("submit", (event) => event.preventDefault());
budget.addEventListener("input", () => changed());
for (const control of [...selects, ...boxes]) {
  control.addEventListener("change", () => {
    if (control.name === "side") mySide(control.value);
    clearOtherSides();
    changed({ remember: true });
  });
}
copyButton("copy", () => addressWith({ ...addressKeys(), ...versionKeys() }));
addEventListener("popstate", load);
load();
