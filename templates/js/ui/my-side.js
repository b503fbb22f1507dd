// Remembers the side that the reader plays.

/** @param {string} [side] to remember */
export function mySide(side) {
  try {
    if (side !== undefined) localStorage.setItem("matchups-side", side);
    return localStorage.getItem("matchups-side") ?? "";
  } catch {
    // Storage may be barred. The choice then lasts for this page only.
    return side ?? "";
  }
}
