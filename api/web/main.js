// Puts the frame of the page together, and shows the screen that the address names.

import { header } from "./account/header.js";
import { onConnectionChange } from "./api/connection.js";
import { Refusal } from "./api/http.js";
import { onUserChange } from "./api/session.js";
import { gameScreen } from "./game/screen.js";
import { homeScreen } from "./home/screen.js";
import { h } from "./ui/dom.js";
import { reload, startRouter } from "./ui/router.js";
import { explain, isCancelled, toasts } from "./ui/toast.js";

const NO_SUCH_GAME = "There is no game at this address. Check the link, or log in if the game is private.";

const main = h("main", { tabindex: -1 });
const connection = h("div", { class: "connection", role: "alert" });
document.body.append(header(), connection, main, toasts);

onConnectionChange((isLost) => {
  connection.textContent = isLost ? "Connection lost. Reconnecting…" : "";
});

startRouter(async (signal) => {
  const id = /^\/games\/([^/]+)$/.exec(location.pathname)?.[1];
  document.title = "Stratego";
  main.replaceChildren();
  main.focus({ preventScroll: true });
  try {
    await (id ? gameScreen(main, id, signal) : homeScreen(main, signal));
  } catch (error) {
    if (isCancelled(error)) return;
    const home = h("a", { class: "button primary", href: "/" }, "Back to the start");
    const reason = id && error instanceof Refusal && error.status === 404 ? NO_SUCH_GAME : explain(error);
    main.replaceChildren(h("section", { class: "box dead-end" }, h("h1", {}, "Nothing to see"), reason, home));
  }
});

// A guest is made in the middle of an action, which a reload would cut short.
onUserChange((isNewGuest) => {
  if (!isNewGuest) reload();
});
