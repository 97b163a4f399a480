//! An address that takes as much of a server as it can, for one round.

use std::{cell::RefCell, collections::BTreeMap, future::pending, time::Duration};

use futures_util::future::join_all;
use stratego_tests::Server;
use tokio::time::{sleep, timeout};

use crate::{
    crowd::{ROUND, run},
    socket::Socket,
    wire::{Request, Wire},
};

const ADDRESS: [u8; 4] = [127, 0, 0, 2];
/// In a request's path, this stands for the `id` in the connection's latest answer that created something.
pub const CREATED: &str = "00000000-0000-0000-0000-000000000000";

pub enum Nuisance {
    /// Sends the request on so many connections, and reads nothing.
    Stalls { connections: usize, request: Request },
    /// A connection for each list, which goes round it and asks again as soon as it has its answer.
    Floods(Vec<Vec<Request>>),
    /// A socket for each list, which sends the first frame, and then goes round the others as `Floods` does.
    Sockets(Vec<Vec<Request>>),
    /// Sends the request on a new connection so many times a second, and hangs up after a moment.
    Leaves { a_second: u32, request: Request },
}

impl Nuisance {
    /// Returns how many answers it has read, by status. A socket's count as 200 or 400.
    pub fn afflict(&self, server: &Server) -> BTreeMap<u16, usize> {
        let statuses = RefCell::new(BTreeMap::new());
        let connections = match self {
            Self::Stalls { connections, .. } => *connections,
            Self::Floods(lists) | Self::Sockets(lists) => lists.len(),
            Self::Leaves { a_second, .. } => *a_second as usize * ROUND.as_secs() as usize,
        };
        let connection = async |place: usize| match self {
            Self::Stalls { request, .. } => {
                let mut wire = Wire::from(ADDRESS, server).await;
                // The server may refuse it before it is through.
                drop(wire.send(request).await);
                pending().await
            }
            Self::Floods(lists) => {
                let (mut wire, mut created) = (Wire::from(ADDRESS, server).await, None::<String>);
                for request in lists[place].iter().cycle() {
                    let filled = created.as_ref().and_then(|id| request.with_path_part(CREATED, id));
                    let Ok(status) = wire.try_ask_whole(filled.as_ref().unwrap_or(request)).await else {
                        wire = Wire::from(ADDRESS, server).await;
                        continue;
                    };
                    *statuses.borrow_mut().entry(status).or_default() += 1;
                    created = if status == 201 { wire.received_id() } else { created };
                }
            }
            Self::Sockets(lists) => {
                let Ok(mut socket) = Socket::on(Wire::from(ADDRESS, server).await).await else { return };
                for request in lists[place][..1].iter().chain(lists[place][1..].iter().cycle()) {
                    let Ok(is_ok) = socket.try_ask(request).await else { return };
                    *statuses.borrow_mut().entry(if is_ok { 200 } else { 400 }).or_default() += 1;
                }
                socket.listen().await;
            }
            Self::Leaves { a_second, request } => {
                sleep(Duration::from_secs(place as u64) / *a_second).await;
                let mut wire = Wire::from(ADDRESS, server).await;
                drop(wire.send(request).await);
                sleep(Duration::from_millis(3)).await;
            }
        };
        run(async { timeout(ROUND, join_all((0..connections).map(connection))).await.ok() });
        statuses.into_inner()
    }
}
