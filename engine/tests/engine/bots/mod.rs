//! The built-in bots. Searches are limited by positions, not by time, so every result can be repeated.

mod analysis;
mod chances;
mod judgement;
mod knowledge;
mod matches;
mod strength;
mod variants;
mod whole_games;

use rand::rngs::StdRng;
use stratego_engine::{
    BySide, Move, Ply, Position, Rescue, Rules, Setup, Side,
    bot::{Level, Observation},
};

use crate::support::{mv, setups};

fn choice(level: Level, seen: &Observation, positions: u64, rng: &mut StdRng) -> Option<Move> {
    level.choose(seen, rng, |visited| visited < positions)
}

/// A position, and what each side has seen of it.
#[derive(Clone)]
struct Bout {
    position: Position,
    seen: BySide<Observation>,
}

impl Bout {
    fn new(rules: Rules, setups: &BySide<Setup>) -> Self {
        let seen = |side: Side| Observation::new(rules, side, &setups[side], setups[side.opponent()].squares());
        Self { position: Position::new(rules, setups), seen: BySide::from_fn(seen) }
    }

    /// A drawn board without lakes, after the moves by which red has come to know what it knows.
    #[track_caller]
    fn drawn(mut rules: Rules, drawing: &str, moves: &str) -> Self {
        let setups = setups(drawing);
        (rules.army, rules.lakes) = (setups.red.army(), false);
        assert_eq!(setups.blue.army(), rules.army, "a bot counts on equal armies");
        let mut bout = Self::new(rules, &setups);
        for text in moves.split_whitespace() {
            bout.play(mv(text), None);
        }
        bout
    }

    #[track_caller]
    fn play(&mut self, mv: Move, rescue: Option<Rescue>) -> Ply {
        match self.position.play_rescuing(mv, rescue) {
            Ok(ply) => {
                Side::BOTH.into_iter().for_each(|side| self.seen[side].observe(ply));
                ply
            }
            Err(refusal) => panic!("{mv} after ply {}: {refusal}\n{:?}", self.position.ply(), self.position.rules()),
        }
    }

    /// Has a bot play for the side to move.
    #[track_caller]
    fn let_play(&mut self, level: Level, positions: u64, rng: &mut StdRng) -> Ply {
        let seen = &self.seen[self.position.turn()];
        let mv = choice(level, seen, positions, rng).expect("the bot has no move");
        self.play(mv, level.choose_rescue(seen, mv, rng))
    }
}
