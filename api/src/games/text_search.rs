//! Finding imports by their titles and names.
//!
//! An index would need an extension of PostgreSQL, and could still be filled with near misses. So a search reads through
//! the imports, and stops with a cursor when it has read a fixed amount.

use uuid::Uuid;

use super::store::{
    self,
    lists::{Filter, Listed},
};
use crate::{
    http::{Page, PageRequest},
    platform::{ServerResult, db::Db},
};

const BYTES_FOR_A_REQUEST: usize = 4_000_000;
/// Fetching a game costs about as much as reading so many bytes of it.
const LEAST_BYTES: usize = 200;
const READ_AT_ONCE: usize = 1000;

pub(super) async fn page(
    db: &Db,
    whose: Listed,
    filter: &Filter,
    text: &str,
    page: &PageRequest<i64>,
) -> ServerResult<Page<Uuid>> {
    let (text, mut found, mut before, mut read) = (folded(text), Vec::new(), page.cursor, 0);
    loop {
        let games = store::lists::page(db, whose, filter, before, READ_AT_ONCE as i64).await?;
        let labels = store::imports::labels(db, &games.iter().map(|&(_, id)| id).collect::<Vec<_>>()).await?;
        read += labels.values().map(|label| label.len().max(LEAST_BYTES)).sum::<usize>();
        found.extend(games.iter().filter(|(_, id)| labels.get(id).is_some_and(|label| folded(label).contains(&text))));
        before = games.get(READ_AT_ONCE - 1).map(|&(number, _)| number);
        if before.is_none() || read >= BYTES_FOR_A_REQUEST || found.len() as i64 >= page.to_fetch() {
            let Page { items, next } = page.cut(found, |&(number, _)| number).map(|(_, id)| id);
            return Ok(Page { items, next: next.or(before.map(|number| number.to_string())) });
        }
    }
}

/// Folds letter case. Going through upper case makes `ß` match `SS`, and Greek's final `ς` is made `σ`.
fn folded(text: &str) -> String {
    text.to_uppercase().to_lowercase().replace('ς', "σ")
}
