// The heat map on the setup editor's board.

import { api } from "../api/client.js";
import { checkbox } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Loading } from "../ui/loading.js";
import { heatMap, rankChoice } from "./heat-map.js";

/** @import { Rank, RulesetInfo } from "openapi" */

/** @type {(board: import("../board/board.js").Board, ruleset: RulesetInfo, signal: AbortSignal) => HTMLElement} */
export function heatOverlay(board, { name: ruleset, rules }, signal) {
  const [layer, details, loading] = [h("div", { class: "heat-layer" }), h("div", { class: "stack" }), new Loading()];
  board.field.append(layer);

  async function show() {
    const statistics = await api("get", "/explorer/setups", { query: { ruleset }, signal });
    if (!input.checked) return;
    const draw = (/** @type {Rank} */ rank) => void fill(layer, heatMap(statistics, rank));
    const link = h("a", { href: `/explorer?ruleset=${ruleset}` }, t("Explorer"));
    const source = h(
      "p",
      { class: "muted" },
      t("From {count|# setup|# setups}.", { count: statistics.setups }),
      " ",
      link,
    );
    fill(details, rankChoice(rules, "flag", draw), source);
    draw("flag");
  }
  const { input, element } = checkbox(t("Show where people put a piece"), false, (isOn) =>
    isOn ? loading.run(show) : [layer, details].forEach((part) => fill(part)),
  );
  return h("div", { class: "stack" }, element, loading.element, details);
}
