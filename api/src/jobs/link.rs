//! Staying in touch with the database.

use std::{sync::Arc, time::Duration};

use crate::{db::Signal, metrics::METRICS, services::Services};

const RECONNECT: Duration = Duration::from_millis(200);

pub(super) async fn keep_up(services: Arc<Services>) {
    let mut is_down = false;
    METRICS.database_up.set(1);
    loop {
        let Err(cause) = services
            .db
            .hold_link(|signal| match signal {
                Signal::News(news) => services.hub.tell(news),
                Signal::Connected if std::mem::take(&mut is_down) => {
                    services.games.forget();
                    METRICS.database_up.set(1);
                    tracing::info!("the database is back");
                }
                Signal::Connected => {}
            })
            .await;
        if !std::mem::replace(&mut is_down, true) {
            services.games.forget();
            METRICS.database_up.set(0);
            tracing::warn!(cause = cause.to_string(), "the link to the database is down");
        }
        tokio::time::sleep(RECONNECT).await;
    }
}
