//! Following one topic on a socket.

use std::{pin::pin, sync::Arc};

use tokio::time::{Instant, sleep, sleep_until};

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

pub(super) struct Following {
    sockets: Arc<Sockets>,
    outgoing: Outgoing,
    /// The request to follow, until it is answered.
    pending: Option<Pending>,
}

impl Drop for Following {
    /// A topic that is unfollowed or followed again before its state was sent still owes an answer.
    fn drop(&mut self) {
        self.answer(Ok(()));
    }
}

impl Following {
    pub(super) fn new(sockets: Arc<Sockets>, outgoing: Outgoing, pending: Option<Pending>) -> Self {
        Self { sockets, outgoing, pending }
    }

    /// Runs until the topic ends.
    pub(super) async fn run(mut self, topic: Followed, visitor: Visitor) {
        let Err(problem) = catch_panic(self.open(topic, visitor)).await else { return };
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

    async fn open(&mut self, topic: Followed, visitor: Visitor) -> ApiResult<()> {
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
                Box::pin(self.send(GameChanges::new(follow, id, caller))).await
            }
            Followed::Me => {
                let caller =
                    caller.ok_or_else(|| Code::Unauthenticated.because("`me` needs a token: send `auth` first."))?;
                let feed = Box::pin(deadline::during(MeFeed::open(sockets, caller))).await?;
                Box::pin(self.send(feed)).await
            }
            Followed::Lobby => Box::pin(self.send(LobbyFeed::new(sockets, caller))).await,
            Followed::Tournament(id) => {
                let read = async move || {
                    Message::frame(&TournamentMessage { tournament: sockets.tournaments.show(id, caller).await? })
                };
                Box::pin(self.send(Watched::new(follow.hub.subscribe(Topic::Tournament(id)), read))).await
            }
            Followed::Analysis(game) => {
                let read = async move || {
                    let (analysed, done) = sockets.study.progress_of_analysis(game, caller).await?;
                    Message::frame(&AnalysisMessage { game, analysed, done })
                };
                Box::pin(self.send(Watched::new(follow.hub.subscribe(Topic::Details(game)), read))).await
            }
        }
    }

    /// The request is answered once the topic's present state has been sent. From then on an outage is waited out.
    async fn send(&mut self, mut feed: impl Feed) -> ApiResult<()> {
        let mut keep_alive = pin!(sleep_until(Instant::now() + KEEP_ALIVE));
        loop {
            // Boxed, so that an idle topic does not hold the memory that reading needs.
            let messages = match Box::pin(deadline::during(lanes::timed(feed.read()))).await {
                Err(problem) if problem.code == Code::Unavailable && self.pending.is_none() => {
                    sleep(RETRY).await;
                    continue;
                }
                read => read?,
            };
            let Some(messages) = messages else { return Ok(()) };
            for message in messages {
                self.outgoing.send(message).await;
            }
            if !feed.has_more() {
                self.answer(Ok(()));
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
