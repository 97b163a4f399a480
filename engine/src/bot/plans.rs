//! Where each piece should be heading, which lies beyond any search.
//!
//! Each enemy piece attracts a rank by what attacking it would gain, and the attraction fades with every step of the
//! way. A move is worth the attraction that it follows.

use super::{home::Home, outlook::Outlook};
use crate::{Move, Rank, Square, Squares};

/// What is left of an attraction after a step, after a piece of one's own has to make way, and after a deadly square.
const STEP: f32 = 0.85;
const CROWDED: f32 = 0.66;
const DEADLY: f32 = 0.8;
/// How much of its gain a piece promises that can run away: one that is hidden, and a known one.
const CATCH_HIDDEN: f32 = 0.39;
const CATCH_KNOWN: f32 = 0.07;
/// What is left of that if the hunter is hidden: a known prey is seldom worth its secret.
const STEALTH: f32 = 0.35;
const REPRISAL: f32 = 0.5;
/// The share of the flag's prize that goes to whoever clears a square next to it.
const GATEWAY: f32 = 0.7;
/// Keeps a piece walking towards the enemy when no fight is worth having yet.
const CURIOSITY: f32 = 1.4;
/// A plan counts by this factor, and for no more than the ceiling: it must not outweigh a strong piece.
const WEIGHT: f32 = 1.1;
const CEILING: f32 = 46.0;
const RETREAT: f32 = 0.6;
/// What is left of a plan for each time that it has led the piece to the same square.
const BOREDOM: f32 = 0.72;

type Attraction = [f32; 100];

pub(super) struct Plans<'a> {
    outlook: &'a Outlook<'a>,
    /// By rank, and then by whether the piece is hidden.
    attractions: [[Option<Box<Attraction>>; 2]; 12],
    /// For a piece that is in the way: the attraction that it holds up, and the squares to keep clear.
    jams: [(f32, Squares); 100],
}

impl<'a> Plans<'a> {
    pub(super) fn new(outlook: &'a Outlook, home: &Home) -> Self {
        let mut plans = Self { outlook, attractions: Default::default(), jams: [(0.0, Squares::EMPTY); 100] };
        for (square, piece) in outlook.seen.pieces(outlook.movers) {
            let Some(rank) = piece.rank else { continue };
            plans.attractions[rank as usize][usize::from(!piece.exposed)]
                .get_or_insert_with(|| Box::new(attraction(outlook, home, rank, !piece.exposed)));
            plans.note_jam(square);
        }
        plans
    }

    /// How much a move furthers a plan; negative if it abandons one.
    pub(super) fn merit(&self, mv: Move) -> f32 {
        let Some(attraction) = self.attraction_for(mv.from) else { return 0.0 };
        let (before, after) = (self.pull(attraction, mv.from), attraction[mv.to.index()]);
        let (held_up, path) = self.jams[mv.from.index()];
        let making_way = if path.contains(mv.to) { held_up * STEP * STEP } else { held_up };
        let own_way = if after > before { capped(after) } else { RETREAT * (capped(after) - capped(before)) };
        let merit = if making_way > 0.0 { own_way.max(own_way.min(0.0) + capped(making_way)) } else { own_way };
        if merit > 0.0 { merit * BOREDOM.powi(self.outlook.seen.visits(mv).into()) } else { merit }
    }

    fn attraction_for(&self, square: Square) -> Option<&Attraction> {
        let piece = self.outlook.seen.piece(square)?;
        self.attractions[piece.rank? as usize][usize::from(!piece.exposed)].as_deref()
    }

    fn pull(&self, attraction: &Attraction, square: Square) -> f32 {
        STEP * square.neighbours().into_iter().map(|near| attraction[near.index()]).fold(0.0, f32::max)
    }

    /// Follows a piece's way, and asks the first piece on it that can step aside to do so.
    fn note_jam(&mut self, start: Square) {
        let Some(attraction) = self.attraction_for(start) else { return };
        let uphill = |&square: &Square| {
            let best =
                square.neighbours().into_iter().max_by(|a, b| attraction[a.index()].total_cmp(&attraction[b.index()]));
            best.filter(|best| {
                attraction[best.index()] > attraction[square.index()] && !self.outlook.enemies.contains(square)
            })
        };
        let path: Vec<Square> = std::iter::successors(Some(start), uphill).skip(1).take(6).collect();
        let free = self.outlook.movers & self.outlook.open.neighbours();
        let blocker =
            path.iter().take_while(|&&square| self.outlook.own.contains(square)).find(|&&square| free.contains(square));
        let held_up = self.pull(attraction, start);
        if let Some(blocker) = blocker.filter(|blocker| self.jams[blocker.index()].0 < held_up) {
            self.jams[blocker.index()] = (held_up, path.iter().copied().collect());
        }
    }
}

fn capped(attraction: f32) -> f32 {
    CEILING * WEIGHT * attraction / (CEILING + WEIGHT * attraction)
}

fn attraction(outlook: &Outlook, home: &Home, rank: Rank, hidden: bool) -> Attraction {
    let (mut attraction, mut passage) = ([0.0; 100], [0.0; 100]);
    for square in outlook.open | outlook.movers {
        let known = (square.neighbours() & outlook.enemies).into_iter().filter(|&foe| !outlook.is_hidden(foe));
        let crowding = if outlook.movers.contains(square) { CROWDED } else { 1.0 };
        passage[square.index()] = STEP * crowding * (1.0 - DEADLY * outlook.peril(rank, known.collect()));
    }
    for target in outlook.enemies {
        attraction[target.index()] = prize(outlook, home, rank, hidden, target).max(0.0);
    }
    let mut changed = outlook.enemies;
    while !changed.is_empty() {
        for source in std::mem::take(&mut changed) {
            for square in source.neighbours() {
                let spread = attraction[source.index()] * passage[square.index()];
                if spread > attraction[square.index()] {
                    attraction[square.index()] = spread;
                    changed |= square;
                }
            }
        }
    }
    attraction
}

/// What a rank may hope for from going after an enemy piece.
fn prize(outlook: &Outlook, home: &Home, rank: Rank, hidden: bool, target: Square) -> f32 {
    let (stakes, odds) = (&outlook.stakes, outlook.beliefs.at(target));
    let duel = &stakes.attacking[rank as usize];
    let (wins, removes) = (odds.expect(duel.won), 1.0 - odds.expect(duel.lost));
    let reprisal = REPRISAL * wins * outlook.peril(rank, target.neighbours()) * stakes.own[rank];
    let flag_beside: f32 = target.neighbours().into_iter().map(|near| outlook.beliefs.at(near)[Rank::Flag]).sum();
    let gateway = GATEWAY * odds[Rank::Bomb] * duel.won[Rank::Bomb] * flag_beside * stakes.flag_prize;
    let gain = outlook.attack_gain(rank, hidden, target) - reprisal + gateway + outlook.urge(rank, target);
    let catch = match (outlook.has_moved(target), outlook.is_hidden(target)) {
        (_, false) if odds.chance_to_move() > 0.5 => CATCH_KNOWN * if hidden { STEALTH } else { 1.0 },
        (true, true) => CATCH_HIDDEN,
        _ => 1.0,
    };
    (gain * catch + removes * home.menace(target)).max(CURIOSITY * wins * wins)
}
