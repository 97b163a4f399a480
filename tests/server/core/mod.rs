//! Accounts, setting up, playing and replaying.

mod openapi;
