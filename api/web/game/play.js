// A game in play: choosing a piece and where it goes.

import { Unreachable } from "../api/http.js";
import { sendMove } from "../api/socket.js";
import { allowDragging } from "../board/drag.js";
import { onEscape } from "../board/keys.js";
import { button } from "../ui/controls.js";
import { fill, h, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { preferences } from "../ui/preferences.js";
import { settle } from "../ui/taps.js";
import { clearToast, complain, toast } from "../ui/toast.js";
import { nameOf } from "../ui/words.js";
import { moveLine } from "./move-line.js";
import { allowsNotes, followPieces, guessesAt, openGuesses } from "./notes.js";
import { offers } from "./offers.js";
import { mayRescue, rescueChooser, tellIfLapsed } from "./rescue.js";

/** @import { Game, NewMove, Square } from "openapi" */
/**
 * A move that waits for the player's word.
 * @typedef {{ move: NewMove, element: HTMLElement, draw?: () => void, pick?: (square: Square) => void }} Question
 */

/** @type {import("./screen.js").Stage} */
export function playStage(scene, game) {
  const { table, signal } = scene;
  const { board } = table;
  /** @type {{ square: Square, scenes: number } | null} A fight that comes after it ends the selection. */
  let selection = null;
  /** @type {ReturnType<typeof openGuesses> | undefined} */
  let guessing;
  /** @type {Question | undefined} */
  let question;
  /** @type {NewMove | undefined} */
  let sending;
  const recent = h("ol", { class: "recent", "aria-label": t("Last moves"), "aria-live": "polite" });
  const actions = game.you && offers(scene, game);
  fill(table.controls, actions?.element);
  fill(table.panel, recent);

  /** @param {Square} square */
  const isOwn = (square) => game.pieces.some((piece) => piece.square === square && piece.side === game.you);

  function draw() {
    if (question?.draw) return question.draw();
    if (selection && (selection.scenes !== board.scenes || !isOwn(selection.square))) selection = null;
    const plan = question?.move ?? sending;
    const selected = plan?.from ?? selection?.square;
    const targets = selected && !plan ? game.legal_moves[selected] : [];
    const [movable, last, guesses] = [Object.keys(game.legal_moves), game.recent_moves.at(-1), guessesAt(game)];
    const pieces = faceDownAgain(game).map((piece) => ({ ...piece, guess: guesses[piece.square] }));
    board.draw(pieces, { selected, targets, movable, last, plan, viewer: game.you });
  }

  /** @param {Square | null} square */
  async function select(square) {
    selection = square ? { square, scenes: board.scenes } : null;
    endQuestion();
    await scene.catchUp();
    if (!signal.aborted) draw();
  }

  /** @param {Square} square */
  async function pick(square) {
    if (sending || !game.you) return;
    if (question?.pick) return question.pick(square);
    const piece = board.pieces.find((piece) => piece.square === square);
    if (piece?.side === game.you) await select(square === board.selected ? null : square);
    else if (question) return;
    else if (board.selected) await move(board.selected, square);
    else if (!scene.isFighting() && piece && !piece.rank && allowsNotes(game)) {
      guessing = openGuesses(game, game.you, square, draw);
    }
  }

  /**
   * Even a move that is not among the legal ones is sent: the server says best what is wrong with it.
   * @type {(from: Square, to: Square) => Promise<void>}
   */
  async function move(from, to) {
    if (sending || question || !scene.isCurrent()) return;
    if (!game.you || game.turn !== game.you) return toast(t("It is not your turn yet."), true);
    const body = { from, to, after_ply: game.ply };
    const isLegal = game.legal_moves[from]?.includes(to);
    if (mayRescue(game, body)) ask(rescueChooser(board, game, game.you, body, answer));
    else if (isLegal && preferences().confirmsMoves) ask(confirmation(body, t("Play this move?"), answer));
    else await send(body);
  }

  /** @param {Question} asked */
  function ask(asked) {
    question = asked;
    // A finger that slips on its way to a square must not drag a piece there.
    board.player = null;
    draw();
    table.controls.prepend(asked.element);
    asked.element.scrollIntoView({ block: "nearest" });
    asked.element.querySelector(/** @type {"input"} */ ("input, button"))?.focus();
  }

  /** @param {NewMove | null} chosen */
  function answer(chosen) {
    endQuestion();
    return chosen ? send(chosen) : select(null);
  }

  function endQuestion() {
    if (!question) return;
    const { element, move } = question;
    if (element.contains(document.activeElement)) board.button(move.from).focus();
    element.remove();
    question = undefined;
    board.player = game.you;
  }

  /**
   * A move that gets no answer is never sent again by itself: by then the player may want another.
   * @param {NewMove} body
   */
  async function send(body) {
    [selection, sending] = [null, body];
    draw();
    try {
      const version = await sendMove(game.id, body, signal);
      signal.throwIfAborted();
      clearToast();
      tellIfLapsed(body, await scene.when((view) => view.version >= version));
    } catch (error) {
      if (!(error instanceof Unreachable)) complain(error);
      else if (game.ply === body.after_ply && !signal.aborted && scene.isCurrent())
        ask(confirmation(body, t("This move has not reached the server. Send it again?"), answer));
    }
    sending = undefined;
    if (!signal.aborted && scene.isCurrent()) draw();
  }

  /** @type {(source: HTMLElement, square: Square | null) => Promise<void>} */
  async function drop({ dataset: { square: from } }, to) {
    const isDrawn = from === board.selected;
    selection = null;
    if (from && to && from !== to && isDrawn) await move(from, to);
    if (!signal.aborted && scene.isCurrent()) draw();
  }

  board.player = game.you;
  announceTurn(table, game);
  board.onPick(pick, signal);
  onEscape(() => select(null), signal);
  const lift = (/** @type {HTMLElement} */ source) => select(source.dataset.square ?? null);
  allowDragging(board.grid, { lift, drop, abandon: () => select(null), needsHold: true }, signal);

  return (view) => {
    const moves = view.recent_moves.filter((move) => move.ply > game.ply);
    if (moves.length > 0) endQuestion();
    if (moves.some((move) => move.side === view.you)) sending = undefined;
    // A tap that was meant for the empty square must not attack what has just arrived there.
    for (const move of moves) if (move.side !== view.you) settle(board.button(move.to));
    game = view;
    guessing?.update(view);
    // If the guesses had to wait, they are drawn when they come, unless a move is being shown by then.
    followPieces(view, signal).then(() => signal.aborted || board.pieces !== drawn || draw(), complain);
    draw();
    const drawn = board.pieces;
    actions?.update(game);
    const { recent_moves: latest, rules } = game;
    redraw(recent, latest, () => latest.map((move) => h("li", { class: "move" }, ...moveLine(move, rules.theme))));
  };
}

/** @type {(move: NewMove, text: string, answer: (move: NewMove | null) => unknown) => Question} */
function confirmation(move, text, answer) {
  const yes = button(t("Play {from}–{to}", { from: move.from, to: move.to }), () => answer(move), { look: "primary" });
  const buttons = h(
    "div",
    { class: "buttons" },
    yes,
    button(t("Cancel"), () => answer(null)),
  );
  return { move, element: h("div", { class: "notice question confirmation" }, h("p", {}, text), buttons) };
}

/** @type {(table: import("./table.js").Table, game: Game) => void} */
export function announceTurn(table, game) {
  const { turn, you } = game;
  if (!turn) return;
  if (turn === you) table.say(t("Your turn"), game.ply < 2 ? t("Pick a piece to move.") : "", true);
  else if (you) table.say(t("Their turn"), t("Waiting for {name}.", { name: nameOf(game, turn) }));
  else table.say(turn === "red" ? t("Red to move") : t("Blue to move"), t("You are watching."));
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
