// The standings with their tie-breaks, and the cross table.

import { api } from "../api/client.js";
import { currentUser } from "../api/session.js";
import { userLink } from "../players/names.js";
import { button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { locale, t } from "../ui/language.js";
import { note } from "../ui/page.js";
import { openPlayer } from "./arbiter/players.js";
import { print } from "./print.js";
import { STATUSES } from "./words.js";

/** @import { Standing } from "openapi" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Page, State } from "./screen.js" */
/** @typedef {{ heading: string, meaning?: string, cell: (row: Standing) => Child }} Column */

/** @type {Record<string, { heading: string, meaning: string }>} */
const TIE_BREAKS = {
  median_buchholz: { heading: "MB", meaning: "Median Buchholz" },
  buchholz: { heading: "B", meaning: "Buchholz" },
  sonneborn_berger: { heading: "SB", meaning: "Sonneborn-Berger" },
  wins: { heading: t("W"), meaning: t("Wins") },
};
const MARKS = {
  win: "+",
  draw: "=",
  loss: "−",
  forfeit_win: "+f",
  forfeit_loss: "−f",
  bye: t("bye"),
  requested_bye: t("out"),
  absent: "·",
  pending: "…",
};
const OUTCOMES = {
  win: t("win"),
  draw: t("draw"),
  loss: t("loss"),
  forfeit_win: t("forfeit win"),
  forfeit_loss: t("forfeit loss"),
  bye: t("bye"),
  requested_bye: t("sat out"),
  absent: t("absent"),
  pending: t("pending"),
};
const LEGEND = t(
  "The opponent's place, and + for a win, = a draw, − a loss, f a forfeit, * a ruling. The colour is the player's side. What is struck out counts for nobody.",
);

const PAGE_ROWS = 100;

/**
 * At least so many rows, if there are as many.
 * @param {Page} page
 */
export async function readStandings({ path, signal }, rows = Infinity) {
  /** @param {string} [cursor] */
  const from = (cursor) =>
    api("get", "/tournaments/{id}/standings", { path, query: { limit: PAGE_ROWS, cursor }, signal });
  let table = await from();
  while (table.next && table.items.length < rows) {
    const { items, next } = await from(table.next);
    table = { items: [...table.items, ...items], next };
  }
  return table;
}

/** @param {Page} page */
export function standings(page) {
  const [ranking, cross] = [
    h("section", { class: "box", "aria-label": t("Standings") }),
    h("section", { class: "box cross", "aria-label": t("Cross table") }),
  ];
  const [rankingTable, crossTable] = [
    h("div", { class: "scrolling", tabindex: 0 }),
    h("div", { class: "scrolling", tabindex: 0 }),
  ];
  const [title, legend] = [h("h2"), h("p", { class: "muted" })];
  let rowCount = 0;
  const more = button(t("Show more"), () => page.refresh({ rows: rowCount * 2 }), { look: "quiet" });
  const { path, signal } = page;
  const csv = async () =>
    saveFile(
      await api("get", "/tournaments/{id}/standings", { path, accept: "text/csv", raw: true, signal }),
      "cross-table.csv",
    );
  const games = async () =>
    saveFile(
      await api("get", "/exports", { query: { tournament: path.id }, raw: true, signal, patience: 120_000 }),
      "games.ndjson",
    );
  const allGames = button(t("All games"), games, { icon: "download" });
  const downloads = [button(t("Cross table as CSV"), csv, { icon: "download" }), allGames];
  async function printAll() {
    const [{ items }, { tournament }] = [await readStandings(page), page.state()];
    const { round } = tournament;
    const columns = round > 0 && items[0] ? [...roundColumns(round), POINTS, ...tieBreakColumns(items[0])] : [];
    print(tournament, round > 0 ? t("Standings after round {round}", { round }) : t("Players"), table(items, columns));
  }
  ranking.append(title, rankingTable, legend, h("div", { class: "buttons" }, more, button(t("Print"), printAll)));
  cross.append(h("h2", {}, t("Cross table")), crossTable, note(LEGEND), h("div", { class: "buttons" }, ...downloads));

  /** @param {State} state */
  function draw({ tournament: { round, status, venue }, table: { items, next }, isArbiter }) {
    const tieBreaks = round > 0 && items[0] ? tieBreakColumns(items[0]) : [];
    /** @type {Column} */
    const change = {
      heading: "",
      meaning: t("Change"),
      cell: (row) =>
        button(t("Change {name}", { name: row.player.username }), () => openPlayer(page, row), {
          icon: "pencil",
          iconOnly: true,
          look: "quiet",
        }),
    };
    const columns = [
      ...(round > 0 ? [POINTS] : []),
      ...tieBreaks,
      ...(isArbiter && status !== "finished" ? [change] : []),
    ];
    [rowCount, more.hidden, cross.hidden] = [items.length, !next, round === 0];
    allGames.hidden = venue === "table";
    title.textContent = round > 0 ? t("Standings") : t("Players");
    legend.textContent = tieBreaks.map(({ heading, meaning }) => `${heading}: ${meaning}`).join(" · ");
    redraw(rankingTable, [items, round, status, isArbiter], () => [
      items.length ? table(items, columns) : note(t("Nobody has joined yet.")),
    ]);
    redraw(crossTable, [items, round], () => [table(items, [POINTS, ...roundColumns(round)])]);
  }

  return { element: h("div", { class: "contents" }, ranking, cross), draw };
}

/** @type {Column} */
const POINTS = { heading: t("Points"), cell: (row) => h("strong", {}, `${row.points}`) };

/** @param {number} rounds */
const roundColumns = (rounds) => Array.from({ length: rounds }, (_, index) => roundColumn(index + 1));

/** @type {(first: Standing) => Column[]} */
const tieBreakColumns = (first) =>
  Object.entries(TIE_BREAKS)
    .filter(([key]) => key in first.tie_breaks)
    .map(([key, names]) => ({
      ...names,
      cell: (row) => new Map(Object.entries(row.tie_breaks)).get(key)?.toLocaleString(locale),
    }));

/** @type {(round: number) => Column} */
const roundColumn = (round) => ({
  heading: `${round}`,
  meaning: t("Round {round}", { round }),
  cell({ results }) {
    const result = results.find((each) => each.round === round);
    if (!result) return MARKS.absent;
    const { opponent, opponent_rank: place, outcome, side, game, ruled, annulled } = result;
    const title = opponent
      ? t("{outcome} against {name}", { outcome: OUTCOMES[outcome], name: opponent.username })
      : OUTCOMES[outcome];
    return h(
      game ? "a" : "span",
      { class: side, "data-annulled": annulled, title, href: game && `/games/${game}` },
      `${place ?? ""}${MARKS[outcome]}${ruled ? "*" : ""}`,
    );
  },
});

/** @type {(rows: Standing[], columns: Column[]) => HTMLElement} */
function table(rows, columns) {
  /** @type {Column[]} */
  const all = [
    { heading: "#", cell: ({ rank }) => `${rank}` },
    {
      heading: t("Player"),
      cell: ({ player, status }) =>
        h("span", {}, userLink(player), status !== "playing" && h("small", {}, ` ${STATUSES[status]}`)),
    },
    ...columns,
  ];
  const head = h(
    "tr",
    {},
    ...all.map(({ heading, meaning }) =>
      h("th", { scope: "col", title: meaning }, heading || h("span", { class: "unseen" }, meaning)),
    ),
  );
  const body = rows.map((row) =>
    h(
      "tr",
      { "aria-current": row.player.id === currentUser()?.id && "true" },
      ...all.map(({ cell }) => h("td", {}, cell(row))),
    ),
  );
  return h("table", { class: "leaders" }, h("thead", {}, head), h("tbody", {}, ...body));
}
