//! An account, with all that is stored of it.

use stratego_engine::{Timestamp, User, UserKind};
use uuid::Uuid;

use crate::http::Suspension;

#[derive(Clone)]
pub struct Account {
    pub id: Uuid,
    pub username: String,
    pub kind: UserKind,
    pub created_at: Timestamp,
    pub password_hash: Option<String>,
    pub suspension: Option<Box<Suspension>>,
    pub deleted: bool,
    pub admin: bool,
    pub seal_setups: bool,
    pub(super) recovery_sha256: Option<Vec<u8>>,
    pub(super) generation: i32,
    pub(super) spared_session: Option<Uuid>,
}

impl Account {
    pub(super) fn new(id: Uuid, username: String, kind: UserKind, created_at: Timestamp) -> Self {
        Self {
            id,
            username,
            kind,
            created_at,
            password_hash: None,
            suspension: None,
            deleted: false,
            admin: false,
            seal_setups: false,
            recovery_sha256: None,
            generation: 0,
            spared_session: None,
        }
    }

    pub fn user(&self) -> User {
        User::new(Some(self.id), self.username.clone(), self.kind)
    }

    /// Whether it is neither deleted nor suspended.
    pub fn is_active(&self) -> bool {
        !self.deleted && self.suspension.is_none()
    }
}
