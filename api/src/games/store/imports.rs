//! What rows hold of an import beside its log.

use std::{collections::HashMap, sync::Arc};

use diesel::sql_types::{self, Array, BigInt, Binary, Bool, Integer, Nullable, Text, Timestamptz};
use diesel_async::{AsyncConnection, RunQueryDsl};
use stratego_engine::{Entry, Game, Header, Timestamp, Visibility};
use uuid::Uuid;

use super::{
    append::{self, Change},
    deletion::delete_within,
};
use crate::{
    accounts::admin::Note,
    platform::{
        ServerResult,
        db::{Db, only, statement},
    },
};

/// The place of an import's first move in its log.
const FIRST_MOVE: usize = 7;

/// A game from an archive, ready to be stored.
pub struct Import {
    change: Arc<Change>,
    pub title: Option<String>,
    pub header: Header,
    /// The same for games with the same setups and moves.
    pub digest: Vec<u8>,
}

impl Import {
    pub fn new(game: &Game, log: &[Entry], title: Option<String>) -> Self {
        let (header, change) = (game.header(), Change::new(None, log, game.header(), None, None));
        let digest = change.digest();
        Self { change: Arc::new(change), title, header: header.clone(), digest }
    }

    /// Whether any move has its time.
    pub fn has_times(&self) -> bool {
        self.move_times().any(|at| at.is_some())
    }

    pub fn move_times(&self) -> impl Iterator<Item = Option<Timestamp>> {
        self.change.times().skip(FIRST_MOVE - 1).take(self.header.ply.into())
    }
}

/// An earlier import.
#[derive(diesel::Queryable)]
pub struct Stored {
    pub digest: Vec<u8>,
    pub id: Uuid,
    pub title: Option<String>,
}

/// For each of these digests, at most `most` of the account's imports that have it.
pub async fn with_digests(db: &Db, user: Uuid, digests: &[&[u8]], most: usize) -> ServerResult<Vec<Stored>> {
    let finding = statement::<(Binary, sql_types::Uuid, Nullable<Text>)>(
        "SELECT wanted, game_id, (SELECT title FROM games WHERE id = game_id) FROM unnest($2) AS wanted, LATERAL (
             SELECT game_id FROM participants WHERE digest = wanted AND user_id = $1 ORDER BY digest LIMIT $3
         ) found",
    )
    .bind::<sql_types::Uuid>(user)
    .bind::<Array<Binary>>(digests)
    .bind::<BigInt>(most as i64);
    db.run(async |connection| finding.load(connection).await).await
}

pub(in crate::games) async fn insert(
    db: &Db,
    importer: Uuid,
    imports: &[Import],
    replaced: &[Uuid],
) -> ServerResult<()> {
    let changes: Vec<_> = imports.iter().map(|import| import.change.clone()).collect();
    let labelling = statement::<Bool>(
        "WITH titled AS (UPDATE games SET title = $2[array_position($1, id)] WHERE id = ANY ($1))
         UPDATE participants SET digest = $3[array_position($1, game_id)], from_archive = true WHERE game_id = ANY ($1)",
    )
    .bind::<Array<sql_types::Uuid>>(imports.iter().map(|import| import.header.id).collect::<Vec<_>>())
    .bind::<Array<Nullable<Text>>>(imports.iter().map(|import| &import.title).collect::<Vec<_>>())
    .bind::<Array<Binary>>(imports.iter().map(|import| &import.digest).collect::<Vec<_>>());
    db.run(async |connection| {
        let storing = connection.transaction(async |connection| {
            append::new_games(connection, &changes).await?;
            labelling.execute(connection).await?;
            if !replaced.is_empty() {
                delete_within(connection, importer, replaced).await?;
            }
            Ok(())
        });
        storing.await
    })
    .await
}

/// When each move of an import was played.
pub async fn move_times(db: &Db, import: &Header) -> ServerResult<Vec<Option<Timestamp>>> {
    let reading = statement::<Nullable<Timestamptz>>(
        "SELECT at FROM events WHERE game_id = $1 AND seq >= $2 ORDER BY seq LIMIT $3",
    )
    .bind::<sql_types::Uuid>(import.id)
    .bind::<Integer>(FIRST_MOVE as i32)
    .bind::<BigInt>(i64::from(import.ply));
    db.run(async |connection| reading.load(connection).await).await
}

pub(in crate::games) async fn relabel(
    db: &Db,
    id: Uuid,
    title: Option<Option<String>>,
    visibility: Option<Visibility>,
    note: Option<&Note>,
) -> ServerResult<()> {
    let updating = statement::<Bool>(
        "UPDATE games SET title = CASE WHEN $2 THEN $3 ELSE title END, visibility = coalesce($4, visibility)
         WHERE id = $1 AND imported",
    )
    .bind::<sql_types::Uuid>(id)
    .bind::<Bool>(title.is_some())
    .bind::<Nullable<Text>>(title.flatten())
    .bind::<Nullable<Text>>(visibility.map(Visibility::name));
    db.run(async |connection| {
        let storing = connection.transaction(async |connection| match (updating.execute(connection).await?, note) {
            (1, Some(note)) => note.store(connection).await,
            _ => Ok(()),
        });
        storing.await
    })
    .await
}

/// The plies in imports and practice that an account has, and all accounts together.
pub async fn copied_plies(db: &Db, account: Uuid) -> ServerResult<(i64, i64)> {
    let summing = statement::<(BigInt, BigInt)>(
        "SELECT coalesce(sum(plies) FILTER (WHERE user_id = $1), 0)::bigint, coalesce(sum(plies), 0)::bigint
         FROM import_totals",
    )
    .bind::<sql_types::Uuid>(account);
    db.run(async |connection| only(summing.load(connection).await?)).await
}

/// What a search looks through: the title and both names of each of these games, a line each.
pub async fn labels(db: &Db, ids: &[Uuid]) -> ServerResult<HashMap<Uuid, String>> {
    let reading = statement::<(sql_types::Uuid, Text)>(
        "SELECT id, concat_ws(chr(10), title, red_name, blue_name) FROM games WHERE id = ANY ($1)",
    );
    let reading = reading.bind::<Array<sql_types::Uuid>>(ids);
    Ok(db.run(async |connection| reading.load(connection).await).await?.into_iter().collect())
}
