//! Taking games out: one, all that are public, or all of one's own.

use std::{collections::VecDeque, slice, sync::Arc};

use actix_web::web::Bytes;
use futures_util::{Stream, stream};
use serde::Serialize;
use stratego_engine::{
    BySide, Header, JsonRecord, Record, Replay, Ruling, SeatRating, Summary, TimeControl, Timestamp, TournamentBoard,
    User, UserKind,
};
use uuid::Uuid;

use super::{RecordError, RecordResult, Records};
use crate::{
    accounts::Visitor,
    games::{
        GameError, StoredLog,
        finished::{self, Exported, Filter},
    },
    http::limits::{Allowance, Hold},
    platform::ServerError,
};

const LISTED_AT_ONCE: i64 = 100;
/// The line of the longest game, which waits in memory until the client reads it.
const LINE_BYTES: u64 = 1 << 20;

impl Records {
    /// What `write` makes, in spare time, of the record of a game that the caller may replay.
    pub(super) async fn record<T: Send + 'static>(
        &self,
        id: Uuid,
        visitor: Visitor,
        write: impl FnOnce(Record, Option<InTournament>) -> T + Send + 'static,
    ) -> RecordResult<T> {
        let snapshot = self.games.played_out(id, visitor.id).await?;
        let names = self.accounts.directory.names(snapshot.header().participants(), None).await?;
        let place = InTournament::of(&self.summary(snapshot.header(), &names).await?);
        let writing = move |replay: &Replay| write(replay.record(names), place);
        Ok(self.games.with_replay(&snapshot, writing).await?)
    }

    async fn summary(&self, header: &Header, names: impl Fn(Uuid) -> User) -> RecordResult<Summary> {
        let mut summary = header.summary(None, self.db.now(), names);
        self.games.add_rulings(slice::from_mut(&mut summary)).await?;
        Ok(summary)
    }

    /// A line of JSON for each game that passes the filter, from `after` a position. `player` filters by username.
    pub(super) async fn export_all(
        self: Arc<Self>,
        filter: Filter,
        player: Option<&str>,
        after: i64,
    ) -> RecordResult<impl Stream<Item = RecordResult<Bytes>> + use<>> {
        let filter = Filter { player: self.accounts.id_to_match(player).await?, ..filter };
        let _held = [self.limits.hold(Allowance::Streams, 1)?, self.limits.hold(Allowance::Transfers, LINE_BYTES)?];
        let (listed, after) = self.list(filter, after).await?;
        Ok(stream::try_unfold(Export { records: self, filter, listed, after, _held }, Export::next_line))
    }

    /// The games of the next page that pass the filter, and where to go on unless that page is the last.
    async fn list(&self, filter: Filter, after: i64) -> RecordResult<(VecDeque<Exported>, Option<i64>)> {
        let (positions, ids): (Vec<_>, Vec<_>) =
            finished::page(&self.db, filter, after, LISTED_AT_ONCE).await?.into_iter().unzip();
        Ok((finished::passing(&self.db, &ids, filter).await?.into(), positions.last().copied()))
    }

    async fn line(&self, Exported { position, id, version, is_public, ratings }: Exported) -> RecordResult<Bytes> {
        let stored = StoredLog { id, version: version.unsigned_abs(), is_public_record: is_public };
        let (game, log) = stored.whole_game(&self.db).await?;
        let names = self.accounts.directory.names(game.header().participants(), None).await?;
        let summary = self.summary(game.header(), &names).await?;
        let place = InTournament::of(&summary);
        let Summary { mut players, rated, finished_at, .. } = summary;
        players.set_ratings(BySide { red: ratings.0, blue: ratings.1 }.map(|it| SeatRating::new(it, false, None)));
        let seats = BySide { red: players.red.as_ref(), blue: players.blue.as_ref() };
        let line = Line {
            clock: game.header().settings.clock,
            record: ExportedRecord { record: game.replay(log)?.record(&names).to_json(), place },
            id,
            cursor: position.to_string(),
            rated,
            finished_at,
            kinds: seats.map(|seat| Some(seat?.user.kind)),
            ratings: seats.map(|seat| Some(seat?.rating?.rating)),
        };
        Ok((serde_json::to_string(&line).map_err(ServerError::internal)? + "\n").into())
    }
}

#[derive(Serialize)]
pub(super) struct ExportedRecord {
    #[serde(flatten)]
    pub record: JsonRecord,
    #[serde(flatten)]
    pub place: Option<InTournament>,
}

/// The fields that only the export of a tournament's game has.
#[derive(Serialize)]
pub(super) struct InTournament {
    tournament: TournamentBoard,
    ruling: Option<Box<Ruling>>,
}

impl InTournament {
    fn of(game: &Summary) -> Option<Self> {
        Some(Self { tournament: game.tournament?, ruling: game.ruling.clone() })
    }
}

#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    record: ExportedRecord,
    id: Uuid,
    cursor: String,
    rated: bool,
    clock: Option<TimeControl>,
    finished_at: Option<Timestamp>,
    kinds: BySide<Option<UserKind>>,
    /// The players' ratings before the game.
    ratings: BySide<Option<i32>>,
}

/// Holds one game at a time, and no connection to the database while the client reads.
struct Export {
    records: Arc<Records>,
    filter: Filter,
    listed: VecDeque<Exported>,
    after: Option<i64>,
    _held: [Hold; 2],
}

impl Export {
    async fn next_line(mut self) -> RecordResult<Option<(Bytes, Self)>> {
        loop {
            let (records, spare_time, filter) = (self.records.clone(), &self.records.limits.spare_time, self.filter);
            match (self.listed.pop_front(), self.after) {
                (None, None) => return Ok(None),
                (None, Some(after)) => {
                    let listing = async move || records.list(filter, after).await;
                    (self.listed, self.after) = spare_time.run(listing).await?;
                }
                (Some(game), _) => match spare_time.run(async move || records.line(game).await).await {
                    Err(RecordError::Game(GameError::NotFound)) => {}
                    // A damaged game is logged and skipped, and the export goes on.
                    Err(RecordError::Game(GameError::Server(fault @ ServerError::Internal(_)))) => fault.report(),
                    line => return Ok(Some((line?, self))),
                },
            }
        }
    }
}
