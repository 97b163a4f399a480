//! The built-in bots.

use rand::{Rng, RngExt};
use serde::Serialize;
use strum::{Display, VariantArray, VariantNames};

use super::{bot::Bot, endings};
use crate::{
    Move, Observation, Rescue, Rules, Setup, Side,
    bot::{
        models::Weights,
        search::{MayThink, Player, Style, rescue},
    },
    names::impl_names,
};

/// A built-in opponent. From the weakest to the strongest: `random`, `beginner`, `novice`, `amateur`, `expert`,
/// `master`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Display, VariantArray, VariantNames)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Level {
    /// Makes any legal move.
    Random,
    /// For a first game.
    Beginner,
    /// For someone who has played a few games.
    Novice,
    /// For a regular player.
    Amateur,
    /// For a club player.
    Expert,
    /// The strongest: it thinks for as long as it may.
    Master,
}

impl_names!(Level, "level");

impl Level {
    /// A whole army, set up. Whoever can predict `rng` can predict it.
    pub fn set_up(self, rules: &Rules, side: Side, rng: &mut impl Rng) -> Setup {
        match self.player() {
            Some(player) => player.set_up(rules, side, rng),
            None => Setup::default().filled(rules, side, rng),
        }
    }

    /// A legal move; `None` if there is none, or it is the opponent's turn.
    ///
    /// A search asks `may_think` now and then whether it may go on, and tells it how many positions it has visited.
    /// Answer by that number for a choice that can be repeated, or by a clock.
    pub fn choose(
        self,
        seen: &Observation,
        rng: &mut impl Rng,
        mut may_think: impl FnMut(u64) -> bool,
    ) -> Option<Move> {
        let moves = seen.legal_moves().filter(|moves| !moves.is_empty())?;
        match self.player() {
            Some(player) => player.choose(seen, rng, &mut may_think),
            None => moves.get(rng.random_range(0..moves.len())),
        }
    }

    /// A legal rescue to ask for with this move; `None` if the move allows none.
    pub fn choose_rescue(self, seen: &Observation, mv: Move, rng: &mut impl Rng) -> Option<Rescue> {
        match self {
            Self::Random => rescue::any(seen, mv, rng),
            _ => rescue::best(Weights::built_in(), seen, mv, rng),
        }
    }

    /// Whether it agrees to a draw, which it does unless it is ahead in material.
    pub fn accepts_draw(self, seen: &Observation) -> bool {
        !endings::is_ahead(seen)
    }

    /// Whether it gives the game up as hopeless, which only `master` does. [`choose`](Self::choose) never resigns.
    pub fn resigns(self, seen: &Observation) -> bool {
        self == Self::Master && endings::is_hopeless(seen)
    }

    /// Whether it offers a draw because neither side can win, which only `master` does.
    pub fn offers_draw(self, seen: &Observation) -> bool {
        self == Self::Master && endings::is_dead(seen)
    }

    fn player(self) -> Option<Player<'static>> {
        let lesser = |imitation, depth, points_per_logit, temperature| {
            let sets_up_as_people = self < Self::Expert;
            Style {
                imitation,
                sets_up_as_people,
                depth,
                points_per_logit,
                temperature,
                rollout_plies: 0,
                ..Style::MASTER
            }
        };
        let style = match self {
            Self::Random => return None,
            Self::Beginner => Style { infers: false, ..lesser(1.0, 0, 12.0, 0.7) },
            Self::Novice => lesser(1.0, 1, 30.0, 0.75),
            Self::Amateur => lesser(0.85, 3, 20.0, 0.7),
            Self::Expert => lesser(0.45, 4, 14.0, 0.85),
            Self::Master => Style::MASTER,
        };
        Some(Player { weights: Weights::built_in(), style })
    }
}

impl Bot for Level {
    fn choose_setup(&mut self, rules: &Rules, side: Side, mut rng: &mut dyn Rng) -> Setup {
        self.set_up(rules, side, &mut rng)
    }

    fn choose_move(&mut self, seen: &Observation, mut rng: &mut dyn Rng, may_think: MayThink) -> Option<Move> {
        self.choose(seen, &mut rng, may_think)
    }

    fn choose_rescue(&mut self, seen: &Observation, mv: Move, mut rng: &mut dyn Rng) -> Option<Rescue> {
        Level::choose_rescue(*self, seen, mv, &mut rng)
    }
}
