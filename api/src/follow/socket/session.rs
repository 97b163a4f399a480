//! One socket, from its upgrade until it closes.

use std::{collections::HashMap, pin::pin, sync::Arc};

use actix_web::rt::spawn;
use actix_ws::CloseCode;
use bytestring::ByteString;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, sleep, sleep_until},
};
use tokio_util::task::AbortOnDropHandle;

use super::{
    Sockets, messages,
    requests::{AuthRequest, Followed, Kind, PingRequest, RequestId, read_envelope},
    topics::Following,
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
    /// The task of each topic.
    followed: HashMap<Followed, AbortOnDropHandle<()>>,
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
        Ok(Self { sockets, visitor, outgoing, followed: HashMap::new(), _place })
    }

    pub(super) async fn run(mut self, mut incoming: Incoming) {
        let (closing, places) =
            (self.sockets.follow.limits.closing.child_token(), Arc::new(Semaphore::new(REQUESTS_AT_ONCE)));
        let close = closing.run_until_cancelled(self.serve(&mut incoming, &places)).await;
        self.followed.clear();
        // Moves that are under way are answered first, as far as the client reads.
        deadline::within(RETRY * 4, places.acquire_many(REQUESTS_AT_ONCE as u32)).await;
        self.outgoing.close(close.unwrap_or(Close(CloseCode::Restart, "The server is stopping.".into()))).await;
    }

    async fn serve(&mut self, incoming: &mut Incoming, places: &Arc<Semaphore>) -> Close {
        let mut ping = pin!(sleep_until(Instant::now() + KEEP_ALIVE));
        // Each round checks the token afresh: when it is replaced, and with each ping in case the time has jumped.
        loop {
            let mut lapse = Box::pin(lapse(self.visitor.credential(&self.sockets.follow.accounts)));
            loop {
                let next = async { (places.clone().acquire_owned().await, incoming.next().await) };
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
                if self.take(text, permit).await {
                    break;
                }
            }
        }
    }

    /// True if the socket has a new token.
    async fn take(&mut self, text: ByteString, _permit: OwnedSemaphorePermit) -> bool {
        let (id, kind) = read_envelope(&text);
        let pending = Pending { id, kind: kind.as_ref().map_or("other", |&kind| kind.into()), _permit };
        if let Ok(Kind::Move) = kind {
            let (sockets, visitor, mut outgoing) = (self.sockets.clone(), self.visitor, self.outgoing.clone());
            let request = read_json(&text);
            // The wait is here, so that a client which has to rest is read no further.
            ticket(self.visitor).during(lanes::wait_to_start()).await;
            spawn(ticket(visitor).during(async move {
                let outcome = sockets.make_move(visitor, request).await;
                pending.answer(&sockets, &mut outgoing, outcome.map(Some)).await;
            }));
            return false;
        }
        Box::pin(self.take_other(kind, &text, pending)).await
    }

    async fn take_other(&mut self, kind: ApiResult<Kind>, text: &str, pending: Pending) -> bool {
        ticket(self.visitor).during(lanes::wait_to_start()).await;
        let outcome = match kind {
            Ok(Kind::Auth) => self.authenticate(text).await,
            Ok(Kind::Ping) => read_json(text).map(|PingRequest { .. }| ()),
            Ok(Kind::Follow) => match self.check_room(text) {
                Ok(topic) => {
                    self.follow(topic, Some(pending));
                    return false;
                }
                Err(problem) => Err(problem),
            },
            kind => kind.and_then(|_| Followed::read(text)).map(|topic| drop(self.followed.remove(&topic))),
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
        if self.visitor.id.is_some() {
            self.visitor = visitor;
            return Ok(());
        }
        self._place = ticket(visitor).during_step(|| follow.limits.hold(Allowance::Streams, 1))?;
        self.visitor = visitor;
        // What was followed as a spectator starts afresh.
        let topics: Vec<Followed> =
            self.followed.extract_if(|_, task| !task.is_finished()).map(|(topic, _)| topic).collect();
        topics.into_iter().for_each(|topic| self.follow(topic, None));
        Ok(())
    }

    fn check_room(&mut self, text: &str) -> ApiResult<Followed> {
        let topic = Followed::read(text)?;
        self.followed.retain(|&other, task| other != topic && !task.is_finished());
        if self.followed.len() >= MOST_FOLLOWED {
            let advice = format_args!("A socket follows at most {MOST_FOLLOWED} things: unfollow one first.");
            return Err(Code::QuotaExceeded.because(advice));
        }
        Ok(topic)
    }

    fn follow(&mut self, topic: Followed, pending: Option<Pending>) {
        let following = Following::new(self.sockets.clone(), self.outgoing.clone(), pending).run(topic, self.visitor);
        self.followed.insert(topic, AbortOnDropHandle::new(spawn(ticket(self.visitor).during(following))));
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
