// The user's unfinished games and invitations, which the tab follows on every screen.

import { currentUser, onUserChange } from "./session.js";
import { follow } from "./socket.js";

/** @import { GameSummary, NoticeMessage, SocketMessage } from "openapi" */
/** @typedef {(games: GameSummary[], mayHaveEnded: boolean) => void} Listener takes the newest first */

/** @type {Set<Listener>} */
const listeners = new Set();
/** @type {Set<(notice: NoticeMessage) => void>} */
const noticeListeners = new Set();
/** @type {GameSummary[] | undefined} */
let known;
let following = new AbortController();

onUserChange(start);
start();

/** @type {(listener: Listener, signal: AbortSignal) => void} */
export function onMyGames(listener, signal) {
  if (signal.aborted) return;
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
  if (known) listener(known, true);
}

/** @type {(listener: (notice: NoticeMessage) => void, signal?: AbortSignal) => void} */
export function onNotice(listener, signal) {
  if (signal?.aborted) return;
  noticeListeners.add(listener);
  signal?.addEventListener("abort", () => noticeListeners.delete(listener));
}

/**
 * Whether the user has to accept, set up or move.
 * @param {GameSummary} game
 */
export function needsMe({ you, status, turn, players, invited }) {
  if (!you) return status === "waiting" && invited?.id === currentUser()?.id;
  return turn === you || (status === "setup" && !players[you]?.ready);
}

/** @type {(one: GameSummary, other: GameSummary) => number} */
export function newestFirst(one, other) {
  return Date.parse(other.created_at) - Date.parse(one.created_at);
}

function start() {
  following.abort();
  [following, known] = [new AbortController(), undefined];
  if (currentUser()) void follow({ topic: "me" }, begin, following.signal);
  else tell([], true);
}

function begin() {
  /** @type {Map<string, GameSummary>} */
  const games = new Map();
  let isReady = false;
  /** @param {SocketMessage} message */
  function take(message) {
    if (message.type === "notice") for (const listener of noticeListeners) listener(message);
    if (message.type !== "summary") return;
    const { game } = message;
    if (game.result) games.delete(game.id);
    else games.set(game.id, game);
    if (isReady) tell([...games.values()], game.result !== null);
  }
  function ready() {
    isReady = true;
    tell([...games.values()], true);
  }
  return { take, ready };
}

/** @type {Listener} */
function tell(games, mayHaveEnded) {
  known = games.sort(newestFirst);
  for (const listener of listeners) listener(known, mayHaveEnded);
}
