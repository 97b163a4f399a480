//! The score of a match, from the first contender's side.

use std::fmt;

use stratego_engine::{GameResult, Reason, Side};

/// The normal distribution's quantile for 95% confidence.
const Z: f64 = 1.96;

#[derive(Default)]
pub(super) struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
    /// By the first contender, and by the second. They count for neither.
    forfeits: [u32; 2],
}

impl Tally {
    /// Counts a game in which the first contender played `side`.
    pub(super) fn add(&mut self, side: Side, result: GameResult) {
        *match result.winner {
            Some(winner) if result.reason == Reason::Forfeit => &mut self.forfeits[usize::from(winner == side)],
            Some(winner) if winner == side => &mut self.wins,
            Some(_) => &mut self.losses,
            None => &mut self.draws,
        } += 1;
    }

    pub(super) fn games(&self) -> u32 {
        self.played_out() + self.forfeits.iter().sum::<u32>()
    }

    pub(super) fn report(&self, first: &str, second: &str) -> String {
        let Self { wins, draws, losses, forfeits: [by_first, by_second] } = self;
        let score = self.score().map_or_else(
            || "none, since no game was played out".to_owned(),
            |[score, least, most]| format!("{score:.1}% (95% confidence: {least:.1}% to {most:.1}%)"),
        );
        format!(
            "{first} against {second}\nGames:    {}\nWins:     {wins}\nDraws:    {draws}\nLosses:   {losses}\n\
             Forfeits: {by_first} by {first}, {by_second} by {second}\nScore:    {score}\n",
            self.games()
        )
    }

    fn played_out(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// In percent, with Wilson's interval, which stays sound at 0% and 100%. Draws make it err on the wide side.
    fn score(&self) -> Option<[f64; 3]> {
        let games = f64::from(Some(self.played_out()).filter(|&games| games > 0)?);
        let score = (f64::from(self.wins) + f64::from(self.draws) / 2.0) / games;
        let doubt = Z * Z / games;
        let margin = Z * (score * (1.0 - score) / games + doubt / (4.0 * games)).sqrt();
        let bound = |margin: f64| ((score + doubt / 2.0 + margin) / (1.0 + doubt)).clamp(0.0, 1.0);
        Some([score, bound(-margin), bound(margin)].map(|share| 100.0 * share))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "+{} ={} -{}", self.wins, self.draws, self.losses)
    }
}
