// The board: a hundred labelled buttons. It draws what it is given, and knows no rules.

import { card } from "../pieces/card.js";
import { fullName, labelOf, shortLabel } from "../pieces/ranks.js";
import { fill, h, icon, redraw, set } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { sideName } from "../ui/words.js";
import { beliefInWords, likeliest } from "./beliefs.js";
import { walkByKeys } from "./keys.js";
import { coordinates, LAKES, squaresFacing } from "./squares.js";

/** @import { Move, NewMove, Piece, Rank, Rules, Side, Square } from "openapi" */
/** @typedef {Piece & { guess?: Rank, chances?: import("./beliefs.js").RankChances }} NotedPiece */
/**
 * @typedef {object} Marks
 * @property {Square | null} [selected]
 * @property {Square[]} [targets] where the selected piece may go
 * @property {Square[]} [movable] what has a move
 * @property {Move | null} [last]
 * @property {NewMove} [plan] a move that is not played yet
 * @property {Side | null} [viewer] whose pieces are marked once the opponent has seen them
 */

export class Board {
  /** @type {NotedPiece[]} */
  pieces = [];
  /** @type {Square | null} What is drawn as selected. */
  selected = null;
  /** How many fights and rescues have been laid over it. */
  scenes = 0;
  /** @type {Side | null} Whose pieces can be dragged: all of them at any time, so that a wrong drag gets its reason. */
  player = null;
  /** @type {Map<Square, HTMLButtonElement>} */
  #buttons = new Map(squaresFacing("red").map((square) => [square, squareButton(square)]));
  #files = h("div", { class: "files", "aria-hidden": "true" });
  #rows = h("div", { class: "rows", "aria-hidden": "true" });
  grid = h("div", { class: "squares", role: "group", "aria-label": t("Board") });

  /**
   * @param {Rules} rules
   * @param {Side} bottom
   */
  constructor(rules, bottom) {
    this.rules = rules;
    this.bottom = bottom;
    const lakes = rules.lakes ? [h("div", { class: "lake left" }), h("div", { class: "lake right" })] : [];
    this.field = h("div", { class: "field-of-play" }, ...lakes, this.grid);
    this.element = h("div", { class: `board ${rules.theme}` }, this.#rows, this.field, this.#files);
    this.face(bottom);
    walkByKeys(this.grid);
  }

  /** @param {Side} side the one at the bottom */
  face(side) {
    this.bottom = this.element.dataset.bottom = side;
    const squares = squaresFacing(side);
    fill(this.grid, ...squares.map((square) => this.button(square)));
    squares.forEach((square, index) => set(this.button(square), { tabindex: index === 64 ? 0 : -1 }));
    fill(this.#files, ...squares.slice(0, 10).map((square) => h("span", {}, square.charAt(0))));
    fill(this.#rows, ...squares.filter((_, index) => index % 10 === 0).map((square) => h("span", {}, square.slice(1))));
  }

  /** @param {Square} square */
  button(square) {
    return /** @type {HTMLButtonElement} */ (this.#buttons.get(square));
  }

  /**
   * @param {(square: Square) => void} listener
   * @param {AbortSignal} signal
   */
  onPick(listener, signal) {
    for (const [square, button] of this.#buttons) button.addEventListener("click", () => listener(square), { signal });
  }

  /**
   * @param {NotedPiece[]} pieces
   * @param {Marks} [marks]
   */
  draw(pieces, { selected, targets = [], movable = [], last, plan, viewer } = {}) {
    [this.pieces, this.selected] = [pieces, selected ?? null];
    const { theme, lakes } = this.rules;
    const standing = new Map(pieces.map((piece) => [piece.square, piece]));
    for (const [square, button] of this.#buttons) {
      const [piece, isTarget] = [standing.get(square), targets.includes(square)];
      const hasMoved = piece?.moved && !piece.rank;
      const isExposed = piece?.revealed && piece.side === viewer;
      const guess = piece?.rank ? undefined : piece?.guess;
      const label = [
        square,
        piece && t("{side} {piece}", { side: sideName(piece.side), piece: fullName(piece.rank, theme) }),
        !piece && (lakes && LAKES.has(square) ? t("lake") : t("empty")),
        hasMoved && t("has moved"),
        guess && t("marked as {piece}", { piece: labelOf(guess, theme) }),
        isExposed && t("known to the opponent"),
        square === last?.from && t("last move began here"),
        square === last?.to && t("last move ended here"),
        square === last?.rescue?.square && t("just rescued"),
        square === plan?.to && t("your move will end here"),
        square === plan?.rescue?.square && t("to be rescued"),
        isTarget && (piece ? t("attack") : t("can go here")),
      ];
      set(button, {
        "aria-label": label.filter(Boolean).join(", "),
        "aria-description": piece?.chances && beliefInWords(piece.chances, theme),
        "aria-pressed": square === selected && "true",
        title: piece?.rank && fullName(piece.rank, theme),
        "data-target": isTarget && (piece ? "attack" : "move"),
        "data-movable": movable.includes(square),
        "data-draggable": piece?.side === this.player,
        "data-last": square === last?.to ? "to" : square === last?.from && this.#heading(last),
        "data-rescued": square === last?.rescue?.square,
        "data-planned": square === plan?.to || square === plan?.rescue?.square,
      });
      redraw(button, [piece?.side, piece?.rank, hasMoved, isExposed, guess, piece?.chances], () => {
        if (!piece) return [];
        const shown = card(piece, theme);
        if (hasMoved) shown.append(h("i", { class: "has-moved" }));
        if (guess) shown.append(h("i", { class: "guess" }, `${shortLabel(guess, theme)}?`));
        if (piece.chances) shown.append(likeliest(piece.chances, theme));
        if (isExposed) shown.append(h("i", { class: "exposed" }, icon("eye")));
        return [shown];
      });
    }
  }

  /**
   * How many squares a move goes to the right and down, on the screen.
   * @param {Pick<Move, "from" | "to">} move
   */
  offset({ from, to }) {
    const [start, end, sign] = [coordinates(from), coordinates(to), this.bottom === "red" ? 1 : -1];
    return { right: (end.x - start.x) * sign, down: (start.y - end.y) * sign };
  }

  /** @param {Move} move */
  #heading(move) {
    const { right, down } = this.offset(move);
    return [down && (down > 0 ? "down" : "up"), right && (right > 0 ? "right" : "left")].filter(Boolean).join("-");
  }
}

/** @param {Square} square */
function squareButton(square) {
  return h("button", { type: "button", class: "square", "data-square": square });
}
