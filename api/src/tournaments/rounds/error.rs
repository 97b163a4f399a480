//! Why something about a round is refused.

use crate::http::{Code, Problem};

#[derive(Debug, thiserror::Error, strum::EnumProperty, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum RoundError {
    #[error("The tournament has no such round.")]
    NoSuchRound,
    #[error("The tournament has no such round or board.")]
    NoSuchBoard,
    #[error("`round` counts from 1.")]
    RoundZero,
    #[error("`reason` is 1 to {0} characters, none of them a control character.")]
    #[strum(props(field = "reason"))]
    InvalidReason(usize),
    #[error("The tournament is finished.")]
    Finished,
    #[error("Rounds start in order, and the next is round {0}.")]
    NotNext(u32),
    #[error("A board of round {0} is undecided: wait for its game, or set its result.")]
    Undecided(u32),
    #[error("A round needs at least two players.")]
    TooFewPlayers,
    #[error("The players cannot be paired without repeating a game or a bye, so the tournament is now finished.")]
    NoPairing,
}

impl From<RoundError> for Problem {
    fn from(error: RoundError) -> Self {
        use RoundError::*;
        match error {
            NoSuchRound | NoSuchBoard => Code::NotFound.broken(&error),
            RoundZero => Code::InvalidRequest.broken(&error),
            InvalidReason(longest) => Code::InvalidRequest.broken(&error).by_rule("text").with_limit(longest),
            Finished | NotNext(_) | Undecided(_) | TooFewPlayers | NoPairing => Code::WrongStatus.broken(&error),
        }
    }
}
