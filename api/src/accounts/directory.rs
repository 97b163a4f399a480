//! The names of accounts, cached. A guest's new name shows at once, and any other within two seconds.

use std::sync::Arc;

use quick_cache::sync::Cache;
use stratego_engine::{User, UserKind};
use uuid::Uuid;

use super::{
    revocations::{Epoch, Revocations},
    store,
};
use crate::platform::{ServerResult, db::Db};

pub struct Directory {
    db: Db,
    revocations: Arc<Revocations>,
    /// Each user, with the epoch of names and the epoch of revocations at which it was read.
    cache: Cache<Uuid, (User, i64, Epoch)>,
}

impl Directory {
    pub(super) fn new(db: Db, revocations: Arc<Revocations>) -> Self {
        Self { db, revocations, cache: Cache::new(50_000) }
    }

    /// Looks these accounts up, as they were at `names_epoch` or later; with `None`, as they are now.
    pub async fn names(
        &self,
        ids: impl Iterator<Item = Uuid>,
        names_epoch: Option<i64>,
    ) -> ServerResult<impl Fn(Uuid) -> User + 'static> {
        let epoch = self.revocations.epoch().await?;
        let current = |(user, read_at, read_under): &(User, i64, Epoch)| {
            self.revocations.holds(user.id.unwrap_or_default(), *read_under)
                && (user.kind != UserKind::Guest || names_epoch.is_some_and(|least| *read_at >= least))
        };
        let (mut users, mut unknown) = (Vec::new(), Vec::new());
        for id in ids {
            match self.cache.get(&id).filter(current) {
                Some((user, ..)) => users.push(user),
                None => unknown.push(id),
            }
        }
        if !unknown.is_empty() {
            for (user, read_at) in store::users::names(&self.db, &unknown).await? {
                self.cache.insert(user.id.unwrap_or_default(), (user.clone(), read_at, epoch));
                users.push(user);
            }
        }
        users.sort_unstable_by_key(|user| user.id);
        // A guest can be cleared away in the very moment that it is invited.
        let gone = |id| User::new(Some(id), "guest-gone".to_owned(), UserKind::Guest);
        Ok(move |id| {
            users.binary_search_by_key(&Some(id), |user| user.id).map_or_else(|_| gone(id), |at| users[at].clone())
        })
    }

    pub fn clear(&self) {
        self.cache.clear();
    }
}
