//! The safety of one's own flag, which is a race between each intruder and the nearest piece that can stop it.

use super::outlook::Outlook;
use crate::{Move, Rank, Square, Squares};

/// What a lost race for the flag costs, and what is left of that for each step that the intruder has yet to make.
const ALARM: f32 = 550.0;
const REMOTENESS: f32 = 0.83;
/// The share of an intruder's menace that attracts hunters.
const HUNT: f32 = 0.2;
/// An intruder's ranks are weighed this much more towards the miner, since it is miners that come for bombs.
const SUSPICION: f32 = 2.0;
const UNREACHABLE: u8 = 40;

pub(super) struct Home<'a> {
    outlook: &'a Outlook<'a>,
    /// For each square, the steps to the flag for a piece that bombs do not stop.
    steps: [u8; 100],
    threats: Vec<Threat>,
    guards: Guards,
    danger: f32,
}

/// An enemy piece, if it has a certain rank.
struct Threat {
    intruder: Square,
    rank: Rank,
    steps: u8,
    /// If nobody stops it.
    danger: f32,
}

/// By an intruder's rank: how far from the flag the nearest piece stands that it cannot pass.
type Guards = [u8; 12];

impl<'a> Home<'a> {
    pub(super) fn new(outlook: &'a Outlook) -> Self {
        let (land, bombs) = (outlook.open | outlook.enemies | outlook.movers, outlook.own - outlook.movers);
        let (through_bombs, around_bombs) = (steps_to(outlook.flag, land | bombs), steps_to(outlook.flag, land));
        let mut threats = Vec::new();
        for intruder in outlook.enemies.into_iter().filter(|&foe| outlook.has_moved(foe)) {
            let mut odds = outlook.beliefs.at(intruder);
            odds[Rank::Miner] *= SUSPICION;
            let odds = odds.normalised();
            for &rank in Rank::ALL.iter().filter(|&&rank| odds[rank] > 0.01) {
                let steps = if rank == Rank::Miner { &through_bombs } else { &around_bombs }[intruder.index()];
                let danger = odds[rank] * ALARM * REMOTENESS.powi(steps.into());
                threats.extend((steps < UNREACHABLE).then_some(Threat { intruder, rank, steps, danger }));
            }
        }
        let mut home = Self { outlook, steps: through_bombs, threats, guards: Guards::default(), danger: 0.0 };
        home.guards = home.guards(None);
        home.danger = home.danger(home.guards);
        home
    }

    /// How much safer the flag is after a move that is no attack.
    pub(super) fn merit(&self, mv: Move) -> f32 {
        let guards = if self.outlook.enemies.contains(mv.to) { self.guards } else { self.guards(Some(mv)) };
        if guards == self.guards { 0.0 } else { self.danger - self.danger(guards) }
    }

    /// What removing an enemy piece is worth to the flag.
    pub(super) fn menace(&self, intruder: Square) -> f32 {
        HUNT * self.threats.iter().filter(|threat| threat.intruder == intruder).map(|threat| threat.danger).sum::<f32>()
    }

    fn guards(&self, after: Option<Move>) -> Guards {
        let mut guards = [UNREACHABLE; 12];
        for (square, piece) in self.outlook.seen.pieces(self.outlook.movers) {
            let square = after.filter(|mv| mv.from == square).map_or(square, |mv| mv.to);
            for guard in &mut guards[..=piece.rank.map_or(0, |rank| rank as usize)] {
                *guard = self.steps[square.index()].min(*guard);
            }
        }
        guards
    }

    fn danger(&self, guards: Guards) -> f32 {
        let lag = |threat: &Threat| i32::from(guards[threat.rank as usize]) - i32::from(threat.steps);
        self.threats.iter().map(|threat| threat.danger * exposure(lag(threat))).sum()
    }
}

/// From 0 when the guard is well ahead in the race, to 1 when it is far behind. It keeps a slope, to call guards back.
fn exposure(lag: i32) -> f32 {
    let lag = lag + 1;
    if lag < 0 { 0.5 * 0.4_f32.powi(-lag) } else { 1.0 - 0.5 * 0.8_f32.powi(lag) }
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
