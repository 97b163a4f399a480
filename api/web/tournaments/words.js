// How a tournament is put into words.

import { t } from "../ui/language.js";
import { momentOf, settingsOf } from "../ui/words.js";

/** @import { BoardResult, Tournament } from "openapi" */

/** @type {Record<BoardResult, string>} */
export const RESULTS = {
  red: t("Red won"),
  blue: t("Blue won"),
  draw: t("Draw"),
  red_forfeits: t("Red forfeits"),
  blue_forfeits: t("Blue forfeits"),
  both_forfeit: t("Both forfeit"),
};

/** @param {Tournament} tournament */
export function formatOf(tournament) {
  const { system, cycles, last_round: rounds, players } = tournament;
  const roundRobin = cycles === 2 ? t("Double round robin") : t("Round robin");
  const format = system === "swiss" ? t("Swiss, {count|# round|# rounds}", { count: rounds }) : roundRobin;
  return `${format} · ${settingsOf(tournament)} · ${t("{count|# player|# players}", { count: players })}`;
}

/** @param {Tournament} tournament */
export function progressOf({ status, round, last_round: last, next_round_at: start }) {
  if (status === "open") return start ? momentOf(start) : t("Open");
  return status === "finished" ? t("Finished") : t("Round {round} of {last}", { round, last });
}
