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
  const tables = /^(.*\/)tables\/[^/]+$/.exec(path);
  if (tables) location.replace(`${location.origin}${tables[1]}tables.html`);
}
