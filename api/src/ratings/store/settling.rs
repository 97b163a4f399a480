//! Changing ratings. Each change holds the lock on positions, so no two overlap, even on different servers.

use diesel::{
    dsl::sql,
    prelude::*,
    sql_types::{self, BigInt, Bool, Text},
};
use diesel_async::{AsyncConnection, RunQueryDsl};
use stratego_engine::{BySide, Header, Side};
use uuid::Uuid;

use super::{
    RatingRow,
    history::{self, Effect},
    ratings,
};
use crate::{
    games::positions,
    live::{News, announce},
    platform::{
        ServerResult,
        db::{Connection, Db, statement},
    },
    ratings::{
        counting::{counts, is_short},
        glicko::rate,
    },
};

/// Settles those of these games that are not yet settled, in this order. `rated` are the ones that may count.
pub async fn settle(db: &Db, games: &[Uuid], rated: &[Header]) -> ServerResult<()> {
    db.run(async |connection| {
        let settling = connection.transaction(async |connection| {
            for (id, position) in positions::assign(connection, games).await? {
                if let Some(header) = rated.iter().find(|header| header.id == id) {
                    count(connection, header, position).await?;
                }
            }
            Ok(())
        });
        settling.await
    })
    .await
}

async fn count(connection: &mut Connection, game: &Header, position: i64) -> QueryResult<()> {
    let short_games = if is_short(game) { history::short_games(connection, game).await? } else { 0 };
    if !counts(game, short_games) {
        return Ok(());
    }
    let mut before = BySide::default();
    for side in Side::BOTH {
        let key = (game.account(side).unwrap_or_default(), game.settings.ruleset.name());
        before[side] = ratings::table.find(key).select(RatingRow::as_select()).first(connection).await.optional()?;
    }
    let effect = Effect { after: rate(game, &before), before };
    for rating in history::record(connection, game, position, &effect, is_short(game)).await? {
        let kind =
            sql::<Text>("(SELECT kind FROM users WHERE id = ").bind::<sql_types::Uuid, _>(rating.user_id).sql(")");
        let row = diesel::insert_into(ratings::table).values((rating, ratings::kind.eq(kind)));
        row.on_conflict((ratings::user_id, ratings::ruleset)).do_update().set(rating).execute(connection).await?;
    }
    // Streams and sockets now show what the game did to their ratings.
    announce(connection, &game.participants().map(News::User).chain([News::Details(game.id)]).collect::<Vec<_>>()).await
}

/// Removes an account's ratings and history, and records the position at which that happened, for recounts.
pub async fn forget(db: &Db, user: Uuid) -> ServerResult<()> {
    db.run(async |connection| {
        let forgetting = connection.transaction(async |connection| {
            let position = positions::take_next(connection).await?;
            let removing = statement::<Bool>(
                "WITH history AS (DELETE FROM rating_history WHERE user_id = $1),
                 latest AS (DELETE FROM ratings WHERE user_id = $1)
                 INSERT INTO forgotten_ratings VALUES ($1, $2) ON CONFLICT DO NOTHING",
            );
            removing.bind::<sql_types::Uuid>(user).bind::<BigInt>(position).execute(connection).await.map(drop)
        });
        forgetting.await
    })
    .await
}
