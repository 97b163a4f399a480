//! Which usernames there can be.

use std::{fmt, str::FromStr};

use stratego_engine::User;

use super::{AccountError, AccountResult};

const RESERVED: [&str; 2] = ["guest-", "bot-"];
/// Whoever has such a name would pass for the operator, so only an administrator can give it.
const OFFICIAL: [&str; 4] = ["admin", "administrator", "moderator", "support"];

fn is_allowed(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-'
}

/// The name without the spaces around it, if any account could have it.
pub(super) fn possible(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|name| (3..=32).contains(&name.len()) && name.bytes().all(is_allowed))
}

/// The name, if somebody may register it.
pub(super) fn registrable(text: &str) -> AccountResult<&str> {
    let name = choosable(text)?;
    if OFFICIAL.iter().any(|it| it.eq_ignore_ascii_case(name)) { Err(AccountError::OfficialUsername) } else { Ok(name) }
}

/// The name, if an account may be given it.
pub(super) fn choosable(text: &str) -> AccountResult<&str> {
    let name = possible(text).ok_or(AccountError::InvalidUsername)?;
    match RESERVED.into_iter().find(|prefix| name.to_ascii_lowercase().starts_with(prefix)) {
        Some(prefix) => Err(AccountError::ReservedUsername(prefix)),
        None => Ok(name),
    }
}

/// Short names are tried first; each failed `attempt` adds a digit.
pub(super) fn for_guest(attempt: u32) -> String {
    let smallest = 10_u64.pow((4 + attempt).min(18));
    format!("guest-{}", rand::random_range(smallest..10 * smallest))
}

/// A place in the order of names: a name or its beginning, in lower case.
pub struct NameCursor(String);

impl NameCursor {
    pub(super) fn at(user: &User) -> Self {
        Self(user.username.to_ascii_lowercase())
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for NameCursor {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        text.bytes().all(is_allowed).then(|| Self(text.to_ascii_lowercase())).ok_or(())
    }
}

impl fmt::Display for NameCursor {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}
