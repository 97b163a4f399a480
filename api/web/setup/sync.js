// Keeps a game's draft on the server. An edit shows at once, and is stored behind it.

import { api } from "../api/client.js";
import { complain } from "../ui/toast.js";

/** @import { Game } from "openapi" */

/**
 * @param {import("./draft.js").Draft} draft
 * @param {Game} game
 */
export function syncDraft(draft, game) {
  const path = { id: game.id };
  /** @type {Promise<unknown>} One request at a time, so that the server sees the edits in order. */
  let queue = Promise.resolve();
  let isUnsaved = false;

  /** @type {<T>(request: () => Promise<T>) => Promise<T>} */
  const enqueue = (request) => {
    const done = queue.then(request);
    queue = done.catch(() => null);
    return done;
  };
  /** What is sent is what the player sees, whatever another tab has done. */
  const put = (ready = false) =>
    api("put", "/games/{id}/setup", { path, body: { pieces: Object.fromEntries(draft.placed), ready } });
  /** @param {Game} game */
  const adopt = ({ pieces }) => draft.adopt(pieces.filter(({ side }) => side === draft.side));

  /** For edits in another tab. The socket tells of them too, but a late echo of this tab's own would undo newer ones. */
  const refresh = () =>
    enqueue(async () => {
      const stored = await api("get", "/games/{id}", { path });
      if (!isUnsaved) adopt(stored);
    }).catch(complain);

  adopt(game);
  draft.onChange((isEdit) => {
    // Edits that are made while a request is under way share the next one.
    if (!isEdit || isUnsaved) return;
    isUnsaved = true;
    enqueue(() => {
      isUnsaved = false;
      return put();
    }).catch(complain);
  });
  return { refresh, declareReady: () => enqueue(() => put(true)) };
}
