//! Why something about a game is refused.

use stratego_engine::{IllegalMove, InvalidSetup, Refusal};

use super::{imports::LONGEST_TITLE, settings::InvalidSettings};
use crate::{
    accounts::AccountError,
    http::{Code, InvalidLabel, Problem, limits::LimitError},
    platform::ServerError,
};

pub type GameResult<T> = Result<T, GameError>;

#[derive(Debug, thiserror::Error)]
pub enum GameError {
    #[error("there is no such game")]
    NotFound,
    #[error("another session holds the game's row")]
    Locked,
    #[error("the caller has no seat")]
    NotAPlayer,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    InvalidSetup(#[from] InvalidSetup),
    #[error(transparent)]
    InvalidSettings(#[from] InvalidSettings),
    #[error("A rated game needs a registered account: register first.")]
    RatedGuest,
    #[error("This Idempotency-Key was used for another request: choose a new one.")]
    KeyReused,
    #[error("Give at most one of `pieces`, `rows` and `saved`.")]
    SeveralSetups,
    #[error("`saved`: you have no setup named {0:?}.")]
    UnknownSavedSetup(String),
    #[error("You have no setup of that name.")]
    SavedSetupNotFound,
    #[error("Only a game that was played to its end can have a rematch.")]
    NotPlayedOut,
    #[error("A tournament's game has no rematch.")]
    RematchInTournament,
    #[error("A game for practice has no rematch: create another with `from`.")]
    RematchOfPractice,
    #[error("Only its importer can change or delete this game.")]
    NotTheImporter,
    #[error("This game was played here, so it cannot be changed: only an import can.")]
    NotAnImport,
    #[error("This game cannot be deleted: only your imports can, and your practice against a built-in bot.")]
    NotDeletable,
    #[error("`title` is 1 to {LONGEST_TITLE} characters, none of them a control character, or `null`.")]
    InvalidTitle,
    #[error("Give `rows`, or else `game` and `side`.")]
    SetupToSaveFields,
    #[error("There is no such user.")]
    NoSuchUser,
    #[error("`opponent` and `result` need a `player`, or a token to make that you.")]
    FilterWithoutPlayer,
    #[error(transparent)]
    Label(#[from] InvalidLabel),
    #[error(transparent)]
    Account(#[from] AccountError),
    #[error(transparent)]
    Limit(#[from] LimitError),
    #[error(transparent)]
    Server(#[from] ServerError),
}

impl From<GameError> for Problem {
    fn from(error: GameError) -> Self {
        use GameError::*;
        match error {
            NotFound => Code::NotFound.problem(),
            Locked => ServerError::from(error).into(),
            NotAPlayer => Code::NotAPlayer.problem(),
            Refused(refusal) => code_of(&refusal).because(refusal),
            InvalidSetup(_) => Code::InvalidSetup.because(error),
            RatedGuest | NotTheImporter | NotAnImport | NotDeletable => Code::Forbidden.because(error),
            InvalidSettings(_) | KeyReused | SeveralSetups | UnknownSavedSetup(_) | Label(_) => Self::invalid(error),
            SavedSetupNotFound | NoSuchUser => Code::NotFound.because(error),
            NotPlayedOut | RematchInTournament | RematchOfPractice => Code::WrongStatus.because(error),
            FilterWithoutPlayer | InvalidTitle | SetupToSaveFields => Self::invalid(error),
            Account(error) => error.into(),
            Limit(error) => error.into(),
            Server(error) => error.into(),
        }
    }
}

/// For the server's own commands, of which a refusal is a fault.
impl From<GameError> for ServerError {
    fn from(error: GameError) -> Self {
        match error {
            GameError::Server(error) => error,
            GameError::Locked => Self::Unavailable(error.to_string()),
            refusal => Self::internal(refusal),
        }
    }
}

/// For the server's own work on a game, which its owner may delete at any moment.
pub trait UnlessDeleted<T> {
    fn unless_deleted(self) -> GameResult<Option<T>>;
}

impl<T> UnlessDeleted<T> for GameResult<T> {
    fn unless_deleted(self) -> GameResult<Option<T>> {
        match self {
            Err(GameError::NotFound) => Ok(None),
            outcome => outcome.map(Some),
        }
    }
}

fn code_of(refusal: &Refusal) -> Code {
    match refusal {
        Refusal::WrongStatus { .. } | Refusal::Overdue => Code::WrongStatus,
        Refusal::GameFull => Code::GameFull,
        Refusal::NotInvited | Refusal::GuestInRatedGame => Code::Forbidden,
        Refusal::AlreadyReady => Code::AlreadyReady,
        Refusal::InvalidSetup(_) => Code::InvalidSetup,
        Refusal::StalePly { .. } => Code::StalePly,
        Refusal::NotYourTurn(_) => Code::NotYourTurn,
        Refusal::NoDrawOffer => Code::NoDrawOffer,
        Refusal::DrawAlreadyOffered => Code::DrawAlreadyOffered,
        Refusal::NotClaimable(_) => Code::NotClaimable,
        Refusal::IllegalMove(illegal) => match illegal {
            IllegalMove::NotYourPiece(_) => Code::NotYourPiece,
            IllegalMove::ImmovablePiece(_) => Code::ImmovablePiece,
            IllegalMove::Rescue(_) => Code::InvalidRescue,
            IllegalMove::Lake(_)
            | IllegalMove::CornerBlocked(_)
            | IllegalMove::PieceInTheWay(_)
            | IllegalMove::OwnPiece(_) => Code::Blocked,
            IllegalMove::ScoutStrike(_) => Code::ScoutStrike,
            IllegalMove::TwoSquares(_) => Code::TwoSquaresRule,
            IllegalMove::Chase => Code::ChaseRule,
            _ => Code::IllegalPath,
        },
        _ => Code::InvalidRequest,
    }
}
