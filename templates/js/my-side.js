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
      const fold = document.getElementById("by-side");
      for (const card of byId("answers").querySelectorAll("section"))
        card.hidden = Boolean(select.value) && card.dataset.side !== select.value;
      fold?.toggleAttribute("open", Boolean(select.value));
      fold?.classList.toggle("chosen", Boolean(select.value));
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
