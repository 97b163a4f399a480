// The ways into a game. Each makes a guest if need be, and ends at the game's page.

import { go } from "../ui/router.js";
import { api, newKey } from "./client.js";
import { ensureUser } from "./session.js";

/** @import { Game, NewGame, Seek } from "openapi" */

const LARGEST_RECORD = 4 * 1024 * 1024;

/** @param {() => Promise<Game>} request */
async function enter(request) {
  await ensureUser();
  const { id } = await request();
  go(`/games/${id}`);
}

/** @type {(body: NewGame, signal: AbortSignal) => Promise<void>} */
export const createGame = (body, signal) => enter(() => api("post", "/games", { body, key: newKey(), signal }));

/** @type {(body: Seek, signal: AbortSignal) => Promise<void>} */
export const seekGame = (body, signal) => enter(() => api("post", "/games/match", { body, key: newKey(), signal }));

/** @type {(id: string, signal: AbortSignal) => Promise<void>} */
export const joinGame = (id, signal) => enter(() => api("post", "/games/{id}/join", { path: { id }, signal }));

/** @type {(file: File, signal: AbortSignal) => Promise<void>} */
export const importGame = async (file, signal) => {
  // The server would hang up in mid-upload, which a browser reports as a lost connection.
  if (file.size > LARGEST_RECORD) throw new Error(`${file.name} is too large: a record has at most 4 MiB.`);
  // So would the browser for what it cannot read, such as a dropped folder.
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Error(`${file.name} cannot be read.`)));
  await enter(() => api("post", "/imports", { body: new Blob([bytes]), key: newKey(), signal, patience: 40_000 }));
};
