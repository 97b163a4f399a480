//! The socket: it brings the states of the account's games, and carries the moves. It is opened again when it breaks.

use std::{
    collections::{HashMap, HashSet},
    convert::Infallible,
};

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use tokio::{
    sync::{mpsc, oneshot},
    time::{sleep, timeout},
};
use tokio_tungstenite::tungstenite::Message as Frame;
use uuid::Uuid;

use super::{
    client::{Client, Failure, LONGEST_SILENCE, WebSocket, parse},
    wire::Game,
};

type Fields = Map<String, Value>;
type Reply = oneshot::Sender<Result<(), Failure>>;
/// The account's games as they change. A failure is the last item.
pub(super) type States = mpsc::Receiver<Result<Game, Failure>>;

#[derive(Clone)]
pub(super) struct Socket(mpsc::Sender<(Value, Reply)>);

impl Socket {
    pub(super) fn open(client: Client) -> (Self, States) {
        let ((requests, moves), (states, receiver)) = (mpsc::channel(1), mpsc::channel(64));
        tokio::spawn(Link { client, moves, states, unfinished: HashSet::new() }.run());
        (Self(requests), receiver)
    }

    /// Repeats the move until it is played or refused, which its `after_ply` makes safe.
    pub(super) async fn play(&self, request: Value) -> Result<(), Failure> {
        loop {
            let (reply, answer) = oneshot::channel();
            self.0.send((request.clone(), reply)).await.map_err(|_| Failure::Fatal("The socket has ended.".into()))?;
            match answer.await.unwrap_or_else(|broken| Err(Failure::passing(broken))) {
                Err(Failure::Passing(_, pause)) => sleep(pause).await,
                outcome => return outcome,
            }
        }
    }
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Message {
    Ok {
        id: u64,
    },
    Problem {
        id: u64,
        status: u16,
        detail: String,
        retry_after_s: Option<u64>,
    },
    Summary {
        game: Box<Game>,
    },
    Game {
        game: Fields,
    },
    Change {
        game: Uuid,
        set: Fields,
    },
    #[serde(other)]
    Other,
}

/// What outlasts a connection.
struct Link {
    client: Client,
    moves: mpsc::Receiver<(Value, Reply)>,
    states: mpsc::Sender<Result<Game, Failure>>,
    unfinished: HashSet<Uuid>,
}

impl Link {
    async fn run(mut self) {
        loop {
            let Err(failure) = self.connect().await;
            let Failure::Passing(_, pause) = failure else { return drop(self.states.send(Err(failure)).await) };
            self.client.note::<()>(Err(failure)).ok();
            sleep(pause).await;
        }
    }

    async fn connect(&mut self) -> Result<Infallible, Failure> {
        let socket = self.client.open_socket().await?;
        let unlisted = self.unfinished.clone();
        Connection { link: self, socket, latest_id: 0, asked: HashMap::new(), followed: HashMap::new(), unlisted }
            .run()
            .await
    }
}

enum Asked {
    Me,
    Game(Uuid),
    Move(Reply),
    Unfollow,
}

struct Connection<'a> {
    link: &'a mut Link,
    socket: WebSocket,
    latest_id: u64,
    asked: HashMap<u64, Asked>,
    followed: HashMap<Uuid, Fields>,
    /// The games from before the break that `me` has not listed. They have ended meanwhile.
    unlisted: HashSet<Uuid>,
}

impl Connection<'_> {
    async fn run(mut self) -> Result<Infallible, Failure> {
        self.ask(json!({"type": "follow", "topic": "me"}), Asked::Me).await?;
        loop {
            tokio::select! {
                Some((request, reply)) = self.link.moves.recv() => self.ask(request, Asked::Move(reply)).await?,
                frame = timeout(LONGEST_SILENCE, self.socket.next()) => match frame.map_err(Failure::passing)? {
                    Some(Ok(Frame::Text(text))) => self.take(parse(&text)?).await?,
                    Some(Ok(Frame::Close(_))) | None => return Err(Failure::passing("the socket has closed")),
                    Some(Ok(_)) => {}
                    Some(Err(error)) => return Err(Failure::passing(error)),
                },
            }
        }
    }

    async fn ask(&mut self, mut request: Value, asked: Asked) -> Result<(), Failure> {
        self.latest_id += 1;
        request["id"] = self.latest_id.into();
        self.asked.insert(self.latest_id, asked);
        let sending = timeout(LONGEST_SILENCE, self.socket.send(Frame::text(request.to_string())));
        sending.await.map_err(Failure::passing)?.map_err(Failure::passing)
    }

    async fn follow(&mut self, game: Uuid) -> Result<(), Failure> {
        self.followed.insert(game, Fields::new());
        self.ask(json!({"type": "follow", "topic": "game", "game": game}), Asked::Game(game)).await
    }

    async fn take(&mut self, message: Message) -> Result<(), Failure> {
        let game = match message {
            Message::Ok { id } => return self.take_answer(id, Ok(())).await,
            Message::Problem { id, status, detail, retry_after_s } => {
                return self.take_answer(id, Err(Failure::of(status, detail, retry_after_s))).await;
            }
            Message::Summary { game } => {
                self.unlisted.remove(&game.id);
                if game.result.is_none() && self.followed.contains_key(&game.id) {
                    return Ok(());
                }
                // Only a whole game has the latest moves.
                if game.result.is_none() && game.you.is_some() && game.has_both_players() {
                    self.follow(game.id).await?;
                }
                *game
            }
            Message::Game { game: fields } => {
                let game = read(&fields)?;
                self.followed.entry(game.id).and_modify(|known| *known = fields);
                game
            }
            Message::Change { game, set } if let Some(fields) = self.followed.get_mut(&game) => {
                fields.extend(set);
                read(fields)?
            }
            Message::Change { .. } | Message::Other => return Ok(()),
        };
        self.pass_on(game).await
    }

    async fn take_answer(&mut self, id: u64, outcome: Result<(), Failure>) -> Result<(), Failure> {
        match (self.asked.remove(&id), self.link.client.note(outcome)) {
            (Some(Asked::Move(reply)), outcome) => drop(reply.send(outcome)),
            (Some(Asked::Me), Ok(())) => {
                for game in std::mem::take(&mut self.unlisted) {
                    self.follow(game).await?;
                }
            }
            // Its summaries will do, if it is still there.
            (Some(Asked::Game(game)), Err(Failure::Refused { .. })) => {
                self.followed.remove(&game);
                self.link.unfinished.remove(&game);
            }
            (_, outcome) => outcome?,
        }
        Ok(())
    }

    async fn pass_on(&mut self, game: Game) -> Result<(), Failure> {
        let (id, is_over) = (game.id, game.result.is_some());
        self.link.states.send(Ok(game)).await.ok();
        if !is_over {
            self.link.unfinished.insert(id);
            return Ok(());
        }
        self.link.unfinished.remove(&id);
        if self.followed.remove(&id).is_some() {
            self.ask(json!({"type": "unfollow", "topic": "game", "game": id}), Asked::Unfollow).await?;
        }
        Ok(())
    }
}

fn read(fields: &Fields) -> Result<Game, Failure> {
    Game::deserialize(fields).map_err(Failure::unreadable)
}
