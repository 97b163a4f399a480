// Deleting an import, or practice against a bot.

import { api } from "./client.js";
import { Refusal } from "./http.js";

/** @type {(game: { id: string }, signal: AbortSignal) => Promise<void>} */
export async function deleteGame({ id }, signal) {
  // A repeat after a lost answer finds it gone.
  await api("delete", "/games/{id}", { path: { id }, signal }).catch((error) => {
    if (!(error instanceof Refusal && error.status === 404)) throw error;
  });
}
