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
    #[error("Give a `reason`. Only a first result at tables needs none.")]
    #[strum(props(field = "reason"))]
    NoReason,
    #[error("Nobody may rule on a board of their own: ask another arbiter.")]
    OwnBoard,
    #[error("The round has been paired anew, and that board has other `players`.")]
    OtherPlayers,
    #[error("The tournament has changed since that `version`: look at the proposal again.")]
    Outdated,
    #[error("Your opponent has checked in, so only another arbiter may take this round back.")]
    OwnCheckIn,
    #[error("`result` can be `null` only for a board without a game, in the latest round of a running tournament.")]
    #[strum(props(field = "result"))]
    NotClearable,
    #[error("The tournament is finished.")]
    Finished,
    #[error("Rounds start in order, and the next is round {0}.")]
    NotNext(u32),
    #[error("A board of round {0} is undecided: wait for its game, or set its result.")]
    Undecided(u32),
    #[error("A round needs at least two players.")]
    TooFewPlayers,
    #[error("The players cannot be paired without repeating a game, so the tournament is now finished.")]
    NoPairing,
    #[error("The players cannot all be paired without repeating a game.")]
    NoPairingOfTheRest,
    #[error("These players can fill at most {0} `rounds` of a Swiss.")]
    #[strum(props(field = "rounds"))]
    TooManyRounds(u32),
    #[error("With `manual`, a round needs `boards`.")]
    #[strum(props(field = "boards"))]
    NoBoards,
    #[error("A round robin follows its tables, so it takes no `boards`.")]
    #[strum(props(field = "boards"))]
    BoardsInRoundRobin,
    #[error("`boards` names {0:?}, who is not among the players.")]
    #[strum(props(field = "boards"))]
    NotAPlayer(String),
    #[error("`boards` names {0:?}, who has left, sits this round out, or is on another board.")]
    #[strum(props(field = "boards"))]
    NotFree(String),
    #[error("`boards` pairs {0:?} with {1:?}, but they have met before.")]
    #[strum(props(field = "boards"))]
    MetBefore(String, String),
    #[error("Round {0} has been paired already, and with other `boards`.")]
    PairedOtherwise(u32),
    #[error("Only the latest round can be taken back, which is round {0}.")]
    NotLatest(u32),
    #[error("The round has a result or a move, so it cannot be taken back.")]
    UnderWay,
    #[error("You have no undecided board in this round.")]
    NotPaired,
    #[error("At tables there is nothing to check in for.")]
    CheckInAtTable,
    #[error("The round has closed, so your board now waits for an arbiter.")]
    RoundClosed,
}

impl From<RoundError> for Problem {
    fn from(error: RoundError) -> Self {
        use RoundError::*;
        match error {
            NoSuchRound | NoSuchBoard => Code::NotFound.broken(&error),
            OwnBoard | OwnCheckIn => Code::Forbidden.broken(&error),
            RoundZero | NoReason | NotClearable | NoBoards | BoardsInRoundRobin | NotAPlayer(_) | NotFree(_)
            | MetBefore(..) => Code::InvalidRequest.broken(&error),
            TooManyRounds(most) => Code::WrongStatus.broken(&error).with_limit(most),
            Finished | NotNext(_) | Undecided(_) | TooFewPlayers | NoPairing | NoPairingOfTheRest
            | PairedOtherwise(_) | NotLatest(_) | UnderWay | NotPaired | CheckInAtTable | RoundClosed
            | OtherPlayers | Outdated => Code::WrongStatus.broken(&error),
        }
    }
}
