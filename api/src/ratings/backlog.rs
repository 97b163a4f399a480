//! Writing the history and the seats' ratings of games that were counted without them, by replaying those in order.

use super::{Recount, Stored, store::backlog};
use crate::{
    games::Games,
    platform::{ServerError, ServerResult, db::Db},
};

const AT_ONCE: i64 = 100;

/// Replays the backlog from its first game, also after a restart, and writes only what is still missing.
pub async fn record(db: &Db, games: &Games) -> ServerResult<()> {
    let mut recount = Recount::new(Stored { all_counted_until: i64::MAX, ..Stored::default() });
    let mut latest = 0;
    while let page = backlog::page(db, latest, AT_ONCE).await?
        && !page.is_empty()
    {
        let ids: Vec<_> = page.iter().map(|&(_, id)| id).collect();
        let headers = games.headers(&ids).await?.into_iter().collect::<ServerResult<Vec<_>>>()?;
        let mut replayed = Vec::new();
        for (position, id) in page {
            let missing = || ServerError::internal(format_args!("game {id}: the first event is missing"));
            let header = headers.iter().find(|header| header.id == id).ok_or_else(missing)?;
            replayed.push((position, header, recount.count(header, position)));
            latest = position;
        }
        backlog::record(db, &replayed).await?;
    }
    if latest > 0 { backlog::clear(db).await } else { Ok(()) }
}
