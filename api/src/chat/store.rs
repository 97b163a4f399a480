//! Lines and mutes.

use diesel::{
    Queryable,
    sql_types::{self, Array, BigInt, Bool, Integer, Nullable, Text, Timestamptz},
};
use diesel_async::{AsyncConnection, RunQueryDsl};
use serde::{Deserialize, Serialize};
use stratego_engine::Timestamp;
use uuid::Uuid;

use super::room::{Place, Room};
use crate::{
    live::{News, announce},
    platform::{
        ServerResult,
        db::{Db, Statement, statement},
    },
};

/// Reports store their copies in this form, so its fields' names must not change.
#[derive(Queryable, Serialize, Deserialize)]
pub struct StoredLine {
    pub(super) id: i64,
    pub(super) at: Timestamp,
    pub author: Uuid,
    pub(super) text: String,
}

type LineColumns = (BigInt, Timestamptz, sql_types::Uuid, Text);

/// Whether the line is shown to the account `$1`.
macro_rules! is_shown {
    () => {
        "$1 = ANY (readers) AND (author = $1 OR (
             SELECT id > after_line FROM chat_mutes WHERE user_id = $1 AND chat_mutes.place = chat_lines.place
         ) IS NOT TRUE)"
    };
}

fn for_reader<Row>(sql: &'static str, reader: Uuid, room: Uuid) -> Statement<'static, Row> {
    statement(sql).bind::<sql_types::Uuid>(reader).bind::<sql_types::Uuid>(room)
}

pub(super) async fn insert(
    db: &Db,
    room: &Room,
    author: Uuid,
    text: &str,
    readers: &[Uuid],
) -> ServerResult<StoredLine> {
    let board = match room.place {
        Place::Game(_) => None,
        Place::Board { tournament, round, board } => Some((tournament, round.cast_signed(), board.cast_signed())),
    };
    let inserting = statement::<LineColumns>(
        "INSERT INTO chat_lines (place, tournament_id, round, board, at, author, text, readers)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING id, at, author, text",
    )
    .bind::<sql_types::Uuid>(room.id)
    .bind::<Nullable<sql_types::Uuid>>(board.map(|board| board.0))
    .bind::<Nullable<Integer>>(board.map(|board| board.1))
    .bind::<Nullable<Integer>>(board.map(|board| board.2))
    .bind::<Timestamptz>(db.now())
    .bind::<sql_types::Uuid>(author)
    .bind::<Text>(text)
    .bind::<Array<sql_types::Uuid>>(readers);
    let news: Vec<News> = readers.iter().copied().map(News::Chat).collect();
    db.run(async |connection| {
        let storing = connection.transaction(async |connection| {
            let line = inserting.get_result(connection).await?;
            announce(connection, &news).await.map(|()| line)
        });
        storing.await
    })
    .await
}

/// The lines of a room that the reader is shown, oldest first.
pub(super) async fn after(
    db: &Db,
    room: Uuid,
    reader: Uuid,
    line: Option<i64>,
    limit: i64,
) -> ServerResult<Vec<StoredLine>> {
    let sql = concat!(
        "SELECT id, at, author, text FROM chat_lines WHERE place = $2 AND id > $3 AND ",
        is_shown!(),
        " ORDER BY id LIMIT $4"
    );
    let listing = for_reader::<LineColumns>(sql, reader, room).bind::<BigInt>(line.unwrap_or(0)).bind::<BigInt>(limit);
    db.run(async |connection| listing.load(connection).await).await
}

/// The lines that the reader is shown in all places, by id. `OFFSET 0` keeps the planner on the index of times.
pub(super) async fn since(db: &Db, reader: Uuid, since: Timestamp) -> ServerResult<Vec<(Place, StoredLine)>> {
    let listing = statement::<(sql_types::Uuid, Nullable<(sql_types::Uuid, Integer, Integer)>, LineColumns)>(concat!(
        "SELECT place, tournament_id, round, board, id, at, author, text
         FROM (SELECT * FROM chat_lines WHERE at >= $2 AND $1 = ANY (readers) OFFSET 0) AS chat_lines WHERE ",
        is_shown!(),
        " ORDER BY id"
    ));
    let listing = listing.bind::<sql_types::Uuid>(reader).bind::<Timestamptz>(since);
    let placed = |(room, board, line): (Uuid, Option<(Uuid, i32, i32)>, StoredLine)| match board {
        Some((tournament, round, board)) => {
            (Place::Board { tournament, round: round as u32, board: board as u32 }, line)
        }
        None => (Place::Game(room), line),
    };
    Ok(db.run(async |connection| listing.load(connection).await).await?.into_iter().map(placed).collect())
}

/// The last lines that were written for the reader in a game, and at a tournament's boards where the author has written.
pub(super) async fn latest(
    db: &Db,
    reader: Uuid,
    author: Uuid,
    game: Option<Uuid>,
    tournament: Option<Uuid>,
    limit: i64,
) -> ServerResult<Vec<StoredLine>> {
    let sql = concat!(
        "SELECT * FROM (
             SELECT id, at, author, text FROM chat_lines WHERE place = ANY (ARRAY(
                 SELECT $3 UNION SELECT place FROM chat_lines WHERE author = $2 AND tournament_id = $4
             )) AND $1 = ANY (readers) AND ",
        is_shown!(),
        " ORDER BY id + 0 DESC LIMIT $5) AS copied ORDER BY id"
    );
    let listing = for_reader::<LineColumns>(sql, reader, author)
        .bind::<Nullable<sql_types::Uuid>>(game)
        .bind::<Nullable<sql_types::Uuid>>(tournament)
        .bind::<BigInt>(limit);
    db.run(async |connection| listing.load(connection).await).await
}

/// An author's lines in one room, or in all.
pub(super) async fn count(db: &Db, author: Uuid, room: Option<Uuid>) -> ServerResult<i64> {
    let counting = match room {
        Some(room) => for_reader::<BigInt>(
            "SELECT count(*) FILTER (WHERE author = $1) FROM chat_lines WHERE place = $2",
            author,
            room,
        ),
        None => statement("SELECT count(*) FROM chat_lines WHERE author = $1").bind::<sql_types::Uuid>(author),
    };
    db.run(async |connection| counting.get_result(connection).await).await
}

pub(super) async fn mute(db: &Db, room: Uuid, reader: Uuid) -> ServerResult<()> {
    let sql = "INSERT INTO chat_mutes SELECT $1, $2, coalesce(max(id + 0), 0) FROM chat_lines WHERE place = $2 ON CONFLICT DO NOTHING";
    db.run(async |connection| for_reader::<Bool>(sql, reader, room).execute(connection).await.map(drop)).await
}

pub(super) async fn unmute(db: &Db, room: Uuid, reader: Uuid) -> ServerResult<()> {
    let deleting = for_reader::<Bool>("DELETE FROM chat_mutes WHERE user_id = $1 AND place = $2", reader, room);
    db.run(async |connection| deleting.execute(connection).await.map(drop)).await
}

pub(super) async fn is_muted(db: &Db, room: Uuid, reader: Uuid) -> ServerResult<bool> {
    let asking =
        for_reader::<Bool>("SELECT EXISTS (SELECT FROM chat_mutes WHERE user_id = $1 AND place = $2)", reader, room);
    db.run(async |connection| asking.get_result(connection).await).await
}

/// Deletes an account's mutes and some of its lines. False if it had no line left.
pub(super) async fn delete_some(db: &Db, account: Uuid) -> ServerResult<bool> {
    let deleting = statement::<Bool>(
        "WITH mutes AS (DELETE FROM chat_mutes WHERE user_id = $1)
         DELETE FROM chat_lines WHERE id = ANY (ARRAY(SELECT id FROM chat_lines WHERE author = $1 ORDER BY tournament_id LIMIT 5000))",
    );
    Ok(db.run(async |connection| deleting.bind::<sql_types::Uuid>(account).execute(connection).await).await? > 0)
}

pub(super) async fn delete_expired(db: &Db) -> ServerResult<()> {
    db.delete_expired(
        "DELETE FROM chat_lines WHERE id = ANY (ARRAY(
             SELECT id FROM chat_lines WHERE at <= $1 - interval '90 days' ORDER BY at LIMIT $2 FOR UPDATE SKIP LOCKED
         ))",
    )
    .await
}
