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
};
use crate::{
    platform::db::{Connection, statement},
    tournaments::{
        Entry, Tournament,
        system::{self, CrossTable},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub number: u32,
    pub started_at: Timestamp,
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
        "INSERT INTO tournament_rounds (tournament_id, round, started_at, bye) VALUES ($1, $2, $3, $4)",
    )
    .bind::<sql_types::Uuid>(tournament)
    .bind::<Integer>(round.number.cast_signed())
    .bind::<Timestamptz>(round.started_at)
    .bind::<Nullable<sql_types::Uuid>>(round.bye);
    inserting.execute(transaction).await?;
    boards::insert(transaction, tournament, &round.boards).await
}

pub async fn find(connection: &mut Connection, tournament: Uuid, number: u32) -> QueryResult<Option<Round>> {
    Ok(between(connection, tournament, number, number).await?.pop())
}

/// Reads the players, and the rounds up to `tournament.round`. It needs no lock, as no paired player is ever deleted.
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
        playing: players.iter().map(|player| player.entry == Entry::Playing).collect(),
        rounds: rounds.iter().map(round).collect::<QueryResult<_>>()?,
    };
    Ok(Field { players, rounds, table })
}

async fn between(connection: &mut Connection, tournament: Uuid, first: u32, last: u32) -> QueryResult<Vec<Round>> {
    let listing = statement::<(Integer, Timestamptz, Nullable<sql_types::Uuid>)>(
        "SELECT round, started_at, bye FROM tournament_rounds
         WHERE tournament_id = $1 AND round BETWEEN $2 AND $3 ORDER BY round",
    )
    .bind::<sql_types::Uuid>(tournament)
    .bind::<Integer>(first.cast_signed())
    .bind::<Integer>(last.cast_signed());
    let rows: Vec<(i32, Timestamp, Option<Uuid>)> = listing.load(connection).await?;
    let mut boards = boards::of_rounds(connection, tournament, first, last).await?;
    let rounds = rows.into_iter().map(|(number, started_at, bye)| {
        let number = number.cast_unsigned();
        Round { number, started_at, boards: boards.extract_if(.., |board| board.round == number).collect(), bye }
    });
    Ok(rounds.collect())
}
