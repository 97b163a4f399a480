//! Whole games as files: our JSON, Gravon's XML, and the logs of UCC 2012.

mod check;
mod gravon;
mod json;
mod text;
pub mod ucc;

use std::fmt;

use uuid::Uuid;

pub use gravon::NotForGravon;
pub use json::{JsonMove, JsonRecord, PlayerNames};

use crate::{
    BySide, Entry, Event, Fight, Game, GameResult, Move, Origin, Player, Ply, Replay, Rescue, Rules, Ruleset, Settings,
    Setup, Side, Timestamp, User, Visibility,
};

/// A game from its setups to its result, with every move checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    ruleset: Ruleset,
    rules: Rules,
    players: BySide<String>,
    setups: BySide<Setup>,
    moves: Vec<RecordedMove>,
    result: GameResult,
    from_ply: Option<u16>,
}

/// A ply of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordedMove {
    /// The move.
    pub mv: Move,
    /// Its fight, if there was one.
    pub fight: Option<Fight>,
    /// The rescue that took place, if one did.
    pub rescue: Option<Rescue>,
    /// When it was played, if that is known.
    pub at: Option<Timestamp>,
}

/// Why a file is no record of a game, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct InvalidRecord {
    /// The line of the file, from 1.
    pub line: Option<usize>,
    /// The ply of the game, from 1.
    pub ply: Option<usize>,
    /// One or more sentences.
    pub cause: String,
}

impl InvalidRecord {
    fn new(cause: impl fmt::Display) -> Self {
        Self { line: None, ply: None, cause: cause.to_string() }
    }

    fn on_line(line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }
}

impl fmt::Display for InvalidRecord {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.line, self.ply) {
            (Some(line), Some(ply)) => write!(out, "Line {line}, ply {ply}: {}", self.cause),
            (Some(line), None) => write!(out, "Line {line}: {}", self.cause),
            (None, Some(ply)) => write!(out, "Ply {ply}: {}", self.cause),
            (None, None) => out.write_str(&self.cause),
        }
    }
}

impl Record {
    /// The largest file that is read, in bytes.
    pub const LARGEST: usize = 4 << 20;

    /// Reads a file in any of the three formats, which it tells by the content.
    pub fn read(bytes: &[u8]) -> Result<Self, InvalidRecord> {
        if bytes.len() > Self::LARGEST {
            return Err(InvalidRecord::new(format_args!("A record has at most {} MiB.", Self::LARGEST >> 20)));
        }
        let text = text::decode(bytes)?;
        match text.trim_start().chars().next() {
            None => Err(InvalidRecord::new("The record is empty.")),
            _ if ucc::log::recognises(&text) => ucc::log::read(&text),
            Some('{') => json::read(&text),
            Some('[') if text.contains("\"setups\"") => Err(InvalidRecord::on_line(
                1,
                "This is a JSON array: put each record on a line of its own, as `jq -c '.[]'` does.",
            )),
            Some('<') => gravon::read(&text),
            _ if ucc::log::has_lost_line_ends(&text) => {
                Err(InvalidRecord::on_line(1, "This UCC log has lost its line ends: with curl, use --data-binary."))
            }
            Some(_) => {
                Err(InvalidRecord::on_line(1, "This is not a stratego-record in JSON, Gravon XML or a UCC log."))
            }
        }?
        .check()
    }

    /// Says when each move was played.
    pub fn set_times(&mut self, times: impl IntoIterator<Item = Option<Timestamp>>) {
        self.moves.iter_mut().zip(times).for_each(|(recorded, at)| recorded.at = at);
    }

    /// The record of these plies, whose fights are decided again. `declared` is its result unless the plies end the
    /// game, in which case the two must agree.
    pub fn from_plies(
        ruleset: Ruleset,
        rules: Rules,
        players: BySide<String>,
        setups: BySide<Setup>,
        plies: impl IntoIterator<Item = Ply>,
        declared: GameResult,
    ) -> Result<Self, InvalidRecord> {
        let claim = |Ply { mv, rescue, .. }| check::Claim { mv: Some(mv), fight: None, rescue, at: None, line: None };
        let moves = plies.into_iter().map(claim).collect();
        let declared = Some(check::Declared { result: declared, line: None });
        check::Unchecked { moves, declared, ..check::Unchecked::new(ruleset, rules, players, setups) }.check()
    }

    /// The name of its rules.
    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// Its options.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The players' names.
    pub fn players(&self) -> &BySide<String> {
        &self.players
    }

    /// How both set up.
    pub fn setups(&self) -> &BySide<Setup> {
        &self.setups
    }

    /// The plies, in order.
    pub fn moves(&self) -> &[RecordedMove] {
        &self.moves
    }

    /// How it ended.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// In a game for practice, how many of its plies are copied from another game.
    pub fn from_ply(&self) -> Option<u16> {
        self.from_ply
    }

    /// An ordinary finished game with its log, as brought by the account `importer` at `now`.
    pub fn import(&self, id: Uuid, now: Timestamp, importer: Uuid, visibility: Visibility) -> (Game, Vec<Entry>) {
        let settings = Settings {
            rules: self.rules,
            visibility,
            origin: Origin::Import(importer),
            imported_from_ply: self.from_ply,
            ..Settings::new(self.ruleset)
        };
        let joined =
            Side::BOTH.map(|side| Event::Joined { side, player: Player::Imported(self.players[side].clone()) });
        let ready = Side::BOTH.map(|side| Event::Ready { side, setup: Box::new(self.setups[side].clone()) });
        let opening =
            [Event::Created(settings)].into_iter().chain(joined).chain(ready).chain([Event::Started { sealed: false }]);
        let moves = self.moves.iter().zip(1..).map(|(&RecordedMove { mv, fight, rescue, at }, ply)| Entry {
            at,
            event: Event::Moved { ply, played: Ply { mv, fight, rescue }, clock: None },
        });
        let finished = Event::Finished { result: self.result, by: None }.at(now);
        let log: Vec<Entry> = opening.map(|event| event.at(now)).chain(moves).chain([finished]).collect();
        let mut game = Game::new(id, now, settings);
        log[1..].iter().for_each(|entry| game.apply(entry));
        (game, log)
    }
}

impl Replay {
    /// The game as a record. `names` looks accounts up.
    pub fn record(&self, names: impl Fn(Uuid) -> User) -> Record {
        let header = self.game.header();
        let moves = self.log().iter().filter_map(|entry| {
            let (_, Ply { mv, fight, rescue }, _) = entry.event.played()?;
            Some(RecordedMove { mv, fight, rescue, at: entry.at })
        });
        Record {
            ruleset: header.settings.ruleset,
            rules: header.settings.rules,
            players: header
                .players
                .clone()
                .map(|player| player.map(|player| player.user(&names).username).unwrap_or_default()),
            setups: self.game.setups.clone(),
            moves: moves.collect(),
            result: header.result.unwrap_or(check::NO_RESULT),
            from_ply: header.settings.from_ply(),
        }
    }
}
