//! Hearing of other servers' commits, and telling the operator when the database stops taking moves.

use std::{sync::Arc, time::Duration};

use prometheus_client::metrics::gauge::Gauge;

use super::{Hub, News, Topic, announcer};
use crate::platform::{
    db::{Db, Link},
    jobs::Jobs,
    metrics,
};

const RECONNECT: Duration = Duration::from_millis(200);

struct Listener<F> {
    db: Db,
    hub: Hub,
    up: Gauge,
    clear_caches: F,
}

/// `clear_caches` is called when an outage begins and when it ends, since the database may return from a backup. The
/// link carries the heartbeat, which must end with the jobs: a server that is stopping takes no move.
pub fn spawn_listener(jobs: &Jobs, db: Db, hub: Hub, clear_caches: impl Fn() + Send + Sync + 'static) {
    let up: Gauge = metrics::register("database_up", "Whether moves can be committed", Gauge::default());
    up.set(1);
    jobs.for_play().every("link", RECONNECT, &Arc::new(Listener { db, hub, up, clear_caches }), async |listener| {
        let cause = listener.db.hold_link(&*listener).await;
        if listener.set_up(false) {
            tracing::warn!(cause = cause.to_string(), "the link to the database is down");
        }
        Ok(())
    });
}

impl<F: Fn()> Link for Listener<F> {
    const CHANNEL: &str = announcer::CHANNEL;

    fn notified(&self, payload: &str) {
        for news in payload.split(' ').filter_map(News::read) {
            match news {
                News::Game { id, version } => self.hub.game_changed(id, version),
                News::Tournament { id, version } => self.hub.tournament_changed(id, version),
                News::User(id) => self.hub.user_changed(id, None),
                News::Details(id) => self.hub.changed(Topic::Details(id)),
                News::Notices(id) => self.hub.changed(Topic::Notices(id)),
                News::Chat(id) => self.hub.changed(Topic::Chat(id)),
            }
        }
    }

    fn beaten(&self, obstacle: Option<&str>) {
        match (self.set_up(obstacle.is_none()), obstacle) {
            (false, _) => {}
            (true, Some(cause)) => tracing::warn!(cause, "the database takes no moves"),
            (true, None) => tracing::info!("the database is back"),
        }
    }
}

impl<F: Fn()> Listener<F> {
    /// Records whether the database is up. If that has changed, clears the caches and returns true.
    fn set_up(&self, is_up: bool) -> bool {
        let changed = self.up.set(is_up.into()) != i64::from(is_up);
        if changed {
            (self.clear_caches)();
        }
        changed
    }
}
