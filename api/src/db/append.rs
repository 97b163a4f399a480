//! Writing to logs.

use diesel::{
    pg::Pg,
    prelude::*,
    serialize::{self, Output, ToSql, WriteTuple},
    sql_types::{self, Array, BigInt, Bool, Integer, Nullable, SmallInt, Text, Timestamptz},
};
use diesel_async::{AsyncConnection, RunQueryDsl};
use stratego_engine::{Entry, Event, Header, Origin, Player, Side, Status, Timestamp};
use uuid::Uuid;

use super::{
    Connection, Db, DbResult, IdempotencyKey, KeyUse, error::is_duplicate, only, schema::games, statement::statement,
};

/// Events for one game, to be stored only if it is still as it was read.
#[derive(Debug)]
pub struct Change {
    /// The header after the events.
    header: Header,
    events: Vec<String>,
    times: Vec<Option<Timestamp>>,
    read_revision: Option<i32>,
    participants: Option<Vec<Uuid>>,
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
        let regrouped = before.is_none_or(|before| before.status != after.status);
        Self {
            header: after.clone(),
            events: entries.iter().map(|entry| entry.event.encode()).collect(),
            times: entries.iter().map(|entry| entry.at).collect(),
            read_revision,
            participants: regrouped.then(|| after.participants().collect()),
            due_at,
        }
    }

    fn read_version(&self) -> i32 {
        self.header.version.cast_signed() - self.events.len() as i32
    }

    /// Whether it is one event in a game that was being played and still is.
    fn is_play(&self) -> bool {
        self.header.status == Status::Playing && self.participants.is_none() && self.events.len() == 1
    }
}

/// A new game, and what is stored with it.
pub struct Creation<'a> {
    pub change: Change,
    pub key: Option<&'a IdempotencyKey>,
    /// The settings by which others may find it, in quick pairing.
    pub seek: Option<&'a str>,
}

impl Db {
    /// Commits changes together. Says for each whether it was made, and gives the epoch of names.
    ///
    /// One notification carries them all and holds 8,000 bytes, so at most 180 fit in a call.
    pub async fn append(&self, changes: &[Change]) -> DbResult<(Vec<bool>, i64)> {
        let (places, names_epoch) = if changes.iter().all(Change::is_play) {
            self.run(async |connection| append_plays(connection, changes).await).await?
        } else {
            self.run(async |connection| append(connection, changes).await).await?
        };
        let made = (1..).take(changes.len()).map(|place| places.contains(&place)).collect();
        Ok((made, names_epoch))
    }

    /// Stores a new game. False, with nothing stored, if its key or its seek is taken.
    pub async fn create_game(&self, creation: Creation<'_>) -> DbResult<bool> {
        let (change, header) = (&creation.change, &creation.change.header);
        let name = |side| match &header.players[side] {
            Some(Player::Imported(name)) => Some(name.as_str()),
            _ => None,
        };
        let row = diesel::insert_into(games::table).values((
            games::id.eq(header.id),
            games::ruleset.eq(header.settings.ruleset.name()),
            games::visibility.eq(header.settings.visibility.name()),
            games::imported.eq(matches!(header.settings.origin, Origin::Import(_))),
            games::red_name.eq(name(Side::Red)),
            games::blue_name.eq(name(Side::Blue)),
            games::seek.eq(creation.seek),
            games::sought_at.eq(creation.seek.map(|_| header.created_at)),
        ));
        self.run(async |connection| {
            let stored = connection.transaction(async |connection| {
                if let Some(key) = creation.key {
                    key.insert(connection, KeyUse { game_id: header.id, created_game: true }).await?;
                }
                row.execute(connection).await?;
                append(connection, std::slice::from_ref(change)).await
            });
            match stored.await {
                Err(error) if is_duplicate(&error) => Ok(false),
                stored => stored.map(|_| true),
            }
        })
        .await
    }
}

async fn append(connection: &mut Connection, changes: &[Change]) -> QueryResult<(Vec<i32>, i64)> {
    let append = statement::<(Array<Integer>, BigInt)>(
        "SELECT append_events($1, $2, $3), names_epoch FROM installation WHERE one",
    )
    .bind::<Array<sql_types::Uuid>>(column(changes, |change| change.header.id))
    .bind::<Array<GameChange>>(changes)
    .bind::<SmallInt>(Event::FORMAT);
    only(append.load(connection).await?)
}

async fn append_plays(connection: &mut Connection, plays: &[Change]) -> QueryResult<(Vec<i32>, i64)> {
    let append = statement::<(Array<Integer>, BigInt)>(
        "SELECT append_plays($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11), names_epoch FROM installation WHERE one",
    )
    .bind::<Array<sql_types::Uuid>>(column(plays, |play| play.header.id))
    .bind::<Array<Integer>>(column(plays, Change::read_version))
    .bind::<Array<Text>>(column(plays, |play| &play.events[0]))
    .bind::<Array<Nullable<Timestamptz>>>(column(plays, |play| play.times[0]))
    .bind::<SmallInt>(Event::FORMAT)
    .bind::<Array<Integer>>(column(plays, |play| i32::from(play.header.ply)))
    .bind::<Array<Nullable<Text>>>(column(plays, |play| play.header.draw_offer.map(Side::name)))
    .bind::<Array<Nullable<BigInt>>>(column(plays, |play| Some(play.header.clock?.left.red_ms)))
    .bind::<Array<Nullable<BigInt>>>(column(plays, |play| Some(play.header.clock?.left.blue_ms)))
    .bind::<Array<Nullable<Timestamptz>>>(column(plays, |play| play.header.clock?.deadline))
    .bind::<Array<Nullable<Timestamptz>>>(column(plays, |play| play.due_at));
    only(append.load(connection).await?)
}

fn column<'a, T>(changes: &'a [Change], field: impl Fn(&'a Change) -> T) -> Vec<T> {
    changes.iter().map(field).collect()
}

#[derive(sql_types::SqlType)]
#[diesel(postgres_type(name = "game_change"))]
struct GameChange;

#[rustfmt::skip]
type GameChangeFields = (
    sql_types::Uuid, Integer, Nullable<Integer>, Array<Text>, Array<Nullable<Timestamptz>>,
    Nullable<Array<sql_types::Uuid>>, Nullable<Timestamptz>,
    Text, Nullable<sql_types::Uuid>, Nullable<sql_types::Uuid>, Bool, Bool, Integer, Nullable<Text>,
    Nullable<BigInt>, Nullable<BigInt>, Nullable<Timestamptz>,
    Nullable<Text>, Nullable<Text>, Nullable<Timestamptz>,
);

impl ToSql<GameChange, Pg> for Change {
    fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Pg>) -> serialize::Result {
        let (header, left) = (&self.header, self.header.clock.map(|clock| clock.left));
        let fields = (
            header.id,
            self.read_version(),
            self.read_revision,
            &self.events,
            &self.times,
            &self.participants,
            self.due_at,
            header.status.name(),
            header.account(Side::Red),
            header.account(Side::Blue),
            header.ready.red,
            header.ready.blue,
            i32::from(header.ply),
            header.draw_offer.map(Side::name),
            left.map(|left| left.red_ms),
            left.map(|left| left.blue_ms),
            header.clock.and_then(|clock| clock.deadline),
            header.result.and_then(|result| result.winner).map(Side::name),
            header.result.map(|result| result.reason.name()),
            header.finished_at,
        );
        WriteTuple::<GameChangeFields>::write_tuple(&fields, &mut out.reborrow())
    }
}
