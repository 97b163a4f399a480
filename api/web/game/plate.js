// A player beside the board: name, clock and the pieces lost.

import { card } from "../pieces/card.js";
import { ALL_RANKS, fullName } from "../pieces/ranks.js";
import { userLink } from "../players/names.js";
import { button, copyLink } from "../ui/controls.js";
import { fill, h, redraw, set } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { capital, ratingName, sideName, signed } from "../ui/words.js";
import { Clock } from "./clock.js";

/** @import { Game, Rank, Rules, Side } from "openapi" */

export class Plate {
  clock = new Clock();
  #player = h("div", { class: "player" });
  #rescues = h("li", { class: "rescues", hidden: true });
  #lost = h("ul", { class: "lost" });
  /** For a phone, where the invitation itself is out of sight below the board. */
  #invite = button(t("Copy link"), () => copyLink(location.href), { icon: "link", look: "invite" });

  /**
   * @param {Side} side
   * @param {Rules} rules
   */
  constructor(side, rules) {
    this.side = side;
    this.rules = rules;
    set(this.#lost, { "aria-label": side === "red" ? t("Lost by red") : t("Lost by blue") });
    const parts = [card({ side, rank: null }, rules.theme), this.#player, this.clock.element, this.#invite, this.#lost];
    this.element = h(
      "section",
      { class: "plate", "aria-label": side === "red" ? t("Red player") : t("Blue player") },
      ...parts,
    );
  }

  /** @param {Game} game */
  seat({ players, invited, you, status, turn, visibility, rescues_left: rescues }) {
    const player = players[this.side];
    const user = player ?? invited;
    const change = player?.rating?.change ?? null;
    const isBeforePlay = status === "waiting" || status === "setup";
    const notes = [
      capital(sideName(this.side)),
      you === this.side && t("you"),
      player?.rating && ratingName(player.rating) + (change === null ? "" : ` ${signed(change)}`),
      isBeforePlay && (player ? (player.ready ? t("ready") : t("setting up")) : invited && t("invited")),
      turn === this.side && t("to move"),
    ];
    const isSought = !user && you && status === "waiting" && visibility === "public";
    const note = notes.filter(Boolean).join(" · ");
    this.#rescues.hidden = !rescues || status !== "playing";
    fill(this.#rescues, rescues && t("{count|# rescue|# rescues} left", { count: rescues[this.side] }));
    this.#invite.hidden = !you || status !== "waiting" || Boolean(player ?? invited);
    set(this.element, { "data-turn": turn === this.side });
    redraw(this.#player, [user?.username, user?.kind, note, isSought], () => [
      user
        ? userLink(user)
        : isSought
          ? h("bdi", { class: "searching" }, t("Searching…"))
          : h("bdi", {}, t("Empty seat")),
      h("small", {}, note),
    ]);
  }

  /** @param {Rank[]} lost */
  setLost(lost) {
    const { theme, army } = this.rules;
    redraw(this.#lost, lost, () => [
      ...ALL_RANKS.map((rank) => {
        const count = lost.filter((each) => each === rank).length;
        const label = t("{piece}: {count} of {all} lost", {
          piece: fullName(rank, theme),
          count,
          all: army[rank] ?? 0,
        });
        const parts = [card({ side: this.side, rank }, theme), count > 1 && h("small", {}, `×${count}`)];
        return count > 0 && h("li", { "aria-label": label, title: label }, ...parts);
      }),
      this.#rescues,
    ]);
  }
}
