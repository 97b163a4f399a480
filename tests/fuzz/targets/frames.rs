//! The text of a frame that a client sends on the socket.

#![no_main]

// These files alone, since the whole server takes long to compile for a fuzzer.
#[allow(dead_code)]
#[path = "../../../api/src/http/json.rs"]
mod json;
#[allow(dead_code)]
#[path = "../../../api/src/follow/socket/requests.rs"]
mod requests;

use http::{ApiResult, Code, Problem, read_json};
use requests::{AuthRequest, Followed, Kind, MoveRequest, PingRequest, read_envelope};
use serde_json::{Value, json};

/// The server's problems, without what makes them HTTP.
mod http {
    use std::fmt::Display;

    pub use crate::json::read_json;

    pub type ApiResult<T> = Result<T, Problem>;
    pub struct Problem(pub String);
    pub enum Code {
        MalformedRequest,
    }

    impl Code {
        pub fn because(self, detail: impl Display) -> Problem {
            Problem::invalid(detail)
        }
    }

    impl Problem {
        pub fn invalid(detail: impl Display) -> Self {
            Self(detail.to_string())
        }

        pub fn at_field(self, _: &str) -> Self {
            self
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (id, kind) = read_envelope(text);
    if let Ok(sent) = serde_json::from_str::<Value>(text)
        && id.is_some()
    {
        assert_eq!(json!(id), sent["id"]);
    }
    let outcome = kind.and_then(|kind| match kind {
        Kind::Auth => read_json::<AuthRequest>(text).map(drop),
        Kind::Follow | Kind::Unfollow => Followed::read(text).map(drop),
        Kind::Move => read_json::<MoveRequest>(text).map(drop),
        Kind::Ping => read_json::<PingRequest>(text).map(drop),
    });
    if let Err(Problem(detail)) = outcome {
        assert!(detail.ends_with('.'), "{detail}");
    }
});
