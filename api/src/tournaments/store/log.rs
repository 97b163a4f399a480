//! The log of what arbiters have done.

use diesel::{
    QueryResult,
    sql_types::{self, BigInt, Bool, Integer, Nullable, Text, Timestamptz},
};
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;

use crate::{
    platform::{
        ServerResult,
        db::{Connection, Db, only, parse, statement},
    },
    tournaments::{Tournament, log::Deed},
};

pub struct Line {
    pub version: i32,
    pub at: Timestamp,
    pub arbiter: Uuid,
    pub deed: Deed,
}

/// For a `tournament` that has just been saved.
pub async fn insert(
    transaction: &mut Connection,
    tournament: &Tournament,
    at: Timestamp,
    arbiter: Uuid,
    deed: &Deed,
) -> QueryResult<()> {
    let inserting = statement::<Bool>(
        "INSERT INTO tournament_log (tournament_id, version, at, arbiter, action, round, board, subject, details)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
    )
    .bind::<sql_types::Uuid>(tournament.id)
    .bind::<Integer>(tournament.version.cast_signed())
    .bind::<Timestamptz>(at)
    .bind::<sql_types::Uuid>(arbiter)
    .bind::<Text>(<&str>::from(deed.action))
    .bind::<Nullable<Integer>>(deed.round.map(u32::cast_signed))
    .bind::<Nullable<Integer>>(deed.board.map(u32::cast_signed))
    .bind::<Nullable<sql_types::Uuid>>(deed.subject)
    .bind::<Text>(deed.details.to_string());
    inserting.execute(transaction).await.map(drop)
}

pub async fn newest(db: &Db, tournament: Uuid, before: Option<i32>, limit: i64) -> ServerResult<Vec<Line>> {
    type About = (Nullable<Integer>, Nullable<Integer>, Nullable<sql_types::Uuid>);
    let listing = statement::<(Integer, Timestamptz, sql_types::Uuid, Text, About, Text)>(
        "SELECT version, at, arbiter, action, round, board, subject, details FROM tournament_log
         WHERE tournament_id = $1 AND version < $2 ORDER BY version DESC LIMIT $3",
    )
    .bind::<sql_types::Uuid>(tournament)
    .bind::<Integer>(before.unwrap_or(i32::MAX))
    .bind::<BigInt>(limit);
    type Row = (i32, Timestamp, Uuid, String, (Option<i32>, Option<i32>, Option<Uuid>), String);
    let read = |(version, at, arbiter, action, (round, board, subject), details): Row| {
        let (round, board) = (round.map(i32::cast_unsigned), board.map(i32::cast_unsigned));
        let deed = Deed { round, board, subject, details: parse(&details)?, ..Deed::of(parse(&action)?) };
        Ok(Line { version, at, arbiter, deed })
    };
    db.run(async |connection| listing.load(connection).await?.into_iter().map(read).collect()).await
}

pub async fn has_taken_back(db: &Db, tournament: Uuid, round: u32) -> ServerResult<bool> {
    let finding = statement::<Bool>(
        "SELECT EXISTS (SELECT FROM tournament_log WHERE tournament_id = $1 AND action = 'take_back_round' AND round = $2)",
    )
    .bind::<sql_types::Uuid>(tournament)
    .bind::<Integer>(round.cast_signed());
    db.run(async |connection| only(finding.load(connection).await?)).await
}

/// A ruling keeps a reason, since that is what marks it as one.
pub async fn remove_reasons(transaction: &mut Connection, tournament: Uuid) -> QueryResult<()> {
    let removing = statement::<Bool>(
        "WITH rulings AS (UPDATE tournament_boards SET reason = '-' WHERE tournament_id = $1 AND reason IS NOT NULL)
         UPDATE tournament_log SET details = jsonb_set(details::jsonb, '{reason}', 'null')::text
         WHERE tournament_id = $1 AND details::jsonb ->> 'reason' IS NOT NULL",
    );
    removing.bind::<sql_types::Uuid>(tournament).execute(transaction).await.map(drop)
}
