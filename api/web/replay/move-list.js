// Every move of a finished game. The list is one stop for Tab: the move that is shown.

import { moveLine } from "../game/move-line.js";
import { h, set } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { VERDICTS } from "./verdicts.js";

/** @import { AnalysedPly, Move, Theme } from "openapi" */

const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/**
 * @param {Move[]} moves
 * @param {Theme} theme
 * @param {(ply: number) => void} seek
 */
export function moveList(moves, theme, seek) {
  const lines = [[h("small", {}, "0"), h("span", {}, t("The setups"))], ...moves.map((move) => moveLine(move, theme))];
  const buttons = lines.map((line, ply) => {
    const button = h("button", { type: "button", class: "move", tabindex: -1 }, ...line);
    button.addEventListener("click", () => seek(ply));
    return button;
  });
  const element = h("div", { class: "move-list", role: "group", "aria-label": t("Moves") }, ...buttons);
  /** @type {HTMLElement | undefined} */
  let current;

  /** @param {number} ply */
  function mark(ply) {
    const hadFocus = current === document.activeElement;
    if (current) set(current, { "aria-current": null, tabindex: -1 });
    current = buttons[ply];
    if (!current) return;
    set(current, { "aria-current": "step", tabindex: 0 });
    if (hadFocus) current.focus({ preventScroll: true });
    // Not scrollIntoView, which on a phone would scroll the board out of sight.
    const top = current.offsetTop - element.scrollTop;
    if (top < 0 || top + current.offsetHeight > element.clientHeight) {
      element.scrollTop = current.offsetTop - (element.clientHeight - current.offsetHeight) / 2;
    }
  }

  /** @param {AnalysedPly[]} plies */
  function markVerdicts(plies) {
    for (const { ply, verdict } of plies) {
      const button = buttons[ply];
      if (!verdict || !button || button.querySelector(".verdict")) continue;
      button.append(
        h("b", { class: `verdict ${verdict}`, role: "img", "aria-label": VERDICTS[verdict] }, SIGNS[verdict]),
      );
    }
  }

  return { element, mark, markVerdicts };
}
