// Reads and writes the page's address, which holds the reader's question.

/**
 * The version of the game whose stats are in view. `openVersion` sets it as the page starts.
 * @type {{label: string | null, isOld: boolean}}
 */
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
 * The address's keys, as they would be after these changes.
 * @param {Record<string, string | null>} changes null takes a key out
 */
export function changedAddress(changes) {
  const query = readAddress();
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) query.delete(key);
    else query.set(key, value);
  }
  return query;
}

/**
 * @param {Record<string, string | null>} changes null takes a key out
 * @param {{remember?: boolean}} options whether Back should undo it
 */
export function writeAddress(changes, { remember = false } = {}) {
  const query = changedAddress(changes);
  if (queryText(query) === location.search) return;
  const address = location.pathname + queryText(query) + location.hash;
  try {
    if (remember) history.pushState(null, "", address);
    else history.replaceState(null, "", address);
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

/** @type {(rules: Rules) => string} who kites unless the reader chooses otherwise, as in an address */
export const usualKites = (rules) => (rules.kiting ? "either" : "none");

/** @type {(rules: Rules, choice: string) => string | null} null for the usual choice, which an address leaves out */
export const kitesToWrite = (rules, choice) => (choice === usualKites(rules) ? null : choice);

/**
 * The address's choice of who kites: "either", "left", "right" or "none". It is null for the usual one.
 * @param {Rules} rules
 */
export function kitesInAddress(rules) {
  const written = readAddress().get("kites") ?? "";
  return ["either", "left", "right", "none"].includes(written) ? kitesToWrite(rules, written) : null;
}

/**
 * The sides that may kite, where 0 is the left and 1 is the right.
 * @param {Rules} rules
 * @param {string | null} choice as in an address
 */
export function kitersIn(rules, choice) {
  const written = choice ?? usualKites(rules);
  if (written === "none") return [];
  if (written === "left") return [0];
  if (written === "right") return [1];
  return [0, 1];
}
