// Putting pieces on the board and taking them back: by clicks, by dragging, and by typing their numbers.

import { allowDragging } from "../board/drag.js";
import { onEscape } from "../board/keys.js";
import { homeSquares } from "../board/squares.js";
import { labelOf, numberOf, ranksIn } from "../pieces/ranks.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/toast.js";

/** @import { Rank, Square } from "openapi" */

const OUTSIDE = t("Set up in the four rows nearest to you.");

/**
 * @param {Pick<import("./bench.js").Surroundings, "board" | "area" | "signal">} surroundings
 * @param {import("./draft.js").Draft} draft
 * @param {() => void} onChange
 */
export function placing({ board, area, signal }, draft, onChange) {
  const { theme } = board.rules;
  const home = homeSquares(draft.side);
  /** @type {Rank | null} */
  let chosen = null;

  /** @type {Square | null} */
  let picked = null;

  /** A piece on the board that the next tap swaps. */
  const selected = () => (picked && draft.placed.has(picked) ? picked : null);

  /** A rank stays in hand for as long as the tray has more of it. */
  const held = () => (chosen && draft.left(chosen) > 0 ? chosen : null);

  /** @param {Rank | null} rank */
  function hold(rank) {
    [chosen, picked] = [rank, null];
    onChange();
  }

  /** @type {(square: Square, rank: Rank) => void} */
  function place(square, rank) {
    if (!home.includes(square)) return toast(OUTSIDE, true);
    if (draft.left(rank) === 0)
      return toast(t("You have no {piece} left to place.", { piece: labelOf(rank, theme) }), true);
    if (draft.left(rank) === 1) chosen = null;
    draft.edit([square, rank]);
  }

  /** @type {(from: Square, to: Square) => void} */
  const swap = (from, to) => draft.edit([from, draft.placed.get(to)], [to, draft.placed.get(from)]);

  board.onPick((square) => {
    const [rank, from, there] = [held(), selected(), draft.placed.get(square)];
    picked = null;
    if (there && (there === rank || square === from)) draft.edit([square, undefined]);
    else if (rank) place(square, rank);
    else if (from && home.includes(square)) swap(from, square);
    else if (there) picked = square;
    else if (from) toast(OUTSIDE, true);
    else if (home.includes(square) && draft.missing > 0) toast(t("First pick a piece from the tray above."), true);
    onChange();
  }, signal);

  /** @param {HTMLElement} source */
  const trayRank = (source) => ranksIn(draft.army).find((rank) => rank === source.dataset.tray) ?? null;

  /** @type {(source: HTMLElement, to: Square | null) => void} */
  function drop(source, to) {
    const [from, rank] = [source.dataset.square, trayRank(source)];
    if (rank && to) place(to, rank);
    else if (from && to && home.includes(to)) swap(from, to);
    else if (from) draft.edit([from, undefined]);
  }

  /** @param {KeyboardEvent} event */
  function type({ key, target, ctrlKey, metaKey, altKey }) {
    const square = target instanceof HTMLElement && target.dataset.square;
    if (!square || ctrlKey || metaKey || altKey) return;
    const keyOf = (/** @type {Rank} */ rank) =>
      (numberOf(rank, theme) ?? labelOf(rank, theme).charAt(0)).at(-1)?.toLowerCase();
    const rank = ranksIn(draft.army).find((each) => keyOf(each) === key.toLowerCase());
    if (rank && rank !== draft.placed.get(square)) place(square, rank);
    else if (key === "Delete" || key === "Backspace") draft.edit([square, undefined]);
  }

  allowDragging(area, { lift: (source) => hold(trayRank(source)), drop }, signal);
  board.grid.addEventListener("keydown", type, { signal });
  onEscape(() => hold(null), signal);
  return { held, hold, selected, home };
}
