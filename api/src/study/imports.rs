//! Bringing in a game that was played elsewhere.

use std::sync::Arc;

use stratego_engine::{Record, Visibility};
use uuid::Uuid;

use super::{Study, StudyResult};
use crate::{
    accounts::Account,
    games::{GameError, Snapshot, Started},
    http::{IdempotencyKey, KeyedRequest, Upload, limits::Allowance},
    platform::ServerError,
};

impl Study {
    /// Comes before the body is read, which a refusal spares.
    pub(super) fn admit_import(&self) -> StudyResult<()> {
        Ok(self.limits.spend(Allowance::Imports)?)
    }

    pub(super) async fn import(
        self: Arc<Self>,
        caller: Uuid,
        file: Upload,
        visibility: Visibility,
        keyed: Option<KeyedRequest>,
    ) -> StudyResult<Started> {
        let (study, importer) = (self.clone(), self.accounts.of_caller(caller).await.map_err(GameError::from)?);
        let storing = async move || {
            let key = keyed.map(|keyed| keyed.with_body(file.bytes()));
            study.store(&importer, file.bytes(), visibility, key.as_ref()).await.map(|stored| (stored, key))
        };
        match self.limits.spare_time.run(storing).await? {
            (Some(stored), _) => Ok(Started { view: self.games.view(&stored, Some(caller)).await?, created: true }),
            (None, key) => {
                let expired = || ServerError::Unavailable("the key was taken, and is free again".into()).into();
                self.games.created_before(key.as_ref()).await?.ok_or_else(expired)
            }
        }
    }

    /// `None`, with nothing stored, if the key has been used for this request before.
    async fn store(
        &self,
        importer: &Account,
        file: &[u8],
        visibility: Visibility,
        key: Option<&IdempotencyKey>,
    ) -> StudyResult<Option<Snapshot>> {
        if self.games.key_use(key).await?.is_some() {
            return Ok(None);
        }
        let (game, log) = Record::read(file)?.import(Uuid::new_v4(), self.db.now(), importer.id, visibility);
        Ok(self.games.try_insert(importer, game, &log, key, None).await?)
    }
}
