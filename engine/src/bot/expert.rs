//! Adds what a move does for the long run to what a search finds in the short run.

use rand::{Rng, RngExt};

use super::{Observation, beliefs::Beliefs, home::Home, outlook::Outlook, plans::Plans, search, shelter};
use crate::{LegalMoves, Move, Rank};

/// A piece that has moved is known to be no bomb.
const FIRST_MOVE: f32 = 1.3;
const RUN_SHOWN: f32 = 0.7;
/// Times the square of how often the position has stood. Whoever is behind will not give up a piece to avoid it.
const REPETITION: f32 = 1.0;
const REPETITION_WHEN_BEHIND: f32 = 12.0;
const REVISIT: f32 = 0.2;
/// Keeps it from playing the same game twice.
const WHIM: f32 = 0.3;

pub(super) fn choose(
    seen: &Observation,
    moves: LegalMoves,
    rng: &mut impl Rng,
    may_think: &mut dyn FnMut(u64) -> bool,
) -> Option<Move> {
    let outlook = Outlook::new(seen, Beliefs::inferred(seen, seen.side().opponent()));
    let home = Home::new(&outlook);
    let plans = Plans::new(&outlook, &home);
    let safety = |mv| home.merit(mv) + shelter::merit(&outlook, mv);
    let merit = |mv| plans.merit(mv) + safety(mv) + progress(&outlook, mv) - disclosure(&outlook, mv);
    let candidates = moves.iter().map(|mv| (mv, merit(mv) + rng.random_range(0.0..WHIM))).collect();
    search::best(&outlook, candidates, may_think)
}

/// For an attack when the game has stalled, and against going round in circles.
fn progress(outlook: &Outlook, mv: Move) -> f32 {
    let seen = outlook.seen;
    if let Some(rank) = seen.rank(mv.from).filter(|_| outlook.enemies.contains(mv.to)) {
        return outlook.urge(rank, mv.to);
    }
    let circling = REPETITION * f32::from(seen.repetitions(mv)).powi(2) + REVISIT * f32::from(seen.visits(mv));
    -circling.min(REPETITION_WHEN_BEHIND + outlook.stakes.lead.max(0.0) / 2.0)
}

/// What a move gives away without a fight.
fn disclosure(outlook: &Outlook, mv: Move) -> f32 {
    let is_shown = mv.distance() > 1 && outlook.is_hidden(mv.from);
    let quiet = f32::from(!outlook.enemies.contains(mv.to));
    quiet
        * (FIRST_MOVE * f32::from(!outlook.has_moved(mv.from))
            + RUN_SHOWN * outlook.stakes.own_secret[Rank::Scout] * f32::from(is_shown))
}
