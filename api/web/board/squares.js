// The geometry of the board.

/** @import { Move, Piece, Side, Square } from "openapi" */

const FILES = "abcdefghij";
export const LAKES = new Set(["c5", "d5", "c6", "d6", "g5", "h5", "g6", "h6"]);

/** @param {Square} square */
export const coordinates = (square) => ({ x: FILES.indexOf(square.charAt(0)), y: Number(square.slice(1)) - 1 });

/**
 * All squares in reading order, as this side sees them from its seat.
 * @param {Side} side
 * @returns {Square[]}
 */
export function squaresFacing(side) {
  const fromRed = Array.from({ length: 100 }, (_, index) => FILES.charAt(index % 10) + (10 - Math.floor(index / 10)));
  return side === "red" ? fromRed : fromRed.reverse();
}

/**
 * Where a side sets up, front row first: the order of a saved setup's rows.
 * @param {Side} side
 */
export const homeSquares = (side) => squaresFacing(side).slice(60);

/**
 * The two squares by which a move round a corner could go; none for a straight move.
 * @type {(move: Move) => Square[]}
 */
export function cornersOf({ from, to }) {
  const corners = [from.charAt(0) + to.slice(1), to.charAt(0) + from.slice(1)];
  return corners.includes(from) ? [] : corners;
}

/**
 * The position after a move and before its rescue, for the moment between two views from the server.
 * @template {Piece} P
 * @param {P[]} pieces
 * @param {Pick<Move, "from" | "to"> & { fight: { outcome: import("openapi").Outcome } | null }} move
 */
export function afterMove(pieces, { from, to, fight }) {
  const outcome = fight?.outcome ?? "attacker_wins";
  return pieces.flatMap((piece) => {
    if (piece.square === from) return outcome === "attacker_wins" ? [{ ...piece, square: to, moved: true }] : [];
    return piece.square === to && outcome !== "defender_wins" ? [] : [piece];
  });
}
