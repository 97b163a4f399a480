//! Alpha-beta over what is believed, deepened until the budget is spent.
//!
//! A value is what the side to move can yet gain, so it does not depend on the way to a position. Only pieces near an
//! enemy move; a pass stands for every other move. Hidden ranks are never guessed: a fight with one is weighed over
//! all that it may be.

mod ambush;
mod choices;
mod fights;
mod scene;
mod table;

use super::{outlook::Outlook, stakes::VICTORY};
use crate::Move;
use choices::Choices;
use scene::{Cast, Scene};
use table::Table;

/// What a gain is worth one ply later. Without it, a gain that can wait would wait for ever.
const DELAY: f32 = 0.98;
const DEEPEST: i8 = 24;
/// Captures are followed this far beyond the depth.
const LAST_CAPTURE: i8 = -4;
/// The width of a window that only asks whether a move is better.
const HAIR: f32 = 0.02;
const POSITIONS_BETWEEN_ASKING: u64 = 256;

/// The values between which a result matters.
#[derive(Clone, Copy)]
struct Window(f32, f32);

impl Window {
    const OPEN: Self = Self(-4.0 * VICTORY, 4.0 * VICTORY);

    fn above(floor: f32) -> Self {
        Self(floor, floor + HAIR)
    }

    /// As the other side sees it.
    fn reversed(self) -> Self {
        Self(-self.1, -self.0)
    }
}

/// A sure gain, and a line of play that may not come about. What the observer would win in that line counts by its
/// chance, so that luck is not piled on luck. What it would lose counts in full, since the danger is there anyway.
#[derive(Clone, Copy)]
struct Hope {
    sure: f32,
    chance: f32,
}

impl Hope {
    fn value(self, line: f32) -> f32 {
        self.sure + if line > 0.0 { self.chance * line } else { line }
    }

    /// The values of the line that put the whole within a window.
    fn window(self, Window(floor, ceiling): Window) -> Window {
        let line = |value: f32| if value > self.sure { (value - self.sure) / self.chance } else { value - self.sure };
        Window(line(floor), line(ceiling))
    }
}

struct Search<'a> {
    outlook: &'a Outlook<'a>,
    cast: Cast,
    table: Table,
    visited: u64,
    may_think: &'a mut dyn FnMut(u64) -> bool,
    /// The shallowest search is always finished.
    may_stop: bool,
    stopped: bool,
}

/// The candidate whose own merit and searched value are greatest together.
pub(super) fn best<'a>(
    outlook: &'a Outlook<'a>,
    mut candidates: Vec<(Move, f32)>,
    may_think: &'a mut dyn FnMut(u64) -> bool,
) -> Option<Move> {
    let (cast, scene) = Cast::stage(outlook);
    let mut search =
        Search { outlook, cast, table: Table::new(), visited: 0, may_think, may_stop: false, stopped: false };
    candidates.sort_by(|left, right| right.1.total_cmp(&left.1));
    for depth in (1..=DEEPEST).take_while(|_| candidates.len() > 1).collect::<Vec<_>>() {
        let mut best = Window::OPEN.0;
        for index in 0..candidates.len() {
            let (mv, merit) = candidates[index];
            let may_be_better =
                index == 0 || search.play(&scene, mv, depth, Window::above(best - merit)) + merit > best;
            let value =
                may_be_better.then(|| search.play(&scene, mv, depth, Window(best - merit, Window::OPEN.1)) + merit);
            if search.stopped {
                return Some(candidates[0].0);
            }
            if let Some(value) = value.filter(|&value| value > best) {
                best = value;
                candidates[..=index].rotate_right(1);
            }
        }
        search.may_stop = true;
    }
    candidates.first().map(|&(mv, _)| mv)
}

impl Search<'_> {
    /// The value of a move for the side that makes it.
    fn play(&mut self, scene: &Scene, mv: Move, depth: i8, window: Window) -> f32 {
        let cast_size = self.cast.len();
        let value = if scene.occupied().contains(mv.to) {
            self.fight(scene, mv, depth, window)
        } else {
            let next = self.cast.step(scene, mv);
            self.follow(0.0, &next, depth - 1, window)
        };
        self.cast.truncate(cast_size);
        value
    }

    /// `gain`, and then the rest of the game from the opponent's turn in `next`.
    fn follow(&mut self, gain: f32, next: &Scene, depth: i8, Window(floor, ceiling): Window) -> f32 {
        let window = Window((gain - ceiling) / DELAY, (gain - floor) / DELAY);
        gain - DELAY
            * if next.own_turn { self.choose(next, depth, window) } else { self.face_ambush(next, depth, window) }
    }

    /// The value of the best choice of the side to move.
    fn choose(&mut self, scene: &Scene, depth: i8, Window(floor, ceiling): Window) -> f32 {
        self.visited += 1;
        if self.may_stop && self.visited.is_multiple_of(POSITIONS_BETWEEN_ASKING) && !self.stopped {
            self.stopped = !(self.may_think)(self.visited);
        }
        if let Some(value) = scene.ending() {
            return value;
        }
        if self.stopped || depth <= LAST_CAPTURE || depth <= 0 && ceiling <= 0.0 {
            return 0.0;
        }
        let key = scene.key();
        let (known, hint) =
            if depth > 0 { self.table.recall(key, depth, Window(floor, ceiling)) } else { (None, None) };
        if let Some(value) = known {
            return value;
        }
        let (mut best, mut best_move) = (if depth > 0 { -VICTORY } else { 0.0 }, None);
        for (index, choice) in Choices::list(self.outlook, &self.cast, scene, depth, hint).enumerate() {
            let window = Window(floor.max(best), ceiling);
            let value = match choice {
                None if scene.passed => 0.0,
                None => self.follow(0.0, &scene.pass(), depth - 1, window),
                Some(mv) => {
                    let is_late = index >= 3 && depth >= 4 && !scene.is_in_contact(mv);
                    let glance = is_late.then(|| self.play(scene, mv, depth - 2, Window::above(window.0)));
                    glance.filter(|&value| value <= window.0).unwrap_or_else(|| self.play(scene, mv, depth, window))
                }
            };
            if value > best {
                (best, best_move) = (value, choice);
                if best >= ceiling {
                    break;
                }
            }
        }
        if depth > 0 {
            self.table.note(key, depth, Window(floor, ceiling), best, best_move);
        }
        best
    }
}
