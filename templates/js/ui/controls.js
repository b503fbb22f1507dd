// Filters and the copy button, which follow the address.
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
  // A shared view opens on its table, however small the screen.
  const isShared = fields.some((field) => field.value) || readAddress().has("sort");
  if (isShared && !scrollY)
    byId("shown").scrollIntoView({
      block: form.offsetTop + form.offsetHeight > innerHeight / 2 ? "start" : "nearest",
    });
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
