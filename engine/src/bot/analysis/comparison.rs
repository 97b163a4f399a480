//! The played move against the best other one, by rollouts in the same worlds. Both sides play on there as people do.

use rand::Rng;

use crate::{
    Move, Ply,
    bot::search::{Style, rollout::Worlds},
};

/// How people play on: by their policy, and without overlooking a capture.
pub(super) const PEOPLE: Style = Style {
    imitation: 1.0,
    points_per_logit: 12.0,
    own_temperature: 0.6,
    enemy_temperature: 0.6,
    rollout_plies: 10,
    plies_between_values: 4,
    value_share: 0.3,
    stall_cost: 0.0,
    ..Style::MASTER
};

/// So many worlds pick the rival, and then stages of so many each measure it, for as long as the loss may be worth it.
const PICKING_WORLDS: usize = 4;
const STAGES: [usize; 4] = [8, 12, 28, 48];
const WORTH_MEASURING: f32 = 0.035;

/// One rollout.
pub(super) struct Trial {
    pub(super) score: f32,
    pub(super) plies: Vec<Ply>,
}

/// One world: what the mover could expect there before moving, and what came of both moves.
pub(super) struct Pair {
    pub(super) before: f32,
    pub(super) played: Trial,
    pub(super) rival: Trial,
}

pub(super) struct Comparison {
    pub(super) rival: Move,
    pub(super) pairs: Vec<Pair>,
}

impl Comparison {
    /// `None` without a rival.
    pub(super) fn new(worlds: &Worlds, played: Move, rivals: &[Move], rng: &mut dyn Rng) -> Option<Self> {
        // These worlds are not used again, or the rival's luck in them would be held against the played move.
        let mut totals: Vec<_> = rivals.iter().map(|&mv| (mv, 0.0)).collect();
        for _ in 0..if rivals.len() > 1 { PICKING_WORLDS } else { 0 } {
            let Some(world) = worlds.draw(rng) else { continue };
            for (mv, total) in &mut totals {
                *total += world.clone().play(*mv, rng, |_| true)?;
            }
        }
        let (rival, _) = totals.into_iter().rev().max_by(|left, right| left.1.total_cmp(&right.1))?;
        let mut comparison = Self { rival, pairs: Vec::new() };
        for stage in STAGES {
            for _ in 0..stage {
                let Some(world) = worlds.draw(rng) else { continue };
                let [played, rival] = [played, rival].map(|mv| {
                    let mut plies = Vec::new();
                    let score = world.clone().play(mv, rng, |ply| {
                        plies.push(ply);
                        true
                    });
                    score.map(|score| Trial { score, plies })
                });
                comparison.pairs.push(Pair { before: world.value(), played: played?, rival: rival? });
            }
            let (gap, error) = comparison.mean(|pair| pair.rival.score - pair.played.score);
            if (gap + error) * comparison.openness() < WORTH_MEASURING {
                break;
            }
        }
        Some(comparison)
    }

    /// The mean over the worlds, and its standard error.
    pub(super) fn mean(&self, of: impl Fn(&Pair) -> f32) -> (f32, f32) {
        let count = self.pairs.len().max(2) as f32;
        let mean = self.pairs.iter().map(&of).sum::<f32>() / count;
        let squares: f32 = self.pairs.iter().map(|pair| (of(pair) - mean).powi(2)).sum();
        (mean, (squares / count / (count - 1.0)).sqrt())
    }

    /// How much more the same error would cost if neither side had more than three chances in four.
    pub(super) fn openness(&self) -> f32 {
        let (score, _) = self.mean(|pair| f32::midpoint(pair.rival.score, pair.played.score));
        (0.75 * 0.25 / (score * (1.0 - score)).max(0.04)).max(1.0)
    }
}
