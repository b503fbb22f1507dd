// The army battle's controls, which live in the address.
import { Battle } from "../model/battle.js";
import { MOST_UNITS, armyCost, armySize } from "../model/troops.js";
import { addressWith, kitersIn, readAddress, versionKeys, writeAddress } from "../ui/address.js";
import { fewestText, fewestThatWin, fightOut, matchCost } from "../ui/army-sizes.js";
import { armyResult } from "../ui/battle-result.js";
import { Choices } from "../ui/choices.js";
import { copyButton } from "../ui/controls.js";
import { byId, fill, inPlace, notice } from "../ui/elements.js";
import { addressValue, checkField, fixFieldsNote } from "../ui/fields.js";
import { forecastResult } from "../ui/forecast-result.js";
import { carryChoices, currentQuestion } from "../ui/links.js";
import { pageData } from "../ui/page-data.js";
import { TroopList } from "../ui/troop-list.js";
import { openVersion, troopsNow } from "../ui/versions.js";
import { restart } from "../ui/work.js";
import { costText } from "../words/forecast.js";
import { numberText } from "../words/numbers.js";
import { plainWords } from "../words/phrases.js";
import { unitsCalled } from "../words/search.js";

/** @import { Army } from "../model/battle.js" */
/** @import { Child } from "../ui/elements.js" */

carryChoices();

// The quick battle's keys lead there.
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
const [model, kites] = ["model", "kites"].map((id) => byId(id, HTMLSelectElement));
const isForecast = () => model.value === "forecast";
/** @typedef {{key: string, fire: HTMLSelectElement, level: HTMLSelectElement | null, status: HTMLElement, list: TroopList, mix: number[] | null}} Side */
/** @type {Side[]} */
const sides = ["left", "right"].map((key) => ({
  key,
  fire: byId(`${key}_fire`, HTMLSelectElement),
  level: /** @type {HTMLSelectElement | null} */ (document.getElementById(`${key}_level`)),
  status: byId(`${key}-status`),
  list: new TroopList(key, roster.units, (options) => {
    sides[key === "left" ? 0 : 1].mix = null;
    changed(options);
  }),
  // The counts as they were typed, whose proportions resizing keeps.
  mix: null,
}));
let asked = restart();
const choices = new Choices(roster, () => changed());
const { whatIf, pickers } = choices;
sides.forEach(({ key }, at) => byId(`${key}-total`).after(pickers[at].element));

/** @type {(side: Side, troops: Troop[]) => Army} */
const armyOf = (side, troops) => ({
  troops,
  spread: side.fire.value === "spread",
  level: Number(side.level?.value ?? 0),
});

/** Marks every bad field, and gives null if there is one. */
function readSetUp() {
  const typed = sides.map(({ list }) => list.read());
  const troops = choices.armies(
    whatIf.edited,
    typed.map((army) => army ?? []),
  );
  const [left, right] = sides.map((side, at) => {
    pickers[at].show(
      side.list.rows.map(({ unit }) => unit),
      "Its",
    );
    fill(
      byId(`${side.key}-total`),
      typed[at] && `${armySize(troops[at])} in all · ${costText(roster, troops[at]) || "free"}`,
    );
    return typed[at] && armyOf(side, troops[at]);
  });
  byId("distance-field").hidden = !apart.checked;
  const gap = apart.checked ? checkField(distance, { least: 0, most: 100_000 }) : "";
  if (!left || !right || gap === null) return null;
  const conditions = {
    distance: gap ? Number(gap) : null,
    closed: closed?.checked ?? false,
    command: command?.checked ?? true,
    shore: shore?.checked ?? false,
    kites: kitersIn(kites.value),
  };
  return { armies: [left, right], conditions, isForecast: isForecast() };
}

/** @typedef {NonNullable<ReturnType<typeof readSetUp>>} SetUp */

/** @type {(from: Roster, setUp: SetUp, signal: AbortSignal) => Promise<Child[]>} the verdict comes first */
async function answer(from, { armies, conditions, isForecast }, signal) {
  const troops = armies.map((army) => army.troops);
  if (isForecast) return forecastResult(from, troops, conditions);
  const battle = new Battle(from, armies, conditions);
  await fightOut(battle, signal);
  return signal.aborted ? [] : armyResult(from, battle);
}

/** @type {(now: Roster, setUp: SetUp, signal: AbortSignal) => Promise<Child[]>} */
async function answerNow(now, setUp, signal) {
  const later = setUp.armies.map((army) => troopsNow(now, army.troops));
  const gone = later.find((troops) => troops instanceof HTMLElement);
  if (gone) return [gone];
  const troops = choices.armies(whatIf.appliedTo(now), later.filter(Array.isArray));
  return answer(now, { ...setUp, armies: sides.map((side, at) => armyOf(side, troops[at])) }, signal);
}

async function show() {
  const signal = (asked = restart());
  const setUp = readSetUp();
  byId("army").dataset.model = isForecast() ? "forecast" : "shots";
  sides.forEach((side) => fill(side.status));
  output.setAttribute("aria-busy", String(Boolean(setUp)));
  glance.hidden ||= !setUp;
  showLatest(async (now) => (setUp ? answerNow(now, setUp, signal) : []));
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
    kites: kites.value || null,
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

/** @type {(written: string | null, types: number) => number[] | null} null unless it has a count for each type */
function readMix(written, types) {
  const counts = (written ?? "").split(":").map(Number);
  return counts.length === types && counts.every((count) => count >= 1 && count <= MOST_UNITS)
    ? counts
    : null;
}

/** @type {(side: Side, troops: Troop[]) => Troop[]} these troops, in the numbers that were typed */
const typedMix = ({ mix }, troops) =>
  troops.map(({ unit, count }, at) => ({ unit, count: mix?.[at] ?? count }));

function load() {
  const query = readAddress();
  const faults = choices.load();
  sides.forEach((side, place) => {
    const written = query.get(side.key) ?? `${example[place] ?? example[0]}:10`;
    faults.push(...side.list.load(written));
    side.mix = readMix(query.get(`${side.key}_mix`), side.list.rows.length);
    for (const select of side.level ? [side.fire, side.level] : [side.fire]) {
      const wanted = (query.get(select.id) ?? "").replace(/^(0|focus)$/, "");
      select.value = wanted;
      if (select.selectedIndex < 0) {
        select.value = "";
        faults.push(
          `“${wanted.slice(0, 40)}” is no choice under ${select.labels[0].textContent}, so “${select.options[0].text}” stands.`,
        );
      }
    }
  });
  model.value = currentQuestion().model ?? "forecast";
  apart.checked = query.has("distance");
  distance.value = query.get("distance") ?? "";
  kites.value = /^(left|right|none)$/.exec(query.get("kites") ?? "")?.[0] ?? "";
  if (shore) shore.checked = query.get("shore") === "1";
  if (closed) closed.checked = query.get("closed") === "1";
  if (command) command.checked = query.get("command") !== "0";
  fill(byId("army-notices"), ...faults.slice(0, 10).map(notice));
  show();
}

/** Just out of the longest range in either army. */
function usualDistance() {
  const weapons = sides.flatMap((side) => side.list.rows).flatMap((row) => row.unit.weapons);
  const longest = Math.max(1, ...weapons.map((weapon) => (weapon.doesHarm ? weapon.range : 0)));
  return Math.min(100_000, Number((longest * 1.25).toPrecision(2)));
}

/** @type {(side: Side, mix: Troop[], troops: Troop[], message: string) => void} */
function resize(side, mix, troops, message) {
  side.list.set(troops.map(({ unit, count }) => ({ unit: unitsCalled(roster.units, unit.id)[0], count })));
  side.mix = mix.map(({ count }) => count);
  changed({ remember: true });
  fill(side.status, message);
}

sides.forEach((side, place) => {
  [...roster.costs, { id: "price", name: "in price" }].forEach(({ id: cost, name }, at) => {
    if (at === roster.costs.length && roster.costs.some(({ id }) => id === cost)) return;
    document.getElementById(`${side.key}-match-${cost}`)?.addEventListener("click", () => {
      const armies = readSetUp()?.armies;
      if (!armies) return;
      const budget = armyCost(armies[1 - place].troops, cost);
      if (!budget || !armyCost(armies[place].troops, cost))
        return fill(side.status, `One of the armies costs no ${plainWords(cost)}.`);
      const mix = typedMix(side, armies[place].troops);
      const troops = matchCost(mix, cost, budget);
      const isAtLimit = armySize(troops) === MOST_UNITS && armyCost(troops, cost) < budget;
      const start = isAtLimit ? `An army holds at most ${MOST_UNITS} units` : "The nearest match";
      resize(
        side,
        mix,
        troops,
        `${start}: ${numberText(armyCost(troops, cost))} ${name} against ${numberText(budget)}.`,
      );
    });
  });
  byId(`${side.key}-fewest`).addEventListener("click", async () => {
    const setUp = readSetUp();
    if (!setUp) return;
    fill(side.status, "Trying each size…");
    const mix = typedMix(side, setUp.armies[place].troops);
    const found = await fewestThatWin(roster, setUp, place, mix, asked);
    if (typeof found === "string") fill(side.status, found);
    else if (found) resize(side, mix, found, fewestText(roster, found, setUp.isForecast));
  });
});
apart.addEventListener("input", () => (distance.value ||= String(usualDistance())));
for (const control of [
  model,
  shore,
  kites,
  apart,
  closed,
  command,
  ...sides.flatMap((side) => [side.fire, side.level]),
]) {
  control?.addEventListener("change", () => changed({ remember: true }));
}
distance.addEventListener("input", () => changed());
copyButton("army-copy", () => addressWith({ ...addressKeys(), ...versionKeys() }));
addEventListener("popstate", load);
load();
