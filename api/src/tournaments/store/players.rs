//! Who has entered a tournament. Whoever changes that holds the tournament's lock, and saves it afterwards.

use std::collections::HashMap;

use diesel::{
    QueryResult,
    sql_types::{self, Array, BigInt, Bool, Integer, Nullable, Text},
};
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use crate::{
    platform::db::{Connection, parse, statement},
    tournaments::{Entry, Tournament},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    pub user: Uuid,
    pub entry: Entry,
}

/// Those whom the standings list, seed 1 first. Until the seeds are fixed, they go by the present ratings.
pub async fn by_seed(connection: &mut Connection, tournament: &Tournament) -> QueryResult<Vec<Player>> {
    let listing = statement::<(sql_types::Uuid, Text)>(
        "SELECT user_id, entry FROM tournament_players AS player
         WHERE tournament_id = $1 AND (seed IS NOT NULL OR entry = 'playing')
         ORDER BY seed, CASE WHEN seed IS NULL THEN
             coalesce((SELECT rating FROM ratings WHERE user_id = player.user_id AND ruleset = $2), 1500)
         END DESC, number",
    )
    .bind::<sql_types::Uuid>(tournament.id)
    .bind::<Text>(tournament.settings.ruleset.name());
    let rows = listing.load::<(Uuid, String)>(connection).await?;
    rows.into_iter().map(|(user, entry)| Ok(Player { user, entry: parse(&entry)? })).collect()
}

/// Belongs in the transaction of round 1, with the players in the order in which `by_seed` gave them for its pairing.
pub async fn fix_seeds(transaction: &mut Connection, tournament: Uuid, by_seed: &[Uuid]) -> QueryResult<()> {
    let fixing =
        statement::<Bool>("UPDATE tournament_players SET seed = array_position($2, user_id) WHERE tournament_id = $1");
    fixing
        .bind::<sql_types::Uuid>(tournament)
        .bind::<Array<sql_types::Uuid>>(by_seed)
        .execute(transaction)
        .await
        .map(drop)
}

/// Withdraws these players, who must have seeds. A player who was removed stays removed.
pub async fn withdraw(transaction: &mut Connection, tournament: Uuid, users: &[Uuid]) -> QueryResult<()> {
    let withdrawing = statement::<Bool>(
        "UPDATE tournament_players SET entry = 'withdrawn'
         WHERE tournament_id = $1 AND user_id = ANY ($2) AND entry = 'playing'",
    );
    withdrawing
        .bind::<sql_types::Uuid>(tournament)
        .bind::<Array<sql_types::Uuid>>(users)
        .execute(transaction)
        .await
        .map(drop)
}

/// A user's entry in those of these tournaments in which it has one.
pub async fn entries(connection: &mut Connection, user: Uuid, among: &[Uuid]) -> QueryResult<HashMap<Uuid, Entry>> {
    let finding = statement::<(sql_types::Uuid, Text)>(
        "SELECT tournament_id, entry FROM tournament_players WHERE user_id = $1 AND tournament_id = ANY ($2)",
    )
    .bind::<sql_types::Uuid>(user)
    .bind::<Array<sql_types::Uuid>>(among);
    let rows = finding.load::<(Uuid, String)>(connection).await?;
    rows.into_iter().map(|(tournament, entry)| Ok((tournament, parse(&entry)?))).collect()
}

pub async fn entry(connection: &mut Connection, user: Uuid, tournament: Uuid) -> QueryResult<Option<Entry>> {
    Ok(entries(connection, user, &[tournament]).await?.remove(&tournament))
}

/// Enters a player whom `tournament.players` already counts. A player who is new after round 1 gets the last seed.
pub async fn enter(transaction: &mut Connection, tournament: &Tournament, user: Uuid) -> QueryResult<()> {
    let entering = statement::<Bool>(
        "INSERT INTO tournament_players (tournament_id, user_id, tournament_number, seed, entry)
         VALUES ($1, $2, $3, $4, 'playing') ON CONFLICT (tournament_id, user_id) DO UPDATE SET entry = 'playing'",
    )
    .bind::<sql_types::Uuid>(tournament.id)
    .bind::<sql_types::Uuid>(user)
    .bind::<BigInt>(tournament.number)
    .bind::<Nullable<Integer>>((tournament.round > 0).then_some(tournament.players.cast_signed()));
    entering.execute(transaction).await.map(drop)
}

/// Whoever withdraws without a seed leaves no row.
pub async fn set_entry(transaction: &mut Connection, tournament: Uuid, user: Uuid, entry: Entry) -> QueryResult<()> {
    let setting = statement::<Bool>(
        "WITH gone AS (
             DELETE FROM tournament_players
             WHERE tournament_id = $1 AND user_id = $2 AND seed IS NULL AND $3 = 'withdrawn' RETURNING user_id
         ) UPDATE tournament_players SET entry = $3
         WHERE tournament_id = $1 AND user_id = $2 AND NOT EXISTS (SELECT FROM gone)",
    )
    .bind::<sql_types::Uuid>(tournament)
    .bind::<sql_types::Uuid>(user)
    .bind::<Text>(<&str>::from(entry));
    setting.execute(transaction).await.map(drop)
}
