// Setting a result in a dialog, as wherever a reason is needed.

import { api } from "../../api/client.js";
import { choice } from "../../ui/controls.js";
import { holdOpen, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { field, form } from "../../ui/form.js";
import { t } from "../../ui/language.js";
import { RESULTS } from "../../ui/words.js";

/** @import { Board, BoardResult, NewResult } from "openapi" */
/** @import { Page } from "../screen.js" */

export const NAMES = /** @type {BoardResult[]} */ (Object.keys(RESULTS));

/**
 * It names the players, since another arbiter may have paired the round anew.
 * @type {(page: Page, round: number, board: Board, result: NewResult) => Promise<unknown>}
 */
export function sendResult({ path, signal }, n, { board, red, blue }, result) {
  const body = { ...result, players: { red: red.username, blue: blue.username } };
  return api("put", "/tournaments/{id}/rounds/{n}/boards/{board}", { path: { ...path, n, board }, body, signal });
}

/** @param {Board} board */
export const playersOf = ({ red, blue }) =>
  t("{red} is red, and {blue} is blue.", { red: red.username, blue: blue.username });

/** @type {(page: Page, round: number, board: Board, suggested?: BoardResult) => void} */
export function openResult(page, round, board, suggested) {
  const { venue, status, round: latest } = page.state().tournament;
  /** @type {string | null} */
  let chosen = suggested ?? board.result;
  const mayClear = board.result && !board.game && round === latest && status === "running";
  const options = NAMES.map((value) => ({ value: `${value}`, label: RESULTS[value] }));
  if (mayClear) options.push({ value: "none", label: t("Undecided") });
  const results = choice(t("Result"), options, chosen ?? "", (value) => (chosen = value));
  const required = venue === "online" || board.result !== null;
  const reason = field(t("Reason, which everybody sees"), { name: "reason", required, autocomplete: "off" });
  async function save() {
    if (!chosen) throw new Error(t("Choose a result."));
    const result = NAMES.find((name) => name === chosen) ?? null;
    await sendResult(page, round, board, { result, reason: reason.input.value.trim() || null });
    dialog.close();
    await page.refresh();
  }
  const about = h("p", {}, playersOf(board), board.game && !board.result && ` ${t("This stops their game.")}`);
  const content = form([{ element: results }, reason], t("Set the result"), save);
  const dialog = holdOpen(openDialog(t("Round {round}, board {board}", { round, board: board.board }), about, content));
  if (suggested) reason.input.focus();
}
