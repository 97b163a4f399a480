//! A client of the socket, which keeps each game up to date from its changes.

use std::{
    collections::{HashMap, VecDeque},
    io::ErrorKind,
    net::TcpStream,
    time::Instant,
};

use serde_json::{Value, json};
use stratego_engine::Square;
use tungstenite::{Error, HandshakeError, Message, WebSocket, client::IntoClientRequest, http::HeaderName};

use crate::PATIENCE;

pub struct Socket {
    /// For frames that no client should send.
    pub raw: WebSocket<TcpStream>,
    latest_id: u64,
    /// What has been read while an answer was awaited.
    unread: VecDeque<Value>,
    games: HashMap<String, Value>,
    /// Every frame's text, as it was sent.
    pub transcript: Vec<String>,
    close_code: Option<u16>,
}

impl Socket {
    pub(crate) fn open(address: &str, headers: &[(String, Vec<u8>)]) -> Result<Self, Error> {
        let stream = TcpStream::connect(address)?;
        stream.set_read_timeout(Some(PATIENCE)).and(stream.set_nodelay(true))?;
        let mut request = format!("ws://{address}/api/v1/socket").into_client_request()?;
        for (name, value) in headers {
            request.headers_mut().insert(name.parse::<HeaderName>()?, value.as_slice().try_into()?);
        }
        let (raw, _) = tungstenite::client(request, stream).map_err(|error| match error {
            HandshakeError::Failure(error) => error,
            HandshakeError::Interrupted(_) => Error::Io(ErrorKind::TimedOut.into()),
        })?;
        Ok(Self {
            raw,
            latest_id: 0,
            unread: VecDeque::new(),
            games: HashMap::new(),
            transcript: Vec::new(),
            close_code: None,
        })
    }

    /// Gives the request an id, and returns that.
    pub fn send(&mut self, mut request: Value) -> u64 {
        self.latest_id += 1;
        request["id"] = self.latest_id.into();
        // A broken connection shows when the answer is read.
        self.raw.send(Message::text(request.to_string())).ok();
        self.latest_id
    }

    /// `None` if the socket ends first. Other messages are kept.
    pub fn answer_to(&mut self, id: u64) -> Option<Value> {
        loop {
            if let Some(place) = self.unread.iter().position(|message| message["id"] == id) {
                return self.unread.remove(place);
            }
            self.read()?;
        }
    }

    pub fn try_ask(&mut self, request: Value) -> Option<Value> {
        let id = self.send(request);
        self.answer_to(id)
    }

    #[track_caller]
    pub fn ok(&mut self, request: Value) -> Value {
        let answer = self.try_ask(request).expect("the socket is open");
        assert_eq!(answer["type"], "ok", "{answer}");
        answer
    }

    /// Checks that the answer is a problem with this status and code, and returns its detail.
    #[track_caller]
    pub fn refused(&mut self, request: Value, status: u16, code: &str) -> String {
        let answer = self.try_ask(request).expect("the socket is open");
        assert_eq!(
            json!([answer["type"], answer["status"], answer["code"]]),
            json!(["problem", status, code]),
            "{answer}"
        );
        answer["detail"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn follow(&mut self, topic: &str) {
        self.ok(json!({"type": "follow", "topic": topic}));
    }

    #[track_caller]
    pub fn follow_game(&mut self, id: &str) {
        self.ok(json!({"type": "follow", "topic": "game", "game": id}));
    }

    /// The next message that fits. Those before it are dropped.
    #[track_caller]
    pub fn until(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        self.find(|message| fits(message)).expect("the socket is open")
    }

    /// The game as its messages have made it, once that fits. `None` if the socket ends first.
    pub fn game_when(&mut self, id: &str, fits: impl Fn(&Value) -> bool) -> Option<Value> {
        while !self.games.get(id).is_some_and(&fits) {
            self.read()?;
        }
        self.games.get(id).cloned()
    }

    /// Reads to the end.
    pub fn close_code(&mut self) -> Option<u16> {
        while self.read().is_some() {}
        self.close_code
    }

    /// Reads one message. A socket that sends only pings fails the test.
    fn read(&mut self) -> Option<()> {
        let began = Instant::now();
        loop {
            let frame = self.raw.read();
            assert!(began.elapsed() < PATIENCE, "the socket has fallen silent after {:?}", self.transcript.last());
            match frame.ok()? {
                Message::Text(text) => {
                    let message: Value = text.parse().unwrap();
                    self.apply(&message);
                    self.transcript.push(text.to_string());
                    self.unread.push_back(message);
                    return Some(());
                }
                Message::Close(frame) => self.close_code = frame.map(|frame| frame.code.into()),
                _ => {}
            }
        }
    }

    fn apply(&mut self, message: &Value) {
        if message["type"] == "game" {
            self.games.insert(message["game"]["id"].as_str().unwrap().to_owned(), message["game"].clone());
        } else if message["type"] == "change" {
            let game = self.games.get_mut(message["game"].as_str().unwrap()).unwrap().as_object_mut().unwrap();
            game.extend(message["set"].as_object().unwrap().clone());
            let (pieces, squares) = (game["pieces"].as_array_mut().unwrap(), message["squares"].as_object().unwrap());
            pieces.retain(|piece| !squares.contains_key(piece["square"].as_str().unwrap()));
            pieces.extend(squares.values().filter(|piece| !piece.is_null()).cloned());
            pieces.sort_by_key(|piece| piece["square"].as_str().unwrap().parse::<Square>().unwrap().index());
        }
    }
}

impl Iterator for Socket {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        self.unread.pop_front().or_else(|| self.read().and_then(|()| self.unread.pop_front()))
    }
}
