//! Clients at several addresses.

use stratego_tests::{Client, Launch, Raw, Server};

/// With limits on, behind a proxy that names each client's address.
pub fn launch() -> Launch {
    Launch::with_limits().set("STRATEGO_TRUSTED_PROXIES", "127.0.0.1")
}

fn address(host: usize) -> String {
    format!("192.0.2.{host}")
}

pub fn guest_at(server: &Server, host: usize) -> Client {
    server.guest().with("X-Forwarded-For", address(host))
}

/// Sends a request's head, of which `rest` is the end, and reads nothing.
pub fn unread(server: &Server, host: usize, client: &Client, request: &str, rest: &str) -> Raw {
    let (method, path) = request.split_once(' ').unwrap();
    server.raw(&format!(
        "{method} /api/v1/{path} HTTP/1.1\nHost: x\nX-Forwarded-For: {}\nAuthorization: Bearer {}\n{rest}\n",
        address(host),
        client.token()
    ))
}

/// How many of the server's queries wait for a lock.
pub fn blocked_queries(server: &Server) -> i64 {
    server.count("pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'")
}
