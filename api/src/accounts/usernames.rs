//! Which usernames there can be.

use crate::error::{Answer, Problem};

const RESERVED: [&str; 2] = ["guest-", "bot-"];

/// The name without the spaces around it, if any account could have it.
pub fn possible_username(text: &str) -> Option<&str> {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-';
    Some(text.trim()).filter(|name| (3..=32).contains(&name.len()) && name.bytes().all(allowed))
}

/// The name, if somebody may register it.
pub(super) fn choosable(text: &str) -> Answer<&str> {
    let name = possible_username(text)
        .ok_or_else(|| Problem::invalid("`username` is 3 to 32 of the characters A-Z, a-z, 0-9, _ and -."))?;
    match RESERVED.into_iter().find(|prefix| name.to_ascii_lowercase().starts_with(prefix)) {
        Some(prefix) => {
            Err(Problem::invalid(format_args!("`username` may not begin with {prefix}: such names are the server's.")))
        }
        None => Ok(name),
    }
}

/// Short names are tried first; each failed `attempt` adds a digit.
pub(super) fn for_guest(attempt: u32) -> String {
    let smallest = 10_u64.pow((4 + attempt).min(18));
    format!("guest-{}", rand::random_range(smallest..10 * smallest))
}
