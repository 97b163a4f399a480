// What is said of a judged move.

import { t } from "../ui/language.js";
import { capital, percent, sideName } from "../ui/words.js";

/** @import { AnalysedPly, Odds, Side, Square, VerdictReason } from "openapi" */

export const VERDICTS = { inaccuracy: t("inaccuracy"), mistake: t("mistake"), blunder: t("blunder") };

/** @type {Record<VerdictReason, string>} */
export const REASONS = {
  hangs_piece: t("It gives a piece away."),
  bad_gamble: t("The attack is not worth its risk."),
  misses_capture: t("It passes up a capture."),
  misses_win: t("It passes up a win."),
  exposes_flag: t("It lets the opponent at the flag."),
  gets_trapped: t("It loses a piece some moves later."),
  reveals_rank: t("It shows a rank for too little."),
  position: t("It leaves a worse position."),
};

/** @param {AnalysedPly} row */
export const isMistake = ({ verdict }) => verdict === "mistake" || verdict === "blunder";

/** @type {(ply: number) => Side} */
export const moverOf = (ply) => (ply % 2 ? "red" : "blue");

/** @param {{ from: Square, to: Square }} move */
export const moveName = ({ from, to }) => `${from}–${to}`;

/** @param {Odds} odds */
export const oddsInWords = ({ wins, ties, loses }) =>
  t("The attacker wins {wins}, ties {ties} and loses {loses} of such fights.", {
    wins: percent(wins),
    ties: percent(ties),
    loses: percent(loses),
  });

/**
 * Without the better move, which a player who tries again is to find.
 * @param {AnalysedPly} row
 */
export function judged({ ply, loss, verdict, reason, repeats, odds }) {
  const side = sideName(moverOf(ply));
  let opening = t("A sound move, from what {side} knew.", { side });
  if (repeats) opening = t("The chance of move {ply} is missed again.", { ply: repeats });
  if (verdict) {
    const facts = { verdict: capital(VERDICTS[verdict]), side, loss: percent(loss) };
    opening = t("{verdict}: from what {side} knew, it gave away {loss}.", facts);
  }
  return [opening, reason && REASONS[reason], odds && oddsInWords(odds)].filter(Boolean).join(" ");
}
