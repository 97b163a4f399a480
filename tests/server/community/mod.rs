//! Recovering, deleting, blocking and moderating accounts.

mod access;
mod blocks;
mod deletion;
mod moderation;
mod recovery;
pub mod support;
mod users;
mod visibility;
