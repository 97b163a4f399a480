// The boards of one round.

import { api } from "../api/client.js";
import { serverNow } from "../api/http.js";
import { currentUser } from "../api/session.js";
import { userLink } from "../players/names.js";
import { button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { t } from "../ui/language.js";
import { momentOf, RESULTS } from "../ui/words.js";
import { openResult } from "./arbiter/results.js";
import { openChat } from "./chat.js";
import { printByBoard, printByName } from "./print.js";

/** @import { Board, Round } from "openapi" */
/** @import { Page, State } from "./screen.js" */

/** @param {Page} page */
export function pairings(page) {
  const element = h("section", { class: "box pairings", "aria-label": t("Pairings"), hidden: true });

  /** @type {(round: number, board: Board, isArbiter: boolean) => HTMLElement} */
  function row(round, board, isArbiter) {
    const { red, blue, game, result } = board;
    const label = result ? RESULTS[result] : game && t("Watch");
    const name = t("Board {board}: {result}", { board: board.board, result: label ?? "" });
    const isOwn = [red.id, blue.id].includes(currentUser()?.id ?? "");
    const change = () => openResult(page, round, board);
    const { organiser, arbiters } = page.state().tournament;
    const hasChat = (red.id ?? blue.id) && [organiser, ...arbiters].some(({ id }) => id === currentUser()?.id);
    const look = { icon: "pencil", iconOnly: true, look: "quiet" };
    return h(
      "li",
      { "aria-current": isOwn && "true" },
      h("span", { class: "number" }, `${board.board}`),
      h("span", { class: "red" }, userLink(red)),
      h("span", { class: "blue" }, userLink(blue)),
      h("span", { class: "outcome" }, game ? h("a", { href: `/games/${game}`, "aria-label": name }, label) : label),
      isArbiter &&
        !isOwn &&
        h(
          "span",
          { class: "tools" },
          hasChat &&
            button(t("Chat of board {board}", { board: board.board }), () => openChat(page, round, board), {
              ...look,
              icon: "chat",
            }),
          button(t("Set the result of board {board}", { board: board.board }), change, look),
        ),
      ...notesOn(board).map((note) => h("small", {}, h("bdi", {}, note))),
    );
  }

  /** @param {Round} round */
  async function download({ round }) {
    const asked = { path: { ...page.path, n: round }, accept: "text/csv", raw: true, signal: page.signal };
    saveFile(await api("get", "/tournaments/{id}/rounds/{n}", asked), `round-${round}.csv`);
  }

  /** @param {State} state */
  function draw({ tournament, shown, isArbiter }) {
    element.hidden = !shown;
    if (!shown) return;
    /** @type {(label: string, icon: string, round: number) => HTMLElement} */
    function turner(label, icon, round) {
      const control = button(label, () => page.refresh({ round }), { icon, iconOnly: true, look: "quiet" });
      control.disabled = round < 1 || round > tournament.round;
      return control;
    }
    const { round, boards, bye, requested_byes: requested, closes_at: closes } = shown;
    redraw(element, [shown, tournament.round, tournament.name, isArbiter], () => [
      h(
        "header",
        {},
        h("h2", {}, t("Round {round}", { round })),
        turner(t("Previous round"), "back", round - 1),
        turner(t("Next round"), "forward", round + 1),
      ),
      closes && h("p", { class: "muted" }, closingOf(closes)),
      h("ol", {}, ...boards.map((board) => row(round, board, isArbiter))),
      bye && h("p", { class: "muted" }, t("Bye:"), " ", userLink(bye)),
      ...requested.map(({ player }) => h("p", { class: "muted" }, t("Sits out:"), " ", userLink(player))),
      h(
        "div",
        { class: "buttons" },
        button(t("Print by board"), () => printByBoard(tournament, shown)),
        button(t("Print by name"), () => printByName(tournament, shown)),
        button(t("Round as CSV"), () => download(shown), { icon: "download" }),
      ),
    ]);
  }

  return { element, draw };
}

/** @param {string} closes */
function closingOf(closes) {
  const time = momentOf(closes);
  return Date.parse(closes) > serverNow()
    ? t("The round closes {time}.", { time })
    : t("The round closed {time}.", { time });
}

/**
 * The ruling, or for an arbiter who must make one, who has turned up.
 * @param {Board} board
 */
function notesOn(board) {
  const { game, result, reason, ruled_by: by, checked_in_at: times } = board;
  if (reason) return [`${by?.username ?? t("The arbiter")}: ${reason}`];
  return /** @type {const} */ (["red", "blue"]).flatMap((side) => {
    const time = !game && !result && times[side];
    return time ? [t("{name} checked in {time}.", { name: board[side].username, time: momentOf(time) })] : [];
  });
}
