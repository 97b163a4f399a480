// A player's setup while it is being made. An edit shows at once, and is stored on the server behind it.

import { api } from "../api/client.js";
import { complain } from "../ui/toast.js";

/** @import { Game, Piece, Rank, SetupChange, Side, Square } from "openapi" */

export class Draft {
  /** @type {Map<Square, Rank>} */
  placed = new Map();
  /** Since the draft was last replaced as a whole. */
  editsByHand = 0;
  /** @type {Promise<unknown>} One request at a time, so that the server sees the edits in order. */
  #queue = Promise.resolve();
  #isUnsaved = false;
  #path;
  #onChange;

  /**
   * @param {Game} game
   * @param {Side} side
   * @param {() => void} onChange
   */
  constructor(game, side, onChange) {
    this.side = side;
    this.army = game.rules.army;
    this.#path = { id: game.id };
    this.#onChange = onChange;
    this.#adopt(game);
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

  /** @param {[Square, Rank | undefined][]} changes without a rank, the square is emptied */
  edit(...changes) {
    for (const [square, rank] of changes) {
      if (rank) this.placed.set(square, rank);
      else this.placed.delete(square);
    }
    // Edits that are made while a request is under way share the next one.
    if (!this.#isUnsaved) this.#enqueue(() => this.#save()).catch((error) => this.#takeBack(error));
    this.#isUnsaved = true;
    this.editsByHand++;
    this.#onChange();
  }

  /**
   * Has the server change the draft.
   * @param {SetupChange} body
   */
  change(body) {
    if (body.pieces ?? body.saved) this.editsByHand = 0;
    return this.#ask(() => api("put", "/games/{id}/setup", { path: this.#path, body }));
  }

  /** Drafts are no events, so nothing tells of an edit in another tab. */
  refresh() {
    return this.#ask(() => api("get", "/games/{id}", { path: this.#path }));
  }

  /** What is sent is what the player sees, whatever another tab has done. */
  declareReady() {
    const body = () => ({ pieces: Object.fromEntries(this.placed), ready: true });
    return this.#enqueue(() => api("put", "/games/{id}/setup", { path: this.#path, body: body() }));
  }

  #save() {
    this.#isUnsaved = false;
    return api("put", "/games/{id}/setup", { path: this.#path, body: { pieces: Object.fromEntries(this.placed) } });
  }

  /** @param {unknown} error */
  #takeBack(error) {
    complain(error);
    this.refresh().catch(complain);
  }

  /** @param {() => Promise<Game>} request */
  #ask(request) {
    return this.#enqueue(async () => {
      const game = await request();
      if (this.#isUnsaved) return;
      this.#adopt(game);
      this.#onChange();
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} request
   */
  #enqueue(request) {
    const done = this.#queue.then(request);
    this.#queue = done.catch(() => null);
    return done;
  }

  /** @param {Game} game */
  #adopt({ pieces }) {
    this.placed = new Map(
      pieces.flatMap(({ square, side, rank }) => (side === this.side && rank ? [[square, rank]] : [])),
    );
  }
}
