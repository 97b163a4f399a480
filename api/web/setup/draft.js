// A setup while it is being made. Every change can be undone.

import { api } from "../api/client.js";
import { homeSquares } from "../board/squares.js";
import { rankOfSymbol, RANKS } from "../pieces/ranks.js";

/** @import { Piece, Rank, Rules, Side, Square } from "openapi" */
/** @typedef {ReadonlyMap<Square, Rank>} Placed */

const STEPS_KEPT = 200;

/**
 * A side's four rows, as a saved setup has them.
 * @type {(pieces: Piece[], side: Side) => string[]}
 */
export function rowsOf(pieces, side) {
  const ranks = homeSquares(side).map((square) => pieces.find((piece) => piece.square === square)?.rank);
  const symbols = ranks.map((rank) => (rank ? RANKS[rank].symbol : "."));
  return [0, 10, 20, 30].map((start) => symbols.slice(start, start + 10).join(""));
}

export class Draft {
  /** @type {Placed} */
  placed = new Map();
  /** @type {Placed[]} */
  #earlier = [];
  /** @type {((isEdit: boolean) => void)[]} */
  #listeners = [];

  /**
   * @param {Rules} rules
   * @param {Side} side
   */
  constructor(rules, side) {
    this.rules = rules;
    this.army = rules.army;
    this.side = side;
  }

  /** @param {(isEdit: boolean) => void} listener an edit is a change that has yet to be stored */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Rank} rank */
  left(rank) {
    return (this.army[rank] ?? 0) - [...this.placed.values()].filter((each) => each === rank).length;
  }

  get missing() {
    return Object.values(this.army).reduce((sum, count) => sum + count, 0) - this.placed.size;
  }

  /** @returns {Piece[]} */
  get pieces() {
    return [...this.placed].map(([square, rank]) => ({ square, rank, side: this.side, moved: false, revealed: false }));
  }

  get rows() {
    return rowsOf(this.pieces, this.side);
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {[Square, Rank | undefined][]} changes without a rank, the square is emptied */
  edit(...changes) {
    const placed = new Map(this.placed);
    for (const [square, rank] of changes) {
      if (rank) placed.set(square, rank);
      else placed.delete(square);
    }
    this.#replace(placed, true);
  }

  /** @param {string[]} rows none for an empty board */
  setRows(rows, isEdit = true) {
    const symbols = rows.join("").replaceAll(" ", "");
    const ranks = homeSquares(this.side).map((square, index) => ({
      square,
      rank: rankOfSymbol(symbols.charAt(index)),
    }));
    this.adopt(ranks, isEdit);
  }

  /** @param {{ square: Square, rank?: Rank | null }[]} pieces */
  adopt(pieces, isEdit = false) {
    this.#replace(new Map(pieces.flatMap(({ square, rank }) => (rank ? [[square, rank]] : []))), isEdit);
  }

  /**
   * Has the server place the rest, or with a full board all anew.
   * @param {AbortSignal} signal
   */
  async fill(signal) {
    for (let asked; asked !== this.placed;) {
      asked = this.placed;
      const body = { rules: this.rules, rows: this.missing > 0 ? this.rows : undefined };
      const { rows } = await api("post", "/setups/fill", { body, signal });
      // The answer would wipe out what has been placed meanwhile.
      if (asked === this.placed) return this.setRows(rows);
    }
  }

  undo() {
    this.placed = this.#earlier.pop() ?? this.placed;
    for (const listener of this.#listeners) listener(true);
  }

  /** @type {(placed: Placed, isEdit: boolean) => void} */
  #replace(placed, isEdit) {
    if (placed.size === this.placed.size && [...placed].every(([at, rank]) => this.placed.get(at) === rank)) return;
    if (isEdit || this.placed.size > 0) this.#earlier = [...this.#earlier.slice(1 - STEPS_KEPT), this.placed];
    this.placed = placed;
    for (const listener of this.#listeners) listener(isEdit);
  }
}
