// A tournament's page, which follows it live.

import { api } from "../api/client.js";
import { followTournament } from "../api/follow.js";
import { Refusal } from "../api/http.js";
import { isRegistered } from "../api/session.js";
import { h } from "../ui/dom.js";
import { complain } from "../ui/toast.js";
import { about } from "./about.js";
import { arbiterControls } from "./arbiter/controls.js";
import { resultsDesk } from "./arbiter/desk.js";
import { banner } from "./banner.js";
import { ownChat } from "./chat.js";
import { log } from "./log.js";
import { pairings } from "./pairings.js";
import { readStandings, standings } from "./standings.js";

/** @import { Round, Standing, Tournament } from "openapi" */
/**
 * @typedef {object} State all that the page shows
 * @property {Tournament} tournament
 * @property {Round | null} latest
 * @property {Round | null} shown the latest round, unless the user has turned back
 * @property {{ items: Standing[], next?: string | null }} table the first rows of the standings
 * @property {boolean} isAdmin
 * @property {boolean} isOrganiser or an administrator
 * @property {boolean} isArbiter or the organiser
 */
/**
 * @typedef {object} Page what its parts have of the page
 * @property {{ id: string }} path
 * @property {AbortSignal} signal
 * @property {() => State} state as it was last drawn
 * @property {(wish?: { round?: number | null, rows?: number }) => Promise<void>} refresh
 */

const FIRST_ROWS = 100;

/** @type {(main: HTMLElement, id: string, signal: AbortSignal) => Promise<void>} */
export async function tournamentScreen(main, id, signal) {
  const path = { id };
  const read = () => api("get", "/tournaments/{id}", { path, signal });
  const [first, me] = await Promise.all([read(), isRegistered() ? api("get", "/me", { signal }) : null]);
  /** @type {{ round: number | null, rows: number }} */
  let wishes = { round: null, rows: FIRST_ROWS };
  let turn = 0;
  /** @type {State} */
  let state;

  /** @type {Page} */
  const page = {
    path,
    signal,
    state: () => state,
    async refresh(wish) {
      wishes = { ...wishes, ...wish };
      await show(await read());
    },
  };
  const above = [banner(page), arbiterControls(page), resultsDesk(page), ownChat(page), about(first)];
  const [tables, deeds] = [[pairings(page), standings(page)], log(page)];

  /**
   * A round can be taken back while it is being asked for. The news of that follows.
   * @param {number | null} round
   */
  const readRound = (round) =>
    round ? api("get", "/tournaments/{id}/rounds/{n}", { path: { id, n: round }, signal }).catch(unlessGone) : null;

  /** @param {Tournament} tournament */
  async function show(tournament) {
    const asked = ++turn;
    if (wishes.round && wishes.round >= tournament.round) wishes.round = null;
    const [latest, earlier, table] = await Promise.all([
      readRound(tournament.round),
      readRound(wishes.round),
      readStandings(page, wishes.rows),
    ]);
    if (asked !== turn) return;
    const isAdmin = Boolean(me?.admin);
    const isOrganiser = isAdmin || me?.id === tournament.organiser.id;
    const isArbiter = isOrganiser || tournament.arbiters.some((arbiter) => arbiter.id === me?.id);
    state = { tournament, latest, shown: earlier ?? latest, table, isAdmin, isOrganiser, isArbiter };
    document.title = `${tournament.name} · Stratego`;
    const focused = main.querySelector(":focus")?.getAttribute("aria-label");
    for (const part of [...above, ...tables, deeds]) part.draw(state);
    if (focused)
      main.querySelector(/** @type {"a"} */ (`[aria-label="${CSS.escape(focused)}"]`))?.focus({ preventScroll: true });
  }

  await show(first);
  const beside = h("div", { class: "tables" }, ...tables.map(({ element }) => element));
  main.append(h("div", { class: "tournament stack" }, ...above.map(({ element }) => element), beside, deeds.element));
  followTournament(first, (now) => show(now).catch(complain), signal).catch(complain);
}

/** @param {unknown} error */
function unlessGone(error) {
  if (error instanceof Refusal && error.status === 404) return null;
  throw error;
}
