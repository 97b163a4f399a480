// The end of a game.

import { card } from "../pieces/card.js";
import { other } from "../pieces/ranks.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { reasonOf, verdict } from "../ui/words.js";
import { rematchButton } from "./rematch.js";

/** @import { Game } from "openapi" */
/** @import { Scene, Stage } from "./screen.js" */

/**
 * For those who saw it happen; the replay waits behind it.
 * @param {Scene} scene
 * @param {Game} game
 */
export function announceResult({ signal }, game) {
  const { result, rules } = game;
  if (!result) return;
  const { winner } = result;
  const flags = [winner ?? "red", other(winner ?? "red")].map((side) => card({ side, rank: "flag" }, rules.theme));
  const closed = new AbortController();
  const replay = button("See the replay", () => dialog.close());
  replay.autofocus = true;
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    verdict(game, result),
    h("div", { class: winner ? "flags decided" : "flags" }, ...flags),
    h("p", {}, reasonOf(game, result)),
    h("div", { class: "buttons" }, replay, rematchButton(game, AbortSignal.any([signal, closed.signal]))),
  );
  dialog.classList.add("result");
  dialog.addEventListener("close", () => closed.abort());
}

/** @type {Stage} */
export function calledOffStage({ table }, game) {
  table.board.draw([]);
  if (game.result) table.say(verdict(game, game.result), reasonOf(game, game.result));
  fill(table.controls, h("a", { class: "button primary", href: "/" }, "Start another game"));
}
