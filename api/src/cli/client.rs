//! Requests to the server, and what to make of their failures.

use std::{
    io::{self, BufRead, BufReader},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use anyhow::{Context, ensure};
use serde::{Deserialize, de::DeserializeOwned, de::IgnoredAny};
use serde_json::Value;
use tokio::{
    task::spawn_blocking,
    time::{sleep, timeout},
};
use tokio_tungstenite::{
    WebSocketStream, client_async,
    tungstenite::{self, client::IntoClientRequest},
};
use ureq::{
    Agent, AsSendBody, Body,
    http::{HeaderMap, HeaderValue, Method, Request, Response, StatusCode, Uri},
};
use uuid::Uuid;

use super::report;
use crate::platform::https;

/// The pause before a retry. It is short, since a game's clock may be running.
const PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// The server answers within 5 s.
const LONGEST_REQUEST: Duration = Duration::from_secs(10);
/// The server pings a socket every 15 s.
pub(super) const LONGEST_SILENCE: Duration = Duration::from_secs(25);
const UPLOAD_TRIES: u32 = 10;

pub(super) type WebSocket = WebSocketStream<https::Connection>;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// The same request may succeed after this pause.
    #[error("{0}")]
    Passing(String, Duration),
    #[error("{detail}")]
    Refused { status: u16, detail: String },
    /// No request can succeed, as with a wrong token or address.
    #[error("{0}")]
    Fatal(String),
}

impl Failure {
    /// The server's refusal, by its status.
    pub(super) fn of(status: u16, detail: String, retry_after_s: Option<u64>) -> Self {
        match status {
            429 => Self::Passing(detail, retry_after_s.map_or(PAUSE, Duration::from_secs).clamp(PAUSE, LONGEST_PAUSE)),
            408 | 500.. => Self::passing(detail),
            401 => Self::Fatal(format!("The server refuses the token. {detail}")),
            _ => Self::Refused { status, detail },
        }
    }

    pub(super) fn passing(cause: impl ToString) -> Self {
        Self::Passing(cause.to_string(), PAUSE)
    }

    pub(super) fn unreadable(error: serde_json::Error) -> Self {
        Self::Fatal(format!("The answer is not a Stratego server's: {error}."))
    }

    fn fatal(cause: impl ToString) -> Self {
        Self::Fatal(cause.to_string())
    }
}

impl From<ureq::Error> for Failure {
    fn from(error: ureq::Error) -> Self {
        use ureq::Error::*;
        match &error {
            // This is how rustls reports a certificate that it does not trust.
            Io(io) if io.kind() == io::ErrorKind::InvalidData => Self::fatal(error),
            Io(_) | Timeout(_) | HostNotFound | ConnectionFailed | Protocol(_) => Self::passing(error),
            _ => Self::fatal(error),
        }
    }
}

#[derive(Clone)]
pub(super) struct Client {
    agent: Agent,
    api: Arc<str>,
    authorization: HeaderValue,
    /// Whether the latest request failed for a passing reason, so that an outage is reported only once.
    is_troubled: Arc<AtomicBool>,
}

impl Client {
    pub(super) fn new(server: &str, token: &str) -> anyhow::Result<Self> {
        let is_url = server.parse::<Uri>().is_ok_and(|uri| matches!(uri.scheme_str(), Some("http" | "https")));
        ensure!(is_url, "--server is an address like https://stratego.example, not {server:?}.");
        let api = format!("{}/api/v1", server.trim_end_matches('/').trim_end_matches("/api/v1")).into();
        let authorization = HeaderValue::try_from(format!("Bearer {}", token.trim()));
        let config = Agent::config_builder()
            .tls_config(https::tls_config())
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_connect(Some(LONGEST_REQUEST))
            .timeout_per_read(Some(LONGEST_SILENCE));
        Ok(Self {
            agent: config.build().into(),
            api,
            authorization: authorization.context("The token contains invalid characters.")?,
            is_troubled: Arc::default(),
        })
    }

    pub(super) async fn get<T: DeserializeOwned + Send + 'static>(&self, path: &str) -> Result<T, Failure> {
        self.insist(Method::GET, path, Value::Null).await
    }

    pub(super) async fn post(&self, path: &str, body: Value) -> Result<(), Failure> {
        self.insist(Method::POST, path, body).await.map(|IgnoredAny| ())
    }

    /// Repeats a request until it succeeds or fails for good, so the request must be safe to repeat.
    pub(super) async fn insist<T>(&self, method: Method, path: &str, body: Value) -> Result<T, Failure>
    where
        T: DeserializeOwned + Send + 'static,
    {
        loop {
            match self.attempt(method.clone(), path, &body, None).await {
                Err(Failure::Passing(_, pause)) => sleep(pause).await,
                outcome => return outcome,
            }
        }
    }

    /// Sends a request once.
    pub(super) async fn attempt<T>(
        &self,
        method: Method,
        path: &str,
        body: &Value,
        key: Option<Uuid>,
    ) -> Result<T, Failure>
    where
        T: DeserializeOwned + Send + 'static,
    {
        let (client, path, key) = (self.clone(), path.to_owned(), key.map(|key| ("Idempotency-Key", key.to_string())));
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let exchange = spawn_blocking(move || {
            let text = client.send(method, &path, key, body, Some(LONGEST_REQUEST))?.into_body().read_to_string()?;
            parse(&text)
        });
        self.note(exchange.await.map_err(Failure::fatal)?)
    }

    /// Sends a file, and gives the answer's lines as they come. It makes at most `UPLOAD_TRIES` attempts.
    pub(super) fn upload<T: DeserializeOwned>(
        &self,
        path: &str,
        file: &[u8],
    ) -> Result<impl Iterator<Item = Result<T, Failure>> + use<T>, Failure> {
        let mut tries = 1..UPLOAD_TRIES;
        let answer = loop {
            match self.send(Method::POST, path, None, file, None) {
                Err(Failure::Passing(_, pause)) if tries.next().is_some() => std::thread::sleep(pause),
                outcome => break outcome?,
            }
        };
        Ok(BufReader::new(answer.into_body().into_reader())
            .lines()
            .map(|line| parse(&line.map_err(ureq::Error::from)?)))
    }

    /// Opens the server's socket, signed in.
    pub(super) async fn open_socket(&self) -> Result<WebSocket, Failure> {
        let opening = async {
            let connection =
                https::connect(&self.api.parse().map_err(Failure::fatal)?).await.map_err(ureq::Error::Io)?;
            let url = format!("{}/socket", self.api.replacen("http", "ws", 1));
            let mut request = url.into_client_request().map_err(Failure::fatal)?;
            request.headers_mut().insert("Authorization", self.authorization.clone());
            match client_async(request, connection).await {
                Ok((socket, _)) => Ok(socket),
                Err(tungstenite::Error::Http(answer)) => {
                    let body = String::from_utf8_lossy(answer.body().as_deref().unwrap_or_default());
                    Err(self.failure(answer.status(), answer.headers(), &body))
                }
                Err(error) => Err(Failure::passing(error)),
            }
        };
        self.note(timeout(LONGEST_REQUEST, opening).await.unwrap_or_else(|late| Err(Failure::passing(late))))
    }

    fn send(
        &self,
        method: Method,
        path: &str,
        header: Option<(&str, String)>,
        body: impl AsSendBody,
        limit: Option<Duration>,
    ) -> Result<Response<Body>, Failure> {
        let request = Request::builder().method(method).uri(format!("{}/{path}", self.api));
        let request = header.into_iter().fold(request, |request, (name, value)| request.header(name, value));
        let request = request.header("Authorization", &self.authorization).body(body).map_err(ureq::Error::from)?;
        let answer = self.agent.run(self.agent.configure_request(request).timeout_global(limit).build())?;
        if answer.status().is_success() {
            return Ok(answer);
        }
        let (head, mut body) = answer.into_parts();
        Err(self.failure(head.status, &head.headers, &body.read_to_string().unwrap_or_default()))
    }

    fn failure(&self, status: StatusCode, headers: &HeaderMap, body: &str) -> Failure {
        #[derive(Deserialize)]
        struct Problem {
            detail: String,
        }

        let wait = headers.get("Retry-After").and_then(|value| value.to_str().ok()?.parse().ok());
        match (parse(body), Failure::of(status.as_u16(), status.to_string(), wait)) {
            (Ok(Problem { detail }), _) => Failure::of(status.as_u16(), detail, wait),
            (Err(_), passing @ Failure::Passing(..)) => passing,
            (Err(_), _) => Failure::Fatal(format!("{} answers {status}, and not as a Stratego server does.", self.api)),
        }
    }

    /// Reports a passing failure, unless the one before was one too.
    pub(super) fn note<T>(&self, outcome: Result<T, Failure>) -> Result<T, Failure> {
        let is_troubled = matches!(outcome, Err(Failure::Passing(..)));
        if let (false, Err(Failure::Passing(cause, _))) =
            (self.is_troubled.swap(is_troubled, Ordering::Relaxed), &outcome)
        {
            report(format_args!("Waiting for {}: {cause}", self.api));
        }
        outcome
    }
}

pub(super) fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Failure> {
    serde_json::from_str(json).map_err(Failure::unreadable)
}
