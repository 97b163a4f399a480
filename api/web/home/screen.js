// The home page.

import { api } from "../api/client.js";
import { importer } from "../imports/importer.js";
import { card } from "../pieces/card.js";
import { h, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { myGames, publicGames } from "./games.js";
import { invitationNotice } from "./invitations.js";
import { leaderboard } from "./leaders.js";
import { newGame } from "./new-game.js";

/** @import { Piece, RulesetInfo } from "openapi" */

/** @type {Pick<Piece, "side" | "rank">[]} */
const HAND = [
  { side: "red", rank: "scout" },
  { side: "red", rank: "marshal" },
  { side: "red", rank: "flag" },
  { side: "blue", rank: "spy" },
  { side: "blue", rank: null },
];

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function homeScreen(main, signal) {
  const { items: rulesets } = await api("get", "/rulesets", { signal });
  const [hand, title, leaders] = [h("div", { class: "hand" }), h("h1"), leaderboard(signal)];

  /** @param {RulesetInfo} ruleset */
  function onRuleset({ name, rules: { theme } }) {
    redraw(hand, theme, () => HAND.map((piece) => card(piece, theme)));
    title.textContent = theme === "animals" ? t("Hide your apple. Find theirs.") : t("Hide your flag. Find theirs.");
    leaders.show(name);
  }

  const pitch = h("p", {}, t("Two hidden armies. No account needed."));
  const links = [
    h("a", { href: "/how-to-play" }, t("Learn the game")),
    h("a", { href: "/setups" }, t("Setup editor")),
    h("a", { href: "/explorer" }, t("Explorer")),
    h("a", { href: "/tournaments" }, t("Tournaments")),
  ];
  const invited = invitationNotice(rulesets, signal);
  const notice = t("Stratego is a trademark of its owner, with whom this server is not affiliated.");
  main.append(
    h(
      "div",
      { class: "home" },
      h("div", { class: "hero" }, hand, title, pitch, h("p", { class: "links" }, ...links)),
      invited.element,
      newGame(rulesets, onRuleset, signal),
      h(
        "div",
        { class: "lists" },
        myGames(rulesets, invited.show, signal),
        publicGames(rulesets, signal),
        leaders.element,
        importer(signal),
      ),
      h("footer", {}, h("a", { href: "/docs/" }, t("Write your own bot with the API")), h("p", {}, notice)),
    ),
  );
}
