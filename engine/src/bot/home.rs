//! The safety of one's own flag, which is a race between each intruder and the nearest piece that can stop it.

use super::outlook::Outlook;
use crate::{Move, Rank, Square, Squares};

/// What a lost race for the flag costs, and what is left of that for each step that the intruder has yet to make.
const ALARM: f32 = 400.0;
const REMOTENESS: f32 = 0.8;
/// The share of an intruder's menace that attracts hunters.
const HUNT: f32 = 0.3;
/// An intruder's ranks are weighed this much more towards the miner, since it is miners that come for bombs.
const SUSPICION: f32 = 2.0;
const UNREACHABLE: u8 = 40;

pub(super) struct Home<'a> {
    outlook: &'a Outlook<'a>,
    /// For each square, the steps to the flag for a piece that clears bombs, and for one that does not.
    steps: [[u8; 100]; 2],
}

impl<'a> Home<'a> {
    pub(super) fn new(outlook: &'a Outlook) -> Self {
        let (land, bombs) = (outlook.open | outlook.enemies | outlook.movers, outlook.own - outlook.movers);
        Self { outlook, steps: [steps_to(outlook.flag, land | bombs), steps_to(outlook.flag, land)] }
    }

    /// How much safer the flag is after a move that is no attack.
    pub(super) fn merit(&self, mv: Move) -> f32 {
        if self.outlook.enemies.contains(mv.to) { 0.0 } else { self.danger(None) - self.danger(Some(mv)) }
    }

    /// What removing an enemy piece is worth to the flag.
    pub(super) fn menace(&self, intruder: Square) -> f32 {
        HUNT * self.threats(intruder).map(|(_, _, threat)| threat).sum::<f32>()
    }

    /// For each rank that the piece may have: that rank, its steps to the flag, and the danger if nobody stops it.
    fn threats(&self, intruder: Square) -> impl Iterator<Item = (Rank, u8, f32)> {
        let mut odds = self.outlook.beliefs.at(intruder) * f32::from(self.outlook.has_moved(intruder));
        odds[Rank::Miner] *= SUSPICION;
        let odds = odds.normalised();
        Rank::ALL.iter().filter_map(move |&rank| {
            let steps = self.steps[usize::from(rank != Rank::Miner)][intruder.index()];
            (odds[rank] > 0.01 && steps < UNREACHABLE)
                .then(|| (rank, steps, odds[rank] * ALARM * REMOTENESS.powi(steps.into())))
        })
    }

    fn danger(&self, after: Option<Move>) -> f32 {
        // By an intruder's rank: how far from the flag the nearest piece stands that it cannot pass.
        let mut guards = [UNREACHABLE; 12];
        for (square, piece) in self.outlook.seen.pieces(self.outlook.movers) {
            let square = after.filter(|mv| mv.from == square).map_or(square, |mv| mv.to);
            for guard in &mut guards[..=piece.rank.map_or(0, |rank| rank as usize)] {
                *guard = self.steps[0][square.index()].min(*guard);
            }
        }
        let threats = self.outlook.enemies.into_iter().flat_map(|intruder| self.threats(intruder));
        threats
            .map(|(rank, steps, threat)| threat * exposure(f32::from(guards[rank as usize]) - f32::from(steps)))
            .sum()
    }
}

/// From 0 when the guard is well ahead in the race, to 1 when it is far behind. It keeps a slope, to call guards back.
fn exposure(lag: f32) -> f32 {
    let lag = lag + 1.0;
    if lag < 0.0 { 0.5 * 0.4_f32.powf(-lag) } else { 1.0 - 0.5 * 0.8_f32.powf(lag) }
}

fn steps_to(goal: Squares, passable: Squares) -> [u8; 100] {
    let (mut steps, mut reached, mut edge) = ([UNREACHABLE; 100], goal, goal);
    for step in 0..UNREACHABLE {
        edge.into_iter().for_each(|square| steps[square.index()] = step);
        edge = (edge.neighbours() & passable) - reached;
        reached |= edge;
    }
    steps
}
