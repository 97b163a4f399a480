// Plays the line that shows a verdict, as the judged side would have seen it.

import { drawArrow } from "../board/arrow.js";
import { afterMove } from "../board/squares.js";
import { pause } from "../ui/time.js";
import { moveName, moverOf, oddsInWords, REASONS } from "./verdicts.js";

/** @import { AnalysedPly } from "openapi" */

const PAUSE_MS = 600;

/**
 * @param {import("../board/board.js").Board} board
 * @param {import("./projector.js").Projector} projector
 * @param {AnalysedPly} row
 * @param {(text: string) => void} say
 */
export async function playLine(board, projector, { ply, line, reason }, say) {
  const viewer = moverOf(ply);
  const signal = await projector.before(ply, viewer);
  const rankOn = (/** @type {string} */ square) => board.pieces.find((piece) => piece.square === square)?.rank;
  for (const [index, { from, to, outcome, odds }] of line.entries()) {
    await pause(PAUSE_MS, signal);
    if (signal.aborted) return;
    const names = line
      .slice(0, index + 1)
      .map((step) => (step.outcome || step.odds ? `${step.from}×${step.to}` : moveName(step)))
      .join(", ");
    say([reason && REASONS[reason], `${names}.`, odds && oddsInWords(odds)].filter(Boolean).join(" "));
    if (odds) return drawArrow(board, { from, to }, "worse", signal);
    // Under the memory rule, a rank that the judge knows may be face down again.
    const [attacker, defender] = [rankOn(from), rankOn(to)];
    const fight = outcome && attacker && defender ? { attacker, defender, outcome } : null;
    const move = { ply: ply + index, side: moverOf(ply + index), from, to, fight, rescue: null };
    if (outcome && !fight)
      board.draw(afterMove(board.pieces, { from, to, fight: { outcome } }), { last: move, viewer });
    else await projector.play(move, viewer);
  }
}
