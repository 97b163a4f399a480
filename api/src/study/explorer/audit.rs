//! Checks the explorer: that each game is counted as its log says, and that the totals are the sums of that.

use diesel::{
    QueryableByName,
    sql_types::{self, Array, Integer, Nullable, Text},
};
use diesel_async::{RunQueryDsl, SimpleAsyncConnection};
use uuid::Uuid;

use super::{
    store::{CountedRow, copies},
    to_count,
    totals::{Counted, Totals},
};
use crate::platform::{
    ServerError, ServerResult,
    db::{Db, statement},
};

/// The cursor outlives its snapshot. Each row of totals comes together with the setups that it sums.
const SUMS: &str = concat!(
    "DECLARE sums CURSOR WITH HOLD FOR
    SELECT collection, ruleset, NULL AS symbols, setups AS number, counts, half_points FROM setup_totals
    UNION ALL SELECT collection, ruleset, symbols, half_points, '{}', '{}' FROM ",
    copies!(),
    " WHERE is_summed ORDER BY collection, ruleset"
);

/// A sentence for each fault.
pub async fn check(db: &Db) -> ServerResult<Vec<String>> {
    let (mut faults, mut after) = (check_sums(db).await?, Uuid::nil());
    while let ids = next_games(db, after).await?
        && let Some(&last) = ids.last()
    {
        if !is_counted_rightly(db, &ids).await? {
            for id in ids {
                if !is_counted_rightly(db, &[id]).await? {
                    faults.push(format!("game {id}: counted_setups is not what its log gives"));
                }
            }
        }
        after = last;
    }
    Ok(faults)
}

async fn next_games(db: &Db, after: Uuid) -> ServerResult<Vec<Uuid>> {
    let listing = statement::<sql_types::Uuid>(
        "(SELECT id FROM games WHERE id > $1 ORDER BY id LIMIT 200)
         UNION (SELECT DISTINCT game_id FROM counted_setups WHERE game_id > $1 ORDER BY game_id LIMIT 200)
         ORDER BY id LIMIT 200",
    );
    db.run(async |connection| listing.bind::<sql_types::Uuid>(after).load(connection).await).await
}

/// Servers may be at work, so a difference counts only if it lasts, and the game is not waiting to be counted.
async fn is_counted_rightly(db: &Db, ids: &[Uuid]) -> ServerResult<bool> {
    let before = counted(db, ids).await?;
    let mut wanted = match to_count(db, ids).await {
        Ok(wanted) => wanted,
        // A log is damaged, which the audit of logs reports. A batch fails, so that its games are checked one by one.
        Err(ServerError::Internal(_)) => return Ok(ids.len() == 1),
        Err(unavailable) => return Err(unavailable),
    };
    wanted.sort();
    if wanted == before || ids.len() > 1 {
        return Ok(wanted == before);
    }
    let finding = statement::<sql_types::Uuid>("SELECT game_id FROM setup_backlog WHERE game_id = ANY ($1)");
    let finding = finding.bind::<Array<sql_types::Uuid>>(ids);
    let is_noted = db.run(async |connection| finding.execute(connection).await).await? > 0;
    Ok(is_noted || counted(db, ids).await? != before)
}

async fn counted(db: &Db, ids: &[Uuid]) -> ServerResult<Vec<Counted>> {
    let reading =
        statement::<CountedRow>("SELECT * FROM counted_setups WHERE game_id = ANY ($1) ORDER BY game_id, side");
    db.run(async |connection| reading.bind::<Array<sql_types::Uuid>>(ids).load(connection).await).await
}

#[derive(QueryableByName)]
struct Term {
    #[diesel(sql_type = Text)]
    collection: String,
    #[diesel(sql_type = Text)]
    ruleset: String,
    /// The symbols of a setup; `None` for a row of totals.
    #[diesel(sql_type = Nullable<Text>)]
    symbols: Option<String>,
    /// A setup's half points, or the number of setups in the totals.
    #[diesel(sql_type = Integer)]
    number: i32,
    #[diesel(sql_type = Array<Integer>)]
    counts: Vec<i32>,
    #[diesel(sql_type = Array<Integer>)]
    half_points: Vec<i32>,
}

async fn check_sums(db: &Db) -> ServerResult<Vec<String>> {
    let (mut connection, mut faults) = (db.dedicated_connection().await?, Vec::new());
    connection.batch_execute(SUMS).await?;
    let (mut key, mut stored, mut summed) = (None, Totals::default(), Totals::default());
    let mut close = |key: Option<(String, String)>, stored: Totals, summed: Totals| {
        if let Some((collection, ruleset)) = key.filter(|_| stored != summed) {
            faults.push(format!("setup_totals of {collection} in {ruleset} is not the sum of its setups"));
        }
    };
    while let page = diesel::sql_query("FETCH 1000 FROM sums").load::<Term>(&mut connection).await?
        && !page.is_empty()
    {
        for Term { collection, ruleset, symbols, number, counts, half_points } in page {
            let own = Some((collection, ruleset));
            if own != key {
                close(std::mem::replace(&mut key, own), std::mem::take(&mut stored), std::mem::take(&mut summed));
            }
            match symbols {
                Some(symbols) => summed.add(&symbols, number, 1),
                None => stored = Totals { setups: number, counts, half_points },
            }
        }
    }
    close(key, stored, summed);
    Ok(faults)
}
