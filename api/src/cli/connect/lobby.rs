//! Which games to play: invitations, the seek, and those in which the account finds itself seated.

use std::{io::Write, sync::Arc, time::Duration};

use anyhow::{Context, bail};
use futures_util::FutureExt;
use serde_json::Value;
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep, sleep_until},
};
use tokio_util::sync::CancellationToken;
use ureq::http::Method;
use uuid::Uuid;

use super::{
    client::{Client, Failure},
    game,
    player::Contender,
    report,
    wire::Game,
};

/// The pause between two seeks, so that a program which always crashes does not flood its opponents.
const SEEK_PAUSE: Duration = Duration::from_secs(2);
/// How long withdrawing the seek and resigning may take once the client is stopped.
const TIME_TO_LEAVE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// To be accepted when there is room.
    Invitation,
    /// To be declined.
    Unwanted,
    /// A game of the account's that waits for an opponent.
    Waiting,
    Playing,
    /// A game that this player cannot take over.
    LeftAlone,
}

struct Entry {
    role: Role,
    state: watch::Sender<Game>,
}

#[derive(Clone, Copy)]
enum Step {
    Join(Uuid),
    Abort(Uuid),
    Seek,
}

struct Seek {
    request: Value,
    /// The idempotency key, which stays the same until the request is answered.
    key: Uuid,
    game: Option<Uuid>,
    not_before: Instant,
}

pub(super) struct Lobby {
    client: Client,
    contender: Arc<Contender>,
    most_games: usize,
    seek: Option<Seek>,
    closing: CancellationToken,
    /// The unfinished games, oldest first.
    games: Vec<Entry>,
    tasks: JoinSet<()>,
    /// No step is taken before this time, which is put off when a request has to be retried.
    not_before: Instant,
}

impl Lobby {
    pub(super) fn new(
        client: Client,
        contender: Arc<Contender>,
        most_games: usize,
        seek: Option<Value>,
        closing: CancellationToken,
    ) -> Self {
        // Wait for the stream to list the games under way, which may leave no room for another.
        let not_before = Instant::now() + SEEK_PAUSE / 4;
        let seek = seek.map(|request| Seek { request, key: Uuid::new_v4(), game: None, not_before });
        Self { client, contender, most_games, seek, closing, games: Vec::new(), tasks: JoinSet::new(), not_before }
    }

    /// Plays until the client is stopped, or an error occurs that no retry can mend.
    pub(super) async fn run(mut self) -> anyhow::Result<()> {
        let (closing, mut outcome) = (self.closing.clone(), Ok(()));
        tokio::select! {
            () = async { outcome = self.serve().await; self.leave().await } => {}
            () = closing.cancelled().then(|()| sleep(TIME_TO_LEAVE)) => {}
        }
        self.tasks.shutdown().await;
        outcome
    }

    /// Stops only between steps, since a step cut short could leave a seek or a game behind on the server.
    async fn serve(&mut self) -> anyhow::Result<()> {
        let mut states = self.client.follow();
        loop {
            let next = self.next_step();
            tokio::select! {
                biased;
                () = self.closing.cancelled() => return Ok(()),
                state = states.recv() => self.note(state.context("The stream of games has ended.")??),
                Some(_) = self.tasks.join_next() => {}
                () = sleep_until(next.map_or(self.not_before, |(_, at)| at)), if next.is_some() => {
                    if let Some((step, _)) = next {
                        self.take(step).await?;
                    }
                }
            }
        }
    }

    async fn leave(&mut self) {
        self.closing.cancel();
        if let Some(seek) = self.open_seek() {
            self.client.post(&format!("games/{seek}/abort"), Value::Null).await.ok();
        }
        while self.tasks.join_next().await.is_some() {}
    }

    fn note(&mut self, game: Game) {
        let place = self.games.iter().position(|entry| entry.state.borrow().id == game.id);
        if let Some(ending) = &game.result {
            if place.is_some_and(|place| self.games.remove(place).role == Role::Playing) {
                let outcome =
                    ending.winner.map_or("undecided", |side| if game.you == Some(side) { "won" } else { "lost" });
                let line = format!("{} {outcome} {} {}", game.id, ending.reason, game.opponent());
                writeln!(std::io::stdout(), "{}", stratego_engine::printable(&line)).ok();
            }
            return;
        }
        let place = place.unwrap_or_else(|| {
            self.games.push(Entry { role: Role::Invitation, state: watch::Sender::new(game.clone()) });
            self.games.len() - 1
        });
        let entry = &mut self.games[place];
        if game.version < entry.state.borrow().version {
            return;
        }
        entry.state.send_replace(game.clone());
        let plays = self.contender.plays(&game.ruleset, &game.rules);
        entry.role = match (entry.role, game.you) {
            (role @ (Role::Playing | Role::LeftAlone), _) | (role @ Role::Unwanted, None) => role,
            (_, None) if plays && (self.contender.can_resume() || game.from_ply.is_none()) => Role::Invitation,
            (_, None) => {
                report(format_args!(
                    "{}: declining {}: a UCC program plays only ucc, unchanged and from its own setup.",
                    game.id,
                    game.opponent()
                ));
                Role::Unwanted
            }
            _ if !game.has_both_players() => Role::Waiting,
            (_, Some(side)) if plays && (self.contender.can_resume() || !game.is_ready(side)) => {
                let (client, contender) = (self.client.clone(), self.contender.clone());
                self.tasks.spawn(game::play(client, contender, entry.state.subscribe(), side, self.closing.clone()));
                Role::Playing
            }
            _ => {
                report(format_args!(
                    "{}: left alone: a UCC program plays only ucc, and only from its own setup.",
                    game.id
                ));
                Role::LeftAlone
            }
        };
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = Uuid> {
        self.games.iter().filter(move |entry| entry.role == role).map(|entry| entry.state.borrow().id)
    }

    fn open_seek(&self) -> Option<Uuid> {
        self.seek.as_ref()?.game.filter(|&seek| self.with_role(Role::Waiting).any(|id| id == seek))
    }

    /// The next step and its earliest time. An open seek counts as a game, and is withdrawn for an invitation.
    fn next_step(&self) -> Option<(Step, Instant)> {
        let (seek, invitation) = (self.open_seek(), self.with_role(Role::Invitation).next());
        let room = self.most_games.saturating_sub(self.with_role(Role::Playing).count());
        let step = match (self.with_role(Role::Unwanted).next(), invitation, seek) {
            (Some(unwanted), ..) => Step::Abort(unwanted),
            (_, _, Some(seek)) if room <= usize::from(invitation.is_some()) => Step::Abort(seek),
            (_, Some(invitation), _) if room > 0 => Step::Join(invitation),
            (_, _, None) if room > 0 => return Some((Step::Seek, self.seek.as_ref()?.not_before.max(self.not_before))),
            _ => return None,
        };
        Some((step, self.not_before))
    }

    /// Tries the step once, without retries, since no game's state is read in the meantime.
    async fn take(&mut self, step: Step) -> anyhow::Result<()> {
        let (path, body, key) = match (step, &self.seek) {
            (Step::Join(id), _) => (format!("games/{id}/join"), &Value::Null, None),
            (Step::Abort(id), _) => (format!("games/{id}/abort"), &Value::Null, None),
            (Step::Seek, Some(seek)) => ("games/match".to_owned(), &seek.request, Some(seek.key)),
            (Step::Seek, None) => return Ok(()),
        };
        match (self.client.attempt::<Game>(Method::POST, &path, body, key).await, step) {
            (Ok(game), _) => {
                if let (Step::Seek, Some(seek)) = (step, &mut self.seek) {
                    (seek.key, seek.game, seek.not_before) =
                        (Uuid::new_v4(), Some(game.id), Instant::now() + SEEK_PAUSE);
                }
                self.note(game);
            }
            (Err(Failure::Passing(_, pause)), _) => self.not_before = Instant::now() + pause,
            (Err(Failure::Refused { detail, .. }), Step::Join(id)) => {
                report(format_args!("{id}: the invitation cannot be accepted. {detail}"));
                self.games.iter_mut().filter(|it| it.state.borrow().id == id).for_each(|it| it.role = Role::Unwanted);
            }
            // The game has ended or begun, and the stream will say which.
            (Err(Failure::Refused { .. }), Step::Abort(id)) => self.games.retain(|it| it.state.borrow().id != id),
            (Err(Failure::Refused { detail, .. }), Step::Seek) => bail!("The server refuses the seek. {detail}"),
            (Err(fatal), _) => return Err(fatal.into()),
        }
        Ok(())
    }
}
