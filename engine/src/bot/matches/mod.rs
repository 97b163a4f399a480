//! Games between bots, and their score.

mod referee;
mod sprt;
mod tally;

use rand::Rng;

pub use referee::Referee;
pub use tally::{Score, Tally};

use super::levels::Bot;
use crate::{BySide, GameResult, IllegalMove, InvalidSetup, Move, Ply, Reason, Rules, Setup, Side};

/// The terms of games between two bots. Thinking is limited by positions, not by time, so a seed repeats a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    /// The options in force.
    pub rules: Rules,
    /// A game is drawn after this many plies.
    pub max_plies: u16,
    /// A search is told to stop once it has visited this many positions for a move.
    pub positions: u64,
}

/// A game that has been played. [`Record::from_plies`](crate::Record::from_plies) makes a file of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedGame {
    /// How it ended.
    pub result: GameResult,
    /// What the loser did, if it forfeited.
    pub foul: Option<Foul>,
    /// How both set up.
    pub setups: BySide<Setup>,
    /// The legal moves that were made, each with its fight and the rescue that took place.
    pub plies: Vec<Ply>,
}

/// Why a bot forfeits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum Foul {
    #[error("The setup is not valid. {0}")]
    Setup(InvalidSetup),
    #[error("The move {0} is illegal. {1}")]
    Move(Move, IllegalMove),
}

impl Match {
    /// Games of at most 2,000 plies, with 10,000 positions a move.
    pub fn new(rules: Rules) -> Self {
        Self { rules, max_plies: 2000, positions: 10_000 }
    }

    /// The side of the first of the two players in a game, counted from 1: red, and then in turns.
    pub const fn side_of_first(game: u32) -> Side {
        if game % 2 == 1 { Side::Red } else { Side::Blue }
    }

    /// Plays games with alternating sides, and counts them for `first`.
    pub fn play(&self, first: &mut dyn Bot, second: &mut dyn Bot, games: u32, rng: &mut dyn Rng) -> Tally {
        let mut tally = Tally::default();
        for side in (1..=games).map(Self::side_of_first) {
            let played = match side {
                Side::Red => self.play_game(first, second, rng),
                Side::Blue => self.play_game(second, first, rng),
            };
            tally.add(side, played.result);
        }
        tally
    }

    /// Plays one game. A setup, a move or a rescue that breaks the rules forfeits it.
    pub fn play_game(&self, red: &mut dyn Bot, blue: &mut dyn Bot, rng: &mut dyn Rng) -> PlayedGame {
        let mut bots: BySide<&mut dyn Bot> = BySide { red, blue };
        let setups = BySide::from_fn(|side| bots[side].choose_setup(&self.rules, side, rng));
        for side in Side::BOTH {
            if let Err(faults) = setups[side].check_complete(&self.rules, side) {
                let result = GameResult::won(side.opponent(), Reason::Forfeit);
                return PlayedGame { result, foul: Some(Foul::Setup(faults)), setups, plies: Vec::new() };
            }
        }
        let (mut referee, mut foul) = (Referee::new(self.rules, &setups, self.max_plies), None);
        loop {
            if let Some(result) = referee.result() {
                return PlayedGame { result, foul, setups, plies: referee.plies().to_vec() };
            }
            let seen = referee.observation();
            let bot = &mut bots[seen.side()];
            let Some(mv) = bot.choose_move(seen, rng, &mut |visited| visited < self.positions) else {
                referee.resign();
                continue;
            };
            let may_rescue = seen.legal_rescues().is_some_and(|legal| legal.moves.contains(&mv));
            let rescue = if may_rescue { bot.choose_rescue(seen, mv, rng) } else { None };
            foul = referee.play(mv, rescue).err().map(|cause| Foul::Move(mv, cause));
        }
    }
}
