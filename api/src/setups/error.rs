//! Why a setup cannot be placed, filled or saved.

use stratego_engine::InvalidRules;

use crate::{
    accounts::AccountError,
    games::GameError,
    http::{Code, Problem},
};

pub type SetupResult<T> = Result<T, SetupError>;

#[derive(Debug, thiserror::Error, strum::EnumProperty, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SetupError {
    #[error("Give at most one of `pieces`, `rows` and `saved`.")]
    SeveralSetups,
    #[error("`saved`: you have no setup named {0:?}.")]
    UnknownSavedSetup(String),
    #[error("You have no setup of that name.")]
    NotFound,
    #[error("Give `rows`, or else `game` and `side`.")]
    SetupToSaveFields,
    #[error(transparent)]
    Rules(#[from] InvalidRules),
    #[error(transparent)]
    Account(#[from] AccountError),
    #[error(transparent)]
    Game(GameError),
}

impl<E: Into<GameError>> From<E> for SetupError {
    fn from(error: E) -> Self {
        Self::Game(error.into())
    }
}

impl From<SetupError> for Problem {
    fn from(error: SetupError) -> Self {
        use SetupError::*;
        match error {
            SeveralSetups | UnknownSavedSetup(_) | SetupToSaveFields | Rules(_) => Code::InvalidRequest.broken(&error),
            NotFound => Code::NotFound.broken(&error),
            Account(error) => error.into(),
            Game(error) => error.into(),
        }
    }
}
