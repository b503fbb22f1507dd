// Keeps the reader's view as the page changes: what is unfolded, and how far the page is scrolled.

/** @type {(within: HTMLElement) => boolean[]} */
export const openFolds = (within) => [...within.querySelectorAll("details")].map((details) => details.open);

/** @type {(within: HTMLElement, open: boolean[]) => void} */
export function setFolds(within, open) {
  within.querySelectorAll("details").forEach((details, index) => (details.open = open[index] ?? false));
}

/**
 * Keeps a part of the page still under the reader's finger while they work in it, however late or often
 * an answer above it is redrawn.
 * @type {(part: HTMLElement, answer: HTMLElement) => void}
 */
export function holdStill(part, answer) {
  const placeInPage = () => part.getBoundingClientRect().top + scrollY;
  /** @type {number | null} null while the reader is elsewhere */
  let place = null;
  /** @param {Event} event */
  const followReader = ({ target }) => {
    const isWithin = target instanceof Node && part.contains(target);
    place = isWithin ? (place ?? placeInPage()) : null;
    // Scrolling cannot make up for an answer that shrinks near the top of the page, so it may only grow.
    answer.style.minHeight = isWithin ? `${answer.offsetHeight}px` : "";
  };
  for (const type of ["input", "click", "popstate"]) addEventListener(type, followReader, true);
  const observer = new ResizeObserver(() => {
    if (place === null) return;
    const moved = placeInPage() - place;
    place += moved;
    scrollBy(0, moved);
  });
  observer.observe(answer);
  observer.observe(document.body);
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
