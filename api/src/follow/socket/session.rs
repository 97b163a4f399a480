//! One socket, from its upgrade until it closes.

use std::{collections::HashMap, mem, pin::pin, rc::Rc, sync::Arc};

use actix_web::rt::spawn;
use actix_ws::CloseCode;
use bytestring::ByteString;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, sleep, sleep_until},
};

use super::{
    Sockets, messages,
    requests::{AuthRequest, Followed, Kind, PingRequest, RequestId, read_envelope},
    topics::{Following, Slot},
};
use crate::{
    accounts::Visitor,
    http::{
        ApiResult, Code, Credential,
        feed::{KEEP_ALIVE, RETRY},
        limits::{Allowance, Hold},
        read_json,
        websocket::{Close, Incoming, Outgoing},
    },
    platform::{
        deadline,
        lanes::{self, Lane, Ticket},
    },
};

/// With so many requests unanswered, no further one is read.
const REQUESTS_AT_ONCE: usize = 64;
const MOST_FOLLOWED: usize = 256;
const TOKEN_HAS_LAPSED: CloseCode = CloseCode::Other(4401);

pub(super) struct Session {
    sockets: Arc<Sockets>,
    visitor: Visitor,
    outgoing: Outgoing,
    followed: HashMap<Followed, Rc<Slot>>,
    _place: Hold,
}

/// A request that has yet to be answered.
pub(super) struct Pending {
    id: Option<RequestId>,
    kind: &'static str,
    _permit: OwnedSemaphorePermit,
}

impl Pending {
    async fn answer(self, sockets: &Sockets, outgoing: &mut Outgoing, outcome: ApiResult<Option<u32>>) {
        let code = outcome.as_ref().map_or_else(|problem| problem.code.name(), |_| "ok");
        sockets.answered.get_or_create(&[("type", self.kind), ("outcome", code)]).inc();
        if let Ok(message) = messages::answer(self.id, outcome) {
            outgoing.send(message).await;
        }
    }

    /// In a task of its own, which nothing cancels.
    pub(super) fn answer_aside(self, sockets: &Arc<Sockets>, outgoing: &Outgoing, outcome: ApiResult<()>) {
        let (sockets, mut outgoing) = (sockets.clone(), outgoing.clone());
        spawn(async move { self.answer(&sockets, &mut outgoing, outcome.map(|()| None)).await });
    }
}

impl Session {
    pub(super) fn new(sockets: Arc<Sockets>, visitor: Visitor, outgoing: Outgoing) -> ApiResult<Self> {
        let _place = sockets.follow.limits.hold(Allowance::Streams, 1)?;
        sockets.open.inc();
        Ok(Self { sockets, visitor, outgoing, followed: HashMap::new(), _place })
    }

    pub(super) async fn run(mut self, mut incoming: Incoming) {
        let (closing, places) =
            (self.sockets.follow.limits.closing.child_token(), Arc::new(Semaphore::new(REQUESTS_AT_ONCE)));
        let close = closing.run_until_cancelled(self.serve(&mut incoming, &places)).await;
        self.followed.drain().for_each(|(_, slot)| slot.close());
        // Moves that are under way are answered first, as far as the client reads.
        deadline::within(RETRY * 4, places.acquire_many(REQUESTS_AT_ONCE as u32)).await;
        self.outgoing.clone().close(close.unwrap_or(Close(CloseCode::Restart, "The server is stopping.".into()))).await;
    }

    async fn serve(&mut self, incoming: &mut Incoming, places: &Arc<Semaphore>) -> Close {
        let mut ping = pin!(sleep_until(Instant::now() + KEEP_ALIVE));
        // Each round checks the token afresh: when it is replaced, and with each ping in case the time has jumped.
        loop {
            let mut lapse = Box::pin(lapse(self.visitor.credential(&self.sockets.follow.accounts)));
            loop {
                let next = async { (places.clone().acquire_owned().await, lanes::timed(incoming.next()).await) };
                let (permit, text) = tokio::select! {
                    biased;
                    close = &mut lapse => return close,
                    () = &mut ping => match incoming.keep_alive() {
                        Ok(()) => {
                            ping.as_mut().reset(Instant::now() + KEEP_ALIVE);
                            break;
                        }
                        Err(close) => return close,
                    },
                    (Ok(permit), text) = next => match text {
                        Ok(text) => (permit, text),
                        Err(close) => return close,
                    },
                };
                if ticket(self.visitor).during(lanes::timed(self.take(text, permit))).await {
                    break;
                }
            }
        }
    }

    /// True if the socket has a new token. The waits are here, so that a client which has to rest is read no further.
    async fn take(&mut self, text: ByteString, _permit: OwnedSemaphorePermit) -> bool {
        lanes::wait_to_start().await;
        let (id, kind) = read_envelope(&text);
        let pending = Pending { id, kind: kind.as_ref().map_or("other", |&kind| kind.into()), _permit };
        if let Ok(Kind::Move) = kind {
            let (sockets, visitor, mut outgoing) = (self.sockets.clone(), self.visitor, self.outgoing.clone());
            let request = read_json(&text);
            spawn(ticket(visitor).during(async move {
                let outcome = sockets.make_move(visitor, request).await;
                pending.answer(&sockets, &mut outgoing, outcome.map(Some)).await;
            }));
            return false;
        }
        Box::pin(self.take_other(kind, &text, pending)).await
    }

    async fn take_other(&mut self, kind: ApiResult<Kind>, text: &str, pending: Pending) -> bool {
        let outcome = match kind {
            Ok(Kind::Auth) => self.authenticate(text).await,
            Ok(Kind::Ping) => read_json(text).map(|PingRequest { .. }| ()),
            Ok(kind) => match self.check_room(kind, text) {
                Ok(topic) => {
                    self.start(kind, topic, Some(pending));
                    return false;
                }
                Err(problem) => Err(problem),
            },
            Err(problem) => Err(problem),
        };
        let has_new_token = pending.kind == <&str>::from(Kind::Auth) && outcome.is_ok();
        pending.answer_aside(&self.sockets, &self.outgoing, outcome);
        has_new_token
    }

    async fn authenticate(&mut self, text: &str) -> ApiResult<()> {
        let follow = self.sockets.follow.clone();
        let visitor = follow.accounts.bearer_of(read_json::<AuthRequest>(text)?.token.trim())?;
        if self.visitor.id.is_some_and(|id| Some(id) != visitor.id) {
            return Err(Code::Forbidden.because("This socket is another account's: open a new one."));
        }
        ticket(visitor).during(deadline::during(follow.accounts.admit(visitor, Allowance::Requests))).await?;
        if self.visitor.id.is_none() {
            self._place = ticket(visitor).during_step(|| follow.limits.hold(Allowance::Streams, 1))?;
        }
        let before = mem::replace(&mut self.visitor, visitor);
        if before.id.is_some() && before.scopes() == visitor.scopes() {
            return Ok(());
        }
        // What was followed as a spectator, or with other scopes, starts afresh.
        for topic in Vec::from_iter(self.followed.keys().copied()) {
            self.start(Kind::Follow, topic, None);
        }
        Ok(())
    }

    fn check_room(&mut self, kind: Kind, text: &str) -> ApiResult<Followed> {
        let topic = Followed::read(text)?;
        // Each feed and each request under way holds its slot too.
        self.followed.retain(|_, slot| Rc::strong_count(slot) > 1);
        if matches!(kind, Kind::Follow) && self.followed.len() >= MOST_FOLLOWED && !self.followed.contains_key(&topic) {
            let advice = format_args!("A socket follows at most {MOST_FOLLOWED} things: unfollow one first.");
            return Err(Code::QuotaExceeded.because(advice));
        }
        Ok(topic)
    }

    fn start(&mut self, kind: Kind, topic: Followed, pending: Option<Pending>) {
        let slot = self.followed.entry(topic).or_default().clone();
        let following = Following { sockets: self.sockets.clone(), outgoing: self.outgoing.clone(), slot, pending };
        match kind {
            Kind::Follow => spawn(ticket(self.visitor).during(following.follow(topic, self.visitor))),
            _ => spawn(following.unfollow()),
        };
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.sockets.open.dec();
        self.followed.values().for_each(|slot| slot.close());
    }
}

/// The ticket of a request on this socket. It begins in play's lane if it has a token, as over HTTP.
fn ticket(visitor: Visitor) -> Ticket {
    let mut ticket = Ticket::current();
    (ticket.payer.account, ticket.lane) = (visitor.id, visitor.id.map_or(Lane::General, |_| Lane::Play));
    ticket
}

/// Returns when the token has expired or been revoked. It waits out an outage.
async fn lapse(mut credential: impl Credential) -> Close {
    loop {
        match Lane::Play.during(credential.check()).await {
            Ok(()) => credential.doubted().await,
            Err(problem) if problem.status >= 500 => sleep(RETRY).await,
            Err(problem) => return Close(TOKEN_HAS_LAPSED, problem.code.name().into()),
        }
    }
}
