//! Setups that are not yet declared ready.

use diesel::sql_types::{self, Bool, Integer, Text};
use diesel_async::RunQueryDsl;
use stratego_engine::{Header, Setup, Side};

use super::log::VersionRow;
use crate::platform::{
    ServerError, ServerResult,
    db::{Db, statement},
};

/// The stored form of a draft or a saved setup.
pub fn to_symbols(setup: &Setup, side: Side) -> String {
    setup.rows(side).join("/")
}

pub fn from_symbols(symbols: &str, side: Side) -> ServerResult<Setup> {
    let rows: Vec<&str> = symbols.split('/').collect();
    Setup::from_rows(&rows, side, None).map_err(|_| ServerError::Internal("a stored setup is unreadable".into()))
}

impl VersionRow {
    pub fn draft(&self, side: Side) -> ServerResult<Option<Setup>> {
        self.drafts[side].as_deref().map(|symbols| from_symbols(symbols, side)).transpose()
    }

    /// This row as [`save`] leaves it.
    pub fn with_draft(mut self, side: Side, draft: &Setup) -> Self {
        self.drafts[side] = Some(to_symbols(draft, side));
        self.revision = self.revision.wrapping_add(1);
        self
    }
}

/// Replaces a draft. False if the game or either draft has changed since it was read.
pub async fn save(db: &Db, header: &Header, read: &VersionRow, side: Side, draft: &Setup) -> ServerResult<bool> {
    let saving = statement::<Bool>(
        "UPDATE games SET revision = $4,
             red_draft = CASE WHEN $5 THEN $6 ELSE red_draft END,
             blue_draft = CASE WHEN $5 THEN blue_draft ELSE $6 END
         WHERE id = $1 AND version = $2 AND revision = $3",
    )
    .bind::<sql_types::Uuid>(header.id)
    .bind::<Integer>(header.version.cast_signed())
    .bind::<Integer>(read.revision)
    .bind::<Integer>(read.revision.wrapping_add(1))
    .bind::<Bool>(side == Side::Red)
    .bind::<Text>(to_symbols(draft, side));
    Ok(db.run(async |connection| saving.execute(connection).await).await? == 1)
}
