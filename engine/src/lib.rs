#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod army;
mod board;
pub mod bot;
mod clock;
mod combat;
mod command;
mod diagram;
mod ending;
mod event;
mod game;
mod header;
mod legal_moves;
mod moves;
mod names;
mod piece;
mod play;
mod player;
mod position;
mod record;
mod repetition;
mod replay;
mod rules;
mod settings;
mod setup;
mod side;
mod square;
mod squares;
mod theme;
pub mod ucc;
mod view;
mod wording;

pub use army::Army;
pub use board::Board;
pub use clock::{Clock, InvalidTimeControl, TimeControl, TimeLeft, Timestamp};
pub use combat::{Fight, Outcome};
pub use command::{Command, Refusal};
pub use ending::{GameResult, Reason};
pub use event::{Entry, Event, UnreadableEvent};
pub use game::{BadEvent, EventFault, Game};
pub use header::{Header, Status};
pub use legal_moves::LegalMoves;
pub use moves::{IllegalMove, Move};
pub use names::UnknownName;
pub use piece::{Piece, Rank};
use play::Play;
pub use player::{Player, User, UserKind};
pub use position::Position;
pub use record::{InvalidRecord, JsonMove, JsonRecord, NotForGravon, PlayerNames, Record, RecordedMove};
pub use replay::{Frame, Replay};
pub use rules::{InvalidRules, MOVE_LIMIT, RuleOverrides, Rules, Ruleset};
pub use settings::{Origin, Settings, Visibility};
pub use setup::{InvalidSetup, Setup, SetupFault};
pub use side::{BySide, Side};
pub use square::{Direction, Square};
pub use squares::{Squares, SquaresIter};
pub use theme::Theme;
pub use view::{
    Captured, ClockReading, Happening, Perspective, ReadyPiece, Seat, Seats, SeenEvent, SeenFight, SeenMove, SeenPiece,
    Setups, Summary, Table, Targets, View,
};
pub use wording::printable;
