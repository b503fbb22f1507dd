// Shows the version that the address pins. matchups/site/browser_roster.py makes the differences.
import { openRoster } from "../model/roster.js";
import { changedAddress, queryText, readAddress, shownVersion, writeAddress } from "./address.js";
import { byId, fill, make, notice } from "./elements.js";
import { loadStats, loadRoster, pageData } from "./page-data.js";

/** @import { Child } from "./elements.js" */

/**
 * How an old version differs from the latest. Under each key is a deeper difference, or the old value in an array,
 * or an empty array where the old version lacked the key.
 * @typedef {{[key: string]: Difference | [unknown] | []}} Difference
 */

/** @type {(now: any, difference: Difference) => any} */
function asItWas(now, difference) {
  const then = { ...now };
  for (const [key, change] of Object.entries(difference)) {
    if (!Array.isArray(change)) then[key] = asItWas(now[key], change);
    else if (change.length) then[key] = change[0];
    else delete then[key];
  }
  return then;
}

/**
 * The roster of the version in the address, and a way to show the latest answer beside its own.
 * @param {string} outputId the answer
 * @returns {Promise<{roster: Roster, showLatest: (render: (latest: Roster) => Promise<Child[]>) => void}>}
 */
export async function openVersion(outputId) {
  /** @type {PageData} */
  const latest = pageData();
  const wanted = readAddress().get("v");
  const kept = latest.kept.find(({ label }) => label === wanted);
  const bar = make("div", { id: "versions" });
  document.querySelector("h1")?.after(bar);
  const [data, difference] = await Promise.all([loadRoster(), kept && loadStats(kept.script)]);
  const latestRoster = openRoster(data);
  shownVersion.label = difference ? wanted : latest.version;
  shownVersion.isOld = Boolean(difference);
  if (!kept || !difference) {
    fill(bar, missingVersionNotice(latest, wanted, Boolean(kept)), versionSwitch(latest));
    return { roster: latestRoster, showLatest: () => {} };
  }
  document.getElementById("version")?.replaceChildren(kept.label);
  const latestName = latest.version ? `Version ${latest.version}` : "The latest";
  const beside = besideLatest(byId(outputId), [`Version ${kept.label}`, latestName]);
  fill(bar, oldVersionNotice(latest, kept.label, beside.button), versionSwitch(latest));
  return {
    roster: openRoster(asItWas(data, difference)),
    showLatest: (render) => beside.show(() => render(latestRoster)),
  };
}

/** @type {(latest: PageData, wanted: string | null, isKept: boolean) => Child} null if the latest is what was wanted */
function missingVersionNotice({ version }, wanted, isKept) {
  if (!wanted || wanted === version) return null;
  const why = isKept ? "did not load" : "is not kept on this site";
  const shown = version ? `version ${version}` : "the latest";
  return notice(`Version ${wanted.slice(0, 40)} ${why}. These are the stats of ${shown}.`);
}

/** @type {(latest: PageData, label: string, button: HTMLElement) => HTMLElement} */
function oldVersionNotice({ version }, label, button) {
  const newer = version ? `a newer one, ${version}` : "a newer one";
  return make(
    "p",
    { class: "notice" },
    `These are the stats of version ${label}. There is ${newer}. `,
    button,
  );
}

/** @param {PageData} latest */
function versionSwitch({ version, kept }) {
  if (!kept.length) return null;
  const options = kept.map(({ label }) => make("option", { value: label }, label)).reverse();
  const select = make(
    "select",
    {},
    make("option", { value: "" }, version ? `${version} (latest)` : "Latest"),
    ...options,
  );
  const reset = () => (select.value = (shownVersion.isOld && shownVersion.label) || "");
  reset();
  // Back brings the page with the choice that left it.
  addEventListener("pageshow", reset);
  select.addEventListener("change", () => {
    location.href = location.pathname + queryText(changedAddress({ v: select.value || null }));
  });
  return make("label", {}, "Version ", select);
}

/**
 * Makes room for the latest version's answer beside an old one's, and a button that shows or hides it.
 * @param {HTMLElement} output
 * @param {string[]} titles
 */
function besideLatest(output, titles) {
  const button = make("button", { type: "button" });
  const frame = make("div", { id: "beside" });
  const latest = make("div", { id: "latest" });
  const headings = titles.map((title) => make("h2", { class: "version" }, title));
  output.replaceWith(frame);
  frame.append(make("div", {}, headings[0], output), make("div", {}, headings[1], latest));
  /** @type {() => Promise<Child[]>} */
  let render = async () => [];
  const show = async (next = render) => {
    render = next;
    const isOn = readAddress().has("both");
    button.textContent = isOn ? "Hide the latest" : "Show both";
    frame.className = isOn ? "columns both" : "";
    for (const heading of headings) heading.hidden = !isOn;
    fill(latest);
    const parts = isOn ? await next() : [];
    const isOutdated = next !== render;
    if (isOutdated) return;
    fill(latest, ...parts);
    // The old version's answer keeps the ids, and only its links stay pinned to that version.
    for (const element of latest.querySelectorAll("[id]")) element.removeAttribute("id");
    for (const link of latest.querySelectorAll("a"))
      link.search = link.search.replace(/&(v|both)=[^&]*/g, "");
  };
  button.addEventListener("click", () => {
    writeAddress({ both: readAddress().has("both") ? null : "1" });
    show().then(() => headings[1].scrollIntoView({ block: "center" }));
  });
  return { button, show };
}

/** @type {(latest: Roster, units: Unit[]) => Unit[] | HTMLElement} or a notice that one has gone */
export function unitsNow(latest, units) {
  const successors = units.map(({ id, later_id }) =>
    latest.units.find((unit) => unit.id === (later_id ?? id)),
  );
  const gone = units.find((_, index) => !successors[index]);
  return gone ? notice(`${gone.label} is no longer in the game.`) : successors.flatMap((unit) => unit ?? []);
}

/** @type {(latest: Roster, troops: Troop[]) => Troop[] | HTMLElement} */
export function troopsNow(latest, troops) {
  const units = unitsNow(
    latest,
    troops.map(({ unit }) => unit),
  );
  return Array.isArray(units) ? units.map((unit, index) => ({ unit, count: troops[index].count })) : units;
}
