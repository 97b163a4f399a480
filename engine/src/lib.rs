#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

// Each folder uses only those before it in this order: board, rules, setup, game, view, record, archive, bot.
#[cfg(feature = "archive")]
pub mod archive;
mod board;
#[cfg(feature = "bot")]
pub mod bot;
mod game;
mod names;
mod record;
mod rules;
mod setup;
mod view;
mod wording;

pub use board::{Army, Board, BySide, Direction, Piece, Rank, Side, Square, Squares, SquaresIter, Theme};
pub use game::{
    AbortedBy, BadEvent, BoardResult, Clock, Command, Entry, Event, EventFault, Game, Header, InvalidTimeControl,
    NotClaimable, Opening, Opponents, Origin, Player, Refusal, Ruling, Settings, Status, TimeControl, TimeLeft,
    Timestamp, TournamentBoard, UnreadableEvent, User, UserKind, Visibility, Wishes,
};
pub use names::UnknownName;
pub use record::{InvalidRecord, JsonMove, JsonRecord, NotForGravon, PlayerNames, Record, RecordedMove, ucc};
pub use rules::{
    Fight, GameResult, IllegalMove, InvalidPosition, InvalidRescue, InvalidRules, LegalMoves, LegalRescues, MOVE_LIMIT,
    Move, Outcome, Ply, Position, Reason, Rescue, RuleOverrides, Rules, Ruleset, TwoSquares,
};
pub use setup::{InvalidSetup, Setup, SetupFault, setup_frequency};
pub use view::{
    Behaviour, Captured, ChangedFields, ChangedSquares, ClockReading, Frame, Happening, InvalidGuess, Observation,
    ObservedPiece, Perspective, ReadyPiece, Replay, RescueOptions, RescuesLeft, Seat, SeatRating, Seats, SeenEvent,
    SeenFight, SeenMove, SeenPiece, SeenRescue, Setups, Summary, Table, Targets, View,
};
pub use wording::printable;
