//! The safety of one's own flag, which is a race between each intruder and the nearest piece that can stop it.

use crate::{
    Move, Rank, Square,
    bot::inputs::{
        evaluation::Evaluation,
        geometry::{UNREACHABLE, steps_to},
    },
};

/// What is left of a danger for each step that the intruder has yet to make.
const DISTANCE_DECAY: f32 = 0.85;
/// A guard that is further from a gate than this is as good as none.
const FAR: usize = 20;

pub(super) struct FlagDefence {
    /// The squares next to the flag.
    gates: Vec<Gate>,
    /// By square: the danger from the enemy that stands there, if nobody stops it.
    threats: [f32; 100],
}

struct Gate {
    /// From each square, for a piece that must go round bombs.
    steps: [u8; 100],
    /// By an intruder's rank and the steps of the nearest piece that it cannot pass.
    danger: [[f32; FAR]; 12],
    /// By an intruder's rank: that piece's steps, and those of the next nearest.
    guards: [[u8; 2]; 12],
}

impl FlagDefence {
    pub(super) fn new(eval: &Evaluation) -> Self {
        let (land, bombs) = (eval.open | eval.enemies | eval.movers, eval.own - eval.movers - eval.flag);
        let (rules, mut threats) = (eval.seen.rules(), [0.0_f32; 100]);
        let mut gates = Vec::new();
        for square in eval.flag.neighbours() & (land | bombs) {
            let mut gate =
                Gate { steps: steps_to(square, land), danger: [[0.0; FAR]; 12], guards: [[UNREACHABLE; 2]; 12] };
            let for_defusers = steps_to(square, land | bombs);
            for intruder in eval.enemies.into_iter().filter(|&enemy| eval.has_moved(enemy)) {
                let (odds, mut threat) = (eval.beliefs.at(intruder), 0.0);
                let may_enter = |rank: Rank| odds[rank] > 0.01 && (rank == rules.defuser || land.contains(square));
                for &rank in Rank::ALL.iter().filter(|&&rank| may_enter(rank)) {
                    let steps = if rank == rules.defuser { &for_defusers } else { &gate.steps }[intruder.index()];
                    let steps = if rules.steps_twice(rank) && steps < UNREACHABLE { steps.div_ceil(2) } else { steps };
                    let unguarded = odds[rank] * DISTANCE_DECAY.powi(steps.into());
                    for (guard, danger) in gate.danger[rank as usize].iter_mut().enumerate() {
                        *danger += unguarded * exposure(guard as f32 - f32::from(steps));
                    }
                    threat += unguarded;
                }
                threats[intruder.index()] = threats[intruder.index()].max(threat);
            }
            for (square, piece) in eval.seen.pieces(eval.movers) {
                let steps = gate.steps[square.index()];
                for [nearest, next] in &mut gate.guards[..=piece.rank.map_or(0, |rank| rank as usize)] {
                    (*nearest, *next) = (steps.min(*nearest), steps.max(*nearest).min(*next));
                }
            }
            gates.push(gate);
        }
        Self { gates, threats }
    }

    pub(super) fn threat(&self, intruder: Square) -> f32 {
        self.threats[intruder.index()]
    }

    /// The danger at the worst gate and at all of them, now or after a rank's move.
    pub(super) fn danger(&self, after: Option<(Rank, Move)>) -> [f32; 2] {
        let at = |gate: &Gate| -> f32 {
            let guard = |intruder: usize| match (gate.guards[intruder], after) {
                ([nearest, next], Some((rank, mv))) if intruder <= rank as usize => {
                    let others = if gate.steps[mv.from.index()] == nearest { next } else { nearest };
                    others.min(gate.steps[mv.to.index()])
                }
                ([nearest, _], _) => nearest,
            };
            (0..12).map(|intruder| gate.danger[intruder][usize::from(guard(intruder)).min(FAR - 1)]).sum()
        };
        self.gates.iter().map(at).fold([0.0; 2], |[worst, all], danger| [danger.max(worst), all + danger])
    }
}

/// From 0 when the guard is well ahead in the race, to 1 when it is far behind. It keeps a slope, to call guards back.
#[inline]
fn exposure(lag: f32) -> f32 {
    0.5 + 0.5 * lag / (lag.abs() + if lag < 0.0 { 0.8 } else { 3.0 })
}
