// The pieces that are left to place.

import { card } from "../pieces/card.js";
import { fullName, labelOf, ranksIn } from "../pieces/ranks.js";
import { h, set } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { capital } from "../ui/words.js";

/** @import { Rank, Theme } from "openapi" */
/** @import { Draft } from "./draft.js" */

/**
 * @param {Draft} draft
 * @param {Theme} theme
 * @param {(rank: Rank) => void} onPick
 */
export function tray(draft, theme, onPick) {
  const slots = ranksIn(draft.army).map((rank) => {
    const count = h("span", { class: "count" });
    const parts = [card({ side: draft.side, rank }, theme), count, h("small", {}, capital(labelOf(rank, theme)))];
    const button = h("button", { type: "button", "data-tray": rank }, ...parts);
    button.addEventListener("click", () => onPick(rank));
    return { rank, button, count };
  });

  /** @param {Rank | null} held */
  function draw(held) {
    for (const { rank, button, count } of slots) {
      const left = draft.left(rank);
      count.textContent = `×${left}`;
      set(button, {
        "aria-label": t("{piece}, {left} left", { piece: fullName(rank, theme), left }),
        "aria-pressed": String(rank === held),
        "aria-disabled": String(left === 0),
        "data-draggable": left > 0,
      });
    }
  }

  const buttons = slots.map(({ button }) => button);
  return { element: h("div", { class: "tray", role: "group", "aria-label": t("Pieces to place") }, ...buttons), draw };
}
