//! Keeps pieces away from hunters that are too far off for the search, or close to a friend that can answer them.

use super::outlook::Outlook;
use crate::{Move, Rank, Square};

/// The share of a piece that a hunter puts at risk, if the piece is known and if it is hidden.
const FEAR: f32 = 0.065;
const FEAR_HIDDEN: f32 = 0.046;
/// What is left of that for each step between them, and if a match for the hunter stands nearer than it does.
const NEARNESS: f32 = 0.57;
const SHELTERED: f32 = 0.11;
/// A raider spares a piece that may be a bomb. This is the share that its first move risks, and what a step leaves.
const UNCOVERED: f32 = 0.17;
const PROWL: f32 = 0.75;

/// How much safer the piece is after a move that is no attack.
pub(super) fn merit(outlook: &Outlook, mv: Move) -> f32 {
    let Some(rank) = outlook.seen.rank(mv.from).filter(|_| !outlook.enemies.contains(mv.to)) else { return 0.0 };
    let fear = if outlook.is_hidden(mv.from) { FEAR_HIDDEN } else { FEAR };
    let is_first_move = outlook.is_hidden(mv.from) && !outlook.has_moved(mv.from);
    let risk = |(hunter, chance): (Square, f32)| {
        let reach = |square| reach(outlook, hunter, mv.from, square);
        let uncovered = f32::from(is_first_move && !outlook.is_hidden(hunter)) * UNCOVERED;
        chance * (fear * (reach(mv.to) - reach(mv.from)) + uncovered * PROWL.powi(hunter.distance(mv.to).into()))
    };
    -outlook.stakes.own[rank] * hunters(outlook, rank).map(risk).sum::<f32>()
}

/// The enemies that are under way, each with the chance that it beats a rank.
fn hunters(outlook: &Outlook, rank: Rank) -> impl Iterator<Item = (Square, f32)> {
    let under_way = outlook.enemies.into_iter().filter(|&foe| outlook.has_moved(foe) || !outlook.is_hidden(foe));
    under_way.map(move |foe| (foe, outlook.peril(rank, foe.into()))).filter(|&(_, chance)| chance > 0.05)
}

/// How near a hunter is to the piece from `prey`, were it on `square`.
fn reach(outlook: &Outlook, hunter: Square, prey: Square, square: Square) -> f32 {
    let distance = hunter.distance(square);
    let mut friends = (outlook.movers - prey).into_iter().filter(|friend| friend.distance(square) < distance);
    let is_sheltered =
        friends.any(|friend| outlook.seen.rank(friend).is_some_and(|rank| outlook.peril(rank, hunter.into()) < 0.3));
    NEARNESS.powi(distance.into()) * if is_sheltered { SHELTERED } else { 1.0 }
}
