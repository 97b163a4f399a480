//! Installing, running, watching and backing up the server.

mod backups;
mod check;
mod download;
mod help;
mod hosted;
mod logs;
pub mod metrics;
mod released_manual;
mod reverse_proxy;
mod stand_in;
mod stored;
pub mod support;
mod tls;
mod variables;
