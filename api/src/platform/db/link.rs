//! The one connection that listens for other servers' commits and keeps the heartbeat.

use std::{convert::Infallible, pin::pin};

use diesel_async::SimpleAsyncConnection;
use futures_util::StreamExt;
use tokio::time::Instant;

use super::{Db, with_timeout};
use crate::platform::{ServerError, ServerResult};

/// Whoever holds the link to the database.
pub trait Link {
    const CHANNEL: &str;

    fn notified(&self, payload: &str);

    /// Called after each beat, with the reason if the database answers but takes no moves.
    fn beaten(&self, obstacle: Option<&str>);
}

impl Db {
    /// Connects, and then listens and beats until that fails.
    pub async fn hold_link(&self, link: &impl Link) -> ServerError {
        let Err(cause) = self.listen_and_beat(link).await;
        self.heartbeat.publish(Instant::now(), Err(cause.clone()));
        cause
    }

    async fn listen_and_beat<L: Link>(&self, link: &L) -> ServerResult<Infallible> {
        let mut connection = with_timeout(async {
            let mut connection = self.connector.connect().await?;
            connection.batch_execute(&format!("LISTEN {}", L::CHANNEL)).await?;
            Ok(connection)
        })
        .await?;
        // Drop the pools' idle connections: whatever cut the previous link may have killed them unnoticed.
        self.pools.iter().for_each(|pool| drop(pool.retain(|_, _| false)));
        loop {
            link.beaten(self.beat(&mut connection).await?.as_deref());
            let mut notifications = pin!(connection.notifications_stream().take_until(self.heartbeat.pause()));
            while let Some(notification) = notifications.next().await {
                link.notified(&notification?.payload);
            }
        }
    }
}
