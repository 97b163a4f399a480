// The top of a tournament's page: where it stands, and the countdown.

import { serverNow } from "../api/http.js";
import { reading } from "../game/clock.js";
import { userLink } from "../players/names.js";
import { fill, h, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { unbroken } from "../ui/words.js";
import { ownPart } from "./entry.js";
import { earlyEnd, formatOf, progressOf } from "./words.js";

/** @import { Page, State } from "./screen.js" */

const TICK_MS = 250;

/** @param {Page} page */
export function banner(page) {
  const [title, status] = [h("header"), h("p", { class: "headline", role: "status" })];
  const [countdown, ending, own] = [h("p", { class: "countdown", role: "timer" }), h("p"), ownPart(page)];

  /** @param {State} state */
  function tick(state) {
    const startsAt = state.tournament.next_round_at;
    const text = startsAt && reading(Math.max(0, Math.ceil((Date.parse(startsAt) - serverNow()) / 1000)));
    redraw(countdown, text, () => [text]);
    own.draw(state);
  }
  let ticker = 0;
  page.signal.addEventListener("abort", () => clearInterval(ticker));

  /** @param {State} state */
  function draw(state) {
    const { tournament } = state;
    const { name, organiser } = tournament;
    const [format, headline] = [unbroken(formatOf(tournament)), headlineOf(state)];
    redraw(title, [name, format, organiser], () => [
      h("h1", {}, h("bdi", {}, name)),
      h("p", { class: "muted" }, format, ` · ${t("by")} `, userLink(organiser)),
    ]);
    if (status.textContent !== headline) fill(status, headline);
    fill(ending, tournament.ending && earlyEnd(tournament.ending));
    clearInterval(ticker);
    ticker = setInterval(tick, TICK_MS, state);
    tick(state);
  }

  const now = h("div", { class: "now" }, status, countdown, ending);
  return { element: h("section", { class: "box banner" }, title, now, own.element), draw };
}

/** @param {State} state */
function headlineOf({ tournament, latest, table }) {
  const { status, round, next_round_at: start } = tournament;
  const left = latest?.boards.filter(({ result, game }) => !result && (game ?? status !== "finished")).length ?? 0;
  if (left > 0) return `${progressOf(tournament)}: ${t("{count|# game|# games} to go", { count: left })}`;
  if (status === "finished") {
    const winner = table.items.find((row) => row.status !== "removed" && row.points > 0);
    if (winner) return t("{name} has won", { name: winner.player.username });
    return round > 0 ? t("Finished") : t("Called off");
  }
  return start
    ? t("Round {round} starts in", { round: round + 1 })
    : t("An arbiter will start round {round}", { round: round + 1 });
}
