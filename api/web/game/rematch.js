// Asking for a rematch, or accepting the opponent's.

import { rematch } from "../api/enter.js";
import { needsMe, onMyGames } from "../api/my-games.js";
import { other } from "../pieces/ranks.js";
import { button } from "../ui/controls.js";
import { icon, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";

/**
 * Nothing for a spectator, or after a game of a tournament.
 * @param {import("openapi").Game} game
 * @param {AbortSignal} signal
 */
export function rematchButton({ id, you, players, tournament }, signal) {
  const opponent = you && players[other(you)];
  if (!opponent?.id || tournament) return null;
  const element = button(t("Rematch"), () => rematch(id, signal), { look: "primary", icon: "again" });
  onMyGames((games) => {
    const isOffered = games.some((game) => game.rematch_of === id && game.status === "waiting" && needsMe(game));
    redraw(element, isOffered, () => [icon("again"), isOffered ? t("Accept rematch") : t("Rematch")]);
  }, signal);
  return element;
}
