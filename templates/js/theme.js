// Runs before the page is drawn, so that it never flashes in the wrong theme.
"use strict";
{
  const root = document.documentElement;
  root.classList.add("js");
  try {
    root.dataset.theme = localStorage.getItem("matchups-theme") ?? "";
  } catch {
    // Storage may be barred. The system's theme then stands.
  }
  // An address may point into a folded part of the page.
  const unfold = () => document.querySelector(":target")?.closest("details")?.setAttribute("open", "");
  for (const type of ["load", "hashchange"]) addEventListener(type, unfold);
  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element)) return;
    for (const menu of document.querySelectorAll("nav details"))
      if (!menu.contains(event.target)) menu.removeAttribute("open");
    if (event.target.id !== "theme") return;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
    try {
      localStorage.setItem("matchups-theme", root.dataset.theme === system ? "" : root.dataset.theme);
    } catch {
      // The choice then lasts for this page only.
    }
  });
}
