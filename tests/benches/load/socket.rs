//! Just enough of a WebSocket's client, since the load shares its cores with what it measures.

use std::io::{self, ErrorKind};

use stratego_tests::Server;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::wire::{Request, Wire};

const UPGRADE: &str = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
                       Sec-WebSocket-Key: c3RyYXRlZ28tYmVuY2htaw==\r\n";
const MASK: [u8; 4] = [0x37, 0xfa, 0x21, 0x3d];
const TEXT: u8 = 0x81;
const PING: u8 = 0x89;
const PONG: u8 = 0x8a;

pub struct Socket {
    wire: Wire,
    /// How much of what the wire has received is read.
    read: usize,
}

pub fn upgrade() -> Request {
    Request::anonymous("/api/v1/socket", UPGRADE)
}

/// A request as a client's frame.
pub fn frame(text: &str) -> Request {
    masked(TEXT, text.as_bytes())
}

fn masked(kind: u8, payload: &[u8]) -> Request {
    let mut bytes = match payload.len() {
        length @ ..126 => vec![kind, 0x80 | length as u8],
        length => [[kind, 0x80 | 126], (length as u16).to_be_bytes()].concat(),
    };
    bytes.extend(MASK);
    bytes.extend(payload.iter().zip(MASK.iter().cycle()).map(|(byte, mask)| byte ^ mask));
    Request(bytes)
}

/// The browser does so on every screen.
pub fn follow_me() -> Request {
    frame(r#"{"type":"follow","id":2,"topic":"me"}"#)
}

pub fn auth(token: &str) -> Request {
    frame(&format!(r#"{{"type":"auth","id":1,"token":"{token}"}}"#))
}

impl Socket {
    /// Signs in as a browser does.
    pub async fn open(server: &Server, token: Option<&str>) -> Self {
        let mut socket = Self::on(Wire::to(server).await).await.unwrap();
        if let Some(token) = token {
            socket.ask(&auth(token)).await;
        }
        socket
    }

    pub async fn on(mut wire: Wire) -> io::Result<Self> {
        if wire.try_ask(&upgrade()).await? != 101 {
            return Err(ErrorKind::ConnectionRefused.into());
        }
        wire.received.clear();
        Ok(Self { wire, read: 0 })
    }

    /// Anything but `ok` ends the benchmark. What comes before the answer is dropped.
    pub async fn ask(&mut self, request: &Request) {
        self.send(request).await;
        self.wait_for(&[r#"{"type":"ok""#]).await;
    }

    pub async fn send(&mut self, request: &Request) {
        self.wire.send(request).await.unwrap();
    }

    /// Whether the answer is `ok`.
    pub async fn try_ask(&mut self, request: &Request) -> io::Result<bool> {
        self.wire.send(request).await?;
        loop {
            let text = self.next().await?;
            if text.starts_with(r#"{"type":"ok""#) || is_problem(text) {
                return Ok(!is_problem(text));
            }
        }
    }

    /// Reads until each of these texts has come, in any order. A problem ends the benchmark.
    pub async fn wait_for(&mut self, texts: &[&str]) {
        let mut missing = texts.to_vec();
        while !missing.is_empty() {
            let text = self.next().await.unwrap();
            assert!(!is_problem(text), "{text}");
            missing.retain(|wanted| !text.contains(wanted));
        }
    }

    /// Reads for ever, and answers pings.
    pub async fn listen(&mut self) {
        loop {
            self.next().await.unwrap();
        }
    }

    async fn next(&mut self) -> io::Result<&str> {
        loop {
            let Wire { socket, received } = &mut self.wire;
            let Some((kind, head, length)) = whole_frame(&received[self.read..]) else {
                received.drain(..std::mem::take(&mut self.read));
                if socket.read_buf(received).await? == 0 {
                    return Err(ErrorKind::UnexpectedEof.into());
                }
                continue;
            };
            self.read += head + length;
            match kind {
                PING => socket.write_all(&masked(PONG, b"").0).await?,
                TEXT => return Ok(str::from_utf8(&self.wire.received[self.read - length..self.read]).unwrap()),
                _ => return Err(ErrorKind::ConnectionAborted.into()),
            }
        }
    }
}

fn is_problem(text: &str) -> bool {
    text.starts_with(r#"{"type":"problem""#)
}

/// The first frame's kind, and the lengths of its head and payload.
fn whole_frame(bytes: &[u8]) -> Option<(u8, usize, usize)> {
    let (head, length) = match bytes.get(1)? {
        126 => (4, u16::from_be_bytes(*bytes[2..].first_chunk()?).into()),
        127 => (10, u64::from_be_bytes(*bytes[2..].first_chunk()?) as usize),
        &length => (2, length.into()),
    };
    (bytes.len() >= head + length).then_some((bytes[0], head, length))
}
