// What a tournament's arbiters have done.

import { api } from "../api/client.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { paged } from "../ui/paged.js";
import { momentOf, RESULTS } from "../ui/words.js";
import { STATUSES } from "./words.js";

/** @import { ArbiterAction, BoardResult, TournamentEntry, TournamentLogEntry } from "openapi" */
/** @import { Page, State } from "./screen.js" */
/** @typedef {{ result?: BoardResult | null, reason?: string | null, chosen_boards?: number, status?: TournamentEntry, seed?: number, byes?: Record<string, number>, name?: true }} Details */

/** @type {Record<string, string>} */
const SETTINGS = {
  name: t("Name"),
  description: t("Description"),
  system: t("System"),
  venue: t("Venue"),
  entrants: t("Open to"),
  rounds: t("Rounds"),
  cycles: t("Rounds"),
  ruleset: t("Ruleset"),
  clock: t("Clock"),
  rated: t("Rated"),
  seal_setups: t("Sealed setups"),
  visibility: t("Only for those who have the link"),
  entry_code: t("Entry code"),
  points: t("Points"),
  starts_at: t("Start"),
  pause_s: t("Next round"),
  setup_s: t("Time to set up"),
  window_s: t("Time to meet"),
};

/** @param {Page} page */
export function log({ path, signal }) {
  const list = h("ul", { class: "deeds" });
  const element = h("details", { class: "box" }, h("summary", {}, t("What the arbiters have done")), list);
  const load = (/** @type {string | undefined} */ cursor) =>
    api("get", "/tournaments/{id}/log", { path, query: { cursor }, signal });
  /** @type {ReturnType<typeof paged> | undefined} */
  let pages;
  let version = 0;

  function read() {
    if (!element.open) return;
    if (pages) void pages.reload();
    else element.append((pages = paged(list, load, row, t("Nothing yet."))).footer);
  }
  element.addEventListener("toggle", read);

  /** @param {State} state */
  function draw({ tournament }) {
    if (version !== tournament.version) read();
    version = tournament.version;
  }

  return { element, draw };
}

/** @param {TournamentLogEntry} entry */
const row = (entry) =>
  h(
    "li",
    {},
    h("small", { class: "muted" }, `${momentOf(entry.at)} · ${entry.by.username}`),
    h("p", {}, wordsFor(entry)),
  );

/** @param {TournamentLogEntry} entry */
function wordsFor({ action, round, board, player, details: values }) {
  const details = /** @type {Details} */ (values);
  const about = { round: round ?? 0, board: board ?? 0, name: player?.username ?? "" };
  const result = details.result ? RESULTS[details.result] : t("Undecided");
  const settings = [...new Set(Object.keys(details).map((name) => SETTINGS[name]))].join(", ");
  /** @type {Record<ArbiterAction, string>} */
  const words = {
    change_tournament: t("Changed: {settings}.", { settings }),
    add_arbiter: t("{name} became an arbiter.", about),
    remove_arbiter: t("{name} is no longer an arbiter.", about),
    add_player: t("{name} was entered.", about),
    change_player: `${about.name}: ${changesOf(details).join("; ")}.`,
    remove_player: t("{name} was removed.", about),
    start_round: details.chosen_boards
      ? t("Round {round} was paired by hand.", about)
      : t("Round {round} was started.", about),
    take_back_round: t("Round {round} was taken back.", about),
    set_result: `${t("Round {round}, board {board}", about)}: ${result}.`,
    remove_reasons: t("An administrator removed the arbiters' reasons."),
    end_tournament: t("The tournament was ended."),
  };
  return `${words[action]} ${details.reason ?? ""}`;
}

/** @param {Details} details */
function changesOf({ status, seed, byes, name }) {
  const sitsOut = Object.entries(byes ?? {}).map(([round, count]) =>
    t("sits out round {round} for {count|# point|# points}", { round, count }),
  );
  const cleared = byes && sitsOut.length === 0 && t("sits out no further round");
  return [
    name && t("has a new name"),
    status && STATUSES[status],
    seed && t("seed {seed}", { seed }),
    ...sitsOut,
    cleared,
  ].filter(Boolean);
}
