// Two lines of health over time.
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

/** @type {(course: {tick: number, left: number[]}[], side: number, full: number) => string} */
export function healthPath(course, side, full) {
  const end = course.at(-1)?.tick;
  // A fight that the first shot ends has its one step at the right edge.
  const steps = course.map(
    ({ tick, left }) =>
      `H${(end ? (100 * tick) / end : 100).toFixed(1)}V${(100 - (100 * left[side]) / full).toFixed(1)}`,
  );
  return `M0 0${steps.join("")}H100`;
}
