// What setting up is done with, in a game or in the editor: the tray, the draft on the board, and the tools.

import { fullName } from "../pieces/ranks.js";
import { button } from "../ui/controls.js";
import { h, icon, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { clearToast } from "../ui/toast.js";
import { placing } from "./placing.js";
import { openSavedSetups } from "./saved.js";
import { tray } from "./tray.js";

/** @import { Board } from "../board/board.js" */
/** @import { Piece } from "openapi" */
/**
 * @typedef {object} Surroundings
 * @property {Board} board
 * @property {HTMLElement} area holds the board and the tray
 * @property {(headline: string, detail: string, isUrgent: boolean) => void} say
 * @property {HTMLButtonElement} finish the last tool, which waits for a whole army
 * @property {() => Piece[]} [others] the opponent's pieces
 * @property {AbortSignal} signal
 */

/**
 * @param {import("./draft.js").Draft} draft
 * @param {Surroundings} surroundings
 */
export function bench(draft, { board, area, say, finish, others = () => [], signal }) {
  const { theme } = board.rules;
  const hand = placing({ board, area, signal }, draft, draw);
  const pieces = tray(draft, theme, (rank) => hand.hold(rank === hand.held() ? null : rank));
  const fillUp = button(t("Fill"), () => draft.fill(signal));
  const clear = button(t("Clear"), () => draft.setRows([]), { icon: "close" });
  const undo = button(t("Undo"), () => draft.undo(), { icon: "undo" });
  const saved = button(t("Saved"), () => openSavedSetups(draft, signal), { icon: "bookmark", name: t("Saved setups") });
  board.player = draft.side;
  draft.onChange((isEdit) => {
    // A complaint about the draft as it was no longer holds.
    if (isEdit) clearToast();
    draw();
  });

  function draw() {
    if (signal.aborted) return;
    const [held, selected, { missing }] = [hand.held(), hand.selected(), draft];
    const targets = held || selected ? hand.home.filter((square) => !draft.placed.has(square)) : [];
    board.draw([...others(), ...draft.pieces], { selected, targets, movable: [...draft.placed.keys()] });
    pieces.draw(held);
    undo.disabled = !draft.canUndo;
    finish.disabled = missing > 0;
    finish.classList.toggle("primary", missing === 0);
    fillUp.classList.toggle("primary", missing > 0);
    redraw(fillUp, missing > 0, () => [icon("dice"), missing > 0 ? t("Fill") : t("Shuffle")]);

    let hint =
      missing > 0
        ? t("Pick from the tray, or press Fill.")
        : t("Tap two to swap, then press {button}.", { button: finish.textContent ?? "" });
    if (held) hint = t("Choose a square for the {piece}.", { piece: fullName(held, theme) });
    if (selected) hint = t("Tap another square, or again to remove.");
    say(missing > 0 ? t("Place {count|# piece|# pieces}", { count: missing }) : t("All placed"), hint, true);
  }

  return {
    tray: pieces.element,
    tools: h("div", { class: "buttons setup-tools" }, fillUp, clear, undo, saved, finish),
    draw,
  };
}
