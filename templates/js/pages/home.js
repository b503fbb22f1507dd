// The home page's choice of units, which lives in the address.
import { own } from "../model/basics.js";
import { Matchup, pairForecast } from "../model/matchup.js";
import {
  addressWith,
  kitersIn,
  readAddress,
  shownVersion,
  versionKeys,
  writeAddress,
} from "../ui/address.js";
import { Choices } from "../ui/choices.js";
import { Comparison } from "../ui/comparison.js";
import { copyButton } from "../ui/controls.js";
import { actionButton, byId, fill, make, notice } from "../ui/elements.js";
import { StatTable } from "../ui/stat-table.js";
import { startGallery } from "../ui/gallery.js";
import { startGrids } from "../ui/grid.js";
import { armyText, carryChoices, comparisonLink, setKeysInView } from "../ui/links.js";
import { makeEven } from "../ui/make-even.js";
import { pageData, removedText } from "../ui/page-data.js";
import { removeButton, searchBox } from "../ui/search-box.js";
import { showTurned } from "../ui/turned.js";
import { portrait, unitLink } from "../ui/unit-links.js";
import { openVersion, unitsNow } from "../ui/versions.js";
import { holdStill, keepView, openFolds, setFolds } from "../ui/view.js";
import { restart } from "../ui/work.js";
import { MOST_COMPARED } from "../words/question.js";
import { unitsCalled, whyNoUnit } from "../words/search.js";

/** @import { Child } from "../ui/elements.js" */

carryChoices();

const { roster, showLatest } = await openVersion("comparison");
/** @type {PageData} */
const { url, example, pair_pages: pairPages } = pageData();
const [command, steering] = ["command", "kites"].map((id) => byId(id, HTMLInputElement));
const kites = () => /^(left|right|none)$/.exec(readAddress().get("kites") ?? "")?.[0] ?? null;
/** Armies that came from another page are of the units that came with them, and go when those change. */
const NO_ARMIES = { left: null, right: null, left_mix: null, right_mix: null, edit_both: null };
const nextStep = make("p", { class: "lead" });
const output = byId("comparison");
const siteTitle = document.title;
/** @type {Unit[]} */
let chosen = [];
let shownQuery = "";
const choices = new Choices(roster, () => show());
const { whatIf, pickers } = choices;
const gallery = byId("gallery");
const stats = byId("side-by-side");
const prompt = make("p", { class: "glance", role: "status" });
gallery.append(prompt);
const glance = make("p", { class: "glance", "aria-hidden": "true" });
const turned = make("div", { id: "turned" });
/** @type {StatTable | null} */
let table = null;
byId("chosen").after(make("div", { class: "pickers" }, ...pickers.map(({ element }) => element)));

// The tables are part of the page, so they hold the latest stats.
if (shownVersion.isOld) document.getElementById("tables")?.remove();
startGrids();
const markChosen = startGallery(gallery, (id) => toggle(unitsCalled(roster.units, id)[0]));

/** @returns {HTMLElement[]} what is wrong with the address */
function readChoice() {
  const query = readAddress();
  const words = query.get("units")?.split(",") ?? [];
  const faults = [];
  chosen = [];
  for (const word of words
    .map((text) => text.trim())
    .filter(Boolean)
    .slice(0, 20)) {
    const found = unitsCalled(roster.units, word);
    if (found.length !== 1) faults.push(noUnitNotice(word, words));
    else if (chosen.length < MOST_COMPARED) chosen.push(found[0]);
    else faults.push(notice(`A comparison holds four units, so ${found[0].label} is left out.`));
  }
  if (query.has("swap")) chosen.reverse();
  steering.checked = kites() !== "none";
  command.checked = query.get("command") !== "0";
  return [...faults, ...choices.load().map(notice)];
}

/** @type {(word: string, words: string[]) => HTMLElement} */
function noUnitNotice(word, words) {
  if (removedText(word)) return notice(removedText(word));
  const { fault, question, near } = whyNoUnit(roster.units, word);
  const mended = words.map((other) => (other.trim() === word ? near?.id : other));
  const link =
    near &&
    make("a", { href: addressWith({ ...Object.fromEntries(readAddress()), units: `${mended}` }) }, question);
  return make("p", { class: "notice" }, fault, link && " ", link);
}

/** @type {(places: number[], more?: Unit[]) => void} keeps these of the chosen, each with its upgrades */
function choose(places, more = []) {
  const units = [...places.map((place) => chosen[place]), ...more];
  // A unit that fills an empty place takes the upgrades that were waiting there, such as "Your upgrades" of Counter.
  const newPlaces = places.length === chosen.length ? more.map((_, at) => chosen.length + at) : [];
  const [first = null, second = null] = [...places, ...newPlaces].map(
    (place) => choices.upgrades[Math.min(1, place)],
  );
  const changes = {
    units: units.map((unit) => unit.id).join(","),
    left_upgrades: first,
    right_upgrades: chosen.length ? second : choices.upgrades[1],
    ...NO_ARMIES,
    swap: null,
    ...(units.length ? {} : { edit: null }),
  };
  writeAddress(changes, { remember: true });
  show();
}

/** @type {(unit: Unit, place: number) => HTMLElement} */
function chip(unit, place) {
  const remove = removeButton(unit, "search", () => choose([...chosen.keys()].filter((at) => at !== place)));
  return make(
    "li",
    {},
    portrait(unit),
    make("div", {}, unitLink(unit), make("small", {}, unit.summary)),
    remove,
  );
}

/** @type {(units: Unit[]) => Troop[][]} a pair comes at equal price */
function armiesOf(units) {
  const pair = units.length === 2 && pairForecast(roster, inView(roster, units));
  const sides = [units.slice(0, 1), units.slice(1)];
  return pair ? pair.armies : sides.map((side) => side.map((unit) => ({ unit, count: 10 })));
}

/** Gives other pages the units in view as armies, unless whole armies came with them. */
function offerArmies() {
  const units = chosen.map((unit) => unit.id).join();
  const [first, others] = armiesOf(chosen).map((army) => armyText(army) || null);
  const armies = others ? { left: first, right: others } : { left: null, right: first };
  const hasArmies = readAddress().has("left") || readAddress().has("right");
  setKeysInView({ units, swap: null, ...(hasArmies ? {} : armies) });
}

/** @param {Unit} unit the only one chosen */
function offerCounters(unit) {
  // A unit's page shows neither a what-if, nor upgrades, nor an old version.
  const href = choices.isPlain ? `unit/${unit.id}.html` : pageData().counter;
  const link = make("a", { class: "button", href }, `What beats ${unit.label}?`);
  const mirror = actionButton("Against itself", {}, () => choose([0], [unit]));
  fill(nextStep, link, " ", mirror, " Or add another unit to compare.");
}

function show() {
  const notices = readChoice();
  shownQuery = location.search;
  if (chosen.length === 1) notices.push(nextStep);
  byId("example").hidden = chosen.length > 0;
  byId("actions").hidden = !chosen.length;
  byId("main").classList.toggle("comparing", chosen.length > 1);
  markChosen(chosen);
  fill(prompt, chosen.length === 1 && `${chosen[0].label} vs … Tap “vs” on another unit.`);
  fill(byId("notices"), ...notices);
  fill(byId("chosen"), ...chosen.map(chip));
  document.title = !chosen.length
    ? siteTitle
    : `${chosen.map((unit) => unit.label).join(" vs ")} · ${siteTitle}`;
  if (whatIf.edits.length) document.title = `What if: ${document.title}`;
  [chosen.slice(0, 1), chosen.slice(1)].forEach((units, side) =>
    pickers[side].show(units, units.length > 1 ? "The others’" : (units[0]?.label ?? "")),
  );
  table = chosen.length ? new StatTable(whatIf, inView(roster, chosen), edited) : null;
  const title = shownVersion.isOld ? `Stats of version ${shownVersion.label}` : "Stats";
  const hint = make("p", { class: "hint" }, "What if? Change any stat, and the answer follows.");
  fill(stats, ...(table ? [make("h2", {}, title), hint, ...table.parts, turned, glance] : []));
  showAnswer();
}

/** @type {(from: Roster, units: Unit[]) => Unit[]} */
const inView = (from, units) =>
  choices.units(whatIf.appliedTo(from), [units.slice(0, 1), units.slice(1)]).flat();

/** @type {(from: Roster, units: Unit[]) => Child[]} */
function compare(from, units) {
  try {
    return units.length
      ? new Comparison(from, inView(from, units), command.checked, choices.upgrades, kites()).sections()
      : [];
  } catch (error) {
    if (error instanceof RangeError) return [notice(error.message)];
    throw error;
  }
}

async function showAnswer() {
  const signal = restart();
  offerArmies();
  if (chosen.length === 1) offerCounters(chosen[0]);
  showLatest(async (now) => {
    const units = unitsNow(now, chosen);
    return Array.isArray(units) ? compare(now, units) : [units];
  });
  fill(output, ...compare(roster, chosen));
  /** @param {Roster} from */
  const matchupIn = (from) =>
    new Matchup(
      from,
      choices.units(from, [[chosen[0]], [chosen[1]]]).flat(),
      command.checked,
      kitersIn(kites()),
    );
  const even =
    chosen.length === 2 &&
    chosen[0] !== chosen[1] &&
    output.querySelector(".forecast") &&
    makeEven(whatIf, matchupIn, show);
  if (even) output.append(even);
  output.setAttribute("aria-busy", "false");
  fill(glance, whatIf.written && output.querySelector(".verdict")?.textContent);
  await showTurned(turned, choices, chosen, command.checked, signal);
}

function edited() {
  const open = openFolds(output);
  shownQuery = location.search;
  table?.update(inView(roster, chosen));
  showAnswer();
  setFolds(output, open);
}
holdStill(stats, output);

function sharedAddress() {
  const ids = chosen.map((unit) => unit.id);
  const [first, second] = [...ids].sort();
  const place = BigInt(roster.units.findIndex((unit) => unit.id === second));
  const isInBudget = ids.length === 2 && (!pairPages || (BigInt(own(pairPages, first) ?? 0) >> place) & 1n);
  // A pair's page shows the real game's verdict in a link's preview.
  const hasPage = isInBudget && !kites() && choices.isPlain && new Matchup(roster, chosen).rates;
  const keys = {
    command: command.checked ? null : "0",
    kites: kites(),
    ...choices.keys,
    ...versionKeys(),
  };
  const site = (location.protocol === "file:" && url) || "";
  // A pair's address has its ids in order, so the query holds what else there is to say.
  return hasPage
    ? addressWith({ swap: first === ids[0] ? null : "1", ...keys }, `${site}pair/${first}/${second}.html`)
    : addressWith({ units: `${ids}`, ...keys }, `${site}index.html`);
}

/** @param {Unit} unit */
function add(unit) {
  if (chosen.length < MOST_COMPARED) choose([...chosen.keys()], [unit]);
  else fill(byId("notices"), notice(`A comparison holds four units. Remove one to add ${unit.label}.`));
}

/** @param {Unit | undefined} unit of the gallery, which an old version may lack */
function toggle(unit) {
  if (!unit) return;
  const top = gallery.getBoundingClientRect().top;
  if (chosen.includes(unit)) choose([...chosen.keys()].filter((at) => chosen[at] !== unit));
  else add(unit);
  // After the first, the reader stays among the units to choose a second.
  scrollTo(0, chosen.length > 1 ? 0 : scrollY + gallery.getBoundingClientRect().top - top);
}

/** @type {(unit: Unit, rivals: Unit[]) => void} a search such as "peewee vs ak" is a whole new comparison */
function takeFromSearch(unit, rivals) {
  if (rivals.length) choose([], [...rivals, unit]);
  else if (chosen.includes(unit)) fill(byId("search-status"), `${unit.label} is already chosen.`);
  else add(unit);
}

byId("search", HTMLInputElement).placeholder = "Add a unit by name or role";
searchBox("search", roster.units, takeFromSearch, (unit) => chosen.includes(unit), { takesVersus: true });
command.addEventListener("change", () => {
  writeAddress({ command: command.checked ? null : "0" }, { remember: true });
  show();
});
steering.addEventListener("change", () => {
  writeAddress({ kites: steering.checked ? null : "none" }, { remember: true });
  show();
});
byId("clear").addEventListener("click", () => {
  choose([]);
  byId("search", HTMLInputElement).value = "";
  fill(byId("search-status"));
  byId("search").focus();
});
// Unlike the tables' links, the example stands beside no result, so it keeps the version in view.
byId("example")
  .querySelector("a[href*='units=']")
  ?.setAttribute("href", comparisonLink({ left: example[0], right: example.slice(1).join() }));
copyButton("copy", sharedAddress);
addEventListener("popstate", () => location.search !== shownQuery && show());
show();
// A shared link opens on its verdict, however small the screen.
if (!keepView(output) && !scrollY && !byId("notices").firstChild && !whatIf.written)
  output.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
