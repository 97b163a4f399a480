//! A game at one version.

use std::sync::Arc;

use stratego_engine::{
    BySide, Game, Header, Observation, SeatRating, SeenEvent, Setup, Side, Status, User, UserKind, Wishes,
};
use uuid::Uuid;

use super::{Access, CachedGame, GameError, VersionRow, Viewer};
use crate::{
    http::{ApiResult, Message},
    platform::ServerResult,
};

#[derive(Clone)]
pub struct Snapshot {
    pub(super) cached: Arc<CachedGame>,
    /// `None` if the game comes from the cache unchecked, which happens only when its drafts no longer matter.
    pub(super) row: Option<VersionRow>,
    pub(super) names_epoch: Option<i64>,
}

impl Snapshot {
    pub(super) fn unchecked(cached: Arc<CachedGame>) -> Self {
        Self { cached, row: None, names_epoch: None }
    }

    pub fn game(&self) -> &Game {
        &self.cached.game
    }

    pub fn header(&self) -> &Header {
        self.game().header()
    }

    /// What a built-in bot has been shown. It is kept between turns, so that a long game costs no more than a short one.
    pub fn observation(&self, side: Side) -> Option<Observation> {
        let Some(observed) = &self.cached.observed else { return self.game().observation(side) };
        let mut kept = observed.lock();
        match &mut *kept {
            Some(seen) if seen.side() == side && seen.ply() <= self.header().ply => {
                self.game().update_observation(seen)
            }
            other => *other = self.game().observation(side),
        }
        kept.clone()
    }

    pub fn access(&self) -> Access<'_> {
        let (header, chosen) = (self.header(), self.row.as_ref().and_then(|row| row.visibility));
        Access { header, visibility: chosen.unwrap_or(header.settings.visibility) }
    }

    /// The caller's side, for something that only a player may do.
    pub fn seat(&self, caller: Uuid) -> Result<Side, GameError> {
        self.header().side_of(caller).ok_or(GameError::NotAPlayer)
    }

    /// What a game that waits in quick pairing asks of an opponent.
    pub fn wishes(&self) -> Option<Wishes> {
        self.row.as_ref()?.wishes.filter(|_| self.header().status == Status::Waiting)
    }

    pub fn draft(&self, side: Side) -> ServerResult<Option<Setup>> {
        Ok(self.row.as_ref().map(|row| row.draft(side)).transpose()?.flatten())
    }

    /// The seats' ratings, unless a seat has been taken since they were read.
    pub(super) fn ratings(&self) -> Option<BySide<SeatRating>> {
        let row = self.row.as_ref().filter(|row| row.version == self.cached.version());
        row.map(|row| row.ratings).or_else(|| self.cached.ratings.get().copied())
    }

    /// Another's private game is not even admitted to exist.
    pub(super) fn check_visible(&self, caller: Option<Uuid>) -> Result<(), GameError> {
        if self.access().may_open(caller) { Ok(()) } else { Err(GameError::NotFound) }
    }

    /// What `encode` makes of the move after `seq`, if that is the last event. Spectators share one encoding of it.
    pub fn last_move_after(
        &self,
        seq: u32,
        viewer: Viewer,
        encode: impl Fn(&SeenEvent) -> ApiResult<Message>,
    ) -> ApiResult<Option<Message>> {
        let (cached, side) = (&self.cached, self.access().side(viewer));
        let entry = match cached.after(seq) {
            Some([entry]) if entry.event.played().is_some() => entry,
            _ => return Ok(None),
        };
        if let Some(shared) = cached.for_spectators.get().filter(|_| side.is_none()) {
            return Ok(Some(shared.clone()));
        }
        // A move's event names no player, so no names are looked up.
        let nameless = |id| User::new(Some(id), String::new(), UserKind::Guest);
        let own = encode(&cached.game.seen(seq + 1, entry, side, nameless))?;
        Ok(Some(if side.is_none() { cached.for_spectators.get_or_init(|| own).clone() } else { own }))
    }
}
