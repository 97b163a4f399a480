//! The one statement that appends. It takes an array for each column, with a value for each change.

use std::sync::Arc;

use diesel::{
    QueryResult,
    pg::Pg,
    serialize::ToSql,
    sql_types::{self, Array, BigInt, Bool, HasSqlType, Integer, Nullable, Text, Timestamptz},
};
use diesel_async::RunQueryDsl;
use stratego_engine::Event;

use super::Change;
use crate::{
    games::store::projection::GameRow,
    platform::db::{Connection, Parameters, only},
};

/// The places of the changes that were made, from 1, and the epoch of names. `patience` is the wait for a locked row.
///
/// A change that was decided on an old version or an old draft is skipped, and so is the second of two for one game.
/// The rows are found by `= ANY` and not by a join, which leaves the planner one way: along the index, in the order of
/// their ids. So two servers cannot deadlock. `i` is a change's place in the arrays, and `OFFSET 0` keeps the search for
/// it from being repeated for every column.
pub(super) async fn append(
    connection: &mut Connection,
    changes: &[Arc<Change>],
    patience: &str,
) -> QueryResult<(Vec<i32>, i64)> {
    let mut batch = Batch { changes, parameters: Parameters::default(), columns: Vec::new(), values: Vec::new() };
    let ids = batch.array::<sql_types::Uuid, _>(|it| it.row.id);
    let versions = batch.array::<Integer, _>(Change::read_version);
    let patience = batch.parameters.add::<Text>(patience);
    let logged = batch.insert_events(ids);
    batch.set_play_columns();
    // A batch of moves is cheaper without what no move changes.
    let (mut same_drafts, mut listed) = (String::new(), String::new());
    if !changes.iter().all(|change| change.is_play) {
        batch.set_other_columns();
        let revisions = batch.array::<Nullable<Integer>, _>(|it| it.read_revision);
        same_drafts = format!("AND revision = coalesce(${revisions}[array_position(${ids}, id)], revision)");
        listed = batch.insert_participants();
    }
    let (columns, values) = (batch.columns.join(", "), batch.values.join(", "));
    let sql = format!(
        "WITH changed AS (
             UPDATE games SET ({columns}) = (SELECT {values} FROM (SELECT array_position(${ids}, id) AS i OFFSET 0) AS own)
             WHERE id = ANY (${ids}) AND version = ${versions}[array_position(${ids}, id)] {same_drafts}
                 AND (SELECT set_config('lock_timeout', ${patience}, true)) IS NOT NULL
             RETURNING id, number, status, ruleset, rated, array_position(${ids}, id) AS i
         ), made AS (
             SELECT array_agg(i) AS places FROM changed
         ) {logged} {listed}
         SELECT coalesce((SELECT places FROM made), '{{}}'), names_epoch FROM installation WHERE one"
    );
    only(batch.parameters.into_statement::<(Array<Integer>, BigInt)>(sql).load(connection).await?)
}

/// The parts of the statement, and their parameters.
struct Batch<'a> {
    changes: &'a [Arc<Change>],
    parameters: Parameters<'a>,
    columns: Vec<&'static str>,
    values: Vec<String>,
}

impl<'a> Batch<'a> {
    /// The columns that can change while a game is in play. None of them but `due_at` may be indexed.
    fn set_play_columns(&mut self) {
        self.set::<Integer, _>("version", |row| row.version);
        self.set::<Integer, _>("ply", |row| row.ply);
        self.set::<Nullable<sql_types::Uuid>, _>("to_move", |row| row.to_move);
        self.set::<Bool, _>("awaits_bot", |row| row.awaits_bot);
        self.set::<Nullable<Text>, _>("draw_offer", |row| row.draw_offer.as_deref());
        self.set::<Nullable<BigInt>, _>("red_ms", |row| row.red_ms);
        self.set::<Nullable<BigInt>, _>("blue_ms", |row| row.blue_ms);
        self.set::<Nullable<Timestamptz>, _>("deadline", |row| row.deadline);
        self.set::<Nullable<Timestamptz>, _>("claimable_at", |row| row.claimable_at);
        // `due_at` is allowed to be too early, so most moves leave it and its index unchanged.
        let due_at = self.array::<Nullable<Timestamptz>, _>(|it| it.due_at);
        let goes_on = self.array::<Bool, _>(|it| it.row.finished_at.is_none());
        self.assign("due_at", format!("CASE WHEN ${goes_on}[i] THEN least(due_at, ${due_at}[i]) END"));
    }

    fn set_other_columns(&mut self) {
        self.set::<Text, _>("status", |row| &*row.status);
        self.set::<Text, _>("stage", |row| &*row.stage);
        self.set::<Nullable<sql_types::Uuid>, _>("red", |row| row.red);
        self.set::<Nullable<sql_types::Uuid>, _>("blue", |row| row.blue);
        self.set::<Bool, _>("clock_runs", |row| row.clock_runs);
        self.set::<Nullable<Text>, _>("winner", |row| row.winner.as_deref());
        self.set::<Nullable<Text>, _>("reason", |row| row.reason.as_deref());
        self.set::<Nullable<Text>, _>("aborted_by", |row| row.aborted_by.as_deref());
        self.set::<Nullable<Timestamptz>, _>("finished_at", |row| row.finished_at);
        self.set::<Bool, _>("sealed", |row| row.sealed);
        let red_ready = self.set::<Bool, _>("red_ready", |row| row.red_ready);
        let blue_ready = self.set::<Bool, _>("blue_ready", |row| row.blue_ready);
        self.assign("red_draft", format!("CASE WHEN NOT ${red_ready}[i] THEN red_draft END"));
        self.assign("blue_draft", format!("CASE WHEN NOT ${blue_ready}[i] THEN blue_draft END"));
    }

    fn insert_events(&mut self, ids: usize) -> String {
        let places = self.places(|change| change.events.len());
        let seqs = self.flat::<Integer, _>(|change| change.read_version() + 1..=change.row.version);
        let events = self.flat::<Text, _>(|change| change.events.iter().map(|(json, _)| json));
        let times = self.flat::<Nullable<Timestamptz>, _>(Change::times);
        format!(
            ", logged AS (
                 INSERT INTO events (game_id, seq, format, at, event)
                 SELECT ${ids}[i], seq, {}, at, event::json
                 FROM (SELECT unnest(${places}) AS i, unnest(${seqs}) AS seq, unnest(${events}) AS event, unnest(${times}) AS at) AS new
                 WHERE i = ANY ((SELECT places FROM made)::integer[])
             )",
            Event::FORMAT
        )
    }

    fn insert_participants(&mut self) -> String {
        let places = self.places(|change| change.participants.len());
        let users = self.flat::<sql_types::Uuid, _>(|change| change.participants.iter().map(|it| it.user_id));
        let stages = self.flat::<Text, _>(|change| change.participants.iter().map(|it| it.stage));
        let opponents =
            self.flat::<Nullable<sql_types::Uuid>, _>(|change| change.participants.iter().map(|it| it.opponent));
        let listed = self.flat::<Bool, _>(|change| change.participants.iter().map(|it| it.listed));
        format!(
            ", listed AS (
                 INSERT INTO participants (game_id, user_id, number, status, ruleset, rated, stage, opponent, listed)
                 SELECT id, user_id, number, status, ruleset, rated, stage, opponent, listed
                 FROM unnest(${places}, ${users}, ${stages}, ${opponents}, ${listed}) AS new (i, user_id, stage, opponent, listed)
                 JOIN changed USING (i)
                 ON CONFLICT (game_id, user_id) DO UPDATE
                 SET status = excluded.status, stage = excluded.stage, opponent = excluded.opponent, listed = excluded.listed
             )"
        )
    }

    fn set<Type, T>(&mut self, column: &'static str, field: impl Fn(&'a GameRow) -> T) -> usize
    where
        Type: Send + 'static,
        T: Send + 'a,
        Vec<T>: ToSql<Array<Type>, Pg>,
        Pg: HasSqlType<Array<Type>>,
    {
        let values = self.array::<Type, T>(|change| field(&change.row));
        self.assign(column, format!("${values}[i]"));
        values
    }

    fn assign(&mut self, column: &'static str, value: String) {
        self.columns.push(column);
        self.values.push(value);
    }

    /// An array with a value for each change.
    fn array<Type, T>(&mut self, field: impl Fn(&'a Change) -> T) -> usize
    where
        Type: Send + 'static,
        T: Send + 'a,
        Vec<T>: ToSql<Array<Type>, Pg>,
        Pg: HasSqlType<Array<Type>>,
    {
        self.parameters.add::<Array<Type>>(self.changes.iter().map(|change| field(change)).collect::<Vec<T>>())
    }

    /// An array with any number of values for each change.
    fn flat<Type, Items: Iterator<Item: Send + 'a>>(&mut self, items: impl Fn(&'a Change) -> Items) -> usize
    where
        Type: Send + 'static,
        Vec<Items::Item>: ToSql<Array<Type>, Pg>,
        Pg: HasSqlType<Array<Type>>,
    {
        self.parameters.add::<Array<Type>>(self.changes.iter().flat_map(|change| items(change)).collect::<Vec<_>>())
    }

    /// For each value of such an array, the place of its change.
    fn places(&mut self, count: impl Fn(&Change) -> usize) -> usize {
        let places = (1..).zip(self.changes).flat_map(|(place, change)| std::iter::repeat_n(place, count(change)));
        self.parameters.add::<Array<Integer>>(places.collect::<Vec<i32>>())
    }
}
