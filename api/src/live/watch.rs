//! The safety net under notifications.

use super::{Hub, Topic};
use crate::db::{Db, DbResult, News};

const AT_ONCE: usize = 1000;

/// Compares everything that is watched with the database, so that a lost notification costs a moment and no event.
pub async fn look_for_missed_news(hub: &Hub, db: &Db) -> DbResult<()> {
    let (mut games, mut users) = (Vec::new(), Vec::new());
    for topic in hub.topics() {
        match topic {
            Topic::Game(id) => games.push(id),
            Topic::User(id) => users.push(id),
        }
    }
    for ids in games.chunks(AT_ONCE) {
        db.heads(ids).await?.into_iter().for_each(|(id, head)| hub.tell(News::Game { id, version: head.version }));
    }
    for ids in users.chunks(AT_ONCE) {
        db.activity(ids)
            .await?
            .into_iter()
            .for_each(|(id, position, open)| hub.wake(Topic::User(id), Some((position, open))));
    }
    Ok(())
}
