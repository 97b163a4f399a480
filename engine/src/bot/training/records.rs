//! Examples from recorded games.

use rand::{Rng, RngExt};

use super::{
    examples::{Examples, placings},
    options::Options,
};
use crate::{
    BySide, GameResult, Observation, Ply, Position, Reason, Record, Ruleset, Setup, Side,
    bot::{
        analysis::{observation, plies},
        models::{Knowledge, Weights},
    },
    ucc,
};

/// How many examples a game of some length gives. Its plies say nearly the same, so a long one gives no more.
const BELIEFS: f64 = 20.0;
const SCORES: f64 = 15.0;
const SOME_LENGTH: usize = 100;
/// The share of a setup's pieces, and of a game's moves, that become examples.
const PLACINGS_SHARE: f64 = 0.1;
const MOVES_SHARE: f64 = 0.07;
/// How much more the winner's choices count than the loser's.
const WINNER_WEIGHT: f32 = 2.0;

/// True of a tenth of all games, which are kept for measuring. Two copies of a game agree.
pub fn is_held_out(record: &Record) -> bool {
    record.moves().iter().map(|it| it.mv.from.index() + 7 * it.mv.to.index()).sum::<usize>() % 101 < 10
}

/// UCC logs are `classic` too, but programs played them, and their lopsided games would flatter a measure.
pub(super) fn is_classic_between_people(record: &Record) -> bool {
    record.ruleset() == Ruleset::Classic && *record.rules() != ucc::rules()
}

/// Calls `visit` before each ply, with the position and what both sides have seen.
pub(super) fn replay(record: &Record, mut visit: impl FnMut(&Position, &BySide<Observation>, Ply)) {
    let mut position = Position::new(*record.rules(), record.setups());
    let mut seen = BySide::from_fn(|side| observation(record, side, 0));
    for ply in plies(record) {
        visit(&position, &seen, ply);
        position.apply(ply);
        Side::BOTH.into_iter().for_each(|side| seen[side].observe(ply));
    }
}

/// Red's score, unless the record does not say.
pub(super) fn score(result: GameResult) -> Option<f32> {
    let is_unknown = result.winner.is_none() && result.reason == Reason::Unknown;
    (!is_unknown).then(|| result.winner.map_or(0.5, |winner| f32::from(winner == Side::Red)))
}

fn weight(record: &Record, side: Side) -> f32 {
    if record.result().winner == Some(side) { WINNER_WEIGHT } else { 1.0 }
}

impl Examples {
    /// Adds the examples that need no network: hidden ranks, scores and setups.
    pub fn add_facts(&mut self, record: &Record, rng: &mut impl Rng) {
        if record.ruleset() == Ruleset::Free {
            return;
        }
        for side in Side::BOTH {
            for choice in placings(&record.setups()[side], record.rules(), side, rng, PLACINGS_SHARE) {
                self.add_choice("placings", &choice, weight(record, side));
            }
        }
        let plies = record.moves().len().max(SOME_LENGTH) as f64;
        replay(record, |position, seen, _| {
            if rng.random_bool(BELIEFS / plies) {
                self.add_beliefs(&seen[if rng.random() { Side::Red } else { Side::Blue }]);
            }
            if let Some(score) = score(record.result()).filter(|_| rng.random_bool(SCORES / plies)) {
                self.add_score(position, score);
            }
        });
    }

    /// Adds a classic setup of red's that is worth imitating.
    pub fn add_model_setup(&mut self, setup: &Setup, rng: &mut impl Rng) {
        for choice in placings(setup, &Ruleset::Classic.rules(), Side::Red, rng, 1.0) {
            self.add_choice("models", &choice, 1.0);
        }
    }

    /// Adds moves, whose inputs depend on the networks for beliefs and material.
    pub fn add_moves(&mut self, weights: &Weights, record: &Record, rng: &mut impl Rng) {
        if record.ruleset() == Ruleset::Free {
            return;
        }
        replay(record, |position, seen, ply| {
            let seen = &seen[position.turn()];
            if !rng.random_bool(MOVES_SHARE) {
                return;
            }
            let knowledge = Knowledge::new(weights, seen);
            let options = Options::new(weights, &knowledge.evaluation(seen), 1e4);
            if let Some(chosen) = options.moves.iter().position(|&(mv, _)| mv == ply.mv) {
                self.add_choice("moves", &options.into_choice(chosen), weight(record, seen.side()));
            }
        });
    }
}
