//! After a game's end: ratings, and its place in the archive.

use std::{sync::Arc, time::Duration};

use stratego_engine::Header;

use crate::{
    error::{Answer, Problem},
    ratings::{is_rated, rate},
    services::Services,
};

const AT_ONCE: i64 = 100;
/// Finds what another server left behind when it died.
const LOOK_ANYWAY: Duration = Duration::from_secs(1);

pub(super) async fn keep_settling(services: Arc<Services>) {
    while !services.closing.is_cancelled() {
        if !settle_some(&services).await.is_ok_and(|count| count == AT_ONCE) {
            drop(tokio::time::timeout(LOOK_ANYWAY, services.hub.game_finished()).await);
        }
    }
}

async fn settle_some(services: &Services) -> Answer<i64> {
    let games = services.db.unsettled_games(AT_ONCE).await?;
    if !games.is_empty() {
        let headers =
            services.db.headers(&games).await?.into_iter().filter_map(|header| header.map_err(Problem::from).ok());
        let rated: Vec<Header> = headers.filter(is_rated).collect();
        services.db.settle(&games, &rated, rate).await?;
    }
    Ok(games.len() as i64)
}
