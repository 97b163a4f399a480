//! What tests and benchmarks need to drive the real server on real PostgreSQL.

mod client;
mod commands;
mod database;
mod matches;
mod page;
mod raw;
mod server;
mod socket;
mod stream;
mod timing;

pub use client::{Client, PASSWORD, Response, column};
pub use commands::{assert_says, copy_settings, outcome, printed, write_script};
pub use database::{Database, postgres_programs, scratch_folder, scratch_folder_in, stored_release};
pub use matches::{Match, path_of};
pub use page::{Page, installed_program};
pub use raw::{Raw, allow_many_sockets};
pub use server::{Launch, Server, program};
pub use socket::Socket;
pub use stream::{Message, Stream};
pub use timing::{DAY, HOUR, MINUTE, PATIENCE, SECOND, at_once, eventually, together};
