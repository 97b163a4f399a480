// Takes a player to their game when a round starts, and back afterwards.

import { api } from "../api/client.js";
import { followTournament } from "../api/follow.js";
import { notifyIfAway, playSound } from "../ui/alerts.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { go } from "../ui/router.js";
import { recall, remember } from "../ui/storage.js";
import { pause } from "../ui/time.js";

/** @import { Game, Tournament } from "openapi" */

const RETURN_AFTER_S = 10;
const MOST_REMEMBERED = 20;

/** @param {{ id: string }} tournament */
export const pathOf = ({ id }) => `/tournaments/${id}`;

/**
 * Once for each game, so that a player can come back to look at the standings.
 * @type {(tournament: Tournament, game: string) => void}
 */
export function takeToGame({ name, round }, game) {
  const visited = /** @type {string[] | null} */ (recall("boards")) ?? [];
  if (visited.includes(game)) return;
  remember("boards", [game, ...visited].slice(0, MOST_REMEMBERED));
  playSound("begin");
  notifyIfAway(t("Round {round} has begun", { round }), name);
  go(`/games/${game}`);
}

/** @param {Game} game */
export const backLink = ({ tournament }) =>
  tournament && h("a", { class: "button primary", href: pathOf(tournament) }, t("To the tournament"));

/**
 * Gives a line that says so.
 * @param {Game} game that has just ended
 * @param {AbortSignal} signal fires if the player would rather stay
 */
export function returnSoon({ you, tournament }, signal) {
  if (!you || !tournament) return null;
  void pause(RETURN_AFTER_S * 1000, signal).then(() => signal.aborted || go(pathOf(tournament)));
  return h("p", { class: "muted" }, t("Back to the tournament in {seconds} seconds.", { seconds: RETURN_AFTER_S }));
}

/**
 * For a player who stays with the replay of their latest game.
 * @type {(game: Game, signal: AbortSignal) => Promise<void>}
 */
export async function awaitNextRound({ you, tournament: place }, signal) {
  if (!you || !place) return;
  const tournament = await api("get", "/tournaments/{id}", { path: place, signal });
  if (tournament.status === "finished" || tournament.round !== place.round) return;
  await followTournament(
    tournament,
    (now) => now.round > place.round && now.entry === "playing" && go(pathOf(now)),
    signal,
  );
}
