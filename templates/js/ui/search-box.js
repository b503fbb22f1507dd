// The search box, and the button that takes back what it added.
import { searchUnits, searchVersus } from "../words/search.js";
import { byId, fill, make } from "./elements.js";
import { thumbnail } from "./unit-links.js";

const MOST_SHOWN = 60;
/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowDown: 1, ArrowUp: -1 };

/** @type {(id: string, unit: Unit, rivals: Unit[], isChosen: boolean) => HTMLElement} one line of the list */
function optionFor(id, unit, rivals, isChosen) {
  const before = rivals.map((rival) => `${rival.label} vs `).join("");
  const name = make("span", { class: unit.badge }, thumbnail(unit), unit.label);
  const about = make("small", {}, isChosen && !before ? "Already chosen" : unit.summary);
  return make("li", { id, role: "option" }, make("span", {}, before, name), " ", about);
}

/**
 * Adds behaviour to the search box of parts.html.
 * @template {Unit} U
 * @param {string} id
 * @param {U[]} units
 * @param {(unit: U, rivals: U[]) => void} choose the rivals are those typed before a "vs"
 * @param {(unit: U) => boolean} isChosen
 * @param {{takesVersus?: boolean}} options
 */
export function searchBox(id, units, choose, isChosen = () => false, { takesVersus = false } = {}) {
  const input = byId(id, HTMLInputElement);
  const list = byId(`${id}-list`);
  /** @type {U[]} */
  let matches = [];
  /** @type {U[]} */
  let rivals = [];
  let active = 0;

  /** @param {U[]} found */
  function show(found) {
    matches = found.slice(0, MOST_SHOWN);
    const options = matches.map((unit, place) => {
      const option = optionFor(`${id}-${place}`, unit, rivals, isChosen(unit));
      option.addEventListener("click", () => take(unit));
      return option;
    });
    fill(list, ...options);
    list.hidden = !matches.length;
    input.setAttribute("aria-expanded", String(!list.hidden));
    input.removeAttribute("aria-activedescendant");
    if (matches.length) highlight(0);
  }

  /** @param {number} place */
  function highlight(place) {
    active = (place + matches.length) % matches.length;
    [...list.children].forEach((option, index) =>
      option.setAttribute("aria-selected", String(index === active)),
    );
    input.setAttribute("aria-activedescendant", list.children[active].id);
    list.children[active].scrollIntoView({ block: "nearest" });
  }

  function search() {
    const result = takesVersus
      ? searchVersus(units, input.value)
      : { rivals: [], found: searchUnits(units, input.value) };
    rivals = result.rivals;
    show(result.found);
    byId(`${id}-status`).textContent = matches.length ? "" : "No unit matches.";
  }

  /** @param {U} unit */
  function take(unit) {
    input.value = "";
    show([]);
    choose(unit, rivals);
  }

  input.addEventListener("input", search);
  input.addEventListener("click", search);
  input.addEventListener("blur", () => show([]));
  // The box must keep the focus, or it would close the list before the click on an option arrives.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  input.addEventListener("keydown", (event) => {
    const step = ARROW_STEPS[event.key];
    if (event.isComposing) return;
    if (step && matches.length) highlight(active + step);
    else if (step) search();
    else if (event.key === "Enter" && matches.length) take(matches[active]);
    else if (event.key === "Escape") show([]);
    else return;
    event.preventDefault();
  });
}

/**
 * Takes back a unit that a search box added.
 * @param {Unit} unit
 * @param {string} searchId
 * @param {() => void} remove
 */
export function removeButton(unit, searchId, remove) {
  const button = make(
    "button",
    { type: "button", class: "remove", "aria-label": `Remove ${unit.label}` },
    "×",
  );
  button.addEventListener("click", (event) => {
    remove();
    ignoreSecondClick();
    // Only for the keyboard: on a phone, focus would raise the keys over the result.
    if (!event.detail) byId(searchId).focus();
  });
  return button;
}

/** The second click of a double click would land on whatever has moved under the pointer. */
export function ignoreSecondClick() {
  /** @param {MouseEvent} event */
  const ignore = (event) => {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true, once: true });
}
