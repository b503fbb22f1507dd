// Draws a forecast: both formations closing and thinning, with play, pause and a time slider.
import { durationText } from "../words/numbers.js";
import { make } from "./elements.js";
import { portrait } from "./unit-links.js";

/** @import { Forecast } from "../model/forecast.js" */

// How far a squad's front gets from the middle, in percent of the field's width.
const FIELD_REACH = 24;
// How far the fight drifts while an army kites, in percent of the field's width.
const DRIFT = 12;
const PLAY_SECONDS = 8;
const SLIDER_STEPS = 1000;
// The most icons in a squad, where the field has one, two or three lanes, and where it has more.
const MOST_ICONS_BY_LANES = [20, 12, 8];
const MOST_ICONS_OTHERWISE = 4;

/** @typedef {{element: HTMLElement, icons: HTMLElement[]}} SquadDrawing */

/**
 * A time in the fight, which lies between two recorded frames.
 * @typedef {object} Moment
 * @property {number} tick
 * @property {Forecast["frames"][number]} before
 * @property {Forecast["frames"][number]} after
 * @property {number} share how far it is from the one to the other, from 0 to 1
 */

/** @type {(result: Forecast, tick: number) => Moment} */
function momentAt({ frames }, tick) {
  const reached = frames.findIndex((frame, index) => frame.tick >= tick || index === frames.length - 1);
  const next = Math.max(1, reached);
  const before = frames[next - 1];
  const after = frames[next];
  const share = Math.min(1, (tick - before.tick) / (after.tick - before.tick || 1));
  return { tick, before, after, share };
}

/** @type {(moment: Moment, side: number, lane: number, key: "position" | "health") => number} */
function valueAt({ before, after, share }, side, lane, key) {
  return before.squads[side][lane][key] * (1 - share) + after.squads[side][lane][key] * share;
}

/** @type {(result: Forecast, ticksPerSecond: number) => number} percent of the field for one of the game's distance */
function fieldScale({ frames, armies, kites }, ticksPerSecond) {
  // The field is never under a few seconds' walk wide, or melee would seem to strike from afar.
  const walks = armies.flat().map(({ unit }) => (unit.layer === "air" ? 0 : 3 * ticksPerSecond * unit.speed));
  const positions = frames.flatMap((frame) => frame.squads.flat().map(({ position }) => Math.abs(position)));
  const reach = kites === null ? FIELD_REACH : FIELD_REACH - DRIFT;
  return reach / Math.max(1e-9, ...walks, ...positions);
}

/** @type {(armies: Troop[][]) => number} how many units one icon stands for */
function unitsPerIcon(armies) {
  const lanes = Math.max(...armies.map((army) => army.length));
  const mostIcons = MOST_ICONS_BY_LANES[lanes - 1] ?? MOST_ICONS_OTHERWISE;
  return Math.ceil(Math.max(...armies.flat().map(({ count }) => count)) / mostIcons);
}

/** @type {(troop: Troop, perIcon: number, largestSize: number) => SquadDrawing} */
function squadDrawing({ unit, count }, perIcon, largestSize) {
  const icons = Array.from({ length: Math.ceil(count / perIcon) }, () => portrait(unit));
  const name = make("small", {}, unit.plural.replace(/ \(.*/, ""));
  const element = make("div", {}, make("div", {}, ...icons), name);
  element.style.setProperty("--size", String(largestSize ? Math.max(0.55, unit.size / largestSize) : 1));
  return { element, icons };
}

/**
 * The share of a squad that still stands. The wounded stand, so it ends with the survivors that the text gives.
 * @type {(result: Forecast, moment: Moment, side: number, lane: number) => number}
 */
function shareStanding({ armies, frames, survivors }, moment, side, lane) {
  const { count } = armies[side][lane];
  // It goes by the lowest health so far, or healing would seem to raise the dead.
  /** @param {number} tick */
  const lowestBy = (tick) =>
    Math.min(
      count,
      ...frames.filter((frame) => frame.tick <= tick).map(({ squads }) => squads[side][lane].health),
    );
  const healthLost = count - Math.min(lowestBy(moment.tick), valueAt(moment, side, lane, "health"));
  const healthLostInAll = count - lowestBy(Infinity);
  const fallenInAll = count - survivors[side][lane].count;
  const fallen = healthLostInAll ? (fallenInAll * healthLost) / healthLostInAll : 0;
  return 1 - fallen / count;
}

/** The ground with both armies on it. */
class Ground {
  /** @param {Forecast} result @param {number} ticksPerSecond */
  constructor(result, ticksPerSecond) {
    this.result = result;
    this.scale = fieldScale(result, ticksPerSecond);
    this.perIcon = unitsPerIcon(result.armies);
    const largestSize = Math.max(...result.armies.flat().map(({ unit }) => unit.size));
    this.squads = result.armies.map((army) =>
      army.map((troop) => squadDrawing(troop, this.perIcon, largestSize)),
    );
    const armies = this.squads.map((squads, side) =>
      make("div", { class: side ? "other" : "one" }, ...squads.map(({ element }) => element)),
    );
    this.element = make("div", { class: "ground", "aria-hidden": "true" }, ...armies);
  }

  /** @param {number} tick */
  draw(tick) {
    const moment = momentAt(this.result, tick);
    for (const side of [0, 1])
      for (const lane of this.squads[side].keys()) this.drawSquad(moment, side, lane);
  }

  /** @type {(moment: Moment, side: number, lane: number) => void} */
  drawSquad(moment, side, lane) {
    const { element, icons } = this.squads[side][lane];
    const iconsStanding = icons.length * shareStanding(this.result, moment, side, lane);
    const isUnderWay = moment.tick > 0 && moment.tick < this.result.ticks;
    element.style.setProperty("--from-middle", `${this.fromMiddle(moment, side, lane)}%`);
    element.style.opacity = iconsStanding > 0.01 ? "" : "0";
    element.classList.toggle("firing", isUnderWay && moment.before.squads[side][lane].isFiring);
    icons.forEach((icon, rank) => {
      icon.style.opacity = Math.min(1, Math.max(0, iconsStanding - rank)).toFixed(2);
    });
  }

  /** @type {(moment: Moment, side: number, lane: number) => number} in percent of the field's width */
  fromMiddle(moment, side, lane) {
    const { kites, ticks } = this.result;
    // Two squads of one lane never pass through each other.
    const facing = this.squads[1 - side][lane] ? valueAt(moment, 1 - side, lane, "position") : Infinity;
    const position = Math.max(valueAt(moment, side, lane, "position"), -facing) * this.scale;
    if (kites === null) return position;
    const drift = (DRIFT * moment.tick) / ticks;
    return side === kites ? position + drift : position - drift;
  }
}

/** @type {(slider: HTMLInputElement, draw: () => void) => HTMLElement} moves the slider, until the reader does */
function playButton(slider, draw) {
  const button = make("button", { type: "button" }, "Play");
  let timer = 0;
  const pause = () => {
    clearInterval(timer);
    timer = 0;
    button.textContent = "Play";
  };
  const play = () => {
    // With reduced motion, the fight goes by as a few still pictures.
    const waitMs = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1000 : 32;
    if (slider.value === slider.max) slider.value = "0";
    button.textContent = "Pause";
    timer = setInterval(() => {
      slider.valueAsNumber += (SLIDER_STEPS * waitMs) / (1000 * PLAY_SECONDS);
      draw();
      if (slider.value === slider.max || !slider.isConnected) pause();
    }, waitMs);
  };
  button.addEventListener("click", () => (timer ? pause() : play()));
  slider.addEventListener("input", pause);
  return button;
}

/**
 * @param {Forecast} result with its frames recorded
 * @param {number} ticksPerSecond
 */
export function fightDrawing(result, ticksPerSecond) {
  const ground = new Ground(result, ticksPerSecond);
  const slider = make("input", {
    type: "range",
    max: String(SLIDER_STEPS),
    value: "0",
    "aria-label": "Time in the fight",
  });
  const clock = make("span");
  const draw = () => {
    const tick = (result.ticks * slider.valueAsNumber) / SLIDER_STEPS;
    ground.draw(tick);
    clock.textContent = durationText(Math.round(tick), ticksPerSecond);
    slider.setAttribute("aria-valuetext", clock.textContent);
  };
  slider.addEventListener("input", draw);
  draw();
  return make(
    "div",
    { class: "fight", "aria-live": "off" },
    ground.element,
    make("div", { class: "controls" }, playButton(slider, draw), slider, clock),
    ground.perIcon > 1 && make("p", { class: "hint" }, `Each icon is up to ${ground.perIcon} units.`),
  );
}
