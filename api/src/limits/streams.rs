//! The streams, long polls and exports that are open on this server.

use std::{
    collections::{HashMap, hash_map::Entry},
    net::IpAddr,
    sync::Arc,
};

use parking_lot::Mutex;
use uuid::Uuid;

use super::Quota;
use crate::error::Answer;

/// Whose allowance a request uses.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Client {
    Account(Uuid),
    Address(IpAddr),
}

pub struct Streams {
    limited: bool,
    open: Arc<Mutex<HashMap<Client, i64>>>,
}

impl Streams {
    pub(super) fn new(limited: bool) -> Self {
        Self { limited, open: Arc::default() }
    }

    pub fn open(&self, client: Client) -> Answer<StreamPermit> {
        let mut streams = self.open.lock();
        let open = streams.entry(client).or_default();
        if self.limited {
            Quota::STREAMS.allows_one_more(*open)?;
        }
        *open += 1;
        Ok(StreamPermit { streams: self.open.clone(), client })
    }

    pub fn count(&self) -> usize {
        self.open.lock().values().sum::<i64>() as usize
    }
}

/// Counts as one of a client's streams until it is dropped.
pub struct StreamPermit {
    streams: Arc<Mutex<HashMap<Client, i64>>>,
    client: Client,
}

impl Drop for StreamPermit {
    fn drop(&mut self) {
        if let Entry::Occupied(mut open) = self.streams.lock().entry(self.client) {
            *open.get_mut() -= 1;
            if *open.get() == 0 {
                open.remove();
            }
        }
    }
}
