//! Where passwords, imports, exports and long logs are worked on, in the time that moves leave over.

use std::{
    net::IpAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{
    runtime::Handle,
    sync::{Semaphore, oneshot},
    time::timeout,
};

use super::{Lane, Payer, Ticket, rest_after};
use crate::platform::{KeyedMutex, ServerError, deadline, half_the_cores};

const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// Work queues by client and then by address, one piece at a time, so nobody delays another by more than one piece.
pub struct SpareTime {
    clients: KeyedMutex<Payer>,
    addresses: KeyedMutex<IpAddr>,
    threads: Arc<Semaphore>,
    /// The runtime that drives the work's timers and connections, so that no request thread has to.
    runtime: Handle,
}

impl SpareTime {
    pub fn new() -> Self {
        Self {
            clients: KeyedMutex::default(),
            addresses: KeyedMutex::default(),
            threads: Arc::new(Semaphore::new(half_the_cores())),
            runtime: Handle::current(),
        }
    }

    /// Does `work` on a thread of its own, which it may block. It must not call this again: that could wait for itself.
    ///
    /// Its queries count as part of it, so that the database is spared too. While games are being played, the thread
    /// then rests for as long as it has worked. If the caller goes, the work stops where it next waits.
    pub async fn run<T, E>(&self, work: impl AsyncFnOnce() -> Result<T, E> + Send + 'static) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<ServerError> + Send + 'static,
    {
        let ticket @ Ticket { payer, .. } = Ticket::current();
        let waiting = async {
            // An account has one queue, wherever its requests come from.
            let client = Payer { address: payer.address.filter(|_| payer.account.is_none()), ..payer };
            let client = self.clients.lock(client).await;
            let address = match payer.address {
                Some(address) => Some(self.addresses.lock(address).await),
                None => None,
            };
            ((client, address), self.threads.clone().acquire_owned().await)
        };
        let late = |_| ServerError::Unavailable("no thread for heavy work was free in time".into());
        let (turn, slot) = timeout(LONGEST_WAIT, waiting).await.map_err(late)?;

        let ticket = Ticket { lane: Lane::General, is_in_spare_time: true, ..ticket };
        let (runtime, (mut answer, outcome)) = (self.runtime.clone(), oneshot::channel());
        self.runtime.spawn_blocking(move || {
            let began = Instant::now();
            let done = runtime.block_on(async {
                tokio::select! {
                    biased;
                    () = answer.closed() => None,
                    done = ticket.during(deadline::during(work())) => Some(done),
                }
            });
            drop(done.map(|done| answer.send(done)));
            drop(turn);
            rest_after(began.elapsed());
            drop(slot);
        });
        let outcome = outcome.await.map_err(|_| ServerError::internal("the work panicked"))?;
        deadline::renew();
        outcome
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use parking_lot::Mutex;
    use uuid::Uuid;

    use super::*;

    #[tokio::test]
    async fn an_address_with_many_clients_and_a_client_with_much_work_hold_others_up_by_one_piece() {
        let spare_time = SpareTime { threads: Arc::new(Semaphore::new(1)), ..SpareTime::new() };
        let (done, held) = (Arc::new(Mutex::new(Vec::new())), spare_time.threads.acquire().await.unwrap());
        let pieces = [(1, 1), (1, 1), (1, 2), (1, 3), (2, 4)].map(|(host, account)| {
            let payer = Payer { account: Some(Uuid::from_u128(account)), address: Some([192, 0, 2, host].into()) };
            let done = done.clone();
            Ticket { payer, ..Ticket::default() }.during(spare_time.run(async move || {
                done.lock().push(account);
                Ok::<_, ServerError>(())
            }))
        });
        tokio::join!(biased; join_all(pieces), async { drop(held) });
        assert_eq!(*done.lock(), [1, 4, 2, 3, 1]);
    }
}
