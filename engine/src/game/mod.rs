//! A game: the fold of its log.

mod apply;
mod claim;
mod clock;
mod command;
mod decide;
mod event;
mod header;
mod play;
mod player;
mod practice;
mod ruling;
mod settings;
mod stored;
mod verify;
mod wishes;

use uuid::Uuid;

pub use claim::NotClaimable;
pub use clock::{Clock, InvalidTimeControl, TimeControl, TimeLeft, Timestamp};
pub use command::{Command, Refusal};
pub use event::{Entry, Event};
pub use header::{AbortedBy, Header, Status};
pub(crate) use play::Play;
pub use player::{Player, User, UserKind};
pub use practice::Opening;
pub use ruling::{BoardResult, Ruling};
pub use settings::{Origin, Settings, TournamentBoard, Visibility};
pub use stored::UnreadableEvent;
pub use verify::{BadEvent, EventFault};
pub use wishes::{Opponents, Wishes};

use crate::{BySide, Setup, Side};

/// A game's whole state, secrets included. They leave it only through [`view`](Self::view), [`seen`](Self::seen) and,
/// once it is played out, [`Replay`](crate::Replay).
#[derive(Clone)]
pub struct Game {
    pub(crate) header: Header,
    /// Each is empty until its side is ready.
    pub(crate) setups: BySide<Setup>,
    pub(crate) play: Play,
    /// Whether a side has offered a draw since its latest move.
    offered: BySide<bool>,
    offered_at_ply: BySide<Option<u16>>,
    /// The side that has declined an offer, until it moves or a new offer comes.
    declined_by: Option<Side>,
    finished_by: Option<Side>,
    /// Time lost before this moment is not given back to the pending turn or setup.
    clock_since: Timestamp,
}

impl Game {
    /// A game in which only its `created` event has happened.
    pub fn new(id: Uuid, created_at: Timestamp, settings: Settings) -> Self {
        let setups = BySide::default();
        Self {
            header: Header::new(id, created_at, settings),
            play: Play::new(settings.rules, &setups),
            setups,
            offered: BySide::default(),
            offered_at_ply: BySide::default(),
            declined_by: None,
            finished_by: None,
            clock_since: created_at,
        }
    }

    /// A new game with its creator seated, and its log so far.
    pub fn create(id: Uuid, now: Timestamp, settings: Settings, side: Side, creator: Uuid) -> (Self, Vec<Entry>) {
        let mut game = Self::new(id, now, settings);
        let joined = Event::Joined { side, player: Player::Account(creator) }.at(now);
        game.apply(&joined);
        (game, vec![Event::Created(settings).at(now), joined])
    }

    /// A new game with both players seated, and its log so far.
    pub fn seated(id: Uuid, now: Timestamp, settings: Settings, players: BySide<Uuid>) -> (Self, Vec<Entry>) {
        let (mut game, mut log) = Self::create(id, now, settings, Side::Red, players.red);
        let joined = Event::Joined { side: Side::Blue, player: Player::Account(players.blue) }.at(now);
        game.apply(&joined);
        log.push(joined);
        (game, log)
    }

    /// What is no secret.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// How many plies have been played since `side` last offered a draw; `None` if it never has.
    pub fn plies_since_draw_offer(&self, side: Side) -> Option<u16> {
        self.offered_at_ply[side].map(|ply| self.header.ply.saturating_sub(ply))
    }

    /// Whether `side` has declared ready with this setup, or if it was to be `filled`, with one that grew from it.
    /// Only that side may be told.
    pub fn is_ready_with(&self, side: Side, setup: &Setup, filled: bool) -> bool {
        let stands = &self.setups[side];
        let is_part = setup.pieces().all(|(square, rank)| stands.get(square) == Some(rank));
        self.header.ready[side] && is_part && (filled || stands == setup)
    }
}

/// Shows the header only, so that a log line cannot give a rank away.
impl std::fmt::Debug for Game {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Game").field("header", &self.header).finish_non_exhaustive()
    }
}
