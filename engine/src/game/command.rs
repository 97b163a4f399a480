//! What can be asked of a game, and why it may say no.

use std::ops::Range;

use uuid::Uuid;

use crate::{IllegalMove, InvalidSetup, Move, NotClaimable, Opening, Rescue, Setup, Side, Timestamp};

/// A request to change a game. The caller has already established who is asking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Take the empty seat.
    Join {
        /// Who asks.
        account: Uuid,
        /// Guests cannot play rated games.
        is_guest: bool,
    },
    /// Declare ready with this setup.
    Ready(Side, Box<Setup>),
    /// Play a ply.
    Move {
        /// Who asks.
        side: Side,
        /// The move.
        mv: Move,
        /// The captured piece that is to come back, if the move allows a rescue.
        rescue: Option<Rescue>,
        /// The number of plies that the asker has seen, which makes the request safe to repeat.
        after_ply: Option<u32>,
    },
    /// Give up.
    Resign(Side),
    /// Offer a draw, or agree to the opponent's offer.
    OfferDraw(Side),
    /// Agree to the opponent's offer.
    AcceptDraw(Side),
    /// Turn the opponent's offer down.
    DeclineDraw(Side),
    /// Call the game off before play begins. The invited asks as the empty seat's side.
    Abort(Side),
    /// Abort the game if it is still waiting, because its creator has gone.
    Withdraw,
    /// End the game if its deadline has passed.
    Expire,
    /// Give back whatever a running clock has lost in an outage.
    GiveBack {
        /// When the outage began.
        from: Timestamp,
        /// When it ended.
        until: Timestamp,
    },
    /// Win a game without a clock, because the opponent has not moved for too long.
    Claim {
        /// Who asks.
        side: Side,
        /// When no move could be taken, in order. That time is not held against the opponent.
        outages: Vec<Range<Timestamp>>,
    },
    /// End the game without a result, even in play, because an arbiter has called it off.
    Stop,
    /// End the game with the winner, if any, that an arbiter has named. One that has not begun is stopped.
    Adjudicate(Option<Side>),
    /// Take the empty seat of a game for practice, which then begins with the opening that its origin names.
    JoinPractice {
        /// Who asks.
        account: Uuid,
        /// From [`Game::opening`](crate::Game::opening).
        opening: Box<Opening>,
    },
}

/// Why a command is refused. No refusal depends on anything hidden from the asker.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::EnumProperty, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each message says it")]
pub enum Refusal {
    #[error("{action} is not possible now: the game {state}.")]
    WrongStatus { action: &'static str, state: &'static str },
    #[error("It is too late: the game's deadline has passed.")]
    Overdue,
    #[error("Both seats are taken.")]
    GameFull,
    #[error("The empty seat is kept for somebody else.")]
    NotInvited,
    #[error("A rated game needs a registered account: register first.")]
    GuestInRatedGame,
    #[error("You have declared ready, so your setup can no longer change.")]
    AlreadyReady,
    #[error(transparent)]
    InvalidSetup(#[from] InvalidSetup),
    #[error("The game is at ply {ply}, not {after_ply}: fetch it again.")]
    StalePly { ply: u16, after_ply: u32 },
    #[error("It is {0}'s turn.")]
    NotYourTurn(Side),
    #[error(transparent)]
    IllegalMove(#[from] IllegalMove),
    #[error("Your opponent has not offered a draw.")]
    NoDrawOffer,
    #[error("You have already offered a draw: move before you offer again.")]
    DrawAlreadyOffered,
    #[error(transparent)]
    NotClaimable(#[from] NotClaimable),
    #[error("The game to practise from has only plies 0 to {last}.")]
    NoSuchPly { last: u16 },
    #[error("The game to practise from is over at ply {0}: choose an earlier ply.")]
    OverAtPly(u16),
}
