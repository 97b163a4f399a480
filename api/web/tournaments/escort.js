// Takes a player to their game from any page, and back afterwards.

import { onMyGames, onNotice } from "../api/my-games.js";
import { playSound } from "../ui/sounds.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { go } from "../ui/router.js";
import { recall, remember } from "../ui/storage.js";
import { pause } from "../ui/time.js";
import { toast } from "../ui/toast.js";

/** @import { Game, GameSummary, NoticeMessage } from "openapi" */

const RETURN_AFTER_S = 10;
const MOST_REMEMBERED = 20;

/** @param {{ id: string }} tournament */
export const pathOf = ({ id }) => `/tournaments/${id}`;

/** @type {GameSummary[]} */
let games = [];
/** @type {Set<string>} */
const announced = new Set();

/** Whether this page is a game of the user's that is under way, from which nobody may be taken. */
const isAtPlay = () => games.some(({ id, status }) => status !== "waiting" && location.pathname === `/games/${id}`);

export function startEscort() {
  onMyGames((now) => ((games = now), takeToGame()), new AbortController().signal);
  document.addEventListener("visibilitychange", takeToGame);
  onNotice(tellOfCheckIn);
}

/** Once for each game, so that a player can go back to look at the standings. Of several tabs, the one in sight goes. */
function takeToGame() {
  const visited = /** @type {string[] | null} */ (recall("boards")) ?? [];
  const game = games.find(
    ({ id, tournament, you, players }) => tournament && you && !players[you]?.ready && !visited.includes(id),
  );
  if (!game?.tournament) return;
  const [path, news] = [`/games/${game.id}`, t("Round {round} has begun", { round: game.tournament.round })];
  const isThere = location.pathname === path;
  if (!announced.has(game.id) && !isThere) {
    announced.add(game.id);
    playSound("begin");
    if (isAtPlay()) toast(news, true);
  }
  if (!isThere && (document.hidden || isAtPlay())) return;
  remember("boards", [game.id, ...visited].slice(0, MOST_REMEMBERED));
  if (!isThere) go(path);
}

/** @param {NoticeMessage} notice */
function tellOfCheckIn({ kind, tournament: id }) {
  if (kind !== "check_in" || !id) return;
  const [title, advice] = [t("Your opponent is here"), t("Check in within five minutes, and your game begins.")];
  playSound("begin");
  if (location.pathname === pathOf({ id })) return;
  if (isAtPlay() || document.querySelector("dialog")) toast(`${title}. ${advice}`, true);
  else openDialog(title, h("p", {}, advice), backLink({ tournament: { id } }));
}

/** @param {{ tournament: { id: string } | null }} game */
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
