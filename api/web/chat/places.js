// The requests of a game's chat, and of a board's.

import { api, once } from "../api/client.js";

/** @import { ChatLine, ChatPage, NoticeMessage } from "openapi" */
/**
 * @typedef {object} Place
 * @property {(cursor?: string) => Promise<ChatPage>} read
 * @property {(text: string) => Promise<ChatLine>} say it is never repeated, which would say it twice
 * @property {(isMuted: boolean) => Promise<unknown>} mute
 * @property {(notice: NoticeMessage) => boolean} has
 * @property {boolean} isSlow whether its lines can be days apart
 */

const LIMIT = 200;

/** @type {(id: string, signal: AbortSignal) => Place} */
export function inGame(id, signal) {
  const request = { path: { id }, signal };
  return {
    read: (cursor) => api("get", "/games/{id}/chat", { ...request, query: { cursor, limit: LIMIT } }),
    say: (text) => once("post", "/games/{id}/chat", { ...request, body: { text } }),
    mute: (isMuted) => api(isMuted ? "put" : "delete", "/games/{id}/chat/mute", request),
    has: ({ game }) => game === id,
    isSlow: false,
  };
}

/** @type {(path: { id: string, n: number, board: number }, signal: AbortSignal) => Place} */
export function atBoard(path, signal) {
  const [route, request] = [
    /** @type {const} */ ("/tournaments/{id}/rounds/{n}/boards/{board}/chat"),
    { path, signal },
  ];
  return {
    read: (cursor) => api("get", route, { ...request, query: { cursor, limit: LIMIT } }),
    say: (text) => once("post", route, { ...request, body: { text } }),
    mute: (isMuted) => api(isMuted ? "put" : "delete", /** @type {const} */ (`${route}/mute`), request),
    has: ({ tournament, round, board }) => tournament === path.id && round === path.n && board === path.board,
    isSlow: true,
  };
}
