// The boards of one round.

import { currentUser } from "../api/session.js";
import { userLink } from "../players/names.js";
import { button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { openResult } from "./organiser.js";
import { RESULTS } from "./words.js";

/** @import { Board } from "openapi" */
/** @import { Page, State } from "./screen.js" */

/** @param {Page} page */
export function pairings(page) {
  const element = h("section", { class: "box pairings", "aria-label": t("Pairings"), hidden: true });

  /** @type {(round: number, board: Board) => HTMLElement} */
  function row(round, board) {
    const { red, blue, game, result, reason } = board;
    const label = result ? RESULTS[result] : t("Watch");
    const outcome = game
      ? h(
          "a",
          { href: `/games/${game}`, "aria-label": t("Board {board}: {result}", { board: board.board, result: label }) },
          label,
        )
      : label;
    const change = () => openResult(page, round, board);
    return h(
      "li",
      { "aria-current": [red.id, blue.id].includes(currentUser()?.id ?? "") && "true" },
      h("span", { class: "number" }, `${board.board}`),
      h("span", { class: "red" }, userLink(red)),
      h("span", { class: "blue" }, userLink(blue)),
      h("span", { class: "outcome" }, outcome),
      page.mayOrganise &&
        button(t("Set the result of board {board}", { board: board.board }), change, {
          icon: "sliders",
          iconOnly: true,
          look: "quiet",
        }),
      reason && h("small", {}, t("The organiser:"), " ", h("bdi", {}, reason)),
    );
  }

  /** @param {State} state */
  function draw({ tournament, shown }) {
    element.hidden = !shown;
    if (!shown) return;
    /** @type {(label: string, icon: string, round: number) => HTMLElement} */
    function turner(label, icon, round) {
      const turn = () => page.refresh({ round: round === tournament.round ? null : round });
      const control = button(label, turn, { icon, iconOnly: true, look: "quiet" });
      control.disabled = round < 1 || round > tournament.round;
      return control;
    }
    const { round, boards, bye } = shown;
    redraw(element, [shown, tournament.round], () => [
      h(
        "header",
        {},
        h("h2", {}, t("Round {round}", { round })),
        turner(t("Previous round"), "back", round - 1),
        turner(t("Next round"), "forward", round + 1),
      ),
      h("ol", {}, ...boards.map((board) => row(round, board))),
      bye && h("p", { class: "muted" }, t("Bye:"), " ", userLink(bye)),
    ]);
  }

  return { element, draw };
}
