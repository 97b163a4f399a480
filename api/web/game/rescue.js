// Choosing a rescue for a move to the far row. Nothing is sent until a button says so, and none is on the board.

import { homeSquares } from "../board/squares.js";
import { card } from "../pieces/card.js";
import { labelOf } from "../pieces/ranks.js";
import { button, choice } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { clearToast, toast } from "../ui/toast.js";
import { capital } from "../ui/words.js";

/** @import { Game, NewMove, NewRescue, Side, Square } from "openapi" */

/** @type {(game: Game, move: NewMove) => boolean} */
export const mayRescue = ({ legal_rescues: rescues }, { from, to }) => Boolean(rescues?.moves[from]?.includes(to));

/**
 * @param {import("../board/board.js").Board} board which shows the position before the move
 * @param {Game} game
 * @param {Side} side
 * @param {NewMove} move one that may rescue
 * @param {(move: NewMove | null) => unknown} finish takes the move to send, or `null` for none
 */
export function rescueChooser(board, game, side, move, finish) {
  const { theme } = game.rules;
  const ranks = game.legal_rescues?.ranks ?? [];
  const standing = board.pieces;
  const taken = new Set(standing.map(({ square }) => square));
  const free = homeSquares(side).filter((square) => !taken.has(square));
  /** @type {Partial<NewRescue>} */
  const chosen = { rank: ranks[0] };
  const hint = h("p", { id: "rescue-hint", "aria-live": "polite" });

  function wanted() {
    const { rank, square } = chosen;
    return rank && square ? { rank, square } : undefined;
  }

  /** @param {Partial<NewRescue>} change */
  function choose(change) {
    Object.assign(chosen, change);
    draw();
  }

  function draw() {
    const rescue = wanted();
    const names = rescue && { piece: capital(labelOf(rescue.rank, theme)), square: rescue.square };
    const promise =
      names &&
      (taken.has(move.to) ? t("{piece} to {square}, if you win the fight.", names) : t("{piece} to {square}.", names));
    redraw(hint, promise ?? null, () => [promise ?? t("Pick a piece, and a marked square for it.")]);
    confirm.disabled = !rescue;
    const planned = rescue ? [{ ...rescue, side, moved: false, revealed: false }] : [];
    const targets = free.filter((square) => square !== chosen.square);
    board.draw([...standing, ...planned], { selected: move.from, targets, plan: { ...move, rescue }, viewer: side });
  }

  /** @param {Square} square */
  function pick(square) {
    // The second half of a double tap.
    if (square === move.to) return;
    if (!free.includes(square)) return toast(t("A rescued piece needs an empty square in your four rows."), true);
    clearToast();
    choose({ square });
  }

  const options = ranks.map((rank) => ({
    value: rank,
    label: capital(labelOf(rank, theme)),
    art: card({ side, rank }, theme),
  }));
  const legend = t("Rescue with {move}", { move: `${move.from}${taken.has(move.to) ? "×" : "–"}${move.to}` });
  const pieceChoice = choice(legend, options, chosen.rank ?? "flag", (rank) => choose({ rank }));
  pieceChoice.setAttribute("aria-describedby", hint.id);
  const confirm = button(t("Rescue"), () => finish({ ...move, rescue: wanted() }), { look: "primary" });
  const answers = [confirm, button(t("Just move"), () => finish(move)), button(t("Cancel"), () => finish(null))];
  const element = h("div", { class: "notice rescue" }, pieceChoice, hint, h("div", { class: "buttons" }, ...answers));
  return { element, draw, pick, move };
}

/**
 * The server tells nobody of a rescue that lapsed, so only the page that asked for it can.
 * @type {(asked: NewMove, answer: Game) => void}
 */
export function tellIfLapsed({ rescue, after_ply: before }, { recent_moves: moves }) {
  const fight = moves.find(({ ply }) => ply - 1 === before)?.fight;
  if (!rescue || !fight || fight.outcome === "attacker_wins") return;
  toast(t("Your piece fell, so nothing was rescued. No rescue is used up."), true);
}
