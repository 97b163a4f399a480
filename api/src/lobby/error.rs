//! Why a game cannot be started or joined.

use super::settings::InvalidSettings;
use crate::{
    accounts::AccountError,
    games::GameError,
    http::{Code, Problem},
};

pub type LobbyResult<T> = Result<T, LobbyError>;

#[derive(Debug, thiserror::Error, strum::EnumProperty, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum LobbyError {
    #[error(transparent)]
    InvalidSettings(#[from] InvalidSettings),
    #[error("A rated game needs a registered account: register first.")]
    RatedGuest,
    #[error("Only a game that was played to its end can have a rematch.")]
    NotPlayedOut,
    #[error("A tournament's game has no rematch.")]
    RematchInTournament,
    #[error("This seek asks for a person as its opponent, not a bot.")]
    SeekForPeople,
    #[error("This seek asks for a bot as its opponent.")]
    SeekForBots,
    #[error("This seek asks for an opponent whose rating is within {0} of its owner's.")]
    OutsideRatingRange(u32),
    #[error(transparent)]
    Account(#[from] AccountError),
    #[error(transparent)]
    Game(GameError),
}

impl<E: Into<GameError>> From<E> for LobbyError {
    fn from(error: E) -> Self {
        Self::Game(error.into())
    }
}

impl From<LobbyError> for Problem {
    fn from(error: LobbyError) -> Self {
        use LobbyError::*;
        match error {
            InvalidSettings(error) => error.into(),
            RatedGuest | SeekForPeople | SeekForBots => Code::Forbidden.broken(&error),
            OutsideRatingRange(range) => Code::Forbidden.broken(&error).with_limit(range),
            NotPlayedOut | RematchInTournament => Code::WrongStatus.broken(&error),
            Account(error) => error.into(),
            Game(error) => error.into(),
        }
    }
}

impl From<InvalidSettings> for Problem {
    fn from(error: InvalidSettings) -> Self {
        let problem = Code::InvalidRequest.broken(&error);
        match error {
            InvalidSettings::Clock(clock) => problem.beyond(clock.field, clock.range(), clock.seconds),
            _ => problem,
        }
    }
}
