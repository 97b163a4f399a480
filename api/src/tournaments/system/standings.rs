//! Points, tie-breaks, and the order that they give.

use std::cmp::Ordering;

use serde::Serialize;
use utoipa::ToSchema;

use super::{CrossTable, Entry, Game, Outcome, Player, System, tie_breaks};

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub player: Player,
    pub points: u32,
    pub tie_breaks: TieBreaks,
    /// One for each round.
    pub games: Vec<Game>,
}

/// What decides between equal points, in this order.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, ToSchema)]
#[serde(untagged)]
pub enum TieBreaks {
    /// In a Swiss, and with manual pairing. Rounds that were not played count as in FIDE's C.07, article 16.
    #[schema(title = "Swiss")]
    Swiss {
        /// `buchholz` without the best and the worst opponent, from three rounds on.
        median_buchholz: u32,
        /// The opponents' points.
        buchholz: u32,
        /// Without byes and forfeits.
        wins: u32,
    },
    /// In a round robin.
    #[schema(title = "RoundRobin")]
    RoundRobin {
        /// The points of those beaten, also by forfeit, and half the points of those drawn with.
        sonneborn_berger: f64,
        /// Without byes and forfeits.
        wins: u32,
    },
}

impl CrossTable {
    /// Best first.
    pub fn standings(&self) -> Vec<Standing> {
        let mut games = self.games();
        if !self.has_old_standings {
            self.annul_early_leavers(&mut games);
        }
        let points: Vec<u32> = games.iter().map(|games| games.iter().map(|game| game.points).sum()).collect();
        let adjusted: Vec<u32> = games.iter().map(|games| tie_breaks::adjusted_points(games, self.points)).collect();
        let standing = |(player, games): (Player, Vec<Game>)| {
            let wins = games.iter().filter(|game| game.counts && game.outcome == Outcome::Win).count() as u32;
            let tie_breaks = if let System::RoundRobin { .. } = self.system {
                TieBreaks::RoundRobin { sonneborn_berger: tie_breaks::sonneborn_berger(&games, &points), wins }
            } else {
                let (median_buchholz, buchholz) = if self.has_old_standings {
                    tie_breaks::old_buchholz(player, &games, &points)
                } else {
                    tie_breaks::buchholz(&games, &adjusted, self.points)
                };
                TieBreaks::Swiss { median_buchholz, buchholz, wins }
            };
            Standing { player, points: points[player], tie_breaks, games }
        };
        let mut standings: Vec<_> = games.into_iter().enumerate().map(standing).collect();
        let merit = |standing: &Standing| {
            let is_ranked = self.has_old_standings || self.entries[standing.player] != Entry::Removed;
            (is_ranked, standing.points, standing.tie_breaks)
        };
        // The sort is stable, so the seed decides last.
        standings.sort_by(|a, b| merit(b).partial_cmp(&merit(a)).unwrap_or(Ordering::Equal));
        if !self.has_old_standings {
            for level in standings.chunk_by_mut(|a, b| merit(a) == merit(b)) {
                tie_breaks::order_by_direct_encounter(level, self);
            }
        }
        standings
    }

    /// In a round robin, the games of a player who has left having played under half of them count for nobody.
    fn annul_early_leavers(&self, games: &mut [Vec<Game>]) {
        let System::RoundRobin { cycles } = self.system else { return };
        let planned = cycles as usize * games.len().saturating_sub(1);
        let has_left_early = |(player, games): (Player, &Vec<Game>)| {
            !self.is_playing(player) && 2 * games.iter().filter(|game| game.is_played()).count() < planned
        };
        let is_annulled: Vec<bool> = games.iter().enumerate().map(has_left_early).collect();
        for (player, games) in games.iter_mut().enumerate() {
            for game in games {
                if is_annulled[player] || game.opponent.is_some_and(|opponent| is_annulled[opponent]) {
                    (game.points, game.counts) = (0, false);
                }
            }
        }
    }
}
