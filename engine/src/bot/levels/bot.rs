//! The interface of a player that is a program.

use rand::Rng;

use crate::{
    Move, Observation, Rescue, Rules, Setup, Side,
    bot::{
        models::Weights,
        search::{MayThink, Player, rescue},
    },
};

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
    fn choose_rescue(&mut self, seen: &Observation, mv: Move, rng: &mut dyn Rng) -> Option<Rescue> {
        rescue::best(Weights::built_in(), seen, mv, rng)
    }
}

impl Bot for Player<'_> {
    fn choose_setup(&mut self, rules: &Rules, side: Side, rng: &mut dyn Rng) -> Setup {
        self.set_up(rules, side, rng)
    }

    fn choose_move(&mut self, seen: &Observation, rng: &mut dyn Rng, may_think: MayThink) -> Option<Move> {
        self.choose(seen, rng, may_think)
    }
}
