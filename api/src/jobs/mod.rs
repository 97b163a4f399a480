//! Work that nobody asks for. It is found in the database, so any server may do it and none is missed when one dies.

mod bots;
mod due;
mod link;
mod outages;
mod settle;

use std::{sync::Arc, time::Duration};

use tokio::time::sleep;

use crate::{error::Answer, live, services::Services};

pub fn spawn(services: &Arc<Services>) {
    // A server that is stopping takes no new move, so its heartbeat must not keep clocks running.
    tokio::spawn(services.closing.clone().run_until_cancelled_owned(link::keep_up(services.clone())));
    tokio::spawn(settle::keep_settling(services.clone()));
    tokio::spawn(services.closing.clone().run_until_cancelled_owned(due::keep_attending(services.clone())));
    every(Duration::from_millis(250), services, |services| async move { outages::give_time_back(&services).await });
    every(Duration::from_secs(1), services, |services| async move {
        Ok(live::look_for_missed_news(&services.hub, &services.db).await?)
    });
    every(Duration::from_secs(60), services, |services| async move {
        services.limits.forget_idle();
        Ok(services.db.sweep().await?)
    });
}

/// A round that fails has been logged where the problem arose, and the next one finds the same work.
fn every<Round>(pause: Duration, services: &Arc<Services>, round: impl Fn(Arc<Services>) -> Round + Send + 'static)
where
    Round: Future<Output = Answer<()>> + Send,
{
    let services = services.clone();
    tokio::spawn(async move {
        while !services.closing.is_cancelled() {
            let failed = round(services.clone()).await.is_err();
            sleep(if failed { pause.max(Duration::from_millis(500)) } else { pause }).await;
        }
    });
}
