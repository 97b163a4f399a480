//! Who sits at a game.

use serde::Serialize;
use strum::{Display, VariantArray, VariantNames};
use uuid::Uuid;

use crate::names::impl_names;

/// A player as the log knows it. An account's name can change, so only its id is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    /// Somebody with an account.
    Account(Uuid),
    /// A name in an imported record.
    Imported(String),
}

impl Player {
    /// The account's id, if there is one.
    pub fn account(&self) -> Option<Uuid> {
        match self {
            Self::Account(id) => Some(*id),
            Self::Imported(_) => None,
        }
    }

    /// The player as viewers get it; `names` looks accounts up.
    pub(crate) fn user(&self, names: impl Fn(Uuid) -> User) -> User {
        match self {
            Self::Account(id) => names(*id),
            Self::Imported(name) => User::new(None, name.clone(), UserKind::Imported),
        }
    }
}

/// `user`: a registered person. `guest`: not registered. `bot`: an account run by a program. `builtin`: one of the
/// server's bots. `imported`: a name in a record. `entrant`: a name in a tournament at tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Display, VariantArray, VariantNames)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum UserKind {
    /// A registered person.
    User,
    /// Somebody who has not registered.
    Guest,
    /// An account run by a program.
    Bot,
    /// One of the server's bots.
    Builtin,
    /// A name in a record.
    Imported,
    /// A name in a tournament at tables.
    Entrant,
}

impl_names!(UserKind, "kind of user");

/// Somebody who plays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct User {
    /// The account; `null` for an imported name or an entrant.
    pub id: Option<Uuid>,
    /// Unique among accounts, whatever the letter case. An imported name or an entrant's may be any text.
    pub username: String,
    /// What sort of player this is.
    pub kind: UserKind,
}

impl User {
    /// A user with these fields.
    pub fn new(id: Option<Uuid>, username: String, kind: UserKind) -> Self {
        Self { id, username, kind }
    }
}
