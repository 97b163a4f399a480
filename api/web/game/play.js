// A game in play: choosing a piece and where it goes.

import { api } from "../api/client.js";
import { allowDragging } from "../board/drag.js";
import { onEscape } from "../board/keys.js";
import { fill, h, redraw } from "../ui/dom.js";
import { clearToast, complain, toast } from "../ui/toast.js";
import { capital, nameOf } from "../ui/words.js";
import { moveLine } from "./move-line.js";
import { offers } from "./offers.js";

/** @import { Game, Square } from "openapi" */

/** @type {import("./screen.js").Stage} */
export function playStage(scene, game) {
  const { table, signal } = scene;
  const { board } = table;
  /** @type {Square | null} */
  let selected = null;
  let isSending = false;
  const recent = h("ol", { class: "recent", "aria-label": "Last moves", "aria-live": "polite" });
  const actions = game.you && offers(scene, game);
  fill(table.controls, actions?.element);
  fill(table.panel, recent);

  /** @param {Square} square */
  const isOwn = (square) => game.pieces.some((piece) => piece.square === square && piece.side === game.you);

  function draw() {
    const targets = selected ? game.legal_moves[selected] : [];
    const [movable, last] = [Object.keys(game.legal_moves), game.recent_moves.at(-1)];
    board.draw(faceDownAgain(game), { selected, targets, movable, last, viewer: game.you });
  }

  /** @param {Square | null} square */
  async function select(square) {
    await scene.catchUp();
    if (signal.aborted) return;
    selected = square;
    draw();
  }

  /** @param {Square} square */
  async function pick(square) {
    await scene.catchUp();
    if (signal.aborted || isSending || !game.you) return;
    if (isOwn(square)) await select(square === selected ? null : square);
    else if (selected) await move(selected, square);
  }

  /**
   * Even a move that is not among the legal ones is sent: the server says best what is wrong with it.
   * @type {(from: Square, to: Square) => Promise<void>}
   */
  async function move(from, to) {
    if (game.turn !== game.you) return toast("It is not your turn yet.", true);
    isSending = true;
    try {
      const body = { from, to, after_ply: game.ply };
      const answer = await api("post", "/games/{id}/moves", { path: game, body, signal });
      selected = null;
      clearToast();
      scene.accept(answer);
    } catch (error) {
      complain(error);
    } finally {
      isSending = false;
    }
  }

  /** @type {(source: HTMLElement, square: Square | null) => unknown} */
  const drop = (_, square) => square && !isOwn(square) && pick(square);
  announceTurn(table, game);
  board.onPick(pick, signal);
  onEscape(() => select(null), signal);
  allowDragging(board.grid, { lift: (source) => select(source.dataset.square ?? null), drop }, signal);

  return (view) => {
    const hasOwnMove = view.recent_moves.some((move) => move.ply > game.ply && move.side === view.you);
    game = view;
    if (selected && (hasOwnMove || !isOwn(selected))) selected = null;
    draw();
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
