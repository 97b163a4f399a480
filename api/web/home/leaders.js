// The top of the chosen ruleset's leaderboard.

import { api } from "../api/client.js";
import { leaderRow, leaderTable, NOBODY } from "../players/leaderboard.js";
import { fill, h, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Loading } from "../ui/loading.js";
import { rulesetName } from "../ui/words.js";

/** @import { Ruleset } from "openapi" */

const PLACES = 10;

/** @param {AbortSignal} signal */
export function leaderboard(signal) {
  const element = h("section", { class: "box", "aria-label": t("Leaderboard") });
  /** @type {{ ruleset: Ruleset, end: AbortController } | undefined} */
  let shown;

  /** @param {Ruleset} ruleset */
  function show(ruleset) {
    if (ruleset === shown?.ruleset) return;
    shown?.end.abort();
    shown = { ruleset, end: new AbortController() };
    const [places, loading, wanted] = [h("div"), new Loading(), AbortSignal.any([signal, shown.end.signal])];
    const load = async () => {
      const { items } = await api("get", "/leaderboard", { query: { ruleset, limit: PLACES }, signal: wanted });
      const table = () => leaderTable(h("tbody", {}, ...items.map(leaderRow)));
      redraw(places, items, () => [items.length ? table() : h("p", { class: "muted" }, NOBODY)]);
    };
    const title = h("a", { href: `/leaderboard?ruleset=${ruleset}` }, t("Leaderboard"));
    fill(element, h("h2", {}, title, " ", h("small", {}, rulesetName(ruleset))), loading.element, places);
    void loading.run(load);
    addEventListener("focus", () => loading.run(load, { isQuiet: true }), { signal: wanted });
  }

  return { element, show };
}
