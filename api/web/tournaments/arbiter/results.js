// Entering results: by keyboard for a queue of players at tables, and in a dialog wherever a reason is needed.

import { api } from "../../api/client.js";
import { choice } from "../../ui/controls.js";
import { holdOpen, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { field, form } from "../../ui/form.js";
import { t } from "../../ui/language.js";
import { explain } from "../../ui/problems.js";
import { RESULTS } from "../../ui/words.js";

/** @import { Board, BoardResult, NewResult } from "openapi" */
/** @import { Page, State } from "../screen.js" */

const NAMES = /** @type {BoardResult[]} */ (Object.keys(RESULTS));

/** @type {(page: Page, round: number, board: Board, body: NewResult) => Promise<unknown>} */
const send = ({ path, signal }, n, { board }, body) =>
  api("put", "/tournaments/{id}/rounds/{n}/boards/{board}", { path: { ...path, n, board }, body, signal });

/** @param {Board} board */
const playersOf = ({ red, blue }) => t("{red} is red, and {blue} is blue.", { red: red.username, blue: blue.username });

/** @type {(page: Page, round: number, board: Board) => void} */
export function openResult(page, round, board) {
  const { venue, status, round: latest } = page.state().tournament;
  /** @type {string | null} */
  let chosen = board.result;
  const mayClear = board.result && !board.game && round === latest && status === "running";
  const options = NAMES.map((value) => ({ value: `${value}`, label: RESULTS[value] }));
  if (mayClear) options.push({ value: "none", label: t("Undecided") });
  const results = choice(t("Result"), options, chosen ?? "", (value) => (chosen = value));
  const required = venue === "online" || board.result !== null;
  const reason = field(t("Reason, which everybody sees"), { name: "reason", required, autocomplete: "off" });
  async function save() {
    if (!chosen) throw new Error(t("Choose a result."));
    const result = NAMES.find((name) => name === chosen) ?? null;
    await send(page, round, board, { result, reason: reason.input.value.trim() || null });
    dialog.close();
    await page.refresh();
  }
  const about = h("p", {}, playersOf(board), board.game && !board.result && ` ${t("This stops their game.")}`);
  const content = form([{ element: results }, reason], t("Set the result"), save);
  const dialog = holdOpen(openDialog(t("Round {round}, board {board}", { round, board: board.board }), about, content));
}

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/**
 * The board with this number, or the only one with a player whose name has this text.
 * @type {(boards: Board[], typed: string) => Board | undefined}
 */
function findBoard(boards, typed) {
  const text = plain(typed);
  if (/^\d*$/.test(text)) return boards.find(({ board }) => board === Number(text));
  const found = boards.filter(({ red, blue }) => [red, blue].some(({ username }) => plain(username).includes(text)));
  return found.length === 1 ? found[0] : undefined;
}

/**
 * A board's number or a name, Enter, and the digit of the result. The next can be typed at once.
 * @param {Page} page
 */
export function resultsDesk(page) {
  const search = field(t("Board or name, then Enter, then the result's digit"), {
    required: false,
    autocomplete: "off",
  });
  const [found, outcome] = [h("p", { "aria-live": "polite" }), h("p", { class: "muted", "aria-live": "polite" })];
  const failures = h("div", { class: "problem", role: "alert" });
  const keys = NAMES.map((result, index) => {
    const key = h("button", { type: "button", class: "chip" }, h("kbd", {}, `${index + 1}`), RESULTS[result]);
    key.addEventListener("click", () => enter(result));
    return key;
  });
  const results = h("div", { class: "chips", role: "group", "aria-label": t("Result"), tabindex: -1 }, ...keys);
  const parts = [h("h2", {}, t("Enter results")), search.element, found, results, outcome, failures];
  const element = h("section", { class: "box stack desk", "aria-label": t("Enter results"), hidden: true }, ...parts);
  const current = () => findBoard(page.state().latest?.boards ?? [], search.input.value);

  function showBoard() {
    const board = current();
    const missing = search.input.value.trim() && t("No single board fits.");
    fill(found, board ? `${board.board}. ${playersOf(board)} ${board.result ? RESULTS[board.result] : ""}` : missing);
  }

  /** @param {BoardResult} result */
  async function enter(result) {
    const [board, { round }] = [current(), page.state().tournament];
    search.input.focus();
    if (!board) return;
    search.input.value = "";
    showBoard();
    if (board.result && board.result !== result) return openResult(page, round, board);
    const words = `${board.board}. ${board.red.username} – ${board.blue.username}: ${RESULTS[result]}.`;
    failures.querySelector(`[data-board="${board.board}"]`)?.remove();
    try {
      await send(page, round, board, { result });
      fill(outcome, t("Saved: {result}", { result: words }));
      await page.refresh();
    } catch (error) {
      // It stays until this board is entered again, since the arbiter has gone on to the next.
      failures.append(
        h("p", { "data-board": board.board }, t("Not saved: {result}", { result: words }), ` ${explain(error)}`),
      );
    }
  }

  search.input.addEventListener("input", showBoard);
  search.input.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    if (current()) results.focus();
    else search.input.select();
  });
  results.addEventListener("keydown", (event) => {
    const result = NAMES[Number(event.key) - 1];
    if (event.key === "Escape") search.input.select();
    if (!result || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    void enter(result);
  });

  /** @param {State} state */
  function draw({ tournament: { venue }, latest, isArbiter }) {
    element.hidden = !isArbiter || venue !== "table" || !latest?.boards.some(({ result }) => !result);
    showBoard();
  }

  return { element, draw };
}
