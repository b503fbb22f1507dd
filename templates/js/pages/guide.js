// The guide: the enemy's fighters, each with the reader's best answers.
import { addressWith, readAddress, writeAddress } from "../ui/address.js";
import { copyButton } from "../ui/controls.js";
import { byId, fill, make, notice } from "../ui/elements.js";
import { battleLink, carryChoices, noteUnusedChoices } from "../ui/links.js";
import { mySide } from "../ui/my-side.js";
import { pageData } from "../ui/page-data.js";
import { unitLink } from "../ui/unit-links.js";
import { squadText } from "../words/forecast.js";

carryChoices();
noteUnusedChoices();

/**
 * An answer has its unit's place in the list, a count, a price, a shade, and whether it backs away.
 * @typedef {Unit & {level: number, count: number, sides: number[], answers: [number, number, string, number, number][][]}} Fighter
 */

/** @type {Fighter[]} */
const fighters = pageData().units;
const selects = [...byId("filters").querySelectorAll("select")];
const [side, enemy, level] = ["side", "enemy", "level"].map((id) => selects.find((one) => one.id === id));
const keys = () => Object.fromEntries(selects.map(({ name, value }) => [name, value || null]));

/** @type {(fighter: Fighter, most: number) => HTMLElement} */
function row(fighter, most) {
  const answers = fighter.answers[side?.selectedIndex ?? 0].filter(([at]) => fighters[at].level <= most);
  const links = answers.slice(0, 2).map(([at, count, price, shade, kites]) => {
    const address = battleLink({
      left: `${fighters[at].id}:${count}`,
      right: `${fighter.id}:${fighter.count}`,
    });
    const cost = make("small", { class: `r${shade}` }, price, kites ? " ↩" : "");
    return make("div", {}, unitLink(fighters[at], squadText(fighters[at], count), address), " ", cost);
  });
  const none = make("a", { href: `unit/${fighter.id}.html` }, "No sure win. See its page");
  const name = unitLink(fighter, squadText(fighter, fighter.count));
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, name),
    make("td", {}, ...(links.length ? links : [none])),
  );
}

function show() {
  const most = Number(level?.value || Infinity);
  const met = fighters.filter(
    (one) => one.level <= most && (!enemy || one.sides.includes(enemy.selectedIndex)),
  );
  const levels = [...new Set(met.map((one) => one.level))];
  const [ours, theirs] = [side, enemy].map((select) => select?.selectedOptions[0].text);
  const tables = levels.map((one) => {
    const headings = [`${theirs ?? "Enemy"}${level ? `, level ${one}` : ""}`, `${ours ?? "Your"} answers`];
    return make(
      "table",
      { class: "guide" },
      make("thead", {}, make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text)))),
      make("tbody", {}, ...met.flatMap((fighter) => (fighter.level === one ? row(fighter, most) : []))),
    );
  });
  fill(byId("guide"), ...tables);
}

function load() {
  const query = readAddress();
  const faults = selects.flatMap((select) => {
    const wanted = query.get(select.name)?.toLowerCase();
    select.value = wanted || (select === side ? mySide() : "");
    if (select.selectedIndex >= 0) return [];
    select.selectedIndex = select === enemy && !side?.selectedIndex ? 1 : 0;
    return wanted
      ? notice(`“${wanted.slice(0, 40)}” is no choice under ${select.labels[0].textContent}.`)
      : [];
  });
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
