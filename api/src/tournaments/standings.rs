//! The standings, with names and games: a page at a time, or whole as a spreadsheet.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use serde::Serialize;
use stratego_engine::{Side, User};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    Entry, TournamentResult, Tournaments,
    settings::System,
    spreadsheet::{Cell, Dialect, Sheet},
    store::rounds::Field,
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
    /// From 1: by rating, then by the order of joining, unless an arbiter has chosen it. It is fixed when round 1 is paired.
    seed: u32,
    /// The sum of those in `results`.
    points: u32,
    /// What decides between equal points.
    tie_breaks: TieBreaks,
    /// One for each round that has been paired.
    results: Vec<RoundResult>,
    /// Whether the player has withdrawn, or was withdrawn or removed.
    withdrawn: bool,
    /// Whether the player is still paired. Those who were `removed` are listed last.
    status: Entry,
    /// The rounds that the player has asked to sit out, past and to come, each with its points.
    #[schema(value_type = HashMap<String, u32>)]
    byes: BTreeMap<u32, u32>,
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
    /// Whether an arbiter has ruled on the board. The round has the reason.
    ruled: bool,
    /// Whether it counts for nobody, since one of the two left a round robin having played under half of their games.
    annulled: bool,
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

    pub(super) async fn spreadsheet(self: &Arc<Self>, id: Uuid, dialect: Dialect) -> TournamentResult<Vec<u8>> {
        let tournaments = self.clone();
        let writing =
            async move || Ok(tournaments.ranking(id).await?.sheet().write(dialect).map_err(ServerError::internal)?);
        self.limits.spare_time.run(writing).await
    }

    async fn ranking(&self, id: Uuid) -> TournamentResult<Ranking> {
        let (_, field) = self.whole(id).await?;
        let ids = || field.players.iter().map(|player| player.user);
        let users = ids().map(self.names(id, ids()).await?).collect();
        Ok(Ranking::new(field, users))
    }
}

struct Ranking {
    field: Field,
    standings: Vec<system::Standing>,
    /// `users` and `ranks` are both indexed by seed.
    users: Vec<User>,
    ranks: Vec<u32>,
    /// By round and player: the board's game, and whether it was ruled on.
    boards: HashMap<(u32, Uuid), (Option<Uuid>, bool)>,
}

impl Ranking {
    fn new(field: Field, users: Vec<User>) -> Self {
        let standings = field.table.standings();
        let mut ranks = vec![0; standings.len()];
        for (standing, rank) in standings.iter().zip(1..) {
            ranks[standing.player] = rank;
        }
        let mut boards = HashMap::new();
        for board in field.rounds.iter().flat_map(|round| &round.boards) {
            let facts = (board.game, board.result.is_some() && board.reason.is_some());
            boards.extend(Side::BOTH.map(|side| ((board.round, board.players[side]), facts)));
        }
        Self { field, standings, users, ranks, boards }
    }

    fn rows_after(&self, rank: u32) -> impl Iterator<Item = Standing> {
        self.standings.iter().skip(rank as usize).map(|standing| self.row(standing))
    }

    fn row(&self, standing: &system::Standing) -> Standing {
        let (seed, player) = (standing.player, &self.field.players[standing.player]);
        let results = standing.games.iter().zip(1..).map(|(game, round)| {
            let (id, ruled) = self.boards.get(&(round, player.user)).copied().unwrap_or_default();
            RoundResult {
                round,
                opponent: game.opponent.map(|opponent| self.users[opponent].clone()),
                opponent_rank: game.opponent.map(|opponent| self.ranks[opponent]),
                side: game.side,
                game: id,
                points: game.points,
                outcome: game.outcome,
                ruled,
                annulled: !game.counts,
            }
        });
        Standing {
            rank: self.ranks[seed],
            player: self.users[seed].clone(),
            seed: seed as u32 + 1,
            points: standing.points,
            tie_breaks: standing.tie_breaks,
            results: results.collect(),
            withdrawn: player.entry != Entry::Playing,
            status: player.entry,
            byes: player.byes.clone(),
        }
    }

    fn sheet(&self) -> Sheet {
        let tie_breaks: &[&str] = match self.field.table.system {
            System::RoundRobin { .. } => &["sonneborn_berger", "wins"],
            _ => &["median_buchholz", "buchholz", "wins"],
        };
        let first = ["rank", "player", "seed", "points"].iter().chain(tie_breaks).map(|&name| name.to_owned());
        let rounds = (1..=self.field.rounds.len()).map(|number| format!("round_{number}"));
        Sheet::new(first.chain(rounds).chain(["withdrawn".to_owned()]), self.rows_after(0).map(Standing::cells))
    }
}

impl Standing {
    fn cells(self) -> Vec<Cell> {
        let first = [self.rank.into(), Cell::Text(self.player.username), self.seed.into(), self.points.into()];
        let tie_breaks = match self.tie_breaks {
            TieBreaks::Swiss { median_buchholz, buchholz, wins } => {
                [median_buchholz, buchholz, wins].map(Cell::from).into()
            }
            TieBreaks::RoundRobin { sonneborn_berger, wins } => vec![Cell::Number(sonneborn_berger), wins.into()],
        };
        let rounds = self.results.iter().map(|result| Cell::Text(result.words()));
        first.into_iter().chain(tie_breaks).chain(rounds).chain([Cell::Truth(self.withdrawn)]).collect()
    }
}

impl RoundResult {
    /// Such as `win 3 red`: the outcome, the opponent's rank and the player's side.
    fn words(&self) -> String {
        let outcome: &str = self.outcome.into();
        let board = self.opponent_rank.zip(self.side).map(|(rank, side)| format!(" {rank} {side}"));
        format!("{outcome}{}{}", board.unwrap_or_default(), if self.annulled { " annulled" } else { "" })
    }
}
