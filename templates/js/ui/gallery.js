// The home page's units, each with a button that adds it to the comparison.
import { readAddress, writeAddress } from "./address.js";
import { actionButton, make } from "./elements.js";
import { mySide } from "./my-side.js";
import { ignoreSecondClick } from "./search-box.js";
import { linkedId } from "./unit-links.js";

/**
 * @param {HTMLElement} gallery
 * @param {(id: string) => void} add is called when a unit's button is pressed
 * @returns {(chosen: Unit[]) => void} marks the buttons of the chosen units
 */
export function startGallery(gallery, add) {
  const buttons = [...gallery.querySelectorAll("a")].map((link) => {
    const id = linkedId(link);
    const button = actionButton("vs", { "aria-label": `vs: compare ${link.textContent}` }, () => add(id));
    button.addEventListener("click", ignoreSecondClick);
    link.after(button);
    return { id, button };
  });
  makeTabs(gallery);
  return (chosen) => {
    for (const { id, button } of buttons)
      button.setAttribute("aria-pressed", String(chosen.some((unit) => unit.id === id)));
  };
}

/**
 * Turns the sides into a row of tabs, so that none is hidden under another's units.
 * @param {HTMLElement} gallery
 */
function makeTabs(gallery) {
  const sides = [...gallery.querySelectorAll("details")].filter(({ dataset }) => "side" in dataset);
  const tabs = sides.map((side) =>
    actionButton(side.querySelector("h2")?.textContent ?? "", {}, () => {
      writeAddress({ tab: side.dataset.side ?? null });
      open(side);
    }),
  );
  /** @param {HTMLDetailsElement} chosen */
  const open = (chosen) =>
    sides.forEach((side, index) => {
      side.open = side === chosen;
      tabs[index].setAttribute("aria-pressed", String(side.open));
    });
  if (sides.length > 1) gallery.prepend(make("div", { class: "tabs" }, ...tabs));
  const wanted = readAddress().get("tab") ?? mySide();
  open(sides.find(({ dataset }) => dataset.side === wanted) ?? sides[0]);
}
