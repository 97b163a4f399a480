//! Reading logs, and how far they have come.

use std::{collections::HashMap, ops::RangeInclusive};

use diesel::{
    prelude::*,
    sql_types::{self, Array, BigInt, Bool, Integer, Nullable, Text, Timestamptz},
};
use diesel_async::RunQueryDsl;
use stratego_engine::{BySide, Entry, Event, SeatRating, Status, Summary, Timestamp, Visibility, Wishes};
use uuid::Uuid;

use super::schema::events;
use crate::{
    games::access::is_listed,
    platform::{
        ServerError, ServerResult,
        db::{Db, only, statement},
    },
};

/// What a cached game is checked against, and what is never cached.
#[derive(Clone)]
pub struct VersionRow {
    pub version: u32,
    pub is_finished: bool,
    pub seats: BySide<Option<Uuid>>,
    pub is_public: bool,
    pub revision: i32,
    pub(super) drafts: BySide<Option<String>>,
    pub names_epoch: i64,
    /// Since when a fault has kept the game at this version.
    pub stalled_since: Option<Timestamp>,
    pub ratings: BySide<SeatRating>,
    /// Only an import has these, and its importer can change them.
    pub visibility: Option<Visibility>,
    pub title: Option<String>,
    /// Only a seek has these.
    pub wishes: Option<Wishes>,
}

impl VersionRow {
    /// Adds what is not in the log: an import's title and present visibility, and a seek's wishes.
    pub fn complete(&self, summary: &mut Summary) {
        summary.visibility = self.visibility.unwrap_or(summary.visibility);
        summary.title.clone_from(&self.title);
        summary.wishes = self.wishes.filter(|_| summary.status == Status::Waiting);
    }
}

/// For each of these games its row, if it exists.
pub async fn versions(db: &Db, ids: &[Uuid]) -> ServerResult<Vec<Option<VersionRow>>> {
    type Row = (sql_types::Uuid, Integer, Integer, Nullable<Text>, Nullable<Text>, BigInt, Nullable<Timestamptz>, Bool);
    type Seats = (Nullable<sql_types::Uuid>, Nullable<sql_types::Uuid>);
    type Seek = (Bool, Nullable<BigInt>, Nullable<Text>);
    type Rating = (Integer, Bool, Nullable<Integer>);
    let reading = statement::<(Row, Rating, Rating, (Bool, Nullable<Text>, Nullable<Text>), Seats, Seek)>(
        concat!("SELECT id, version, revision, red_draft, blue_draft, (SELECT names_epoch FROM installation WHERE one),
             CASE WHEN clock_runs THEN (SELECT since FROM stalls WHERE game_id = id AND stalls.version = games.version) END,
             status = 'finished', red_rating, red_provisional, red_change, blue_rating, blue_provisional, blue_change,
             ", is_listed!(), ", CASE WHEN imported THEN visibility END, title, red, blue,
             seek IS NOT NULL, seek_range, seek_opponents
         FROM games WHERE id = ANY ($1)"),
    )
    .bind::<Array<sql_types::Uuid>>(ids);
    let rows: Vec<(_, _, _, (_, Option<String>, _), (_, _), _)> =
        db.run(async |connection| reading.load(connection).await).await?;
    let mut found = HashMap::<Uuid, _>::with_capacity(rows.len());
    for (row, red_seat, blue_seat, (is_public, visibility, title), seated, seek) in rows {
        let (is_seek, range, opponents): (bool, Option<i64>, Option<String>) = seek;
        let opponents = opponents.and_then(|name| name.parse().ok()).unwrap_or_default();
        let wishes = is_seek.then(|| Wishes { rating_range: range.map(|range| range as u32), opponents });
        let (id, version, revision, red, blue, names_epoch, stalled_since, is_finished): (_, i32, _, _, _, _, _, _) =
            row;
        // An unreadable visibility counts as private.
        let visibility = visibility.map(|name| name.parse().unwrap_or(Visibility::Private));
        let (version, drafts) = (version.unsigned_abs(), BySide { red, blue });
        let ratings = BySide { red: red_seat, blue: blue_seat }
            .map(|(rating, provisional, change)| SeatRating::new(rating, provisional, change));
        found.insert(
            id,
            VersionRow {
                version,
                is_finished,
                seats: BySide { red: seated.0, blue: seated.1 },
                is_public,
                revision,
                drafts,
                names_epoch,
                stalled_since,
                ratings,
                visibility,
                title,
                wishes,
            },
        );
    }
    Ok(ids.iter().map(|id| found.get(id).cloned()).collect())
}

/// The lines of a log with these sequence numbers, all of which must exist.
pub async fn entries(db: &Db, game: Uuid, seqs: RangeInclusive<u32>) -> ServerResult<Vec<Entry>> {
    let lines = events::table
        .filter(events::game_id.eq(game))
        .filter(events::seq.between(seqs.start().cast_signed(), seqs.end().cast_signed()))
        .order(events::seq)
        .select((events::seq, events::format, events::at, events::event));
    let rows: Vec<(i32, i16, Option<Timestamp>, String)> =
        db.run(async |connection| lines.load(connection).await).await?;
    let mut rows = rows.into_iter();
    seqs.map(|seq| match rows.next().filter(|row| row.0 == seq.cast_signed()) {
        Some((_, format, at, json)) => Ok(Entry { at, event: decode(game, seq, format, &json)? }),
        None => Err(ServerError::Internal(format!("game {game}: event {seq} is missing"))),
    })
    .collect()
}

/// The sequence number of a ply's event. The log is read from the end, since it is nearly always one of the last.
pub async fn seq_of_ply(db: &Db, game: Uuid, ply: u16) -> ServerResult<u32> {
    let finding = statement::<Integer>(
        "SELECT seq FROM events WHERE game_id = $1 AND event ->> 'ply' = $2 ORDER BY seq DESC LIMIT 1",
    );
    let finding = finding.bind::<sql_types::Uuid>(game).bind::<Text>(ply.to_string());
    db.run(async |connection| only(finding.load(connection).await?)).await.map(i32::unsigned_abs)
}

pub(super) fn decode(game: Uuid, seq: u32, format: i16, json: &str) -> ServerResult<Event> {
    Event::decode(format, json)
        .map_err(|error| ServerError::Internal(format!("game {game}: event {seq} is unreadable: {error}")))
}
