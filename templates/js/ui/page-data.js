// Reads what the build wrote for this page, and loads the game's stats.
import { own } from "../model/basics.js";
import { actionButton, byId, make } from "./elements.js";

/** @type {any} */
let parsedPageData;

/** @returns {any} */
export function pageData() {
  return (parsedPageData ??= JSON.parse(byId("page-data").textContent ?? ""));
}

/**
 * Stats come as a script that hangs them on its own element, since a page opened from disk may not fetch.
 * @type {(src: string) => Promise<any>} undefined if the script does not load
 */
export async function loadStats(src) {
  const script = make("script", { src, charset: "utf-8" });
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  return Reflect.get(script, "figures");
}

/**
 * Loads the latest stats. That fails when offline, or when this page is from before the site's last update.
 * It then shows a notice and never resolves, so that the page goes no further.
 * @returns {Promise<RosterData>}
 */
export async function loadRoster(root = "") {
  const data = await loadStats(root + pageData().roster);
  if (data) return data;
  const reload = actionButton("Reload", {}, () => location.reload());
  const text = "The stats did not load. The site may have been updated, or you may be offline. ";
  document.querySelector("h1")?.after(make("p", { class: "notice", role: "alert" }, text, reload));
  return new Promise(() => {});
}

/** @type {(id: string) => string} empty unless only a kept version has it */
export function removedText(id) {
  const [name, version] = own(pageData().removed, id.toLowerCase()) ?? [];
  return name ? `${name} is not in this version of the game. Version ${version} has it.` : "";
}
