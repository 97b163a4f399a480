// How all that is fetched says that it is on its way, or that it has failed and can be tried again.

import { button } from "./controls.js";
import { fill, h, redraw } from "./dom.js";
import { t } from "./language.js";
import { explain } from "./problems.js";
import { isCancelled } from "./toast.js";

export class Loading {
  element = h("div", { class: "loading", role: "alert" });
  #turn = 0;

  /**
   * Resolves with what `load` gives, or with `undefined` once its failure is shown.
   * @template T
   * @param {() => Promise<T>} load
   * @param {{ retry?: () => unknown, isQuiet?: boolean }} [options] a refresh of what is on show is quiet until it fails
   * @returns {Promise<T | undefined>}
   */
  async run(load, { retry = () => this.run(load), isQuiet = false } = {}) {
    const turn = ++this.#turn;
    // Hidden from screen readers, since most waits are too short to tell of.
    if (!isQuiet) fill(this.element, h("p", { class: "searching", "aria-hidden": "true" }, t("Loading…")));
    try {
      const loaded = await load();
      if (turn === this.#turn) fill(this.element);
      return loaded;
    } catch (error) {
      if (error instanceof TypeError) reportError(error);
      if (turn !== this.#turn || isCancelled(error)) return undefined;
      const reason = explain(error);
      redraw(this.element, reason, () => [h("p", { class: "problem" }, reason), button(t("Try again"), retry)]);
      return undefined;
    }
  }
}
