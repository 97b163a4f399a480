// Lists of games: the user's own, and those that anyone may join or watch.

import { api } from "../api/client.js";
import { followLobby } from "../api/follow.js";
import { needsMe, newestFirst, onMyGames } from "../api/my-games.js";
import { currentUser } from "../api/session.js";
import { card } from "../pieces/card.js";
import { other } from "../pieces/ranks.js";
import { changesIn, changesLine } from "../rules/changes.js";
import { button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Loading } from "../ui/loading.js";
import { complain } from "../ui/toast.js";
import { movesOf, nameOf, ratingName, settingsOf, unbroken, verdict, versus } from "../ui/words.js";

/** @import { GameSummary, RulesetInfo, Side, Status } from "openapi" */

const FIRST_ROWS = 6;
const MOST_ROWS = 200;
const MOST_PAGES = 4;
const LOBBY_ROWS = 50;

/**
 * @param {RulesetInfo[]} rulesets
 * @param {(games: GameSummary[]) => void} onGames
 * @param {AbortSignal} signal
 */
export function myGames(rulesets, onGames, signal) {
  /** @param {number} limit */
  async function finished(limit) {
    if (!currentUser()) return [];
    const status = /** @type {Status[]} */ (["finished"]);
    // Apart, so that games which were called off crowd out no others.
    const [played, latest] = await Promise.all(
      [false, undefined].map((aborted) => api("get", "/me/games", { query: { status, aborted, limit }, signal })),
    );
    // What the user has called off or declined is no news.
    const calledOff = latest?.items.filter(
      ({ result, you, aborted_by: by }) => result?.reason === "aborted" && you && by !== you,
    );
    return [...(played?.items ?? []), ...(calledOff ?? [])].sort(newestFirst);
  }
  const list = gameList(t("My games"), t("Games that you play or import will be here."), rulesets, finished, signal);
  onMyGames((games, mayHaveEnded) => {
    const due = games.filter(needsMe);
    document.title =
      due.length > 0 ? `● ${t("{count|# game|# games} waiting", { count: due.length })} · Stratego` : "Stratego";
    onGames(games);
    const byStatus = ["playing", "setup", "waiting"].flatMap((status) =>
      games.filter((game) => game.status === status),
    );
    list.show((ended) => [...due, ...byStatus, ...ended], mayHaveEnded);
  }, signal);
  return list.element;
}

/**
 * @param {RulesetInfo[]} rulesets
 * @param {AbortSignal} signal
 */
export function publicGames(rulesets, signal) {
  /**
   * The server cannot leave out the user's own games, so this reads on past them.
   * @type {(status: Status, wanted: number) => Promise<GameSummary[]>}
   */
  async function others(status, wanted) {
    /** @type {GameSummary[]} */
    const games = [];
    /** @type {string | undefined} */
    let cursor;
    for (let page = 0; page < MOST_PAGES && games.length < wanted && (page === 0 || cursor); page++) {
      const query = {
        status: [status],
        aborted: false,
        open: status === "waiting",
        cursor,
        limit: page === 0 ? wanted : MOST_ROWS,
      };
      const { items, next } = await api("get", "/games", { query, signal });
      games.push(...items.filter((game) => !game.you));
      cursor = next ?? undefined;
    }
    return games;
  }

  let isLobbyFull = false;
  /** @param {number} limit */
  async function load(limit) {
    const statuses = /** @type {Status[]} */ (["playing", "finished", ...(isLobbyFull ? ["waiting"] : [])]);
    return (await Promise.all(statuses.map((status) => others(status, limit)))).flat();
  }
  const list = gameList(t("Watch or join"), t("No other games yet."), rulesets, load, signal);

  /** @param {GameSummary[]} lobby */
  function onLobby(lobby) {
    const open = lobby.filter((game) => !game.you);
    const wasFull = isLobbyFull;
    isLobbyFull = lobby.length === LOBBY_ROWS;
    // Open seats come first, but leave room for games to watch.
    list.show((loaded, rows) => [...open.slice(0, rows), ...loaded, ...open.slice(rows)], isLobbyFull !== wasFull);
  }
  followLobby(onLobby, signal).catch(complain);
  return list.element;
}

/**
 * A list of games that the socket keeps up to date, and of others that are loaded.
 * @param {string} title
 * @param {string} emptiness
 * @param {RulesetInfo[]} rulesets
 * @param {(limit: number) => Promise<GameSummary[]>} load
 * @param {AbortSignal} signal
 */
function gameList(title, emptiness, rulesets, load, signal) {
  const [list, loading] = [h("ul", { class: "games" }), new Loading()];
  let rows = FIRST_ROWS;
  /** @type {GameSummary[] | undefined} */
  let loaded;
  /** @type {((loaded: GameSummary[], rows: number) => GameSummary[]) | undefined} */
  let arrange;
  let turn = 0;
  const showMore = () => {
    rows = Math.min(rows * 3, MOST_ROWS);
    return loading.run(reload);
  };
  const more = button(t("Show more"), showMore, { look: "quiet" });
  more.hidden = true;

  async function reload() {
    const asked = ++turn;
    const games = await load(Math.min(rows * 2, MOST_ROWS));
    if (asked === turn) loaded = games;
    draw();
  }

  function draw() {
    if (!loaded || !arrange) return;
    // A game that has moved on meanwhile comes twice.
    const games = [...new Map(arrange(loaded, rows).map((game) => [game.id, game])).values()];
    more.hidden = games.length <= rows || rows === MOST_ROWS;
    const shown = games.slice(0, rows);
    const versions = shown.map(({ id, version, title }) => [id, version, title]);
    const focused = list.querySelector(":focus")?.getAttribute("href");
    const row = (/** @type {GameSummary} */ game) => gameRow(game, rulesets);
    redraw(list, versions, () => (shown.length ? shown.map(row) : [h("li", { class: "muted" }, emptiness)]));
    if (focused) list.querySelector(/** @type {"a"} */ (`[href="${focused}"]`))?.focus({ preventScroll: true });
  }

  /** @type {(newArrange: NonNullable<typeof arrange>, isStale: boolean) => void} */
  function show(newArrange, isStale) {
    const isFirst = !arrange;
    arrange = newArrange;
    if (isStale || isFirst) void loading.run(reload, { isQuiet: !isFirst });
    else draw();
  }

  addEventListener("focus", () => loading.run(reload, { isQuiet: true }), { signal });
  const element = h("section", { class: "box", "aria-label": title }, h("h2", {}, title), loading.element, list, more);
  return { element, show };
}

/** @type {(game: GameSummary, rulesets: RulesetInfo[]) => HTMLElement} */
export function gameRow(game, rulesets) {
  const { you, players, invited, rules } = game;
  const { label, isDue } = standing(game);
  /** @param {Side} side */
  const rated = (side) => nameOf(game, side) + (players[side]?.rating ? ` (${ratingName(players[side].rating)})` : "");
  let who = players.red && players.blue ? versus(rated("red"), rated("blue")) : rated(players.red ? "red" : "blue");
  if (you) who = players[other(you)] ? rated(other(you)) : (invited?.username ?? t("No opponent yet"));
  const changes = changesLine(changesIn(game, rulesets));
  // Only whoever might join needs the whole of it here.
  const inFull = game.status === "waiting" && changes && h("small", { class: "changes" }, changes);
  const notes = [
    game.title && who,
    settingsOf(game),
    changes && !inFull && t("House rules"),
    game.ply > 0 && unbroken(movesOf(game.ply)),
  ];
  const about = notes.filter(Boolean).join(" · ");
  const link = h(
    "a",
    { href: `/games/${game.id}` },
    card({ side: you ?? game.result?.winner ?? "red", rank: "flag" }, rules.theme),
    h("span", { class: "player" }, h("bdi", {}, game.title ?? who), h("small", {}, about), inFull),
    h("span", { class: isDue ? "badge due" : "badge" }, label),
  );
  return h("li", {}, link);
}

/** @type {(game: GameSummary) => { label: string, isDue: boolean }} */
function standing(game) {
  const { you, status, result } = game;
  if (result) return { label: verdict(game, result), isDue: false };
  if (!you && status === "waiting") {
    return { label: game.invited ? t("Invitation") : t("Join"), isDue: !game.invited || needsMe(game) };
  }
  if (!you) return { label: t("Watch"), isDue: false };
  const isDue = needsMe(game);
  if (status === "playing") return { label: isDue ? t("Your turn") : t("Their turn"), isDue };
  return { label: isDue ? t("Set up@due") : t("Waiting"), isDue };
}
