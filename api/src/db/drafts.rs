//! Setups that are not yet declared ready.

use diesel::sql_types::{self, Bool, Integer, Text};
use diesel_async::RunQueryDsl;
use stratego_engine::{Header, Setup, Side};

use super::{Db, DbError, DbResult, Head, statement::statement};

/// The stored form of a draft or a saved setup.
pub(super) fn to_symbols(setup: &Setup, side: Side) -> String {
    setup.rows(side).join("/")
}

pub(super) fn from_symbols(symbols: &str, side: Side) -> DbResult<Setup> {
    let rows: Vec<&str> = symbols.split('/').collect();
    Setup::from_rows(&rows, side, None).map_err(|_| DbError::Failed("a stored setup is unreadable".into()))
}

impl Head {
    pub fn draft(&self, side: Side) -> DbResult<Option<Setup>> {
        self.drafts[side].as_deref().map(|symbols| from_symbols(symbols, side)).transpose()
    }

    /// This head as [`Db::save_draft`] leaves it.
    pub fn with_draft(mut self, side: Side, draft: &Setup) -> Self {
        self.drafts[side] = Some(to_symbols(draft, side));
        self.revision = self.revision.wrapping_add(1);
        self
    }
}

impl Db {
    /// Replaces a draft. False if the game or either draft has changed since it was read.
    pub async fn save_draft(&self, header: &Header, read: &Head, side: Side, draft: &Setup) -> DbResult<bool> {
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
        Ok(self.run(async |connection| saving.execute(connection).await).await? == 1)
    }
}
