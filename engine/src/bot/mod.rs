//! Bots, and matches between them. A bot is given an [`Observation`] and nothing else, so it cannot cheat.
//!
//! The built-in bots ([`Level`]) know a game through the crate's public interface only, so a [`Bot`] of yours can know
//! all that they do. This one attacks a known piece that it beats, and otherwise walks towards the enemy:
//!
//! ```
//! use rand::{Rng, RngExt, SeedableRng, rngs::StdRng};
//! use stratego_engine::bot::{Bot, Level, Match, MayThink, Observation};
//! use stratego_engine::{Fight, Move, Outcome, Ruleset};
//!
//! struct Greedy;
//!
//! impl Bot for Greedy {
//!     fn choose_move(&mut self, seen: &Observation, rng: &mut dyn Rng, _: MayThink) -> Option<Move> {
//!         let enemies = seen.squares(seen.side().opponent());
//!         let score = |mv: Move| match seen.rank(mv.from).zip(seen.rank(mv.to)) {
//!             Some((own, known)) if Fight::between(own, known, seen.rules()).outcome == Outcome::AttackerWins => 100,
//!             Some(_) => -100,
//!             None => enemies.into_iter().map(|enemy| -i32::from(enemy.distance(mv.to))).max().unwrap_or(0),
//!         };
//!         seen.legal_moves()?.iter().max_by_key(|&mv| score(mv) + rng.random_range(0..3))
//!     }
//! }
//!
//! let mut rng = StdRng::seed_from_u64(1);
//! let tally = Match::new(Ruleset::Barrage.rules()).play(&mut Greedy, &mut Level::Novice, 10, &mut rng);
//! assert_eq!(tally.wins + tally.draws + tally.losses, 10);
//! ```

pub mod analysis;
mod beliefs;
mod by_rank;
mod endings;
mod evaluation;
mod hash;
mod level;
mod matches;
mod network;
mod policy;
mod rescue;
mod rollouts;
mod search;
mod setup;
mod style;
#[cfg(feature = "training")]
pub mod training;

use rand::Rng;

pub use crate::Observation;
pub use beliefs::Beliefs;
pub use evaluation::expected_score;
pub use level::Level;
pub use matches::{Foul, Match, PlayedGame, Referee, Score, Tally};

use crate::{Move, Rescue, Rules, Setup, Side};
use network::Weights;

/// Asked now and then by a search, with the number of positions visited so far: may it go on? The caller answers by
/// that number for a choice that can be repeated, or by a clock.
pub type MayThink<'a> = &'a mut dyn FnMut(u64) -> bool;

/// A player that is a program. If it takes all its randomness from `rng`, a seed repeats its games.
pub trait Bot {
    /// The whole army, set up for a new game. By default it is [`filled`](Setup::filled) the way a person might.
    fn choose_setup(&mut self, rules: &Rules, side: Side, mut rng: &mut dyn Rng) -> Setup {
        Setup::default().filled(rules, side, &mut rng)
    }

    /// One of the [`legal_moves`](Observation::legal_moves), or `None` to resign.
    fn choose_move(&mut self, seen: &Observation, rng: &mut dyn Rng, may_think: MayThink) -> Option<Move>;

    /// The rescue to ask for with the move just chosen, if that is among the moves of
    /// [`legal_rescues`](Observation::legal_rescues); `None` passes it up. By default, what the novice would ask for.
    fn choose_rescue(&mut self, seen: &Observation, mv: Move, mut rng: &mut dyn Rng) -> Option<Rescue> {
        Level::Novice.choose_rescue(seen, mv, &mut rng)
    }
}
