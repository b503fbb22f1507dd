// Draws the health of two sides over the time of a fight.
import { make } from "./elements.js";

/**
 * @param {string} caption
 * @param {string} end the label at the right edge
 * @param {{path: string, label: string}[]} lines on a square of 100, with full health at the top
 */
export function healthChart(caption, end, lines) {
  const namespace = "http://www.w3.org/2000/svg";
  const classes = ["one", "other"];
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 100 100");
  svg.setAttribute("preserveAspectRatio", "none");
  svg.setAttribute("aria-hidden", "true");
  lines.forEach((line, place) => {
    const path = svg.appendChild(document.createElementNS(namespace, "path"));
    path.setAttribute("class", classes[place]);
    path.setAttribute("d", line.path);
  });
  const axes = ["100%", "0", "Start", end].map((text) => make("span", {}, text));
  const key = lines.map((line, place) => make("span", { class: classes[place] }, line.label));
  const plot = make("div", { class: "plot" }, svg, ...axes);
  return make("figure", { class: "chart" }, plot, make("figcaption", {}, caption, ...key));
}

/**
 * One side's health as an SVG path, which steps down at each hit.
 * @type {(course: {tick: number, left: number[]}[], side: number, full: number) => string}
 */
export function healthPath(course, side, full) {
  const end = course.at(-1)?.tick;
  const steps = course.map(({ tick, left }) => {
    // A fight that the first shot ends has its one step at the right edge.
    const x = end ? (100 * tick) / end : 100;
    const y = 100 - (100 * left[side]) / full;
    return `H${x.toFixed(1)}V${y.toFixed(1)}`;
  });
  return `M0 0${steps.join("")}H100`;
}
