//! How much of a lane one address gets: one query at a time and, while games are being played, half of one thread.
//!
//! The clients of an address take turns, so one of them holds another up by a single request or query at most.

use std::{collections::HashMap, future::poll_fn, net::IpAddr, pin::pin, sync::LazyLock, time::Duration};

use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};
use uuid::Uuid;

use super::{Lane, Ticket};
use crate::platform::{KeyedGuard, KeyedMutex};

/// Games count as being played for so long after a move.
const PLAY: Duration = Duration::from_secs(1);
/// What reading a request and writing its answer cost outside its handler.
const OVERHEAD: Duration = Duration::from_micros(100);
/// Caps a rest, so that a query which only waited, as in an outage, does not hold its address up as long again.
const LONGEST_REST: Duration = Duration::from_millis(500);

const ADDRESS: Share = Share { one_in: 2, saved: Duration::from_millis(200) };
/// A player who needs no more than this never rests for what others at the same address have done.
const LIGHT_PLAYER: Share = Share { one_in: 500, saved: Duration::from_secs(10) };

struct Share {
    /// The worker may use one part in this many of the time.
    one_in: u32,
    /// How much idle time it can save up for a burst.
    saved: Duration,
}

/// An address in a lane, or one of its clients.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Worker {
    Address(Lane, IpAddr),
    Client(Lane, IpAddr, Option<Uuid>),
}

#[derive(Default)]
struct Pace {
    rests: Mutex<Rests>,
    starts: KeyedMutex<Worker>,
    queries: KeyedMutex<Worker>,
}

#[derive(Default)]
struct Rests {
    play_until: Option<Instant>,
    until: HashMap<Worker, Instant>,
}

static PACE: LazyLock<Pace> = LazyLock::new(Pace::default);

/// The client and the address that the current work is paced by, if any.
fn workers() -> Option<[Worker; 2]> {
    let Ticket { lane, payer, is_in_spare_time, .. } = Ticket::current();
    let address = payer.address.filter(|_| !is_in_spare_time)?;
    Some([Worker::Client(lane, address, payer.account), Worker::Address(lane, address)])
}

impl Rests {
    fn is_play_on(&self, now: Instant) -> bool {
        self.play_until.is_some_and(|until| now < until)
    }

    fn charge(&mut self, [client, address]: [Worker; 2], worked: Duration, now: Instant) {
        let player = matches!(client, Worker::Client(Lane::Play, ..)).then_some((client, LIGHT_PLAYER));
        for (worker, share) in player.into_iter().chain([(address, ADDRESS)]) {
            let earliest = now.checked_sub(share.saved).unwrap_or(now);
            let until = self.until.entry(worker).or_insert(earliest);
            *until = (earliest.max(*until) + worked * share.one_in).min(now + LONGEST_REST);
        }
    }

    /// When the client's rest ends, or `None` if it may work now.
    fn end(&self, [client, address]: [Worker; 2], now: Instant) -> Option<Instant> {
        let resting = |worker| self.until.get(&worker).copied().filter(|&until| now < until);
        let is_light_player = matches!(client, Worker::Client(Lane::Play, ..)) && resting(client).is_none();
        resting(address).filter(|_| !is_light_player)
    }
}

/// Notes that a move has been made, which turns pacing on for the next second.
pub fn give_way() {
    PACE.rests.lock().play_until = Some(Instant::now() + PLAY);
}

/// Counts time that was spent for the current payer.
pub fn charge(worked: Duration) {
    if let Some(workers) = workers() {
        let (now, mut rests) = (Instant::now(), PACE.rests.lock());
        if rests.is_play_on(now) {
            rests.charge(workers, worked, now);
        }
    }
}

/// Runs `work`, and charges the time for which it has its thread.
pub async fn timed<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    if workers().is_none() {
        return work.await;
    }
    poll_fn(|context| {
        let (began, polled) = (Instant::now(), work.as_mut().poll(context));
        charge(began.elapsed());
        polled
    })
    .await
}

/// Returns when the payer may start a request, or the next part of a stream.
pub async fn wait_to_start() {
    let Some(workers) = workers() else { return };
    let must_rest = PACE.rests.lock().end(workers, Instant::now()).is_some();
    let _turn = if must_rest { Some(Box::pin(take_turn(&PACE.starts, workers)).await) } else { None };
    charge(OVERHEAD);
}

/// Charges `OVERHEAD` for a step that cannot queue. Returns when the next step may be taken, or `None` for at once.
pub fn pause_after_step() -> Option<Instant> {
    charge(OVERHEAD);
    PACE.rests.lock().end(workers()?, Instant::now())
}

/// Permission to use a connection to the database. The time until it is dropped is charged.
pub struct QueryTurn {
    began: Instant,
    _held: [KeyedGuard<Worker>; 2],
}

pub async fn query_turn() -> Option<QueryTurn> {
    let _held = take_turn(&PACE.queries, workers()?).await;
    Some(QueryTurn { began: Instant::now(), _held })
}

impl Drop for QueryTurn {
    fn drop(&mut self) {
        charge(self.began.elapsed());
    }
}

async fn take_turn(queues: &KeyedMutex<Worker>, workers @ [client, address]: [Worker; 2]) -> [KeyedGuard<Worker>; 2] {
    let held = [queues.lock(client).await, queues.lock(address).await];
    let end = PACE.rests.lock().end(workers, Instant::now());
    if let Some(end) = end {
        sleep_until(end).await;
    }
    held
}

/// While games are being played, blocks the thread for as long as it has `worked`.
pub fn rest_after(worked: Duration) {
    let is_play_on = PACE.rests.lock().is_play_on(Instant::now());
    if is_play_on {
        std::thread::sleep(worked.min(PLAY));
    }
}

/// Frees the memory of clients and addresses that have done no work lately.
pub fn forget_rested() {
    let (now, mut rests) = (Instant::now(), PACE.rests.lock());
    rests.until.retain(|_, until| now < *until + LIGHT_PLAYER.saved);
    rests.until.shrink_to_fit();
}

#[cfg(test)]
mod tests {
    use super::*;

    const MS: Duration = Duration::from_millis(1);

    fn client(lane: Lane, host: u8, account: u128) -> [Worker; 2] {
        let address = IpAddr::from([192, 0, 2, host]);
        [Worker::Client(lane, address, Some(Uuid::from_u128(account))), Worker::Address(lane, address)]
    }

    #[test]
    fn an_address_rests_for_its_own_work_in_that_lane_only() {
        let (mut rests, now) = (Rests::default(), Instant::now() + 60_000 * MS);
        rests.charge(client(Lane::General, 1, 1), 100 * MS, now);
        assert_eq!(rests.end(client(Lane::General, 1, 1), now), None);
        rests.charge(client(Lane::General, 1, 1), 30 * MS, now);
        let ends = [client(Lane::General, 1, 2), client(Lane::Play, 1, 1), client(Lane::General, 2, 1)];
        assert_eq!(ends.map(|workers| rests.end(workers, now)), [Some(now + 60 * MS), None, None]);
    }

    #[test]
    fn a_player_does_not_rest_for_a_flood_of_play_from_the_same_address() {
        let (mut rests, now) = (Rests::default(), Instant::now() + 60_000 * MS);
        rests.charge(client(Lane::Play, 1, 1), 5000 * MS, now);
        rests.charge(client(Lane::Play, 1, 2), MS, now);
        assert_eq!(
            [1, 2].map(|account| rests.end(client(Lane::Play, 1, account), now)),
            [Some(now + LONGEST_REST), None]
        );
    }
}
