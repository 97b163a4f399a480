//! A first-come, first-served mutex for each key, within one server.

use std::{
    collections::{HashMap, hash_map::Entry},
    hash::Hash,
    sync::Arc,
};

use tokio::sync::{Mutex, OwnedMutexGuard};

/// Each lock, with the number of those who hold it or wait for it.
type Locks<Key> = Arc<parking_lot::Mutex<HashMap<Key, (Arc<Mutex<()>>, usize)>>>;

/// No two keys share a lock, so nobody waits for a stranger. A key takes memory only while it is in use.
pub struct KeyedMutex<Key>(Locks<Key>);

pub struct KeyedGuard<Key: Copy + Eq + Hash> {
    locks: Locks<Key>,
    key: Key,
    held: Option<OwnedMutexGuard<()>>,
}

impl<Key> Default for KeyedMutex<Key> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<Key: Copy + Eq + Hash> KeyedMutex<Key> {
    pub async fn lock(&self, key: Key) -> KeyedGuard<Key> {
        let lock = {
            let mut locks = self.0.lock();
            let (lock, users) = locks.entry(key).or_default();
            *users += 1;
            lock.clone()
        };
        // The guard exists before the wait, so that a caller who gives up is counted out too.
        let mut guard = KeyedGuard { locks: self.0.clone(), key, held: None };
        guard.held = Some(lock.lock_owned().await);
        guard
    }

    pub fn is_locked(&self, key: Key) -> bool {
        self.0.lock().contains_key(&key)
    }
}

impl<Key: Copy + Eq + Hash> Drop for KeyedGuard<Key> {
    fn drop(&mut self) {
        self.held = None;
        if let Entry::Occupied(mut lock) = self.locks.lock().entry(self.key) {
            lock.get_mut().1 -= 1;
            if lock.get().1 == 0 {
                lock.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn only_the_same_key_waits_and_nothing_is_left_behind() {
        let locks = KeyedMutex::default();
        let first = locks.lock(1).await;
        assert!(locks.lock(1).now_or_never().is_none() && locks.lock(2).now_or_never().is_some());
        drop(first);
        assert!(locks.0.lock().is_empty());
    }
}
