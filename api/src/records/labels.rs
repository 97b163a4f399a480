//! An import's title and visibility, which its importer or an administrator can change.

use stratego_engine::{View, Visibility};
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use super::{RecordError, RecordResult, Records};
use crate::{accounts::Caller, games::Viewer, http::text::line};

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
        caller: Caller,
        title: Option<Option<&str>>,
        visibility: Option<Visibility>,
        reason: Option<&str>,
    ) -> RecordResult<View> {
        let importer = self.games.read(id, Some(caller.id)).await?.importer().ok_or(RecordError::NotAnImport)?;
        let note = self.games.check_importer((id, importer), caller, "change_import", reason).await?;
        let title = title.map(|title| title.map(valid_title).transpose()).transpose()?;
        self.games.relabel(id, title, visibility, note.as_ref()).await?;
        // An administrator who has made it private still gets this answer.
        let view = self.games.view(&self.games.load(id).await?, Viewer::reader(Some(caller.id))).await?;
        Ok(self.games.with_importer(view, caller.into()).await?)
    }
}

fn valid_title(text: &str) -> RecordResult<String> {
    let title: String = text.trim().nfc().collect();
    line("title", &title, LONGEST_TITLE).map(str::to_owned).map_err(|_| RecordError::InvalidTitle)
}
