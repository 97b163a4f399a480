//! What a player is told when a round starts.

use diesel::sql_types::{self, Bool, Integer, Timestamptz};
use diesel_async::RunQueryDsl;
use serde::Serialize;
use stratego_engine::Timestamp;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Tournaments;
use crate::platform::{ServerResult, db::statement};

/// Something that has happened in one of the caller's tournaments.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(tag = "type", rename = "notice")]
#[schema(as = NoticeMessage)]
pub struct Notice {
    /// `round_started`, or `bye` if the round has started without a game for the caller. Later releases may add kinds.
    kind: &'static str,
    /// The tournament's id.
    tournament: Uuid,
    /// The round, from 1.
    round: i32,
}

impl Tournaments {
    /// For each of the account's latest 200 tournaments, its present round if that has started since then.
    pub async fn notices(&self, account: Uuid, since: Timestamp) -> ServerResult<Vec<Notice>> {
        let listing = statement::<(sql_types::Uuid, Integer, Bool)>(
            "SELECT id, round, bye IS NOT DISTINCT FROM $1 FROM (
                 SELECT tournament_id AS id, entry FROM tournament_players WHERE user_id = $1
                 ORDER BY tournament_number DESC LIMIT 200
             ) AS own, LATERAL (
                 SELECT round, bye, started_at FROM tournament_rounds WHERE tournament_id = id ORDER BY round DESC LIMIT 1
             ) AS latest WHERE entry = 'playing' AND started_at >= $2",
        );
        let listing = listing.bind::<sql_types::Uuid>(account).bind::<Timestamptz>(since);
        let notice = |(tournament, round, has_bye)| Notice {
            kind: if has_bye { "bye" } else { "round_started" },
            tournament,
            round,
        };
        Ok(self.db.run(async |connection| listing.load(connection).await).await?.into_iter().map(notice).collect())
    }
}
