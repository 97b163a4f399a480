//! Why something about a chat is refused.

use crate::http::{Code, Problem};

#[derive(Debug, thiserror::Error, strum::EnumProperty, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum ChatError {
    #[error("This chat is for the board's players and the arbiters.")]
    NotAtBoard,
    #[error("A guest can read the chat, but not write: register first.")]
    GuestInChat,
    #[error("An arbiter has removed you from this tournament.")]
    Removed,
    #[error("Nobody has taken the other seat yet.")]
    NobodyToChatWith,
    /// As with an invitation, it does not say whether that is for a block or a suspension.
    #[error("You cannot write to this user.")]
    ChatSilenced,
}

impl From<ChatError> for Problem {
    fn from(error: ChatError) -> Self {
        match error {
            ChatError::NobodyToChatWith => Code::WrongStatus.broken(&error),
            _ => Code::Forbidden.broken(&error),
        }
    }
}
