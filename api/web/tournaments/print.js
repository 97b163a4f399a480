// Lists for the wall.

import { h } from "../ui/dom.js";
import { locale, t } from "../ui/language.js";
import { RESULTS, sideName } from "../ui/words.js";

/** @import { Round, Tournament } from "openapi" */

/**
 * Prints this table in place of the page.
 * @type {(tournament: Tournament, title: string, table: HTMLElement) => void}
 */
export function print({ name }, title, table) {
  const sheet = h("div", { class: "printout" }, h("h1", {}, h("bdi", {}, name)), h("h2", {}, title), table);
  document.querySelector(".printout")?.remove();
  document.body.append(sheet);
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  window.print();
}

/** @type {(tournament: Tournament, round: Round) => void} */
export function printByBoard(tournament, round) {
  const rows = round.boards.map((it) => [
    `${it.board}`,
    it.red.username,
    it.blue.username,
    it.result ? RESULTS[it.result] : "",
  ]);
  const unpaired = unpairedIn(round).map(([name, what]) => ["", name, what, ""]);
  const table = tableOf([t("Board@in a round"), t("Red"), t("Blue"), t("Result")], [...rows, ...unpaired]);
  print(tournament, t("Round {round}", { round: round.round }), table);
}

/** @type {(tournament: Tournament, round: Round) => void} */
export function printByName(tournament, round) {
  const rows = round.boards.flatMap(({ board, red, blue }) => [
    [red.username, `${board}`, sideName("red"), blue.username],
    [blue.username, `${board}`, sideName("blue"), red.username],
  ]);
  rows.push(...unpairedIn(round).map(([name, what]) => [name, "", "", what]));
  const { compare } = new Intl.Collator(locale, { numeric: true });
  rows.sort(([one = ""], [other = ""]) => compare(one, other));
  const table = tableOf([t("Player"), t("Board@in a round"), t("Side"), t("Opponent")], rows);
  print(tournament, t("Round {round}", { round: round.round }), table);
}

/** @type {(round: Round) => [string, string][]} */
function unpairedIn({ bye, requested_byes: requested }) {
  const all = requested.map(({ player }) => /** @type {[string, string]} */ ([player.username, t("sits out")]));
  return bye ? [[bye.username, t("bye")], ...all] : all;
}

/** @type {(headings: string[], rows: string[][]) => HTMLElement} */
function tableOf(headings, rows) {
  const head = h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)));
  const body = rows.map((cells) => h("tr", {}, ...cells.map((cell) => h("td", {}, h("bdi", {}, cell)))));
  return h("table", {}, h("thead", {}, head), h("tbody", {}, ...body));
}
