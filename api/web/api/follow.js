// Keeps up with a game, a tournament, an analysis or the lobby.

import { follow } from "./socket.js";

/** @import { ChangeMessage, Game, GameSummary, SocketMessage, Tournament } from "openapi" */

/** @type {(game: Game, change: ChangeMessage) => Game} */
function changed(game, { set, squares }) {
  const kept = game.pieces.filter(({ square }) => !(square in squares));
  return { ...game, ...set, pieces: [...kept, ...Object.values(squares).filter((piece) => piece !== null)] };
}

/** @type {(id: string, onView: (game: Game) => void, signal: AbortSignal) => Promise<void>} */
export function followGame(id, onView, signal) {
  /** @type {Game | undefined} */
  let game;
  /** @param {SocketMessage} message */
  function take(message) {
    if (message.type === "game" && message.game.id === id) onView((game = message.game));
    if (message.type === "change" && message.game === id && game) onView((game = changed(game, message)));
  }
  return follow({ topic: "game", game: id }, () => ({ take }), signal);
}

/**
 * Goes on after the end, since a result can still be corrected.
 * @type {(tournament: Tournament, onChange: (now: Tournament) => void, signal: AbortSignal) => Promise<void>}
 */
export function followTournament({ id, version }, onChange, signal) {
  /** @param {SocketMessage} message */
  function take(message) {
    if (message.type !== "tournament" || message.tournament.id !== id || message.tournament.version === version) return;
    version = message.tournament.version;
    onChange(message.tournament);
  }
  return follow({ topic: "tournament", tournament: id }, () => ({ take }), signal);
}

/** @type {(game: string, onProgress: () => void, signal: AbortSignal) => Promise<void>} */
export function followAnalysis(game, onProgress, signal) {
  /** @param {SocketMessage} message */
  const take = (message) => message.type === "analysis" && message.game === game && onProgress();
  return follow({ topic: "analysis", game }, () => ({ take }), signal);
}

/** @type {(onGames: (games: GameSummary[]) => void, signal: AbortSignal) => Promise<void>} */
export function followLobby(onGames, signal) {
  /** @param {SocketMessage} message */
  const take = (message) => message.type === "lobby" && onGames(message.games);
  return follow({ topic: "lobby" }, () => ({ take }), signal);
}
