//! Bringing in a game that was played elsewhere.

use std::sync::Arc;

use stratego_engine::{Record, Visibility};
use uuid::Uuid;

use super::{RecordResult, Records};
use crate::{
    accounts::Account,
    games::{Snapshot, Started, Viewer},
    http::{IdempotencyKey, KeyedRequest, Upload},
    platform::ServerError,
};

impl Records {
    pub(super) async fn import(
        self: Arc<Self>,
        caller: Uuid,
        file: Upload,
        visibility: Visibility,
        keyed: Option<KeyedRequest>,
    ) -> RecordResult<Started> {
        let (records, importer) = (self.clone(), self.accounts.of_caller(caller).await?);
        let storing = async move || {
            let key = keyed.map(|keyed| keyed.with_body(file.bytes()));
            records.store(&importer, file.bytes(), visibility, key.as_ref()).await.map(|stored| (stored, key))
        };
        match self.limits.spare_time.run(storing).await? {
            (Some(stored), _) => {
                Ok(Started { view: self.games.view(&stored, Viewer::reader(Some(caller))).await?, created: true })
            }
            (None, key) => {
                let expired =
                    || ServerError::Unavailable("the request's Idempotency-Key has just expired".into()).into();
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
    ) -> RecordResult<Option<Snapshot>> {
        if self.games.key_use(key).await?.is_some() {
            return Ok(None);
        }
        let (game, log) = Record::read(file)?.import(Uuid::new_v4(), self.db.now(), importer.id, visibility);
        Ok(self.games.try_insert(importer, game, &log, key, None).await?)
    }
}
