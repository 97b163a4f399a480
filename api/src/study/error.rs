//! Why a replay, an analysis, an export or an import is refused.

use stratego_engine::{InvalidRecord, NotForGravon, Refusal};

use super::archives::ArchiveError;
use crate::{
    games::GameError,
    http::{Code, Problem, limits::LimitError},
    platform::ServerError,
};

pub(super) type StudyResult<T> = Result<T, StudyError>;

#[derive(Debug, thiserror::Error)]
pub(super) enum StudyError {
    #[error("This game's frames are 0 to {last}.")]
    NoSuchFrame { last: u16 },
    #[error("Nobody has asked for an analysis of this game: POST to this address.")]
    NoAnalysis,
    #[error("This is no zip, tar or NDJSON, and no record either. {0}")]
    NoArchive(String),
    #[error("The archive has no files.")]
    EmptyArchive,
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    #[error(transparent)]
    InvalidRecord(#[from] InvalidRecord),
    #[error("{0} Export it as JSON.")]
    NotForGravon(#[from] NotForGravon),
    #[error(transparent)]
    Game(#[from] GameError),
    #[error(transparent)]
    Limit(#[from] LimitError),
    #[error(transparent)]
    Server(#[from] ServerError),
}

impl From<Refusal> for StudyError {
    fn from(refusal: Refusal) -> Self {
        Self::Game(refusal.into())
    }
}

impl From<StudyError> for Problem {
    fn from(error: StudyError) -> Self {
        match error {
            StudyError::NoSuchFrame { .. } | StudyError::NoAnalysis => Code::NotFound.because(error),
            StudyError::Archive(ArchiveError::TooLarge(_) | ArchiveError::TooMany(_)) => Code::TooLarge.because(error),
            StudyError::InvalidRecord(_)
            | StudyError::NoArchive(_)
            | StudyError::EmptyArchive
            | StudyError::Archive(_) => Code::InvalidRecord.because(error),
            StudyError::NotForGravon(_) => Self::invalid(error),
            StudyError::Game(error) => error.into(),
            StudyError::Limit(error) => error.into(),
            StudyError::Server(error) => error.into(),
        }
    }
}
