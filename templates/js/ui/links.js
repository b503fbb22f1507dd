// Makes every link between pages carry the reader's question.
import { listText } from "../words/phrases.js";
import { fightFrom, followLink, readQuestion, unusedConditions, writeQuestion } from "../words/question.js";
import { changedAddress, queryText } from "./address.js";
import { make } from "./elements.js";
import { mySide } from "./my-side.js";

/** @import { ChoiceKey, PageKind, Question } from "../words/question.js" */

// The script's own tag, in parts.html, describes the site. It can be read only while the script starts.
const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const siteTop = new URL("../../../", script.src).href;
const { counter = "counter.html", guide = "guide.html", version: latestVersion } = script.dataset;

/** @type {(address: string) => PageKind} some hosts drop the `.html` */
function kindOf(address) {
  const path = address.slice(siteTop.length).replace(/[?#].*/, "") || "index.html";
  const file = path.endsWith(".html") ? path : `${path}.html`;
  if (file === "index.html") return "compare";
  if (file === "battle.html") return "battle";
  if (file === counter) return "counter";
  return file === guide ? "guide" : "other";
}

const thisPage = kindOf(location.href);
/** @type {Record<string, string | null>} */
let keysInView = {};

/** All of the reader's choices: those in the address, and those that the page has added with `setKeysInView`. */
export function currentQuestion() {
  const question = readQuestion(thisPage, changedAddress(keysInView));
  // "Any side" needs saying only to a browser that remembers another.
  if (!question.my_side && !mySide()) question.my_side = undefined;
  return question;
}

/**
 * Adds what the page shows and its address does not say, such as how many of two units make the same price.
 * @param {Record<string, string | null>} keys as in this page's address; null takes a key out
 */
export function setKeysInView(keys) {
  keysInView = keys;
  updateMenu();
}

/** @type {(troops: {unit: {id: string}, count: number}[]) => string} as in an address */
export const armyText = (troops) => troops.map(({ unit, count }) => `${unit.id}:${count}`).join();

/** @type {(fight: Question) => string} the battle of a fight that this page shows, given at least both armies */
export function battleLink(fight) {
  return `battle.html${queryText(writeQuestion("battle", fightFrom(thisPage, currentQuestion(), fight)))}`;
}

/** @type {(fight: Question) => string} the comparison of a fight that this page shows, with ids for armies */
export function comparisonLink(fight) {
  return `index.html${queryText(writeQuestion("compare", fightFrom(thisPage, currentQuestion(), fight)))}`;
}

/**
 * Each link's own query, and the address that we last gave it, so that a choice that is taken back leaves the link.
 * @type {WeakMap<HTMLAnchorElement, {asMade: string, withChoices: string}>}
 */
const updatedLinks = new WeakMap();

/** @param {HTMLAnchorElement} link */
function leadsToAnotherQuestion(link) {
  const isPage = link.href.startsWith(siteTop) && link.pathname.endsWith(".html");
  // The site's name is the way to start afresh.
  return isPage && !link.matches("[href^='#'], [download], .brand");
}

/** @param {HTMLAnchorElement} link */
function addChoices(link) {
  if (!leadsToAnotherQuestion(link)) return;
  const last = updatedLinks.get(link);
  const asMade = last?.withChoices === link.href ? last.asMade : link.search;
  const page = kindOf(link.href);
  const question = followLink(currentQuestion(), readQuestion(page, new URLSearchParams(asMade)));
  const search = queryText(writeQuestion(page, question));
  if (search !== link.search) link.search = search;
  updatedLinks.set(link, { asMade, withChoices: link.href });
}

function updateMenu() {
  for (const link of document.querySelector("nav")?.querySelectorAll("a") ?? []) addChoices(link);
}

/**
 * Every page calls this once. A page may have thousands of links, and makes more as it goes, so each gets the
 * choices when the reader reaches for it.
 */
export function carryChoices() {
  /** @param {Event} event */
  const update = ({ target }) => {
    const link = target instanceof Element && target.closest("a");
    if (link instanceof HTMLAnchorElement) addChoices(link);
  };
  for (const type of ["pointerover", "pointerdown", "focusin", "click"]) addEventListener(type, update, true);
  for (const type of ["questionchange", "popstate"]) addEventListener(type, updateMenu);
  updateMenu();
}

/** @type {{[key in ChoiceKey]?: string}} the conditions that a reader would expect every page to allow for */
const CONDITION_NAMES = {
  edit: "your what-if",
  left_upgrades: "the chosen upgrades",
  right_upgrades: "the chosen upgrades",
  kites: "your choice of who kites",
  command: "your choice of weapons fired on command",
};

/** Says which of the reader's choices this page's results leave out. */
export function noteUnusedChoices() {
  const question = currentQuestion();
  const unused = unusedConditions(thisPage, question);
  const sentences = [];
  if (unused.includes("v") && question.v !== latestVersion) {
    const shown = latestVersion ? `version ${latestVersion}` : "the latest version";
    sentences.push(`This page shows ${shown}, not version ${question.v?.slice(0, 40)}.`);
  }
  const names = [...new Set(unused.flatMap((key) => CONDITION_NAMES[key] ?? []))];
  if (names.length) sentences.push(`The results here leave out ${listText(names)}.`);
  if (!sentences.length) return;
  const text = `${sentences.join(" ")} The menu keeps your choices for Compare and Battle.`;
  document.querySelector("main")?.prepend(make("p", { id: "unused-choices", class: "notice" }, text));
}
