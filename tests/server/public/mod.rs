//! A server for strangers: chat, sealed setups, reports and moderation.

mod chat;
mod content;
mod desk;
mod lobby;
mod reports;
mod sealed;
