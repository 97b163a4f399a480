//! A game that waits in quick pairing lasts only while its owner is there, and is free to play it.

use std::{iter, sync::Arc, time::Duration};

use chrono::TimeDelta;
use stratego_engine::{Command, Header, Origin, Status};
use uuid::Uuid;

use super::{CachedGame, Change, GameError, Games, store};
use crate::platform::{ServerError, ServerResult};

/// A seek is withdrawn when its owner has not been heard from for this long.
pub(super) const SEEK_TIMEOUT: TimeDelta = TimeDelta::seconds(60);
/// How often a request that stays open says that its caller is still there.
pub const SEEK_RENEWAL: Duration = Duration::from_secs(15);

pub fn is_seek(header: &Header) -> bool {
    header.settings.origin == Origin::Pairing && header.status == Status::Waiting
}

/// Whether it is a seek for a game that needs its players' whole attention.
fn is_timed_seek(header: &Header) -> bool {
    is_seek(header) && header.settings.clock.is_some_and(|clock| !clock.is_per_move())
}

pub(super) fn is_timed_pairing(before: &Header, after: &Header) -> bool {
    is_timed_seek(before) && after.status == Status::Setup
}

impl Games {
    /// Keeps a seek alive if `caller` is its owner.
    pub(super) async fn renew_seek(&self, header: &Header, caller: Option<Uuid>) -> ServerResult<()> {
        if is_seek(header) && caller.and_then(|caller| header.side_of(caller)).is_some() {
            store::seeks::renew(&self.db, header.id).await?;
        }
        Ok(())
    }

    /// Appends the join that has `paired` a timed game, and withdraws its people's other timed seeks, all or nothing. So
    /// of two callers who join two seeks of one person, only one succeeds. Gives the epoch of names if it was made.
    pub(super) async fn append_timed_pairing(
        &self,
        join: Arc<Change>,
        paired: &Header,
    ) -> Result<Option<i64>, GameError> {
        let (mut changes, mut withdrawn) = (Vec::new(), Vec::new());
        let players: Vec<Uuid> = paired.participants().collect();
        for id in store::seeks::clocked_of_people(&self.db, &players).await? {
            let other = match self.load(id).await {
                Ok(other) if id != paired.id && is_timed_seek(other.header()) => other,
                // Nobody can join a damaged seek.
                Ok(_) | Err(GameError::Server(ServerError::Internal(_))) => continue,
                Err(error) => return Err(error),
            };
            let mut game = other.game().clone();
            let entries = game.execute(&Command::Withdraw, self.db.now())?;
            changes.push(Arc::new(Change::new(Some(other.header()), &entries, game.header(), None, None)));
            withdrawn.push(CachedGame::new(game, Some(&other.cached), &entries));
        }
        if changes.is_empty() {
            return self.append(join).await;
        }
        let all: Vec<_> = iter::once(&join).chain(&changes).cloned().collect();
        match store::append::together(&self.db, &all).await {
            Ok(Some(names_epoch)) => {
                withdrawn.iter().for_each(|seek| self.publish(seek));
                Ok(Some(names_epoch))
            }
            // One of the games is damaged. The changes are then stored one by one, so that only that game's fails.
            Err(ServerError::Internal(_)) => {
                let Some(names_epoch) = self.append(join).await? else { return Ok(None) };
                for (change, seek) in changes.into_iter().zip(&withdrawn) {
                    if let Ok(Some(_)) = self.append(change).await {
                        self.publish(seek);
                    }
                }
                Ok(Some(names_epoch))
            }
            unmade => Ok(unmade?),
        }
    }
}
