// Lets long work share the page with the reader, and calls it off when the question changes.

let lastPause = 0;

/** Await this often in long work. It pauses only once in 30 ms, so most calls cost nothing. */
export async function letPageRespond() {
  if (performance.now() - lastPause < 30) return;
  await new Promise((resolve) => setTimeout(resolve));
  lastPause = performance.now();
}

let running = new AbortController();

/** Calls off the work on the last question, and gives the signal of the next. */
export function restart() {
  running.abort();
  running = new AbortController();
  return running.signal;
}
