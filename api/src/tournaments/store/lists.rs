//! Finding and counting tournaments.

use diesel::{
    prelude::*,
    sql_types::{self, Array, BigInt, Text},
};
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::row::{Row, tournaments};
use crate::{
    platform::{
        ServerResult,
        db::{Db, statement},
    },
    tournaments::{Status, Tournament},
};

/// Reads the newest public tournaments of each status from the index, and merges them.
const PUBLIC: &str = "
    SELECT id FROM unnest($1) AS wanted, LATERAL (
        SELECT id, number FROM tournaments WHERE visibility = 'public' AND status = wanted AND number < $2
        ORDER BY number DESC LIMIT $3
    ) AS run ORDER BY number DESC LIMIT $3";

const OF_ACCOUNT: &str = "
    SELECT id FROM (
        SELECT id, number FROM unnest($1) AS wanted, LATERAL (
            SELECT id, number FROM tournaments WHERE organiser = $4 AND status = wanted AND number < $2
            ORDER BY number DESC LIMIT $3
        ) AS organised
        UNION (
            SELECT id, number FROM tournaments
            WHERE arbiters <> '{}' AND arbiters @> ARRAY[$4] AND status = ANY ($1) AND number < $2
            ORDER BY number DESC LIMIT $3
        )
        UNION (
            SELECT id, tournament_number FROM tournament_players JOIN tournaments ON id = tournament_id
            WHERE user_id = $4 AND status = ANY ($1) AND tournament_number < $2
            ORDER BY tournament_number DESC LIMIT $3
        )
    ) AS own ORDER BY number DESC LIMIT $3";

/// The public tournaments, or those that `account` organises, arbitrates or has joined, with a number below `before`.
pub async fn newest(
    db: &Db,
    account: Option<Uuid>,
    statuses: &[Status],
    before: Option<i64>,
    limit: i64,
) -> ServerResult<Vec<Tournament>> {
    let finding = statement::<sql_types::Uuid>(if account.is_some() { OF_ACCOUNT } else { PUBLIC })
        .bind::<Array<Text>>(statuses.iter().map(<&str>::from).collect::<Vec<_>>())
        .bind::<BigInt>(before.unwrap_or(i64::MAX))
        .bind::<BigInt>(limit);
    let finding = account.into_iter().fold(finding, |finding, account| finding.bind::<sql_types::Uuid>(account));
    db.run(async |connection| {
        let ids: Vec<Uuid> = finding.load(connection).await?;
        let reading = tournaments::table.filter(tournaments::id.eq_any(ids)).order(tournaments::number.desc());
        reading.select(Row::as_select()).load(connection).await?.into_iter().map(Row::read).collect()
    })
    .await
}

/// Counts the organiser's unfinished tournaments.
pub async fn count_organised(db: &Db, organiser: Uuid) -> ServerResult<i64> {
    let counting =
        statement::<BigInt>("SELECT count(*) FROM tournaments WHERE organiser = $1 AND status IN ('open', 'running')")
            .bind::<sql_types::Uuid>(organiser);
    db.run(async |connection| counting.get_result(connection).await).await
}

/// Counts the unfinished tournaments in which the player plays, leaving out `except`.
pub async fn count_joined(db: &Db, player: Uuid, except: Uuid) -> ServerResult<i64> {
    let counting = statement::<BigInt>(
        "SELECT count(*) FROM tournament_players JOIN tournaments ON id = tournament_id
         WHERE user_id = $1 AND entry = 'playing' AND status <> 'finished' AND id <> $2",
    )
    .bind::<sql_types::Uuid>(player)
    .bind::<sql_types::Uuid>(except);
    db.run(async |connection| counting.get_result(connection).await).await
}

/// The unfinished tournaments that the account organises, arbitrates or plays in, or could be brought back into.
pub async fn unfinished_of(db: &Db, account: Uuid) -> ServerResult<Vec<Uuid>> {
    let finding = statement::<sql_types::Uuid>(
        "SELECT id FROM tournaments WHERE organiser = $1 AND status IN ('open', 'running')
         UNION SELECT id FROM tournaments WHERE arbiters <> '{}' AND arbiters @> ARRAY[$1] AND status <> 'finished'
         UNION SELECT id FROM tournament_players JOIN tournaments ON id = tournament_id
         WHERE user_id = $1 AND (entry = 'playing' OR dropped_in IS NOT NULL) AND status <> 'finished'",
    )
    .bind::<sql_types::Uuid>(account);
    db.run(async |connection| finding.load(connection).await).await
}
