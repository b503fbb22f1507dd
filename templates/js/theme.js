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
  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element) || event.target.id !== "theme") return;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
    try {
      localStorage.setItem("matchups-theme", root.dataset.theme === system ? "" : root.dataset.theme);
    } catch {
      // The choice then lasts for this page only.
    }
  });
}
