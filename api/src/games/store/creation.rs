//! Storing a new game, with all that belongs to it, in one transaction.

use std::sync::Arc;

use diesel::{
    QueryResult,
    sql_types::{self, Binary, Bool, Integer, Nullable},
};
use diesel_async::{AsyncConnection, RunQueryDsl};
use uuid::Uuid;

use super::{
    append::{self, Change},
    keys::{self, KeyUse},
    seeks::NewSeek,
};
use crate::{
    http::IdempotencyKey,
    platform::{
        ServerResult,
        db::{Connection, Db, is_duplicate, statement},
    },
};

/// A new game, and what is stored with it.
pub struct Creation<'a> {
    pub change: Change,
    pub key: Option<&'a IdempotencyKey>,
    pub seek: Option<NewSeek<'a>>,
    pub practice: Option<NewPractice>,
}

/// Says whose quota the copied plies of a game for practice count towards.
pub struct NewPractice {
    pub creator: Uuid,
    pub plies: u16,
    pub is_against_bot: bool,
    /// The game that is to be copied, unless that has been done.
    pub source: Option<Uuid>,
}

impl NewPractice {
    async fn insert(&self, transaction: &mut Connection, game: Uuid) -> QueryResult<()> {
        let inserting = statement::<Bool>("INSERT INTO practice_games VALUES ($1, $2, $3, $4, $5)")
            .bind::<sql_types::Uuid>(game)
            .bind::<sql_types::Uuid>(self.creator)
            .bind::<Integer>(i32::from(self.plies))
            .bind::<Bool>(self.is_against_bot)
            .bind::<Nullable<sql_types::Uuid>>(self.source);
        inserting.execute(transaction).await.map(drop)
    }
}

/// Stores a new game. False, with nothing stored, if its key or its rematch is taken, or its seek's pool has grown.
pub async fn new_game(db: &Db, Creation { change, key, seek, practice }: Creation<'_>) -> ServerResult<bool> {
    let (id, digest) = (change.row.id, change.row.imported.then(|| change.digest()));
    db.run(async |connection| {
        let stored = connection.transaction(async |connection| {
            if let Some(seek) = &seek
                && !seek.may_enter(connection).await?
            {
                return Ok(false);
            }
            if let Some(key) = key {
                keys::insert(connection, key, KeyUse { game_id: id, created_game: true }, db.now()).await?;
            }
            append::new_games(connection, &[Arc::new(change)]).await?;
            if let Some(seek) = &seek {
                seek.enter(connection, id, db.now()).await?;
            }
            if let Some(practice) = &practice {
                practice.insert(connection, id).await?;
            }
            if let Some(digest) = &digest {
                let noting = statement::<Bool>("UPDATE participants SET digest = $2 WHERE game_id = $1");
                noting.bind::<sql_types::Uuid>(id).bind::<Binary>(digest).execute(connection).await?;
            }
            Ok(true)
        });
        match stored.await {
            Err(error) if is_duplicate(&error) => Ok(false),
            stored => stored,
        }
    })
    .await
}
