// Makes the link to a unit's page, with its name and picture.
import { make } from "./elements.js";
import { pageData } from "./page-data.js";

export function unitLink(/** @type {Unit} */ unit, text = unit.label, href = unitAddress(unit)) {
  return make("a", { class: unit.badge, href }, thumbnail(unit), text);
}

/** @param {Unit} unit */
export function thumbnail({ portrait: src }) {
  return src && make("img", { src: (pageData().unit ? "../" : "") + src, alt: "", loading: "lazy" });
}

/** @param {Unit} unit */
export function portrait({ portrait: src, badge }) {
  if (!src) return make("span", { class: `portrait ${badge}` });
  return make("img", { class: `portrait ${badge.split(" ").at(-1)}`, src, alt: "", loading: "lazy" });
}

/** @param {Unit} unit */
function unitAddress({ id, later_id }) {
  return later_id === null ? `index.html?units=${id}` : `unit/${later_id ?? id}.html`;
}

/** @param {HTMLAnchorElement | null | undefined} link to a unit's page */
export function linkedId(link) {
  return link?.pathname.replace(/.*\/|\.html$/g, "") ?? "";
}
