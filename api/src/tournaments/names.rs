//! What a tournament's people are called. Accounts have usernames, and entrants at tables have the names they were given.

use std::collections::HashMap;

use stratego_engine::{User, UserKind};
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use super::{TournamentError, TournamentResult, Tournaments, store};
use crate::platform::ServerResult;

const LONGEST_NAME: usize = 80;

pub struct EntrantName {
    pub shown: String,
    pub key: String,
}

impl EntrantName {
    pub fn new(text: &str) -> TournamentResult<Self> {
        let shown = tidy(text);
        // No address can end in a name of dots.
        let is_valid = shown.chars().count() <= LONGEST_NAME && shown.contains(|letter| letter != '.');
        if !is_valid || text.trim().contains(char::is_control) {
            return Err(TournamentError::InvalidName(LONGEST_NAME));
        }
        Ok(Self { key: key(&shown), shown })
    }
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Two names are one if they differ only in letter case, in spaces, or in how an accent is encoded.
pub fn key(name: &str) -> String {
    tidy(name).to_lowercase()
}

impl Tournaments {
    /// Looks up accounts, and entrants of this tournament.
    pub(super) async fn names(
        &self,
        tournament: Uuid,
        ids: impl Iterator<Item = Uuid>,
    ) -> ServerResult<impl Fn(Uuid) -> User + 'static> {
        let mut ids: Vec<Uuid> = ids.collect();
        let entrants: HashMap<Uuid, String> = store::players::entrant_names(&self.db, tournament, &ids).await?;
        ids.retain(|id| !entrants.contains_key(id));
        let accounts = self.accounts.directory.names(ids.into_iter(), None).await?;
        Ok(move |id| match entrants.get(&id) {
            Some(name) => User::new(None, name.clone(), UserKind::Entrant),
            None => accounts(id),
        })
    }

    /// The entrant of this name, or else the account, whether or not that has joined.
    pub(super) async fn id_of(&self, tournament: Uuid, name: &str) -> ServerResult<Option<Uuid>> {
        if let Ok(EntrantName { key, .. }) = EntrantName::new(name)
            && let Some(entrant) = self.db.run(async |it| store::players::entrant(it, tournament, &key).await).await?
        {
            return Ok(Some(entrant));
        }
        Ok(self.accounts.named(name).await?.map(|account| account.id))
    }
}
