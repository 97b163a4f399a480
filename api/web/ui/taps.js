// Whether a tap is meant. It counts only for what has been on the screen, unchanged, for long enough to decide on it.
// Whatever is newer takes no taps. So the second half of a double tap, and a tap that was on its way, do nothing.

import { h } from "./dom.js";

/** Longer than a double tap, and about as long as it takes to react. */
const SETTLING_MS = 500;

/** @type {WeakMap<Element, Animation>} */
const timers = new WeakMap();

/** @param {Element} element */
const timerOn = (element) => element.animate(null, SETTLING_MS);

/**
 * For what has just appeared or changed its meaning. `pointer-events` is not animated itself, since Chromium then
 * sometimes leaves the elements within deaf for good.
 * @param {Element} element
 */
export function settle(element) {
  const timer = timerOn(element);
  timers.set(element, timer);
  element.toggleAttribute("data-settling", true);
  void timer.finished.then(() => timers.get(element) === timer && element.removeAttribute("data-settling"));
}

/**
 * Removes what lies over something else, and keeps taps from that place for a moment.
 * @param {HTMLElement} element
 */
export function vanish(element) {
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = element;
  element.replaceWith(shield(new DOMRect(offsetLeft, offsetTop, offsetWidth, offsetHeight)));
}

/** @param {DOMRect} place */
function shield({ left, top, width, height }) {
  const element = h("div", { class: "shield" });
  element.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  void timerOn(element).finished.then(() => element.remove());
  return element;
}

/**
 * From now on every button and dialog settles by itself when it comes or gets another label, and so does the page when a
 * dialog goes. A button that goes when it is tapped leaves its place shielded.
 * @param {HTMLElement} page
 */
export function guardTaps(page) {
  /** @type {{ button: Element, place: DOMRect } | undefined} */
  let tapped;
  /** @param {MouseEvent} event */
  function note({ target, detail: clicks }) {
    const button = target instanceof Element && clicks > 0 && target.closest("button.button");
    tapped = button ? { button, place: button.getBoundingClientRect() } : undefined;
  }
  addEventListener("click", note, true);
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
    if (tapped && !tapped.button.isConnected) {
      document.body.append(shield(tapped.place));
      tapped = undefined;
    }
  }).observe(document.body, { childList: true, subtree: true });
}
