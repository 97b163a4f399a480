//! An account, with all that is stored of it.

use stratego_engine::{User, UserKind};
use uuid::Uuid;

#[derive(Clone)]
pub struct Account {
    pub id: Uuid,
    pub username: String,
    pub kind: UserKind,
    pub password_hash: Option<String>,
    pub suspended: bool,
    pub deleted: bool,
    pub admin: bool,
    pub(super) recovery_sha256: Option<Vec<u8>>,
    pub(super) generation: i32,
    pub(super) spared_session: Option<Uuid>,
}

impl Account {
    pub(super) fn new(id: Uuid, username: String, kind: UserKind, password_hash: Option<String>) -> Self {
        let (suspended, deleted, admin) = (false, false, false);
        Self {
            id,
            username,
            kind,
            password_hash,
            suspended,
            deleted,
            admin,
            recovery_sha256: None,
            generation: 0,
            spared_session: None,
        }
    }

    pub fn user(&self) -> User {
        User::new(Some(self.id), self.username.clone(), self.kind)
    }
}
