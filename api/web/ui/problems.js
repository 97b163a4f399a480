// What has gone wrong, in the player's words. The server's own sentences are for programmers, and only in English.

import { Refusal } from "../api/http.js";
import { t } from "./language.js";
import { momentOf, span } from "./words.js";

/** @typedef {Record<string, string | undefined>} Sentences */

const REGISTER = t("This needs a registered account. Register first.");
const LOG_IN = t("You are not logged in. Log in, and try again.");
const NO_USER = t("Nobody has this name.");
const FINISHED = t("The tournament is finished.");

/** @type {Sentences} */
const BY_CODE = {
  unauthenticated: LOG_IN,
  token_expired: LOG_IN,
  not_a_player: t("You have no seat in this game."),
  forbidden: t("You may not do that."),
  quota_exceeded: t("A limit of this server is reached. Try again later."),
  not_found: t("That does not exist, or no longer."),
  wrong_status: t("That is not possible now."),
  not_your_turn: t("It is not your turn yet."),
  stale_ply: t("The game has moved on meanwhile."),
  game_full: t("The game has been joined meanwhile."),
  already_ready: t("You are ready, so your setup can no longer change."),
  username_taken: t("That username is taken. Choose another, or log in if it is yours."),
  no_draw_offer: t("No draw is on offer."),
  draw_already_offered: t("Move before you offer a draw again."),
  not_claimable: t("The win cannot be claimed yet."),
  too_large: t("That is too large for this server."),
  invalid_request: t("That is not valid."),
  invalid_setup: t("That setup is not valid for this game."),
  not_your_piece: t("You have no piece there."),
  immovable_piece: t("That piece never moves."),
  illegal_path: t("That piece cannot go there."),
  blocked: t("Something is in the way."),
  scout_strike: t("In this game a run cannot end in a fight. Attack from the next square."),
  chase_rule: t("That would repeat a position of the chase. Play something else."),
  invalid_rescue: t("That rescue is not possible."),
};

/** @type {(limit: number, field: string | null) => Sentences} */
function byRule(limit, field) {
  const bound = field?.endsWith("_s") ? span(limit) : limit;
  return {
    too_small: t("This must be at least {bound}.", { bound }),
    too_large: t("This can be at most {bound}.", { bound }),
    text: t("Write 1 to {limit} characters, on one line.", { limit }),
    unknown_push_service: t("This server does not send to this browser's push service."),
    wrong_credentials: t("The username or the password is wrong."),
    wrong_password: t("Your present password is wrong."),
    wrong_code: t("The username or the recovery code is wrong, or the code is used up."),
    password_length: t("A password has 8 to 256 characters."),
    invalid_username: t("A username has 3 to 32 letters, digits, _ or -, and no accents."),
    reserved_username: t("Names that begin with guest- or bot- are reserved."),
    official_username: t("This name is kept for whoever runs this server."),
    sealed: t("This game is sealed: only its players see the ranks that stayed hidden."),
    guest_in_chat: REGISTER,
    chat_silenced: t("You cannot write to this user."),
    reporting_oneself: t("You cannot report yourself."),
    seek_for_people: t("This player asks for a person as the opponent."),
    seek_for_bots: t("This player asks for a bot as the opponent."),
    outside_rating_range: t("This player asks for an opponent whose rating is within {range} of theirs.", {
      range: limit,
    }),
    not_an_admin: t("Only an administrator may do this."),
    kept_apart: t("You cannot play this user."),
    no_such_user: NO_USER,
    unknown_opponent: NO_USER,
    no_such_player: NO_USER,
    opponent_is_creator: t("You cannot invite yourself."),
    unblockable: t("You cannot block yourself or a built-in bot."),
    suspending_oneself: t("You cannot suspend yourself."),
    builtin_subject: t("A built-in bot cannot be changed."),
    guest_subject: t("That user is a guest, and this works only on a registered account."),
    not_for_guests: REGISTER,
    not_a_member: REGISTER,
    rated_guest: REGISTER,
    guest_in_rated_game: REGISTER,
    rated_with_unregistered_opponent: t("In a rated game the opponent needs a registered account."),
    not_invited: t("The empty seat is kept for somebody else."),
    overdue: t("It is too late: the time has run out."),
    over_at_ply: t("The game is over at this move. Choose an earlier one."),
    not_straight: t("Pieces move along a row or a column."),
    too_far: t("That piece moves one square at a time."),
    beyond_double_step: t("That piece takes at most two steps."),
    lake: t("A lake is in the way."),
    own_piece: t("Your own piece stands there."),
    two_squares: t("A piece may go back and forth for {turns} turns in a row at most.", { turns: limit }),
    not_for_gravon: t("Gravon XML cannot hold this game. Download it as JSON."),
    not_the_organiser: t("Only the organiser may do this."),
    not_an_arbiter: t("Only an arbiter may do this."),
    too_many_arbiters: t("A tournament has at most {limit} arbiters.", { limit }),
    own_board: t("You cannot rule on your own board. Ask another arbiter."),
    own_opponent: t("You cannot take out your own opponent. Ask another arbiter."),
    own_advantage: t("You cannot decide this for yourself. Ask another arbiter."),
    own_check_in: t("You cannot decide this for yourself. Ask another arbiter."),
    other_players: t("The round has been paired anew, and this board has other players."),
    outdated: t("The tournament has changed meanwhile. Close this, and pair the round again."),
    not_open: t("This can be changed only before the first round."),
    description: t("Write at most {limit} characters.", { limit }),
    entrants_online: t("Players without an account have been entered, so it must be played at tables."),
    only_people: t("This tournament is for people only."),
    only_bots: t("This tournament is for bots only."),
    name_taken: t("A player of that name is in this tournament already."),
    account_gone: t("That account is suspended or deleted."),
    no_reason: t("Give a reason."),
    too_many_rounds: t("These players can fill at most {count|# round|# rounds}. Change the settings.", {
      count: limit,
    }),
    no_boards: t("Pair at least two players."),
    met_before: t("Two players on one board have met before."),
    not_free: t("A player on these boards has left or sits out. Pair the round again."),
    no_pairing_of_the_rest: t("The players cannot all be paired without repeating a game."),
    paired_otherwise: t("Another arbiter has started this round meanwhile."),
    under_way: t("The round has a result or a move, so it cannot be taken back."),
    round_closed: t("The round has closed. An arbiter will decide your board."),
    over: FINISHED,
    finished: FINISHED,
    entries_closed: t("It is too late to join."),
    full: t("The tournament is full: it takes {limit} players.", { limit }),
    too_many_players: t("This system takes at most {limit} players, and more have joined.", { limit }),
    no_entry_code: t("This tournament needs an entry code. Ask its organiser."),
    wrong_entry_code: t("The entry code is wrong."),
    removed: t("An arbiter has removed you."),
    start_has_passed: t("That time has passed, and a round needs at least two players."),
    undecided: t("A board is undecided. Wait for its game, or set its result."),
    too_few_players: t("A round needs at least two players."),
    no_pairing: t("The players cannot be paired again, so the tournament is now finished."),
  };
}

/** @type {(limit: number) => Sentences} */
function byQuota(limit) {
  const imports = t("Your imports are at their limit of {limit} moves. Delete some first.", { limit });
  return {
    open_games: t("You have {limit} unfinished games. End one first.", { limit }),
    lobby_games: t("You have {limit} games in the lobby. Call one off first.", { limit }),
    chat_lines_in_one_place: t("You have written {limit} lines here, which is the most.", { limit }),
    unanswered_invitations: t("This player has {limit} invitations of yours. Wait for an answer.", { limit }),
    declined_invitations: t("This player has declined several of your invitations. Try again later."),
    imported_plies: imports,
    guests_imported_plies: imports,
    analyses: t("You have {limit} analyses under way. Wait for one to end.", { limit }),
    organised_tournaments: t("You organise {limit} unfinished tournaments. End one first.", { limit }),
    tournament_entries: t("You play in {limit} unfinished tournaments. Withdraw from one first.", { limit }),
    program_tokens: t("You have {limit} apps and tokens. Revoke one on your account's page first.", { limit }),
    push_subscriptions: t("{limit} devices are notified already. Remove one on your account's page first.", { limit }),
    saved_setups: t("You have {limit} saved setups. Delete one first.", { limit }),
    blocks: t("You have blocked {limit} users. Unblock one first.", { limit }),
    streams: t("Too many tabs are open. Close some first."),
  };
}

/** @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) return error instanceof Error ? error.message : String(error);
  const { code, rule, field, limit, wait, status, suspension } = error;
  if (suspension) return suspensionIn(suspension);
  if (status === 429) return t("That is too much at once. Try again in {time}.", { time: span(roundedUp(wait ?? 1)) });
  // Only the server can say what is wrong within a file.
  if (code === "invalid_record") return `${t("This is no valid record.")} ${error.message}`;
  const quota = code === "quota_exceeded" && limit !== null ? byQuota(limit)[rule ?? ""] : undefined;
  return (
    quota ??
    byRule(limit ?? 0, field)[rule ?? ""] ??
    BY_CODE[code] ??
    t("The server has failed, with status {status}.", { status })
  );
}

/** @param {import("openapi").Suspension} suspension */
function suspensionIn({ reason, until, contact }) {
  return [
    until ? t("This account is suspended until {time}.", { time: momentOf(until) }) : t("This account is suspended."),
    contact ? t("Ask {contact}.", { contact }) : t("Ask whoever runs this server."),
    reason && `${t("Reason")}: ${reason}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {number} seconds */
function roundedUp(seconds) {
  const unit = seconds > 7200 ? 3600 : seconds > 120 ? 60 : 1;
  return Math.ceil(seconds / unit) * unit;
}
