//! Giving time back after an outage. Any change to a game does that first; this reaches the games that nobody touches.

use futures_util::future::join_all;
use stratego_engine::Command;

use crate::{
    error::{Answer, Code},
    services::Services,
};

const AT_ONCE: usize = 128;

pub(super) async fn give_time_back(services: &Services) -> Answer<()> {
    let Some(latest) = services.db.moment().await?.outages.last().cloned() else { return Ok(()) };
    for ids in services.db.running_clocks().await?.chunks(AT_ONCE) {
        let touched = ids.iter().map(|&id| services.games.change_as_server(id, |_| Ok(Command::Expire.into())));
        // A corrupt game must not keep the outage open for ever.
        if let Some(problem) =
            join_all(touched).await.into_iter().filter_map(Result::err).find(|problem| problem.code != Code::Internal)
        {
            return Err(problem);
        }
    }
    services.db.close_outages(latest.end).await?;
    Ok(services.db.beat().await?)
}
