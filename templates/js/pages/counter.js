// The Counter page. It keeps the enemy and the reader's limits in step with the address, and finds the best armies.
import { planAgainst } from "../model/best-army.js";
import { canField } from "../model/candidates.js";
import { armyCost } from "../model/troops.js";
import { costOf } from "../model/units.js";
import { upgradedUnit } from "../model/upgrading.js";
import { addressWith, readAddress, versionKeys, writeAddress } from "../ui/address.js";
import { planParts, previewParts } from "../ui/army-advice.js";
import { Choices } from "../ui/choices.js";
import { copyButton, noSuchChoice } from "../ui/controls.js";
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
import { readQuestion } from "../words/question.js";
import { unitsCalled } from "../words/search.js";

/** @import { Child } from "../ui/elements.js" */

// A search that ends sooner than this shows no preview, so that its answer appears once, whole.
const PREVIEW_AFTER_MS = 400;
const MOST_NOTICES = 10;

carryChoices();
noteUnusedChoices();

const { roster, showLatest } = await openVersion("advice");
const form = byId("choices", HTMLFormElement);
const budget = byId("budget", HTMLInputElement);
const output = byId("advice");
// On a phone it floats over the form, and may be the only answer in view.
const glance = byId("glance");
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
const [ourUpgrades, theirUpgrades] = pickers;
form.before(theirUpgrades.element);
form.after(ourUpgrades.element);

/** @type {(name: string) => string[]} what is chosen in the form's controls of this name */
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
    ["cost", "side", "level", "built_by", "towers", "ships"].map((name) => [
      name,
      values(name).join(",") || null,
    ]),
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
  const headline = output.querySelector(".verdict, .notice, .lead")?.textContent ?? "The answer";
  glance.textContent = isPartial ? `Best so far: ${headline}` : headline;
  output.classList.toggle("partial", isPartial);
  output.setAttribute("aria-busy", String(isPartial));
}

/** @param {Unit} unit that the reader has left out */
function withoutChip(unit) {
  const takeBack = () => leaveOut(without.filter((other) => other !== unit));
  return make("li", {}, "Without\u00a0", unitLink(unit), removeButton(unit, "without-search", takeBack));
}

/** Shows the factories and upgrades that suit the chosen side and enemy, and the units that are left out. */
function showControls() {
  for (const label of form.querySelectorAll("label")) label.hidden = isOfOtherSide(label);
  fill(byId("without"), ...without.map(withoutChip));
  const [side = ""] = values("side");
  const ours = roster.units.filter((unit) => (unit.is_fighter || unit.joins_armies) && canField(side, unit));
  const theirs = enemy.rows.map(({ unit }) => unit);
  ourUpgrades.show(ours, "Your");
  theirUpgrades.show(theirs, "Their");
}

/**
 * The budget may be left empty, to spend as much as the enemy, unless the enemy costs nothing.
 * @param {Troop[] | null} troops the enemy's, or null while a count is bad
 * @returns {number | null} 0 if the field is empty, and null if it is bad
 */
function readBudget(troops) {
  const { enemyCost } = pricing(roster, enemyIn(whatIf.edited, troops ?? []));
  budget.placeholder = numberText(enemyCost, 0);
  const isNeeded = Boolean(troops) && !enemyCost;
  if (!budget.value.trim() && !isNeeded) {
    clearField(budget);
    return 0;
  }
  const typed = checkField(budget, { least: 1e-6, most: 1e12 });
  return typed === null ? null : Number(typed);
}

async function show() {
  const signal = restart();
  showControls();
  const troops = enemy.read();
  const typedBudget = readBudget(troops);
  if (typedBudget === null) byId("more", HTMLDetailsElement).open = true;
  const isValid = troops !== null && typedBudget !== null;
  output.classList.remove("partial");
  output.setAttribute("aria-busy", String(isValid));
  showLatest(async (latest) => {
    if (!isValid) return [];
    const latestTroops = troopsNow(latest, troops);
    return Array.isArray(latestTroops) ? advise(latest, latestTroops, typedBudget, signal) : [latestTroops];
  });
  if (!isValid) return showAnswer([fixFieldsNote(output)], { isPartial: false });
  glance.textContent = "Working it out…";
  const previewTime = new Promise((resolve) => setTimeout(resolve, PREVIEW_AFTER_MS));
  let isSearching = true;
  const parts = await advise(roster, troops, typedBudget, signal, async (early) => {
    await previewTime;
    if (isSearching && !signal.aborted) showAnswer(early, { isPartial: true });
  });
  isSearching = false;
  if (!signal.aborted) showAnswer(parts, { isPartial: false });
}

/** @type {(edited: Roster, troops: Troop[]) => Troop[]} with this roster's stats and the enemy's upgrades */
const enemyIn = (edited, troops) => choices.armies(edited, [[], troops])[1];

/**
 * What the budget is counted in, and the enemy's cost in that. An empty `costId` means the whole price.
 * @param {Roster} from
 * @param {Troop[]} troops
 */
function pricing(from, troops) {
  const cost = from.costs.find(({ id }) => id === values("cost")[0]);
  const costId = cost?.id ?? "";
  return { costId, enemyCost: armyCost(troops, costId), measure: cost?.name ?? from.phrases.priceName };
}

/** Which units the reader can and will build. */
function allowedUnits() {
  return {
    side: values("side")[0] ?? "",
    level: Number(values("level")[0] ?? Infinity),
    builtBy: values("built_by"),
    without: without.flatMap((unit) => [unit.id, unit.later_id ?? unit.id]),
    towers: values("towers").length > 0,
    ships: values("ships").length > 0,
  };
}

/**
 * Searches for the best armies, and lays them out.
 * @param {Roster} from the version to search in
 * @param {Troop[]} army the enemy
 * @param {number} typedBudget 0 to spend as much as the enemy
 * @param {AbortSignal} signal
 * @param {(parts: Child[]) => void} [showEarly] is given the best so far, while the search goes on
 * @returns {Promise<Child[]>}
 */
async function advise(from, army, typedBudget, signal, showEarly) {
  const edited = whatIf.appliedTo(from);
  const troops = enemyIn(edited, army);
  const upgraded = {
    ...edited,
    units: edited.units.map((unit) => upgradedUnit(edited, unit, ourUpgrades.chosen)),
  };
  const { costId, enemyCost, measure } = pricing(upgraded, troops);
  const spending = {
    costOf: (/** @type {Unit} */ unit) => costOf(unit, costId),
    budget: typedBudget || enemyCost,
    usual: enemyCost || typedBudget,
  };
  const budgetNote = `${typedBudget ? "" : ", as much as theirs"}. ${costId ? "" : upgraded.phrases.priceNote}`;
  const view = { roster: upgraded, measure, budgetNote, linkTo };
  try {
    const plan = await planAgainst(upgraded, troops, allowedUnits(), spending, {
      pause: () => letPageRespond().then(() => signal.throwIfAborted()),
      preview: (front) => showEarly?.(previewParts(view, front)),
    });
    return planParts(view, plan);
  } catch (error) {
    if (signal.aborted) return [];
    throw error;
  }
}

/** @type {(key: string) => string[]} the entries of a list in the address */
const listedInAddress = (key) => (readAddress().get(key) ?? "").toLowerCase().split(",").filter(Boolean);

/** A unit's page asks for the remembered side. A shared link must not take that of whoever opens it. */
function wantedSide() {
  const question = readQuestion("counter", readAddress());
  if (question.right === undefined) return question.my_side || mySide();
  return question.my_side ?? mySide();
}

/** @type {(select: HTMLSelectElement) => string[]} gives what is wrong with the address */
function loadSelect(select) {
  const written = select.name === "side" ? wantedSide() : readAddress().get(select.name);
  const wanted = (written ?? "").toLowerCase();
  select.value = wanted;
  if (select.selectedIndex >= 0) return [];
  select.selectedIndex = 0;
  // The whole price is the default cost, and the remembered side may be from another game.
  const isHarmless = wanted === roster.phrases.priceName || wanted === mySide();
  return isHarmless ? [] : [`${noSuchChoice(select, wanted)}.`];
}

/** @returns {string[]} what is wrong with the address */
function loadBoxes() {
  for (const box of boxes) box.checked = listedInAddress(box.name).includes(box.value);
  const unknown = listedInAddress("built_by").filter((name) => !values("built_by").includes(name));
  clearOtherSides();
  return unknown.map((name) => `“${name.slice(0, 40)}” builds no fighter.`);
}

/** Sets every control from the address, and shows the answer. */
function load() {
  const question = readQuestion("counter", readAddress());
  const faults = [
    ...enemy.load(question.right ?? `${pageData().example[0]}:20`),
    ...choices.load(),
    ...selects.flatMap(loadSelect),
    ...loadBoxes(),
  ];
  without = listedInAddress("without").flatMap((name) => unitsCalled(roster.units, name));
  budget.value = question.budget ?? "";
  if (question.built_by !== undefined) byId("more", HTMLDetailsElement).open = true;
  if (readAddress().get("side") === "mine") writeAddress({ side: values("side")[0] ?? null });
  fill(byId("notices"), ...faults.slice(0, MOST_NOTICES).map(notice));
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
