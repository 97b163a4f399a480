//! Games' headers, read from their rows without folding their logs.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use stratego_engine::{BySide, Clock, Event, GameResult, Header, Player, TimeLeft, Timestamp};
use uuid::Uuid;

use super::{
    Db, DbError, DbResult,
    log::decode,
    parse,
    schema::{events, games},
};

impl Db {
    /// The headers of these games as their rows have them, newest first. Each fails alone.
    pub async fn headers(&self, ids: &[Uuid]) -> DbResult<Vec<DbResult<Header>>> {
        let rows = games::table
            .inner_join(events::table.on(events::game_id.eq(games::id).and(events::seq.eq(1))))
            .filter(games::id.eq_any(ids).and(events::game_id.eq_any(ids)))
            .order(games::number.desc())
            .select((Projection::as_select(), (events::format, events::at, events::event)));
        let rows: Vec<(Projection, _)> = self.run(async |connection| rows.load(connection).await).await?;
        Ok(rows.into_iter().map(|(projection, created)| projection.header(created)).collect())
    }
}

#[derive(Queryable, Selectable)]
#[diesel(table_name = games)]
struct Projection {
    id: Uuid,
    version: i32,
    status: String,
    red: Option<Uuid>,
    blue: Option<Uuid>,
    red_name: Option<String>,
    blue_name: Option<String>,
    red_ready: bool,
    blue_ready: bool,
    ply: i32,
    draw_offer: Option<String>,
    red_ms: Option<i64>,
    blue_ms: Option<i64>,
    deadline: Option<Timestamp>,
    winner: Option<String>,
    reason: Option<String>,
    finished_at: Option<Timestamp>,
}

impl Projection {
    fn header(self, (format, at, created): (i16, Option<Timestamp>, String)) -> DbResult<Header> {
        let (Some(at), Event::Created(settings)) = (at, decode(self.id, 1, format, &created)?) else {
            return Err(DbError::Failed(format!("game {}: its log does not begin with `created`", self.id)));
        };
        let player =
            |account: Option<Uuid>, name: Option<String>| account.map(Player::Account).or(name.map(Player::Imported));
        let left = self.red_ms.zip(self.blue_ms).map(|(red_ms, blue_ms)| TimeLeft { red_ms, blue_ms });
        let winner = self.winner.as_deref().map(parse).transpose()?;
        let mut header = Header::new(self.id, at, settings);
        header.version = self.version.unsigned_abs();
        header.status = parse(&self.status)?;
        header.players = BySide { red: player(self.red, self.red_name), blue: player(self.blue, self.blue_name) };
        header.ready = BySide { red: self.red_ready, blue: self.blue_ready };
        header.ply = self.ply as u16;
        header.draw_offer = self.draw_offer.as_deref().map(parse).transpose()?;
        header.clock = left.map(|left| Clock { left, deadline: self.deadline });
        header.result = self.reason.as_deref().map(parse).transpose()?.map(|reason| GameResult { winner, reason });
        header.finished_at = self.finished_at;
        Ok(header)
    }
}
