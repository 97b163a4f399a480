//! Why something about a tournament is refused.

use super::{new_tournament::InvalidSettings, rounds::RoundError};
use crate::{
    accounts::AccountError,
    games::GameError,
    http::{Code, Problem, limits::LimitError},
    platform::ServerError,
};

pub(super) type TournamentResult<T> = Result<T, TournamentError>;

#[derive(Debug, thiserror::Error, strum::EnumProperty, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum TournamentError {
    #[error("There is no such tournament.")]
    NotFound,
    #[error("Only the organiser or an administrator may do this.")]
    NotTheOrganiser,
    #[error("The settings can be changed only while the tournament is open.")]
    NotOpen,
    #[error("The tournament is finished.")]
    Over,
    #[error(
        "It is too late to join: a Swiss takes players until half its rounds are paired, a round robin until round 1."
    )]
    EntriesClosed,
    #[error("The tournament is full: it takes {0} players.")]
    Full(u32),
    #[error("This tournament needs an `entry_code`: ask its organiser.")]
    #[strum(props(field = "entry_code"))]
    NoEntryCode,
    #[error("The `entry_code` is wrong.")]
    #[strum(props(field = "entry_code"))]
    WrongEntryCode,
    #[error("The organiser has removed you from this tournament.")]
    Removed,
    #[error("Nobody of that name has joined this tournament.")]
    NoSuchPlayer,
    #[error("`mine` needs a token.")]
    MineWithoutToken,
    #[error(transparent)]
    InvalidSettings(#[from] InvalidSettings),
    #[error(transparent)]
    Unreadable(Problem),
    #[error(transparent)]
    Round(#[from] RoundError),
    #[error(transparent)]
    Account(#[from] AccountError),
    #[error(transparent)]
    Game(#[from] GameError),
    #[error(transparent)]
    Limit(#[from] LimitError),
    #[error(transparent)]
    Query(#[from] diesel::result::Error),
    #[error(transparent)]
    Server(#[from] ServerError),
}

impl From<TournamentError> for Problem {
    fn from(error: TournamentError) -> Self {
        use TournamentError::*;
        match error {
            NotFound => Code::NotFound.broken(&error),
            NotTheOrganiser => Code::Forbidden.broken(&error),
            Round(error) => error.into(),
            NotOpen | Over | EntriesClosed => Code::WrongStatus.broken(&error),
            Full(most) => Code::QuotaExceeded.broken(&error).with_limit(most),
            NoEntryCode | WrongEntryCode | Removed => Code::Forbidden.broken(&error),
            NoSuchPlayer => Code::NotFound.broken(&error),
            MineWithoutToken => Code::InvalidRequest.broken(&error),
            InvalidSettings(error) => error.into(),
            Unreadable(problem) => problem,
            Account(error) => error.into(),
            Game(error) => error.into(),
            Limit(error) => error.into(),
            Query(error) => ServerError::from(error).into(),
            Server(error) => error.into(),
        }
    }
}

/// For background jobs, in which a refusal means a fault in the server.
impl From<TournamentError> for ServerError {
    fn from(error: TournamentError) -> Self {
        match error {
            TournamentError::Game(error) => error.into(),
            TournamentError::Query(error) => error.into(),
            TournamentError::Server(error) => error,
            refusal => Self::internal(refusal),
        }
    }
}
