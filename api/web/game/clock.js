// A player's clock. It counts down from the server's last word.

import { h, set } from "../ui/dom.js";
import { t } from "../ui/language.js";

const LOW_MS = 30_000;

export class Clock {
  element = h("div", { class: "clock", role: "timer", hidden: true });
  /** @type {number | undefined} */
  #left;
  /** @type {number | null} */
  #runningSince = null;

  /**
   * @param {number | undefined} left milliseconds, if the game has a clock
   * @param {boolean} isRunning
   * @param {number} delay the milliseconds of each turn that are free
   * @param {number} untilDeadline the milliseconds until the running clock runs out, by this device's reckoning
   */
  set(left, isRunning, delay, untilDeadline) {
    // The server tells the same time all through a delay. If its start was not seen, the deadline says what is left.
    const wasRunning = this.#runningSince !== null;
    if (isRunning && wasRunning && left === this.#left) return;
    const isNewTurn = !wasRunning && this.#left !== undefined;
    const free = isNewTurn ? delay : Math.min(delay, Math.max(0, untilDeadline - (left ?? 0)));
    this.#left = left;
    this.#runningSince = isRunning ? performance.now() + free : null;
    set(this.element, { hidden: left === undefined, "data-running": isRunning });
    this.tick();
  }

  tick() {
    const spent = Math.max(0, performance.now() - (this.#runningSince ?? Infinity));
    const left = Math.max(0, (this.#left ?? 0) - spent);
    const text = reading(Math.ceil(left / 1000));
    if (this.element.textContent !== text) this.element.textContent = text;
    this.element.toggleAttribute("data-low", left < LOW_MS);
  }
}

/** @param {number} seconds */
export function reading(seconds) {
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  const sixtieths = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  if (hours >= 48) return t("{days}d {hours}h", { days: Math.floor(hours / 24), hours: hours % 24 });
  return hours > 0
    ? t("{hours}h {minutes}m", { hours, minutes: sixtieths(minutes) })
    : `${minutes}:${sixtieths(seconds)}`;
}
