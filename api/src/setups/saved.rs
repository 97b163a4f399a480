//! Setups that a user keeps under a name.

use stratego_engine::{Setup, Side};
use uuid::Uuid;

use super::{SetupError, SetupResult, Setups, store};
use crate::{
    http::{
        Page, PageRequest, label,
        limits::{Allowance, Purpose},
    },
    platform::ServerResult,
};

/// The size of a saved setup's row, with the longest name.
const SETUP_BYTES: u64 = 1000;

/// A name, and the setup as red's.
pub(super) type NamedSetup = (String, Setup);

impl Setups {
    pub(super) async fn saved_setups(&self, caller: Uuid, page: PageRequest<i64>) -> ServerResult<Page<NamedSetup>> {
        let fetched = store::list(&self.db, caller, page.cursor, page.to_fetch()).await?;
        let Page { items, next } = page.cut(fetched, |row| row.number);
        let items = items.into_iter().map(|row| row.for_side(Side::Red).map(|setup| (row.name, setup)));
        Ok(Page { items: items.collect::<ServerResult<_>>()?, next })
    }

    pub(super) async fn saved_setup(&self, caller: Uuid, name: &str) -> SetupResult<NamedSetup> {
        let row = store::find(&self.db, caller, possible_name(name)?).await?.ok_or(SetupError::NotFound)?;
        Ok(row.for_side(Side::Red).map(|setup| (row.name, setup))?)
    }

    pub(super) async fn save_setup(&self, caller: Uuid, name: &str, rows: &[String]) -> SetupResult<NamedSetup> {
        let (name, setup) = (label("name", name)?, Setup::from_rows(rows, Side::Red, None)?);
        let account = self.accounts.of_caller(caller).await?;
        let held = store::count_others(&self.db, account.id, name);
        let _permit = self.limits.one_more(Allowance::SavedSetups, held).await?;
        self.limits.store(SETUP_BYTES, Purpose::SomethingNew)?;
        store::save(&self.db, account.id, name, &setup).await?;
        Ok((name.to_owned(), setup))
    }

    /// How a side set up in a game that the caller may replay.
    pub(super) async fn rows_in(&self, game: Uuid, side: Side, caller: Uuid) -> SetupResult<Vec<String>> {
        Ok(self.games.played_out(game, Some(caller)).await?.game().setup(side)?.rows(side).into())
    }

    pub(super) async fn delete_setup(&self, caller: Uuid, name: &str) -> SetupResult<()> {
        let deleted = store::delete(&self.db, caller, possible_name(name)?).await?;
        if deleted { Ok(()) } else { Err(SetupError::NotFound) }
    }
}

fn possible_name(name: &str) -> SetupResult<&str> {
    label("name", name).map_err(|_| SetupError::NotFound)
}
