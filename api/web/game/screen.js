// A game's page. Views arrive from polls and from the player's own actions, and are shown one after the other.

import { api } from "../api/client.js";
import { follow } from "../api/follow.js";
import { showMove } from "../board/motion.js";
import { replayStage } from "../replay/stage.js";
import { setupStage } from "../setup/stage.js";
import { closeDialogs } from "../ui/dialog.js";
import { complain } from "../ui/toast.js";
import { playStage } from "./play.js";
import { announceResult, calledOffStage } from "./result.js";
import { Table } from "./table.js";
import { waitingStage } from "./waiting.js";

/** @import { Game } from "openapi" */
/**
 * What the stages have of the page.
 * @typedef {object} Scene
 * @property {Table} table
 * @property {AbortSignal} signal fires when the stage ends
 * @property {(game: Game) => void} accept takes the answer to an action
 * @property {() => Promise<void>} catchUp cuts the animations short, and resolves when the newest view is shown
 */
/** @typedef {(scene: Scene, game: Game) => ((game: Game) => void) | void} Stage returns what takes each view */

/** @type {(game: Game) => Stage} */
function stageOf({ status, result, you, players }) {
  if (status === "finished") return result?.reason === "aborted" ? calledOffStage : replayStage;
  if (status === "playing") return playStage;
  return you && !players[you]?.ready ? setupStage : waitingStage;
}

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function gameScreen(main, id, signal) {
  let newest = await api("get", "/games/{id}", { path: { id }, signal });
  let shown = newest;
  let showing = Promise.resolve();
  let hurry = new AbortController();
  /** @type {{ stage: Stage, end: AbortController, update: ReturnType<Stage> } | undefined} */
  let current;
  const table = new Table(newest, signal);
  main.append(table.element);

  /** @param {Game} game */
  function accept(game) {
    if (game.version < newest.version) return;
    // Two programs play faster than moves can be shown.
    if (game.ply > shown.ply + 2) skipAnimations();
    newest = game;
    table.setClocks(game);
    const { signal: hurried } = hurry;
    showing = showing.then(() => show(game, hurried)).catch(complain);
  }

  function skipAnimations() {
    hurry.abort();
    hurry = new AbortController();
  }

  function catchUp() {
    skipAnimations();
    return showing;
  }

  /** @type {(game: Game, hurried: AbortSignal) => Promise<void>} */
  async function show(game, hurried) {
    const wasPlaying = current?.stage === playStage;
    if (wasPlaying && game.ply <= shown.ply + game.recent_moves.length) {
      const unseen = game.recent_moves.filter((move) => move.ply > shown.ply);
      for (const move of unseen) await showMove(table.board, move, hurried, game.you);
    }
    if (signal.aborted) return;
    shown = game;
    table.seat(game);
    const stage = stageOf(game);
    if (stage !== current?.stage) {
      current?.end.abort();
      table.clear();
      const end = new AbortController();
      const scene = { table, accept, catchUp, signal: AbortSignal.any([signal, end.signal]) };
      current = { stage, end, update: stage(scene, game) };
      if (wasPlaying) {
        closeDialogs();
        announceResult(scene, game);
      }
    }
    current.update?.(game);
  }

  accept(newest);
  await follow(newest, accept, signal);
}
