//! Which games count.

use chrono::TimeDelta;
use stratego_engine::{Header, Reason};

/// Of the short games between two accounts, this many count within the window.
const MOST_SHORT_GAMES: usize = 3;
pub const SHORT_GAME_WINDOW: TimeDelta = TimeDelta::hours(24);
const SHORT_GAME_PLIES: u16 = 10;

/// Whether a game is one that can count at all.
pub fn is_rated(header: &Header) -> bool {
    let is_adjudicated = header.result.is_some_and(|result| result.reason == Reason::Adjudicated);
    header.settings.rated && header.is_played_out() && !is_adjudicated
}

pub fn is_short(header: &Header) -> bool {
    header.ply < SHORT_GAME_PLIES
}

/// `short_games` is how many short games of these two accounts have been counted within the window around its end.
pub fn counts(header: &Header, short_games: usize) -> bool {
    // Only the side to move can run out of time, and each has moved after two plies.
    let is_no_show = header.ply < 2 && header.result.is_some_and(|result| result.reason == Reason::Timeout);
    let is_surplus = is_short(header) && short_games >= MOST_SHORT_GAMES;
    is_rated(header) && !is_no_show && !is_surplus
}
