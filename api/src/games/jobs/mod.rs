//! What games need done without a request.

mod deadlines;
mod delays;
mod outages;

use std::{sync::Arc, time::Duration};

use super::{Games, store};
use crate::platform::jobs::Jobs;

impl Games {
    pub fn spawn_jobs(self: &Arc<Self>, jobs: &Jobs) {
        let play = jobs.for_play();
        play.spawn("deadlines", deadlines::Deadlines(self.clone()));
        play.spawn("delays", delays::GivingBack(self.clone()));
        play.every("outages", Duration::from_millis(250), self, outages::give_time_back);
        jobs.every("refunds", Duration::from_secs(5), self, async |games| games.charges.refund_ended_elsewhere().await);
        jobs.every("sweep_keys", Duration::from_secs(60), self, async |games| {
            store::keys::delete_expired(&games.db).await
        });
        jobs.every("sweep_stalls", Duration::from_secs(60), self, async |games| {
            store::stalls::delete_void(&games.db).await
        });
    }
}
