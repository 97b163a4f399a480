// Shows the frame that is wanted. However fast the wishes come, one request is under way and the last wish wins.

import { showMove } from "../board/motion.js";
import { Loading } from "../ui/loading.js";
import { pause } from "../ui/time.js";
import { frameSource } from "./frames.js";

/** @import { Frame, Game, Move, Perspective, Side, TimeLeft } from "openapi" */
/** @import { Scene } from "../game/screen.js" */

const AUTOPLAY_PAUSE_MS = 350;
const FETCH_AHEAD = 2;

export class Projector {
  /** @type {AbortController | null} */
  #autoplay = null;
  /** @type {Promise<void> | null} */
  #showing = null;
  /** @type {{ ply: number, perspective: Perspective } | null} */
  #shown = null;
  #hurry = new AbortController();
  #detour = new AbortController();
  #playing = Promise.resolve();
  loading = new Loading();
  #scene;
  #game;
  #onChange;

  /**
   * @param {Scene} scene
   * @param {Game} game
   * @param {{ ply: number, perspective: Perspective }} start
   * @param {() => void} onChange
   */
  constructor(scene, game, { ply, perspective }, onChange) {
    this.ply = ply;
    this.plies = game.ply;
    this.perspective = perspective;
    this.frame = frameSource(game, scene.signal);
    this.#scene = scene;
    this.#game = game;
    this.#onChange = onChange;
  }

  get isPlaying() {
    return this.#autoplay !== null;
  }

  /** Whether `before` has lent the board. */
  get isLent() {
    return !this.#detour.signal.aborted;
  }

  /**
   * Stops autoplay.
   * @param {number} ply
   */
  seek(ply, perspective = this.perspective) {
    this.#autoplay?.abort();
    this.#autoplay = null;
    this.perspective = perspective;
    void this.#want(ply);
  }

  /**
   * Goes to a ply, but draws the position before it. The board is then the caller's, until the signal that is given
   * back is aborted by the next wish.
   * @param {number} ply
   */
  async before(ply, perspective = this.perspective) {
    this.#autoplay?.abort();
    this.#autoplay = null;
    this.#note(ply);
    const signal = AbortSignal.any([(this.#detour = new AbortController()).signal, this.#scene.signal]);
    const [frame] = await Promise.all([this.frame(ply - 1, perspective), this.#showing, this.#playing]);
    signal.throwIfAborted();
    this.#shown = null;
    this.#draw(frame, perspective);
    return signal;
  }

  /**
   * Shows a move that was not played, on the board that `before` has lent. The next wish waits for it to end.
   * @type {(move: Move, viewer: Side) => Promise<void>}
   */
  play(move, viewer) {
    const { signal } = this.#detour;
    return (this.#playing = showMove(this.#scene.table.board, move, () => signal, viewer));
  }

  async toggleAutoplay() {
    if (this.#autoplay) return this.seek(this.ply);
    const autoplay = (this.#autoplay = new AbortController());
    const signal = AbortSignal.any([autoplay.signal, this.#scene.signal]);
    while (!signal.aborted) {
      await this.#want(this.ply === this.plies ? 0 : this.ply + 1);
      if (this.ply === this.plies && !signal.aborted) this.seek(this.ply);
      await pause(AUTOPLAY_PAUSE_MS, signal);
    }
  }

  /** @param {number} ply */
  #note(ply) {
    this.ply = Math.max(0, Math.min(ply, this.plies));
    this.#hurry.abort();
    this.#detour.abort();
    this.#onChange();
  }

  /** @param {number} ply */
  #want(ply) {
    this.#note(ply);
    this.#showing ??= this.#catchUp().finally(() => (this.#showing = null));
    return this.#showing;
  }

  async #catchUp() {
    await this.#playing;
    while (this.#shown?.ply !== this.ply || this.#shown.perspective !== this.perspective) {
      const { ply, perspective } = this;
      const { signal: hurry } = (this.#hurry = new AbortController());
      const retry = () => this.seek(ply, perspective);
      const frame = await this.loading.run(() => this.frame(ply, perspective), { retry });
      if (!frame) return this.#fallBack();
      if (frame.move && this.#shown?.ply === ply - 1 && this.#shown.perspective === perspective) {
        for (let next = ply + 1; next <= Math.min(ply + FETCH_AHEAD, this.plies); next++) this.frame(next, perspective);
        await showMove(this.#scene.table.board, frame.move, () => hurry, viewerOf(perspective));
      }
      this.#draw(frame, perspective);
      this.#shown = { ply, perspective };
    }
  }

  /** After a failure the controls return to what the board shows. */
  #fallBack() {
    this.#autoplay?.abort();
    this.#autoplay = null;
    Object.assign(this, this.#shown);
    this.#onChange();
  }

  /** @type {(frame: Frame, perspective: Perspective) => void} */
  #draw(frame, perspective) {
    const { table } = this.#scene;
    const viewer = viewerOf(perspective);
    const bottom = viewer ?? this.#game.you ?? "red";
    if (bottom !== table.board.bottom) table.face(bottom);
    table.board.draw(frame.pieces, { last: frame.move, viewer });
    table.setCaptured(frame.captured);
    table.setClocks({ clock: clockAt(frame, this.#game) });
  }
}

/**
 * A frame has the clocks after its move. There is none at the start, and time has passed between the last and the end.
 * @type {(frame: Frame, game: Game) => TimeLeft | null}
 */
function clockAt(frame, { clock }) {
  if (!clock || frame.result) return clock;
  const start = (clock.per_move_s ?? clock.initial_s ?? 0) * 1000;
  return frame.clock ?? { red_ms: start, blue_ms: start };
}

/** @param {Perspective} perspective */
const viewerOf = (perspective) => (perspective === "red" || perspective === "blue" ? perspective : null);
