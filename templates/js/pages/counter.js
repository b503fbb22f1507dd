// The question of the best army, which lives in the address, and its answer.
import { bestArmies } from "../model/best-army.js";
import { canField, candidates } from "../model/candidates.js";
import { SLACK, Trials } from "../model/trials.js";
import { armyCost } from "../model/troops.js";
import { costOf } from "../model/units.js";
import { upgradedUnit } from "../model/upgrading.js";
import { addressWith, readAddress, versionKeys, writeAddress } from "../ui/address.js";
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
import { smallPrint } from "../ui/verdict.js";
import { openVersion, troopsNow } from "../ui/versions.js";
import { letPageRespond, restart } from "../ui/work.js";
import { armyName, costText, forecastNotes, headline, kitingText, squadText } from "../words/forecast.js";
import { numberText } from "../words/numbers.js";
import { phrase, sentenceCase } from "../words/phrases.js";
import { unitsCalled } from "../words/search.js";

/** @import { Suggestion } from "../model/trials.js" */
/** @import { Child } from "../ui/elements.js" */

carryChoices();
noteUnusedChoices();

const { roster, showLatest } = await openVersion("advice");
const form = byId("choices", HTMLFormElement);
const budget = byId("budget", HTMLInputElement);
const output = byId("advice");
const enemy = new TroopList("enemy", roster.units, (options) => changed(options));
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

/** @type {(figures: Roster, found: Suggestion, troops: Troop[]) => HTMLElement} */
function card(figures, found, troops) {
  const ours = found.squads.map(([{ unit }, count]) => ({ unit, count }));
  const names = ours.flatMap(({ unit, count }, at) => [
    at > 0 && ", ",
    unitLink(unit, squadText(unit, count)),
  ]);
  // Here an edit holds for both armies, even where they are of one kind.
  const isEditedMirror = [...ours, ...troops].every(
    ({ unit }) => unit.id === ours[0].unit.id && whatIf.written,
  );
  const address = battleLink({
    left: armyText(ours),
    right: armyText(troops),
    left_upgrades: choices.upgrades[0] ?? undefined,
    right_upgrades: choices.upgrades[1] ?? undefined,
    edit_both: isEditedMirror ? "1" : undefined,
  });
  const verdict = headline(figures, found, 0, ["your army", "the enemy"]);
  return make(
    "div",
    { class: "card suggestion" },
    make("p", { class: "verdict" }, ...names),
    make(
      "p",
      {},
      `${sentenceCase(verdict)} ${kitingText(figures, found)} `,
      make("a", { href: address }, "Watch the fight"),
    ),
    make("p", { class: "hint" }, [found.side, costText(figures, ours)].filter(Boolean).join(" · ")),
  );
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
  output.setAttribute("aria-busy", String(Boolean(troops && typed !== null)));
  showLatest(async (now) => {
    const later = troopsNow(now, troops ?? []);
    return !troops || typed === null
      ? []
      : Array.isArray(later)
        ? advise(now, later, Number(typed), signal)
        : [later];
  });
  if (!troops || typed === null) return fill(output, fixFieldsNote());
  const parts = await advise(roster, troops, Number(typed), signal);
  if (signal.aborted) return;
  inPlace(() => fill(output, ...parts));
  byId("glance").replaceChildren(output.querySelector(".verdict, .notice")?.textContent ?? "");
  output.setAttribute("aria-busy", "false");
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

/** @type {(from: Roster, army: Troop[], typed: number, signal: AbortSignal) => Promise<Child[]>} */
async function advise(from, army, typed, signal) {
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
  const pause = () => letPageRespond().then(() => signal.throwIfAborted());
  const limit = typed || theirs;
  const chosen = candidates(figures, troops, choice, (unit) => costOf(unit, measured), theirs || limit);
  if (!Array.isArray(chosen)) return [notice(phrase(roster, `none_${chosen}`))];
  const trials = new Trials(figures, troops, { shore: choice.ships, pause });
  const advice = await bestArmies(trials, chosen, limit, theirs || limit).catch((error) =>
    signal.aborted ? null : Promise.reject(error),
  );
  if (!advice) return [];

  const { armies, nearest, cheapest, outOfReach } = advice;
  /** @type {(key: string, found: Suggestion[], note?: string) => Child[]} */
  const section = (key, found, note) =>
    found.length
      ? [
          make("h2", {}, phrase(roster, key)),
          note && make("p", { class: "hint" }, note),
          ...found.map((one) => card(figures, one, troops)),
        ]
      : [];
  const within = `Against ${armyName(troops)}, for up to ${numberText(limit, 0)} in ${measure}${typed ? "" : ", as much as theirs"}. ${measured ? "" : figures.phrases.priceNote}`;
  const [cost, over] = [0, limit].map((spent) => numberText(Math.ceil((cheapest?.cost ?? 0) - spent)));
  const isOver = cheapest && cheapest.statedCost > limit * SLACK;
  return [
    ...section(armies.length ? "best" : "nearest", [...armies, ...nearest], within),
    ...(armies.some(({ key }) => key === cheapest?.key) && armies.length === 1
      ? [make("p", { class: "hint" }, "No sure win is cheaper.")]
      : cheapest
        ? section("cheapest", [cheapest], isOver ? phrase(roster, "overBudget", { over, cost }) : "")
        : [notice(phrase(roster, "neverSure"))]),
    ...(outOfReach ? section(`outOfReach_${outOfReach.armies[0][0].unit.layer}`, [outOfReach]) : []),
    smallPrint(figures, forecastNotes(figures, [armies.flatMap((found) => found.armies[0]), troops])),
  ];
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
