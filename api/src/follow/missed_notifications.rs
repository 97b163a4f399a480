//! Finding the changes whose notifications were lost.

use std::sync::Arc;

use super::Follow;
use crate::{
    games::{activity, versions},
    live::Topic,
    platform::ServerResult,
};

const AT_ONCE: usize = 1000;

/// Compares everything that is watched with the database, so that a lost notification costs a moment and no event.
pub(super) async fn look_for(follow: Arc<Follow>) -> ServerResult<()> {
    let (Follow { db, hub, .. }, mut game_ids, mut user_ids) = (&*follow, Vec::new(), Vec::new());
    for topic in hub.topics() {
        match topic {
            Topic::Game(id) => game_ids.push(id),
            Topic::User(id) => user_ids.push(id),
            Topic::Tournament(_) | Topic::Details(_) | Topic::Notices(_) | Topic::Chat(_) => {}
        }
    }
    for ids in game_ids.chunks(AT_ONCE) {
        for (&id, row) in ids.iter().zip(versions(db, ids).await?) {
            row.inspect(|row| hub.game_changed(id, row.version));
        }
    }
    for ids in user_ids.chunks(AT_ONCE) {
        for (id, position, open) in activity::of_users(db, ids).await? {
            hub.user_changed(id, Some((position, open)));
        }
    }
    Ok(())
}
