//! Games that were played elsewhere. Unlike any other, their importer can rename, hide and delete them.

use std::sync::Arc;

use stratego_engine::{Entry, Game, Header, Origin, View, Visibility};
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use super::{Change, GameError, GameResult, Games, store::imports as store};
use crate::platform::ServerResult;

pub const LONGEST_TITLE: usize = 200;

/// A game from an archive, ready to be stored.
pub struct Import {
    pub(super) change: Arc<Change>,
    pub(super) title: Option<String>,
    pub header: Header,
    /// The same for games with the same setups and moves.
    pub digest: Vec<u8>,
}

impl Import {
    pub fn new(game: &Game, log: &[Entry], file: Option<&str>) -> Self {
        let (header, change) = (game.header(), Change::new(None, log, game.header(), None, None));
        let digest = change.digest();
        Self { change: Arc::new(change), title: file.and_then(title_of), header: header.clone(), digest }
    }
}

/// The end of a long path says most.
fn title_of(file: &str) -> Option<String> {
    let letters: Vec<char> = file.nfc().map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
    let title: String = letters[letters.len().saturating_sub(LONGEST_TITLE)..].iter().collect();
    Some(title.trim().to_owned()).filter(|title| !title.is_empty())
}

impl Games {
    /// Those of these digests that the account has imported, each with a game that has it.
    pub async fn imported_before(&self, account: Uuid, digests: &[&[u8]]) -> ServerResult<Vec<(Vec<u8>, Uuid)>> {
        store::with_digests(&self.db, account, digests).await
    }

    /// Stores all or none. They pass the cache by, which one archive would otherwise fill.
    pub async fn insert_imports(&self, imports: &[Import]) -> ServerResult<()> {
        store::insert(&self.db, imports).await?;
        for result in imports.iter().filter_map(|import| import.header.result) {
            self.finished.get_or_create(&[("reason", result.reason.name())]).inc();
        }
        self.game_has_finished.notify_one();
        self.setups_have_changed.notify_one();
        Ok(())
    }

    /// What is `None` stays as it is.
    pub async fn relabel(
        &self,
        id: Uuid,
        caller: Uuid,
        title: Option<Option<&str>>,
        visibility: Option<Visibility>,
    ) -> GameResult<View> {
        self.check_importer(id, caller).await?;
        let title = title.map(|title| title.map(valid_title).transpose()).transpose()?;
        store::relabel(&self.db, id, title, visibility).await?;
        self.setups_have_changed.notify_one();
        self.show(id, Some(caller)).await
    }

    async fn check_importer(&self, id: Uuid, caller: Uuid) -> GameResult<()> {
        match self.read(id, Some(caller)).await?.header().settings.origin {
            Origin::Import(importer) if importer == caller => Ok(()),
            Origin::Import(_) => Err(GameError::NotTheImporter),
            _ => Err(GameError::NotAnImport),
        }
    }
}

fn valid_title(text: &str) -> GameResult<String> {
    let title: String = text.trim().nfc().collect();
    let is_valid = (1..=LONGEST_TITLE).contains(&title.chars().count()) && !title.contains(char::is_control);
    if is_valid { Ok(title) } else { Err(GameError::InvalidTitle) }
}
