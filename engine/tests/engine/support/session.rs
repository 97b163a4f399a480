//! A game with its log and a time that passes only when told to.

use chrono::TimeDelta;
use rand::rngs::StdRng;
use serde_json::Value;
use stratego_engine::{
    BySide, Command, Entry, Game, GameResult, Move, Ply, Position, Refusal, Rescue, Ruleset, SeenEvent, Settings,
    Setup, Side, Timestamp, User, UserKind, View,
};
use uuid::Uuid;

use super::{Policy, mv, setups};

pub const GAME: Uuid = Uuid::from_u128(0x6a);
/// Creates the game and plays red.
pub const ADA: Uuid = Uuid::from_u128(1);
/// Plays blue.
pub const BOB: Uuid = Uuid::from_u128(2);
/// Has no seat.
pub const EVE: Uuid = Uuid::from_u128(3);

pub fn names(id: Uuid) -> User {
    User::new(Some(id), ["ada", "bob", "eve"][id.as_u128() as usize - 1].to_owned(), UserKind::User)
}

pub fn start() -> Timestamp {
    "2026-03-01T12:00:00Z".parse().unwrap()
}

/// Barrage armies. `f4-f7` takes the flag.
pub fn skirmish() -> BySide<Setup> {
    setups(
        "8 .  .  .  .  b9 .  .  .  .  b2
         7 b3 bS .  .  bM bF .  .  bB b2
         4 r2 rM .  .  r9 r2 .  .  r3 rS
         2 rB
         1 rF",
    )
}

#[derive(Clone)]
pub struct Session {
    pub game: Game,
    pub log: Vec<Entry>,
    pub now: Timestamp,
}

impl Session {
    pub fn waiting(settings: Settings) -> Self {
        let (game, log) = Game::create(GAME, start(), settings, Side::Red, ADA);
        Self { game, log, now: start() }
    }

    pub fn seated(settings: Settings) -> Self {
        let mut session = Self::waiting(settings);
        session.join(BOB).unwrap();
        session
    }

    pub fn playing(settings: Settings, setups: &BySide<Setup>) -> Self {
        let mut session = Self::seated(settings);
        for side in Side::BOTH {
            session.ready(side, &setups[side]).unwrap();
        }
        session
    }

    /// The [`skirmish`] before its first move.
    pub fn barrage() -> Self {
        Self::playing(Settings::new(Ruleset::Barrage), &skirmish())
    }

    /// The types of the events that the command brought about.
    pub fn run(&mut self, command: Command) -> Result<Vec<&'static str>, Refusal> {
        let entries = self.game.execute(&command, self.now)?;
        self.log.extend(entries.iter().cloned());
        Ok(entries.iter().map(|entry| self.game.seen(0, entry, None, names).happening.name()).collect())
    }

    pub fn join(&mut self, account: Uuid) -> Result<Vec<&'static str>, Refusal> {
        self.run(Command::Join { account, is_guest: false })
    }

    pub fn ready(&mut self, side: Side, setup: &Setup) -> Result<Vec<&'static str>, Refusal> {
        self.run(Command::Ready(side, Box::new(setup.clone())))
    }

    /// Moves for the side whose turn it is, or would be.
    pub fn make(&mut self, mv: Move) -> Result<Vec<&'static str>, Refusal> {
        self.make_rescuing(mv, None)
    }

    pub fn make_rescuing(&mut self, mv: Move, rescue: Option<Rescue>) -> Result<Vec<&'static str>, Refusal> {
        self.run(Command::Move { side: Side::to_move_after(self.game.header().ply), mv, rescue, after_ply: None })
    }

    #[track_caller]
    pub fn play(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            self.make(mv(text)).unwrap();
        }
    }

    /// Plays up to `plies` from the start, where the pieces stood as in `setups`, and returns them.
    pub fn play_randomly(&mut self, setups: &BySide<Setup>, plies: usize, rng: &mut StdRng) -> Vec<Ply> {
        let mut position = Position::new(self.game.header().settings.rules, setups);
        let (mut policy, mut moves) = (Policy::default(), Vec::new());
        while moves.len() < plies && self.result().is_none() {
            let (mv, rescue) = policy.choose_rescuing(&position, rng);
            moves.push(position.play_rescuing(mv, rescue).unwrap());
            self.make_rescuing(mv, rescue).unwrap();
        }
        moves
    }

    pub fn wait_ms(&mut self, ms: i64) {
        self.now += TimeDelta::milliseconds(ms);
    }

    pub fn result(&self) -> Option<GameResult> {
        self.game.header().result
    }

    pub fn view(&self, viewer: Option<Side>) -> View {
        self.game.view(viewer, None, self.now, names)
    }

    pub fn seen(&self, viewer: Option<Side>) -> Vec<SeenEvent> {
        (1..).zip(&self.log).map(|(seq, entry)| self.game.seen(seq, entry, viewer, names)).collect()
    }

    /// The events of one type as JSON.
    pub fn events(&self, viewer: Option<Side>, kind: &str) -> Vec<Value> {
        let events = self.seen(viewer).into_iter().filter(|event| event.happening.name() == kind);
        events.map(|event| serde_json::to_value(event).unwrap()).collect()
    }
}
