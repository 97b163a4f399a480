//! Why something about a game is refused.

use stratego_engine::{IllegalMove, InvalidSetup, Refusal};

use crate::{
    http::{Code, InvalidText, Problem, limits::LimitError},
    platform::ServerError,
};

#[derive(Debug, thiserror::Error, strum::EnumProperty, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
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
    #[error("This Idempotency-Key was used for another request: choose a new one.")]
    KeyReused,
    #[error("Only its importer can change or delete this game.")]
    NotTheImporter,
    #[error("This game cannot be deleted: only your imports can, and your practice against a built-in bot.")]
    NotDeletable,
    #[error("Deleting practice that is under way resigns it, which needs a token with the scope `play`.")]
    DeletionNeedsPlay,
    #[error("This game is sealed: only its two players are shown the ranks that stayed hidden.")]
    Sealed,
    #[error("There is no such user.")]
    NoSuchUser,
    #[error("`opponent` and `result` need a `player`, or a token: then the player is you.")]
    FilterWithoutPlayer,
    #[error(transparent)]
    Text(#[from] InvalidText),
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
            Refused(ref refusal @ Refusal::IllegalMove(illegal)) => {
                let problem = code_of(refusal).broken(&illegal);
                if let IllegalMove::TwoSquares(turns) = illegal { problem.with_limit(turns) } else { problem }
            }
            Refused(refusal) => code_of(&refusal).broken(&refusal),
            InvalidSetup(_) => Code::InvalidSetup.broken(&error),
            NotTheImporter | NotDeletable | DeletionNeedsPlay | Sealed => Code::Forbidden.broken(&error),
            KeyReused | FilterWithoutPlayer => Code::InvalidRequest.broken(&error),
            NoSuchUser => Code::NotFound.broken(&error),
            Text(error) => error.into(),
            Limit(error) => error.into(),
            Server(error) => error.into(),
        }
    }
}

/// For the server's own commands: a refusal of one of those is an internal error.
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
    fn unless_deleted(self) -> Result<Option<T>, GameError>;
}

impl<T> UnlessDeleted<T> for Result<T, GameError> {
    fn unless_deleted(self) -> Result<Option<T>, GameError> {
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
