// How often a rank was set up on each square, and how those setups scored.

import { homeSquares } from "../board/squares.js";
import { card } from "../pieces/card.js";
import { labelOf, ranksIn } from "../pieces/ranks.js";
import { choice } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { capital, percent } from "../ui/words.js";

/** @import { Rank, Rules, SetupStatistics } from "openapi" */

/** A mean of fewer results says nothing. */
const FEWEST_SCORED = 5;

/** @type {(statistics: SetupStatistics, rank: Rank) => HTMLElement} */
export function heatMap({ setups, squares }, rank) {
  const placings = homeSquares("red").map((square) => ({ square, count: 0, score: 0, ...squares[square]?.[rank] }));
  const most = Math.max(1, ...placings.map(({ count }) => count));
  const cells = placings.map(({ square, count, score }) => {
    const label = count
      ? t("{square}: {count|# setup|# setups}, scoring {score}", { square, count, score: percent(score) })
      : t("{square}: never", { square });
    const share = count > 0 && h("b", {}, percent(count / setups));
    const cell = h(
      "li",
      { title: label, "aria-label": label },
      share,
      count >= FEWEST_SCORED && h("small", {}, percent(score)),
    );
    cell.style.setProperty("--heat", `${Math.sqrt(count / most)}`);
    return cell;
  });
  return h("ul", { class: "heat-map", "aria-label": t("Squares, front row first") }, ...cells);
}

/** @param {HTMLElement} map */
export function withCoordinates(map) {
  /** @type {(kind: string, labels: string) => HTMLElement} */
  const edge = (kind, labels) =>
    h("div", { class: kind, "aria-hidden": "true" }, ...[...labels].map((label) => h("span", {}, label)));
  return h("div", { class: "heat-board" }, edge("rows", "4321"), map, edge("files", "abcdefghij"));
}

/** @type {(rules: Rules, chosen: Rank, onChoice: (rank: Rank) => void) => HTMLElement} */
export function rankChoice({ army, theme }, chosen, onChoice) {
  const option = (/** @type {Rank} */ rank) => ({
    value: rank,
    label: capital(labelOf(rank, theme)),
    art: card({ side: "red", rank }, theme),
  });
  const element = choice(t("Piece"), ranksIn(army).map(option), chosen, onChoice);
  element.classList.add("ranks");
  return element;
}
