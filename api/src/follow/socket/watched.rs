//! Something that is sent whole whenever it has changed, at most once a second.

use tokio::time::{Instant, sleep_until};

use super::PAUSE;
use crate::{
    http::{ApiResult, Feed, Message},
    live::Subscription,
};

pub(super) struct Watched<Read> {
    subscription: Subscription,
    read: Read,
    sent: Option<Message>,
    not_before: Instant,
}

impl<Read: AsyncFn() -> ApiResult<Message>> Watched<Read> {
    pub(super) fn new(subscription: Subscription, read: Read) -> Self {
        Self { subscription, read, sent: None, not_before: Instant::now() }
    }
}

impl<Read: AsyncFn() -> ApiResult<Message> + 'static> Feed for Watched<Read> {
    async fn read(&mut self) -> ApiResult<Option<Vec<Message>>> {
        let message = (self.read)().await?;
        if self.sent.replace(message.clone()).as_ref() == Some(&message) {
            return Ok(Some(Vec::new()));
        }
        self.not_before = Instant::now() + PAUSE;
        Ok(Some(vec![message]))
    }

    async fn wait(&mut self) {
        sleep_until(self.not_before).await;
        self.subscription.changes().await;
    }
}
