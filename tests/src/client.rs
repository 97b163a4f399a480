//! An HTTP client that fails the test on anything unexpected.

use std::time::Duration;

use serde_json::{Value, json};
use ureq::{
    Agent, Body,
    http::{self, HeaderMap},
};

use crate::{PATIENCE, Server, Socket, Stream};

pub const PASSWORD: &str = "correct horse ♞";

/// A stream may be open for a whole test, however slowly that runs. [`Stream`] limits the wait for each message.
const LONGEST_STREAM: Duration = Duration::from_secs(600);

/// Paths that do not begin with a slash are under `/api/v1`.
#[derive(Clone)]
pub struct Client {
    agent: Agent,
    url: String,
    headers: Vec<(String, Vec<u8>)>,
    /// The answer that gave it its token, or `null`.
    pub session: Value,
}

pub struct Response {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    pub bytes: Vec<u8>,
}

impl Server {
    pub fn guest(&self) -> Client {
        self.anonymous().signed_in(self.anonymous().post("auth/guest", json!({})))
    }

    pub fn account(&self, username: &str) -> Client {
        self.anonymous()
            .signed_in(self.anonymous().post("auth/register", json!({"username": username, "password": PASSWORD})))
    }
}

impl Client {
    pub(crate) fn new(url: String) -> Self {
        let config = Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        Self { agent: config.build().into(), url, headers: Vec::new(), session: Value::Null }
    }

    pub fn signed_in(&self, session: Value) -> Self {
        Self { session: session.clone(), ..self.bearing(session["access_token"].as_str().unwrap()) }
    }

    pub fn bearing(&self, token: &str) -> Self {
        self.with("Authorization", format!("Bearer {token}"))
    }

    /// The same user with a program's token, which outlasts any skip of time.
    pub fn lasting(&self) -> Self {
        self.bearing(self.post("me/tokens", json!({"name": "test"}))["token"].as_str().unwrap())
    }

    /// The same account with a program's token that has these scopes.
    pub fn scoped(&self, scopes: &[&str]) -> Self {
        self.bearing(self.post("me/tokens", json!({"name": "scoped", "scopes": scopes}))["token"].as_str().unwrap())
    }

    /// This client, also sending a header.
    pub fn with(&self, name: &str, value: impl AsRef<[u8]>) -> Self {
        let mut client = self.clone();
        client.headers.retain(|(other, _)| other != name);
        client.headers.push((name.to_owned(), value.as_ref().to_vec()));
        client
    }

    /// The same user at a server, on new connections: for another server, or one that was restarted.
    pub fn at(&self, server: &Server) -> Self {
        Self { headers: self.headers.clone(), session: self.session.clone(), ..server.anonymous() }
    }

    /// Its session's access token.
    pub fn token(&self) -> &str {
        self.session["access_token"].as_str().unwrap()
    }

    /// The token that it sends, which may be a program's.
    pub fn bearer(&self) -> &str {
        let (_, value) = self.headers.iter().find(|(name, _)| name == "Authorization").unwrap();
        str::from_utf8(value).unwrap().trim_start_matches("Bearer ")
    }

    pub fn user(&self) -> &Value {
        &self.session["user"]
    }

    /// Who the server takes it for, in the form of a session's `user`.
    #[track_caller]
    pub fn me(&self) -> Value {
        let me = self.get("me");
        json!({"id": me["id"], "username": me["username"], "kind": me["kind"]})
    }

    fn open(
        &self,
        method: &str,
        path: &str,
        body: &[u8],
        limit: Duration,
    ) -> Result<http::Response<Body>, ureq::Error> {
        let url = format!("{}{}{path}", self.url, if path.starts_with('/') { "" } else { "/api/v1/" });
        let request = http::Request::builder().method(method).uri(url);
        let request =
            self.headers.iter().fold(request, |request, (name, value)| request.header(name, value.as_slice()));
        if matches!(method, "POST" | "PUT" | "PATCH") {
            self.agent.run(self.agent.configure_request(request.body(body)?).timeout_global(Some(limit)).build())
        } else {
            self.agent.run(self.agent.configure_request(request.body(())?).timeout_global(Some(limit)).build())
        }
    }

    /// For when the server may be gone.
    pub fn try_send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Result<Response, ureq::Error> {
        let (head, mut body) = self.open(method, path, body.as_ref(), 2 * PATIENCE)?.into_parts();
        let bytes = body.with_config().limit(u64::MAX).read_to_vec()?;
        let text = String::from_utf8_lossy(&bytes).into_owned();
        Ok(Response { status: head.status.as_u16(), headers: head.headers, text, bytes })
    }

    #[track_caller]
    pub fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Response {
        self.try_send(method, path, body).unwrap()
    }

    #[track_caller]
    pub fn call(&self, method: &str, path: &str, body: Value) -> Response {
        self.send(method, path, body.to_string())
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        self.send("GET", path, "").success()
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Value {
        self.call("POST", path, body).success()
    }

    #[track_caller]
    pub fn put(&self, path: &str, body: Value) -> Value {
        self.call("PUT", path, body).success()
    }

    /// The problem, if the request is refused. Any other answer is left unread, so it may be a stream.
    #[track_caller]
    pub fn problem(&self, method: &str, path: &str, body: &Value) -> Option<Value> {
        let mut answer = self.open(method, path, body.to_string().as_bytes(), PATIENCE).unwrap();
        (answer.status().as_u16() >= 400).then(|| answer.body_mut().read_to_string().unwrap().parse().unwrap())
    }

    /// Every item of a paged list.
    #[track_caller]
    pub fn all(&self, path: &str) -> Vec<Value> {
        let (mut page, mut items) = (self.get(path), Vec::new());
        loop {
            items.append(page["items"].as_array_mut().unwrap());
            let Some(cursor) = page["next"].as_str() else { return items };
            page = self.get(&format!("{path}{}cursor={cursor}", if path.contains('?') { '&' } else { '?' }));
        }
    }

    #[track_caller]
    pub fn stream(&self, path: &str) -> Stream {
        Stream::new(self.open("GET", path, b"", LONGEST_STREAM).unwrap())
    }

    #[track_caller]
    pub fn socket(&self) -> Socket {
        self.try_socket().unwrap()
    }

    /// The upgrade has this client's headers.
    pub fn try_socket(&self) -> tungstenite::Result<Socket> {
        Socket::open(self.url.trim_start_matches("http://"), &self.headers)
    }

    /// `None` if the server is gone or unavailable.
    #[track_caller]
    pub fn try_stream(&self, path: &str) -> Option<Stream> {
        self.open("GET", path, b"", LONGEST_STREAM).ok().filter(|response| response.status() != 503).map(Stream::new)
    }
}

impl Response {
    /// `null` for an empty body.
    #[track_caller]
    pub fn json(&self) -> Value {
        if self.text.is_empty() { Value::Null } else { serde_json::from_str(&self.text).unwrap() }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }

    #[track_caller]
    pub fn success(&self) -> Value {
        assert!((200..300).contains(&self.status), "{}: {}", self.status, self.text);
        self.json()
    }

    /// Checks that this is a problem with this status and code, and returns its detail.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        assert_eq!(
            self.header("content-type"),
            Some("application/problem+json"),
            "wanted {code}, got {}: {:.300}",
            self.status,
            self.text
        );
        let problem = self.json();
        assert_eq!(
            (self.status, &problem["status"], &problem["code"]),
            (status, &json!(status), &json!(code)),
            "{problem}"
        );
        problem["detail"].as_str().unwrap().to_owned()
    }
}

/// One field of each item.
pub fn column(items: &Value, field: &str) -> Value {
    items.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}
