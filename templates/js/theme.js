// What every page needs: the light or dark theme, menus that close, and folds that open for an address.
// It runs before the page is drawn, so that the page never flashes in the wrong theme.
"use strict";
{
  const root = document.documentElement;

  const loadTheme = () => {
    try {
      root.dataset.theme = localStorage.getItem("matchups-theme") ?? "";
    } catch {
      // Storage may be barred. The system's theme then stands.
    }
  };

  const switchTheme = () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const current = root.dataset.theme || system;
    const next = current === "dark" ? "light" : "dark";
    root.dataset.theme = next;
    try {
      // A reader who goes back to the system's theme follows the system from then on.
      localStorage.setItem("matchups-theme", next === system ? "" : next);
    } catch {
      // Storage may be barred. The choice then lasts for this page only.
    }
  };

  /** @param {Element} clicked */
  const closeOtherMenus = (clicked) => {
    for (const menu of document.querySelectorAll("nav details"))
      if (!menu.contains(clicked)) menu.removeAttribute("open");
  };

  // An address may point into a folded part of the page.
  const unfoldTarget = () => document.querySelector(":target")?.closest("details")?.setAttribute("open", "");

  root.classList.add("js");
  loadTheme();
  for (const type of ["load", "hashchange"]) addEventListener(type, unfoldTarget);
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    closeOtherMenus(target);
    if (target.id === "theme") switchTheme();
  });
}
