// Whether the server answers. While it does not, one probe asks on behalf of all who wait.

import { pause } from "../ui/time.js";

const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 3000;
const PROBE_PATIENCE_MS = 5000;

/** @type {((isLost: boolean) => void)[]} */
const listeners = [];
/** @type {Promise<void> | null} */
let mending = null;

// Otherwise a silent connection would be noticed only when its patience ends.
addEventListener("offline", () => reconnect());

/** @param {(isLost: boolean) => void} listener */
export function onConnectionChange(listener) {
  listeners.push(listener);
}

/**
 * Reports that the server gave no answer, and resolves once it is back or the signal fires.
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function reconnect(signal) {
  const back = (mending ??= probe().finally(() => (mending = null)));
  return new Promise((resolve) => {
    signal?.addEventListener("abort", () => resolve(), { once: true });
    void back.then(resolve);
  });
}

async function probe() {
  for (const listener of listeners) listener(true);
  for (let wait = FIRST_PAUSE_MS; ; wait = Math.min(wait * 1.5, LONGEST_PAUSE_MS)) {
    // Uneven, so that a restarted server does not get all of its clients at once.
    await pause(wait * (0.5 + Math.random()));
    const answer = await fetch("/readyz", { signal: AbortSignal.timeout(PROBE_PATIENCE_MS) }).catch(() => null);
    if (answer?.ok) break;
  }
  for (const listener of listeners) listener(false);
}
