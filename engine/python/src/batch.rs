//! Many games that step together.

use std::{mem, sync::Arc};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use stratego_engine::{Side, bot::Level};

use crate::{
    action::Action,
    game::Game,
    rows::{Column, Rows},
    search::{NoWorld, Ranks},
    seat::IllegalAction,
    terms::Terms,
    threads::Threads,
};

/// The games are shared among the threads in so many parts.
const PARTS: usize = 128;

/// Where the games' answers are written.
pub struct Answers<'a> {
    pub rows: Rows<'a>,
    pub sides: Column<'a, i8>,
    pub rewards: Column<'a, f32>,
    pub dones: Column<'a, bool>,
}

impl Answers<'_> {
    fn take(&mut self, games: usize) -> Self {
        let Self { rows, sides, rewards, dones } = self;
        Self {
            rows: rows.take(games),
            sides: sides.take(games),
            rewards: rewards.take(games),
            dones: dones.take(games),
        }
    }
}

/// A game after a game. Each slot has its own generator, so that the number of threads changes nothing.
#[derive(Clone, Serialize, Deserialize)]
struct Slot {
    game: Game,
    rng: Xoshiro256PlusPlus,
    /// The side of the opponent, if there is one. It changes with each game.
    bot_side: Side,
    /// The game that the latest step has ended.
    ended: Option<Box<Game>>,
}

impl Slot {
    fn new(terms: &Terms, mut rng: Xoshiro256PlusPlus, mut bot_side: Side) -> Self {
        // A bot that ends a game with the first move leaves nothing to decide. The caller begins the next.
        loop {
            let game = terms.start(bot_side, &mut rng);
            if game.result.is_none() {
                return Self { game, rng, bot_side, ended: None };
            }
            bot_side = bot_side.opponent();
        }
    }

    /// Returns the reward.
    #[inline]
    fn step(&mut self, terms: &Terms, action: Action) -> f32 {
        let actor = self.game.turn;
        self.ended = None;
        self.game.play(action);
        terms.let_bot_reply(&mut self.game, self.bot_side, &mut self.rng);
        let Some(result) = self.game.result else { return 0.0 };
        let next = Self::new(terms, self.rng.clone(), self.bot_side.opponent());
        self.ended = Some(Box::new(mem::replace(self, next).game));
        result.winner.map_or(0.0, |winner| if winner == actor { 1.0 } else { -1.0 })
    }

    #[inline]
    fn write(&mut self, reward: f32, answers: &mut Answers) {
        self.game.write(self.game.turn, &mut answers.rows);
        answers.sides.push(self.game.turn as i8);
        answers.rewards.push(reward);
        answers.dones.push(self.ended.is_some());
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Batch {
    pub terms: Arc<Terms>,
    slots: Vec<Slot>,
    threads: Threads,
    /// For the caller's questions, so that asking changes no later game.
    rng: Xoshiro256PlusPlus,
}

impl Batch {
    pub fn new(terms: Arc<Terms>, games: usize, seed: u64, threads: Threads) -> Self {
        let starts = generators(seed).zip((0..games).map(|index| Side::BOTH[1 - index % 2]));
        let slots = threads.map(starts, |(rng, bot_side)| Slot::new(&terms, rng, bot_side));
        Self { terms, slots, threads, rng: Xoshiro256PlusPlus::seed_from_u64(!seed) }
    }

    pub fn games(&self) -> impl ExactSizeIterator<Item = &Game> {
        self.slots.iter().map(|slot| &slot.game)
    }

    /// The games that the latest step has ended, each with its index.
    pub fn ended(&self) -> impl Iterator<Item = (usize, &Game)> {
        self.slots.iter().enumerate().filter_map(|(index, slot)| Some((index, slot.ended.as_deref()?)))
    }

    /// Writes the games as they stand before their first step.
    pub fn write(&mut self, mut answers: Answers) {
        let parts = self.slots.iter_mut().map(|slot| (slot, answers.take(1)));
        self.threads.map(parts, |(slot, mut answers)| slot.write(0.0, &mut answers));
    }

    /// Takes an action in every game, or in none if one of them is illegal. The error names the first such game.
    pub fn step(&mut self, actions: &[i64], mut answers: Answers) -> Result<(), (usize, IllegalAction)> {
        let Self { terms, slots, threads, .. } = self;
        let size = slots.len().div_ceil(PARTS);
        threads.run(|| {
            let checked = threads.map(slots.chunks(size).zip((0..).step_by(size)), |(slots, first)| {
                let check =
                    |(slot, game): (&Slot, usize)| slot.game.check(actions[game]).map_err(|cause| (game, cause));
                slots.iter().zip(first..).map(check).collect::<Result<Vec<_>, _>>()
            });
            let checked = checked.into_iter().collect::<Result<Vec<_>, _>>()?;
            let parts = slots.chunks_mut(size).zip(checked).map(|part| (answers.take(part.0.len()), part));
            threads.map(parts, |(mut answers, (slots, actions))| {
                for (slot, action) in slots.iter_mut().zip(actions) {
                    let reward = slot.step(terms, action);
                    slot.write(reward, &mut answers);
                }
            });
            Ok(())
        })
    }

    /// What a built-in bot would do in each game.
    pub fn ask(&mut self, level: Level) -> Vec<Option<usize>> {
        let (positions, slots) = (self.terms.positions, self.slots.iter_mut().zip(generators(self.rng.random())));
        self.threads.map(slots, |(slot, mut rng)| slot.game.ask(level, positions, &mut rng)?.index(slot.game.turn))
    }

    /// Has each game fill its row of `out`.
    pub fn fill<T: Send>(&mut self, mut out: Column<T>, work: impl Fn(&mut Game, &mut [T]) + Send + Sync) {
        self.threads.map(self.slots.iter_mut().map(|slot| (slot, out.row())), |(slot, row)| work(&mut slot.game, row));
    }

    /// A batch in which each game is [determinized](Game::determinize) for the side that acts.
    pub fn determinize(&mut self, ranks: Option<&[Ranks]>, seed: Option<u64>) -> Result<Self, (usize, NoWorld)> {
        let seed = seed.unwrap_or_else(|| self.rng.random());
        let slots =
            self.threads.map(self.slots.iter_mut().zip(generators(seed)).enumerate(), |(index, (slot, mut rng))| {
                let world = slot.game.determinize(slot.game.turn, ranks.map(|ranks| &ranks[index]), &mut rng);
                Ok(Slot { game: world.map_err(|cause| (index, cause))?, rng, bot_side: slot.bot_side, ended: None })
            });
        let (slots, rng) = (slots.into_iter().collect::<Result<_, _>>()?, Xoshiro256PlusPlus::seed_from_u64(!seed));
        Ok(Self { terms: self.terms.clone(), slots, threads: self.threads.clone(), rng })
    }
}

pub fn generators(seed: u64) -> impl Iterator<Item = Xoshiro256PlusPlus> {
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
    std::iter::repeat_with(move || Xoshiro256PlusPlus::seed_from_u64(seeds.random()))
}
