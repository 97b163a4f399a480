//! Games that wait for a player, and are called off when they can or should no longer be joined.
//!
//! A timed game needs its players' whole attention. So when a person sits down to one, their seeks and offers of a rematch
//! for others lapse.

use std::{iter, sync::Arc};

use futures_util::future::join_all;
use stratego_engine::{Command, Header, Status};
use uuid::Uuid;

use super::{CachedGame, Change, GameError, Games, Snapshot, UnlessDeleted, is_seek, store};
use crate::platform::{ServerError, ServerResult};

const AT_ONCE: usize = 64;

fn is_timed(header: &Header) -> bool {
    header.settings.clock.is_some_and(|clock| !clock.is_per_move())
}

fn is_timed_offer(header: &Header) -> bool {
    is_timed(header) && (is_seek(header) || header.settings.rematch_of.is_some() && header.status == Status::Waiting)
}

pub(super) fn is_timed_join(before: &Header, after: &Header) -> bool {
    before.status == Status::Waiting && after.empty_seat().is_none() && is_timed(after)
}

impl Games {
    /// Carries out a command in each of these games. One failure stops no other.
    pub(super) async fn execute_all(&self, ids: &[Uuid], command: impl Fn(&Snapshot) -> Command) -> ServerResult<()> {
        let mut outcome = Ok(());
        for ids in ids.chunks(AT_ONCE) {
            for done in join_all(ids.iter().map(|&id| self.execute(id, &command))).await {
                outcome = outcome.and(done.unless_deleted().map(drop));
            }
        }
        Ok(outcome?)
    }

    /// In the name of `account`, declines the invitations from `other` and takes back those to it.
    pub async fn call_off_invitations(&self, account: Uuid, other: Uuid) -> ServerResult<()> {
        let call_off = |snapshot: &Snapshot| {
            let header = snapshot.header();
            let side = header.side_of(account).or(header.empty_seat()).filter(|_| header.status == Status::Waiting);
            side.map_or(Command::Expire, Command::Abort)
        };
        self.execute_all(&store::pairs::invitations_between(&self.db, account, other).await?, call_off).await
    }

    /// Withdraws the invitations to practise from these games, which have been deleted.
    pub(super) async fn withdraw_practice_from(&self, sources: &[Uuid]) -> ServerResult<()> {
        self.execute_all(&store::deletion::awaiting_copy(&self.db, sources).await?, |_| Command::Withdraw).await
    }

    /// For games that were stored with both players seated. They stand even if this fails, so a failure is only logged.
    pub(super) async fn let_offers_lapse(&self, seated: impl IntoIterator<Item = &Header>) {
        let timed = seated.into_iter().filter(|header| is_timed(header) && header.empty_seat().is_none());
        let players: Vec<Uuid> = timed.flat_map(Header::participants).collect();
        let lapse = |other: &Snapshot| if is_timed_offer(other.header()) { Command::Withdraw } else { Command::Expire };
        if !players.is_empty() {
            let lapsing =
                async { self.execute_all(&store::seeks::clocked_offers(&self.db, &players).await?, lapse).await };
            lapsing.await.unwrap_or_else(|fault| fault.report());
        }
    }

    /// Appends the join that has filled a timed game, and withdraws its people's other timed offers, all or nothing. So
    /// of two callers who join two offers of one person, only one succeeds. Gives the epoch of names if it was made.
    pub(super) async fn append_timed_join(&self, join: Arc<Change>, joined: &Header) -> Result<Option<i64>, GameError> {
        let (mut changes, mut withdrawn) = (Vec::new(), Vec::new());
        let players: Vec<Uuid> = joined.participants().collect();
        for id in store::seeks::clocked_offers(&self.db, &players).await? {
            let other = match self.load(id).await {
                Ok(other) if id != joined.id && is_timed_offer(other.header()) => other,
                // Nobody can join a damaged game.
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
                withdrawn.iter().for_each(|offer| self.publish(offer));
                Ok(Some(names_epoch))
            }
            // One of the games is damaged. The changes are then stored one by one, so that only that game's fails.
            Err(ServerError::Internal(_)) => {
                let Some(names_epoch) = self.append(join).await? else { return Ok(None) };
                for (change, offer) in changes.into_iter().zip(&withdrawn) {
                    if let Ok(Some(_)) = self.append(change).await {
                        self.publish(offer);
                    }
                }
                Ok(Some(names_epoch))
            }
            unmade => Ok(unmade?),
        }
    }
}
