// The Dice page. It looks up the odds of a fight, and sets seeded rolls beside the theory.
import { randomFrom, tally } from "../model/dice.js";
import { addressWith, readAddress, writeAddress } from "../ui/address.js";
import { copyButton } from "../ui/controls.js";
import { byId, dataTable, fill, make } from "../ui/elements.js";
import { addressValue, checkField, fixFieldsNote } from "../ui/fields.js";
import { carryChoices } from "../ui/links.js";
import { pageData } from "../ui/page-data.js";
import { numberText } from "../words/numbers.js";

carryChoices();

const TRIAL_SIZES = [10, 100, 1_000, 100_000];
const LARGEST_SEED = 2 ** 32 - 1;
/** @type {DiceData} */
const data = pageData();
const attack = byId("attack", HTMLInputElement);
const defend = byId("defend", HTMLInputElement);
const seed = byId("seed", HTMLInputElement);
const choice = byId("dice", HTMLSelectElement);
/** The dice and seed of the rolls in view. Rolling is slow, so it is done again only when these change. */
let rolled = "";

/** @param {DiceSet} dice */
function showTrials(dice) {
  const start = checkField(seed, { least: 0, most: LARGEST_SEED, whole: true });
  if (rolled === `${dice.id} ${start}`) return;
  rolled = `${dice.id} ${start}`;
  if (start === null) return fill(byId("trials"), fixFieldsNote(byId("trials")));
  const random = randomFrom(Number(start));
  const tables = dice.trials.map((trial) => {
    const title = `${trial.attack.length} against ${trial.defend.length}, ${dice.name}`;
    const rows = TRIAL_SIZES.map((rolls) => [
      numberText(rolls),
      ...tally(dice, trial, rolls, random).map((count) => `${((100 * count) / rolls).toFixed(2)}%`),
    ]);
    const table = dataTable(title, ["Rolls", ...trial.outcomes], [...rows, ["Theory", ...trial.theory]]);
    table.querySelector("tbody tr:last-child")?.classList.add("group");
    return make("div", {}, make("h3", {}, title), table);
  });
  fill(byId("trials"), ...tables);
}

/** @type {(input: HTMLInputElement) => number} 0 if the field is bad */
const troopsIn = (input) => Number(checkField(input, { least: 1, most: data.troops, whole: true }));

/** @param {DiceSet} dice */
function showFight(dice) {
  const ours = troopsIn(attack);
  const theirs = troopsIn(defend);
  document.querySelectorAll(".chosen").forEach((cell) => cell.classList.remove("chosen"));
  if (!ours || !theirs) return fill(byId("fight"), fixFieldsNote(byId("fight")));
  const place = (ours - 1) * data.troops + theirs - 1;
  const labels = ["Attacker wins", "Defender wins", "Expected attackers left", "Expected defenders left"];
  const rows = labels.map((label, row) => [label, ...data.sets.map((set) => set.fights[place][row])]);
  const verdict = `${ours} against ${theirs}, ${dice.name}: the attacker wins ${dice.fights[place][0]} of fights.`;
  const table = dataTable("Odds of this fight", ["Dice", ...data.sets.map((set) => set.name)], rows);
  fill(byId("fight"), make("p", { class: "verdict" }, verdict), table);
  for (const map of byId("chances").querySelectorAll("table"))
    map.rows[ours].cells[theirs].classList.add("chosen");
}

function show() {
  const dice = data.sets[choice.selectedIndex];
  showFight(dice);
  showTrials(dice);
}

function addressKeys() {
  return {
    attack: addressValue(attack),
    defend: addressValue(defend),
    seed: addressValue(seed),
    dice: choice.value,
  };
}

function changed() {
  const { seed: typedSeed, ...fight } = addressKeys();
  writeAddress({ ...fight, seed: typedSeed === "1" ? null : typedSeed });
  fill(byId("dice-error"));
  show();
}

function load() {
  const query = readAddress();
  for (const input of [attack, defend])
    input.value = query.get(input.id) ?? String(Math.min(10, data.troops));
  seed.value = query.get("seed") ?? "1";
  const wanted = query.get("dice") ?? data.sets[0].id;
  choice.value = wanted.toLowerCase();
  fill(byId("dice-error"), choice.selectedIndex < 0 && `No dice set is called “${wanted.slice(0, 40)}”.`);
  choice.selectedIndex = Math.max(0, choice.selectedIndex);
  show();
}

for (const control of [attack, defend, seed, choice]) control.addEventListener("input", changed);
byId("roll").addEventListener("click", () => {
  seed.value = String(Math.floor(Math.random() * 1_000_000));
  changed();
});
byId("chances").addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLTableCellElement && target.parentElement instanceof HTMLTableRowElement))
    return;
  if (!target.cellIndex || !target.parentElement.rowIndex) return;
  attack.value = String(target.parentElement.rowIndex);
  defend.value = String(target.cellIndex);
  choice.value = target.closest("table")?.dataset.dice ?? choice.value;
  changed();
  byId("fight").scrollIntoView({ block: "nearest" });
});
copyButton("copy", () => addressWith(addressKeys()));
addEventListener("popstate", load);
load();
