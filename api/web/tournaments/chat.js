// The chat of a board: on the page for its two players, and in a dialog for the arbiters.

import { currentUser } from "../api/session.js";
import { chatPanel } from "../chat/panel.js";
import { atBoard } from "../chat/places.js";
import { openReport } from "../moderation/report.js";
import { holdOpen, openDialog } from "../ui/dialog.js";
import { h, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";

/** @import { Board } from "openapi" */
/** @import { Page, State } from "./screen.js" */

/** @type {(page: Page, n: number, board: Board, end: AbortSignal) => HTMLElement} */
function panel({ path: { id }, signal: pageSignal }, n, { board, red, blue }, end) {
  const signal = AbortSignal.any([pageSignal, end]);
  /** @param {import("openapi").ChatLine[]} lines */
  function report(lines) {
    const others = [red, blue, ...lines.map(({ author }) => author)].filter(
      (user) => user.id && user.id !== currentUser()?.id,
    );
    openReport([...new Set(others.map(({ username }) => username))], { tournament: id });
  }
  return chatPanel(atBoard({ id, n, board }, signal), report, signal);
}

/** @param {Page} page */
export function ownChat(page) {
  const element = h("div", { class: "chat-place" });
  let end = new AbortController();

  /** @param {State} state */
  function draw({ shown }) {
    const board = shown?.boards.find(({ red, blue }) => [red.id, blue.id].includes(currentUser()?.id ?? ""));
    redraw(element, [shown?.round, board?.board, board?.red.id, board?.blue.id], () => {
      end.abort();
      end = new AbortController();
      if (!shown || !board) return [];
      const about = t("Round {round}, board {board}: for its players and the arbiters.", {
        round: shown.round,
        board: board.board,
      });
      return [h("small", {}, about), panel(page, shown.round, board, end.signal)];
    });
  }

  return { element, draw };
}

/** @type {(page: Page, round: number, board: Board) => void} */
export function openChat(page, round, board) {
  const end = new AbortController();
  const title = t("Round {round}, board {board}", { round, board: board.board });
  holdOpen(openDialog(title, panel(page, round, board, end.signal))).addEventListener("close", () => end.abort());
}
