//! Bots, and matches between them. A bot is given an [`Observation`] and nothing else, so it cannot cheat.
//!
//! The built-in bots ([`Level`]) have no more than that either, so a [`Bot`] of yours can know all that they do.
//! This one attacks a known piece that it beats, and otherwise walks towards the enemy:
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

// Each module uses only those before it: network, inputs, models, search, levels, matches, analysis, training.
pub mod analysis;
mod inputs;
mod levels;
mod matches;
mod models;
mod network;
mod search;
#[cfg(feature = "training")]
pub mod training;

pub use crate::Observation;
pub use inputs::beliefs::Beliefs;
pub use levels::{Bot, Level};
pub use matches::{Foul, Match, PlayedGame, Referee, Score, Tally};
pub use models::value::expected_score;
pub use search::{MayThink, move_chances};
