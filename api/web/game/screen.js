// A game's page. Views arrive from the socket and from the player's own actions, and are shown one after the other.

import { api } from "../api/client.js";
import { followGame } from "../api/follow.js";
import { noteShown } from "../api/seek.js";
import { showMove } from "../board/motion.js";
import { chatPanel } from "../chat/panel.js";
import { inGame } from "../chat/places.js";
import { openReport } from "../moderation/report.js";
import { other } from "../pieces/ranks.js";
import { replayStage } from "../replay/stage.js";
import { changesIn } from "../rules/changes.js";
import { rowsOf } from "../setup/draft.js";
import { setupStage } from "../setup/stage.js";
import { pathOf } from "../tournaments/escort.js";
import { playSound } from "../ui/sounds.js";
import { closeDialogs } from "../ui/dialog.js";
import { go } from "../ui/router.js";
import { clearToast, complain } from "../ui/toast.js";
import { announceTurn, playStage } from "./play.js";
import { announceResult, calledOffStage } from "./result.js";
import { Table } from "./table.js";
import { waitingStage } from "./waiting.js";

/** @import { Game } from "openapi" */
/**
 * What the stages have of the page.
 * @typedef {object} Scene
 * @property {Table} table
 * @property {AbortSignal} signal fires when the stage ends
 * @property {AbortSignal} pageSignal for an action that ends the stage and then goes on: a change may overtake its answer
 * @property {(game: Game) => void} accept takes the answer to an action
 * @property {(fits: (game: Game) => boolean) => Promise<Game>} when resolves with the first view that fits
 * @property {() => Promise<void>} catchUp cuts the present animation short, and resolves when the newest view is shown
 * @property {() => boolean} isCurrent whether the board shows the newest ply
 * @property {() => boolean} isFighting whether a fight or a rescue is on show, or about to be
 */
/** @typedef {(scene: Scene, game: Game) => ((game: Game) => void) | void} Stage returns what takes each view */

const LONGEST_BACKLOG = 3;

/** @type {(game: Game) => Stage} */
function stageOf({ status, result, you, players, from_ply }) {
  if (status === "finished") return result?.reason === "aborted" ? calledOffStage : replayStage;
  if (status === "playing") return playStage;
  return you && !players[you]?.ready && from_ply === null ? setupStage : waitingStage;
}

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function gameScreen(main, id, signal) {
  const [first, { items: rulesets }] = await Promise.all([
    api("get", "/games/{id}", { path: { id }, signal }),
    api("get", "/rulesets", { signal }),
  ]);
  let newest = first;
  let shownPly = newest.ply;
  let showing = Promise.resolve();
  let hurry = new AbortController();
  /** @type {((game: Game) => boolean)[]} */
  let waiting = [];
  /** @type {{ stage: Stage, end: AbortController, update: ReturnType<Stage> } | undefined} */
  let current;
  const table = new Table(newest, changesIn(newest, rulesets), signal);
  main.append(table.element);

  /** @param {Game} game */
  function accept(game) {
    if (game.version < newest.version) return;
    waiting = waiting.filter((resolves) => !resolves(game));
    // The end comes again with the ratings, and twice to whoever brings it about. That would disturb the replay.
    if (current && newest.status === "finished") return void (newest = game);
    newest = game;
    // The clock does not wait for the animations, so neither may the news of whose turn it is.
    table.seat(game);
    openChat(game);
    if (game.you) noteShown(game, rowsOf(game.pieces, game.you));
    if (current?.stage === playStage) announceTurn(table, game);
    showing = showing.then(() => show(game)).catch(complain);
  }

  /** @param {Game} game */
  function openChat({ you, players }) {
    const opponent = you && players[other(you)];
    if (!opponent || opponent.kind === "builtin" || table.chat.hasChildNodes()) return;
    const report = () => openReport([newest.players[other(you)]?.username ?? ""], { game: id });
    table.chat.append(chatPanel(inGame(id, signal), report, signal));
  }

  /** @type {Scene["when"]} */
  const when = (fits) =>
    new Promise((resolve) => {
      const resolves = (/** @type {Game} */ game) => fits(game) && (resolve(game), true);
      if (!resolves(newest)) waiting.push(resolves);
    });

  async function catchUp() {
    // Only the present one: a fight that has not been shown yet must not be lost to a quick click.
    hurry.abort();
    hurry = new AbortController();
    let awaited;
    while (awaited !== showing) await (awaited = showing);
  }

  const isCurrent = () => shownPly === newest.ply;
  const isFighting = () => newest.recent_moves.some((move) => (move.fight ?? move.rescue) && move.ply > shownPly);

  /** @param {Game} game */
  async function show(game) {
    const wasPlaying = current?.stage === playStage;
    for (const move of wasPlaying ? game.recent_moves : []) {
      // Two programs play faster than moves can be shown.
      const isFarBehind = newest.ply > shownPly + LONGEST_BACKLOG;
      if (move.ply !== shownPly + 1 || isFarBehind) continue;
      await showMove(table.board, move, () => hurry.signal, game.you);
      shownPly = move.ply;
    }
    if (signal.aborted) return;
    shownPly = game.ply;
    table.element.dataset.status = game.status;
    table.setCaptured(game.captured);
    const stage = stageOf(game);
    if (stage !== current?.stage) {
      // A forfeit leaves nothing to look at.
      if (current && stage === calledOffStage && game.you && game.tournament) return go(pathOf(game.tournament));
      if (current) {
        current.end.abort();
        // What was said of one stage is not true of the next.
        clearToast();
        if (stage !== waitingStage) playSound(game.result ? "end" : "begin");
      }
      table.clear();
      // The seat may have been taken in another tab.
      if (game.you && game.you !== table.board.bottom) table.face(game.you);
      const end = new AbortController();
      const stageSignal = AbortSignal.any([signal, end.signal]);
      const scene = { table, accept, when, catchUp, isCurrent, isFighting, signal: stageSignal, pageSignal: signal };
      current = { stage, end, update: stage(scene, game) };
      if (wasPlaying) {
        closeDialogs();
        announceResult(scene, game);
      }
    }
    current.update?.(game);
  }

  accept(newest);
  if (!first.result) followGame(id, accept, signal).catch((error) => newest.result ?? complain(error));
}
