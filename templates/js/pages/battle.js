// The Battle page. It keeps its controls in step with the address, and shows how the two armies' fight ends.
import { startBattle } from "../model/ability-battle.js";
import { MOST_UNITS, armyCost, armySize } from "../model/troops.js";
import {
  addressWith,
  kitersIn,
  kitesInAddress,
  kitesToWrite,
  usualKites,
  readAddress,
  shownVersion,
  versionKeys,
  writeAddress,
} from "../ui/address.js";
import { fewestText, fewestThatWin, fightOut, matchCost } from "../ui/army-sizes.js";
import { armyResult } from "../ui/battle-result.js";
import { Choices } from "../ui/choices.js";
import { copyButton, noSuchChoice } from "../ui/controls.js";
import { byId, fill, inPlace, notice } from "../ui/elements.js";
import { addressValue, checkField, fixFieldsNote } from "../ui/fields.js";
import { forecastResult } from "../ui/forecast-result.js";
import { carryChoices, currentQuestion } from "../ui/links.js";
import { pageData } from "../ui/page-data.js";
import { playedLine } from "../ui/played.js";
import { TroopList } from "../ui/troop-list.js";
import { openVersion, troopsNow } from "../ui/versions.js";
import { restart } from "../ui/work.js";
import { costText } from "../words/forecast.js";
import { numberText } from "../words/numbers.js";
import { plainWords } from "../words/phrases.js";
import { unitsCalled } from "../words/search.js";

/** @import { Army } from "../model/battle.js" */
/** @import { Question } from "../words/question.js" */
/** @import { Child } from "../ui/elements.js" */

carryChoices();

const LONGEST_DISTANCE = 100_000;
const MOST_NOTICES = 10;

// Links to the quick battle may name this page, so send them on.
const opening = readAddress();
if (!opening.has("left") && (opening.has("a") || opening.has("d") || location.hash === "#quick"))
  location.replace(pageData().quick + location.search);

const { roster, showLatest } = await openVersion("army-result");
const { example } = pageData();
const output = byId("army-result");
const glance = byId("army-glance");
const apart = byId("apart", HTMLInputElement);
const distance = byId("distance", HTMLInputElement);
// A game without the rule has no such control.
const closed = /** @type {HTMLInputElement | null} */ (document.getElementById("closed"));
const command = /** @type {HTMLInputElement | null} */ (document.getElementById("command"));
const shore = /** @type {HTMLInputElement | null} */ (document.getElementById("shore"));
const model = byId("model", HTMLSelectElement);
const kites = byId("kites", HTMLSelectElement);
const isForecast = () => model.value === "forecast";

/**
 * The controls of one army.
 * @typedef {object} Side
 * @property {"left" | "right"} key the start of its keys in the address, and of its elements' ids
 * @property {HTMLSelectElement} fire whether it focuses or spreads its fire
 * @property {HTMLSelectElement | null} level its veterancy, in a game that has it
 * @property {HTMLElement} status where its buttons for resizing say what they did
 * @property {TroopList} list
 * @property {number[] | null} mix the counts as they were typed, whose proportions resizing keeps
 */

/** @type {Side[]} */
const sides = /** @type {const} */ (["left", "right"]).map((key, place) => ({
  key,
  fire: byId(`${key}_fire`, HTMLSelectElement),
  level: /** @type {HTMLSelectElement | null} */ (document.getElementById(`${key}_level`)),
  status: byId(`${key}-status`),
  list: new TroopList(key, roster.units, (options) => {
    sides[place].mix = null;
    changed(options);
  }),
  mix: null,
}));
/** Calls off the work on this question when the reader asks another. */
let currentSignal = restart();
const choices = new Choices(roster, () => changed());
const { whatIf, pickers } = choices;
sides.forEach(({ key }, place) => byId(`${key}-total`).after(pickers[place].element));

/** @type {(side: Side, troops: Troop[]) => Army} */
const armyOf = (side, troops) => ({
  troops,
  spread: side.fire.value === "spread",
  level: Number(side.level?.value ?? 0),
});

/** @type {(place: number, troops: Troop[] | null) => void} the troops are null while a count is bad */
function showUpgradesAndTotal(place, troops) {
  const { key, list } = sides[place];
  const units = list.rows.map(({ unit }) => unit);
  pickers[place].show(units, "Its");
  fill(byId(`${key}-total`), troops && `${armySize(troops)} in all · ${costText(roster, troops) || "free"}`);
}

/** Reads the armies and conditions from the controls. It marks every bad field, and gives null if there is one. */
function readSetUp() {
  const typed = sides.map(({ list }) => list.read());
  const troops = choices.armies(
    whatIf.edited,
    typed.map((army) => army ?? []),
  );
  typed.forEach((army, place) => showUpgradesAndTotal(place, army && troops[place]));
  byId("distance-field").hidden = !apart.checked;
  const gap = apart.checked ? checkField(distance, { least: 0, most: LONGEST_DISTANCE }) : "";
  if (typed.includes(null) || gap === null) return null;
  const armies = sides.map((side, place) => armyOf(side, troops[place]));
  const conditions = {
    distance: gap ? Number(gap) : null,
    closed: closed?.checked ?? false,
    command: command?.checked ?? true,
    shore: shore?.checked ?? false,
    kites: kitersIn(roster.rules, kites.value),
  };
  return { armies, conditions, isForecast: isForecast() };
}

/** @typedef {NonNullable<ReturnType<typeof readSetUp>>} SetUp */

/** @type {(from: Roster, setUp: SetUp, signal: AbortSignal) => Promise<Child[]>} the verdict comes first */
async function answer(from, { armies, conditions, isForecast }, signal) {
  const troops = armies.map((army) => army.troops);
  if (isForecast) {
    const [verdict, ...rest] = forecastResult(from, troops, conditions);
    const version = from === roster && shownVersion.isOld ? (shownVersion.label ?? "") : "";
    return [verdict, playedLine(from, version, troops, conditions), ...rest];
  }
  const battle = startBattle(from, armies, conditions);
  await fightOut(battle, signal);
  return signal.aborted ? [] : armyResult(from, battle);
}

/**
 * The same fight with the latest stats, to stand beside that of an old version.
 * @type {(latest: Roster, setUp: SetUp, signal: AbortSignal) => Promise<Child[]>}
 */
async function latestAnswer(latest, setUp, signal) {
  const later = setUp.armies.map((army) => troopsNow(latest, army.troops));
  const gone = later.find((troops) => troops instanceof HTMLElement);
  if (gone) return [gone];
  const troops = choices.armies(whatIf.appliedTo(latest), later.filter(Array.isArray));
  return answer(
    latest,
    { ...setUp, armies: sides.map((side, place) => armyOf(side, troops[place])) },
    signal,
  );
}

async function show() {
  const signal = restart();
  currentSignal = signal;
  const setUp = readSetUp();
  byId("army").dataset.model = isForecast() ? "forecast" : "shots";
  sides.forEach((side) => fill(side.status));
  output.setAttribute("aria-busy", String(Boolean(setUp)));
  glance.hidden ||= !setUp;
  showLatest(async (latest) => (setUp ? latestAnswer(latest, setUp, signal) : []));
  if (!setUp) return inPlace(() => fill(output, fixFieldsNote(output)));
  glance.textContent = "Working it out…";
  const parts = await answer(roster, setUp, signal);
  if (signal.aborted) return;
  inPlace(() => fill(output, ...parts));
  glance.textContent = output.querySelector(".verdict")?.textContent ?? "";
  glance.hidden = false;
  output.setAttribute("aria-busy", "false");
}

/** @returns {Record<string, string | null>} */
function addressKeys() {
  const armies = sides.flatMap(({ key, list, fire, level, mix }) => [
    [key, list.written()],
    [`${key}_mix`, mix && mix.length > 1 ? mix.join(":") : null],
    [`${key}_fire`, (!isForecast() && fire.value) || null],
    [`${key}_level`, (!isForecast() && level?.value) || null],
  ]);
  const conditions = {
    distance: apart.checked ? addressValue(distance) : null,
    closed: !isForecast() && closed?.checked ? "1" : null,
    shore: shore?.checked ? "1" : null,
    kites: kitesToWrite(roster.rules, kites.value),
    command: command && !command.checked ? "0" : null,
  };
  return {
    ...Object.fromEntries(armies),
    model: isForecast() ? "forecast" : null,
    ...conditions,
    ...choices.keys,
  };
}

function changed({ remember = false } = {}) {
  writeAddress(addressKeys(), { remember });
  fill(byId("army-notices"));
  show();
}

/** @type {(written: string | undefined, types: number) => number[] | null} null unless it has a count for each type */
function readMix(written, types) {
  const counts = (written ?? "").split(":").map(Number);
  return counts.length === types && counts.every((count) => count >= 1 && count <= MOST_UNITS)
    ? counts
    : null;
}

/** @type {(side: Side, troops: Troop[]) => Troop[]} these troops, in the numbers that were typed */
const typedMix = ({ mix }, troops) =>
  troops.map(({ unit, count }, index) => ({ unit, count: mix?.[index] ?? count }));

/** @type {(select: HTMLSelectElement | null, written?: string) => string[]} gives what is wrong with the address */
function loadSelect(select, written = "") {
  if (!select) return [];
  // Level 0 and focused fire are the defaults, whose options have no value.
  const wanted = ["0", "focus"].includes(written) ? "" : written;
  select.value = wanted;
  if (select.selectedIndex >= 0) return [];
  select.value = "";
  return [`${noSuchChoice(select, wanted)}, so “${select.options[0].text}” stands.`];
}

/** @type {(place: number, question: Question) => string[]} gives what is wrong with the address */
function loadSide(place, question) {
  const side = sides[place];
  const faults = side.list.load(question[side.key] ?? `${example[place] ?? example[0]}:10`);
  side.mix = readMix(question[`${side.key}_mix`], side.list.rows.length);
  return [
    ...faults,
    ...loadSelect(side.fire, question[`${side.key}_fire`]),
    ...loadSelect(side.level, question[`${side.key}_level`]),
  ];
}

/** @param {Question} question */
function loadConditions(question) {
  model.value = question.model ?? "forecast";
  apart.checked = question.distance !== undefined;
  distance.value = question.distance ?? "";
  kites.value = kitesInAddress(roster.rules) ?? usualKites(roster.rules);
  if (shore) shore.checked = question.shore === "1";
  if (closed) closed.checked = question.closed === "1";
  if (command) command.checked = question.command !== "0";
}

/** Sets every control from the address, and shows the result. */
function load() {
  const question = currentQuestion();
  const faults = [...choices.load(), ...loadSide(0, question), ...loadSide(1, question)];
  loadConditions(question);
  fill(byId("army-notices"), ...faults.slice(0, MOST_NOTICES).map(notice));
  show();
}

/** Just out of the longest range in either army. */
function usualDistance() {
  const weapons = sides.flatMap((side) => side.list.rows).flatMap((row) => row.unit.weapons);
  const longest = Math.max(1, ...weapons.map((weapon) => (weapon.doesHarm ? weapon.range : 0)));
  return Math.min(LONGEST_DISTANCE, Number((longest * 1.25).toPrecision(2)));
}

/** @type {(side: Side, mix: Troop[], troops: Troop[], message: string) => void} */
function resize(side, mix, troops, message) {
  side.list.set(troops.map(({ unit, count }) => ({ unit: unitsCalled(roster.units, unit.id)[0], count })));
  side.mix = mix.map(({ count }) => count);
  changed({ remember: true });
  fill(side.status, message);
}

/** @type {(place: number, cost: {id: string, name: string}) => void} resizes an army to cost as much as the other */
function matchOtherArmy(place, cost) {
  const armies = readSetUp()?.armies;
  if (!armies) return;
  const side = sides[place];
  const budget = armyCost(armies[1 - place].troops, cost.id);
  if (!budget || !armyCost(armies[place].troops, cost.id))
    return fill(side.status, `One of the armies costs no ${plainWords(cost.id)}.`);
  const mix = typedMix(side, armies[place].troops);
  const troops = matchCost(mix, cost.id, budget);
  const spent = armyCost(troops, cost.id);
  const isAtLimit = armySize(troops) === MOST_UNITS && spent < budget;
  const start = isAtLimit ? `An army holds at most ${MOST_UNITS} units` : "The nearest match";
  resize(side, mix, troops, `${start}: ${numberText(spent)} ${cost.name} against ${numberText(budget)}.`);
}

/** @param {number} place of the army to resize */
async function resizeToFewestThatWin(place) {
  const setUp = readSetUp();
  if (!setUp) return;
  const side = sides[place];
  fill(side.status, "Trying each size…");
  const mix = typedMix(side, setUp.armies[place].troops);
  const fewest = await fewestThatWin(roster, setUp, place, mix, currentSignal);
  if (typeof fewest === "string") fill(side.status, fewest);
  else if (fewest) resize(side, mix, fewest, fewestText(roster, fewest, setUp.isForecast));
}

/** Each of the game's costs, and their weighted sum unless one of them is itself called "price". */
function costsToMatch() {
  if (roster.costs.some(({ id }) => id === "price")) return roster.costs;
  return [...roster.costs, { id: "price", name: "in price" }];
}

sides.forEach(({ key }, place) => {
  for (const cost of costsToMatch()) {
    const button = document.getElementById(`${key}-match-${cost.id}`);
    button?.addEventListener("click", () => matchOtherArmy(place, cost));
  }
  byId(`${key}-fewest`).addEventListener("click", () => resizeToFewestThatWin(place));
});
apart.addEventListener("input", () => (distance.value ||= String(usualDistance())));
const armySelects = sides.flatMap((side) => [side.fire, side.level]);
for (const control of [model, shore, kites, apart, closed, command, ...armySelects])
  control?.addEventListener("change", () => changed({ remember: true }));
distance.addEventListener("input", () => changed());
copyButton("army-copy", () => addressWith({ ...addressKeys(), ...versionKeys() }));
addEventListener("popstate", load);
load();
