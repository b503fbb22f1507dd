// Controls that several pages share: filters that follow the address, and the button that copies a link.
import { addressWith, readAddress, writeAddress } from "./address.js";
import { byId, fill, make } from "./elements.js";
import { currentQuestion } from "./links.js";

/**
 * Keeps a form's fields and the address in step.
 * @param {HTMLFormElement} form
 * @param {() => void} apply
 */
export function followFilters(form, apply) {
  const fields = [...form.querySelectorAll("input"), ...form.querySelectorAll("select")];
  const load = () => {
    const query = readAddress();
    for (const field of fields) {
      const wanted = query.get(field.name) ?? "";
      field.value = field instanceof HTMLSelectElement ? wanted.toLowerCase() : wanted;
      // A list that lacks the wanted option shows nothing, so choose its empty option.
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
  if (document.getElementById("copy")) copyButton("copy", () => addressWith(currentQuestion().view ?? {}));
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
  const isShared = fields.some((field) => field.value) || readAddress().has("sort");
  if (isShared && !scrollY) scrollToTable(form);
}

/**
 * A shared view opens on its table, however small the screen.
 * @param {HTMLFormElement} form the filters above the table
 */
function scrollToTable(form) {
  const fillsScreen = form.offsetTop + form.offsetHeight > innerHeight / 2;
  byId("shown").scrollIntoView({ block: fillsScreen ? "start" : "nearest" });
}

/**
 * Says how many units the filters leave, or offers to clear them.
 * @param {string | null} text null if no unit is left
 */
export function showCount(text) {
  if (text) fill(byId("shown"), text);
  else fill(byId("shown"), "No unit matches. ", make("button", { type: "reset" }, "Show all"));
}

/** @type {(select: HTMLSelectElement, wanted: string) => string} the start of a notice about a bad address */
export function noSuchChoice(select, wanted) {
  return `“${wanted.slice(0, 40)}” is no choice under ${select.labels[0].textContent}`;
}

/**
 * Adds behaviour to the copy button of parts.html.
 * @param {string} id
 * @param {() => string} address
 */
export function copyButton(id, address) {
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
