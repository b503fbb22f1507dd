// Draws a forecast: both formations closing and thinning, with play, pause and a time slider.
"use strict";

const FIELD = { width: 400, height: 120, margin: 45, row: 8, gap: 9, mostDots: 40 };
const PLAY_SECONDS = 8;

/**
 * @param {Forecast} result with its frames recorded
 * @param {number} ticksPerSecond
 */
function fightDrawing({ frames, armies: squads, ticks }, ticksPerSecond) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", `0 0 ${FIELD.width} ${FIELD.height}`);
  svg.setAttribute("aria-hidden", "true");
  const farthest = Math.max(1e-9, ...frames.flatMap((f) => f.squads.flat().map((s) => Math.abs(s.position))));
  const scale = (FIELD.width / 2 - FIELD.margin) / farthest;
  const perDot = Math.ceil(Math.max(...squads.flat().map((squad) => squad.count)) / FIELD.mostDots);
  const groups = squads.map((side, at) =>
    side.map(({ count }, place) => {
      const group = svg.appendChild(document.createElementNS(namespace, "g"));
      const dots = Math.ceil(count / perDot);
      // Squads that stand together take lanes, so that neither hides the other.
      const lane = (FIELD.height - 10) / side.length;
      const rows = Math.min(dots, Math.max(1, Math.min(FIELD.row, Math.floor(lane / FIELD.gap))));
      for (let dot = 0; dot < dots; dot++) {
        const circle = group.appendChild(document.createElementNS(namespace, "circle"));
        circle.setAttribute("cx", String((at ? 1 : -1) * (4 + Math.floor(dot / rows) * FIELD.gap)));
        circle.setAttribute(
          "cy",
          String(5 + lane * (place + 0.5) + ((dot % rows) - (rows - 1) / 2) * FIELD.gap),
        );
        circle.setAttribute("r", "3.2");
      }
      return group;
    }),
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
    groups.forEach((side, at) =>
      side.forEach((group, place) => {
        const [from, to] = [before.squads[at][place], after.squads[at][place]];
        const position = from.position + (to.position - from.position) * share;
        const health = (from.health + (to.health - from.health) * share) / perDot;
        group.setAttribute("transform", `translate(${FIELD.width / 2 + (at ? 1 : -1) * position * scale})`);
        group.setAttribute("class", `${at ? "other" : "one"}${from.isFiring && tick ? " firing" : ""}`);
        const dots = [...group.children].reverse();
        dots.forEach((dot, rank) =>
          dot.setAttribute("opacity", Math.min(1, Math.max(0, health - rank)).toFixed(2)),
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
  const key = perDot > 1 && make("p", { class: "hint" }, `Each dot is ${perDot} units.`);
  return make(
    "div",
    { class: "fight", "aria-live": "off" },
    svg,
    make("div", { class: "controls" }, button, slider, clock),
    key,
  );
}
