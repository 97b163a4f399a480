// The frames of a replay. They are fetched as needed, since all those of a long game are tens of megabytes.

import { api } from "../api/client.js";

/** @import { Frame, Game, Perspective } from "openapi" */
/** @import { NotedPiece } from "../board/board.js" */

/** @typedef {Omit<Frame, "pieces"> & { pieces: NotedPiece[] }} NotedFrame */

const KEPT = 400;

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {(ply: number, perspective: Perspective) => Promise<NotedFrame>}
 */
export function frameSource({ id }, signal) {
  /** @type {Map<string, Promise<NotedFrame>>} */
  const kept = new Map();
  return (ply, perspective) => {
    const key = `${perspective} ${ply}`;
    let frame = kept.get(key);
    if (!frame) {
      frame = withBeliefs({ path: { id, ply }, query: { perspective }, signal });
      frame.catch(() => kept.delete(key));
      kept.set(key, frame);
      const [oldest] = kept.keys();
      if (oldest && kept.size > KEPT) kept.delete(oldest);
    }
    return frame;
  };
}

/** @param {{ path: { id: string, ply: number }, query: { perspective: Perspective }, signal: AbortSignal }} request */
async function withBeliefs(request) {
  const [frame, beliefs] = await Promise.all([
    api("get", "/games/{id}/replay/{ply}", request),
    request.query.perspective === "all" ? null : api("get", "/games/{id}/replay/{ply}/beliefs", request),
  ]);
  const chances = new Map(beliefs?.pieces.map((piece) => [piece.square, piece.chances]));
  return { ...frame, pieces: frame.pieces.map((piece) => ({ ...piece, chances: chances.get(piece.square) })) };
}
