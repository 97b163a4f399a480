// Where a game turned and why, and what each side lost by its choices and by luck.

import { labelOf, other, SIDES } from "../pieces/ranks.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { capital, percent, sideName, signed, unbroken } from "../ui/words.js";
import { moveName, REASONS } from "./verdicts.js";

/** @import { Analysis, Game, Move, Rank, Side, SideErrors, TurningPoint } from "openapi" */

/**
 * @param {Analysis} analysis
 * @param {Game} game
 * @param {Move[]} moves
 * @param {import("./projector.js").Projector} projector
 * @param {(point: TurningPoint) => void} go
 */
export async function story({ turning_points: points, plies }, { you, rules }, moves, projector, go) {
  /** @type {(side: Side, rank: Rank) => string} */
  const whose = (side, rank) => {
    const piece = labelOf(rank, rules.theme);
    return side === you ? t("your {piece}", { piece }) : t("{side}'s {piece}", { side: sideName(side), piece });
  };
  /** @param {Rank} rank */
  const some = (rank) => {
    const piece = labelOf(rank, rules.theme);
    return /^[aeiou]/.test(piece) ? t("an {piece}", { piece }) : t("a {piece}", { piece });
  };

  /** @type {(point: TurningPoint, move: Move) => Promise<string>} */
  async function sentence({ ply, side, cause }, move) {
    const [attacker, defender, row] = [move.fight?.attacker, move.fight?.defender, plies[ply - 1]];
    if (attacker && defender && move.side !== side) {
      return t("{own} was attacked by {enemy}.", { own: whose(side, defender), enemy: some(attacker) });
    }
    const reason = cause === "decision" && row?.reason && REASONS[row.reason];
    if (!attacker || !defender) {
      const name = { move: moveName(move), side: sideName(side) };
      if (cause === "luck")
        return t("After {move} the game turned against {side}, though no error is found in that move.", name);
      return [t("The move {move} was an error.", name), reason].filter(Boolean).join(" ");
    }
    const own = whose(side, attacker);
    const target = (await projector.frame(ply - 1, side)).pieces.find((piece) => piece.square === move.to);
    const chance = target?.chances?.[defender];
    if (chance === undefined) {
      const attack = t("{own} attacked {enemy}.", { own, enemy: whose(other(side), defender) });
      return [attack, reason].filter(Boolean).join(" ");
    }
    const facts = { own, enemy: some(defender), count: Math.max(1, Math.round(100 * chance)) };
    return t("{own} attacked a piece that was {enemy} {count|# time|# times} in 100.", facts);
  }

  /** @param {TurningPoint} point */
  async function item(point) {
    const { ply, side, swing, cause } = point;
    const text = await sentence(point, /** @type {Move} */ (moves[ply - 1]));
    const kind = cause === "decision" ? t("by choice") : t("by luck");
    const head = t("Move {ply}: {side} loses {swing} {cause}", {
      ply,
      side: sideName(side),
      swing: percent(swing),
      cause: kind,
    });
    const button = h("button", { type: "button" }, h("b", { class: side }, head), h("span", {}, capital(text)));
    button.addEventListener("click", () => go(point));
    return h("li", {}, button);
  }

  return Promise.all(points.toSorted((one, next) => one.ply - next.ply).map(item));
}

/** @param {Analysis} analysis */
export const totals = ({ sides }) =>
  SIDES.map((side) => {
    const change = (/** @type {number} */ share) => `${signed(Math.round(100 * share))}%`;
    // The opponent's lucky attack is this side's bad luck.
    const luck = change(sides[side].luck - sides[other(side)].luck);
    const sums = t("Choices {loss}, luck {luck}", { loss: change(-sides[side].loss), luck });
    return h("span", { class: side }, `${capital(sideName(side))}: ${counted(sides[side])}`, h("small", {}, sums));
  });

/** @param {SideErrors} errors */
function counted({ inaccuracies, mistakes, blunders }) {
  const found = [
    blunders && t("{count|# blunder|# blunders}", { count: blunders }),
    mistakes && t("{count|# mistake|# mistakes}", { count: mistakes }),
    inaccuracies && t("{count|# inaccuracy|# inaccuracies}", { count: inaccuracies }),
  ];
  return unbroken(found.filter(Boolean).join(", ")) || t("no errors");
}
