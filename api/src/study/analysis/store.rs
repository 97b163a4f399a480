//! The SQL of analyses.

use std::time::Duration;

use diesel::sql_types::{self, Array, BigInt, Bool, Float, Integer, Nullable, Text, Timestamptz};
use diesel_async::{AsyncConnection, RunQueryDsl};
use stratego_engine::bot::analysis::{ANALYSER, Analysis, JudgedPly};
use uuid::Uuid;

use super::{Turn, details::Details};
use crate::platform::{
    ServerResult,
    db::{Db, statement},
    jobs::LEASE,
};

/// `plies` is the game's length.
pub async fn read(db: &Db, game: Uuid, plies: u16) -> ServerResult<Option<Analysis>> {
    let reading = statement::<(Text, Array<Integer>, Array<Text>, Array<Float>, Array<Text>)>(
        "SELECT analyser, coalesce(plies, '{}'), coalesce(moves, '{}'), coalesce(losses, '{}'), coalesce(details, '{}')
         FROM analyses, (
             SELECT array_agg(ply), array_agg(best), array_agg(loss), array_agg(details) FROM analysed_plies WHERE game_id = $1
         ) AS judged (plies, moves, losses, details)
         WHERE game_id = $1",
    )
    .bind::<sql_types::Uuid>(game);
    type Row = (String, Vec<i32>, Vec<String>, Vec<f32>, Vec<String>);
    let row = db.run(async |connection| reading.load::<Row>(connection).await).await?.pop();
    let Some((analyser, numbers, moves, losses, details)) = row else { return Ok(None) };
    let rows = numbers.into_iter().zip(moves).zip(losses).zip(details);
    let judged = rows.map(|(((ply, best), loss), details)| Details::read(ply, &best, loss, &details));
    Ok(Some(Analysis::new(analyser, judged.collect::<ServerResult<Vec<_>>>()?, plies)))
}

/// How many plies are judged, and whether it is done.
pub async fn progress(db: &Db, game: Uuid) -> ServerResult<Option<(i32, bool)>> {
    let asking = statement::<(Integer, Bool)>("SELECT analysed, asker IS NULL FROM analyses WHERE game_id = $1");
    Ok(db.run(async |connection| asking.bind::<sql_types::Uuid>(game).load(connection).await).await?.pop())
}

pub async fn count_pending(db: &Db, asker: Uuid) -> ServerResult<i64> {
    let counting = statement::<BigInt>("SELECT count(*) FROM analyses WHERE asker = $1");
    db.run(async |connection| counting.bind::<sql_types::Uuid>(asker).get_result(connection).await).await
}

/// The games of all analyses that are not done.
pub async fn pending(db: &Db) -> ServerResult<Vec<Uuid>> {
    let listing = statement::<sql_types::Uuid>("SELECT game_id FROM analyses WHERE asker IS NOT NULL");
    db.run(async |connection| listing.load(connection).await).await
}

/// Queues an analysis, in place of any by another analyser. With no `asker` it is stored as already done.
pub async fn ask(db: &Db, game: Uuid, asker: Option<Uuid>) -> ServerResult<()> {
    let steps = [
        "DELETE FROM analyses WHERE game_id = $1 AND analyser <> $2",
        "INSERT INTO analyses (game_id, analyser, asker, due_at, asked_at)
         SELECT id, $2, $3, CASE WHEN $3 IS NOT NULL THEN $4 END, clock_timestamp() FROM games WHERE id = $1 FOR KEY SHARE
         ON CONFLICT DO NOTHING",
    ];
    db.run(async |connection| {
        let asking = connection.transaction(async |connection| {
            for sql in steps {
                let step = statement::<Bool>(sql).bind::<sql_types::Uuid>(game).bind::<Text>(ANALYSER);
                step.bind::<Nullable<sql_types::Uuid>>(asker).bind::<Timestamptz>(db.now()).execute(connection).await?;
            }
            Ok(())
        });
        asking.await
    })
    .await
}

/// Claims, of each asker's first analysis, the one that has waited longest for a turn. One put off after failures is
/// skipped, and one that another analyser began starts again. The margins allow for servers' clocks differing.
pub async fn claim(db: &Db) -> ServerResult<Vec<Turn>> {
    let claiming = statement::<(sql_types::Uuid, sql_types::Uuid, Integer)>(
        "WITH claimed AS (
             UPDATE analyses SET due_at = $2, analyser = $3, analysed = CASE analyser WHEN $3 THEN analysed ELSE 0 END,
                 judged = CASE analyser WHEN $3 THEN judged ELSE 0 END
             WHERE due_at <= $1 + interval '0.1 s' AND game_id = (
                 SELECT game_id FROM (
                     SELECT DISTINCT ON (asker) game_id, due_at FROM analyses
                     WHERE asker IS NOT NULL AND due_at <= $2 + interval '1 s' ORDER BY asker, asked_at
                 ) firsts ORDER BY due_at LIMIT 1
             ) RETURNING game_id, asker, judged
         ), cleared AS (
             DELETE FROM analysed_plies WHERE game_id = (SELECT game_id FROM claimed WHERE judged = 0)
         ) SELECT * FROM claimed",
    )
    .bind::<Timestamptz>(db.now())
    .bind::<Timestamptz>(db.now() + LEASE)
    .bind::<Text>(ANALYSER);
    db.run(async |connection| claiming.load(connection).await).await
}

pub async fn put_off(db: &Db, turn: &Turn, span: Duration) -> ServerResult<()> {
    let updating =
        statement::<Bool>("UPDATE analyses SET due_at = $3 WHERE game_id = $1 AND judged = $2 AND asker IS NOT NULL")
            .bind::<sql_types::Uuid>(turn.game)
            .bind::<Integer>(turn.judged)
            .bind::<Timestamptz>(db.now() + span);
    db.run(async |connection| updating.execute(connection).await.map(drop)).await
}

/// `analysed` counts the game's first plies that are judged now. Stores nothing if another server has had the same turn.
pub async fn add(db: &Db, turn: &Turn, judged: Vec<JudgedPly>, analysed: usize, is_done: bool) -> ServerResult<()> {
    let details = judged.iter().map(Details::write).collect::<ServerResult<Vec<_>>>()?;
    let adding = statement::<Bool>(
        "WITH advanced AS (
             UPDATE analyses SET judged = judged + cardinality($4), analysed = $10, asker = CASE WHEN NOT $6 THEN asker END,
                 due_at = CASE WHEN NOT $6 THEN $7 END
             WHERE game_id = $1 AND judged = $2 AND analyser = $3 RETURNING game_id
         )
         INSERT INTO analysed_plies (game_id, ply, best, loss, details) SELECT * FROM advanced, unnest($8, $4, $5, $9)",
    )
    .bind::<sql_types::Uuid>(turn.game)
    .bind::<Integer>(turn.judged)
    .bind::<Text>(ANALYSER)
    .bind::<Array<Text>>(judged.iter().map(|it| it.judgement.best.to_string()).collect::<Vec<_>>())
    .bind::<Array<Float>>(judged.iter().map(|it| it.judgement.loss).collect::<Vec<_>>())
    .bind::<Bool>(is_done)
    .bind::<Timestamptz>(db.now())
    .bind::<Array<Integer>>(judged.iter().map(|it| i32::from(it.ply)).collect::<Vec<_>>())
    .bind::<Array<Text>>(details)
    .bind::<Integer>(analysed as i32);
    db.run(async |connection| adding.execute(connection).await.map(drop)).await
}
