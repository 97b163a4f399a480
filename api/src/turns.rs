//! Taking turns by id within one server, with a fixed number of locks.

use tokio::sync::{Mutex, MutexGuard};
use uuid::Uuid;

/// Lasts until it is dropped.
pub type Turn<'a> = MutexGuard<'a, ()>;

pub struct Turns(Vec<Mutex<()>>);

impl Turns {
    /// Ids that share a lock take turns needlessly, so there should be many more `locks` than requests under way.
    pub fn new(locks: usize) -> Self {
        Self((0..locks).map(|_| Mutex::new(())).collect())
    }

    pub async fn take(&self, id: Uuid) -> Turn<'_> {
        self.0[id.as_u128() as usize % self.0.len()].lock().await
    }
}
