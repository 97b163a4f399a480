//! What a search needs: worlds that a side cannot tell from the true one, and what the built-in networks say.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use stratego_engine::{
    InvalidGuess, Rank, Setup, Side,
    bot::{self, Beliefs},
};

use crate::{
    action::{ACTIONS, Action},
    game::Game,
};

/// Nearly every draw fits. Only where few worlds are left, most may not.
const TRIES: usize = 1000;
/// A side's value is the mean over so many worlds.
const WORLDS: usize = 8;

/// For each square as the side sits: an index into `RANKS`.
pub type Ranks = [i64; 100];

#[derive(Debug, thiserror::Error)]
pub enum NoWorld {
    #[error(transparent)]
    Contradicts(#[from] InvalidGuess),
    #[error("With those ranks a side would have had no move, and the game would have gone otherwise.")]
    Stuck,
}

impl Game {
    /// This game with other ranks for the pieces that are hidden from `side`: those given, or else drawn from the beliefs.
    pub fn determinize(&mut self, side: Side, ranks: Option<&Ranks>, rng: &mut impl Rng) -> Result<Self, NoWorld> {
        if self.seats[side].draft().is_some() {
            return Ok(self.with_other_setup(side, rng));
        }
        let seen = self.seen(side);
        if let Some(ranks) = ranks {
            let rank = |at: usize| Rank::ALL.get(usize::try_from(ranks[at]).ok()?).copied();
            let hidden = seen.hidden_squares().into_iter();
            let guess = hidden.filter_map(|square| Some((square, rank(square.seen_by(side).index())?))).collect();
            return self.with_guess(side, &guess);
        }
        let beliefs = Beliefs::new(seen, side.opponent());
        (0..TRIES).find_map(|_| self.with_guess(side, &beliefs.sample(rng)?).ok()).ok_or(NoWorld::Stuck)
    }

    /// Before play nothing is known of the opponent's setup.
    fn with_other_setup(&self, side: Side, rng: &mut impl Rng) -> Self {
        let (enemy, mut setups) = (side.opponent(), (*self.setups).clone());
        setups[enemy] = setups[enemy].as_ref().map(|_| Setup::default().filled(self.rules(), enemy, rng));
        let mut world = Self::new(self.ruleset, *self.rules(), setups);
        world.seats[side] = self.seats[side].clone();
        world
    }

    /// Plays the game again, from the setup that the opponent would have had.
    fn with_guess(&mut self, side: Side, guess: &Setup) -> Result<Self, NoWorld> {
        let (mut setups, rules, enemy) = ((*self.setups).clone(), *self.rules(), side.opponent());
        let (seen, setup) = (self.seen(side), setups[enemy].get_or_insert_default());
        seen.determinize(guess)?;
        seen.pieces(seen.hidden_squares()).for_each(|(square, piece)| setup.set(piece.origin, guess.get(square)));
        setup.check_complete(&rules, enemy).map_err(|_| NoWorld::Stuck)?;
        let mut world = Self::new(self.ruleset, rules, setups);
        for ply in &self.plies {
            world.acting().ok_or(NoWorld::Stuck)?;
            world.replay(ply.mv, ply.rescue, |_, _| {});
        }
        // The opponent's move that waits for a rescue has not been shown.
        world.seats[side] = self.seats[side].clone();
        if world.result == self.result { Ok(world) } else { Err(NoWorld::Stuck) }
    }

    /// For each rank and square as `side` sits: the chance that the opponent has such a piece there.
    pub fn beliefs(&mut self, side: Side) -> [[f32; 100]; 12] {
        let (seen, mut chances) = (self.seen(side), [[0.0; 100]; 12]);
        let beliefs = Beliefs::new(seen, side.opponent());
        for square in seen.squares(side.opponent()) {
            for (plane, &rank) in chances.iter_mut().zip(Rank::ALL) {
                plane[square.seen_by(side).index()] = beliefs.chance(square, rank);
            }
        }
        chances
    }

    /// The reward that `side` can expect, by what it knows.
    pub fn value(&mut self, side: Side) -> f32 {
        if self.result.is_some() || self.seats[side].draft().is_some() {
            return self.true_value(side);
        }
        let seen = self.seen(side);
        let (beliefs, mut rng) = (Beliefs::new(seen, side.opponent()), Xoshiro256PlusPlus::seed_from_u64(0));
        let worlds = (0..TRIES).filter_map(|_| seen.determinize(&beliefs.sample(&mut rng)?).ok());
        let scores: Vec<_> =
            worlds.filter(|it| it.result().is_none()).take(WORLDS).map(|it| bot::expected_score(&it)).collect();
        if scores.is_empty() { 0.0 } else { reward(side, scores.iter().sum::<f32>() / scores.len() as f32) }
    }

    /// The same with every rank known; 0 before play.
    pub fn true_value(&self, side: Side) -> f32 {
        if self.seats[side].draft().is_some() { 0.0 } else { reward(side, bot::expected_score(&self.position)) }
    }

    /// The chance of each action for the side that acts. Placings and rescues are all alike.
    pub fn policy(&mut self) -> [f32; ACTIONS] {
        let (mut chances, side) = ([0.0; ACTIONS], self.turn);
        if self.is_moving() {
            for (mv, chance) in bot::move_chances(self.seen(side)) {
                Action::Move(mv).index(side).into_iter().for_each(|index| chances[index] = chance);
            }
        } else if self.result.is_none() {
            let mut legal = Vec::new();
            self.seats[side].each_action(&self.position, |index| legal.push(index));
            legal.iter().for_each(|&index| chances[index] = 1.0 / legal.len() as f32);
        }
        chances
    }
}

fn reward(side: Side, red_score: f32) -> f32 {
    if side == Side::Red { 2.0 * red_score - 1.0 } else { 1.0 - 2.0 * red_score }
}
