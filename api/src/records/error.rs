//! Why an import or an export is refused.

use stratego_engine::{InvalidRecord, NotForGravon, archive::ArchiveError};

use super::labels::LONGEST_TITLE;
use crate::{
    accounts::AccountError,
    games::GameError,
    http::{Code, Problem},
};

pub(super) type RecordResult<T> = Result<T, RecordError>;

#[derive(Debug, thiserror::Error, strum::EnumProperty, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum RecordError {
    #[error("The file is not a zip, tar or NDJSON archive, nor a valid record. {0}")]
    NoArchive(String),
    #[error("The archive has no files.")]
    EmptyArchive,
    #[error("This game was played here, so it cannot be changed: only an import can.")]
    NotAnImport,
    #[error("`title` is 1 to {LONGEST_TITLE} characters, none of them a control character, or `null`.")]
    #[strum(props(field = "title"))]
    InvalidTitle,
    #[error("{0} Export it as JSON.")]
    NotForGravon(#[from] NotForGravon),
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    #[error(transparent)]
    InvalidRecord(#[from] InvalidRecord),
    #[error(transparent)]
    Account(#[from] AccountError),
    #[error(transparent)]
    Game(GameError),
}

impl<E: Into<GameError>> From<E> for RecordError {
    fn from(error: E) -> Self {
        Self::Game(error.into())
    }
}

impl From<RecordError> for Problem {
    fn from(error: RecordError) -> Self {
        use RecordError::*;
        match error {
            Archive(ArchiveError::TooLarge(_) | ArchiveError::TooMany(_)) => Code::TooLarge.broken(&error),
            InvalidRecord(_) | NoArchive(_) | EmptyArchive | Archive(_) => Code::InvalidRecord.broken(&error),
            NotAnImport => Code::Forbidden.broken(&error),
            InvalidTitle => Code::InvalidRequest.broken(&error).by_rule("text").with_limit(LONGEST_TITLE),
            NotForGravon(_) => Code::InvalidRequest.broken(&error),
            Account(error) => error.into(),
            Game(error) => error.into(),
        }
    }
}
