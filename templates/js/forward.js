// This script runs inside 404.html, and sends the reader to the nearest page that does exist.
// It is a plain script and not a module, so a block keeps its names to itself.
"use strict";
{
  // Two slashes at the start would make the path name another host.
  const fullPath = location.pathname.replace(/^\/+/, "/");
  const path = fullPath.replace(/(\.html?)?\/?$/i, "");

  // A pair or a unit with no page of its own opens in the comparison.
  const pairOrUnit = /^(.*\/)pair\/([^/]+)\/([^/]+)$/i.exec(path) ?? /^(.*\/)unit\/([^/]+)$/i.exec(path);
  if (pairOrUnit) {
    const [, root, ...ids] = pairOrUnit;
    const units = ids.join(",").replaceAll("&", "%26");
    const otherKeys = location.search.replace("?", "&");
    location.replace(`${location.origin}${root}index.html?units=${units}${otherKeys}`);
  }

  // If the game gives no address, the site's root is taken to be above the first folder of ours in the path.
  const root = /^(.*?\/)(?:unit|pair|tables|data|assets|export)\//i.exec(fullPath)?.[1];
  const homeLink = document.getElementById("home");
  if (root && homeLink?.getAttribute("href") === "index.html")
    homeLink.setAttribute("href", `${root}index.html`);

  // A heat map that is gone, as after a side is renamed, leads to the list of heat maps.
  const heatMapRoot = /^(.*\/)tables\/[^/]+$/.exec(path)?.[1];
  if (heatMapRoot) location.replace(`${location.origin}${heatMapRoot}tables.html`);
}
