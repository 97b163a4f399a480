// A message that shows for a few seconds, one at a time.

import { fill, h, icon } from "./dom.js";
import { explain } from "./problems.js";

const SHORTEST_MS = 2500;
const LONGEST_MS = 12_000;
const MS_A_LETTER = 60;

export const toasts = h("div", { class: "toasts", role: "alert" });
let timer = 0;

/** @param {string} text */
export function toast(text, isBad = false) {
  fill(toasts, h("p", { class: isBad ? "toast bad" : "toast" }, icon(isBad ? "warning" : "check"), text));
  clearTimeout(timer);
  timer = setTimeout(clearToast, Math.min(SHORTEST_MS + text.length * MS_A_LETTER, LONGEST_MS));
}

export function clearToast() {
  fill(toasts);
}

/**
 * Leaving a screen cancels its requests, which is nothing to tell.
 * @param {unknown} error
 */
export const isCancelled = (error) => error instanceof DOMException && error.name === "AbortError";

/** @param {unknown} error */
export function complain(error) {
  if (isCancelled(error)) return;
  if (error instanceof TypeError) reportError(error);
  toast(explain(error), true);
}
