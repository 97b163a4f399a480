//! Databases as hosts provide them: behind a pooler, shared with other roles, or with a standby.

mod failover;
mod hosts;
mod node;
mod other_roles;
mod poolers;
mod replica;
mod settings;
