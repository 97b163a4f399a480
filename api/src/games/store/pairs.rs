//! What two accounts have had to do with each other.

use diesel::{
    prelude::*,
    sql_types::{self, BigInt, Nullable, Timestamptz},
};
use diesel_async::RunQueryDsl;
use serde::Serialize;
use stratego_engine::Timestamp;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::platform::{
    ServerResult,
    db::{Db, only, statement},
};

/// How one user has done against another, in their public games other than practice.
#[derive(Serialize, ToSchema, Queryable)]
pub struct Score {
    /// Games that the first has won.
    wins: i64,
    /// Games that were drawn. Aborted ones do not count.
    draws: i64,
    /// Games that the first has lost.
    losses: i64,
}

pub async fn score(db: &Db, user: Uuid, opponent: Uuid) -> ServerResult<Score> {
    let counting = statement::<(BigInt, BigInt, BigInt)>(
        "SELECT count(*) FILTER (WHERE stage = 'won'), count(*) FILTER (WHERE stage = 'drawn'),
             count(*) FILTER (WHERE stage = 'lost')
         FROM participants WHERE opponent = $2 AND user_id = $1 AND listed
             AND (SELECT true FROM practice_games WHERE practice_games.game_id = participants.game_id) IS NULL",
    )
    .bind::<sql_types::Uuid>(user)
    .bind::<sql_types::Uuid>(opponent);
    db.run(async |connection| only(counting.load(connection).await?)).await
}

#[derive(Queryable)]
pub struct Invitations {
    pub unanswered: i64,
    pub declined: i64,
    pub last_declined_at: Option<Timestamp>,
}

/// Counts the unanswered invitations, and those of the latest twenty declined ones that were declined after `since`.
pub async fn invitations(db: &Db, inviter: Uuid, invited: Uuid, since: Timestamp) -> ServerResult<Invitations> {
    let counting = statement::<(BigInt, BigInt, Nullable<Timestamptz>)>(
        "SELECT (SELECT count(*) FROM participants WHERE opponent = $1 AND user_id = $2 AND stage COLLATE \"C\" = 'invited'),
             count(*), max(at)
         FROM (
             SELECT (SELECT finished_at FROM games WHERE id = game_id) AS at FROM participants
             WHERE opponent = $1 AND user_id = $2 AND stage COLLATE \"C\" = 'declined' ORDER BY number DESC LIMIT 20
         ) declined WHERE at >= $3",
    )
    .bind::<sql_types::Uuid>(inviter)
    .bind::<sql_types::Uuid>(invited)
    .bind::<Timestamptz>(since);
    db.run(async |connection| only(counting.load(connection).await?)).await
}

/// The unanswered invitations from either account to the other.
pub(in crate::games) async fn invitations_between(db: &Db, one: Uuid, other: Uuid) -> ServerResult<Vec<Uuid>> {
    let listing = statement::<sql_types::Uuid>(
        "SELECT game_id FROM participants WHERE opponent = $1 AND user_id = $2 AND stage COLLATE \"C\" = 'invited'
         UNION ALL SELECT game_id FROM participants WHERE opponent = $2 AND user_id = $1 AND stage COLLATE \"C\" = 'invited'",
    );
    let listing = listing.bind::<sql_types::Uuid>(one).bind::<sql_types::Uuid>(other);
    db.run(async |connection| listing.load(connection).await).await
}

/// A game's rematch, unless none has been asked for or all were called off.
pub async fn rematch_of(db: &Db, game: Uuid) -> ServerResult<Option<Uuid>> {
    let finding = statement::<sql_types::Uuid>("SELECT id FROM games WHERE rematch_of = $1 AND stage <> 'aborted'");
    db.run(async |connection| finding.bind::<sql_types::Uuid>(game).get_result(connection).await.optional()).await
}
