//! How one game after another is started.

use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use stratego_engine::{BySide, Rules, Ruleset, Setup, Side, bot::Level};

use crate::game::Game;

/// Where a side's setup comes from.
#[derive(Serialize, Deserialize)]
pub enum Source {
    /// One of these, by chance.
    Pool(Vec<Setup>),
    Bot(Level),
    Fill,
    Agent,
}

#[derive(Serialize, Deserialize)]
pub struct Terms {
    pub ruleset: Ruleset,
    pub rules: Rules,
    pub sources: BySide<Source>,
    /// Plays one side of each game.
    pub opponent: Option<Level>,
    /// How far a bot searches.
    pub positions: u64,
}

impl Terms {
    /// Whether a side may set up by actions.
    pub fn has_placing(&self) -> bool {
        Side::BOTH.into_iter().any(|side| matches!(self.sources[side], Source::Agent))
    }

    /// A new game, up to the first turn of the side that the opponent does not play.
    pub fn start(&self, bot_side: Side, rng: &mut impl Rng) -> Game {
        let setups = BySide::from_fn(|side| match (&self.sources[side], self.opponent.filter(|_| side == bot_side)) {
            (Source::Pool(setups), _) => setups.choose(rng).cloned(),
            (&Source::Bot(level), _) | (_, Some(level)) => Some(level.set_up(&self.rules, side, rng)),
            (Source::Fill, None) => Some(Setup::default().filled(&self.rules, side, rng)),
            (Source::Agent, None) => None,
        });
        let mut game = Game::new(self.ruleset, self.rules, setups);
        self.let_bot_reply(&mut game, bot_side, rng);
        game
    }

    #[inline]
    pub fn let_bot_reply(&self, game: &mut Game, bot_side: Side, rng: &mut impl Rng) {
        while let Some(level) = self.opponent.filter(|_| game.turn == bot_side)
            && let Some(action) = game.ask(level, self.positions, rng)
        {
            game.play(action);
        }
    }
}
