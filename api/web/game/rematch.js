// Asking for a rematch, or accepting the opponent's.

import { api } from "../api/client.js";
import { rematch } from "../api/enter.js";
import { other } from "../pieces/ranks.js";
import { button } from "../ui/controls.js";
import { fill, icon } from "../ui/dom.js";
import { keepFresh } from "../ui/time.js";

const LOOK_EVERY_MS = 2500;
const LOOK_FOR_MS = 10 * 60_000;

/**
 * Nothing for a spectator, or after a game of a tournament.
 * @param {import("openapi").Game} game
 * @param {AbortSignal} signal
 */
export function rematchButton({ id, you, players, tournament }, signal) {
  const opponent = you && players[other(you)];
  if (!opponent?.id || tournament) return null;
  const element = button("Rematch", () => rematch(id, signal), { look: "primary", icon: "again" });

  async function look() {
    // If this fails, only the label is behind: a click accepts all the same.
    const waiting = await api("get", "/me/games", { query: { status: "waiting", needs: "me" }, signal }).catch(
      () => null,
    );
    if (waiting)
      fill(element, icon("again"), waiting.items.some((game) => game.rematch_of === id) ? "Accept rematch" : "Rematch");
  }
  const awhile = AbortSignal.any([signal, AbortSignal.timeout(LOOK_FOR_MS)]);
  if (opponent.kind !== "builtin") void keepFresh(LOOK_EVERY_MS, look, awhile);
  return element;
}
