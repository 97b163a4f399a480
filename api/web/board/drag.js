// Dragging a card, by mouse or finger. A press that does not travel stays a click, and one that hardly does is a slip.

import { h } from "../ui/dom.js";

/** @import { Square } from "openapi" */
/**
 * @typedef {object} Handlers
 * @property {(source: HTMLElement) => void} lift
 * @property {(source: HTMLElement, square: Square | null) => void} drop `null` is anywhere off the board
 * @property {() => void} [abandon] the browser has taken the gesture over
 * @property {boolean} [needsHold] a finger must rest on the card first, and otherwise scrolls the page
 */

const SLACK_PX = 8;
/** In widths of a card. */
const SHORTEST_DRAG = 0.7;
const HOLD_MS = 200;

/**
 * @param {HTMLElement} area in which the cards of elements marked `data-draggable` may be dragged
 * @param {Handlers} handlers
 * @param {AbortSignal} signal
 */
export function allowDragging(area, handlers, signal) {
  let isHeld = () => false;
  const begin = (/** @type {PointerEvent} */ press) => {
    const source = press.target instanceof Element && press.target.closest("[data-draggable]");
    const isDrag = source instanceof HTMLElement && press.isPrimary && press.button === 0;
    isHeld = isDrag ? track(press, source, handlers, signal) : () => false;
  };
  area.addEventListener("pointerdown", begin, { signal });
  // A browser lets only a listener that was there before the touch keep it from scrolling.
  area.addEventListener("touchmove", (event) => event.cancelable && isHeld() && event.preventDefault(), {
    passive: false,
    signal,
  });
}

/**
 * Gives a function that tells whether the card is in hand.
 * @param {PointerEvent} press
 * @param {HTMLElement} source
 * @param {Handlers} handlers
 * @param {AbortSignal} screen
 */
function track(press, source, { lift, drop, abandon, needsHold }, screen) {
  const card = source.querySelector(".card");
  const ghost = h("div", { class: "ghost" }, card?.cloneNode(true));
  const width = card?.clientWidth ?? 0;
  const gesture = new AbortController();
  const signal = AbortSignal.any([screen, gesture.signal]);
  const mustRest = needsHold && press.pointerType === "touch";
  let [isHeld, farthest] = [!mustRest, 0];
  signal.addEventListener("abort", () => {
    ghost.remove();
    source.classList.remove("lifted");
  });

  const move = (/** @type {PointerEvent} */ { pointerId, clientX, clientY, timeStamp }) => {
    if (pointerId !== press.pointerId) return;
    farthest = Math.max(farthest, Math.hypot(clientX - press.clientX, clientY - press.clientY));
    isHeld ||= timeStamp - press.timeStamp >= HOLD_MS;
    if (!ghost.isConnected) {
      if (farthest < SLACK_PX) return;
      if (!isHeld) return gesture.abort();
      ghost.style.width = `${width}px`;
      document.body.append(ghost);
      source.classList.add("lifted");
      lift(source);
    }
    ghost.style.left = `${clientX}px`;
    ghost.style.top = `${clientY}px`;
  };
  const release = (/** @type {PointerEvent} */ { pointerId, clientX, clientY }) => {
    if (pointerId !== press.pointerId) return;
    const wasDragged = ghost.isConnected;
    gesture.abort();
    if (!wasDragged) return;
    // A mouse that is released where it was pressed also clicks, however far it has been.
    addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal: untilNextInput() });
    if (farthest < SHORTEST_DRAG * width) return;
    const isBack = Math.hypot(clientX - press.clientX, clientY - press.clientY) < SHORTEST_DRAG * width;
    const under = document.elementsFromPoint(clientX, clientY).find((element) => element.matches("[data-square]"));
    drop(source, (isBack ? source : under)?.getAttribute("data-square") ?? null);
  };
  const cancel = () => {
    if (ghost.isConnected) abandon?.();
    gesture.abort();
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", cancel, { signal });
  return () => isHeld && !signal.aborted;
}

function untilNextInput() {
  const controller = new AbortController();
  const { signal } = controller;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => controller.abort(), { signal });
  setTimeout(() => controller.abort(), 100);
  return signal;
}
