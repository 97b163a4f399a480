// How games, clocks and results are put into words.

/** @import { GameResult, GameSummary, Reason, Ruleset, Side, TimeControl } from "openapi" */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Ruleset} ruleset */
export const rulesetName = (ruleset) => (ruleset === "ucc" ? "UCC" : capital(ruleset));

/** @type {(count: number, noun: string) => string} */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Keeps each number on one line with its unit.
 * @param {string} text
 */
export const unbroken = (text) => text.replace(/([\d+]) /g, "$1\u00a0");

/** @type {(game: GameSummary, side: Side) => string} */
export const nameOf = ({ players }, side) => players[side]?.username ?? capital(side);

/** @param {number} seconds */
export function span(seconds) {
  if (seconds % 86_400 === 0) return plural(seconds / 86_400, "day");
  if (seconds % 3600 === 0) return `${seconds / 3600} h`;
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

/** @param {Partial<TimeControl> | null} clock */
export function clockName(clock) {
  if (clock?.per_move_s) return `${span(clock.per_move_s)} a move`;
  if (!clock?.initial_s) return "No clock";
  if (clock.delay_s) return `${span(clock.initial_s)} + ${span(clock.delay_s)} delay`;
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
export const dayOf = (time) => new Date(time).toLocaleDateString([], { dateStyle: "medium" });

/** @param {string} time */
export const momentOf = (time) =>
  new Date(time).toLocaleString([], { weekday: "short", hour: "numeric", minute: "2-digit" });

/** @param {Pick<GameSummary, "ruleset" | "rated" | "visibility"> & Partial<Pick<GameSummary, "from_ply">> & { clock: Partial<TimeControl> | null }} game */
export function settingsOf(game) {
  const { ruleset, clock, rated, visibility, from_ply } = game;
  const practice = typeof from_ply === "number" && `Practice from move ${from_ply}`;
  return [
    rulesetName(ruleset),
    practice,
    clock && clockName(clock),
    rated && "Rated",
    visibility === "private" && "Private",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @type {(game: GameSummary, result: GameResult) => string} */
export function verdict(game, { winner, reason }) {
  if (reason === "aborted") return game.aborted_by === "invited" ? "Declined" : "Called off";
  if (!winner) return reason === "unknown" ? "No result" : "Draw";
  if (!game.you) return `${capital(winner)} won`;
  return winner === game.you ? "You won" : "You lost";
}

/** @type {(game: GameSummary, result: GameResult) => string} */
export function reasonOf(game, { winner, reason }) {
  const who = (/** @type {Side} */ side) => (side === game.you ? "You" : nameOf(game, side));
  const loser = winner ? who(winner === "red" ? "blue" : "red") : "A player";
  const flag = game.rules.theme === "animals" ? "apple" : "flag";
  const { aborted_by: by, invited } = game;
  const calledOff =
    by === "invited" ? `${invited?.username ?? "The invited player"} declined.` : by && `${who(by)} called it off.`;
  /** @type {Record<Reason, string>} */
  const reasons = {
    flag_captured: `${winner ? who(winner) : "A player"} captured the ${flag}.`,
    no_moves: winner ? `${loser} had no move left.` : "Neither side had a move left.",
    quiet_limit: `${game.rules.quiet_limit ?? "Too many"} moves passed without a fight.`,
    move_limit: `The game reached its limit, after ${plural(game.ply, "move")}.`,
    resigned: `${loser} resigned.`,
    agreed_draw: "The players agreed to a draw.",
    timeout: `${loser} ran out of time.`,
    aborted: calledOff || "The game did not begin in time.",
    abandoned: `${loser} left the game.`,
    forfeit: `${loser} forfeited.`,
    unknown: "The record does not say how the game ended.",
  };
  // A later server may know more reasons.
  return reasons[reason] ?? "The game is over.";
}
