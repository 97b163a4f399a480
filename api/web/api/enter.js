// The ways into a game. Each makes a guest if need be, and ends at the game's page.

import { t } from "../ui/language.js";
import { go } from "../ui/router.js";
import { api, newKey } from "./client.js";
import { seek } from "./seek.js";
import { ensureUser } from "./session.js";

/** @import { Game, NewGame, Seek } from "openapi" */

let isEntering = false;

/**
 * One at a time: while the server is away, each tap would otherwise queue a game.
 * @param {() => Promise<Game>} request
 */
async function enter(request) {
  if (isEntering) throw new Error(t("Your game is already on its way. It opens when the server answers."));
  isEntering = true;
  try {
    await ensureUser();
    go(`/games/${(await request()).id}`);
  } finally {
    isEntering = false;
  }
}

/** @type {(body: NewGame, signal: AbortSignal) => Promise<void>} */
export const createGame = (body, signal) => enter(() => api("post", "/games", { body, key: newKey(), signal }));

/** @type {(body: Seek, signal: AbortSignal) => Promise<void>} */
export const seekGame = (body, signal) => enter(() => seek(body, signal));

/** @type {(id: string, signal: AbortSignal) => Promise<void>} */
export const joinGame = (id, signal) => enter(() => api("post", "/games/{id}/join", { path: { id }, signal }));

/** @type {(id: string, signal: AbortSignal) => Promise<void>} */
export const rematch = (id, signal) => enter(() => api("post", "/games/{id}/rematch", { path: { id }, signal }));
