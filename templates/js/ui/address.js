// The page's address, which holds the reader's question.

/** @type {{label: string | null, isOld: boolean}} */
export const shownVersion = { label: null, isOld: false };

export function readAddress() {
  return new URLSearchParams(location.search);
}

/**
 * Commas and colons stay as they are, so that the address can be read.
 * @param {URLSearchParams} query
 */
export function queryText(query) {
  const text = query.toString().replaceAll("%2C", ",").replaceAll("%3A", ":");
  return text && `?${text}`;
}

/**
 * @param {Record<string, string | null>} changes null takes a key out
 * @param {{remember?: boolean}} options whether Back should undo it
 */
export function writeAddress(changes, { remember = false } = {}) {
  const query = readAddress();
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) query.delete(key);
    else query.set(key, value);
  }
  if (queryText(query) === location.search) return;
  try {
    history[remember ? "pushState" : "replaceState"](
      null,
      "",
      location.pathname + queryText(query) + location.hash,
    );
  } catch {
    // Safari refuses a quick run of changes. The next one catches up.
  }
  dispatchEvent(new Event("questionchange"));
}

/** The keys that hold a copied link to the stats that are in view. */
export function versionKeys() {
  const query = readAddress();
  return {
    edit: query.get("edit"),
    edit_both: query.get("edit") && query.get("edit_both"),
    v: shownVersion.label,
    both: shownVersion.isOld ? query.get("both") : null,
  };
}

/** @param {Record<string, string | null>} keys null leaves a key out */
function queryOf(keys) {
  return new URLSearchParams(
    Object.entries(keys).flatMap(([key, value]) => (value === null ? [] : [[key, value]])),
  );
}

/**
 * This page's address with only these keys, so that a link holds one question and all of it.
 * @param {Record<string, string | null>} keys null leaves a key out
 */
export function addressWith(keys, page = location.href) {
  return new URL(page.replace(/[?#].*/, "") + queryText(queryOf(keys)), location.href).href;
}

/** @type {(written: string | null) => number[]} the sides that may back away */
export const kitersIn = (written) =>
  written === "none" ? [] : written === "left" ? [0] : written === "right" ? [1] : [0, 1];
