// Trying again: a side's errors one after the other, each from the position before it, with every attempt judged.

import { api } from "../api/client.js";
import { drawArrow } from "../board/arrow.js";
import { button } from "../ui/controls.js";
import { fill } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { clearToast, complain } from "../ui/toast.js";
import { sideName } from "../ui/words.js";
import { judged, moveName, moverOf } from "./verdicts.js";

/** @import { AnalysedPly, Move, Square } from "openapi" */
/**
 * @typedef {object} Desk
 * @property {string} id the game's
 * @property {Move[]} moves
 * @property {import("../board/board.js").Board} board
 * @property {import("./projector.js").Projector} projector
 * @property {(text: string, verdict?: string | null) => void} say
 * @property {HTMLElement} actions
 */

/** @type {(desk: Desk, errors: AnalysedPly[], index: number) => Promise<void>} */
export async function tryAgain(desk, errors, index) {
  const { id, moves, board, projector, say, actions } = desk;
  const row = /** @type {AnalysedPly} */ (errors[index]);
  const played = /** @type {Move} */ (moves[row.ply - 1]);
  const viewer = moverOf(row.ply);
  const signal = await projector.before(row.ply, viewer);
  const { pieces } = board;
  const last = moves[row.ply - 2];
  let attempt = new AbortController();

  /** Takes the arrow and the answer of the attempt before away. */
  function begin() {
    attempt.abort();
    attempt = new AbortController();
    board.draw(pieces, { last, viewer });
    return AbortSignal.any([signal, attempt.signal]);
  }

  /** @param {Square} square */
  async function pick(square) {
    const from = board.selected;
    if (pieces.some((piece) => piece.square === square && piece.side === viewer)) {
      begin();
      return board.draw(pieces, { last, viewer, selected: square === from ? null : square });
    }
    if (!from) return;
    const [body, current] = [{ from, to: square }, begin()];
    const path = { id, ply: row.ply - 1 };
    const answer = await api("post", "/games/{id}/replay/{ply}/judge", { path, body, signal: current });
    clearToast();
    drawArrow(board, body, answer.verdict ? "worse" : "better", current);
    const known = {
      [moveName(row.best)]: t("That is the better move."),
      [moveName(played)]: t("That is the move that was played."),
    };
    say(`${moveName(body)}: ${known[moveName(body)] ?? judged(answer)}`, answer.verdict);
  }

  const reveal = () => {
    drawArrow(board, row.best, "better", begin());
    say(t("Better was {move}.", { move: moveName(row.best) }));
  };
  board.onPick((square) => void pick(square).catch(complain), signal);
  const facts = { number: index + 1, count: errors.length, side: sideName(viewer), move: moveName(played) };
  say(t("Error {number} of {count}: find a better move for {side} than {move}.", facts));
  const next = button(t("Next error"), () => tryAgain(desk, errors, index + 1), { look: "primary" });
  const done = button(t("Done"), () => projector.seek(row.ply));
  fill(actions, button(t("Better move"), reveal), index + 1 < errors.length && next, done);
}
