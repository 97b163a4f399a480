//! Who may change an import: its importer, or an administrator who can see it.

use stratego_engine::{Origin, Seat, UserKind, View};
use uuid::Uuid;

use super::{GameError, Games, Snapshot};
use crate::accounts::{Caller, Visitor, admin::Note};

impl Snapshot {
    pub fn importer(&self) -> Option<Uuid> {
        if let Origin::Import(importer) = self.header().settings.origin { Some(importer) } else { None }
    }
}

impl Games {
    /// Refuses all but the importer and administrators. For an administrator it gives the line for their log.
    pub async fn check_importer(
        &self,
        (import, importer): (Uuid, Uuid),
        caller: Caller,
        action: &'static str,
        reason: Option<&str>,
    ) -> Result<Option<Note>, GameError> {
        if importer == caller.id {
            return Ok(None);
        }
        let admin = self.accounts.as_admin(caller.into()).await?.ok_or(GameError::NotTheImporter)?;
        Ok(Some(admin.note(action, importer, Some(import), reason)?))
    }

    /// Tells an administrator whose import this is.
    pub async fn with_importer(&self, mut view: View, visitor: Visitor) -> Result<View, GameError> {
        let is_import = matches!(&view.summary.players.red, Some(Seat { user, .. }) if user.kind == UserKind::Imported);
        if is_import
            && Box::pin(self.accounts.as_admin(visitor)).await?.is_some()
            && let Some(importer) = Box::pin(self.load(view.summary.id)).await?.importer()
        {
            view.summary.importer = Box::pin(self.accounts.find(importer)).await?.map(|it| Box::new(it.user()));
        }
        Ok(view)
    }
}
