//! Sending the queued messages. Each subscription gets its own in order, so one that waits holds up no other.

use std::{sync::Arc, time::Duration};

use serde_json::json;
use stratego_engine::{Header, Status};
use uuid::Uuid;

use super::{
    Push, PushKind,
    services::{Outcome, PATIENCE},
    store::{
        messages::{self, Queued},
        subscriptions,
    },
};
use crate::{
    http::limits::Allowance,
    platform::{ServerResult, jobs::Job},
};

const POLL: Duration = Duration::from_millis(250);
/// Longer than sending can take, so that no second server sends the message too.
const CLAIM: Duration = PATIENCE.saturating_mul(2);
const FIRST_RETRY: Duration = Duration::from_secs(2);
const LONGEST_RETRY: Duration = Duration::from_secs(60 * 60);
const LONGEST_LIFE: Duration = Duration::from_secs(24 * 60 * 60);
/// A player who has checked in waits this long.
const CHECK_IN_LIFE: Duration = Duration::from_secs(5 * 60);

pub(super) struct Delivery(pub(super) Arc<Push>);

impl Job for Delivery {
    type Item = i64;
    const CONCURRENCY: usize = 64;

    async fn find(&self, most: usize, _: &[i64]) -> ServerResult<Vec<i64>> {
        messages::claim(&self.0.db, most, CLAIM).await
    }

    /// Goes on to the subscription's next message without waiting for the next search.
    async fn run(&self, &id: &i64) -> ServerResult<()> {
        let mut next = Some(id);
        while let Some(id) = next {
            next = self.0.deliver(id).await?;
        }
        Ok(())
    }

    async fn wait(&self) {
        self.0.db.poll_after(POLL).await;
    }
}

impl Push {
    /// Gives the subscription's next message, if that can be sent now and has been claimed.
    async fn deliver(&self, id: i64) -> ServerResult<Option<i64>> {
        let Some(message) = messages::find(&self.db, id).await? else { return Ok(None) };
        match self.send(&message).await? {
            Outcome::TryAgain(asked) => {
                let backoff = FIRST_RETRY.saturating_mul(2_u32.saturating_pow(message.attempts)).min(LONGEST_RETRY);
                let wait = asked.map_or(backoff, |asked| asked.clamp(backoff, LONGEST_LIFE));
                return messages::postpone(&self.db, id, message.subscription, wait).await.map(|()| None);
            }
            Outcome::Gone => subscriptions::delete_gone(&self.db, message.subscription).await?,
            Outcome::Settled => {}
        }
        messages::replace_by_next(&self.db, id, message.subscription, CLAIM).await
    }

    /// A message that is too old or no longer true, or has nobody to go to, counts as settled.
    async fn send(&self, message: &Queued) -> ServerResult<Outcome> {
        let header = match message.game {
            Some(game) => self.games.headers(&[game]).await?.pop().and_then(Result::ok),
            None => None,
        };
        let age = (self.db.now() - message.created_at).to_std().unwrap_or_default();
        let life = if message.kind == PushKind::CheckIn { CHECK_IN_LIFE } else { LONGEST_LIFE }.checked_sub(age);
        let recipient = subscriptions::recipient(&self.db, message.subscription).await?;
        let recipient = recipient.filter(|recipient| self.services.allow(&recipient.endpoint));
        let (Some(recipient), Some(life), true) = (recipient, life, message.is_true_of(header.as_ref())) else {
            return Ok(Outcome::Settled);
        };
        if self.is_pestering(message) {
            return Ok(Outcome::Settled);
        }
        let names = self.accounts.directory.names(message.opponent.into_iter(), None).await?;
        let content = json!({
            "kind": message.kind,
            "game": message.game,
            "tournament": message.tournament.or_else(|| Some(header?.settings.tournament()?.id)),
            "opponent": message.opponent.map(|opponent| names(opponent).username),
        });
        let subject = message.game.or(message.tournament).unwrap_or_default();
        self.services.send(&recipient, subject, content.to_string().into_bytes(), life).await
    }

    /// An invitation can be withdrawn and made again without end, which must not ring a phone each time.
    fn is_pestering(&self, message: &Queued) -> bool {
        let pair = Uuid::from_u128(message.subscription.as_u128() ^ message.opponent.unwrap_or_default().as_u128());
        (message.kind, message.attempts) == (PushKind::Invitation, 0)
            && self.limits.spend_for(Allowance::InvitationPushes, pair, true).is_err()
    }
}

impl Queued {
    fn is_true_of(&self, game: Option<&Header>) -> bool {
        match self.kind {
            PushKind::Invitation => game.is_some_and(|game| game.status == Status::Waiting),
            PushKind::YourTurn | PushKind::LowTime => {
                game.is_some_and(|game| game.status == Status::Playing && Some(game.ply.into()) == self.ply)
            }
            PushKind::GameStarted | PushKind::GameOver => game.is_some(),
            PushKind::RoundStarted | PushKind::CheckIn => true,
        }
    }
}
