// Requests as the present user, which outlast an expired token and a lost connection.

import { reconnect } from "./connection.js";
import { Refusal, send, Unreachable } from "./http.js";
import { accessToken, renew } from "./session.js";

/** @import { Answer, Method, Operation, Options, Route } from "./http.js" */

const ATTEMPTS = 5;

/**
 * Only for what is safe to repeat: a move needs `after_ply`, and a new game a `key`.
 * @template {Method} M
 * @template {Route} R
 * @param {M} method
 * @param {R} route
 * @param {Options<Operation<M, R>>} [options]
 * @returns {Promise<Answer<Operation<M, R>>>}
 */
export const api = (method, route, options = {}) =>
  insist((token) => send(method, route, { ...options, token }), options.signal);

/**
 * Asks again after a lost connection, or with a renewed token.
 * @type {<T>(ask: (token: string | undefined) => Promise<T>, signal?: AbortSignal, mayWait?: boolean) => Promise<T>}
 */
export async function insist(ask, signal, mayWait = true) {
  for (let attempt = 1; ; attempt++) {
    let token;
    try {
      token = await accessToken();
      return await ask(token);
    } catch (error) {
      if (attempt === ATTEMPTS) throw error;
      if (error instanceof Unreachable && mayWait) await reconnect(signal);
      else if (error instanceof Refusal && error.status === 401 && token) await renew(token).catch(awaitServer);
      else throw error;
    }
  }
}

/**
 * For what must not be repeated, such as a password: its 401 is about the password, and each try counts against a limit.
 * @type {typeof api}
 */
export const once = async (method, route, options = {}) =>
  send(method, route, { ...options, token: await accessToken() });

/** @param {unknown} error */
function awaitServer(error) {
  if (error instanceof Unreachable) return reconnect();
  throw error;
}

/** An Idempotency-Key. `crypto.randomUUID` is missing on plain HTTP, as when a phone plays on the home network. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
