//! The one rule of who may see a game, and its ranks.
//!
//! Queries that pick games by an index use [`is_listed!`], which is the SQL of [`Access::is_listed`].

use stratego_engine::{Header, Side, Status, Visibility};
use uuid::Uuid;

use crate::accounts::{Scope, Visitor};

macro_rules! is_listed {
    () => {
        "visibility = 'public'"
    };
}
pub(super) use is_listed;

/// Whom a game is shown to.
#[derive(Clone, Copy)]
pub struct Viewer {
    pub account: Option<Uuid>,
    /// Whether its token may play. If not, it is a spectator of its account's games until they end.
    pub plays: bool,
}

impl Viewer {
    pub const ANYONE: Self = Self { account: None, plays: false };

    /// For the answer to something that only a token which may play can do.
    pub fn player(account: Uuid) -> Self {
        Self { account: Some(account), plays: true }
    }

    /// For a game that has ended.
    pub fn reader(account: Option<Uuid>) -> Self {
        Self { account, plays: false }
    }
}

impl From<Visitor> for Viewer {
    fn from(visitor: Visitor) -> Self {
        Self { account: visitor.id, plays: visitor.has(Scope::Play) }
    }
}

#[derive(Clone, Copy)]
pub struct Access<'a> {
    pub(super) header: &'a Header,
    /// The present visibility. For an import it can differ from the one in the log.
    pub visibility: Visibility,
}

impl<'a> Access<'a> {
    /// For a header that was read from its game's row, or has just been made.
    pub fn to(header: &'a Header) -> Self {
        Self { header, visibility: header.settings.visibility }
    }

    /// Whether the game is in everybody's lists, exports and statistics.
    pub fn is_listed(self) -> bool {
        self.visibility == Visibility::Public
    }

    /// Whether the caller may be told the game's id, which is the key to an unlisted one.
    pub fn may_find(self, caller: Option<Uuid>) -> bool {
        self.is_listed() || self.header.participants().any(|own| Some(own) == caller)
    }

    /// Whether a caller who has the id may see the game.
    pub fn may_open(self, caller: Option<Uuid>) -> bool {
        self.visibility != Visibility::Private || self.may_find(caller)
    }

    /// The side whose hidden ranks the viewer sees; `None` for a spectator.
    pub fn side(self, viewer: Viewer) -> Option<Side> {
        self.header.side_of(viewer.account?).filter(|_| viewer.plays || self.header.status == Status::Finished)
    }

    /// Whether a caller who may see the game also sees both setups. A game that was called off keeps its secrets, and
    /// a sealed one keeps them from all but its players.
    pub fn shows_all_ranks(self, caller: Option<Uuid>) -> bool {
        self.header.shows_all_ranks_to(self.side(Viewer::reader(caller)))
    }
}
