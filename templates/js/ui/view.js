// What is unfolded, and how far the page is scrolled.

/** @type {(within: HTMLElement) => boolean[]} */
export const openFolds = (within) => [...within.querySelectorAll("details")].map((details) => details.open);

/** @type {(within: HTMLElement, open: boolean[]) => void} */
export function setFolds(within, open) {
  within.querySelectorAll("details").forEach((details, at) => (details.open = open[at] ?? false));
}

/**
 * The browser cannot bring back a view that a script made, so Back finds it in the history.
 * @type {(within: HTMLElement) => boolean} whether there was one
 */
export function keepView(within) {
  /** @type {{top: number, open: boolean[]} | null} */
  const view = history.state;
  const remember = () => history.replaceState({ top: scrollY, open: openFolds(within) }, "");
  for (const type of ["click", "toggle", "scrollend"]) addEventListener(type, remember, true);
  if (!view) return false;
  setFolds(within, view.open);
  scrollTo(0, view.top);
  return true;
}
