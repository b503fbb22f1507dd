// Remembers the side that the reader plays, and shows only its answers on a unit's page.
"use strict";

/** @param {string} [side] to remember */
function mySide(side) {
  try {
    if (side !== undefined) localStorage.setItem("matchups-side", side);
    return localStorage.getItem("matchups-side") ?? "";
  } catch {
    // Storage may be barred. The choice then lasts for this page only.
    return side ?? "";
  }
}

{
  const select = document.getElementById("my-side");
  if (select instanceof HTMLSelectElement) {
    const show = () => {
      const cards = [...byId("answers").querySelectorAll("section")];
      const showsAll = !select.value && cards.every((card) => card.dataset.side);
      for (const card of cards) card.hidden = !showsAll && card.dataset.side !== select.value;
    };
    select.value = mySide();
    select.selectedIndex = Math.max(0, select.selectedIndex);
    select.addEventListener("change", () => {
      mySide(select.value);
      show();
    });
    show();
  }
}
