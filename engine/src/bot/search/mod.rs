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

use crate::{
    Move,
    bot::{evaluation::Evaluation, evaluation::WIN},
};
use move_list::MoveList;
use node::{Node, PieceStack};
use transpositions::TranspositionTable;

/// What a gain is worth one ply later. Without it, a gain that can wait would wait for ever.
const DISCOUNT: f32 = 0.98;
pub(super) const MAX_DEPTH: i8 = 24;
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
pub(super) struct Candidate {
    pub(super) mv: Move,
    /// What it does for the long run, which no search sees.
    pub(super) prior: f32,
    /// What the search finds. It is only an upper bound if the move is further than the margin behind the best.
    pub(super) value: f32,
}

impl Candidate {
    pub(super) fn total(&self) -> f32 {
        self.prior + self.value
    }
}

/// Gives the candidates their values, and brings the one with the greatest total to the front. Returns the depth
/// that it has finished.
pub(super) fn rank<'a>(
    eval: &'a Evaluation<'a>,
    candidates: &mut [Candidate],
    max_depth: i8,
    margin: f32,
    may_think: &'a mut dyn FnMut(u64) -> bool,
) -> i8 {
    let ((pieces, node), table) = (PieceStack::root(eval), TranspositionTable::new(max_depth));
    let mut search = Search { eval, pieces, table, visited: 0, may_think, may_stop: false, stopped: false };
    candidates.sort_by(|left, right| right.prior.total_cmp(&left.prior));
    for depth in 1..=if candidates.len() > 1 { max_depth } else { 0 } {
        let mut best = Window::OPEN.0;
        for index in 0..candidates.len() {
            let Candidate { mv, prior, .. } = candidates[index];
            let least = best - margin - prior;
            let bound = (index > 0 && margin == 0.0).then(|| search.play(&node, mv, depth, Window::above(least)));
            let value = bound.filter(|&bound| bound <= least);
            let value = value.unwrap_or_else(|| search.play(&node, mv, depth, Window(least, Window::OPEN.1)));
            if search.stopped {
                return depth - 1;
            }
            candidates[index].value = value;
            if value + prior > best {
                best = value + prior;
                candidates[..=index].rotate_right(1);
            }
        }
        search.may_stop = true;
    }
    max_depth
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
        let window = Window((gain - beta) / DISCOUNT, (gain - alpha) / DISCOUNT);
        gain - DISCOUNT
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
