//! The standings, with names and games: a page at a time, or whole as a spreadsheet.

mod spreadsheet;

use std::{collections::HashMap, sync::Arc};

use serde::Serialize;
use stratego_engine::{Side, User};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    TournamentResult, Tournaments,
    store::{self, rounds::Field},
    system::{self, Outcome, TieBreaks},
};
use crate::{
    http::{Page, PageRequest, WrittenJson, page},
    platform::ServerError,
};

/// A player's row of the cross table.
#[derive(Serialize, ToSchema)]
pub struct Standing {
    /// The place, from 1. No two players share one.
    rank: u32,
    /// Whose row it is.
    player: User,
    /// From 1: by rating, then by the order of joining. It is fixed when round 1 is paired.
    seed: u32,
    /// The sum of those in `results`.
    points: u32,
    /// What decides between equal points.
    tie_breaks: TieBreaks,
    /// One for each round that has been paired.
    results: Vec<RoundResult>,
    /// Whether the player has withdrawn, or was withdrawn or removed.
    withdrawn: bool,
}

/// One round of one player.
#[derive(Serialize, ToSchema)]
pub struct RoundResult {
    /// From 1.
    round: u32,
    /// `null` for a bye or an absence, as `opponent_rank` and `side` are.
    opponent: Option<User>,
    /// The opponent's present `rank`.
    opponent_rank: Option<u32>,
    /// The player's own side.
    side: Option<Side>,
    /// The game's id, if the board has one.
    game: Option<Uuid>,
    /// What the round has brought the player.
    points: u32,
    /// How the round has gone for the player.
    outcome: Outcome,
}

page! {
    /// A page of the standings, best first.
    Standings of Standing
}

impl Tournaments {
    /// The cursor is a rank.
    pub(super) async fn standings(self: &Arc<Self>, id: Uuid, page: PageRequest<u32>) -> TournamentResult<WrittenJson> {
        let tournaments = self.clone();
        let writing = async move || {
            let ranking = tournaments.ranking(id).await?;
            let rows = ranking.rows_after(page.cursor.unwrap_or(0)).take(page.to_fetch() as usize);
            let page: Page<Standing> = page.cut(rows.collect(), |row| row.rank);
            Ok(WrittenJson::of(&Standings::from(page)))
        };
        self.limits.spare_time.run(writing).await
    }

    pub(super) async fn spreadsheet(self: &Arc<Self>, id: Uuid) -> TournamentResult<Vec<u8>> {
        let tournaments = self.clone();
        let writing = async move || {
            let ranking = tournaments.ranking(id).await?;
            Ok(spreadsheet::write(&ranking.field.table, ranking.rows_after(0)).map_err(ServerError::internal)?)
        };
        self.limits.spare_time.run(writing).await
    }

    async fn ranking(&self, id: Uuid) -> TournamentResult<Ranking> {
        let tournament = self.stored(id).await?;
        let field = self.db.run(async |connection| store::rounds::field(connection, &tournament).await).await?;
        let ids = || field.players.iter().map(|player| player.user);
        let users = ids().map(self.accounts.directory.names(ids(), None).await?).collect();
        Ok(Ranking::new(field, users))
    }
}

struct Ranking {
    field: Field,
    standings: Vec<system::Standing>,
    /// `users` and `ranks` are both indexed by seed.
    users: Vec<User>,
    ranks: Vec<u32>,
    /// By round and player.
    games: HashMap<(u32, Uuid), Uuid>,
}

impl Ranking {
    fn new(field: Field, users: Vec<User>) -> Self {
        let standings = field.table.standings();
        let mut ranks = vec![0; standings.len()];
        for (standing, rank) in standings.iter().zip(1..) {
            ranks[standing.player] = rank;
        }
        let mut games = HashMap::new();
        for board in field.rounds.iter().flat_map(|round| &round.boards) {
            games.extend(Side::BOTH.iter().filter_map(|&side| Some(((board.round, board.players[side]), board.game?))));
        }
        Self { field, standings, users, ranks, games }
    }

    fn rows_after(&self, rank: u32) -> impl Iterator<Item = Standing> {
        self.standings.iter().skip(rank as usize).map(|standing| self.row(standing))
    }

    fn row(&self, standing: &system::Standing) -> Standing {
        let player = standing.player;
        let results = standing.games.iter().zip(1..).map(|(game, round)| RoundResult {
            round,
            opponent: game.opponent.map(|opponent| self.users[opponent].clone()),
            opponent_rank: game.opponent.map(|opponent| self.ranks[opponent]),
            side: game.side,
            game: self.games.get(&(round, self.field.players[player].user)).copied(),
            points: game.outcome.points(self.field.table.points),
            outcome: game.outcome,
        });
        Standing {
            rank: self.ranks[player],
            player: self.users[player].clone(),
            seed: player as u32 + 1,
            points: standing.points,
            tie_breaks: standing.tie_breaks,
            results: results.collect(),
            withdrawn: !self.field.table.playing[player],
        }
    }
}
