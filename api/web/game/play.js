// A game in play: choosing a piece and where it goes.

import { sendMove } from "../api/socket.js";
import { allowDragging } from "../board/drag.js";
import { onEscape } from "../board/keys.js";
import { fill, h, redraw } from "../ui/dom.js";
import { clearToast, complain, toast } from "../ui/toast.js";
import { capital, nameOf } from "../ui/words.js";
import { moveLine } from "./move-line.js";
import { allowsNotes, followPieces, guessesAt, openGuesses } from "./notes.js";
import { offers } from "./offers.js";
import { mayRescue, rescueChooser, tellIfLapsed } from "./rescue.js";

/** @import { Game, NewMove, Side, Square } from "openapi" */

/** @type {import("./screen.js").Stage} */
export function playStage(scene, game) {
  const { table, signal } = scene;
  const { board } = table;
  /** @type {Square | null} */
  let selected = null;
  /** @type {number | undefined} The fight that was on show when the piece was selected. */
  let selectedDuring;
  /** @type {HTMLDialogElement | undefined} */
  let guessing;
  /** @type {ReturnType<typeof rescueChooser> | undefined} */
  let rescuing;
  let isSending = false;
  const recent = h("ol", { class: "recent", "aria-label": "Last moves", "aria-live": "polite" });
  const actions = game.you && offers(scene, game);
  fill(table.controls, actions?.element);
  fill(table.panel, recent);

  /** @param {Square} square */
  const pieceOn = (square) => game.pieces.find((piece) => piece.square === square);
  /** @param {Square} square */
  const isOwn = (square) => pieceOn(square)?.side === game.you;

  function draw() {
    if (rescuing) return rescuing.draw();
    const targets = selected ? game.legal_moves[selected] : [];
    const [movable, last, guesses] = [Object.keys(game.legal_moves), game.recent_moves.at(-1), guessesAt(game)];
    const pieces = faceDownAgain(game).map((piece) => ({ ...piece, guess: guesses[piece.square] }));
    board.draw(pieces, { selected, targets, movable, last, viewer: game.you });
  }

  /** @param {Square | null} square */
  async function select(square) {
    endRescue();
    [selected, selectedDuring] = [square, scene.pendingFight()];
    await scene.catchUp();
    if (!signal.aborted) draw();
  }

  /** @param {Square} square */
  async function pick(square) {
    if (isSending || !game.you) return;
    if (rescuing) return rescuing.pick(square);
    const [fight, piece] = [scene.pendingFight(), board.pieces.find((piece) => piece.square === square)];
    // A tap during a fight dismisses it, unless it ends a move that was begun with the fight in sight.
    if (piece?.side === game.you) await select(square === selected ? null : square);
    else if (selected && (fight === undefined || fight === selectedDuring)) await move(selected, square);
    else if (fight === undefined && piece && !piece.rank && allowsNotes(game)) {
      guessing = openGuesses(game, game.you, square, draw);
    }
  }

  /**
   * Even a move that is not among the legal ones is sent: the server says best what is wrong with it.
   * @type {(from: Square, to: Square) => Promise<void>}
   */
  async function move(from, to) {
    await scene.catchUp();
    if (signal.aborted || isSending || rescuing) return;
    if (!game.you || game.turn !== game.you) return toast("It is not your turn yet.", true);
    const body = { from, to, after_ply: game.ply };
    if (mayRescue(game, body)) beginRescue(game.you, body);
    else await send(body);
  }

  /** @type {(side: Side, body: NewMove) => void} */
  function beginRescue(side, body) {
    rescuing = rescueChooser(board, game, side, body, (chosen) => {
      endRescue();
      return chosen ? send(chosen) : select(null);
    });
    // A finger that slips on its way to an empty square must not drag a piece there.
    board.player = null;
    draw();
    table.controls.prepend(rescuing.element);
    rescuing.element.scrollIntoView({ block: "nearest" });
    rescuing.element.querySelector("input")?.focus();
  }

  function endRescue() {
    if (!rescuing) return;
    const { element, origin } = rescuing;
    if (element.contains(document.activeElement)) board.button(origin).focus();
    element.remove();
    rescuing = undefined;
    board.player = game.you;
    draw();
  }

  /** @param {NewMove} body */
  async function send(body) {
    isSending = true;
    try {
      const version = await sendMove(game.id, body, signal);
      selected = null;
      signal.throwIfAborted();
      clearToast();
      tellIfLapsed(body, await scene.when((view) => view.version >= version));
    } catch (error) {
      complain(error);
    } finally {
      isSending = false;
    }
  }

  /** @type {(source: HTMLElement, square: Square | null) => unknown} */
  const drop = ({ dataset: { square: from } }, to) => from && to && from !== to && move(from, to);
  board.player = game.you;
  announceTurn(table, game);
  board.onPick(pick, signal);
  onEscape(() => select(null), signal);
  allowDragging(board.grid, { lift: (source) => select(source.dataset.square ?? null), drop }, signal);

  return (view) => {
    const hasOwnMove = view.recent_moves.some((move) => move.ply > game.ply && move.side === view.you);
    if (view.ply !== game.ply) {
      guessing?.close();
      endRescue();
    }
    game = view;
    if (selected && ((hasOwnMove && selectedDuring === undefined) || !isOwn(selected))) selected = null;
    // If the guesses had to wait, they are drawn when they come, unless a move is being shown by then.
    followPieces(view, signal).then(() => signal.aborted || board.pieces !== drawn || draw(), complain);
    draw();
    const drawn = board.pieces;
    actions?.update(game);
    const { recent_moves: moves, rules } = game;
    redraw(recent, moves, () => moves.map((move) => h("li", { class: "move" }, ...moveLine(move, rules.theme))));
  };
}

/** @type {(table: import("./table.js").Table, game: Game) => void} */
export function announceTurn(table, game) {
  const { turn, you } = game;
  if (!turn) return;
  if (turn === you) table.say("Your turn", game.ply < 2 ? "Pick a piece to move." : "", true);
  else if (you) table.say("Their turn", `Waiting for ${nameOf(game, turn)}.`);
  else table.say(`${capital(turn)} to move`, "You are watching.");
}

/**
 * Under the memory rule the server names a fighter for two plies. On the board it is face down once its fight has been
 * shown, as on a real table; the list of last moves has it for a player who was away.
 * @param {Game} game
 */
function faceDownAgain({ pieces, rules, you }) {
  if (rules.remember_ranks) return pieces;
  return pieces.map((piece) => ({ ...piece, revealed: false, rank: piece.side === you ? piece.rank : null }));
}
