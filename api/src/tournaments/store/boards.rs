//! The boards of rounds. Whoever changes one holds the tournament's lock, and saves it afterwards.

use diesel::{
    prelude::*,
    sql_types::{self, Array, Bool, Text},
};
use diesel_async::RunQueryDsl;
use stratego_engine::{BoardResult, BySide, Side, Timestamp};
use uuid::Uuid;

use crate::{
    platform::db::{Connection, only, parse, statement},
    tournaments::Tournament,
};

diesel::table! {
    tournament_boards (tournament_id, round, board) {
        tournament_id -> Uuid,
        round -> Integer,
        board -> Integer,
        red -> Uuid,
        blue -> Uuid,
        game_id -> Nullable<Uuid>,
        result -> Nullable<Text>,
        reason -> Nullable<Text>,
        ruled_by -> Nullable<Uuid>,
        red_checked_in_at -> Nullable<Timestamptz>,
        blue_checked_in_at -> Nullable<Timestamptz>,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub round: u32,
    pub number: u32,
    pub players: BySide<Uuid>,
    /// None is made at tables, until the players have checked in, or if one has withdrawn.
    pub game: Option<Uuid>,
    pub result: Option<BoardResult>,
    /// Given if an arbiter has set the result, except for a first result at tables.
    pub reason: Option<String>,
    pub ruled_by: Option<Uuid>,
    pub checked_in_at: BySide<Option<Timestamp>>,
}

impl Board {
    pub fn side_of(&self, player: Uuid) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side] == player)
    }
}

#[derive(Queryable, Insertable, Identifiable, AsChangeset)]
#[diesel(table_name = tournament_boards, primary_key(tournament_id, round, board), treat_none_as_default_value = false)]
#[diesel(treat_none_as_null = true)]
struct Row {
    tournament_id: Uuid,
    round: i32,
    board: i32,
    red: Uuid,
    blue: Uuid,
    game_id: Option<Uuid>,
    result: Option<String>,
    reason: Option<String>,
    ruled_by: Option<Uuid>,
    red_checked_in_at: Option<Timestamp>,
    blue_checked_in_at: Option<Timestamp>,
}

impl Row {
    fn of(tournament_id: Uuid, board: &Board) -> Self {
        Self {
            tournament_id,
            round: board.round.cast_signed(),
            board: board.number.cast_signed(),
            red: board.players.red,
            blue: board.players.blue,
            game_id: board.game,
            result: board.result.map(|result| result.name().to_owned()),
            reason: board.reason.clone(),
            ruled_by: board.ruled_by,
            red_checked_in_at: board.checked_in_at.red,
            blue_checked_in_at: board.checked_in_at.blue,
        }
    }

    fn read(self) -> QueryResult<Board> {
        Ok(Board {
            round: self.round.cast_unsigned(),
            number: self.board.cast_unsigned(),
            players: BySide { red: self.red, blue: self.blue },
            game: self.game_id,
            result: self.result.as_deref().map(parse).transpose()?,
            reason: self.reason,
            ruled_by: self.ruled_by,
            checked_in_at: BySide { red: self.red_checked_in_at, blue: self.blue_checked_in_at },
        })
    }
}

pub(super) async fn insert(transaction: &mut Connection, tournament: Uuid, boards: &[Board]) -> QueryResult<()> {
    let rows: Vec<Row> = boards.iter().map(|board| Row::of(tournament, board)).collect();
    diesel::insert_into(tournament_boards::table).values(&rows).execute(transaction).await.map(drop)
}

/// Those of the rounds from `first` to `last`, in order.
pub async fn of_rounds(
    connection: &mut Connection,
    tournament: Uuid,
    first: u32,
    last: u32,
) -> QueryResult<Vec<Board>> {
    let listing = tournament_boards::table
        .filter(tournament_boards::tournament_id.eq(tournament))
        .filter(tournament_boards::round.between(first.cast_signed(), last.cast_signed()))
        .order((tournament_boards::round, tournament_boards::board));
    listing.load(connection).await?.into_iter().map(Row::read).collect()
}

pub async fn find(
    connection: &mut Connection,
    tournament: Uuid,
    round: u32,
    number: u32,
) -> QueryResult<Option<Board>> {
    let finding = tournament_boards::table.find((tournament, round.cast_signed(), number.cast_signed()));
    finding.get_result(connection).await.optional()?.map(Row::read).transpose()
}

/// A player's board in the latest round.
pub async fn of_player(connection: &mut Connection, tournament: &Tournament, user: Uuid) -> QueryResult<Option<Board>> {
    let finding = tournament_boards::table
        .filter(tournament_boards::tournament_id.eq(tournament.id))
        .filter(tournament_boards::round.eq(tournament.round.cast_signed()))
        .filter(tournament_boards::red.eq(user).or(tournament_boards::blue.eq(user)));
    finding.get_result(connection).await.optional()?.map(Row::read).transpose()
}

pub async fn update(transaction: &mut Connection, tournament: Uuid, board: &Board) -> QueryResult<()> {
    let row = Row::of(tournament, board);
    diesel::update(&row).set(&row).execute(transaction).await.map(drop)
}

pub async fn has_undecided(connection: &mut Connection, tournament: Uuid) -> QueryResult<bool> {
    let finding =
        statement::<Bool>("SELECT EXISTS (SELECT FROM tournament_boards WHERE tournament_id = $1 AND result IS NULL)");
    only(finding.bind::<sql_types::Uuid>(tournament).load(connection).await?)
}

/// The games of the undecided boards, which are all in the latest round.
pub async fn awaited_games(connection: &mut Connection, tournament: Uuid) -> QueryResult<Vec<Uuid>> {
    let listing = statement::<sql_types::Uuid>(
        "SELECT game_id FROM tournament_boards WHERE tournament_id = $1 AND result IS NULL AND game_id IS NOT NULL",
    );
    listing.bind::<sql_types::Uuid>(tournament).load(connection).await
}

/// Gives these games' boards their results, unless they have one. Says whether any had none.
pub async fn decide(
    transaction: &mut Connection,
    tournament: Uuid,
    games: &[(Uuid, BoardResult)],
) -> QueryResult<bool> {
    let (games, results): (Vec<Uuid>, Vec<&str>) = games.iter().map(|&(game, result)| (game, result.name())).unzip();
    let deciding = statement::<Bool>(
        "UPDATE tournament_boards SET result = $3[array_position($2, game_id)]
         WHERE tournament_id = $1 AND result IS NULL AND game_id = ANY ($2)",
    )
    .bind::<sql_types::Uuid>(tournament)
    .bind::<Array<sql_types::Uuid>>(games)
    .bind::<Array<Text>>(results);
    Ok(deciding.execute(transaction).await? > 0)
}
