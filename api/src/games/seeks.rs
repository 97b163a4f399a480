//! A game that waits in quick pairing lasts only while its owner is there.

use std::time::Duration;

use chrono::TimeDelta;
use stratego_engine::{Header, Origin, Status};

use super::{Access, Games, Viewer, store};
use crate::platform::ServerResult;

/// A seek is withdrawn when its owner has not been heard from for this long.
pub(super) const SEEK_TIMEOUT: TimeDelta = TimeDelta::seconds(60);
/// How often a request that stays open says that its caller is still there.
pub const SEEK_RENEWAL: Duration = Duration::from_secs(15);

pub fn is_seek(header: &Header) -> bool {
    header.settings.origin == Origin::Pairing && header.status == Status::Waiting
}

impl Games {
    /// Keeps a seek alive if the viewer is its owner.
    pub(super) async fn renew_seek(&self, header: &Header, viewer: Viewer) -> ServerResult<()> {
        if is_seek(header) && Access::to(header).side(viewer).is_some() {
            store::seeks::renew(&self.db, header.id).await?;
        }
        Ok(())
    }
}
