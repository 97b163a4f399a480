// Entering results by keyboard, for a queue of players at tables.

import { fill, h } from "../../ui/dom.js";
import { field } from "../../ui/form.js";
import { t } from "../../ui/language.js";
import { explain } from "../../ui/problems.js";
import { complain } from "../../ui/toast.js";
import { RESULTS } from "../../ui/words.js";
import { NAMES, openResult, playersOf, sendResult } from "./results.js";

/** @import { Board, BoardResult } from "openapi" */
/** @import { Page, State } from "../screen.js" */

/** It takes ł for l and ø for o, which taking off the accents would not. */
const LETTERS = new Intl.Collator("en", { sensitivity: "base" });

/** @type {(name: string, text: string) => boolean} */
const has = (name, text) => [...name].some((_, at) => LETTERS.compare(name.slice(at, at + text.length), text) === 0);

/**
 * The board with this number, or those with a player whose name has this text.
 * @type {(boards: Board[], text: string) => Board[]}
 */
const findBoards = (boards, text) =>
  boards.filter(({ board, red, blue }) =>
    /^\d*$/.test(text) ? board === Number(text) : has(red.username, text) || has(blue.username, text),
  );

/**
 * A result's digit, or a score as it stands on a slip, with Red's first.
 * @type {(text: string) => BoardResult | undefined}
 */
function readResult(text) {
  if (/^(=|½|1\/2)([-–:]\1)?$/.test(text)) return "draw";
  const [, red, blue] = (/^(\d)[-–:](\d)$/.exec(text) ?? []).map(Number);
  if (red === undefined || blue === undefined) return NAMES[Number(text) - 1];
  // 0-0 can mean three different results.
  return red > blue ? "red" : blue > red ? "blue" : red > 0 ? "draw" : undefined;
}

/**
 * A board's number or a name, Enter, the result, and Enter. The next can be typed at once.
 * @param {Page} page
 */
export function resultsDesk(page) {
  const plain = { required: false, autocomplete: "off" };
  const search = field(t("Board or name, then Enter"), plain);
  const typed = field(t("The result's digit or a score such as 1-0, then Enter"), plain);
  const [found, outcome] = [h("p", { "aria-live": "polite" }), h("p", { class: "muted", "aria-live": "polite" })];
  const unsaved = h("div", { role: "alert" });
  const keys = NAMES.map((result, index) => {
    const key = h("button", { type: "button", class: "chip" }, h("kbd", {}, `${index + 1}`), RESULTS[result]);
    key.addEventListener("click", () => enter(result));
    return key;
  });
  const results = h("div", { class: "chips", role: "group", "aria-label": t("Result") }, ...keys);
  const parts = [h("h2", {}, t("Enter results")), search.element, found, typed.element, results, outcome, unsaved];
  const element = h("section", { class: "box stack desk", "aria-label": t("Enter results"), hidden: true }, ...parts);
  /** @type {{ round: number, board: Board } | undefined} As it was shown when it was typed. */
  let chosen;

  function choose() {
    const [{ latest }, text] = [page.state(), search.input.value.trim().normalize()];
    const [board, another] = findBoards(latest?.boards ?? [], text);
    chosen = latest && board && !another ? { round: latest.round, board } : undefined;
    if (!board) fill(found, text && t("No board fits."));
    else if (another) fill(found, t("Several boards fit. Type more."));
    else fill(found, `${board.board}. ${playersOf(board)} ${board.result ? RESULTS[board.result] : ""}`);
  }

  /** @param {BoardResult} result */
  async function enter(result) {
    search.input.focus();
    if (!chosen) return;
    const { round, board } = chosen;
    search.input.value = typed.input.value = "";
    choose();
    if (board.result && board.result !== result) return openResult(page, round, board, result);
    const words = { result: `${board.board}. ${board.red.username} – ${board.blue.username}: ${RESULTS[result]}.` };
    // It stays until it is saved or this board is entered again, since the arbiter has gone on to the next.
    const line = h("p", { "data-board": board.board, "aria-hidden": "true" }, t("Not saved yet: {result}", words));
    unsaved.querySelector(`[data-board="${board.board}"]`)?.remove();
    unsaved.append(line);
    try {
      await sendResult(page, round, board, { result });
    } catch (error) {
      Object.assign(line, { className: "problem", ariaHidden: null });
      return void fill(line, t("Not saved: {result}", words), ` ${explain(error)}`);
    }
    line.remove();
    fill(outcome, t("Saved: {result}", words));
    await page.refresh().catch(complain);
  }

  search.input.addEventListener("input", choose);
  search.input.addEventListener("keydown", ({ key }) => key === "Enter" && (chosen ? typed : search).input.select());
  typed.input.addEventListener("keydown", (event) => {
    if (event.key === "Escape") search.input.select();
    if (event.key !== "Enter") return;
    // Otherwise it would also submit the dialog that a correction opens.
    event.preventDefault();
    const result = readResult(typed.input.value.replace(/\s/g, ""));
    if (result) return void enter(result);
    fill(outcome, t("That is no result."));
    typed.input.select();
  });
  const warn = (/** @type {Event} */ event) => unsaved.querySelector("[aria-hidden]") && event.preventDefault();
  addEventListener("beforeunload", warn, { signal: page.signal });

  /** @param {State} state */
  function draw({ tournament: { venue }, latest, isArbiter }) {
    const hasWork = latest?.boards.some(({ result }) => !result) || unsaved.hasChildNodes();
    element.hidden = !isArbiter || venue !== "table" || !hasWork;
  }

  return { element, draw };
}
