//! The SQL of the explorer.

use std::collections::BTreeMap;

use diesel::{
    QueryResult, Queryable,
    sql_types::{self, Array, BigInt, Bool, Integer, Text},
};
use diesel_async::{AsyncConnection, RunQueryDsl};
use serde_json::json;
use stratego_engine::Ruleset;
use uuid::Uuid;

use super::totals::{Counted, Totals};
use crate::platform::{
    ServerResult,
    db::{Connection, Db, only, statement},
};

type TotalsRow = (Integer, Array<Integer>, Array<Integer>);
pub(super) type CountedRow = (sql_types::Uuid, Text, Text, Array<Text>, Text, Integer, sql_types::Uuid, Bool);

/// Each counted setup once for each of its collections, with whether the totals hold it. They hold every game that was
/// played here, and an import only if the collection has no other copy before it.
macro_rules! copies {
    () => {
        "(SELECT *, NOT imported OR row_number() OVER (
              PARTITION BY fingerprint, collection, ruleset, side ORDER BY imported, game_id
          ) = 1 AS is_summed FROM counted_setups, unnest(collections) AS collection) AS copies"
    };
}
pub(super) use copies;

/// A setup in a collection's totals.
#[derive(Queryable)]
struct Term {
    collection_and_ruleset: (String, String),
    symbols: String,
    half_points: i32,
}

/// A game in the backlog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Queryable)]
pub struct Noted {
    pub game: Uuid,
    number: i64,
}

pub async fn totals(db: &Db, collection: &str, ruleset: Ruleset) -> ServerResult<Totals> {
    let reading = statement::<TotalsRow>(
        "SELECT setups, counts, half_points FROM setup_totals WHERE collection = $1 AND ruleset = $2",
    )
    .bind::<Text>(collection)
    .bind::<Text>(ruleset.name());
    Ok(db.run(async |connection| reading.load(connection).await).await?.pop().unwrap_or_default())
}

/// The replica's row is taken only if it is the very one that the primary has. An older one could still count a game that
/// has been hidden or deleted.
pub async fn public_totals(db: &Db, collection: &str, ruleset: Ruleset) -> ServerResult<Totals> {
    if db.has_replica() {
        let finding = statement::<Text>("SELECT xmin::text FROM setup_totals WHERE collection = $1 AND ruleset = $2");
        let finding = finding.bind::<Text>(collection).bind::<Text>(ruleset.name());
        let Some::<String>(written_by) = db.run(async |connection| finding.load(connection).await).await?.pop() else {
            return Ok(Totals::default());
        };
        let reading = statement::<TotalsRow>(
            "SELECT setups, counts, half_points FROM setup_totals WHERE collection = $1 AND ruleset = $2 AND xmin::text = $3",
        );
        let reading = reading.bind::<Text>(collection).bind::<Text>(ruleset.name()).bind::<Text>(written_by);
        let copy = |db: Db| async move { db.run(async |connection| only(reading.load(connection).await?)).await };
        if let Some(totals) = db.try_replica(copy).await {
            return Ok(totals);
        }
    }
    totals(db, collection, ruleset).await
}

/// The latest first, so that a game that has just ended does not wait for an archive.
pub async fn backlog(db: &Db, most: usize, skip: &[Noted]) -> ServerResult<Vec<Noted>> {
    let finding = statement::<(sql_types::Uuid, BigInt)>(
        "SELECT game_id, number FROM setup_backlog WHERE number <> ALL ($2) ORDER BY number DESC LIMIT $1",
    )
    .bind::<BigInt>(most as i64)
    .bind::<Array<BigInt>>(skip.iter().map(|it| it.number).collect::<Vec<_>>());
    db.run(async |connection| finding.load(connection).await).await
}

/// Replaces what is counted of these games by `wanted`. A game that has entered the backlog again meanwhile is left for
/// its next turn, since `wanted` may be out of date for it.
pub async fn recount(db: &Db, noted: &[Noted], mut wanted: Vec<Counted>) -> ServerResult<()> {
    let locking = statement::<Bool>("SELECT pg_advisory_xact_lock(hashtext('stratego explorer'))");
    let taking = statement::<sql_types::Uuid>(
        "DELETE FROM setup_backlog WHERE number = ANY (ARRAY(
             SELECT number FROM setup_backlog WHERE number = ANY ($1) FOR UPDATE SKIP LOCKED
         )) RETURNING game_id",
    )
    .bind::<Array<BigInt>>(noted.iter().map(|it| it.number).collect::<Vec<_>>());
    db.run(async |connection| {
        let counting = connection.transaction(async |connection| {
            locking.execute(connection).await?;
            let games: Vec<Uuid> = taking.load(connection).await?;
            wanted.retain(|counted| games.contains(&counted.game_id));
            replace(connection, &games, &wanted).await
        });
        counting.await
    })
    .await
}

async fn replace(transaction: &mut Connection, games: &[Uuid], wanted: &[Counted]) -> QueryResult<()> {
    let reading = statement::<CountedRow>("SELECT * FROM counted_setups WHERE game_id = ANY ($1)");
    let counted: Vec<Counted> = reading.bind::<Array<sql_types::Uuid>>(games).load(transaction).await?;
    let affected: Vec<&Counted> = counted.iter().chain(wanted).collect();
    // Another import may take the place of one of these games, or lose its own. Copies are read only if one is an import,
    // since two programs can play the same game any number of times.
    let terms = || {
        statement::<((Text, Text), Text, Integer)>(concat!(
            "SELECT unnest(collections), ruleset, symbols, half_points FROM counted_setups
             WHERE game_id = ANY ($3) AND NOT imported
             UNION ALL SELECT collection, ruleset, symbols, half_points FROM ",
            copies!(),
            " WHERE imported AND is_summed AND collection = ANY ($2) AND fingerprint = ANY (ARRAY(
                 SELECT fingerprint FROM counted_setups WHERE imported AND fingerprint = ANY ($1)
             ))"
        ))
        .bind::<Array<sql_types::Uuid>>(affected.iter().map(|it| it.fingerprint).collect::<Vec<_>>())
        .bind::<Array<Text>>(affected.iter().flat_map(|it| &it.collections).collect::<Vec<_>>())
        .bind::<Array<sql_types::Uuid>>(games)
    };
    let before: Vec<Term> = terms().load(transaction).await?;
    let removing = statement::<Bool>("DELETE FROM counted_setups WHERE game_id = ANY ($1)");
    removing.bind::<Array<sql_types::Uuid>>(games).execute(transaction).await?;
    let adding = statement::<Bool>(
        "INSERT INTO counted_setups SELECT * FROM json_populate_recordset(NULL::counted_setups, $1::json)",
    );
    adding.bind::<Text>(json!(wanted).to_string()).execute(transaction).await?;
    let after: Vec<Term> = terms().load(transaction).await?;
    let changes = before.into_iter().map(|term| (term, -1)).chain(after.into_iter().map(|term| (term, 1)));
    change_totals(transaction, changes.collect()).await
}

async fn change_totals(transaction: &mut Connection, changes: Vec<(Term, i32)>) -> QueryResult<()> {
    let (collections, rulesets): (Vec<_>, Vec<_>) =
        changes.iter().map(|(it, _)| it.collection_and_ruleset.clone()).unzip();
    let taking = statement::<((Text, Text), TotalsRow)>(
        "DELETE FROM setup_totals WHERE collection = ANY ($1) AND ruleset = ANY ($2) RETURNING *",
    );
    let taking = taking.bind::<Array<Text>>(collections).bind::<Array<Text>>(rulesets);
    let mut totals: BTreeMap<(String, String), Totals> = taking.load(transaction).await?.into_iter().collect();
    for (term, times) in changes {
        totals.entry(term.collection_and_ruleset).or_default().add(&term.symbols, term.half_points, times);
    }
    let row = |((collection, ruleset), Totals { setups, counts, half_points })| {
        let row = json!({
            "collection": collection, "ruleset": ruleset, "setups": setups, "counts": counts, "half_points": half_points,
        });
        (setups > 0).then_some(row)
    };
    let rows: Vec<_> = totals.into_iter().filter_map(row).collect();
    let putting = statement::<Bool>(
        "INSERT INTO setup_totals SELECT * FROM json_populate_recordset(NULL::setup_totals, $1::json)",
    );
    putting.bind::<Text>(json!(rows).to_string()).execute(transaction).await.map(drop)
}
