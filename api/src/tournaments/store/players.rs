//! Who has entered a tournament. Whoever changes that holds the tournament's lock, and saves it afterwards.

use std::collections::{BTreeMap, HashMap};

use diesel::{
    QueryResult,
    sql_types::{self, Array, BigInt, Bool, Integer, Nullable, Text},
};
use diesel_async::RunQueryDsl;
use serde_json::json;
use uuid::Uuid;

use super::from_json;
use crate::{
    platform::{
        ServerResult,
        db::{Connection, Db, parse, statement},
    },
    tournaments::{Entry, Tournament, names},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// An account's id, or one that was made for an entrant.
    pub user: Uuid,
    /// Only an entrant has one.
    pub name: Option<String>,
    pub entry: Entry,
    /// `None` until a round is paired while the player is in.
    pub seed: Option<u32>,
    pub chosen_seed: Option<u32>,
    /// The rounds to sit out, with their points.
    pub byes: BTreeMap<u32, u32>,
    /// The round whose forfeit has withdrawn the player.
    pub dropped_in: Option<u32>,
}

impl Player {
    /// One who is not in yet.
    pub fn new(user: Uuid) -> Self {
        let (seed, chosen_seed, dropped_in) = (None, None, None);
        Self { user, name: None, entry: Entry::Withdrawn, seed, chosen_seed, byes: BTreeMap::new(), dropped_in }
    }

    /// Whether the standings have a row for the player.
    pub fn is_listed(&self) -> bool {
        self.seed.is_some() || self.entry == Entry::Playing
    }
}

macro_rules! select_players {
    ($rest:literal) => {
        statement::<(
            sql_types::Uuid,
            Nullable<Text>,
            Text,
            Text,
            Nullable<Integer>,
            Nullable<Integer>,
            Nullable<Integer>,
        )>(concat!(
            "SELECT user_id, name, entry, byes::text, seed, chosen_seed, dropped_in FROM tournament_players AS player ",
            $rest
        ))
    };
}

type Row = (Uuid, Option<String>, String, String, Option<i32>, Option<i32>, Option<i32>);

fn read((user, name, entry, byes, seed, chosen_seed, dropped_in): Row) -> QueryResult<Player> {
    let [seed, chosen_seed, dropped_in] = [seed, chosen_seed, dropped_in].map(|it| it.map(i32::cast_unsigned));
    Ok(Player { user, name, entry: parse(&entry)?, seed, chosen_seed, byes: from_json(&byes)?, dropped_in })
}

pub async fn find(connection: &mut Connection, tournament: Uuid, user: Uuid) -> QueryResult<Option<Player>> {
    let finding = select_players!("WHERE tournament_id = $1 AND user_id = $2");
    let finding = finding.bind::<sql_types::Uuid>(tournament).bind::<sql_types::Uuid>(user);
    finding.load(connection).await?.pop().map(read).transpose()
}

/// Those whom the standings list, seed 1 first. Until the seeds are fixed, those without a chosen seed fill the other
/// places by their present ratings.
pub async fn by_seed(connection: &mut Connection, tournament: &Tournament) -> QueryResult<Vec<Player>> {
    let listing = select_players!(
        "WHERE tournament_id = $1 AND (seed IS NOT NULL OR entry = 'playing')
         ORDER BY seed, chosen_seed, CASE WHEN seed IS NULL THEN
             coalesce((SELECT rating FROM ratings WHERE user_id = player.user_id AND ruleset = $2), 1500)
         END DESC, number"
    )
    .bind::<sql_types::Uuid>(tournament.id)
    .bind::<Text>(tournament.settings.ruleset.name());
    let mut players: Vec<Player> = listing.load(connection).await?.into_iter().map(read).collect::<QueryResult<_>>()?;
    let placed: Vec<_> =
        players.extract_if(.., |player| player.seed.is_none() && player.chosen_seed.is_some()).collect();
    for player in placed {
        let place = player.chosen_seed.map_or(0, |seed| seed as usize - 1);
        players.insert(place.min(players.len()), player);
    }
    Ok(players)
}

pub async fn save(transaction: &mut Connection, tournament: &Tournament, player: &Player) -> QueryResult<()> {
    let saving = statement::<Bool>(
        "INSERT INTO tournament_players
             (tournament_id, user_id, tournament_number, name, name_key, entry, byes, seed, chosen_seed, dropped_in)
         VALUES ($1, $2, $3, $4, $5, $6, $7::jsonb, $8, $9, $10) ON CONFLICT (tournament_id, user_id) DO UPDATE
         SET (name, name_key, entry, byes, seed, chosen_seed, dropped_in) = ($4, $5, $6, $7::jsonb, $8, $9, $10)",
    )
    .bind::<sql_types::Uuid>(tournament.id)
    .bind::<sql_types::Uuid>(player.user)
    .bind::<BigInt>(tournament.number)
    .bind::<Nullable<Text>>(player.name.as_deref())
    .bind::<Nullable<Text>>(player.name.as_deref().map(names::key))
    .bind::<Text>(<&str>::from(player.entry))
    .bind::<Text>(json!(player.byes).to_string())
    .bind::<Nullable<Integer>>(player.seed.map(u32::cast_signed))
    .bind::<Nullable<Integer>>(player.chosen_seed.map(u32::cast_signed))
    .bind::<Nullable<Integer>>(player.dropped_in.map(u32::cast_signed));
    saving.execute(transaction).await.map(drop)
}

pub async fn delete(transaction: &mut Connection, tournament: Uuid, user: Uuid) -> QueryResult<()> {
    let deleting = statement::<Bool>("DELETE FROM tournament_players WHERE tournament_id = $1 AND user_id = $2");
    deleting.bind::<sql_types::Uuid>(tournament).bind::<sql_types::Uuid>(user).execute(transaction).await.map(drop)
}

/// The entrant whose name has this key.
pub async fn entrant(connection: &mut Connection, tournament: Uuid, key: &str) -> QueryResult<Option<Uuid>> {
    let finding = statement::<sql_types::Uuid>(
        "SELECT user_id FROM tournament_players WHERE tournament_id = $1 AND name_key = $2",
    );
    Ok(finding.bind::<sql_types::Uuid>(tournament).bind::<Text>(key).load(connection).await?.pop())
}

/// The names of those of these players who are entrants.
pub async fn entrant_names(db: &Db, tournament: Uuid, among: &[Uuid]) -> ServerResult<HashMap<Uuid, String>> {
    let finding = statement::<(sql_types::Uuid, Text)>(
        "SELECT user_id, name FROM tournament_players WHERE tournament_id = $1 AND user_id = ANY ($2) AND name IS NOT NULL",
    )
    .bind::<sql_types::Uuid>(tournament)
    .bind::<Array<sql_types::Uuid>>(among);
    Ok(db.run(async |connection| finding.load::<(Uuid, String)>(connection).await).await?.into_iter().collect())
}

/// Frees a chosen seed for `user`: whoever has it moves down one, and so on until a seed is free.
pub async fn make_room_for(transaction: &mut Connection, tournament: Uuid, user: Uuid, seed: u32) -> QueryResult<()> {
    let moving = statement::<Bool>(
        "UPDATE tournament_players SET chosen_seed = chosen_seed + 1 WHERE tournament_id = $1 AND user_id IN (
             SELECT user_id FROM (
                 SELECT user_id, chosen_seed - row_number() OVER (ORDER BY chosen_seed) + 1 AS run_start
                 FROM tournament_players WHERE tournament_id = $1 AND user_id <> $2 AND chosen_seed >= $3
             ) AS below WHERE run_start = $3
         )",
    )
    .bind::<sql_types::Uuid>(tournament)
    .bind::<sql_types::Uuid>(user)
    .bind::<Integer>(seed.cast_signed());
    moving.execute(transaction).await.map(drop)
}

/// The rounds in which a player had a board or the bye.
pub async fn rounds_paired(connection: &mut Connection, tournament: Uuid, user: Uuid) -> QueryResult<Vec<i32>> {
    let listing = statement::<Integer>(
        "SELECT round FROM tournament_boards WHERE tournament_id = $1 AND $2 IN (red, blue)
         UNION ALL SELECT round FROM tournament_rounds WHERE tournament_id = $1 AND bye = $2",
    );
    listing.bind::<sql_types::Uuid>(tournament).bind::<sql_types::Uuid>(user).load(connection).await
}

/// Belongs in the transaction of round 1, with the players in the order in which `by_seed` gave them for its pairing.
/// Without players, it takes all seeds away.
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

/// Withdraws those of these players who are playing, for their forfeit in the latest round.
pub async fn drop_out(transaction: &mut Connection, tournament: &Tournament, users: &[Uuid]) -> QueryResult<()> {
    let withdrawing = statement::<Bool>(
        "UPDATE tournament_players SET entry = 'withdrawn', dropped_in = $3
         WHERE tournament_id = $1 AND user_id = ANY ($2) AND entry = 'playing'",
    )
    .bind::<sql_types::Uuid>(tournament.id)
    .bind::<Array<sql_types::Uuid>>(users)
    .bind::<Integer>(tournament.round.cast_signed());
    withdrawing.execute(transaction).await.map(drop)
}

/// A bye that was requested for the latest round lapses if the player has left by then.
pub async fn let_byes_lapse(transaction: &mut Connection, tournament: &Tournament) -> QueryResult<()> {
    let lapsing = statement::<Bool>(
        "UPDATE tournament_players SET byes = byes - $2 WHERE tournament_id = $1 AND entry <> 'playing' AND byes ? $2",
    );
    let lapsing = lapsing.bind::<sql_types::Uuid>(tournament.id).bind::<Text>(tournament.round.to_string());
    lapsing.execute(transaction).await.map(drop)
}

/// Who has asked to sit this round out, with their points, by seed.
pub async fn sitting_out(connection: &mut Connection, tournament: Uuid, round: u32) -> QueryResult<Vec<(Uuid, i32)>> {
    let listing = statement::<(sql_types::Uuid, Integer)>(
        "SELECT user_id, (byes ->> $2)::integer FROM tournament_players
         WHERE tournament_id = $1 AND byes ? $2 AND seed IS NOT NULL ORDER BY seed",
    );
    listing.bind::<sql_types::Uuid>(tournament).bind::<Text>(round.to_string()).load(connection).await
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
