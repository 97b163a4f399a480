//! The positions of recorded games, as rows of arrays.

use rand::{RngExt, rngs::Xoshiro256PlusPlus};
use stratego_engine::{Reason, Record};

use crate::{
    action::Action,
    game::Game,
    rows::{Column, Rows},
};

/// Where the positions are written.
pub struct Samples<'a> {
    pub rows: Rows<'a>,
    pub actions: Column<'a, i64>,
    pub true_ranks: Column<'a, i8>,
    pub results: Column<'a, f32>,
    pub sides: Column<'a, i8>,
    pub plies: Column<'a, i32>,
}

impl Samples<'_> {
    pub fn take(&mut self, count: usize) -> Self {
        Self {
            rows: self.rows.take(count),
            actions: self.actions.take(count),
            true_ranks: self.true_ranks.take(count),
            results: self.results.take(count),
            sides: self.sides.take(count),
            plies: self.plies.take(count),
        }
    }
}

/// A share of a record's positions, which is the same each time that it is gone through.
pub struct Selection<'a> {
    pub record: &'a Record,
    pub share: f64,
    pub rng: Xoshiro256PlusPlus,
}

impl Selection<'_> {
    pub fn count(&self) -> usize {
        let mut count = 0;
        self.each(|_, _| count += 1);
        count
    }

    pub fn write(&self, mut out: Samples) {
        let result = self.record.result();
        let undecided = if result.reason == Reason::Unknown { f32::NAN } else { 0.0 };
        self.each(|game, action| {
            let side = game.turn;
            game.write(side, &mut out.rows);
            out.actions.push(action.index(side).map_or(-1, |index| index as i64));
            out.true_ranks.row().copy_from_slice(&game.true_ranks(side));
            out.results.push(result.winner.map_or(undecided, |winner| if winner == side { 1.0 } else { -1.0 }));
            out.sides.push(side as i8);
            out.plies.push(game.position.ply().into());
        });
    }

    fn each(&self, mut take: impl FnMut(&mut Game, Action)) {
        let (mut game, mut rng) = (Game::start_of(self.record), self.rng.clone());
        for played in self.record.moves() {
            game.replay(played.mv, played.rescue, |game, action| {
                if rng.random_bool(self.share) {
                    take(game, action);
                }
            });
        }
    }
}
