// One connection of the socket, until it closes.

import { Refusal, Unreachable } from "./http.js";

/** @import { OkMessage, SocketMessage, SocketRequest } from "openapi" */

/** The server answers within 5 s. */
const PATIENCE_MS = 10_000;
/** A page cannot see the server's pings, so after this much silence it asks. */
const QUIET_MS = 20_000;
const TOKEN_HAS_LAPSED = 4401;

export class Link {
  #socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/socket`);
  #opened = new Promise((resolve) => this.#socket.addEventListener("open", resolve));
  #end = new AbortController();
  /** Fires when it has closed. */
  ended = this.#end.signal;
  /** Whether it has closed because the server could not be reached. */
  isLost = false;
  #latestId = 0;
  #quiet = 0;
  /** @type {Set<(message: SocketMessage) => void>} */
  #listeners = new Set();
  /** @type {{ token?: string, done?: Promise<unknown> }} */
  #auth = {};

  constructor() {
    const signal = this.ended;
    this.#socket.addEventListener("message", ({ data }) => this.#take(JSON.parse(data)), { signal });
    this.#socket.addEventListener("close", ({ code }) => this.close(code !== TOKEN_HAS_LAPSED), { signal });
    addEventListener("offline", () => this.close(true), { signal });
  }

  /** @param {SocketMessage} message */
  #take(message) {
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(() => this.ask({ type: "ping" }).catch(() => null), QUIET_MS);
    for (const listener of this.#listeners) listener(message);
  }

  /** @type {(listener: (message: SocketMessage) => void, signal: AbortSignal) => void} */
  listen(listener, signal) {
    if (signal.aborted) return;
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** @param {string | undefined} token */
  async signIn(token) {
    if (token && token !== this.#auth.token) this.#auth = { token, done: this.ask({ type: "auth", token }) };
    await this.#auth.done?.catch((error) => {
      this.#auth = {};
      throw error;
    });
  }

  /** @type {(request: SocketRequest) => Promise<OkMessage>} */
  ask(request) {
    const [id, answered] = [++this.#latestId, new AbortController()];
    const timer = setTimeout(() => this.close(true), PATIENCE_MS);
    /** @type {Promise<OkMessage>} */
    const answer = new Promise((resolve, reject) => {
      if (this.ended.aborted) return reject(new Unreachable());
      this.ended.addEventListener("abort", () => reject(new Unreachable()), { signal: answered.signal });
      this.listen((message) => {
        if (message.type === "ok" && message.id === id) resolve(message);
        if (message.type === "problem" && message.id === id)
          reject(message.status === 503 ? new Unreachable() : new Refusal(message));
      }, answered.signal);
      void this.#opened.then(() => this.ended.aborted || this.#socket.send(JSON.stringify({ ...request, id })));
    });
    return answer.finally(() => {
      clearTimeout(timer);
      answered.abort();
    });
  }

  close(isLost = false) {
    if (this.ended.aborted) return;
    this.isLost = isLost;
    clearTimeout(this.#quiet);
    this.#end.abort();
    // Closing one that is still opening would be reported as an error.
    void this.#opened.then(() => this.#socket.close());
  }
}
