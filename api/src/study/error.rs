//! Why a replay or an analysis is refused.

use crate::{
    games::GameError,
    http::{Code, Problem},
};

pub(super) type StudyResult<T> = Result<T, StudyError>;

#[derive(Debug, thiserror::Error)]
pub(super) enum StudyError {
    #[error("This game's frames are 0 to {last}.")]
    NoSuchFrame { last: u16 },
    #[error("Nobody has asked for an analysis of this game: ask with POST /games/{{id}}/analysis.")]
    NoAnalysis,
    #[error("The rules had ended the game with this ply, so nobody was to move.")]
    NoMoveToMake,
    #[error(transparent)]
    Game(GameError),
}

impl<E: Into<GameError>> From<E> for StudyError {
    fn from(error: E) -> Self {
        Self::Game(error.into())
    }
}

impl From<StudyError> for Problem {
    fn from(error: StudyError) -> Self {
        match error {
            StudyError::NoSuchFrame { .. } | StudyError::NoAnalysis => Code::NotFound.because(error),
            StudyError::NoMoveToMake => Code::WrongStatus.because(error),
            StudyError::Game(error) => error.into(),
        }
    }
}
