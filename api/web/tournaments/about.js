// What a player should know before joining.

import { currentUser } from "../api/session.js";
import { openReport } from "../moderation/report.js";
import { userLink } from "../players/names.js";
import { button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { locale, t } from "../ui/language.js";
import { span } from "../ui/words.js";

/** @import { Tournament } from "openapi" */
/** @import { State } from "./screen.js" */

/** @param {Tournament} first */
export function about(first) {
  const body = h("div", { class: "stack" });
  const isOpen = first.status === "open" || (first.joinable && !first.entry);
  const element = h(
    "details",
    { class: "box facts", open: isOpen },
    h("summary", {}, t("About this tournament")),
    body,
  );

  /** @param {State} state */
  function draw({ tournament }) {
    const { id, description, arbiters, organiser } = tournament;
    const facts = factsOf(tournament);
    const names = arbiters.flatMap((arbiter) => [", ", userLink(arbiter)]).slice(1);
    redraw(body, [description, arbiters, facts, organiser], () => [
      description && h("p", { class: "description" }, description),
      h(
        "dl",
        {},
        ...facts.map(([term, value]) => h("div", {}, h("dt", {}, term), h("dd", {}, value))),
        names.length > 0 && h("div", {}, h("dt", {}, t("Arbiters")), h("dd", {}, ...names)),
      ),
      organiser.id !== currentUser()?.id &&
        h(
          "div",
          {},
          button(t("Report"), () => openReport([organiser.username], { tournament: id }), { look: "quiet" }),
        ),
    ]);
  }

  return { element, draw };
}

/** @param {Tournament} tournament */
function factsOf({
  starts_at: start,
  points,
  pause_s: pause,
  setup_s: setup,
  window_s: window,
  venue,
  entrants,
  seal_setups: isSealed,
}) {
  const byHand = t("When an arbiter says");
  const time = start && new Date(start).toLocaleString(locale, { dateStyle: "full", timeStyle: "short" });
  const facts = [
    [t("Start"), time ?? byHand],
    [t("Points"), t("{win} for a win, {draw} for a draw, {loss} for a loss", points)],
    [
      t("Next round"),
      pause === null ? byHand : pause ? t("After a pause of {time}", { time: span(pause) }) : t("At once"),
    ],
    [t("Time to meet"), window && t("{time} for each round", { time: span(window) })],
    [t("Time to set up"), venue === "online" && span(setup)],
    [t("Sealed setups"), isSealed && t("Only the players see them")],
    [t("Open to"), { anyone: null, people: t("People"), bots: t("Bots") }[entrants]],
  ];
  return /** @type {[string, string][]} */ (facts.filter(([, value]) => value));
}
