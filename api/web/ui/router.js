// Moves between screens without loading the page again. A screen's work ends with its signal.

import { closeDialogs } from "./dialog.js";
import { clearToast } from "./toast.js";

/** @type {(signal: AbortSignal) => unknown} */
let show;
let screen = new AbortController();

/** @param {typeof show} showScreen */
export function startRouter(showScreen) {
  show = showScreen;
  addEventListener("popstate", reload);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href^='/']:not([href^='/docs'], [target])");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(link.getAttribute("href") ?? "/");
  });
  reload();
}

/** @param {string} path */
export function go(path) {
  if (path !== location.pathname + location.search) history.pushState(null, "", path);
  scrollTo(0, 0);
  reload();
}

export function reload() {
  screen.abort();
  screen = new AbortController();
  closeDialogs();
  clearToast();
  show(screen.signal);
}
