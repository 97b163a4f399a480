//! Pairing and standings, as functions of a cross table. Nothing here knows of accounts, games or the database.

mod berger;
mod cross_table;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;
mod tie_breaks;

pub use cross_table::{Board, CrossTable, Entry, Game, Outcome, Player, RequestedBye, Round};
pub use standings::{Standing, TieBreaks};

use super::settings::{Points, System};

impl CrossTable {
    /// The next round, or `None` if its rounds are all paired, fewer than two are there, or no pairing is left. It begins
    /// with the `chosen` boards, whose players must be there; a round robin takes none. In a round robin, a withdrawn
    /// player's board comes with its result.
    ///
    /// For a large Swiss this takes too long for an async thread.
    pub fn next_round(&self, chosen: &[Board]) -> Option<Round> {
        let number = self.rounds.len() + 1;
        if self.present_in(number).len() < 2 || number > self.system.rounds(self.entries.len() as u32) as usize {
            return None;
        }
        match self.system {
            System::Swiss { rounds } => swiss::pair(self, chosen, rounds as usize),
            System::RoundRobin { cycles } => berger::pair(self, cycles),
            System::Manual { .. } => (!chosen.is_empty()).then(|| Round { boards: chosen.to_vec(), bye: None }),
        }
    }
}
