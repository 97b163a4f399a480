//! What arbiters have decided about games. Their tournaments keep it, since it can come after a game's last event.

use diesel::sql_types::{self, Array, Nullable, Text};
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use crate::platform::{
    ServerResult,
    db::{Db, statement},
};

/// For those of these games that have a ruling: the game, the result, the reason and the arbiter.
pub async fn of_games(db: &Db, games: &[Uuid]) -> ServerResult<Vec<(Uuid, String, String, Option<Uuid>)>> {
    let reading = statement::<(sql_types::Uuid, Text, Text, Nullable<sql_types::Uuid>)>(
        "SELECT game_id, result, reason, ruled_by FROM tournament_boards
         WHERE game_id = ANY ($1) AND reason IS NOT NULL AND result IS NOT NULL",
    )
    .bind::<Array<sql_types::Uuid>>(games);
    db.run(async |connection| reading.load(connection).await).await
}
