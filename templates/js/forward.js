// Runs inside 404.html. A pair or a unit with no page of its own opens in the comparison.
"use strict";
{
  const path = location.pathname.replace(/^\/+/, "/").replace(/(\.html?)?\/?$/i, "");
  const found = /^(.*\/)pair\/([^/]+)\/([^/]+)$/i.exec(path) ?? /^(.*\/)unit\/([^/]+)$/i.exec(path);
  if (found) {
    const units = found.slice(2).join(",").replaceAll("&", "%26");
    location.replace(
      `${location.origin}${found[1]}index.html?units=${units}${location.search.replace("?", "&")}`,
    );
  }
  // With no address given, the site's top is taken to be above the first folder of ours.
  const top = /^(.*?\/)(?:unit|pair|tables|data|assets|export)\//i.exec(
    location.pathname.replace(/^\/+/, "/"),
  );
  const home = document.getElementById("home");
  if (top && home?.getAttribute("href") === "index.html") home.setAttribute("href", `${top[1]}index.html`);
  const tables = /^(.*\/)tables\/[^/]+$/.exec(path);
  if (tables) location.replace(`${location.origin}${tables[1]}tables.html`);
}
