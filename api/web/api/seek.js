// This tab's quick pairing. It lasts only while its page is open, or the next player would sit down with nobody.

import { t } from "../ui/language.js";
import { complain, toast } from "../ui/toast.js";
import { api, newKey } from "./client.js";
import { send } from "./http.js";
import { accessToken, currentUser, onUserChange } from "./session.js";

/** @import { Game, Seek, SetupChange } from "openapi" */

const KEY = "stratego.seek";

/** @type {{ id: string, body: Seek, setup?: SetupChange, user?: string | null, token?: string } | undefined} Until the page has shown an opponent. */
let open;

addEventListener("pagehide", () => {
  // It cannot be told whether the tab closes or reloads. If it comes back, it seeks again.
  if (open) sessionStorage.setItem(KEY, JSON.stringify({ id: open.id, body: open.body, setup: open.setup }));
  withdrawAtOnce();
});
addEventListener(
  "pageshow",
  ({ persisted }) => persisted && location.pathname.startsWith("/games/") && location.reload(),
);
onUserChange(() => open?.user !== currentUser()?.id && withdrawAtOnce());

/** @type {(body: Seek, signal: AbortSignal) => Promise<Game>} */
export async function seek(body, signal) {
  // Without the signal, since only the answer says what to withdraw.
  const game = await api("post", "/games/match", { body, key: newKey() });
  open = { id: game.id, body, user: currentUser()?.id, token: await accessToken() };
  if (signal.aborted) leaveSeek();
  signal.throwIfAborted();
  return game;
}

/** @type {(game: Game, rows: string[]) => void} Call it with each view that a game's page shows, and the player's setup in it. */
export function noteShown({ id, status, players, you }, rows) {
  if (open?.id !== id) return;
  open.setup = { rows, ready: Boolean(you && players[you]?.ready) };
  if (status !== "waiting") open = undefined;
}

/** Call it whenever the screen changes. */
export function leaveSeek() {
  if (!open || location.pathname === `/games/${open.id}`) return;
  const path = { id: open.id };
  open = undefined;
  api("post", "/games/{id}/abort", { path }).then(() => toast(t("You have left quick pairing.")), complain);
}

/**
 * After a reload, replaces the address of the seek that was withdrawn with that of a new one, which has its setup.
 * @param {AbortSignal} signal
 */
export async function resumeSeek(signal) {
  if (!location.pathname.startsWith("/games/") || !currentUser()) return;
  const { id, body, setup } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  sessionStorage.removeItem(KEY);
  if (location.pathname !== `/games/${id}`) return;
  const isWithdrawn = await api("post", "/games/{id}/abort", { path: { id }, signal }).then(
    () => true,
    () => false,
  );
  if (!isWithdrawn) return;
  const game = await seek(body, signal);
  history.replaceState(null, "", `/games/${game.id}`);
  if (setup) await api("put", "/games/{id}/setup", { path: game, body: setup, signal });
}

/** If this fails, the server withdraws it within a minute. */
function withdrawAtOnce() {
  if (open) send("post", "/games/{id}/abort", { path: open, token: open.token, outlivesPage: true }).catch(() => null);
  open = undefined;
}
