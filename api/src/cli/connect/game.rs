//! One game, from its setup to its end. Whatever goes wrong here costs this game alone.

use std::{process::Stdio, sync::Arc, time::Duration};

use serde::de::IgnoredAny;
use serde_json::{Value, json};
use stratego_engine::{BySide, Observation, Setup, Side, Squares};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use ureq::http::Method;

use super::{
    client::{Client, Failure},
    player::{Contender, Player},
    report,
    socket::Socket,
    wire::{Event, Events, Game, Played},
};

/// Time kept back from the clock for the move to reach the server.
const MARGIN: Duration = Duration::from_millis(250);

/// Plays the game whose states come through `states`, as `side`.
pub(super) async fn play(
    client: Client,
    socket: Socket,
    contender: Arc<Contender>,
    states: watch::Receiver<Game>,
    side: Side,
    closing: CancellationToken,
) {
    let player = match contender.start(Stdio::inherit()) {
        Ok(player) => player,
        Err(error) => return give_up(&client, &states, &format!("{error:#}")).await,
    };
    let mut ending = states.clone();
    let mut seat = Seat { client, socket, states, side, player };
    let fault = tokio::select! {
        // The lobby stops sending when the game is over.
        () = async { while ending.changed().await.is_ok() {} } => None,
        () = closing.cancelled() => (!contender.can_resume()).then(|| "the client is stopping".to_owned()),
        outcome = seat.play() => outcome.err(),
    };
    if let Some(cause) = fault {
        give_up(&seat.client, &seat.states, &cause).await;
    }
    seat.player.quit().await;
}

/// Play may have begun since the latest state, so an abort that is refused is followed by a resignation.
async fn give_up(client: &Client, states: &watch::Receiver<Game>, cause: &str) {
    let game = states.borrow().clone();
    report(format_args!("{}: giving up against {}: {cause}", game.id, game.opponent()));
    if game.turn.is_some() || client.post(&game.path("abort"), Value::Null).await.is_err() {
        client.post(&game.path("resign"), Value::Null).await.ok();
    }
}

struct Seat {
    client: Client,
    socket: Socket,
    states: watch::Receiver<Game>,
    side: Side,
    player: Player,
}

impl Seat {
    /// An error is the reason to give up.
    async fn play(&mut self) -> Result<(), String> {
        let game = self.states.borrow().clone();
        if !game.is_ready(self.side) {
            let body = json!({"pieces": self.player.set_up(&game, self.side).await?, "ready": true});
            let answer = self.client.insist(Method::PUT, &game.path("setup"), body).await;
            unless_moved_on(answer.map(|IgnoredAny| ()))?;
        }
        let (mut known, mut answered) = (None, None);
        loop {
            let game = self.states.borrow_and_update().clone();
            if game.turn.is_some() {
                let seen = self.catch_up(known.take(), &game).await?;
                let seen = known.insert(seen);
                if game.draw_offer == Some(self.side.opponent()) && self.player.accepts_draw(seen) {
                    unless_moved_on(self.client.post(&game.path("draw/accept"), Value::Null).await)?;
                } else if game.turn == Some(self.side) && answered.replace(game.ply) != Some(game.ply) {
                    self.take_turn(seen, &game).await?;
                }
            }
            if self.states.changed().await.is_err() {
                return Ok(());
            }
        }
    }

    async fn take_turn(&mut self, seen: &Observation, game: &Game) -> Result<(), String> {
        let left = game.clock.map_or(Duration::MAX, |clock| {
            let ms = BySide { red: clock.red_ms, blue: clock.blue_ms }[self.side];
            let left = Duration::from_millis(ms.try_into().unwrap_or(0))
                + Duration::from_secs(clock.delay_s.unwrap_or(0).into());
            left - MARGIN.min(left / 2)
        });
        let (mv, rescue) = self.player.choose(seen, left).await?.ok_or("the player has surrendered")?;
        let request = json!({"type": "move", "game": game.id, "from": mv.from, "to": mv.to, "rescue": rescue, "after_ply": game.ply});
        let answer = unless_moved_on(self.socket.play(request).await);
        answer.map_err(|cause| format!("{mv} at ply {} is refused. {cause}", game.ply + 1))
    }

    /// Updates what the player knows. If the state lacks some of the plies since, the game's log is read.
    async fn catch_up(&mut self, known: Option<Observation>, game: &Game) -> Result<Observation, String> {
        let told = known.as_ref().map_or(0, Observation::ply);
        let (mut seen, plies) =
            match known.filter(|_| usize::from(game.ply) <= usize::from(told) + game.recent_moves.len()) {
                Some(seen) => (seen, game.recent_moves.clone()),
                None => self.read_log(game).await.map_err(|failure| format!("the log cannot be read. {failure}"))?,
            };
        for played in plies.into_iter().filter(|played| played.ply <= game.ply) {
            if played.ply > seen.ply() {
                seen.observe(played.into());
            }
            if played.ply > told {
                self.player.tell(played.into());
            }
        }
        Ok(seen)
    }

    /// What was known before the first move, and the plies since.
    async fn read_log(&self, game: &Game) -> Result<(Observation, Vec<Played>), Failure> {
        let (mut own, mut theirs, mut plies) = (Setup::default(), Squares::EMPTY, Vec::new());
        for event in self.client.get::<Events>(&game.path("events")).await?.items {
            match event {
                Event::Ready { side, pieces } if side == self.side => {
                    own = pieces.into_iter().filter_map(|piece| Some((piece.square, piece.rank?))).collect();
                }
                Event::Ready { pieces, .. } => theirs = pieces.into_iter().map(|piece| piece.square).collect(),
                Event::Moved(played) => plies.push(played),
                Event::Other => {}
            }
        }
        Ok((Observation::new(game.rules, self.side, &own, theirs), plies))
    }
}

/// A conflict means that the game has changed, and its next state will say how.
fn unless_moved_on(answer: Result<(), Failure>) -> Result<(), String> {
    match answer {
        Ok(()) | Err(Failure::Refused { status: 409, .. }) => Ok(()),
        Err(failure) => Err(failure.to_string()),
    }
}
