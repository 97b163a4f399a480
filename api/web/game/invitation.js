// Finding an opponent for an empty seat, and calling the game off.

import { api } from "../api/client.js";
import { pathOf } from "../tournaments/escort.js";
import { button, copyLink } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { h, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { go } from "../ui/router.js";
import { toast } from "../ui/toast.js";

/** @import { Game } from "openapi" */

/** @param {import("./screen.js").Scene} scene */
export function invitation({ accept, pageSignal }) {
  const element = h("div", { class: "notice invitation" });
  const callOff = h("div", { class: "buttons" });

  /** @param {Game} game */
  async function abort(game) {
    const consequence = game.tournament
      ? t("You forfeit this round.")
      : t("It ends for both players, without a result.");
    if (!(await confirmed(t("Call the game off?"), consequence, t("Call off")))) return;
    accept(await api("post", "/games/{id}/abort", { path: game, signal: pageSignal }));
    go(game.tournament ? pathOf(game.tournament) : "/");
  }

  /** @param {Game} game */
  function update(game) {
    const isWaiting = game.you && game.status === "waiting";
    redraw(element, isWaiting, () => (isWaiting ? whileWaiting(game) : []));
    redraw(callOff, game.you, () => [game.you && button(t("Call off"), () => abort(game), { look: "quiet" })]);
  }

  return { element, callOff, update };
}

/** @type {(game: Pick<Game, "id">, signal: AbortSignal) => Promise<void>} */
export async function decline({ id }, signal) {
  await api("post", "/games/{id}/abort", { path: { id }, query: { if_waiting: true }, signal });
  go("/");
  toast(t("Invitation declined."));
}

/** @param {Game} game */
function whileWaiting({ id, invited, visibility }) {
  if (invited) return [h("p", { class: "searching" }, t("Waiting for {name} to accept.", { name: invited.username }))];
  const link = `${location.origin}/games/${id}`;
  const field = h("input", { readonly: true, value: link, "aria-label": t("Link to this game") });
  field.addEventListener("focus", () => field.select());
  return [
    visibility === "public"
      ? h("p", { class: "searching" }, t("Looking for an opponent. Keep this page open, or send the link."))
      : h("p", {}, t("Send this link to a friend:")),
    h(
      "div",
      { class: "link" },
      field,
      button(t("Copy"), () => copyLink(link), { icon: "link" }),
    ),
  ];
}
