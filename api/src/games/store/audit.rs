//! Reading all that is stored, page by page, while servers go on writing.

use diesel::{
    prelude::*,
    sql_types::{self, Array, BigInt, Bool, Integer, Nullable, Text},
};
use diesel_async::{RunQueryDsl, SimpleAsyncConnection};
use serde_json::Value;
use stratego_engine::Side;
use uuid::Uuid;

use super::drafts::from_symbols;
use crate::{
    accounts::builtin,
    platform::{
        ServerError, ServerResult,
        db::{Connection, Db, statement},
    },
};

/// The cursor outlives its snapshot, on the database's disk: a snapshot held throughout would keep the rows that every
/// move leaves behind from being cleared away. All three tables are asked, to find what lacks its row in `games`.
const BEGIN: &str = "
    BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
    DECLARE audit SCROLL CURSOR WITH HOLD FOR
    SELECT id, position IS NOT NULL AS settled
    FROM (SELECT id FROM games UNION SELECT DISTINCT game_id FROM events UNION SELECT game_id FROM participants) known
    LEFT JOIN games USING (id) ORDER BY position, id";

/// The games that there were at one moment, those that ratings had counted first and in that order.
pub struct Audit {
    connection: Connection,
    db: Db,
    pub games: u64,
}

/// All that is stored about a game beside its log, read at one moment.
pub struct StoredGame {
    pub id: Uuid,
    /// Whether the ratings that came with the audit had counted it.
    pub settled: bool,
    /// The highest sequence number in its log; 0 if it has none.
    pub last_seq: u32,
    /// Its columns in `games` by name, or `null`.
    pub row: Value,
    /// Its rows in `participants`, likewise.
    pub participants: Vec<Value>,
}

impl StoredGame {
    /// Whether it is an import, a built-in bot plays in it, or nothing at all is left of it.
    pub fn may_be_erased(&self) -> bool {
        let is_bot =
            |side: Side| self.row[side.name()].as_str().and_then(|id| builtin::level_of(id.parse().ok()?)).is_some();
        self.row["imported"] == true
            || Side::BOTH.into_iter().any(is_bot)
            || self.row.is_null() && self.last_seq == 0 && self.participants.is_empty()
    }

    pub fn has_unreadable_draft(&self, side: Side) -> bool {
        self.row[format!("{side}_draft")].as_str().is_some_and(|symbols| from_symbols(symbols, side).is_err())
    }
}

#[derive(QueryableByName)]
struct Listed {
    #[diesel(sql_type = sql_types::Uuid)]
    id: Uuid,
    #[diesel(sql_type = Bool)]
    settled: bool,
}

impl Audit {
    /// Begins an audit. Also gives what `read_too` finds at that very moment.
    pub async fn begin<T>(
        db: &Db,
        read_too: impl AsyncFnOnce(&mut Connection) -> QueryResult<T>,
    ) -> ServerResult<(Self, T)> {
        let mut connection = db.dedicated_connection().await?;
        connection.batch_execute(BEGIN).await?;
        let found = read_too(&mut connection).await?;
        connection.batch_execute("COMMIT").await?;
        let games = statement::<BigInt>("MOVE FORWARD ALL IN audit").execute(&mut connection).await? as u64;
        connection.batch_execute("MOVE ABSOLUTE 0 IN audit").await?;
        Ok((Self { connection, db: db.clone(), games }, found))
    }

    /// The next games to check; empty when none are left.
    pub async fn next_page(&mut self) -> ServerResult<Vec<StoredGame>> {
        let page: Vec<Listed> = diesel::sql_query("FETCH 200 FROM audit").load(&mut self.connection).await?;
        let reading = statement::<(Nullable<Integer>, Text)>(
            "SELECT (SELECT max(seq) FROM events WHERE game_id = game), json_build_array(
                 (SELECT to_json(games) FROM games WHERE id = game),
                 ARRAY(SELECT to_json(participants) FROM participants WHERE game_id = game)
             )::text
             FROM unnest($1) WITH ORDINALITY AS page (game, place) ORDER BY place",
        )
        .bind::<Array<sql_types::Uuid>>(page.iter().map(|listed| listed.id).collect::<Vec<_>>());
        let rows: Vec<(Option<i32>, String)> = self.db.run(async |connection| reading.load(connection).await).await?;
        let stored = page.into_iter().zip(rows).map(|(Listed { id, settled }, (last_seq, json))| {
            let (row, participants) =
                serde_json::from_str(&json).map_err(|error| ServerError::Internal(format!("game {id}: {error}")))?;
            let last_seq = last_seq.and_then(|seq| seq.try_into().ok()).unwrap_or(0);
            Ok(StoredGame { id, settled, last_seq, row, participants })
        });
        stored.collect()
    }
}
