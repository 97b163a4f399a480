//! Reports as they are stored. The migrations say what the columns mean.

use diesel::{
    prelude::*,
    sql_types::{self, Array, BigInt, Bool, Text},
};
use diesel_async::{AsyncConnection, RunQueryDsl};
use stratego_engine::Timestamp;
use uuid::Uuid;

use crate::{
    accounts::admin::Note,
    platform::{
        ServerResult,
        db::{Db, statement},
    },
};

diesel::table! {
    reports {
        id -> Uuid,
        number -> BigInt,
        created_at -> Timestamptz,
        reporter -> Uuid,
        user_id -> Uuid,
        reason -> Text,
        text -> Nullable<Text>,
        game_id -> Nullable<Uuid>,
        tournament_id -> Nullable<Uuid>,
        chat -> Text,
        status -> Text,
        note -> Nullable<Text>,
        closed_at -> Nullable<Timestamptz>,
        closed_by -> Nullable<Uuid>,
        expires_at -> Nullable<Timestamptz>,
    }
}

#[derive(Queryable, Selectable)]
#[diesel(table_name = reports)]
pub struct Row {
    #[diesel(embed)]
    pub filed: Filed,
    #[diesel(embed)]
    pub handling: Handling,
}

/// What the reporter has given.
#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = reports)]
pub struct Filed {
    pub id: Uuid,
    pub created_at: Timestamp,
    pub reporter: Uuid,
    pub user_id: Uuid,
    pub reason: String,
    pub text: Option<String>,
    pub game_id: Option<Uuid>,
    pub tournament_id: Option<Uuid>,
    pub chat: String,
}

/// What administrators have made of it.
#[derive(Clone, PartialEq, Queryable, Selectable, AsChangeset)]
#[diesel(table_name = reports, treat_none_as_null = true)]
pub struct Handling {
    pub status: String,
    pub note: Option<String>,
    pub closed_at: Option<Timestamp>,
    pub closed_by: Option<Uuid>,
    pub expires_at: Option<Timestamp>,
}

#[derive(Queryable)]
pub struct Listed {
    pub number: i64,
    pub id: Uuid,
    /// Whether the chats up to this one are small enough for one answer. The first always is.
    pub fits: bool,
}

pub async fn insert(db: &Db, filed: &Filed) -> ServerResult<()> {
    db.run(async |connection| diesel::insert_into(reports::table).values(filed).execute(connection).await.map(drop))
        .await
}

pub async fn newest(
    db: &Db,
    statuses: &[&str],
    user: Option<Uuid>,
    before: Option<i64>,
    limit: i64,
) -> ServerResult<Vec<Listed>> {
    macro_rules! newest_of {
        ($runs:literal) => {
            concat!(
                "SELECT number, id, sum(bytes) OVER (ORDER BY number DESC) - bytes < 1000000 FROM ",
                $runs,
                " ORDER BY number DESC LIMIT $3"
            )
        };
    }
    let listing = statement::<(BigInt, sql_types::Uuid, Bool)>(match user {
        None => newest_of!(
            "unnest($1) AS wanted, LATERAL (
                 SELECT number, id, octet_length(chat) AS bytes FROM reports WHERE status = wanted AND number < $2
                 ORDER BY number DESC LIMIT $3
             ) AS run"
        ),
        Some(_) => newest_of!(
            "(
                 SELECT number, id, octet_length(chat) AS bytes FROM reports
                 WHERE user_id = $4 AND number < $2 AND array_position($1, status) IS NOT NULL ORDER BY number DESC LIMIT $3
             ) AS run"
        ),
    });
    let listing =
        listing.bind::<Array<Text>>(statuses).bind::<BigInt>(before.unwrap_or(i64::MAX)).bind::<BigInt>(limit);
    let listing = user.into_iter().fold(listing, |listing, user| listing.bind::<sql_types::Uuid>(user));
    db.run(async |connection| listing.load(connection).await).await
}

/// Newest first.
pub async fn read(db: &Db, ids: &[Uuid]) -> ServerResult<Vec<Row>> {
    let reading = reports::table.filter(reports::id.eq_any(ids)).order(reports::number.desc());
    db.run(async |connection| reading.select(Row::as_select()).load(connection).await).await
}

pub async fn handle(db: &Db, id: Uuid, handling: &Handling, note: &Note) -> ServerResult<()> {
    db.run(async |connection| {
        let storing = connection.transaction(async |connection| {
            diesel::update(reports::table.find(id)).set(handling).execute(connection).await?;
            note.store(connection).await
        });
        storing.await
    })
    .await
}

pub async fn count_open(db: Db) -> ServerResult<i64> {
    db.run(async |connection| reports::table.filter(reports::status.eq("open")).count().get_result(connection).await)
        .await
}

pub async fn delete_closed(db: &Db, account: Uuid) -> ServerResult<()> {
    let own = reports::table.filter(reports::reporter.eq(account).or(reports::user_id.eq(account)));
    let deleting = diesel::delete(own.filter(reports::closed_at.is_not_null()));
    db.run(async |connection| deleting.execute(connection).await.map(drop)).await
}

pub async fn delete_expired(db: &Db) -> ServerResult<()> {
    db.delete_expired(
        "DELETE FROM reports WHERE id = ANY (ARRAY(SELECT id FROM reports WHERE expires_at <= $1 LIMIT $2 FOR UPDATE SKIP LOCKED))",
    )
    .await
}
