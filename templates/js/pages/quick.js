// The Quick battle page. Two forces are each a count, an attack and a health, and it says which of them wins.
import { quickWinner, roundsToWin, toMillionths, unitsNeeded } from "../model/quick.js";
import { openRoster } from "../model/roster.js";
import { addressWith, readAddress, writeAddress } from "../ui/address.js";
import { copyButton } from "../ui/controls.js";
import { byId, dataTable, fill, make } from "../ui/elements.js";
import { addressValue, checkField, fixFieldsNote } from "../ui/fields.js";
import { carryChoices } from "../ui/links.js";
import { loadRoster } from "../ui/page-data.js";
import { searchBox } from "../ui/search-box.js";
import { caveatsOf, withoutMark } from "../words/caveats.js";
import { numberText } from "../words/numbers.js";
import { QUICK_NAMES, counted, millionthsText, quickVerdict } from "../words/quick.js";
import { bestRate } from "../words/weapons.js";

/** @import { Force } from "../model/quick.js" */

carryChoices();

/** What may be typed as a force's count, attack and health. */
const BOUNDS = [
  { least: 1, most: 1e9, whole: true },
  { least: 0, most: 1e12 },
  { least: 1e-6, most: 1e12 },
];
const sides = [
  { key: "a", example: "200,5,35" },
  { key: "d", example: "50,16,150" },
].map((side) => ({
  ...side,
  inputs: ["count", "attack", "health"].map((name) => byId(`${side.key}-${name}`, HTMLInputElement)),
}));
const ties = byId("ties", HTMLInputElement);
const output = byId("quick-result");

/**
 * The first force's share of the total strength, in tenths of a percent, rounded half up.
 * @type {(ours: bigint, theirs: bigint) => number}
 */
function shareInTenths(ours, theirs) {
  const total = ours + theirs;
  return total ? Number((2000n * ours + total) / (2n * total)) : 500;
}

/** @type {(percent: number) => string} for two forces that both have some strength, so neither has all or none */
function openShareText(percent) {
  if (percent === 100) return ">99.9";
  return percent === 0 ? "<0.1" : String(percent);
}

/** @param {Force[]} forces whose strengths follow Lanchester's square law */
function balanceOfPower(forces) {
  const [ours, theirs] = forces.map((force) => force.count ** 2n * force.attack * force.health);
  const tenths = shareInTenths(ours, theirs);
  const shares = [tenths / 10, (1000 - tenths) / 10];
  const classes = ["one", "other"];
  const bars = shares.map((share, place) => make("div", { class: classes[place], style: `flex: ${share}` }));
  const key = shares.map((share, place) => {
    const text = ours && theirs ? openShareText(share) : share;
    return make("span", { class: classes[place] }, `${QUICK_NAMES[place]}: ${text}%`);
  });
  const caption = make("figcaption", {}, "Balance of power", ...key);
  return make("figure", { class: "chart" }, make("div", { class: "balance" }, ...bars), caption);
}

/** @param {Force[]} forces */
function totalsTable(forces) {
  const rounds = forces.map((force, place) => roundsToWin(force, forces[1 - place]));
  return dataTable(
    "Totals of the quick battle",
    ["Force", ...QUICK_NAMES],
    [
      ["Total health", ...forces.map((force) => millionthsText(force.count * force.health))],
      ["Total damage", ...forces.map((force) => millionthsText(force.count * force.attack))],
      ["Rounds to win", ...rounds.map((count) => (count === null ? "Never" : numberText(count)))],
    ],
  );
}

/** @type {(forces: Force[], place: number) => HTMLElement} what a force that does not win would need */
function needsLine(forces, place) {
  const name = QUICK_NAMES[place];
  const more = unitsNeeded(forces, place, ties.checked);
  if (more === null) return make("p", {}, `${name} has no attack, so no number of units would win.`);
  return make("p", {}, `${name} needs ${counted(more, "more unit")} to win.`);
}

function show() {
  const values = sides.map(({ inputs }) => inputs.map((input, place) => checkField(input, BOUNDS[place])));
  // The result keeps its room, or the page would jump at each field that is typed over.
  const isFaulty = values.flat().includes(null);
  output.style.minHeight = isFaulty ? `${output.offsetHeight}px` : "";
  if (isFaulty) return fill(output, fixFieldsNote(output));
  const forces = values.map((texts) => {
    const [count, attack, health] = texts.map((text) => toMillionths(text ?? ""));
    return { count: count / 1_000_000n, attack, health };
  });
  const winner = quickWinner(forces, ties.checked);
  const needs = [0, 1].filter((place) => place !== winner).map((place) => needsLine(forces, place));
  fill(
    output,
    make("p", { class: "verdict" }, quickVerdict(forces, winner)),
    make("div", {}, totalsTable(forces), ...needs),
    balanceOfPower(forces),
  );
}

/** @returns {Record<string, string | null>} */
function addressKeys() {
  const forces = sides.map(({ key, inputs }) => [key, inputs.map(addressValue).join(",")]);
  return { ...Object.fromEntries(forces), ties: ties.checked ? "attacker" : null };
}

function changed() {
  writeAddress(addressKeys());
  show();
}

function load() {
  const query = readAddress();
  for (const { key, example, inputs } of sides) {
    const [count, attack = "", ...rest] = (query.get(key) ?? example).split(",");
    [count, attack, rest.join(";")].forEach((text, place) => (inputs[place].value = text));
  }
  ties.checked = query.get("ties") === "attacker";
  show();
}

/** @type {(side: typeof sides[number], roster: Roster, unit: Unit) => void} takes a unit's DPS and hit points */
function fillFromUnit({ key, inputs }, roster, unit) {
  const [, attack, health] = inputs;
  attack.value = numberText(bestRate(roster, unit.weapons).rate);
  health.value = numberText(unit.hit_points);
  const weapons = unit.weapons.filter((weapon) => weapon.doesHarm);
  const caveats = caveatsOf(roster, weapons, [unit]).map(withoutMark);
  byId(`${key}-search-status`).textContent = [`Filled from: ${unit.label}`, ...caveats].join(" · ");
  changed();
}

for (const { inputs } of sides) inputs.forEach((input) => input.addEventListener("input", changed));
// The fields work at once. Only the search boxes wait for the game's stats.
loadRoster().then((data) => {
  const roster = openRoster(data);
  for (const side of sides)
    searchBox(`${side.key}-search`, roster.units, (unit) => fillFromUnit(side, roster, unit));
});
ties.addEventListener("change", changed);
copyButton("quick-copy", () => addressWith(addressKeys()));
addEventListener("popstate", load);
load();
