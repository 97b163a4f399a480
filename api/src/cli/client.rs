//! Requests to the server, and what to make of their failures.

use std::{
    io::{self, BufRead, BufReader, Read},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use anyhow::{Context, ensure};
use serde::{Deserialize, de::DeserializeOwned, de::IgnoredAny};
use serde_json::Value;
use tokio::{sync::mpsc, task::spawn_blocking, time::sleep};
use ureq::{
    Agent, AsSendBody, Body,
    http::{HeaderValue, Method, Request, Response, Uri},
};
use uuid::Uuid;

use super::report;
use crate::platform::https;

/// The pause before a retry. It is short, since a game's clock may be running.
const PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// The server answers within 5 s.
const LONGEST_REQUEST: Duration = Duration::from_secs(10);
/// A stream has a comment every 15 s.
const LONGEST_SILENCE: Duration = Duration::from_secs(25);
const UPLOAD_TRIES: u32 = 10;
const LONGEST_MESSAGE: u64 = 1 << 20;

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

impl From<ureq::Error> for Failure {
    fn from(error: ureq::Error) -> Self {
        use ureq::Error::*;
        match &error {
            // This is how rustls reports a certificate that it does not trust.
            Io(io) if io.kind() == io::ErrorKind::InvalidData => Self::Fatal(error.to_string()),
            Io(_) | Timeout(_) | HostNotFound | ConnectionFailed | Protocol(_) => {
                Self::Passing(error.to_string(), PAUSE)
            }
            _ => Self::Fatal(error.to_string()),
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
        self.note(exchange.await.map_err(|error| Failure::Fatal(error.to_string()))?)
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

    /// The account's games as they change, whatever happens to the connection. A failure is the last item.
    pub(super) fn follow<Game: DeserializeOwned + Send + 'static>(&self) -> mpsc::Receiver<Result<Game, Failure>> {
        let (client, (sender, receiver)) = (self.clone(), mpsc::channel(64));
        std::thread::spawn(move || {
            let mut last_id = None;
            while !sender.is_closed() {
                match client.note(client.read_stream(&mut last_id, &sender)) {
                    Ok(()) => std::thread::sleep(PAUSE),
                    Err(Failure::Passing(_, pause)) => std::thread::sleep(pause),
                    Err(failure) => return drop(sender.blocking_send(Err(failure))),
                }
            }
        });
        receiver
    }

    fn read_stream<Game: DeserializeOwned>(
        &self,
        last_id: &mut Option<String>,
        games: &mpsc::Sender<Result<Game, Failure>>,
    ) -> Result<(), Failure> {
        let resume = last_id.clone().map(|id| ("Last-Event-ID", id));
        let answer = self.note(self.send(Method::GET, "me/stream", resume, String::new(), None))?;
        let (mut stream, mut id) = (BufReader::new(answer.into_body().into_reader()), None);
        loop {
            let mut line = String::new();
            stream.by_ref().take(LONGEST_MESSAGE).read_line(&mut line).map_err(ureq::Error::from)?;
            let Some(line) = line.strip_suffix('\n') else { return Ok(()) };
            match line.split_once(": ") {
                Some(("id", value)) => id = Some(value.to_owned()),
                Some(("data", json)) => {
                    games.blocking_send(Ok(parse(json)?)).ok();
                    last_id.clone_from(&id);
                }
                _ => {}
            }
        }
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
        if answer.status().is_success() { Ok(answer) } else { Err(self.failure(answer)) }
    }

    fn failure(&self, mut answer: Response<Body>) -> Failure {
        #[derive(Deserialize)]
        struct Problem {
            detail: String,
        }

        let wait = answer.headers().get("Retry-After").and_then(|value| value.to_str().ok()?.parse().ok());
        let problem = answer.body_mut().read_to_string().ok().and_then(|text| parse::<Problem>(&text).ok());
        let (status, detail) = (answer.status(), problem.map(|problem| problem.detail));
        match (status.as_u16(), detail) {
            (429, detail) => {
                let pause = wait.map_or(PAUSE, Duration::from_secs).clamp(PAUSE, LONGEST_PAUSE);
                Failure::Passing(detail.unwrap_or(status.to_string()), pause)
            }
            (408 | 500.., detail) => Failure::Passing(detail.unwrap_or(status.to_string()), PAUSE),
            (401, Some(detail)) => Failure::Fatal(format!("The server refuses the token. {detail}")),
            (status, Some(detail)) => Failure::Refused { status, detail },
            (_, None) => Failure::Fatal(format!("{} answers {status}, and not as a Stratego server does.", self.api)),
        }
    }

    fn note<T>(&self, outcome: Result<T, Failure>) -> Result<T, Failure> {
        let is_troubled = matches!(outcome, Err(Failure::Passing(..)));
        if let (false, Err(Failure::Passing(cause, _))) =
            (self.is_troubled.swap(is_troubled, Ordering::Relaxed), &outcome)
        {
            report(format_args!("Waiting for {}: {cause}", self.api));
        }
        outcome
    }
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Failure> {
    serde_json::from_str(json)
        .map_err(|error| Failure::Fatal(format!("The answer is not a Stratego server's: {error}.")))
}
