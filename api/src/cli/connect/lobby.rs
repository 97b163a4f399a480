//! Which games to play: invitations, the seek, and those in which the account finds itself seated.

use std::{io::Write, sync::Arc, time::Duration};

use anyhow::{Context, bail};
use futures_util::FutureExt;
use serde_json::Value;
use tokio::{
    task::JoinSet,
    time::{Instant, sleep, sleep_until},
};
use ureq::http::Method;
use uuid::Uuid;

use super::{
    client::{Client, Failure},
    game,
    places::{Entry, Places, Role},
    player::Contender,
    report,
    socket::{Socket, States},
    stopping::Stopping,
    wire::Game,
};

/// The pause between two seeks, so that a program which always crashes does not flood its opponents.
const SEEK_PAUSE: Duration = Duration::from_secs(2);
/// About the longest that the socket takes to tell what is so already.
const NEWS_DELAY: Duration = Duration::from_millis(500);
/// How long withdrawing the seek and resigning may take once the client is stopped.
const TIME_TO_LEAVE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
enum Step {
    Join(Uuid),
    Abort(Uuid),
    Claim(Uuid),
    Resign(Uuid),
    /// A game has stalled, which may leave room for another.
    Reconsider,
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
    socket: Socket,
    states: States,
    contender: Arc<Contender>,
    seek: Option<Seek>,
    stopping: Stopping,
    places: Places,
    tasks: JoinSet<()>,
    /// No step is taken before this time, which is put off when a request has to be retried.
    not_before: Instant,
}

impl Lobby {
    pub(super) fn new(
        client: Client,
        contender: Arc<Contender>,
        places: Places,
        seek: Option<Value>,
        stopping: Stopping,
    ) -> Self {
        // Wait for the socket to list the games under way, which may leave no room for another.
        let not_before = Instant::now() + NEWS_DELAY;
        let seek = seek.map(|request| Seek { request, key: Uuid::new_v4(), game: None, not_before });
        let (socket, states) = Socket::open(client.clone());
        Self { client, socket, states, contender, places, seek, stopping, tasks: JoinSet::new(), not_before }
    }

    /// Plays until the client is stopped, or an error occurs that no retry can mend.
    pub(super) async fn run(mut self) -> anyhow::Result<()> {
        let (closing, mut outcome) = (self.stopping.at_once.clone(), Ok(()));
        tokio::select! {
            () = async { outcome = self.serve().await; self.leave().await } => {}
            () = closing.cancelled().then(|()| sleep(TIME_TO_LEAVE)) => {}
        }
        self.tasks.shutdown().await;
        outcome
    }

    /// Stops only between steps, since a step cut short could leave a seek or a game behind on the server.
    async fn serve(&mut self) -> anyhow::Result<()> {
        loop {
            let (is_finishing, next) = (self.stopping.after_games.is_cancelled(), self.next_step());
            if is_finishing && next.is_none() && self.places.with_role(Role::Playing).next().is_none() {
                return Ok(());
            }
            tokio::select! {
                biased;
                () = self.stopping.at_once.cancelled() => return Ok(()),
                () = self.stopping.after_games.cancelled(), if !is_finishing => {}
                state = self.states.recv() => self.note(state.context("The socket has ended.")??),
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
        self.stopping.at_once.cancel();
        if let Some(seek) = self.open_seek() {
            self.client.post(&format!("games/{seek}/abort"), Value::Null).await.ok();
        }
        while self.tasks.join_next().await.is_some() {}
    }

    fn note(&mut self, game: Game) {
        let place = self.places.games.iter().position(|entry| entry.id() == game.id);
        if let Some(ending) = &game.result {
            if place.is_some_and(|place| self.places.games.remove(place).role == Role::Playing) {
                let outcome =
                    ending.winner.map_or("undecided", |side| if game.you == Some(side) { "won" } else { "lost" });
                let line = format!("{} {outcome} {} {}", game.id, ending.reason, game.opponent());
                writeln!(std::io::stdout(), "{}", stratego_engine::printable(&line)).ok();
            }
            return;
        }
        let place = place.unwrap_or_else(|| {
            self.places.games.push(Entry::new(game.clone()));
            self.places.games.len() - 1
        });
        let entry = &mut self.places.games[place];
        if game.version < entry.state.borrow().version {
            return;
        }
        let before = entry.state.send_replace(game.clone());
        if entry.role != Role::Playing || (before.ply, before.turn) != (game.ply, game.turn) {
            entry.active_at = Instant::now();
        }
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
            _ if self.stopping.after_games.is_cancelled() && game.turn.is_none() => {
                if game.can_be_called_off() {
                    Role::Unwanted
                } else {
                    Role::LeftAlone
                }
            }
            (_, Some(side)) if plays && (self.contender.can_resume() || !game.is_ready(side)) => {
                let (client, contender) = (self.client.clone(), self.contender.clone());
                self.tasks.spawn(game::play(
                    client,
                    self.socket.clone(),
                    contender,
                    entry.state.subscribe(),
                    side,
                    self.stopping.at_once.clone(),
                ));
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

    fn open_seek(&self) -> Option<Uuid> {
        self.seek.as_ref()?.game.filter(|&seek| self.places.with_role(Role::Waiting).any(|entry| entry.id() == seek))
    }

    /// The next step and its time.
    fn next_step(&self) -> Option<(Step, Instant)> {
        let unwanted = self.places.with_role(Role::Unwanted).map(|entry| (Step::Abort(entry.id()), self.not_before));
        let own = if self.stopping.after_games.is_cancelled() { self.next_to_call_off() } else { self.next_game() };
        let stalls = self.places.awaiting_opponent().filter_map(|(entry, at)| self.against_stall(entry, at));
        unwanted.chain(own).chain(stalls).map(|(step, at)| (step, at.max(self.not_before))).min_by_key(|&(_, at)| at)
    }

    /// An open seek counts as a game, and is withdrawn for an invitation.
    fn next_game(&self) -> Option<(Step, Instant)> {
        let invitation = self.places.next_invitation();
        let (room, is_full) = (self.places.room(invitation), self.places.is_at_its_bound());
        let step = match (invitation, self.open_seek()) {
            (_, Some(seek)) if is_full || room <= usize::from(invitation.is_some()) => Step::Abort(seek),
            _ if room == 0 => return None,
            (Some(_), _) if is_full => Step::Resign(self.places.most_stalled()?),
            (Some(invitation), _) => Step::Join(invitation.id()),
            (None, None) if !is_full => return Some((Step::Seek, self.seek.as_ref()?.not_before)),
            (None, _) => return None,
        };
        Some((step, self.not_before))
    }

    /// The seek, or a game in which play has not begun.
    fn next_to_call_off(&self) -> Option<(Step, Instant)> {
        let unbegun = self.places.with_role(Role::Playing).find(|entry| entry.state.borrow().can_be_called_off());
        Some((Step::Abort(self.open_seek().or(unbegun.map(Entry::id))?), self.not_before))
    }

    /// Once play has begun, a clock ends a stalled game by itself. Only the server knows when a claim is due, so that is tried now and then.
    fn against_stall(&self, entry: &Entry, stalls_at: Instant) -> Option<(Step, Instant)> {
        let game = entry.state.borrow();
        if game.can_be_called_off() {
            Some((Step::Abort(game.id), stalls_at))
        } else if game.claimable_at.is_some() {
            let again = entry.claimed_at.map(|claimed_at| claimed_at + self.places.patience);
            Some((Step::Claim(game.id), again.unwrap_or(stalls_at).max(stalls_at)))
        } else {
            (stalls_at > Instant::now()).then_some((Step::Reconsider, stalls_at))
        }
    }

    /// Tries the step once, without retries, since no game's state is read in the meantime.
    async fn take(&mut self, step: Step) -> anyhow::Result<()> {
        let (path, body, key) = match (step, &self.seek) {
            (Step::Join(id), _) => (format!("games/{id}/join"), &Value::Null, None),
            (Step::Abort(id), _) => (format!("games/{id}/abort"), &Value::Null, None),
            (Step::Seek, Some(seek)) => ("games/match".to_owned(), &seek.request, Some(seek.key)),
            (Step::Claim(id), _) => (format!("games/{id}/claim"), &Value::Null, None),
            (Step::Resign(id), _) => (format!("games/{id}/resign"), &Value::Null, None),
            (Step::Seek, None) | (Step::Reconsider, _) => return Ok(()),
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
                self.places.get_mut(id).into_iter().for_each(|it| it.role = Role::Unwanted);
            }
            // The game has ended or begun, and the socket will say which.
            (Err(Failure::Refused { .. }), Step::Abort(id) | Step::Resign(id)) => {
                self.places.games.retain(|entry| entry.id() != id || entry.role == Role::Playing);
                self.not_before = Instant::now() + NEWS_DELAY;
            }
            (Err(Failure::Refused { .. }), Step::Claim(id)) => {
                self.places.get_mut(id).into_iter().for_each(|entry| entry.claimed_at = Some(Instant::now()));
            }
            (Err(Failure::Refused { detail, .. }), Step::Seek) => bail!("The server refuses the seek. {detail}"),
            (Err(fatal), _) => return Err(fatal.into()),
        }
        Ok(())
    }
}
