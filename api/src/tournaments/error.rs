//! Why something about a tournament is refused.

use super::{new_tournament::InvalidSettings, rounds::RoundError};
use crate::{
    accounts::AccountError,
    games::GameError,
    http::{Code, InvalidText, Problem, limits::LimitError},
    platform::ServerError,
};

pub(super) type TournamentResult<T> = Result<T, TournamentError>;

#[derive(Debug, thiserror::Error, strum::EnumProperty, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum TournamentError {
    #[error("There is no such tournament.")]
    NotFound,
    #[error("Only the organiser or an administrator may name and dismiss arbiters.")]
    NotTheOrganiser,
    #[error("Only the organiser, an arbiter or an administrator may do this.")]
    NotAnArbiter,
    #[error("No registered account has that name.")]
    NoSuchUser,
    #[error("A tournament has at most {0} arbiters.")]
    TooManyArbiters(usize),
    #[error("After round 1 only `name`, `description`, `rounds`, `pause_s`, `setup_s` and `window_s` can change.")]
    NotOpen,
    #[error("The tournament is finished.")]
    Over,
    #[error("It is too late to join: a Swiss takes players until half its rounds are paired, any other until round 1.")]
    EntriesClosed,
    #[error("The tournament is full: it takes {0} players.")]
    Full(u32),
    #[error("This tournament needs an `entry_code`: ask its organiser.")]
    #[strum(props(field = "entry_code"))]
    NoEntryCode,
    #[error("The `entry_code` is wrong.")]
    #[strum(props(field = "entry_code"))]
    WrongEntryCode,
    #[error("An arbiter has removed you from this tournament.")]
    Removed,
    #[error("Nobody of that name has joined this tournament.")]
    NoSuchPlayer,
    #[error("This tournament is for people only.")]
    OnlyPeople,
    #[error("This tournament is for bots only.")]
    OnlyBots,
    #[error("Only a tournament at tables takes players by name. Online, they join with their accounts.")]
    NotAtTables,
    #[error("`name` is 1 to {0} characters, none of them a control character, and more than dots.")]
    #[strum(props(field = "name"))]
    InvalidName(usize),
    #[error("A player of that name is in this tournament already.")]
    #[strum(props(field = "name"))]
    NameTaken,
    #[error("A player with an account is called by its username, which an arbiter cannot change.")]
    #[strum(props(field = "name"))]
    NotAnEntrant,
    #[error(
        "Nobody may take out their opponent of the round, or one whom they have not beaten in a round robin: ask another arbiter."
    )]
    OwnOpponent,
    #[error("Nobody may give themselves points for a bye, or bring themselves back: ask another arbiter.")]
    OwnAdvantage,
    #[error("That account is suspended or deleted, so it cannot play.")]
    AccountGone,
    #[error("The seeds are fixed once round 1 is paired.")]
    #[strum(props(field = "seed"))]
    SeedsFixed,
    #[error("A round robin follows its tables, so it takes no `byes`.")]
    #[strum(props(field = "byes"))]
    ByesInRoundRobin,
    #[error("`byes` names rounds from 1 to {rounds}, each with 0 to {win} points.")]
    #[strum(props(field = "byes"))]
    InvalidByes { rounds: u32, win: u32 },
    #[error("The player was paired in round {0}, so `byes` cannot name it.")]
    #[strum(props(field = "byes"))]
    ByeWasPaired(u32),
    #[error(transparent)]
    Text(#[from] InvalidText),
    /// The caller tries again.
    #[error("A game has changed meanwhile.")]
    GameChanged,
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
            NotTheOrganiser | NotAnArbiter | OwnOpponent | OwnAdvantage | OnlyPeople | OnlyBots => {
                Code::Forbidden.broken(&error)
            }
            TooManyArbiters(most) => Code::QuotaExceeded.broken(&error).with_limit(most),
            InvalidName(longest) => Code::InvalidRequest.broken(&error).by_rule("text").with_limit(longest),
            NameTaken => Code::UsernameTaken.broken(&error),
            ByeWasPaired(round) => Code::WrongStatus.broken(&error).with_limit(round),
            Text(error) => error.into(),
            Round(error) => error.into(),
            NotOpen | Over | EntriesClosed | NotAtTables | AccountGone | SeedsFixed | GameChanged => {
                Code::WrongStatus.broken(&error)
            }
            Full(most) => Code::QuotaExceeded.broken(&error).with_limit(most),
            NoEntryCode | WrongEntryCode | Removed => Code::Forbidden.broken(&error),
            NoSuchPlayer | NoSuchUser => Code::NotFound.broken(&error),
            MineWithoutToken | NotAnEntrant | ByesInRoundRobin | InvalidByes { .. } => {
                Code::InvalidRequest.broken(&error)
            }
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
