//! Following one topic on a socket.

use std::{cell::Cell, pin::pin, rc::Rc, sync::Arc};

use futures_util::future::{AbortHandle, Abortable};
use tokio::{
    sync::{Mutex, OwnedMutexGuard},
    time::{Instant, sleep, sleep_until},
};

use super::{
    Sockets,
    game_feed::GameChanges,
    lobby_feed::LobbyFeed,
    me_feed::MeFeed,
    messages::{AnalysisMessage, TournamentMessage, UnfollowedMessage},
    requests::Followed,
    session::Pending,
    watched::Watched,
};
use crate::{
    accounts::Visitor,
    http::{
        ApiResult, Code, Feed, Message,
        feed::{KEEP_ALIVE, RETRY},
        limits::Allowance,
        websocket::Outgoing,
    },
    live::Topic,
    platform::{
        catch_panic, deadline,
        lanes::{self, Lane},
    },
};

/// A topic on one socket. The requests about it take turns, and a feed goes on until another has taken its place.
#[derive(Default)]
pub(super) struct Slot {
    turn: Arc<Mutex<()>>,
    feed: Cell<Option<AbortHandle>>,
    is_closed: Cell<bool>,
}

impl Slot {
    /// True if it had a feed.
    fn stop(&self) -> bool {
        self.feed.take().inspect(AbortHandle::abort).is_some()
    }

    pub(super) fn close(&self) {
        self.is_closed.set(true);
        self.stop();
    }
}

/// A request about a topic, or with no `pending` a new start after `auth`.
pub(super) struct Following {
    pub(super) sockets: Arc<Sockets>,
    pub(super) outgoing: Outgoing,
    pub(super) slot: Rc<Slot>,
    pub(super) pending: Option<Pending>,
}

/// What a feed holds until it has sent the topic's present state.
struct Start {
    _turn: OwnedMutexGuard<()>,
    itself: Option<AbortHandle>,
}

impl Following {
    pub(super) async fn unfollow(mut self) {
        let _turn = self.slot.turn.clone().lock_owned().await;
        self.slot.stop();
        self.answer(Ok(()));
    }

    /// Runs until the topic ends.
    pub(super) async fn follow(mut self, topic: Followed, visitor: Visitor) {
        let (_turn, (itself, registration)) = (self.slot.turn.clone().lock_owned().await, AbortHandle::new_pair());
        if self.pending.is_none() && !self.slot.stop() {
            return;
        }
        let mut start = Some(Start { _turn, itself: Some(itself) });
        let feeding = Abortable::new(catch_panic(self.open(topic, visitor, &mut start)), registration);
        let Ok(Err(problem)) = feeding.await else { return };
        if start.as_ref().is_none_or(|start| start.itself.is_none()) {
            self.slot.stop();
        }
        if self.pending.is_some() {
            self.answer(Err(problem));
        } else if let Ok(message) = Message::frame(&UnfollowedMessage::new(topic, problem)) {
            self.outgoing.send(message).await;
        }
    }

    fn answer(&mut self, outcome: ApiResult<()>) {
        if let Some(pending) = self.pending.take() {
            pending.answer_aside(&self.sockets, &self.outgoing, outcome);
        }
    }

    async fn open(&mut self, topic: Followed, visitor: Visitor, start: &mut Option<Start>) -> ApiResult<()> {
        let (sockets, caller) = (self.sockets.clone(), visitor.id);
        let follow = sockets.follow.clone();
        if !matches!(topic, Followed::Game(_) | Followed::Me) {
            Lane::General.enter();
        }
        Box::pin(deadline::during(follow.accounts.admit(visitor, Allowance::Requests))).await?;
        let _place = follow.limits.hold(Allowance::Follows, 1)?;
        // Each is boxed, so that a topic takes only the memory of its own kind.
        match topic {
            Followed::Game(id) => {
                Box::pin(follow.games.choose_lane(id, caller)).await?;
                Box::pin(self.send(start, GameChanges::new(follow, id, visitor.into()))).await
            }
            Followed::Me => {
                let caller = visitor
                    .caller()
                    .ok_or_else(|| Code::Unauthenticated.because("`me` needs a token: send `auth` first."))?;
                let feed = Box::pin(deadline::during(MeFeed::open(sockets, caller))).await?;
                Box::pin(self.send(start, feed)).await
            }
            Followed::Lobby => Box::pin(self.send(start, LobbyFeed::new(sockets, caller))).await,
            Followed::Tournament(id) => {
                let read = async move || {
                    Message::frame(&TournamentMessage { tournament: sockets.tournaments.show(id, caller).await? })
                };
                Box::pin(self.send(start, Watched::new(follow.hub.subscribe(Topic::Tournament(id)), read))).await
            }
            Followed::Analysis(game) => {
                let read = async move || {
                    let (analysed, done) = sockets.study.progress_of_analysis(game, caller).await?;
                    Message::frame(&AnalysisMessage { game, analysed, done })
                };
                Box::pin(self.send(start, Watched::new(follow.hub.subscribe(Topic::Details(game)), read))).await
            }
        }
    }

    /// The request is answered once the topic's present state has been sent. From then on an outage is waited out.
    async fn send(&mut self, start: &mut Option<Start>, mut feed: impl Feed) -> ApiResult<()> {
        let mut keep_alive = pin!(sleep_until(Instant::now() + KEEP_ALIVE));
        loop {
            // Boxed, so that an idle topic does not hold the memory that reading needs.
            let messages = match Box::pin(deadline::during(lanes::timed(feed.read()))).await {
                Err(problem)
                    if problem.code == Code::Unavailable && self.pending.is_none() && !self.slot.is_closed.get() =>
                {
                    sleep(RETRY).await;
                    continue;
                }
                read => read?,
            };
            let Some(messages) = messages.filter(|_| !self.slot.is_closed.get()) else { return Ok(()) };
            if let Some(itself) = start.as_mut().and_then(|start| start.itself.take()) {
                self.slot.stop();
                self.slot.feed.set(Some(itself));
            }
            for message in messages {
                self.outgoing.send(message).await;
            }
            if !feed.has_more() {
                self.answer(Ok(()));
                *start = None;
            }
            loop {
                tokio::select! {
                    biased;
                    () = &mut keep_alive => keep_alive.as_mut().reset(Instant::now() + KEEP_ALIVE),
                    () = feed.wait() => break,
                }
                drop(Box::pin(feed.keep_alive()).await);
            }
            lanes::wait_to_start().await;
        }
    }
}
