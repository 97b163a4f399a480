//! Who has played whom, and how it ended.

use serde::{Deserialize, Serialize};
use stratego_engine::{BoardResult, Side};
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

use super::{Points, System};

/// A player's seed, less one.
pub type Player = usize;

#[derive(Clone, Debug, PartialEq)]
pub struct CrossTable {
    pub system: System,
    pub points: Points,
    /// For every player whom a round may name.
    pub entries: Vec<Entry>,
    pub rounds: Vec<Round>,
    /// For rounds that have been paired and for later ones.
    pub requested_byes: Vec<RequestedBye>,
    /// Whether it was finished under release 0.2.0, whose standings it keeps.
    pub has_old_standings: bool,
}

/// Where a player stands with a tournament. Whoever was `removed` cannot come back, unless an arbiter lets them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = TournamentEntry)]
pub enum Entry {
    Playing,
    Withdrawn,
    Removed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub boards: Vec<Board>,
    /// Who was left over, and gets the points of a win.
    pub bye: Option<Player>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub red: Player,
    pub blue: Player,
    pub result: Option<BoardResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RequestedBye {
    pub player: Player,
    /// From 1.
    pub round: usize,
    pub points: u32,
}

/// What a round brought a player. Whoever was not paired in it, and had not asked to sit it out, was `absent`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = RoundOutcome)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
    ForfeitWin,
    ForfeitLoss,
    Bye,
    RequestedBye,
    Absent,
    Pending,
}

/// One player's round: a cell of the cross table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub opponent: Option<Player>,
    pub side: Option<Side>,
    pub outcome: Outcome,
    pub points: u32,
    /// False for what is shown but counts for nobody.
    pub counts: bool,
}

impl Outcome {
    /// For Red, and for Blue.
    fn of(result: Option<BoardResult>) -> [Self; 2] {
        use Outcome::*;
        match result {
            Some(BoardResult::Red) => [Win, Loss],
            Some(BoardResult::Blue) => [Loss, Win],
            Some(BoardResult::Draw) => [Draw, Draw],
            Some(BoardResult::RedForfeits) => [ForfeitLoss, ForfeitWin],
            Some(BoardResult::BlueForfeits) => [ForfeitWin, ForfeitLoss],
            Some(BoardResult::BothForfeit) => [ForfeitLoss, ForfeitLoss],
            Some(BoardResult::BothLose) => [Loss, Loss],
            None => [Pending, Pending],
        }
    }
}

impl Game {
    /// Whether the two have met over the board, or are doing so.
    pub fn is_played(&self) -> bool {
        matches!(self.outcome, Outcome::Win | Outcome::Draw | Outcome::Loss | Outcome::Pending)
    }

    /// Whether it has brought the points of a win without a game.
    pub(super) fn is_free_win(&self, points: Points) -> bool {
        !self.is_played() && self.points >= points.win
    }
}

impl CrossTable {
    pub fn is_playing(&self, player: Player) -> bool {
        self.entries[player] == Entry::Playing
    }

    /// Who is there to be paired in a round, by seed.
    pub fn present_in(&self, round: usize) -> Vec<Player> {
        let mut is_present: Vec<bool> = self.entries.iter().map(|&entry| entry == Entry::Playing).collect();
        self.requested_byes.iter().filter(|bye| bye.round == round).for_each(|bye| is_present[bye.player] = false);
        (0..is_present.len()).filter(|&player| is_present[player]).collect()
    }

    /// By player, then by round.
    pub(super) fn games(&self) -> Vec<Vec<Game>> {
        let Points { win, draw, loss } = self.points;
        let unpaired = |outcome, points| Game { opponent: None, side: None, outcome, points, counts: true };
        let paired = |opponent, side, outcome| {
            let points = match outcome {
                Outcome::Win | Outcome::ForfeitWin => win,
                Outcome::Draw => draw,
                Outcome::Loss => loss,
                _ => 0,
            };
            Game { opponent: Some(opponent), side: Some(side), outcome, points, counts: true }
        };
        let mut games = vec![vec![unpaired(Outcome::Absent, 0); self.rounds.len()]; self.entries.len()];
        for bye in self.requested_byes.iter().filter(|bye| bye.round <= self.rounds.len()) {
            games[bye.player][bye.round - 1] = unpaired(Outcome::RequestedBye, bye.points.min(win));
        }
        for (index, round) in self.rounds.iter().enumerate() {
            for &Board { red, blue, result } in &round.boards {
                let [for_red, for_blue] = Outcome::of(result);
                games[red][index] = paired(blue, Side::Red, for_red);
                games[blue][index] = paired(red, Side::Blue, for_blue);
            }
            if let Some(player) = round.bye {
                games[player][index] = unpaired(Outcome::Bye, win);
            }
        }
        games
    }

    /// Those who forfeited in this round, and their board before it. A bye in between excuses nothing.
    pub fn forfeited_twice(&self, round: usize) -> Vec<Player> {
        let twice = |games: &[Game]| {
            let mut latest_first = games.iter().take(round).rev().map(|game| game.outcome);
            latest_first.next() == Some(Outcome::ForfeitLoss)
                && latest_first.find(|outcome| !matches!(outcome, Outcome::Bye | Outcome::RequestedBye))
                    == Some(Outcome::ForfeitLoss)
        };
        let games = self.games();
        (0..games.len()).filter(|&player| twice(&games[player])).collect()
    }
}
