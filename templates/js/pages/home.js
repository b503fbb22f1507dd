// The home page. It compares the units that the address names, and lets the reader choose others.
import { own } from "../model/basics.js";
import { Matchup, pairForecast } from "../model/matchup.js";
import {
  addressWith,
  kitersIn,
  kitesInAddress,
  kitesToWrite,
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
const command = byId("command", HTMLInputElement);
const mayKite = byId("kites", HTMLInputElement);
/** No more names than this are read from an address, however many it has. */
const MOST_NAMES_READ = 20;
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
  const names = words.map((word) => word.trim()).filter(Boolean);
  for (const name of names.slice(0, MOST_NAMES_READ)) {
    const matches = unitsCalled(roster.units, name);
    if (matches.length !== 1) faults.push(noUnitNotice(name, words));
    else if (chosen.length < MOST_COMPARED) chosen.push(matches[0]);
    else faults.push(notice(`A comparison holds four units, so ${matches[0].label} is left out.`));
  }
  if (query.has("swap")) chosen.reverse();
  mayKite.checked = kitersIn(roster.rules, kitesInAddress(roster.rules)).length > 0;
  command.checked = query.get("command") !== "0";
  return [...faults, ...choices.load().map(notice)];
}

/** @type {(word: string, words: string[]) => HTMLElement} */
function noUnitNotice(word, words) {
  if (removedText(word)) return notice(removedText(word));
  const { fault, question, near } = whyNoUnit(roster.units, word);
  if (!near) return notice(fault);
  const corrected = words.map((other) => (other.trim() === word ? near.id : other));
  const href = addressWith({ ...Object.fromEntries(readAddress()), units: corrected.join() });
  return make("p", { class: "notice" }, fault, " ", make("a", { href }, question));
}

/** @type {(units: Unit[]) => Unit[][]} the first unit is the left side, and all the others are the right */
const asSides = (units) => [units.slice(0, 1), units.slice(1)];

/** @type {(places: number[], more?: Unit[]) => void} keeps these of the chosen, each with its upgrades */
function choose(places, more = []) {
  const units = [...places.map((place) => chosen[place]), ...more];
  // A unit that fills an empty place takes the upgrades that were waiting there, such as "Your upgrades" of Counter.
  const newPlaces = places.length === chosen.length ? more.map((_, index) => chosen.length + index) : [];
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
  const remove = removeButton(unit, "search", () =>
    choose([...chosen.keys()].filter((index) => index !== place)),
  );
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
  return pair ? pair.armies : asSides(units).map((side) => side.map((unit) => ({ unit, count: 10 })));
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
  showTitle();
  showUpgrades();
  showStats();
  showAnswer();
}

function showTitle() {
  const names = chosen.map((unit) => unit.label).join(" vs ");
  const title = chosen.length ? `${names} · ${siteTitle}` : siteTitle;
  document.title = whatIf.edits.length ? `What if: ${title}` : title;
}

function showUpgrades() {
  asSides(chosen).forEach((units, side) => {
    const whose = units.length > 1 ? "The others’" : units[0]?.label;
    pickers[side].show(units, whose ?? "");
  });
}

function showStats() {
  table = chosen.length ? new StatTable(whatIf, inView(roster, chosen), edited) : null;
  const title = shownVersion.isOld ? `Stats of version ${shownVersion.label}` : "Stats";
  const hint = make("p", { class: "hint" }, "What if? Change any stat, and the answer follows.");
  fill(stats, ...(table ? [make("h2", {}, title), hint, ...table.parts, turned, glance] : []));
}

/** @type {(from: Roster, units: Unit[]) => Unit[]} with the reader's what-if and upgrades */
const inView = (from, units) => choices.units(whatIf.appliedTo(from), asSides(units)).flat();

/** @type {(from: Roster, units: Unit[]) => Child[]} */
function compare(from, units) {
  try {
    return units.length
      ? new Comparison(
          from,
          inView(from, units),
          command.checked,
          choices.upgrades,
          kitesInAddress(roster.rules),
        ).sections()
      : [];
  } catch (error) {
    if (error instanceof RangeError) return [notice(error.message)];
    throw error;
  }
}

/** Under the forecast of two different units, offers the changes of stats that would make their fight even. */
function offerToMakeEven() {
  const isPair = chosen.length === 2 && chosen[0] !== chosen[1];
  if (!isPair || !output.querySelector(".forecast")) return;
  /** @param {Roster} from */
  const matchupIn = (from) => {
    const units = choices.units(from, asSides(chosen)).flat();
    return new Matchup(from, units, command.checked, kitersIn(roster.rules, kitesInAddress(roster.rules)));
  };
  const offer = makeEven(whatIf, matchupIn, show);
  if (offer) output.append(offer);
}

async function showAnswer() {
  const signal = restart();
  offerArmies();
  if (chosen.length === 1) offerCounters(chosen[0]);
  showLatest(async (latest) => {
    const units = unitsNow(latest, chosen);
    return Array.isArray(units) ? compare(latest, units) : [units];
  });
  fill(output, ...compare(roster, chosen));
  offerToMakeEven();
  output.setAttribute("aria-busy", "false");
  fill(glance, whatIf.written && output.querySelector(".verdict")?.textContent);
  await showTurned(turned, choices, chosen, command.checked, signal);
}

/** Redraws the answer after a stat is edited. The table stays, so that the reader can go on typing in it. */
function edited() {
  const open = openFolds(output);
  shownQuery = location.search;
  table?.update(inView(roster, chosen));
  showAnswer();
  setFolds(output, open);
}
holdStill(stats, output);

/** @type {(first: string, second: string) => boolean} whether the build gave a page to these ids, in sorted order */
function isPairBuilt(first, second) {
  if (!pairPages) return true;
  // The build writes one bit for each unit of the roster, to keep the page small.
  const partners = BigInt(own(pairPages, first) ?? 0);
  const place = BigInt(roster.units.findIndex((unit) => unit.id === second));
  return ((partners >> place) & 1n) === 1n;
}

/** The link to copy. It leads to the pair's own page where it can, as that shows the verdict in a link's preview. */
function sharedAddress() {
  const ids = chosen.map((unit) => unit.id);
  const [first, second] = [...ids].sort();
  const isPlainPair = ids.length === 2 && !kitesInAddress(roster.rules) && choices.isPlain;
  const hasPage = isPlainPair && isPairBuilt(first, second) && new Matchup(roster, chosen).rates;
  const keys = {
    command: command.checked ? null : "0",
    kites: kitesInAddress(roster.rules),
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
  if (chosen.includes(unit)) choose([...chosen.keys()].filter((index) => chosen[index] !== unit));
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
mayKite.addEventListener("change", () => {
  writeAddress(
    { kites: kitesToWrite(roster.rules, mayKite.checked ? "either" : "none") },
    { remember: true },
  );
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
