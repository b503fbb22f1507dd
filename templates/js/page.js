// Helpers for every page's script. These are classic scripts, because a browser blocks modules on a page from disk.
"use strict";

/** In one army. */
const MOST_UNITS = 500;

/** @type {{label: string | null, isOld: boolean}} */
const shownVersion = { label: null, isOld: false };

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * An element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
function byId(id, type) {
  const element = document.getElementById(id);
  if (!element || (type && !(element instanceof type))) throw new Error(`The template lacks #${id}`);
  return /** @type {T} */ (element);
}

/** @type {any} */
let parsedPageData;

/** @returns {any} */
function pageData() {
  return (parsedPageData ??= JSON.parse(byId("page-data").textContent ?? ""));
}

function readAddress() {
  return new URLSearchParams(location.search);
}

/**
 * Commas and colons stay as they are, so that the address can be read.
 * @param {URLSearchParams} query
 */
function queryText(query) {
  const text = query.toString().replaceAll("%2C", ",").replaceAll("%3A", ":");
  return text && `?${text}`;
}

/**
 * @param {Record<string, string | null>} changes null takes a key out
 * @param {{remember?: boolean}} options whether Back should undo it
 */
function writeAddress(changes, { remember = false } = {}) {
  const query = readAddress();
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) query.delete(key);
    else query.set(key, value);
  }
  if (queryText(query) === location.search) return;
  dispatchEvent(new Event("questionchange"));
  try {
    history[remember ? "pushState" : "replaceState"](
      null,
      "",
      location.pathname + queryText(query) + location.hash,
    );
  } catch {
    // Safari refuses a quick run of changes. The next one catches up.
  }
}

/** @param {string} text */
function notice(text) {
  return make("p", { class: "notice" }, text);
}

/** @type {(text: string, attributes: Record<string, string>, act: () => void) => HTMLButtonElement} */
function actionButton(text, attributes, act) {
  const button = make("button", { type: "button", ...attributes }, text);
  button.addEventListener("click", act);
  return button;
}

/** @param {Iterable<string>} lines */
function noteList(lines) {
  const items = [...new Set(lines)].map((line) => make("li", {}, line));
  return (
    items.length > 0 &&
    make("details", { class: "notes" }, make("summary", {}, "* Small print"), make("ul", {}, ...items))
  );
}

function unitLink(/** @type {Unit} */ unit, text = unit.label, href = unitAddress(unit)) {
  return make("a", { class: unit.badge, href }, thumbnail(unit), text);
}

/** @param {Unit} unit */
function thumbnail({ portrait: src }) {
  return src && make("img", { src: (pageData().unit ? "../" : "") + src, alt: "", loading: "lazy" });
}

/** @param {Unit} unit */
function portrait({ portrait: src, badge }) {
  if (!src) return make("span", { class: `portrait ${badge}` });
  return make("img", { class: `portrait ${badge.split(" ").at(-1)}`, src, alt: "", loading: "lazy" });
}

/** @param {Unit} unit */
function unitAddress({ id, later_id }) {
  return later_id === null ? inThisVersion(`index.html?units=${id}`) : `unit/${later_id ?? id}.html`;
}

/** @type {(address: string, keys?: Record<string, string | null>) => string} with the what-if and these keys too */
function inThisVersion(address, keys = {}) {
  const { v, edit } = versionKeys();
  return address + queryText(queryOf({ ...keys, edit, v: shownVersion.isOld ? v : null })).replace("?", "&");
}

/** The keys that hold a copied link to the figures that are in view. */
function versionKeys() {
  const query = readAddress();
  return {
    edit: query.get("edit"),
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
 * Ends whether or not it loads.
 * @param {string} src
 */
async function loadScript(src) {
  const script = make("script", { src, charset: "utf-8" });
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
}

/**
 * As matchups.wording.figures words a number: rounded half up, and never falsely 0.
 * @param {number | bigint} value
 */
function numberText(value, decimals = 2) {
  if (typeof value === "bigint") return value.toLocaleString("en-US");
  // Fourteen digits shed the binary noise that would turn 0.865 into 0.86499….
  const rounded = Math.round(Number((value * 10 ** decimals).toPrecision(14))) / 10 ** decimals;
  const shown = rounded || Number(value.toPrecision(1));
  const most = rounded ? Math.min(decimals, 20) : 20;
  return (numberFormats[most] ??= new Intl.NumberFormat("en-US", { maximumFractionDigits: most })).format(
    shown,
  );
}

/**
 * By their decimals. Making one takes far longer than using it.
 * @type {Intl.NumberFormat[]}
 */
const numberFormats = [];

/**
 * A table in a frame that scrolls. Each row starts with its heading.
 * @param {string} label
 * @param {Child[]} headings
 * @param {Child[][]} rows
 * @param {string} classes
 */
function dataTable(label, headings, rows, classes = "") {
  const head = make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text)));
  const body = rows.map(([heading, ...cells]) =>
    make("tr", {}, make("th", { scope: "row" }, heading), ...cells.map((cell) => make("td", {}, cell))),
  );
  const table = make(
    "table",
    { class: `list ${classes}` },
    make("thead", {}, head),
    make("tbody", {}, ...body),
  );
  return make("div", { class: "scroll", tabindex: "0", role: "region", "aria-label": label }, table);
}

/**
 * Lower case, without accents, spaces or punctuation, so that "ak" finds "A.K.".
 * @param {string} text
 */
function bare(text) {
  return (
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "") || text.trim().toLowerCase()
  );
}

/**
 * Keeps a form's fields and the address in step.
 * @param {HTMLFormElement} form
 * @param {() => void} apply
 */
function followFilters(form, apply) {
  const fields = [...form.querySelectorAll("input"), ...form.querySelectorAll("select")];
  const load = () => {
    const query = readAddress();
    for (const field of fields) {
      const wanted = query.get(field.name) ?? "";
      field.value = field instanceof HTMLSelectElement ? wanted.toLowerCase() : wanted;
      if (!field.value) field.value = "";
    }
    apply();
  };
  /** @type {EventTarget | null} */
  let lastUsed = null;
  form.addEventListener("focusout", () => (lastUsed = null));
  form.addEventListener("reset", () => {
    writeAddress(Object.fromEntries(fields.map((field) => [field.name, null])), { remember: true });
    setTimeout(load);
  });
  if (document.getElementById("copy")) copyButton("copy");
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", (event) => {
    const changes = Object.fromEntries(fields.map((field) => [field.name, field.value || null]));
    // Arrowing through one list is one step for Back.
    writeAddress(changes, {
      remember: event.target instanceof HTMLSelectElement && event.target !== lastUsed,
    });
    lastUsed = event.target;
    apply();
  });
  addEventListener("popstate", load);
  load();
}

/**
 * Adds behaviour to the copy button of parts.html.
 * @param {string} id
 * @param {() => string} address
 */
function copyButton(id, address = () => location.href) {
  const status = byId(`${id}-status`);
  for (const type of ["questionchange", "popstate"]) addEventListener(type, () => fill(status));
  byId(id).addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(address());
      fill(status, "Link copied.");
      byId(id).addEventListener("blur", () => fill(status), { once: true });
    } catch {
      const field = make("input", { readonly: "", value: address(), "aria-label": "Link to copy" });
      fill(status, "Copy this: ", field);
      field.select();
    }
  });
}

/** @param {() => void} change what is above the control in use, which stays where it is on the screen */
function inPlace(change) {
  const control = document.activeElement;
  const top = control?.getBoundingClientRect().top ?? 0;
  change();
  if (scrollY && control?.isConnected) scrollBy(0, control.getBoundingClientRect().top - top);
}

let lastPause = 0;

/** Await this often in long work. */
async function letPageRespond() {
  if (performance.now() - lastPause < 30) return;
  await new Promise((resolve) => setTimeout(resolve));
  lastPause = performance.now();
}

/**
 * This page's address with only these keys, so that a link holds one question and all of it.
 * @param {Record<string, string | null>} keys null leaves a key out
 */
function addressWith(keys, page = location.href) {
  return new URL(page.replace(/[?#].*/, "") + queryText(queryOf(keys)), location.href).href;
}

/**
 * As matchups.wording.figures words a time.
 * @param {number} ticks
 * @param {number} ticksPerSecond
 */
function durationText(ticks, ticksPerSecond) {
  const tenths = Math.floor((20 * ticks + ticksPerSecond) / (2 * ticksPerSecond));
  const seconds = Math.floor((2 * ticks + ticksPerSecond) / (2 * ticksPerSecond));
  const minutes = Math.floor((seconds + 30) / 60);
  if (seconds >= 6000) return `${numberText(Math.floor(minutes / 60))} h ${minutes % 60} min`;
  if (tenths >= 600) return `${numberText(Math.floor(seconds / 60))} min ${seconds % 60} s`;
  return `${tenths ? tenths / 10 : Number((ticks / ticksPerSecond).toPrecision(1))} s`;
}

/** @param {HTMLAnchorElement | null | undefined} link to a unit's page */
function linkedId(link) {
  return link?.pathname.replace(/.*\/|\.html$/g, "") ?? "";
}
