// The bar at the top of every screen: the way home, who is playing, and which games wait for them.

import { needsMe, onMyGames } from "../api/my-games.js";
import { currentUser, logOut, onUserChange } from "../api/session.js";
import { siteName } from "../site/frame.js";
import { button } from "../ui/controls.js";
import { fill, h, icon, set } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { openLogIn, openRegister } from "./dialogs.js";
import { openSettings } from "./settings.js";

export function header() {
  const account = h("nav", { class: "account", "aria-label": t("Account") });
  const badge = h("a", { class: "badge due", hidden: true });
  const draw = () => {
    const user = currentUser();
    const actions =
      user && user.kind !== "guest"
        ? [button(t("Log out"), logOut, { look: "quiet" })]
        : [button(t("Log in"), openLogIn, { look: "quiet" }), button(t("Register"), openRegister, { look: "quiet" })];
    const name =
      user && h("a", { class: `who ${user.kind}`, href: "/account" }, icon("person"), h("bdi", {}, user.username));
    fill(
      account,
      name,
      ...actions,
      button(t("Settings"), openSettings, { icon: "sliders", iconOnly: true, look: "quiet" }),
    );
  };
  onUserChange(draw);
  draw();

  /** @param {import("openapi").GameSummary[]} games */
  function count(games) {
    const others = games
      .filter(needsMe)
      .map(({ id }) => `/games/${id}`)
      .filter((path) => path !== location.pathname);
    const label = t("{count|# game|# games} waiting for you", { count: others.length });
    fill(
      set(badge, { hidden: others.length === 0, href: others.at(-1), "aria-label": label, title: label }),
      `${others.length}`,
    );
  }

  const logo = h("img", { src: "/assets/art/logo.svg", alt: "", width: 28, height: 28 });
  return {
    element: h("header", { class: "masthead" }, h("a", { class: "brand", href: "/" }, logo, siteName), badge, account),
    /** @param {AbortSignal} signal of the screen */
    watch(signal) {
      badge.hidden = true;
      onMyGames(count, signal);
    },
  };
}
