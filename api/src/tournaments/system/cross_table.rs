//! Who has played whom, and how it ended.

use serde::{Deserialize, Serialize};
use stratego_engine::Side;
use strum::{EnumString, IntoStaticStr, VariantArray};
use utoipa::ToSchema;

use super::{Points, System};

/// A player's seed, less one.
pub type Player = usize;

#[derive(Clone, Debug, PartialEq)]
pub struct CrossTable {
    pub system: System,
    pub points: Points,
    /// For every player whom a round may name: whether they are still to be paired.
    pub playing: Vec<bool>,
    pub rounds: Vec<Round>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub boards: Vec<Board>,
    pub bye: Option<Player>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub red: Player,
    pub blue: Player,
    pub result: Option<BoardResult>,
}

/// Who won, or who did not play.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum BoardResult {
    Red,
    Blue,
    Draw,
    RedForfeits,
    BlueForfeits,
    BothForfeit,
}

/// What a round brought a player. Whoever was not paired in it was `absent`.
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
    Absent,
    Pending,
}

/// One player's round: a cell of the cross table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub opponent: Option<Player>,
    pub side: Option<Side>,
    pub outcome: Outcome,
}

impl BoardResult {
    /// `None` if neither forfeits.
    pub fn forfeit(by_red: bool, by_blue: bool) -> Option<Self> {
        match (by_red, by_blue) {
            (true, true) => Some(Self::BothForfeit),
            (true, false) => Some(Self::RedForfeits),
            (false, true) => Some(Self::BlueForfeits),
            (false, false) => None,
        }
    }

    /// For Red, and for Blue.
    fn outcomes(self) -> (Outcome, Outcome) {
        use Outcome::*;
        match self {
            Self::Red => (Win, Loss),
            Self::Blue => (Loss, Win),
            Self::Draw => (Draw, Draw),
            Self::RedForfeits => (ForfeitLoss, ForfeitWin),
            Self::BlueForfeits => (ForfeitWin, ForfeitLoss),
            Self::BothForfeit => (ForfeitLoss, ForfeitLoss),
        }
    }
}

impl Outcome {
    pub fn points(self, points: Points) -> u32 {
        match self {
            Self::Win | Self::ForfeitWin | Self::Bye => points.win,
            Self::Draw => points.draw,
            Self::Loss => points.loss,
            Self::ForfeitLoss | Self::Absent | Self::Pending => 0,
        }
    }
}

impl CrossTable {
    /// By player, then by round.
    pub(super) fn games(&self) -> Vec<Vec<Game>> {
        let absent = Game { opponent: None, side: None, outcome: Outcome::Absent };
        let mut games = vec![vec![absent; self.rounds.len()]; self.playing.len()];
        for (index, round) in self.rounds.iter().enumerate() {
            for &Board { red, blue, result } in &round.boards {
                let (for_red, for_blue) = result.map_or((Outcome::Pending, Outcome::Pending), BoardResult::outcomes);
                games[red][index] = Game { opponent: Some(blue), side: Some(Side::Red), outcome: for_red };
                games[blue][index] = Game { opponent: Some(red), side: Some(Side::Blue), outcome: for_blue };
            }
            if let Some(player) = round.bye {
                games[player][index].outcome = Outcome::Bye;
            }
        }
        games
    }

    /// Those still playing who forfeited the latest round and their board before it. A bye in between excuses nothing.
    ///
    /// Call this once, when the round's last board is decided: a later call would again name a player who has rejoined.
    pub fn forfeited_twice(&self) -> Vec<Player> {
        let twice = |games: &[Game]| {
            let mut latest_first = games.iter().rev().map(|game| game.outcome);
            latest_first.next() == Some(Outcome::ForfeitLoss)
                && latest_first.find(|&outcome| outcome != Outcome::Bye) == Some(Outcome::ForfeitLoss)
        };
        let games = self.games();
        (0..games.len()).filter(|&player| self.playing[player] && twice(&games[player])).collect()
    }
}
