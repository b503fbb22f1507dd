// The quick battle's fields and result.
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

const bounds = [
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

/** @param {Force[]} forces */
function balance(forces) {
  const [ours, theirs] = forces.map((force) => force.count ** 2n * force.attack * force.health);
  const tenths = ours + theirs ? Number((2000n * ours + ours + theirs) / (2n * (ours + theirs))) : 500;
  const shares = [tenths / 10, (1000 - tenths) / 10];
  const classes = ["one", "other"];
  const bars = shares.map((share, at) => make("div", { class: classes[at], style: `flex: ${share}` }));
  const key = shares.map((share, at) => {
    const text = ours && theirs && share % 100 === 0 ? (share ? ">99.9" : "<0.1") : share;
    return make("span", { class: classes[at] }, `${QUICK_NAMES[at]}: ${text}%`);
  });
  const caption = make("figcaption", {}, "Balance of power", ...key);
  return make("figure", { class: "chart" }, make("div", { class: "balance" }, ...bars), caption);
}

function show() {
  const values = sides.map(({ inputs }) => inputs.map((input, at) => checkField(input, bounds[at])));
  // The result keeps its room, or the page would jump at each field that is typed over.
  const isFaulty = values.flat().includes(null);
  output.style.minHeight = isFaulty ? `${output.offsetHeight}px` : "";
  if (isFaulty) return fill(output, fixFieldsNote(output));
  const forces = values.map((texts) => {
    const [count, attack, health] = texts.map((text) => toMillionths(text ?? ""));
    return { count: count / 1_000_000n, attack, health };
  });
  const winner = quickWinner(forces, ties.checked);
  const rounds = forces.map((force, at) => roundsToWin(force, forces[1 - at]));
  const table = dataTable(
    "Totals of the quick battle",
    ["Force", ...QUICK_NAMES],
    [
      ["Total health", ...forces.map((force) => millionthsText(force.count * force.health))],
      ["Total damage", ...forces.map((force) => millionthsText(force.count * force.attack))],
      ["Rounds to win", ...rounds.map((count) => (count === null ? "Never" : numberText(count)))],
    ],
  );
  const needs = [0, 1]
    .filter((place) => place !== winner)
    .map((place) => {
      const more = unitsNeeded(forces, place, ties.checked);
      const text =
        more === null
          ? "has no attack, so no number of units would win"
          : `needs ${counted(more, "more unit")} to win`;
      return make("p", {}, `${QUICK_NAMES[place]} ${text}.`);
    });
  fill(
    output,
    make("p", { class: "verdict" }, quickVerdict(forces, winner)),
    make("div", {}, table, ...needs),
    balance(forces),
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
    [count, attack, rest.join(";")].forEach((text, at) => (inputs[at].value = text));
  }
  ties.checked = query.get("ties") === "attacker";
  show();
}

for (const { inputs } of sides) inputs.forEach((input) => input.addEventListener("input", changed));
loadRoster().then((stated) => {
  const roster = openRoster(stated);
  for (const { key, inputs } of sides) {
    searchBox(`${key}-search`, roster.units, (unit) => {
      inputs[1].value = numberText(bestRate(roster, unit.weapons).rate);
      inputs[2].value = numberText(unit.hit_points);
      const caveats = caveatsOf(
        roster,
        unit.weapons.filter((weapon) => weapon.doesHarm),
        [unit],
      ).map(withoutMark);
      byId(`${key}-search-status`).textContent = [`Filled from: ${unit.label}`, ...caveats].join(" · ");
      changed();
    });
  }
});
ties.addEventListener("change", changed);
copyButton("quick-copy", () => addressWith(addressKeys()));
addEventListener("popstate", load);
load();
