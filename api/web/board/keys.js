// The board is one stop for Tab, and the arrow keys walk within it.

/** @type {Record<string, (index: number) => number>} */
const STEPS = {
  ArrowLeft: (index) => (index % 10 > 0 ? index - 1 : index),
  ArrowRight: (index) => (index % 10 < 9 ? index + 1 : index),
  ArrowUp: (index) => index - 10,
  ArrowDown: (index) => index + 10,
  Home: (index) => index - (index % 10),
  End: (index) => index - (index % 10) + 9,
};

/** @param {HTMLElement} grid of ten by ten buttons, in reading order */
export function walkByKeys(grid) {
  grid.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const squares = [...grid.querySelectorAll("button")];
    squares[step(squares.findIndex((square) => square === event.target))]?.focus();
  });
  grid.addEventListener("focusin", (event) => {
    for (const square of grid.querySelectorAll("button")) square.tabIndex = square === event.target ? 0 : -1;
  });
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onEscape(listener, signal) {
  addEventListener("keydown", (event) => event.key === "Escape" && listener(), { signal });
}
