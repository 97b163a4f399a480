//! How finished games began, without reading all their moves.

use std::collections::HashMap;

use diesel::sql_types::{self, Array, Integer, SmallInt, Text};
use diesel_async::RunQueryDsl;
use stratego_engine::{BySide, Event, Header, Setup};
use uuid::Uuid;

use super::{log::decode, projection::headers};
use crate::platform::{
    ServerError, ServerResult,
    db::{Db, statement},
};

pub struct Beginning {
    pub header: Header,
    pub setups: BySide<Setup>,
    /// The squares of the first hundred moves, in one text.
    pub moves: String,
}

/// The beginnings of those of these games that are played out. Other games' setups are secret, and so are a sealed
/// game's to all but its players.
pub async fn of_played_out(db: &Db, ids: &[Uuid]) -> ServerResult<Vec<Beginning>> {
    let reading = statement::<(sql_types::Uuid, Integer, SmallInt, Text)>(
        "SELECT game, seq, format, event::text FROM unnest($1) AS game, LATERAL (
             SELECT * FROM events WHERE game_id = game AND event ->> 'type' = 'ready' ORDER BY seq LIMIT 2
         ) ready",
    )
    .bind::<Array<sql_types::Uuid>>(ids);
    let following = statement::<(sql_types::Uuid, Text)>(
        "SELECT game, array_to_string(ARRAY(
             SELECT (event ->> 'from') || (event ->> 'to') FROM events
             WHERE game_id = game AND starts_with(event::text, '{\"type\":\"moved\"') ORDER BY seq LIMIT 100
         ), '') FROM unnest($1) AS game",
    )
    .bind::<Array<sql_types::Uuid>>(ids);
    let moves: Vec<(Uuid, String)> = db.run(async |connection| following.load(connection).await).await?;
    let mut moves: HashMap<Uuid, String> = moves.into_iter().collect();
    // The logs are read before the headers, so that a game deleted in between is left out and causes no error.
    let lines: Vec<(Uuid, i32, i16, String)> = db.run(async |connection| reading.load(connection).await).await?;
    let headers = headers(db, ids).await?.into_iter().collect::<ServerResult<Vec<Header>>>()?;
    let with_setups = |header: Header| {
        let mut setups = BySide::<Option<Setup>>::default();
        for (id, seq, format, json) in lines.iter().filter(|line| line.0 == header.id) {
            if let Event::Ready { side, setup } = decode(*id, seq.unsigned_abs(), *format, json)? {
                setups[side] = Some(*setup);
            }
        }
        let missing = || ServerError::internal(format_args!("game {}: a setup is missing", header.id));
        let (red, blue) = setups.red.zip(setups.blue).ok_or_else(missing)?;
        Ok(Beginning { moves: moves.remove(&header.id).unwrap_or_default(), header, setups: BySide { red, blue } })
    };
    headers.into_iter().filter(Header::is_played_out).map(with_setups).collect()
}
