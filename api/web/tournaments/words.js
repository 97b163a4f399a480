// How a tournament is put into words.

import { t } from "../ui/language.js";
import { momentOf, settingsOf } from "../ui/words.js";

/** @import { Tournament, TournamentEnding, TournamentEntry } from "openapi" */

/** @type {Record<TournamentEntry, string>} */
export const STATUSES = { playing: t("playing"), withdrawn: t("withdrawn"), removed: t("removed") };

/** @param {Tournament} tournament */
export function formatOf(tournament) {
  const { system, cycles, last_round: rounds, players, venue } = tournament;
  const format = {
    swiss: t("Swiss, {count|# round|# rounds}", { count: rounds }),
    round_robin: cycles === 2 ? t("Double round robin") : t("Round robin"),
    manual: t("Paired by hand"),
  };
  const parts = [format[system], venue === "table" && t("At tables"), settingsOf(tournament)];
  return [...parts, t("{count|# player|# players}", { count: players })].filter(Boolean).join(" · ");
}

/** @param {Tournament} tournament */
export function progressOf({ status, system, round, rounds, last_round: last, starts_at: start }) {
  if (status === "open") return start ? momentOf(start) : t("Open");
  if (status === "finished") return t("Finished");
  return system === "manual" && !rounds ? t("Round {round}", { round }) : t("Round {round} of {last}", { round, last });
}

/**
 * Why it has ended early, if it has.
 * @param {TournamentEnding} ending
 */
export function earlyEnd({ cause, reason }) {
  return {
    completed: null,
    arbiter: reason ? t("An arbiter has ended it: {reason}", { reason }) : t("An arbiter has ended it."),
    too_few_players: t("It has ended, since fewer than two players were left."),
    no_pairing: t("It has ended, since no round could be paired without repeating a game."),
    no_arbiter: t("It has ended, since nobody is left to run it."),
  }[cause];
}
