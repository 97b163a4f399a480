//! Alpha-beta over what is believed, deepened until the budget is spent.
//!
//! A value is what the side to move can yet gain, so it does not depend on the way to a position. Only pieces near an
//! enemy move; a pass stands for every other move. Hidden ranks are never guessed: a fight with one is weighed over
//! all that it may be. An unknown enemy that has never moved stays where it is, and is attacked only at the root:
//! whether to gamble on it is the policy's business.

mod fights;
mod hidden_attacks;
mod move_list;
mod node;
mod transpositions;

use super::style::Style;
use crate::{
    Move,
    bot::inputs::{evaluation::Evaluation, material::WIN},
};
use move_list::MoveList;
use node::{Node, PieceStack};
use transpositions::TranspositionTable;

/// Captures are followed this far beyond the depth.
const QUIESCENCE_DEPTH: i8 = -4;
/// The width of a window that only asks whether a move is better.
const NULL_WINDOW: f32 = 0.02;
const POSITIONS_BETWEEN_ASKING: u64 = 256;

/// Alpha and beta: the values between which a result matters.
#[derive(Clone, Copy)]
struct Window(f32, f32);

impl Window {
    const OPEN: Self = Self(-4.0 * WIN, 4.0 * WIN);

    fn above(alpha: f32) -> Self {
        Self(alpha, alpha + NULL_WINDOW)
    }

    /// As the other side sees it.
    fn reversed(self) -> Self {
        Self(-self.1, -self.0)
    }
}

/// A sure gain, and a line of play that may not come about. What the observer would win in that line counts by its
/// chance, so that luck is not piled on luck. What it would lose counts in full, since the danger is there anyway.
#[derive(Clone, Copy)]
struct ChanceNode {
    sure: f32,
    chance: f32,
}

impl ChanceNode {
    fn value(self, line: f32) -> f32 {
        self.sure + if line > 0.0 { self.chance * line } else { line }
    }

    /// The values of the line that put the whole within a window.
    fn window(self, Window(alpha, beta): Window) -> Window {
        let line = |value: f32| if value > self.sure { (value - self.sure) / self.chance } else { value - self.sure };
        Window(line(alpha), line(beta))
    }
}

struct Search<'a> {
    style: &'a Style,
    eval: &'a Evaluation<'a>,
    pieces: PieceStack,
    table: TranspositionTable,
    visited: u64,
    may_think: &'a mut dyn FnMut(u64) -> bool,
    /// The shallowest search is always finished.
    may_stop: bool,
    stopped: bool,
}

/// A move at the root. Both numbers are in points.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) mv: Move,
    /// What it does for the long run, which no search sees.
    pub(crate) prior: f32,
    /// What the search finds. It is only an upper bound if the move is further than the margin behind the best.
    pub(crate) value: f32,
}

impl Candidate {
    pub(crate) fn total(&self) -> f32 {
        self.prior + self.value
    }
}

/// Gives the candidates their values, and brings the one with the greatest total to the front.
pub(crate) fn rank<'a>(
    style: &'a Style,
    eval: &'a Evaluation<'a>,
    candidates: &mut [Candidate],
    margin: f32,
    may_think: &'a mut dyn FnMut(u64) -> bool,
) {
    let ((pieces, node), table) = (PieceStack::root(style, eval), TranspositionTable::new(style.depth));
    let mut search = Search { style, eval, pieces, table, visited: 0, may_think, may_stop: false, stopped: false };
    candidates.sort_by(|left, right| right.prior.total_cmp(&left.prior));
    for depth in 1..=if candidates.len() > 1 { style.depth } else { 0 } {
        let mut best = Window::OPEN.0;
        // Within a margin all values count, and those of two depths cannot be compared.
        let finished = (margin > 0.0 && search.may_stop).then(|| candidates.to_vec());
        for index in 0..candidates.len() {
            let Candidate { mv, prior, .. } = candidates[index];
            let least = best - margin - prior;
            // Most moves are not within the margin, which a narrow window proves sooner.
            let bound = (index > 0).then(|| search.play(&node, mv, depth, Window::above(least)));
            let value = bound.filter(|&bound| bound <= least);
            let value = value.unwrap_or_else(|| search.play(&node, mv, depth, Window(least, Window::OPEN.1)));
            if search.stopped {
                return finished.into_iter().for_each(|finished| candidates.copy_from_slice(&finished));
            }
            candidates[index].value = value;
            if value + prior > best {
                best = value + prior;
                candidates[..=index].rotate_right(1);
            }
        }
        search.may_stop = true;
    }
}

/// The moves that are less than `margin` logits behind the best, each with that lag, which is 0 or less.
pub(crate) fn near_best(
    style: &Style,
    eval: &Evaluation,
    mut candidates: Vec<Candidate>,
    margin: f32,
    may_think: &mut dyn FnMut(u64) -> bool,
) -> Vec<(Move, f32)> {
    rank(style, eval, &mut candidates, margin * style.points_per_logit, may_think);
    let best = candidates.first().map_or(0.0, Candidate::total);
    let lags = candidates.iter().map(|it| (it.mv, ((it.total() - best) / style.points_per_logit).min(0.0)));
    // The search gives up on a move at the margin, and says that it is about there.
    lags.filter(|&(_, lag)| lag > 0.01 - margin).collect()
}

impl Search<'_> {
    /// The value of a move for the side that makes it.
    fn play(&mut self, node: &Node, mv: Move, depth: i8, window: Window) -> f32 {
        let stack_size = self.pieces.len();
        let value = if node.occupied().contains(mv.to) {
            self.fight(node, mv, depth, window)
        } else {
            let next = self.pieces.step(node, mv);
            self.follow(0.0, &next, depth - 1, window)
        };
        self.pieces.truncate(stack_size);
        value
    }

    /// `gain`, and then the rest of the game from the opponent's turn in `next`.
    fn follow(&mut self, gain: f32, next: &Node, depth: i8, Window(alpha, beta): Window) -> f32 {
        let discount = self.style.discount;
        let window = Window((gain - beta) / discount, (gain - alpha) / discount);
        gain - discount
            * if next.own_turn { self.choose(next, depth, window) } else { self.enemy_turn(next, depth, window) }
    }

    /// The value of the best choice of the side to move.
    fn choose(&mut self, node: &Node, depth: i8, Window(alpha, beta): Window) -> f32 {
        self.visited += 1;
        if self.may_stop && self.visited.is_multiple_of(POSITIONS_BETWEEN_ASKING) && !self.stopped {
            self.stopped = !(self.may_think)(self.visited);
        }
        if let Some(value) = node.ending() {
            return value;
        }
        if self.stopped || depth <= QUIESCENCE_DEPTH || depth <= 0 && beta <= 0.0 {
            return 0.0;
        }
        let key = node.key();
        let (known, hash_move) =
            if depth > 0 { self.table.probe(key, depth, Window(alpha, beta)) } else { (None, None) };
        if let Some(value) = known {
            return value;
        }
        let (mut best, mut best_move) = (if depth > 0 { -WIN } else { 0.0 }, None);
        for (index, choice) in MoveList::list(self.eval, &self.pieces, node, depth, hash_move).enumerate() {
            let window = Window(alpha.max(best), beta);
            let value = match choice {
                None if node.passed => 0.0,
                None => self.follow(0.0, &node.pass(), depth - 1, window),
                Some(mv) => {
                    let is_late = index >= 3 && depth >= 4 && !node.is_in_contact(mv);
                    let reduced = is_late.then(|| self.play(node, mv, depth - 2, Window::above(window.0)));
                    reduced.filter(|&value| value <= window.0).unwrap_or_else(|| self.play(node, mv, depth, window))
                }
            };
            if value > best {
                (best, best_move) = (value, choice);
                if best >= beta {
                    break;
                }
            }
        }
        if depth > 0 {
            self.table.store(key, depth, Window(alpha, beta), best, best_move);
        }
        best
    }
}
