// The guide. It lists the enemy's fighters, each with the best counters that the reader's side has.
import { addressWith, readAddress, writeAddress } from "../ui/address.js";
import { copyButton, noSuchChoice } from "../ui/controls.js";
import { byId, fill, make, notice } from "../ui/elements.js";
import { battleLink, carryChoices, noteUnusedChoices } from "../ui/links.js";
import { mySide } from "../ui/my-side.js";
import { pageData } from "../ui/page-data.js";
import { unitLink } from "../ui/unit-links.js";
import { squadText } from "../words/forecast.js";
import { rulesOfThumb } from "../words/guide.js";

carryChoices();
noteUnusedChoices();

/** @import { GuideAnswer, GuideRow, GuideUnit } from "../words/guide.js" */

const MOST_ANSWERS = 2;

/** @type {GuideUnit[]} */
const fighters = pageData().units;
const selects = [...byId("filters").querySelectorAll("select")];
// A game with one side, or one level, lacks those lists.
const side = selects.find(({ id }) => id === "side");
const enemy = selects.find(({ id }) => id === "enemy");
const level = selects.find(({ id }) => id === "level");
const keys = () => Object.fromEntries(selects.map(({ name, value }) => [name, value || null]));

/** @returns {GuideRow[]} the chosen enemy's fighters, with the chosen side's answers, up to the chosen level */
function chosenRows() {
  const lastLevel = Number(level?.value || Infinity);
  return fighters.flatMap((fighter) => {
    const isMet = fighter.level <= lastLevel && (!enemy || fighter.sides?.includes(enemy.selectedIndex));
    if (!fighter.answers || !isMet) return [];
    const answers = fighter.answers[side?.selectedIndex ?? 0]
      .map(([place, number, price, shade, kiting, isCounter, playedWins]) => ({
        unit: fighters[place],
        number,
        price,
        shade,
        mustKite: kiting > 0,
        mustStand: kiting < 0,
        isCounter: Boolean(isCounter),
        playedWins,
      }))
      .filter(({ unit }) => unit.level <= lastLevel);
    return { enemy: fighter, answers: answers.slice(0, MOST_ANSWERS) };
  });
}

/** @type {(target: GuideUnit, answer: GuideAnswer) => HTMLElement} */
function answerLine(target, { unit, number, price, shade, mustKite, mustStand, isCounter, playedWins }) {
  const address = battleLink({
    left: `${unit.id}:${number}`,
    right: `${target.id}:${target.count}`,
    kites: mustStand ? "none" : undefined,
  });
  return make(
    "div",
    {},
    isCounter ? "" : make("small", {}, "No usual counter. Cheapest win: "),
    unitLink(unit, squadText(unit, number), address),
    " ",
    make("small", { class: shade }, price, mustKite ? ", if you kite" : ""),
    playedWins ? make("small", { class: "played" }, ` Played: won ${playedWins} of ${playedWins}`) : "",
  );
}

/** @param {GuideRow} row */
function tableRow({ enemy: target, answers }) {
  const lines = answers.map((answer) => answerLine(target, answer));
  if (!lines.length) lines.push(make("a", { href: `unit/${target.id}.html` }, "No sure win. See its page"));
  const name = unitLink(target, squadText(target, target.count));
  return make("tr", {}, make("th", { scope: "row" }, name), make("td", {}, ...lines));
}

/** @type {(rows: GuideRow[]) => HTMLElement} of one level */
function levelTable(rows) {
  const ours = side?.selectedOptions[0].text ?? "Your";
  const theirs = enemy?.selectedOptions[0].text ?? "Enemy";
  const levelOption = [...(level?.options ?? [])].find(({ value }) => value === String(rows[0].enemy.level));
  const headings = [levelOption ? `${theirs}, ${levelOption.text}` : theirs, `${ours} counters`];
  return make(
    "table",
    { class: "guide" },
    make("thead", {}, make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text)))),
    make("tbody", {}, ...rows.map(tableRow)),
  );
}

/** @param {GuideRow[]} rows */
function showRulesOfThumb(rows) {
  const lines = rulesOfThumb(rows).map((rule) =>
    make(
      "li",
      {},
      "Against ",
      make("strong", {}, rule.enemy.role),
      " such as their ",
      unitLink(rule.enemy, rule.enemy.label),
      ", build ",
      make("strong", {}, rule.counter.role),
      " such as your ",
      unitLink(rule.counter, rule.counter.label),
      ".",
    ),
  );
  fill(byId("overview"), ...lines);
  byId("overview").hidden = !lines.length;
}

function show() {
  const rows = chosenRows();
  const levels = [...new Set(rows.map((row) => row.enemy.level))];
  const rowsByLevel = levels.map((number) => rows.filter((row) => row.enemy.level === number));
  showRulesOfThumb(rows);
  fill(byId("guide"), ...rowsByLevel.map(levelTable));
}

/** @type {(select: HTMLSelectElement) => HTMLElement[]} gives a notice if the address asks for no option of it */
function loadSelect(select) {
  const wanted = readAddress().get(select.name)?.toLowerCase();
  select.value = wanted || (select === side ? mySide() : "");
  if (select.selectedIndex >= 0) return [];
  // The enemy is by default the first side that is not the reader's.
  const isFirstTaken = select === enemy && !side?.selectedIndex;
  select.selectedIndex = isFirstTaken ? 1 : 0;
  return wanted ? [notice(`${noSuchChoice(select, wanted)}.`)] : [];
}

function load() {
  const faults = selects.flatMap(loadSelect);
  fill(byId("notices"), ...faults);
  show();
}

byId("filters").addEventListener("change", ({ target }) => {
  if (side && target === side) mySide(side.value);
  writeAddress(keys(), { remember: true });
  load();
});
copyButton("copy", () => addressWith(keys()));
byId("print").addEventListener("click", () => print());
addEventListener("popstate", load);
load();
