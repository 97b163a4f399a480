// Puts the frame of the page together, and shows the screen that the address names.

import { authorizeScreen } from "./account/authorize.js";
import { openLogIn, openRegister } from "./account/dialogs.js";
import { header } from "./account/header.js";
import { closeNotifications, renewSubscription } from "./account/notifications.js";
import { accountScreen } from "./account/screen.js";
import { api } from "./api/client.js";
import { onConnectionChange } from "./api/connection.js";
import { Refusal } from "./api/http.js";
import { leaveSeek, resumeSeek } from "./api/seek.js";
import { currentUser, finishLoggingOut, isRegistered, noteName, onUserChange } from "./api/session.js";
import { tellOfChat } from "./chat/elsewhere.js";
import { explorerScreen } from "./explorer/screen.js";
import { gameScreen } from "./game/screen.js";
import { homeScreen } from "./home/screen.js";
import { importsScreen } from "./imports/screen.js";
import { learnScreen } from "./learn/screen.js";
import { adminScreen } from "./moderation/screen.js";
import { leaderboardScreen } from "./players/leaderboard.js";
import { profileScreen } from "./players/profile.js";
import { editorScreen } from "./setup/editor.js";
import { announcement, footer, readSite } from "./site/frame.js";
import { aboutScreen } from "./site/screen.js";
import { startEscort } from "./tournaments/escort.js";
import { tournamentsScreen } from "./tournaments/list.js";
import { tournamentScreen } from "./tournaments/screen.js";
import { artSheets } from "./ui/art.js";
import { openDialog } from "./ui/dialog.js";
import { h } from "./ui/dom.js";
import { t } from "./ui/language.js";
import { Loading } from "./ui/loading.js";
import { reload, startRouter } from "./ui/router.js";
import { guardTaps } from "./ui/taps.js";
import { toast, toasts } from "./ui/toast.js";

/** @type {Record<string, (main: HTMLElement, signal: AbortSignal) => Promise<void>>} */
const SCREENS = {
  "/": homeScreen,
  "/how-to-play": learnScreen,
  "/setups": editorScreen,
  "/explorer": explorerScreen,
  "/imports": importsScreen,
  "/leaderboard": leaderboardScreen,
  "/tournaments": tournamentsScreen,
  "/account": accountScreen,
  "/oauth/authorize": authorizeScreen,
  "/admin": adminScreen,
  "/about": aboutScreen,
};
/** @type {Record<string, { screen: typeof gameScreen, missing: string }>} Those whose address ends with a name. */
const NAMED_SCREENS = {
  "/games/": {
    screen: gameScreen,
    missing: t("There is no game at this address. Check the link, or log in if the game is private."),
  },
  "/users/": { screen: profileScreen, missing: t("Nobody has this name.") },
  "/tournaments/": { screen: tournamentScreen, missing: t("There is no tournament at this address. Check the link.") },
};
/** @type {Record<string, () => void>} Addresses that people guess. Each is the home page with a dialog. */
const DIALOGS = { "/login": openLogIn, "/register": openRegister };

const main = h("main", { tabindex: -1 });
const connection = h("div", { class: "connection", role: "alert" });
const masthead = header();
document.body.append(masthead.element, connection, announcement, main, footer, toasts, artSheets());
guardTaps(main);

onConnectionChange((isLost) => {
  connection.textContent = isLost ? t("Connection lost. Reconnecting…") : "";
});

startRouter((signal) => {
  const dialog = DIALOGS[location.pathname];
  if (dialog) history.replaceState(null, "", "/");
  const [loading, screen] = [new Loading(), h("div", { class: "screen" })];
  const focused = document.activeElement;
  leaveSeek();
  document.title = "Stratego";
  main.replaceChildren(screen, loading.element);
  main.focus({ preventScroll: true });
  masthead.watch(signal);
  if (document.hasFocus()) void closeNotifications(location.pathname);
  void loading.run(() => show(screen, signal), { retry: reload }).then(() => signal.aborted || refocus(focused));
  if (!isRegistered()) dialog?.();
});

/** @type {(screen: HTMLElement, signal: AbortSignal) => Promise<void>} */
async function show(screen, signal) {
  await resumeSeek(signal);
  const [, folder = "", name] = /^(\/\w+\/)([^/]+)$/.exec(location.pathname) ?? [];
  const named = NAMED_SCREENS[folder];
  if (!named || !name)
    return SCREENS[location.pathname]?.(screen, signal) ?? deadEnd(screen, t("There is no page at this address."));
  try {
    await named.screen(screen, name, signal);
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 404)) throw error;
    deadEnd(screen, named.missing);
  }
}

/**
 * A row of chips that has changed the screen keeps the focus, so that the arrow keys go on working.
 * @param {Element | null} focused before the change
 */
function refocus(focused) {
  if (!(focused instanceof HTMLInputElement) || focused.type !== "radio") return;
  main.querySelector(/** @type {"input"} */ (`[name="${CSS.escape(focused.name)}"]:checked`))?.focus();
}

/** @type {(screen: HTMLElement, reason: string) => void} */
function deadEnd(screen, reason) {
  const home = h("a", { class: "button primary", href: "/" }, t("Back to the start"));
  screen.replaceChildren(h("section", { class: "box dead-end" }, h("h1", {}, t("Nothing to see")), reason, home));
}

onUserChange((cause) => {
  // A guest is made in the middle of an action, which a reload would cut short.
  if (cause !== "new guest") reload();
  void renewSubscription();
  if (cause === "ended") toast(t("Your session has ended. Log in to go on."), true);
  if (cause === "renamed") {
    const name = currentUser()?.username ?? "";
    openDialog(
      t("You have a new name"),
      t("An administrator has renamed you. From now on you log in as {name}.", { name }),
    );
  }
});

startEscort();
tellOfChat();
// The pages work without the site's texts.
readSite().catch(() => null);

const checkName = () => isRegistered() && api("get", "/me").then(noteName, () => null);
addEventListener("focus", checkName);
void checkName();
addEventListener("focus", () => closeNotifications(location.pathname));
void finishLoggingOut();
void renewSubscription();
