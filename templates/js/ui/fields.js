// Checks number fields, and shows each one's message under it.
import { numberFault, plainNumber } from "../words/numbers.js";
import { byId, make } from "./elements.js";

/** @import { Bounds } from "../words/numbers.js" */

/**
 * Shows or clears the field's message.
 * @param {HTMLInputElement} input
 * @param {Bounds} bounds
 * @returns {string | null} the plain number, if it is valid
 */
export function checkField(input, bounds) {
  const fault = numberFault(input.value, bounds);
  input.setAttribute("aria-invalid", String(Boolean(fault)));
  byId(`${input.id}-error`).textContent = fault;
  return fault ? null : plainNumber(input.value);
}

/**
 * A field's text for the address, where commas and colons part the values. A bad value stays bad.
 * @param {HTMLInputElement} input
 */
export function addressValue(input) {
  return plainNumber(input.value) ?? input.value.trim().replace(/[,:]/g, ";");
}

/**
 * Stands in for a result while a field is bad.
 * @param {HTMLElement} output of that result, whose height the note takes so that the fields below do not move
 */
export function fixFieldsNote(output) {
  const note = make("p", { class: "lead" }, "Fix the marked fields to see the result.");
  if (!output.firstChild) return note;
  const { paddingTop, paddingBottom } = getComputedStyle(output);
  const height = output.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
  note.style.cssText = `margin: 0; min-height: ${height}px`;
  return note;
}

/**
 * Takes away the message of a field that may be left empty.
 * @param {HTMLInputElement} input
 */
export function clearField(input) {
  input.removeAttribute("aria-invalid");
  byId(`${input.id}-error`).textContent = "";
}
