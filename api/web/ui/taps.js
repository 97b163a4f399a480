// Whether a tap is meant. It counts only for what has been on the screen, unchanged, for long enough to decide on it.
// Whatever is newer takes no taps. So the second half of a double tap, and a tap that was on its way, do nothing.

import { h } from "./dom.js";

/** Longer than a double tap, and about as long as it takes to react. */
const SETTLING_MS = 500;

/**
 * For what has just appeared or changed its meaning.
 * @param {Element} element
 */
export function settle(element) {
  element.animate({ pointerEvents: ["none", "none"] }, SETTLING_MS);
}

/**
 * Removes what lies over something else, and keeps taps from that place for a moment.
 * @param {HTMLElement} element
 */
export function vanish(element) {
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = element;
  const shield = h("div", { class: "shield" });
  shield.style.cssText = `left: ${offsetLeft}px; top: ${offsetTop}px; width: ${offsetWidth}px; height: ${offsetHeight}px`;
  element.replaceWith(shield);
  void shield.animate(null, SETTLING_MS).finished.then(() => shield.remove());
}

/**
 * From now on every button and dialog settles by itself when it comes or gets another label, and so does the page when a
 * dialog goes.
 * @param {HTMLElement} page
 */
export function guardTaps(page) {
  new MutationObserver((changes) => {
    for (const { target, addedNodes, removedNodes } of changes) {
      if (target instanceof Element && target.matches("button.button:not(.steady)")) settle(target);
      if ([...removedNodes].some((node) => node instanceof HTMLDialogElement)) settle(page);
      for (const node of addedNodes) {
        if (!(node instanceof Element)) continue;
        if (node.matches("button.button, dialog")) settle(node);
        else node.querySelectorAll("button.button").forEach(settle);
      }
    }
  }).observe(document.body, { childList: true, subtree: true });
}
