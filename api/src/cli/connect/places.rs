//! The account's unfinished games, and how the places for playing are shared among opponents.

use std::time::Duration;

use tokio::{sync::watch, time::Instant};
use uuid::Uuid;

use super::wire::Game;

/// With stalled games, which hold no place, there are at most so many times as many games as places.
const GAMES_FOR_A_PLACE: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// To be accepted when there is room.
    Invitation,
    /// To be declined or aborted.
    Unwanted,
    /// A game of the account's that waits for an opponent.
    Waiting,
    Playing,
    /// A game that this player cannot take over.
    LeftAlone,
}

pub(super) struct Entry {
    pub(super) role: Role,
    pub(super) state: watch::Sender<Game>,
    /// When the game began to be played here, or its latest ply was.
    pub(super) active_at: Instant,
    pub(super) claimed_at: Option<Instant>,
}

impl Entry {
    pub(super) fn new(game: Game) -> Self {
        Self { role: Role::Invitation, state: watch::Sender::new(game), active_at: Instant::now(), claimed_at: None }
    }

    pub(super) fn id(&self) -> Uuid {
        self.state.borrow().id
    }
}

pub(super) struct Places {
    pub(super) most: usize,
    /// How long an opponent may do nothing before the game counts as stalled.
    pub(super) patience: Duration,
    /// Oldest first.
    pub(super) games: Vec<Entry>,
}

impl Places {
    pub(super) fn with_role(&self, role: Role) -> impl Iterator<Item = &Entry> {
        self.games.iter().filter(move |entry| entry.role == role)
    }

    pub(super) fn get_mut(&mut self, id: Uuid) -> Option<&mut Entry> {
        self.games.iter_mut().find(|entry| entry.id() == id)
    }

    /// The games being played that wait for the opponent, each with the time from which it is stalled.
    pub(super) fn awaiting_opponent(&self) -> impl Iterator<Item = (&Entry, Instant)> {
        let awaiting = self.with_role(Role::Playing).filter(|entry| entry.state.borrow().awaits_opponent());
        awaiting.map(|entry| (entry, entry.active_at + self.patience))
    }

    fn stalled(&self) -> impl Iterator<Item = &Entry> {
        self.awaiting_opponent().filter(|&(_, at)| at <= Instant::now()).map(|(entry, _)| entry)
    }

    /// The opponent in each game that holds a place.
    fn active(&self) -> Vec<Option<Uuid>> {
        let stalled: Vec<Uuid> = self.stalled().map(Entry::id).collect();
        let active = self.with_role(Role::Playing).filter(|entry| !stalled.contains(&entry.id()));
        active.map(|entry| entry.state.borrow().opponent_id()).collect()
    }

    /// For an `invitation` by someone who has no game, each opponent's games count as one. So nobody can keep others out.
    pub(super) fn room(&self, invitation: Option<&Entry>) -> usize {
        let mut opponents = self.active();
        if invitation.is_some_and(|entry| !opponents.contains(&entry.state.borrow().opponent_id())) {
            opponents.sort_unstable();
            opponents.dedup();
        }
        self.most.saturating_sub(opponents.len())
    }

    pub(super) fn is_at_its_bound(&self) -> bool {
        self.with_role(Role::Playing).count() >= self.most * GAMES_FOR_A_PLACE
    }

    /// The game that has been stalled for longest, of those in which nothing is at stake.
    pub(super) fn most_stalled(&self) -> Option<Uuid> {
        let casual = self.stalled().filter(|entry| entry.state.borrow().is_casual());
        casual.min_by_key(|entry| entry.active_at).map(Entry::id)
    }

    /// The oldest invitation of those whose makers have the fewest games. Whoever has a game gets another only if they
    /// are playing in all of them.
    pub(super) fn next_invitation(&self) -> Option<&Entry> {
        let games_of_maker = |invitation: &Entry| {
            let maker = invitation.state.borrow().opponent_id();
            let is_theirs = |entry: &&Entry| entry.state.borrow().opponent_id() == maker;
            let theirs: Vec<&Entry> = self.with_role(Role::Playing).filter(is_theirs).collect();
            let is_playing = theirs.iter().all(|entry| entry.state.borrow().has_opponent_moved())
                && !self.stalled().any(|entry| is_theirs(&entry));
            is_playing.then_some(theirs.len())
        };
        let eligible = self.with_role(Role::Invitation).filter_map(|entry| Some((games_of_maker(entry)?, entry)));
        eligible.min_by_key(|&(games, _)| games).map(|(_, entry)| entry)
    }
}
