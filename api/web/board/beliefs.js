// What a face-down piece may be: its likeliest ranks on the card, and all of them on hover or tap.

import { card } from "../pieces/card.js";
import { ALL_RANKS, labelOf, shortLabel } from "../pieces/ranks.js";
import { fill, h, set } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { capital, percent } from "../ui/words.js";
import { coordinates } from "./squares.js";

/** @import { Rank, Theme } from "openapi" */
/** @typedef {Partial<Record<Rank, number>>} RankChances */

/** @param {RankChances} chances */
const byChance = (chances) =>
  ALL_RANKS.map((rank) => ({ rank, chance: chances[rank] ?? 0 }))
    .filter(({ chance }) => chance > 0)
    .sort((one, other) => other.chance - one.chance);

/** @type {(chances: RankChances, theme: Theme) => HTMLElement} */
export function likeliest(chances, theme) {
  const shown = byChance(chances).filter(({ chance }, place) => place === 0 || (place === 1 && chance >= 0.1));
  return h("i", { class: "likely" }, ...shown.map(({ rank }) => h("span", {}, shortLabel(rank, theme))));
}

/** @type {(chances: RankChances, theme: Theme) => string} */
export const beliefInWords = (chances, theme) =>
  byChance(chances)
    .map(({ rank, chance }) => `${labelOf(rank, theme)} ${percent(chance)}`)
    .join(", ");

/**
 * @param {import("./board.js").Board} board
 * @param {AbortSignal} signal
 */
export function beliefsCard(board, signal) {
  const element = h("div", { class: "beliefs", "aria-hidden": "true" });
  const { theme } = board.rules;

  /** @param {Event} event */
  function show({ target }) {
    const square = target instanceof Element && target.closest("[data-square]")?.getAttribute("data-square");
    const piece = board.pieces.find((piece) => piece.square === square);
    if (!piece?.chances) return hide();
    const rows = byChance(piece.chances).map(({ rank, chance }) =>
      h("li", {}, card({ side: piece.side, rank }, theme), capital(labelOf(rank, theme)), h("b", {}, percent(chance))),
    );
    const isUp = coordinates(piece.square).y >= 5 === (board.bottom === "red");
    fill(
      set(element, { "data-place": isUp ? "bottom" : "top" }),
      h("strong", {}, t("What {square} could be", { square: piece.square })),
      h("ul", {}, ...rows),
    );
  }
  const hide = () => void fill(element);

  for (const type of ["pointerover", "click", "focusin"]) board.grid.addEventListener(type, show, { signal });
  board.grid.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && hide(), { signal });
  board.field.append(element);
  signal.addEventListener("abort", () => element.remove());
  return { mark: hide };
}
