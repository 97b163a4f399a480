//! A server for strangers: chat, sealed setups, reports and moderation.

pub mod chat;
mod content;
mod desk;
mod lobby;
mod reports;
pub mod sealed;
