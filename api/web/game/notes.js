// A player's guesses at face-down pieces. They stay in this browser, and follow the pieces.

import { api } from "../api/client.js";
import { card } from "../pieces/card.js";
import { fullName, other, ranksIn } from "../pieces/ranks.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { recall, remember } from "../ui/storage.js";

/** @import { Game, Move, Rank, Side, Square } from "openapi" */
/** @typedef {{ id: string, ply: number, version: number, guesses: Record<Square, Rank> }} Notes as of one ply */

const GAMES_KEPT = 200;

const stored = () => /** @type {Notes[] | null} */ (recall("notes")) ?? [];
/** @param {Game} game */
const notesOn = ({ id }) => stored().find((notes) => notes.id === id);

/** @type {(game: Game, guesses: Record<Square, Rank>) => void} */
function keep({ id, ply, version }, guesses) {
  const others = stored().filter((notes) => notes.id !== id);
  remember("notes", [{ id, ply, version, guesses }, ...others].slice(0, GAMES_KEPT));
}

/**
 * Under the memory rule, remembering is the game.
 * @param {Game} game
 */
export const allowsNotes = ({ you, rules }) => Boolean(you) && rules.remember_ranks;

/**
 * @param {Game} game
 * @returns {Record<Square, Rank>}
 */
export function guessesAt(game) {
  const notes = allowsNotes(game) ? notesOn(game) : undefined;
  return notes?.ply === game.ply ? notes.guesses : {};
}

/**
 * Moves the guesses with their pieces, up to this view. It waits only if the view lacks some of the moves since.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export async function followPieces(game, signal) {
  const notes = notesOn(game);
  if (!notes || notes.ply >= game.ply) return;
  /** @type {Move[]} */
  let moves = game.recent_moves;
  if (!moves.some(({ ply }) => ply === notes.ply + 1)) {
    const { items } = await api("get", "/games/{id}/events", { path: game, query: { after: notes.version }, signal });
    moves = items.filter((event) => event.type === "moved");
  }
  // Another tab or a later view may have got further meanwhile.
  const { ply: known, guesses } = notesOn(game) ?? notes;
  if (known >= game.ply) return;
  for (const { from, to, fight } of moves.filter(({ ply }) => ply > known && ply <= game.ply)) {
    const guess = guesses[from];
    delete guesses[from];
    delete guesses[to];
    if (guess && !fight) guesses[to] = guess;
  }
  keep(game, guesses);
}

/**
 * Asks for a guess. The dialog follows its piece, and closes if that is shown or gone.
 * @param {Game} game
 * @param {Side} you
 * @param {Square} square
 * @param {() => void} onChange
 */
export function openGuesses(game, you, square, onChange) {
  const { army, theme } = game.rules;
  /** @param {Rank | null} rank */
  function mark(rank) {
    const guesses = { ...guessesAt(game) };
    if (rank) guesses[square] = rank;
    else delete guesses[square];
    keep(game, guesses);
    dialog.close();
    onChange();
  }
  const ranks = ranksIn(army).map((rank) => {
    const choice = button(fullName(rank, theme), () => mark(rank), { iconOnly: true, look: "quiet" });
    choice.append(card({ side: other(you), rank }, theme));
    return choice;
  });
  const unmark = guessesAt(game)[square] && button(t("Remove the mark"), () => mark(null));
  const title = () => t("Your guess for {square}", { square });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(title(), h("div", { class: "guesses" }, ...ranks), unmark);

  /** @param {Game} view */
  function update(view) {
    const moves = view.recent_moves.filter(({ ply }) => ply > game.ply);
    let isLost = view.ply - game.ply > moves.length;
    for (const { from, to, fight } of moves.filter(({ from, to }) => square === from || square === to)) {
      isLost ||= fight !== null;
      square = square === from ? to : square;
    }
    game = view;
    if (isLost) dialog.close();
    dialog.ariaLabel = title();
    dialog.querySelector("h2")?.replaceChildren(title());
  }
  return { update };
}
