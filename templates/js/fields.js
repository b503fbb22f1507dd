// Number fields, each with its own message.
"use strict";

/** @typedef {{least: number, most: number, whole?: boolean}} Bounds */

/**
 * Without its thousands commas, or null if it is no plain number.
 * @param {string} typed
 */
function plainNumber(typed) {
  const text = typed.trim().replace("−", "-");
  return /^-?([1-9]\d{0,2}(,\d{3})+|\d*)(\.\d*)?$/.test(text) && /\d/.test(text)
    ? text.replaceAll(",", "")
    : null;
}

/**
 * @param {string} typed
 * @param {Bounds} bounds
 * @returns {string} empty if there is nothing wrong
 */
function numberFault(typed, { least, most, whole }) {
  const plain = plainNumber(typed);
  if (!typed.trim()) return "Enter a number.";
  if (least >= 0 && /^\s*[-−]/.test(typed)) return "It cannot be negative.";
  if (plain === null)
    return /^[\d\s.,;]+$/.test(typed) ? "Write it like 1,000 or 2.5." : "That is not a number.";
  if (whole && /\.\d*[1-9]/.test(plain)) return "Enter a whole number.";
  if (/\.\d{6}\d*[1-9]/.test(plain)) return "Use at most six decimals.";
  if (Number(plain) < least)
    return least > 0 && least < 1 ? "It must be above 0." : `The least is ${numberText(least)}.`;
  return Number(plain) > most ? `The most is ${numberText(most)}.` : "";
}

/**
 * Shows or clears the field's message.
 * @param {HTMLInputElement} input
 * @param {Bounds} bounds
 * @returns {string | null} the plain number, if it is valid
 */
function checkField(input, bounds) {
  const fault = numberFault(input.value, bounds);
  input.setAttribute("aria-invalid", String(Boolean(fault)));
  byId(`${input.id}-error`).textContent = fault;
  return fault ? null : plainNumber(input.value);
}

/**
 * A field's text for the address, where commas and colons part the values. A bad value stays bad.
 * @param {HTMLInputElement} input
 */
function addressValue(input) {
  return plainNumber(input.value) ?? input.value.trim().replace(/[,:]/g, ";");
}

function fixFieldsNote() {
  return make("p", { class: "lead" }, "Mend the marked fields to see the result.");
}

/**
 * Takes away the message of a field that may be left empty.
 * @param {HTMLInputElement} input
 */
function clearField(input) {
  input.removeAttribute("aria-invalid");
  return (byId(`${input.id}-error`).textContent = "");
}
