//! Writing to logs. One statement writes the events, the games' rows and the participants, so they never disagree.

mod statement;

use std::sync::Arc;

use diesel::{prelude::*, result::Error::RollbackTransaction};
use diesel_async::{AsyncConnection, RunQueryDsl};
use stratego_engine::{Entry, Header, Status, Timestamp};

use super::{
    projection::{GameRow, ParticipantRow},
    schema::games,
};
use crate::{
    live::{Announcer, News, announce},
    platform::{
        ServerResult,
        db::{Connection, Db, is_lock_timeout, only},
        sha256,
    },
};
use statement::append;

/// How long a change that holds up no other waits for a lock.
const PATIENCE: &str = "2s";
const LONGEST_IN_A_BATCH: usize = 16;
const STORED_AT_ONCE: usize = 128;

/// Events for one game, to be stored only if it is still as it was read.
#[derive(Debug)]
pub struct Change {
    /// The row after the events.
    pub(super) row: GameRow,
    events: Vec<(String, Option<Timestamp>)>,
    read_revision: Option<i32>,
    /// Whether the game is in play before and after, as for nearly all changes.
    is_play: bool,
    /// Empty unless the status has changed.
    participants: Vec<ParticipantRow>,
    due_at: Option<Timestamp>,
}

impl Change {
    /// The change from the header `before`, which a new game lacks. `read_revision` is that of the drafts, if they were read.
    pub fn new(
        before: Option<&Header>,
        entries: &[Entry],
        after: &Header,
        read_revision: Option<i32>,
        due_at: Option<Timestamp>,
    ) -> Self {
        let has_new_status = before.is_none_or(|before| before.status != after.status);
        Self {
            row: GameRow::of(after),
            events: entries.iter().map(|entry| (entry.event.encode(), entry.at)).collect(),
            read_revision,
            is_play: !has_new_status && after.status == Status::Playing,
            participants: if has_new_status { ParticipantRow::all(after).collect() } else { Vec::new() },
            due_at,
        }
    }

    /// A new game's row, before its first event.
    fn empty_row(&self) -> GameRow {
        GameRow { version: 0, ..self.row.clone() }
    }

    /// A digest of an import's setups and moves. Digests are stored, so the way to compute them must not change.
    pub fn digest(&self) -> Vec<u8> {
        let played = self.events.get(3..self.events.len() - 1).unwrap_or_default();
        sha256(played.iter().map(|(json, _)| json.as_str()).collect::<String>().as_bytes())
    }

    pub(super) fn times(&self) -> impl Iterator<Item = Option<Timestamp>> {
        self.events.iter().map(|&(_, at)| at)
    }

    /// Whether it would hold up a batch, as the start of a game for practice can.
    pub fn is_long(&self) -> bool {
        self.events.len() > LONGEST_IN_A_BATCH
    }

    fn news(&self) -> impl Iterator<Item = News> {
        let game = News::Game { id: self.row.id, version: self.row.version.unsigned_abs() };
        self.participants.iter().map(|participant| News::User(participant.user_id)).chain([game])
    }

    fn read_version(&self) -> i32 {
        self.row.version - self.events.len() as i32
    }
}

/// What has become of a change.
#[derive(Clone, Copy)]
pub enum Appended {
    Made {
        names_epoch: i64,
    },
    /// The game is no longer as it was read.
    Stale,
    /// Another session holds this game's row, or that of a game in the same batch.
    Locked,
}

/// Commits changes together. It hardly waits for a locked row, since all other games would wait too.
pub async fn batch(db: &Db, announcer: &Announcer, changes: &[Arc<Change>]) -> ServerResult<Vec<Appended>> {
    db.holding_heartbeat(db.run(async |connection| try_append(connection, announcer, changes, "100ms").await)).await
}

/// Commits one change, and waits longer for its row.
pub async fn alone(db: &Db, announcer: &Announcer, change: Arc<Change>) -> ServerResult<Appended> {
    db.run(async |connection| only(try_append(connection, announcer, &[change], PATIENCE).await?)).await
}

/// Commits all of these changes, or none if one is stale. Gives the epoch of names if they were made.
pub async fn together(db: &Db, changes: &[Arc<Change>]) -> ServerResult<Option<i64>> {
    db.run(async |connection| {
        let appending = connection.transaction(async |connection| {
            let (made, names_epoch) = append_within(connection, changes).await?;
            if made.len() == changes.len() { Ok(names_epoch) } else { Err(RollbackTransaction) }
        });
        match appending.await {
            Err(RollbackTransaction) => Ok(None),
            appended => appended.map(Some),
        }
    })
    .await
}

async fn try_append(
    connection: &mut Connection,
    announcer: &Announcer,
    changes: &[Arc<Change>],
    patience: &str,
) -> QueryResult<Vec<Appended>> {
    let (made, names_epoch) = match append(connection, changes, patience).await {
        Err(error) if is_lock_timeout(&error) => return Ok(vec![Appended::Locked; changes.len()]),
        appended => appended?,
    };
    announcer.announce(news_of(changes, &made));
    let outcome = |place| if made.contains(&place) { Appended::Made { names_epoch } } else { Appended::Stale };
    Ok((1..).take(changes.len()).map(outcome).collect())
}

async fn append_within(transaction: &mut Connection, changes: &[Arc<Change>]) -> QueryResult<(Vec<i32>, i64)> {
    let (made, names_epoch) = append(transaction, changes, PATIENCE).await?;
    let news: Vec<News> = news_of(changes, &made).collect();
    announce(transaction, &news).await.map(|()| (made, names_epoch))
}

fn news_of(changes: &[Arc<Change>], made: &[i32]) -> impl Iterator<Item = News> {
    made.iter().flat_map(|&place| changes[place as usize - 1].news())
}

/// Stores new games, in the caller's transaction.
pub async fn new_games(transaction: &mut Connection, changes: &[Arc<Change>]) -> QueryResult<()> {
    for changes in changes.chunks(STORED_AT_ONCE) {
        let rows: Vec<GameRow> = changes.iter().map(|change| change.empty_row()).collect();
        diesel::insert_into(games::table).values(&rows).execute(transaction).await?;
        append_within(transaction, changes).await?;
    }
    Ok(())
}

/// Stores changes in the caller's transaction. False if one is stale, and then others may have been stored.
pub async fn within(transaction: &mut Connection, changes: &[Arc<Change>]) -> QueryResult<bool> {
    for changes in changes.chunks(STORED_AT_ONCE) {
        if append_within(transaction, changes).await?.0.len() < changes.len() {
            return Ok(false);
        }
    }
    Ok(true)
}
