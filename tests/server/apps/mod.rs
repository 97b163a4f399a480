//! Sign-in for apps, scopes and push.

mod delivery;
mod messages;
pub mod push_service;
mod scopes;
mod sign_in;
mod subscriptions;
