//! The one connection that listens for other servers' commits and keeps the heartbeat.

use std::{convert::Infallible, pin::pin, time::Duration};

use diesel::pg::PgNotification;
use diesel_async::SimpleAsyncConnection;
use futures_util::StreamExt;
use uuid::Uuid;

use super::{Db, DbError, DbResult, patiently};

const BEAT: Duration = Duration::from_millis(250);

/// Something that has been committed. It is only a reason to look.
#[derive(Clone, Copy, Debug)]
pub enum News {
    Game {
        id: Uuid,
        version: u32,
    },
    /// One of this user's games is new, or has another status.
    User(Uuid),
}

pub enum Signal {
    /// Nothing that was read before the link came up can be relied on.
    Connected,
    News(News),
}

impl Db {
    /// Listens and beats until the link fails.
    pub async fn hold_link(&self, mut signal: impl FnMut(Signal)) -> DbResult<Infallible> {
        let mut connection = patiently(async {
            let mut connection = self.connector.connect().await?;
            connection.batch_execute("LISTEN stratego_games; LISTEN stratego_users").await?;
            Ok(connection)
        })
        .await?;
        // Whatever cut the link may have left the idle connections dead without their knowing.
        drop(self.pool.retain(|_, _| false));
        signal(Signal::Connected);
        loop {
            patiently(async { Ok(self.clock.beat(&mut connection).await?) }).await?;
            let mut notifications = pin!(connection.notifications_stream().take_until(tokio::time::sleep(BEAT)));
            while let Some(notification) = notifications.next().await {
                news_in(&notification.map_err(DbError::from)?).map(Signal::News).for_each(&mut signal);
            }
        }
    }
}

fn news_in(notification: &PgNotification) -> impl Iterator<Item = News> {
    notification.payload.split(' ').filter_map(|word| match word.split_once(':') {
        Some((id, version)) => Some(News::Game { id: id.parse().ok()?, version: version.parse().ok()? }),
        None => word.parse().ok().map(News::User),
    })
}
