//! What a player is told when a round starts, or their opponent checks in.

use diesel::sql_types::{self, Bool, Integer, Nullable, Timestamptz};
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;

use super::Tournaments;
use crate::platform::{ServerResult, db::statement};

/// Something that has happened in one of an account's tournaments.
#[derive(Clone, Copy, PartialEq)]
pub struct Notice {
    pub kind: &'static str,
    pub tournament: Uuid,
    pub round: i32,
    /// Tells one check-in from the next.
    checked_in_at: Option<Timestamp>,
}

impl Tournaments {
    /// For each of the account's latest 200 tournaments, the latest that has happened in its present round since then.
    pub async fn notices(&self, account: Uuid, since: Timestamp) -> ServerResult<Vec<Notice>> {
        let listing = statement::<(sql_types::Uuid, Integer, Bool, Nullable<Timestamptz>)>(
            "SELECT id, round, bye IS NOT DISTINCT FROM $1 OR byes ? round::text, checked_in_at FROM (
                 SELECT tournament_id AS id, entry, byes FROM tournament_players WHERE user_id = $1
                 ORDER BY tournament_number DESC LIMIT 200
             ) AS own, LATERAL (
                 SELECT round, bye, started_at FROM tournament_rounds WHERE tournament_id = id ORDER BY round DESC LIMIT 1
             ) AS latest, LATERAL (
                 SELECT max(CASE $1 WHEN red THEN blue_checked_in_at WHEN blue THEN red_checked_in_at END) AS checked_in_at
                 FROM tournament_boards WHERE tournament_id = id
                     AND game_id IS NULL AND result IS NULL AND coalesce(red_checked_in_at, blue_checked_in_at) IS NOT NULL
             ) AS opponent WHERE entry = 'playing' AND greatest(started_at, checked_in_at) >= $2",
        );
        let listing = listing.bind::<sql_types::Uuid>(account).bind::<Timestamptz>(since);
        let notice = |(tournament, round, has_bye, checked_in_at)| Notice {
            kind: match checked_in_at {
                Some(_) => "check_in",
                None if has_bye => "bye",
                None => "round_started",
            },
            checked_in_at,
            tournament,
            round,
        };
        Ok(self.db.run(async |connection| listing.load(connection).await).await?.into_iter().map(notice).collect())
    }
}
