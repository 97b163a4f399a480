//! When a game is not worth playing on.

use crate::{
    Army, Observation, Rank, Side, Squares,
    bot::{
        inputs::armies::Force,
        models::{Weights, lead},
    },
};

/// A logit: an expected score of one in a hundred.
const HOPELESS: f32 = -4.6;
/// A side may yet find the flag by luck unless it is outnumbered so many times.
const OUTNUMBERED: usize = 3;
/// After so many plies without a fight, whoever could catch a piece has had the time to.
const DEAD_PLIES: u16 = 40;

/// By the pieces alone, whatever has been shown of them.
pub(super) fn is_ahead(seen: &Observation) -> bool {
    let [ours, theirs] = forces(seen).map(|force| Force { hidden: Army::default(), ..force });
    lead(Weights::built_in(), ours, theirs, seen.rules()) > 0.0
}

pub(super) fn is_hopeless(seen: &Observation) -> bool {
    let [ours, theirs] = forces(seen);
    seen.rescues_left(seen.side()) == 0
        && OUTNUMBERED * ours.movers() <= theirs.movers()
        && lead(Weights::built_in(), ours, theirs, seen.rules()) < HOPELESS
}

/// Nothing is left that could open a way to a flag, and too few pieces to trap each other.
pub(super) fn is_dead(seen: &Observation) -> bool {
    let (rules, [ours, theirs]) = (seen.rules(), forces(seen));
    let holding = |rank| -> Squares {
        seen.squares(seen.side()).into_iter().filter(|&square| seen.rank(square) == Some(rank)).collect()
    };
    let is_walled_in = (holding(Rank::Flag).neighbours() - holding(Rank::Bomb)).is_empty();
    let may_clear = rules.one_time_bombs || ours.all[rules.defuser] + theirs.all[rules.defuser] > 0;
    let may_rescue = Side::BOTH.into_iter().any(|side| seen.rescues_left(side) > 0);
    seen.quiet_plies() >= DEAD_PLIES
        && (ours.movers(), theirs.movers()) == (1, 1)
        && is_walled_in
        && theirs.all[Rank::Bomb] >= 2
        && !may_clear
        && !may_rescue
}

fn forces(seen: &Observation) -> [Force; 2] {
    [seen.side(), seen.side().opponent()].map(|side| Force::new(seen, side))
}
