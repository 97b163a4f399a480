// Ending a game other than by moves: draws, resigning, and claiming the win from somebody who has left.

import { api } from "../api/client.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { h, icon, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { note } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { momentOf, nameOf } from "../ui/words.js";

/** @import { Game } from "openapi" */

/** How long before the win can be claimed both players are told. */
const NOTICE_MS = 8 * 60_000;

/**
 * @param {import("./screen.js").Scene} scene
 * @param {Game} game
 */
export function offers({ accept, signal }, { id }) {
  /** @param {"resign" | "claim" | "draw/offer" | "draw/accept" | "draw/decline"} action */
  const act = async (action) => accept(await api("post", `/games/{id}/${action}`, { path: { id }, signal }));
  const resign = async () =>
    (await confirmed(t("Resign?"), t("Your opponent wins the game."), t("Resign"))) && act("resign");

  const offerDraw = async () =>
    (await confirmed(t("Offer a draw?"), t("An offer cannot be taken back."), t("Offer draw"), "primary")) &&
    act("draw/offer");

  const offer = button(t("Offer draw"), offerDraw, { icon: "draw" });
  const buttons = h("div", { class: "buttons" }, offer, button(t("Resign"), resign, { icon: "flag" }));
  const question = h("div", { class: "notice offer", role: "alert" });
  const claim = h("div", { class: "claim stack" });
  let wasOffered = false;
  let claimTimer = 0;
  signal.addEventListener("abort", () => clearTimeout(claimTimer));

  /** @param {Game} game */
  function drawClaim(game) {
    const { claimable_at: at, turn, you } = game;
    const wait = at ? Date.parse(at) - Date.now() : Infinity;
    clearTimeout(claimTimer);
    if (at && wait > 0) claimTimer = setTimeout(() => drawClaim(game), wait > NOTICE_MS ? wait - NOTICE_MS : wait);
    const [isNear, isDue] = [wait <= NOTICE_MS, wait <= 0];
    redraw(claim, [at, isNear, isDue], () => {
      if (!at || !isNear) return [];
      if (turn === you)
        return [
          note(
            isDue
              ? t("Your opponent can claim the win now.")
              : t("Move by {time}, or your opponent can claim the win.", { time: momentOf(at) }),
          ),
        ];
      return [
        isDue
          ? button(t("Claim the win"), () => act("claim"), { look: "primary" })
          : note(t("You can claim the win from {time}.", { time: momentOf(at) })),
      ];
    });
  }

  /** @param {Game} game */
  function update(game) {
    const { draw_offer: offerer, you } = game;
    if (wasOffered && !offerer) toast(t("Your offer of a draw was declined."), true);
    wasOffered = offerer === you;
    drawClaim(game);
    offer.disabled = offerer !== null;
    redraw(offer, wasOffered, () => [icon("draw"), wasOffered ? t("Draw offered") : t("Offer draw")]);
    redraw(question, offerer, () => {
      if (!offerer || offerer === you) return [];
      const yes = button(t("Accept"), () => act("draw/accept"), { look: "primary" });
      const no = button(t("Decline"), () => act("draw/decline"));
      return [
        h("p", {}, t("{name} offers a draw.", { name: nameOf(game, offerer) })),
        h("div", { class: "buttons" }, yes, no),
      ];
    });
  }

  return { element: h("div", { class: "stack" }, question, buttons, claim), update };
}
