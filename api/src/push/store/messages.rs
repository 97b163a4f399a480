//! The queue of messages. Only the first of a subscription's can be claimed.

use std::time::Duration;

use diesel::{
    prelude::*,
    sql_types::{self, Array, BigInt, Bool, Integer, Nullable, Text, Timestamptz},
};
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;

use crate::{
    platform::{
        ServerResult,
        db::{Connection, Db, parse, statement},
    },
    push::PushKind,
};

pub struct Queued {
    pub subscription: Uuid,
    pub kind: PushKind,
    pub game: Option<Uuid>,
    pub tournament: Option<Uuid>,
    pub opponent: Option<Uuid>,
    pub ply: Option<i32>,
    pub created_at: Timestamp,
    pub attempts: u32,
}

/// Queues a message for each of these accounts, which comes with its opponent.
pub async fn queue_for_tournament(
    transaction: &mut Connection,
    kind: PushKind,
    tournament: Uuid,
    players: impl IntoIterator<Item = (Uuid, Option<Uuid>)>,
) -> QueryResult<()> {
    let (accounts, opponents): (Vec<Uuid>, Vec<Option<Uuid>>) = players.into_iter().unzip();
    let queueing = statement::<Bool>(
        "SELECT queue_push(account, $1, NULL, $2, opponent, NULL) FROM unnest($3, $4) AS player (account, opponent)
         WHERE EXISTS (SELECT FROM push_subscriptions WHERE user_id = account)",
    )
    .bind::<Text>(<&str>::from(kind))
    .bind::<sql_types::Uuid>(tournament)
    .bind::<Array<sql_types::Uuid>>(accounts)
    .bind::<Array<Nullable<sql_types::Uuid>>>(opponents);
    queueing.execute(transaction).await.map(drop)
}

/// Takes up to `most` messages that are due, longest due first, and makes them due again after `span`.
pub async fn claim(db: &Db, most: usize, span: Duration) -> ServerResult<Vec<i64>> {
    let claiming = statement::<BigInt>(
        "UPDATE push_messages SET due_at = $2 WHERE id = ANY (ARRAY(
             SELECT id FROM push_messages AS own
             WHERE due_at <= $1 AND id = (SELECT min(id) FROM push_messages WHERE subscription_id = own.subscription_id)
             ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED
         )) RETURNING id",
    )
    .bind::<Timestamptz>(db.now())
    .bind::<Timestamptz>(db.now() + span)
    .bind::<BigInt>(most as i64);
    db.run(async |connection| claiming.load(connection).await).await
}

pub async fn find(db: &Db, id: i64) -> ServerResult<Option<Queued>> {
    type Id = Nullable<sql_types::Uuid>;
    let finding = statement::<(sql_types::Uuid, Text, Id, Id, Id, Nullable<Integer>, Timestamptz, Integer)>(
        "SELECT subscription_id, kind, game_id, tournament_id, opponent, ply, created_at, attempts FROM push_messages
         WHERE id = $1",
    );
    db.run(async |connection| {
        let mut rows: Vec<(_, String, _, _, _, _, _, i32)> = finding.bind::<BigInt>(id).load(connection).await?;
        let Some((subscription, kind, game, tournament, opponent, ply, created_at, attempts)) = rows.pop() else {
            return Ok(None);
        };
        let (kind, attempts) = (parse(&kind)?, attempts.unsigned_abs());
        Ok(Some(Queued { subscription, kind, game, tournament, opponent, ply, created_at, attempts }))
    })
    .await
}

/// Makes all of the subscription's messages wait, since its service has refused this one for now.
pub async fn postpone(db: &Db, id: i64, subscription: Uuid, wait: Duration) -> ServerResult<()> {
    let postponing = statement::<Bool>(
        "UPDATE push_messages SET due_at = $3, attempts = attempts + (id = $1)::integer WHERE subscription_id = $2",
    );
    let postponing =
        postponing.bind::<BigInt>(id).bind::<sql_types::Uuid>(subscription).bind::<Timestamptz>(db.now() + wait);
    db.run(async |connection| postponing.execute(connection).await.map(drop)).await
}

/// Deletes a message, and claims the subscription's next for `span`.
pub async fn replace_by_next(db: &Db, id: i64, subscription: Uuid, span: Duration) -> ServerResult<Option<i64>> {
    let replacing = statement::<BigInt>(
        "WITH sent AS (DELETE FROM push_messages WHERE id = $1 RETURNING id)
         UPDATE push_messages SET due_at = $4
         WHERE id = (SELECT min(id) FROM push_messages WHERE subscription_id = $2 AND id > (SELECT id FROM sent)) AND due_at <= $3
         RETURNING id",
    )
    .bind::<BigInt>(id)
    .bind::<sql_types::Uuid>(subscription)
    .bind::<Timestamptz>(db.now())
    .bind::<Timestamptz>(db.now() + span);
    Ok(db.run(async |connection| replacing.load(connection).await).await?.pop())
}
