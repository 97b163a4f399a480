// How games, clocks and results are put into words.

import { locale, t } from "./language.js";

/** @import { BoardResult, GameResult, GameSummary, Level, Reason, Ruleset, Side, TimeControl } from "openapi" */

/** @type {Record<Ruleset, string>} */
const RULESETS = {
  classic: t("Classic"),
  animals: t("Animals"),
  tournament: t("Tournament"),
  barrage: t("Barrage"),
  duel: t("Duel"),
  lightning: t("Lightning"),
  ucc: "UCC",
  free: t("Free"),
};
/** @type {Record<Level, string>} */
export const LEVELS = {
  random: t("Random"),
  beginner: t("Beginner"),
  novice: t("Novice"),
  amateur: t("Amateur"),
  expert: t("Expert"),
  master: t("Master"),
};

/** @type {Record<BoardResult, string>} */
export const RESULTS = {
  red: t("Red won"),
  blue: t("Blue won"),
  draw: t("Draw"),
  red_forfeits: t("Red forfeits"),
  blue_forfeits: t("Blue forfeits"),
  both_forfeit: t("Both forfeit"),
  both_lose: t("Both lose"),
};
/** Within so long, a weekday says which day is meant. */
const NEAR_MS = 3 * 86_400_000;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Ruleset} ruleset */
export const rulesetName = (ruleset) => RULESETS[ruleset];

/** @param {Side} side */
export const sideName = (side) => (side === "red" ? t("red") : t("blue"));

/** @param {number} count */
export const movesOf = (count) => t("{count|# move|# moves}", { count });

/** @type {(one: string, other: string) => string} */
export const versus = (one, other) => t("{one} vs {other}", { one, other });

/**
 * Keeps each number on one line with its unit.
 * @param {string} text
 */
export const unbroken = (text) => text.replace(/([\d+]) /g, "$1\u00a0");

/** @type {(game: GameSummary, side: Side) => string} */
export const nameOf = ({ players }, side) => players[side]?.username ?? capital(sideName(side));

/** @param {number} seconds */
export function span(seconds) {
  if (seconds % 86_400 === 0) return t("{count|# day|# days}", { count: seconds / 86_400 });
  if (seconds % 3600 === 0) return t("{count} h", { count: seconds / 3600 });
  return seconds % 60 === 0 ? t("{count} min", { count: seconds / 60 }) : t("{count} s", { count: seconds });
}

/** @param {Partial<TimeControl> | null} clock */
export function clockName(clock) {
  if (clock?.per_move_s) return t("{time} a move", { time: span(clock.per_move_s) });
  if (!clock?.initial_s) return t("No clock");
  if (clock.delay_s) return t("{time} + {delay} delay", { time: span(clock.initial_s), delay: span(clock.delay_s) });
  return span(clock.initial_s) + (clock.increment_s ? ` + ${span(clock.increment_s)}` : "");
}

/** @param {{ rating: number, provisional: boolean }} rating */
export const ratingName = ({ rating, provisional }) => `${rating}${provisional ? "?" : ""}`;

/** @param {number} change */
export const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

/**
 * What is possible is never shown as nothing.
 * @param {number} share
 */
export const percent = (share) => (share > 0 && share < 0.005 ? "<1%" : `${Math.round(100 * share)}%`);

/** @param {string} time */
export const dayOf = (time) => new Date(time).toLocaleDateString(locale, { dateStyle: "medium" });

/** @param {string} time */
export function momentOf(time) {
  const isNear = Math.abs(Date.parse(time) - Date.now()) < NEAR_MS;
  const date = isNear ? {} : /** @type {const} */ ({ day: "numeric", month: "short", year: "numeric" });
  return new Date(time).toLocaleString(locale, { weekday: "short", ...date, hour: "numeric", minute: "2-digit" });
}

/** @param {Pick<GameSummary, "ruleset" | "rated" | "visibility"> & Partial<Pick<GameSummary, "from_ply" | "result" | "sealed" | "wishes">> & { clock: Partial<TimeControl> | null }} game */
export function settingsOf(game) {
  const { ruleset, clock, rated, visibility, from_ply: ply } = game;
  const range = game.wishes?.rating_range;
  const practice = typeof ply === "number" && t("Practice from move {ply}", { ply });
  return [
    rulesetName(ruleset),
    practice,
    clock && clockName(clock),
    rated && game.result?.reason !== "adjudicated" && t("Rated"),
    visibility === "private" && t("Private"),
    game.sealed && t("Sealed"),
    game.wishes?.opponents === "people" && t("People only"),
    game.wishes?.opponents === "bots" && t("Bots only"),
    typeof range === "number" && t("Rating within {range}", { range }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @type {(game: GameSummary, result: GameResult) => string} */
export function verdict(game, { winner, reason }) {
  if (game.ruling) return t("Ruling: {result}", { result: RESULTS[game.ruling.result] });
  if (reason === "aborted") return game.aborted_by === "invited" ? t("Declined") : t("Called off");
  if (!winner) return reason === "unknown" ? t("No result") : t("Draw");
  if (!game.you) return winner === "red" ? t("Red won") : t("Blue won");
  return winner === game.you ? t("You won") : t("You lost");
}

/** @type {(game: GameSummary, result: GameResult) => string} */
export function reasonOf(game, result) {
  const { ruling, aborted_by: by } = game;
  if (!ruling) return endOf(game, result);
  const isEndedByIt = result.reason === "adjudicated" || (result.reason === "aborted" && !by);
  const words = `${ruling.by?.username ?? t("The arbiter")}: ${ruling.reason}`;
  return isEndedByIt ? words : `${endOf(game, result)} ${words}`;
}

/** @type {(game: GameSummary, result: GameResult) => string} */
function endOf(game, { winner, reason }) {
  const { aborted_by: by, invited, you, rules } = game;
  const loser = winner && (winner === "red" ? "blue" : "red");
  const actor = reason === "flag_captured" ? winner : by === "invited" ? null : (by ?? loser);
  const [name, isYou] = [actor ? nameOf(game, actor) : t("A player"), you !== null && actor === you];
  const flag = isYou ? t("You captured the flag.") : t("{name} captured the flag.", { name });
  const apple = isYou ? t("You captured the apple.") : t("{name} captured the apple.", { name });
  const stuck = isYou ? t("You had no move left.") : t("{name} had no move left.", { name });
  const calledOff = isYou ? t("You called it off.") : t("{name} called it off.", { name });
  const declined = t("{name} declined.", { name: invited?.username ?? name });
  const unbegun = game.tournament
    ? t("The game did not begin in time, or its round was taken back.")
    : t("The game did not begin in time.");
  /** @type {Record<Reason, string>} */
  const reasons = {
    flag_captured: rules.theme === "animals" ? apple : flag,
    no_moves: winner ? stuck : t("Neither side had a move left."),
    quiet_limit: rules.quiet_limit
      ? t("{count|# move|# moves} passed without a fight.", { count: rules.quiet_limit })
      : t("Too many moves passed without a fight."),
    move_limit: t("The game reached its limit, after {count|# move|# moves}.", { count: game.ply }),
    resigned: isYou ? t("You resigned.") : t("{name} resigned.", { name }),
    agreed_draw: t("The players agreed to a draw."),
    timeout: isYou ? t("You ran out of time.") : t("{name} ran out of time.", { name }),
    aborted: by === "invited" ? declined : by ? calledOff : unbegun,
    adjudicated: t("An arbiter decided the game."),
    abandoned: isYou ? t("You left the game.") : t("{name} left the game.", { name }),
    forfeit: isYou ? t("You forfeited.") : t("{name} forfeited.", { name }),
    unknown: t("The record does not say how the game ended."),
  };
  return reasons[reason];
}
