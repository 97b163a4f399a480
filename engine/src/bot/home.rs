//! The safety of one's own flag, which is a race between each intruder and the nearest piece that can stop it.

use super::outlook::Outlook;
use crate::{Move, Rank, Square, Squares};

/// What a lost race for the flag costs, and what is left of that for each step that the intruder has yet to make.
const ALARM: f32 = 470.0;
const REMOTENESS: f32 = 0.83;
/// The share of an intruder's menace that attracts hunters.
const HUNT: f32 = 0.28;
/// The share of an intruder's danger that an attack on it is worth at once.
const REPULSE: f32 = 0.5;
/// A gate other than an intruder's best counts by this share, so that guards mind each of them.
const SIDE_GATE: f32 = 0.2;
/// How fast the danger falls with each step that the guard is ahead, and rises with each that it is behind.
const AHEAD: f32 = 0.4;
const BEHIND: f32 = 0.8;
const UNREACHABLE: u8 = 40;

pub(super) struct Home<'a> {
    outlook: &'a Outlook<'a>,
    /// For each gate, which is a square next to the flag: the steps to it for a piece that must go round bombs.
    gates: Vec<[u8; 100]>,
    threats: Vec<Threat>,
    guards: Guards,
    danger: f32,
}

/// An enemy piece, if it has a certain rank.
struct Threat {
    intruder: Square,
    rank: Rank,
    /// For each gate: its steps, and the danger if nobody stops it.
    ways: [(u8, f32); 4],
}

/// By gate and by an intruder's rank: the steps of the nearest piece that it cannot pass.
type Guards = [[u8; 12]; 4];

impl<'a> Home<'a> {
    pub(super) fn new(outlook: &'a Outlook) -> Self {
        let (land, bombs) =
            (outlook.open | outlook.enemies | outlook.movers, outlook.own - outlook.movers - outlook.flag);
        let squares: Vec<Square> = (outlook.flag.neighbours() & (land | bombs)).into_iter().take(4).collect();
        let gates: Vec<_> = squares.iter().map(|&gate| steps_to(gate, land)).collect();
        let for_miners: Vec<_> = squares.iter().map(|&gate| steps_to(gate, land | bombs)).collect();
        let mut threats = Vec::new();
        for intruder in outlook.enemies.into_iter().filter(|&foe| outlook.has_moved(foe)) {
            let odds = outlook.beliefs.at(intruder);
            for &rank in Rank::ALL.iter().filter(|&&rank| odds[rank] > 0.01) {
                let mut ways = [(UNREACHABLE, 0.0); 4];
                for index in (0..squares.len()).filter(|&index| rank == Rank::Miner || land.contains(squares[index])) {
                    let steps = if rank == Rank::Miner { &for_miners } else { &gates }[index][intruder.index()];
                    ways[index] = (steps, odds[rank] * ALARM * REMOTENESS.powi(steps.into()));
                }
                threats.extend(ways.iter().any(|way| way.0 < UNREACHABLE).then_some(Threat { intruder, rank, ways }));
            }
        }
        let mut home = Self { outlook, gates, threats, guards: Guards::default(), danger: 0.0 };
        home.guards = home.guards(None);
        home.danger = home.danger(&home.guards);
        home
    }

    /// How much safer the flag is after a move.
    pub(super) fn merit(&self, mv: Move) -> f32 {
        if let Some(rank) = self.outlook.seen.rank(mv.from).filter(|_| self.outlook.enemies.contains(mv.to)) {
            let removed = self.threats.iter().filter(|threat| threat.intruder == mv.to && threat.rank <= rank);
            return REPULSE * removed.map(|threat| threat.danger(&self.guards)).sum::<f32>();
        }
        let guards = self.guards(Some(mv));
        if guards == self.guards { 0.0 } else { self.danger - self.danger(&guards) }
    }

    /// What removing an enemy piece is worth to the flag.
    pub(super) fn menace(&self, intruder: Square) -> f32 {
        let threats = self.threats.iter().filter(|threat| threat.intruder == intruder);
        HUNT * threats.map(|threat| threat.ways.iter().fold(0.0, |most, way| way.1.max(most))).sum::<f32>()
    }

    fn guards(&self, after: Option<Move>) -> Guards {
        let mut guards = [[UNREACHABLE; 12]; 4];
        for (square, piece) in self.outlook.seen.pieces(self.outlook.movers) {
            let square = after.filter(|mv| mv.from == square).map_or(square, |mv| mv.to);
            for (guards, steps) in guards.iter_mut().zip(&self.gates) {
                for guard in &mut guards[..=piece.rank.map_or(0, |rank| rank as usize)] {
                    *guard = steps[square.index()].min(*guard);
                }
            }
        }
        guards
    }

    fn danger(&self, guards: &Guards) -> f32 {
        self.threats.iter().map(|threat| threat.danger(guards)).sum()
    }
}

impl Threat {
    fn danger(&self, guards: &Guards) -> f32 {
        let by_gate = self.ways.iter().zip(guards).filter(|((steps, _), _)| *steps < UNREACHABLE).map(
            |(&(steps, danger), guards)| danger * exposure(i32::from(guards[self.rank as usize]) - i32::from(steps)),
        );
        let (worst, all) = by_gate.fold((0.0, 0.0), |(worst, all), danger| (danger.max(worst), all + danger));
        worst + SIDE_GATE * (all - worst)
    }
}

/// From 0 when the guard is well ahead in the race, to 1 when it is far behind. It keeps a slope, to call guards back.
fn exposure(lag: i32) -> f32 {
    if lag < 0 { 0.5 * AHEAD.powi(-lag) } else { 1.0 - 0.5 * BEHIND.powi(lag) }
}

fn steps_to(goal: Square, passable: Squares) -> [u8; 100] {
    let (mut steps, mut reached, mut edge) = ([UNREACHABLE; 100], Squares::from(goal), Squares::from(goal));
    for step in 0..UNREACHABLE {
        edge.into_iter().for_each(|square| steps[square.index()] = step);
        edge = (edge.neighbours() & passable) - reached;
        reached |= edge;
    }
    steps
}
