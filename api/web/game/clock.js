// A player's clock. It counts down from the server's last word, so the device's time of day plays no part.

import { h, set } from "../ui/dom.js";

const LOW_MS = 30_000;

export class Clock {
  element = h("div", { class: "clock", role: "timer", hidden: true });
  #left = 0;
  /** @type {number | null} */
  #runningSince = null;

  /**
   * @param {number | undefined} left milliseconds, if the game has a clock
   * @param {boolean} isRunning
   */
  set(left, isRunning) {
    this.#left = left ?? 0;
    this.#runningSince = isRunning ? performance.now() : null;
    set(this.element, { hidden: left === undefined, "data-running": isRunning });
    this.tick();
  }

  tick() {
    const left = Math.max(0, this.#left - (this.#runningSince === null ? 0 : performance.now() - this.#runningSince));
    const text = reading(Math.ceil(left / 1000));
    if (this.element.textContent !== text) this.element.textContent = text;
    this.element.toggleAttribute("data-low", left < LOW_MS);
  }
}

/** @param {number} seconds */
function reading(seconds) {
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  const sixtieths = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  if (hours >= 48) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return hours > 0 ? `${hours}h ${sixtieths(minutes)}m` : `${minutes}:${sixtieths(seconds)}`;
}
