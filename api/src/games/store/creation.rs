//! Storing a new game, with all that belongs to it, in one transaction.

use std::sync::Arc;

use diesel::sql_types::{self, Binary, Bool};
use diesel_async::{AsyncConnection, RunQueryDsl};

use super::{
    append::{self, Change},
    keys::{self, KeyUse},
    practice::NewPractice,
    seeks::NewSeek,
};
use crate::{
    http::IdempotencyKey,
    platform::{
        ServerResult,
        db::{Db, is_duplicate, statement},
    },
};

/// A new game, and what is stored with it.
pub struct Creation<'a> {
    pub change: Change,
    pub key: Option<&'a IdempotencyKey>,
    pub seek: Option<NewSeek<'a>>,
    pub practice: Option<NewPractice>,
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
