// What every stage of a game shares: the board, the players beside it, a line of status and places for the rest.

import { serverNow } from "../api/http.js";
import { Board } from "../board/board.js";
import { other } from "../pieces/ranks.js";
import { pathOf } from "../tournaments/escort.js";
import { button } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { statusLine } from "../ui/status.js";
import { settingsOf } from "../ui/words.js";
import { Plate } from "./plate.js";
import { openRules } from "./rules-card.js";

/** @import { Captured, Game, Side, TimeLeft } from "openapi" */

const TICK_MS = 200;

export class Table {
  /** Above the board. */
  tray = h("div", { class: "tray-place" });
  /** Within reach of the board, also on a phone. */
  controls = h("div", { class: "controls stack" });
  /** Whatever may be further away. */
  panel = h("div", { class: "panel stack" });
  /** It stays through all stages. */
  chat = h("div", { class: "chat-place" });
  #status = statusLine();

  /**
   * @param {Game} game
   * @param {string[]} changes its house rules
   * @param {AbortSignal} signal
   */
  constructor(game, changes, signal) {
    this.changes = changes;
    const { rules, tournament } = game;
    const round = tournament && h("a", { href: pathOf(tournament) }, t("Round {round}", { round: tournament.round }));
    this.board = new Board(rules, game.you ?? "red");
    this.plates = { red: new Plate("red", rules), blue: new Plate("blue", rules) };
    const rulesButton = button(t("Rules"), () => openRules(rules, changes), { icon: "book", look: "quiet" });
    const title = h(
      "h1",
      {},
      game.title && h("bdi", {}, `${game.title} · `),
      round,
      round && " · ",
      settingsOf(game),
      changes.length > 0 && ` · ${t("House rules")}`,
    );
    this.element = h(
      "div",
      { class: "table" },
      h("div", { class: "about" }, title, rulesButton),
      this.#status.element,
      this.plates[other(this.board.bottom)].element,
      h("div", { class: "centre" }, this.tray, this.board.element),
      this.plates[this.board.bottom].element,
      this.controls,
      this.panel,
      this.chat,
    );
    this.face(this.board.bottom);
    const ticker = setInterval(() => Object.values(this.plates).forEach(({ clock }) => clock.tick()), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticker));
  }

  /** @param {Side} side the one at the bottom */
  face(side) {
    this.board.face(side);
    set(this.plates[side].element, { "data-place": "bottom" });
    set(this.plates[other(side)].element, { "data-place": "top" });
  }

  /** Makes room for another stage. The focus goes to the board if its holder is taken away. */
  clear() {
    const places = [this.tray, this.controls, this.panel];
    const hadFocus = places.some((place) => place.querySelector(":focus-visible"));
    for (const place of places) fill(place);
    this.board.player = null;
    scrollTo(0, 0);
    if (hadFocus) this.board.grid.querySelector(/** @type {"button"} */ ("[tabindex='0']"))?.focus();
  }

  /** @param {Game} game */
  seat(game) {
    for (const plate of Object.values(this.plates)) plate.seat(game);
    this.setClocks(game);
  }

  /** @param {Captured} captured */
  setCaptured(captured) {
    for (const plate of Object.values(this.plates)) plate.setLost(captured[plate.side]);
  }

  /** @param {{ clock: (TimeLeft & { delay_s?: number | null, deadline?: string | null }) | null, turn?: Side | null }} moment */
  setClocks({ clock, turn }) {
    const delay = (clock?.delay_s ?? 0) * 1000;
    const untilDeadline = clock?.deadline ? Date.parse(clock.deadline) - serverNow() : 0;
    for (const { side, clock: face } of Object.values(this.plates))
      face.set(clock?.[`${side}_ms`], turn === side, delay, untilDeadline);
  }

  say = this.#status.say;
}
