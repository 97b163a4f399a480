//! An import's title and visibility, which its importer can change.

use stratego_engine::{Origin, View, Visibility};
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use super::{RecordError, RecordResult, Records};
use crate::games::GameError;

pub(super) const LONGEST_TITLE: usize = 200;

/// A file's name as a title. Of a long path the end is kept, since it says most.
pub(super) fn title_of(file: &str) -> Option<String> {
    let letters: Vec<char> = file.nfc().map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
    let title: String = letters[letters.len().saturating_sub(LONGEST_TITLE)..].iter().collect();
    Some(title.trim().to_owned()).filter(|title| !title.is_empty())
}

impl Records {
    /// Changes an import's title and visibility. An argument that is `None` leaves its value unchanged.
    pub(super) async fn relabel(
        &self,
        id: Uuid,
        caller: Uuid,
        title: Option<Option<&str>>,
        visibility: Option<Visibility>,
    ) -> RecordResult<View> {
        self.check_importer(id, caller).await?;
        let title = title.map(|title| title.map(valid_title).transpose()).transpose()?;
        self.games.relabel(id, title, visibility).await?;
        Ok(self.games.show(id, Some(caller)).await?)
    }

    async fn check_importer(&self, id: Uuid, caller: Uuid) -> RecordResult<()> {
        match self.games.read(id, Some(caller)).await?.header().settings.origin {
            Origin::Import(importer) if importer == caller => Ok(()),
            Origin::Import(_) => Err(GameError::NotTheImporter.into()),
            _ => Err(RecordError::NotAnImport),
        }
    }
}

fn valid_title(text: &str) -> RecordResult<String> {
    let title: String = text.trim().nfc().collect();
    let is_valid = (1..=LONGEST_TITLE).contains(&title.chars().count()) && !title.contains(char::is_control);
    if is_valid { Ok(title) } else { Err(RecordError::InvalidTitle) }
}
