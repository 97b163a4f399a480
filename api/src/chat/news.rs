//! The lines that are new to somebody who follows all their chats.

use chrono::TimeDelta;
use stratego_engine::Timestamp;
use uuid::Uuid;

use super::{Chat, ChatLine, Place, store};
use crate::platform::ServerResult;

/// Lines are not committed in the order of their ids, so each reading goes back this far and leaves out what was told.
const RECENT: TimeDelta = TimeDelta::seconds(30);

pub struct Listener {
    account: Uuid,
    since: Timestamp,
    told: Vec<i64>,
}

impl Listener {
    pub fn new(account: Uuid, since: Timestamp) -> Self {
        Self { account, since, told: Vec::new() }
    }
}

impl Chat {
    pub async fn news(&self, listener: &mut Listener) -> ServerResult<Vec<(Place, ChatLine)>> {
        let recent = store::since(&self.db, listener.account, listener.since.max(self.db.now() - RECENT)).await?;
        let names = self.accounts.directory.names(recent.iter().map(|(_, line)| line.author), None).await?;
        let told = std::mem::replace(&mut listener.told, recent.iter().map(|(_, line)| line.id).collect());
        let new = recent.into_iter().filter(|(_, line)| told.binary_search(&line.id).is_err());
        Ok(new.map(|(place, line)| (place, line.shown(&names))).collect())
    }
}
