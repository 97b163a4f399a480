//! A game's rows in `games` and `participants`: what its log gives, kept for lists and jobs.

use std::borrow::Cow;

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use serde::Serialize;
use stratego_engine::{BySide, Clock, Event, GameResult, Header, Origin, Player, Side, TimeLeft, Timestamp};
use uuid::Uuid;

use super::{
    log::decode,
    schema::{events, games},
};
use crate::{
    games::{Access, awaited_bot, stage::Stage},
    platform::{
        ServerError, ServerResult,
        db::{Db, parse},
    },
};

#[derive(Clone, Debug, Serialize, Queryable, Selectable, Insertable)]
#[diesel(table_name = games, treat_none_as_default_value = false)]
pub struct GameRow {
    pub id: Uuid,
    // These are fixed when the game is created, except an import's visibility.
    pub ruleset: Name,
    pub visibility: Name,
    pub imported: bool,
    pub rated: bool,
    pub created_at: Timestamp,
    pub rematch_of: Option<Uuid>,
    pub tournament_id: Option<Uuid>,
    pub red_name: Option<String>,
    pub blue_name: Option<String>,
    // These change, and `append` writes them.
    pub version: i32,
    pub status: Name,
    pub red: Option<Uuid>,
    pub blue: Option<Uuid>,
    pub red_ready: bool,
    pub blue_ready: bool,
    pub ply: i32,
    pub to_move: Option<Uuid>,
    pub awaits_bot: bool,
    pub draw_offer: Option<Name>,
    pub red_ms: Option<i64>,
    pub blue_ms: Option<i64>,
    pub deadline: Option<Timestamp>,
    pub clock_runs: bool,
    pub winner: Option<Name>,
    pub reason: Option<Name>,
    pub finished_at: Option<Timestamp>,
    pub stage: Name,
    pub claimable_at: Option<Timestamp>,
    pub aborted_by: Option<Name>,
    pub sealed: bool,
}

/// What is an account's own in its row of `participants`. The other columns repeat the game's.
#[derive(Debug, Serialize)]
pub struct ParticipantRow {
    pub user_id: Uuid,
    pub stage: &'static str,
    pub opponent: Option<Uuid>,
    pub listed: bool,
}

impl ParticipantRow {
    pub fn all(header: &Header) -> impl Iterator<Item = Self> {
        header.participants().map(|user_id| Self {
            user_id,
            stage: Stage::of(header, Some(user_id)).name(),
            opponent: Side::BOTH.into_iter().filter_map(|side| header.account(side)).find(|&other| other != user_id),
            listed: Access::to(header).is_listed() && header.side_of(user_id).is_some(),
        })
    }
}

/// The name of an enum's value.
type Name = Cow<'static, str>;

impl GameRow {
    /// The one place where a row is derived from a log.
    pub fn of(header: &Header) -> Self {
        let imported_name = |side| match &header.players[side] {
            Some(Player::Imported(name)) => Some(name.clone()),
            _ => None,
        };
        Self {
            id: header.id,
            ruleset: header.settings.ruleset.name().into(),
            visibility: header.settings.visibility.name().into(),
            imported: matches!(header.settings.origin, Origin::Import(_)),
            rated: header.settings.rated,
            created_at: header.created_at,
            rematch_of: header.settings.rematch_of,
            tournament_id: header.settings.tournament().map(|board| board.id),
            red_name: imported_name(Side::Red),
            blue_name: imported_name(Side::Blue),
            version: header.version.cast_signed(),
            status: header.status.name().into(),
            red: header.account(Side::Red),
            blue: header.account(Side::Blue),
            red_ready: header.ready.red,
            blue_ready: header.ready.blue,
            ply: header.ply.into(),
            to_move: header.turn().and_then(|side| header.account(side)),
            awaits_bot: awaited_bot(header).is_some(),
            draw_offer: header.draw_offer.map(|side| side.name().into()),
            red_ms: header.clock.map(|clock| clock.left.red_ms),
            blue_ms: header.clock.map(|clock| clock.left.blue_ms),
            deadline: header.clock.and_then(|clock| clock.deadline),
            clock_runs: header.clock.is_some_and(|clock| clock.deadline.is_some()),
            winner: header.result.and_then(|result| result.winner).map(|side| side.name().into()),
            reason: header.result.map(|result| result.reason.name().into()),
            finished_at: header.finished_at,
            stage: Stage::of(header, None).name().into(),
            claimable_at: header.claimable_at,
            aborted_by: header.aborted_by.map(|by| by.name().into()),
            sealed: header.sealed,
        }
    }

    /// Rebuilds the header from this row, and from the log's first line for the settings.
    fn header(self, (format, at, created): (i16, Option<Timestamp>, String)) -> ServerResult<Header> {
        let (Some(at), Event::Created(settings)) = (at, decode(self.id, 1, format, &created)?) else {
            return Err(ServerError::internal(format_args!("game {}: its log does not begin with `created`", self.id)));
        };
        let player =
            |account: Option<Uuid>, name: Option<String>| account.map(Player::Account).or(name.map(Player::Imported));
        let left = self.red_ms.zip(self.blue_ms).map(|(red_ms, blue_ms)| TimeLeft { red_ms, blue_ms });
        let winner = self.winner.as_deref().map(parse).transpose()?;
        let mut header = Header::new(self.id, at, settings);
        if self.imported {
            header.settings.visibility = parse(&self.visibility)?;
        }
        header.version = self.version.unsigned_abs();
        header.status = parse(&self.status)?;
        header.players = BySide { red: player(self.red, self.red_name), blue: player(self.blue, self.blue_name) };
        header.ready = BySide { red: self.red_ready, blue: self.blue_ready };
        header.ply = self.ply as u16;
        header.draw_offer = self.draw_offer.as_deref().map(parse).transpose()?;
        header.clock = left.map(|left| Clock { left, deadline: self.deadline });
        header.result = self.reason.as_deref().map(parse).transpose()?.map(|reason| GameResult { winner, reason });
        header.finished_at = self.finished_at;
        header.claimable_at = self.claimable_at;
        header.aborted_by = self.aborted_by.as_deref().map(parse).transpose()?;
        header.sealed = self.sealed;
        Ok(header)
    }
}

/// The headers of these games as their rows have them, newest first, with an error for each unreadable one.
pub async fn headers(db: &Db, ids: &[Uuid]) -> ServerResult<Vec<ServerResult<Header>>> {
    let rows = games::table
        .inner_join(events::table.on(events::game_id.eq(games::id).and(events::seq.eq(1))))
        .filter(games::id.eq_any(ids).and(events::game_id.eq_any(ids)))
        .order(games::number.desc())
        .select((GameRow::as_select(), (events::format, events::at, events::event)));
    let rows: Vec<(GameRow, _)> = db.run(async |connection| rows.load(connection).await).await?;
    Ok(rows.into_iter().map(|(row, created)| row.header(created)).collect())
}
