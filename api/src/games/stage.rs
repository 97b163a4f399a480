//! A game's status, divided as finely as lists are filtered, so that an index can hold each part in order.

use stratego_engine::{AbortedBy, Header, Origin, Status};
use strum::{IntoStaticStr, VariantArray};
use uuid::Uuid;

/// The variants' names are stored in the database, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Stage {
    /// Anyone may join.
    Open,
    /// The empty seat is kept for somebody.
    Reserved,
    /// `Reserved`, to the one it is kept for.
    Invited,
    Setup,
    Playing,
    Aborted,
    /// `Aborted`, to the one who declined it.
    Declined,
    /// Played to its end. To its players it is one of the next three.
    Ended,
    Won,
    Drawn,
    Lost,
    /// Played elsewhere.
    Imported,
}

impl Stage {
    /// What a game is to an account, or with `None` to the public.
    pub fn of(header: &Header, account: Option<Uuid>) -> Self {
        let is_invited = account.is_some() && account == header.invited();
        let side = account.and_then(|account| header.side_of(account));
        match header.status {
            Status::Waiting if is_invited => Self::Invited,
            Status::Waiting if header.invited().is_some() => Self::Reserved,
            Status::Waiting => Self::Open,
            Status::Setup => Self::Setup,
            Status::Playing => Self::Playing,
            Status::Finished if is_invited && header.aborted_by == Some(AbortedBy::Invited) => Self::Declined,
            Status::Finished if header.is_aborted() => Self::Aborted,
            Status::Finished if matches!(header.settings.origin, Origin::Import(_)) => Self::Imported,
            Status::Finished => match (side, header.result.and_then(|result| result.winner)) {
                (None, _) => Self::Ended,
                (_, None) => Self::Drawn,
                (side, winner) if side == winner => Self::Won,
                _ => Self::Lost,
            },
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn status(self) -> Status {
        match self {
            Self::Open | Self::Reserved | Self::Invited => Status::Waiting,
            Self::Setup => Status::Setup,
            Self::Playing => Status::Playing,
            Self::Aborted | Self::Declined | Self::Ended | Self::Won | Self::Drawn | Self::Lost | Self::Imported => {
                Status::Finished
            }
        }
    }
}
