//! The score of a match.

use std::fmt;

use crate::{GameResult, Reason, Side};

/// The normal distribution's quantile for 95% confidence.
const Z: f64 = 1.96;

/// The results of a match, from the first player's side. It prints as `+wins =draws -losses`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games won, other than by forfeit.
    pub wins: u32,
    /// Games without a winner.
    pub draws: u32,
    /// Games lost, other than by forfeit.
    pub losses: u32,
    /// By the first player, and by the second. They count for neither.
    pub forfeits: [u32; 2],
}

/// A share of the points from 0 to 1, where a draw counts a half, with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// The share that was won.
    pub mean: f64,
    /// The interval's lower end.
    pub least: f64,
    /// Its upper end.
    pub most: f64,
}

impl Score {
    /// The first player's lead in Elo: `[mean, least, most]`. A share of 0 or 1 gives an infinite one.
    pub fn elo(&self) -> [f64; 3] {
        [self.mean, self.least, self.most].map(|share| 400.0 * (share / (1.0 - share)).log10())
    }
}

impl Tally {
    /// Counts a game in which the first player had `side`.
    pub fn add(&mut self, side: Side, result: GameResult) {
        *match result.winner {
            Some(winner) if result.reason == Reason::Forfeit => &mut self.forfeits[usize::from(winner == side)],
            Some(winner) if winner == side => &mut self.wins,
            Some(_) => &mut self.losses,
            None => &mut self.draws,
        } += 1;
    }

    /// The number of games, forfeits included.
    pub fn games(&self) -> u32 {
        self.played_out() + self.forfeits.iter().sum::<u32>()
    }

    fn played_out(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// `None` until a game is played out. The interval is Wilson's, which stays sound at 0 and 1. Draws make it err on
    /// the wide side.
    pub fn score(&self) -> Option<Score> {
        let games = f64::from(Some(self.played_out()).filter(|&games| games > 0)?);
        let score = (f64::from(self.wins) + f64::from(self.draws) / 2.0) / games;
        let doubt = Z * Z / games;
        let margin = Z * (score * (1.0 - score) / games + doubt / (4.0 * games)).sqrt();
        let bound = |margin: f64| ((score + doubt / 2.0 + margin) / (1.0 + doubt)).clamp(0.0, 1.0);
        // Rounding must not leave a score of 0 or 1 outside its interval.
        Some(Score { mean: score, least: bound(-margin).min(score), most: bound(margin).max(score) })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "+{} ={} -{}", self.wins, self.draws, self.losses)
    }
}
