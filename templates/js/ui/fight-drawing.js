// Draws a forecast: both formations closing and thinning, with play, pause and a time slider.
import { durationText } from "../words/numbers.js";
import { make } from "./elements.js";
import { portrait } from "./unit-links.js";

/** @import { Forecast } from "../model/forecast.js" */

// In percent of the field's width: how far a squad's front gets from the middle.
const FIELD_REACH = 24;
// How far the fight drifts while an army backs away.
const DRIFT = 12;
const PLAY_SECONDS = 8;

/**
 * @param {Forecast} result with its frames recorded
 * @param {number} ticksPerSecond
 */
export function fightDrawing({ frames, armies: squads, ticks, kites, survivors }, ticksPerSecond) {
  const [all, lanes] = [squads.flat(), Math.max(...squads.map(({ length }) => length))];
  // The field is never under a few seconds' walk wide, or melee would seem to strike from afar.
  const walks = all.map(({ unit }) => (unit.layer === "air" ? 0 : 3 * ticksPerSecond * unit.speed));
  const positions = frames.flatMap((frame) => frame.squads.flat().map(({ position }) => Math.abs(position)));
  const scale = (FIELD_REACH - (kites === null ? 0 : DRIFT)) / Math.max(1e-9, ...walks, ...positions);
  const mostStats = [20, 12, 8][lanes - 1] ?? 4;
  const perStat = Math.ceil(Math.max(...all.map(({ count }) => count)) / mostStats);
  const largest = Math.max(...all.map(({ unit }) => unit.size));
  const groups = squads.map((side) =>
    side.map(({ unit, count }) => {
      const figures = Array.from({ length: Math.ceil(count / perStat) }, () => portrait(unit));
      const group = make(
        "div",
        {},
        make("div", {}, ...figures),
        make("small", {}, unit.plural.replace(/ \(.*/, "")),
      );
      group.style.setProperty("--size", String(largest ? Math.max(0.55, unit.size / largest) : 1));
      return { group, figures };
    }),
  );
  const armies = groups.map((side, at) =>
    make("div", { class: at ? "other" : "one" }, ...side.map(({ group }) => group)),
  );

  const slider = make("input", { type: "range", max: "1000", value: "0", "aria-label": "Time in the fight" });
  const button = make("button", { type: "button" }, "Play");
  const clock = make("span");
  const draw = () => {
    const tick = (ticks * slider.valueAsNumber) / 1000;
    const next = Math.max(
      1,
      frames.findIndex((frame, at) => frame.tick >= tick || at === frames.length - 1),
    );
    const [before, after] = [frames[next - 1], frames[next]];
    const share = Math.min(1, (tick - before.tick) / (after.tick - before.tick || 1));
    /** @type {(at: number, place: number, key: "position" | "health") => number} */
    const now = (at, place, key) =>
      before.squads[at][place][key] * (1 - share) + after.squads[at][place][key] * share;
    groups.forEach((side, at) =>
      side.forEach(({ group, figures }, place) => {
        // Two squads of one lane never pass through each other.
        const facing = groups[1 - at][place] ? now(1 - at, place, "position") : Infinity;
        const drift = kites === null ? 0 : ((at === kites ? DRIFT : -DRIFT) * tick) / ticks;
        const position = Math.max(now(at, place, "position"), -facing) * scale + drift;
        // The wounded still stand, so it ends with the survivors that the text gives.
        const [{ count }, end] = [squads[at][place], frames[frames.length - 1].squads[at][place].health];
        const fallen =
          ((count - survivors[at][place].count) * (count - now(at, place, "health"))) / (count - end);
        const standing = figures.length * (1 - (fallen || 0) / count);
        group.style.setProperty("--from-middle", `${position}%`);
        group.style.opacity = standing > 0.01 ? "" : "0";
        group.classList.toggle("firing", before.squads[at][place].isFiring && tick > 0 && tick < ticks);
        figures.forEach(
          (stat, rank) => (stat.style.opacity = Math.min(1, Math.max(0, standing - rank)).toFixed(2)),
        );
      }),
    );
    clock.textContent = durationText(Math.round(tick), ticksPerSecond);
    slider.setAttribute("aria-valuetext", clock.textContent);
  };

  let timer = 0;
  const pause = () => {
    clearInterval(timer);
    timer = 0;
    button.textContent = "Play";
  };
  const play = () => {
    // With reduced motion, the fight goes by as a few still pictures.
    const wait = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1000 : 32;
    if (slider.value === slider.max) slider.value = "0";
    button.textContent = "Pause";
    timer = setInterval(() => {
      slider.valueAsNumber += wait / PLAY_SECONDS;
      draw();
      if (slider.value === slider.max || !slider.isConnected) pause();
    }, wait);
  };
  button.addEventListener("click", () => (timer ? pause() : play()));
  slider.addEventListener("input", () => {
    pause();
    draw();
  });
  draw();
  const key = perStat > 1 && make("p", { class: "hint" }, `Each icon is up to ${perStat} units.`);
  return make(
    "div",
    { class: "fight", "aria-live": "off" },
    make("div", { class: "ground", "aria-hidden": "true" }, ...armies),
    make("div", { class: "controls" }, button, slider, clock),
    key,
  );
}
