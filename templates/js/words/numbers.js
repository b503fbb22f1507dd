// Numbers as readers see and type them: the twin of matchups/wording/numbers.py.
/** @import { Fraction } from "../model/fraction.js" */

/**
 * Formats by their number of decimals. Making one takes far longer than using it.
 * @type {Intl.NumberFormat[]}
 */
const numberFormats = [];

/**
 * Rounded half up. A value too small for these decimals gets as many as its first digit needs.
 * @param {number | bigint} value
 */
export function numberText(value, decimals = 2) {
  if (typeof value === "bigint") return value.toLocaleString("en-US");
  const size = Math.abs(value);
  let places = decimals;
  if (size && !roundedHalfUp(size, places)) places = -Math.floor(Math.log10(size));
  const rounded = roundedHalfUp(size, places);
  const most = Math.min(places, 20);
  numberFormats[most] ??= new Intl.NumberFormat("en-US", { maximumFractionDigits: most });
  return numberFormats[most].format(value < 0 ? -rounded : rounded);
}

/** @type {(size: number, decimals: number) => number} */
function roundedHalfUp(size, decimals) {
  // Fourteen digits shed the binary noise that would turn 0.865 into 0.86499….
  return Math.round(Number((size * 10 ** decimals).toPrecision(14))) / 10 ** decimals;
}

/**
 * Such as "4.5 s", "2 min 3 s" or "1 h 40 min".
 * @param {number} ticks
 * @param {number} ticksPerSecond
 */
export function durationText(ticks, ticksPerSecond) {
  const tenths = divideRounded(10 * ticks, ticksPerSecond);
  const seconds = divideRounded(ticks, ticksPerSecond);
  const minutes = divideRounded(seconds, 60);
  if (seconds >= 6000) return `${numberText(Math.floor(minutes / 60))} h ${minutes % 60} min`;
  if (tenths >= 600) return `${numberText(Math.floor(seconds / 60))} min ${seconds % 60} s`;
  return `${tenths ? tenths / 10 : numberText(ticks / ticksPerSecond, 1)} s`;
}

/** @type {(amount: number, each: number) => number} of whole numbers, rounded half up */
const divideRounded = (amount, each) => Math.floor((2 * amount + each) / (2 * each));

/** @type {(value: number, digits: number) => string} */
export const significant = (value, digits) =>
  numberText(value, value && Math.max(0, digits - 1 - Math.floor(Math.log10(value))));

/** @type {(roster: Roster, tick: bigint | number) => string} */
export function timeText({ rules, phrases }, tick) {
  return tick ? durationText(Number(tick), rules.steps_per_second) : phrases.firstShot;
}

/** @type {(count: number, noun: string) => string} */
export function countText(count, noun) {
  return `${pointsText(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @type {(amount: Fraction | number) => string} damage or health, to two or three decimals */
export function pointsText(amount) {
  const value = typeof amount === "number" ? amount : amount.number;
  return numberText(value, value < 10 ? 3 : 2);
}

/** @typedef {{least: number, most: number, whole?: boolean}} Bounds */

/**
 * Without its thousands commas, or null if it is no plain number.
 * @param {string} typed
 */
export function plainNumber(typed) {
  const text = typed.trim().replace("−", "-");
  const isPlain = /^-?([1-9]\d{0,2}(,\d{3})+|\d*)(\.\d*)?$/.test(text) && /\d/.test(text);
  return isPlain ? text.replaceAll(",", "") : null;
}

/**
 * @param {string} typed
 * @param {Bounds} bounds
 * @returns {string} empty if there is nothing wrong
 */
export function numberFault(typed, { least, most, whole }) {
  const plain = plainNumber(typed);
  if (!typed.trim()) return "Enter a number.";
  if (least >= 0 && /^\s*[-−]/.test(typed)) return "It cannot be negative.";
  if (plain === null)
    return /^[\d\s.,;]+$/.test(typed) ? "Write it like 1,000 or 2.5." : "That is not a number.";
  if (whole && /\.\d*[1-9]/.test(plain)) return "Enter a whole number.";
  if (/\.\d{6}\d*[1-9]/.test(plain)) return "Use at most six decimals.";
  return boundsFault(Number(plain), least, most);
}

/** @type {(value: number, least: number, most: number) => string} empty if it is within them */
function boundsFault(value, least, most) {
  if (value > most) return `The most is ${numberText(most)}.`;
  if (value >= least) return "";
  return least > 0 && least < 1 ? "It must be above 0." : `The least is ${numberText(least)}.`;
}
