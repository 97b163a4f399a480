//! Lifting suspensions when their end has come. Tokens work again at once; lists and invitations follow this job.

use std::time::Duration;

use uuid::Uuid;

use super::store;
use crate::platform::{ServerResult, db::Db, jobs::Job};

const POLL: Duration = Duration::from_secs(1);

pub(super) struct Lifting(pub(super) Db);

impl Job for Lifting {
    type Item = Uuid;
    const CONCURRENCY: usize = 1;

    async fn find(&self, most: usize, skip: &[Uuid]) -> ServerResult<Vec<Uuid>> {
        store::admin::expired_suspensions(&self.0, most, skip).await
    }

    async fn run(&self, &user: &Uuid) -> ServerResult<()> {
        store::admin::lift_if_expired(&self.0, user).await
    }

    async fn wait(&self) {
        self.0.poll_after(POLL).await;
    }
}
