//! A tournament's rounds, and the cross table that they make.

use std::collections::HashMap;

use diesel::{
    QueryResult,
    result::Error,
    sql_types::{self, Bool, Integer, Nullable, Timestamptz},
};
use diesel_async::RunQueryDsl;
use stratego_engine::Timestamp;
use uuid::Uuid;

use super::{
    boards::{self, Board},
    players::{self, Player},
    tournaments,
};
use crate::{
    platform::db::{Connection, only, statement},
    tournaments::{
        Status, Tournament,
        system::{self, CrossTable, RequestedBye},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub number: u32,
    pub started_at: Timestamp,
    /// Until when its players can check in.
    pub closes_at: Option<Timestamp>,
    pub boards: Vec<Board>,
    pub bye: Option<Uuid>,
}

/// A tournament's players and rounds.
pub struct Field {
    /// By seed, which is how `table` names them.
    pub players: Vec<Player>,
    pub rounds: Vec<Round>,
    pub table: CrossTable,
}

pub async fn insert(transaction: &mut Connection, tournament: Uuid, round: &Round) -> QueryResult<()> {
    let inserting = statement::<Bool>(
        "INSERT INTO tournament_rounds (tournament_id, round, started_at, bye, closes_at) VALUES ($1, $2, $3, $4, $5)",
    )
    .bind::<sql_types::Uuid>(tournament)
    .bind::<Integer>(round.number.cast_signed())
    .bind::<Timestamptz>(round.started_at)
    .bind::<Nullable<sql_types::Uuid>>(round.bye)
    .bind::<Nullable<Timestamptz>>(round.closes_at);
    inserting.execute(transaction).await?;
    boards::insert(transaction, tournament, &round.boards).await
}

pub async fn find(connection: &mut Connection, tournament: Uuid, number: u32) -> QueryResult<Option<Round>> {
    Ok(between(connection, tournament, number, number).await?.pop())
}

/// When the latest round closes.
pub async fn closes_at(connection: &mut Connection, tournament: &Tournament) -> QueryResult<Option<Timestamp>> {
    let finding = statement::<Nullable<Timestamptz>>(
        "SELECT closes_at FROM tournament_rounds WHERE tournament_id = $1 AND round = $2",
    );
    let finding = finding.bind::<sql_types::Uuid>(tournament.id).bind::<Integer>(tournament.round.cast_signed());
    only(finding.load(connection).await?)
}

pub async fn delete_latest(transaction: &mut Connection, tournament: &Tournament) -> QueryResult<()> {
    let deleting = statement::<Bool>(
        "WITH boards AS (DELETE FROM tournament_boards WHERE tournament_id = $1 AND round = $2)
         DELETE FROM tournament_rounds WHERE tournament_id = $1 AND round = $2",
    );
    let deleting = deleting.bind::<sql_types::Uuid>(tournament.id).bind::<Integer>(tournament.round.cast_signed());
    deleting.execute(transaction).await.map(drop)
}

/// Gives the latest round the tournament's present window, if one of its boards still waits for its players.
pub async fn set_window(transaction: &mut Connection, tournament: &Tournament) -> QueryResult<()> {
    let setting = statement::<Bool>(
        "UPDATE tournament_rounds SET closes_at = started_at + $3 * interval '1 second'
         WHERE tournament_id = $1 AND round = $2
             AND EXISTS (SELECT FROM tournament_boards WHERE tournament_id = $1 AND result IS NULL AND game_id IS NULL)",
    )
    .bind::<sql_types::Uuid>(tournament.id)
    .bind::<Integer>(tournament.round.cast_signed())
    .bind::<Nullable<Integer>>(tournament.settings.window_s.map(u32::cast_signed));
    setting.execute(transaction).await.map(drop)
}

/// The tournament and its field at one moment, without its lock.
pub async fn whole(connection: &mut Connection, id: Uuid) -> QueryResult<Option<(Tournament, Field)>> {
    let mut snapshot = connection.build_transaction().repeatable_read().read_only();
    let reading = snapshot.run(async |connection| {
        let Some(tournament) = tournaments::find(connection, id).await? else { return Ok(None) };
        let field = field(connection, &tournament).await?;
        Ok(Some((tournament, field)))
    });
    reading.await
}

/// Reads the players and the rounds of a locked tournament.
pub async fn field(connection: &mut Connection, tournament: &Tournament) -> QueryResult<Field> {
    let rounds = between(connection, tournament.id, 1, tournament.round).await?;
    let players = players::by_seed(connection, tournament).await?;
    let seeds: HashMap<Uuid, system::Player> = players.iter().map(|player| player.user).zip(0..).collect();
    let seed = |user: Uuid| {
        let stranger = || format!("tournament {}: {user} is in a round, but has no seed", tournament.id);
        seeds.get(&user).copied().ok_or_else(|| Error::DeserializationError(stranger().into()))
    };
    let board = |board: &Board| {
        Ok(system::Board { red: seed(board.players.red)?, blue: seed(board.players.blue)?, result: board.result })
    };
    let round = |round: &Round| {
        let boards = round.boards.iter().map(board).collect::<QueryResult<_>>()?;
        Ok(system::Round { boards, bye: round.bye.map(seed).transpose()? })
    };
    let table = CrossTable {
        system: tournament.settings.system,
        points: tournament.settings.points,
        entries: players.iter().map(|player| player.entry).collect(),
        requested_byes: players.iter().enumerate().flat_map(requested_byes).collect(),
        has_old_standings: tournament.status == Status::Finished && tournament.ending.is_none(),
        rounds: rounds.iter().map(round).collect::<QueryResult<_>>()?,
    };
    Ok(Field { players, rounds, table })
}

fn requested_byes((seed, player): (system::Player, &Player)) -> impl Iterator<Item = RequestedBye> {
    player.byes.iter().map(move |(&round, &points)| RequestedBye { player: seed, round: round as usize, points })
}

async fn between(connection: &mut Connection, tournament: Uuid, first: u32, last: u32) -> QueryResult<Vec<Round>> {
    let listing = statement::<(Integer, Timestamptz, Nullable<Timestamptz>, Nullable<sql_types::Uuid>)>(
        "SELECT round, started_at, closes_at, bye FROM tournament_rounds
         WHERE tournament_id = $1 AND round BETWEEN $2 AND $3 ORDER BY round",
    )
    .bind::<sql_types::Uuid>(tournament)
    .bind::<Integer>(first.cast_signed())
    .bind::<Integer>(last.cast_signed());
    let rows: Vec<(i32, Timestamp, Option<Timestamp>, Option<Uuid>)> = listing.load(connection).await?;
    let mut boards = boards::of_rounds(connection, tournament, first, last).await?;
    let rounds = rows.into_iter().map(|(number, started_at, closes_at, bye)| {
        let number = number.cast_unsigned();
        Round {
            number,
            started_at,
            closes_at,
            boards: boards.extract_if(.., |board| board.round == number).collect(),
            bye,
        }
    });
    Ok(rounds.collect())
}
