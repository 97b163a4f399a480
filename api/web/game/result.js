// The end of a game.

import { card } from "../pieces/card.js";
import { other } from "../pieces/ranks.js";
import { backLink, returnSoon } from "../tournaments/escort.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { complain } from "../ui/toast.js";
import { reasonOf, signed, verdict } from "../ui/words.js";
import { rematchButton } from "./rematch.js";

/** @import { Game } from "openapi" */
/** @import { Scene, Stage } from "./screen.js" */

const COUNTING_MS = 5000;

/**
 * A rated game is counted a moment after its end, or never.
 * @type {(scene: Scene, game: Game, line: HTMLElement) => Promise<void>}
 */
async function showRatingChange(scene, { you }, line) {
  /** @param {Game} game */
  const ratingIn = (game) => game.players[you ?? "red"]?.rating;
  const counted = scene.when((game) => typeof ratingIn(game)?.change === "number");
  const giveUp = setTimeout(() => fill(line, t("The game has not changed the ratings.")), COUNTING_MS);
  const game = await counted;
  clearTimeout(giveUp);
  const { rating = 0, change } = ratingIn(game) ?? {};
  for (const plate of Object.values(scene.table.plates)) plate.seat(game);
  fill(
    line,
    you && t("Your rating: {rating} ({change})", { rating: `${rating + (change ?? 0)}`, change: signed(change ?? 0) }),
  );
}

/**
 * For those who saw it happen; the replay waits behind it.
 * @param {Scene} scene
 * @param {Game} game
 */
export function announceResult(scene, game) {
  const { signal } = scene;
  const { result, rules } = game;
  // A dialog would take the keys from a player who is writing a line.
  if (!result || document.activeElement?.matches(".chat input:not(:placeholder-shown)")) return;
  const { winner } = result;
  const flags = [winner ?? "red", other(winner ?? "red")].map((side) => card({ side, rank: "flag" }, rules.theme));
  const closed = new AbortController();
  const whileOpen = AbortSignal.any([signal, closed.signal]);
  const replay = button(t("See the replay"), () => dialog.close());
  replay.autofocus = true;
  const rating = game.rated && h("p", { class: "rating-change", "aria-live": "polite" });
  if (rating) showRatingChange(scene, game, rating).catch(complain);
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    verdict(game, result),
    h("div", { class: winner ? "flags decided" : "flags" }, ...flags),
    h("p", {}, reasonOf(game, result)),
    rating,
    returnSoon(game, whileOpen),
    h("div", { class: "buttons" }, replay, backLink(game) ?? rematchButton(game, whileOpen)),
  );
  dialog.classList.add("result");
  dialog.addEventListener("close", () => closed.abort());
}

/** @type {Stage} */
export function calledOffStage({ table }, game) {
  table.board.draw([]);
  if (game.result) table.say(verdict(game, game.result), reasonOf(game, game.result));
  fill(table.controls, backLink(game) ?? h("a", { class: "button primary", href: "/" }, t("Start another game")));
}
