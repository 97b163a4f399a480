// A tournament's page, which follows it live.

import { api } from "../api/client.js";
import { followTournament } from "../api/follow.js";
import { currentUser, isRegistered } from "../api/session.js";
import { h } from "../ui/dom.js";
import { complain } from "../ui/toast.js";
import { banner } from "./banner.js";
import { takeToGame } from "./escort.js";
import { organiserControls } from "./organiser.js";
import { pairings } from "./pairings.js";
import { standings } from "./standings.js";

/** @import { Round, Standing, Tournament } from "openapi" */
/**
 * @typedef {object} State all that the page shows
 * @property {Tournament} tournament
 * @property {Round | null} latest
 * @property {Round | null} shown the latest round, unless the user has turned back
 * @property {{ items: Standing[], next?: string | null }} table the first rows of the standings
 */
/**
 * @typedef {object} Page what its parts have of the page
 * @property {{ id: string }} path
 * @property {boolean} mayOrganise
 * @property {AbortSignal} signal
 * @property {(wish?: { round?: number | null, rows?: number }) => Promise<void>} refresh
 */

const PAGE_ROWS = 100;

/** @type {(main: HTMLElement, id: string, signal: AbortSignal) => Promise<void>} */
export async function tournamentScreen(main, id, signal) {
  const path = { id };
  const read = () => api("get", "/tournaments/{id}", { path, signal });
  const [first, me] = await Promise.all([read(), isRegistered() ? api("get", "/me", { signal }) : null]);
  /** @type {{ round: number | null, rows: number }} */
  let wishes = { round: null, rows: PAGE_ROWS };
  let turn = 0;

  /** @type {Page} */
  const page = {
    path,
    signal,
    mayOrganise: Boolean(me?.admin || me?.id === first.organiser.id),
    async refresh(wish) {
      wishes = { ...wishes, ...wish };
      await show(await read());
    },
  };
  const [top, controls, boards, ranks] = [banner(page), organiserControls(page), pairings(page), standings(page)];

  /** @param {number} round */
  const readRound = (round) =>
    round ? api("get", "/tournaments/{id}/rounds/{n}", { path: { id, n: round }, signal }) : null;

  async function readTable() {
    /** @param {string} [cursor] */
    const from = (cursor) =>
      api("get", "/tournaments/{id}/standings", { path, query: { limit: PAGE_ROWS, cursor }, signal });
    let table = await from();
    while (table.next && table.items.length < wishes.rows) {
      const { items, next } = await from(table.next);
      table = { items: [...table.items, ...items], next };
    }
    return table;
  }

  /** @param {Tournament} tournament */
  async function show(tournament) {
    const asked = ++turn;
    const [latest, earlier, table] = await Promise.all([
      readRound(tournament.round),
      readRound(wishes.round ?? 0),
      readTable(),
    ]);
    if (asked !== turn) return;
    document.title = `${tournament.name} · Stratego`;
    const focused = main.querySelector(":focus")?.getAttribute("aria-label");
    for (const part of [top, controls, boards, ranks])
      part.draw({ tournament, latest, shown: earlier ?? latest, table });
    if (focused)
      main.querySelector(/** @type {"a"} */ (`[aria-label="${CSS.escape(focused)}"]`))?.focus({ preventScroll: true });
    const mine = latest?.boards.find(({ red, blue }) => [red.id, blue.id].includes(currentUser()?.id ?? ""));
    if (mine?.game && !mine.result) takeToGame(tournament, mine.game);
  }

  await show(first);
  const tables = h("div", { class: "tables" }, boards.element, ranks.element);
  main.append(h("div", { class: "tournament stack" }, top.element, controls.element, tables));
  followTournament(first, (now) => show(now).catch(complain), signal).catch(complain);
}
