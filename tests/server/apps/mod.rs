//! Sign-in for apps, scopes and push.

mod delivery;
mod messages;
mod push_service;
mod scopes;
mod sign_in;
mod subscriptions;
