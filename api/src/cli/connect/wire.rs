//! The parts of the server's answers that a player needs. Open sets of names, such as rulesets, are read as text.

use serde::{Deserialize, de::IgnoredAny};
use stratego_engine::{BySide, Fight, Move, Outcome, Ply, Rank, Rescue, Rules, Side, Square};
use uuid::Uuid;

#[derive(Deserialize)]
pub(super) struct Account {
    pub(super) username: String,
}

#[derive(Deserialize)]
pub(super) struct Tournament {
    pub(super) name: String,
    pub(super) ruleset: String,
    pub(super) entry: Option<String>,
}

#[derive(Clone, Deserialize)]
pub(super) struct Game {
    pub(super) id: Uuid,
    pub(super) version: u32,
    pub(super) ruleset: String,
    pub(super) rules: Rules,
    rated: bool,
    pub(super) players: BySide<Option<Seat>>,
    /// `None` in an invitation.
    pub(super) you: Option<Side>,
    pub(super) turn: Option<Side>,
    pub(super) ply: u16,
    pub(super) from_ply: Option<u16>,
    pub(super) tournament: Option<IgnoredAny>,
    pub(super) claimable_at: Option<IgnoredAny>,
    pub(super) draw_offer: Option<Side>,
    pub(super) clock: Option<Clock>,
    /// A summary has none.
    #[serde(default)]
    pub(super) recent_moves: Vec<Played>,
    pub(super) result: Option<Ending>,
}

impl Game {
    pub(super) fn path(&self, rest: &str) -> String {
        format!("games/{}/{rest}", self.id)
    }

    pub(super) fn has_both_players(&self) -> bool {
        self.players.red.is_some() && self.players.blue.is_some()
    }

    pub(super) fn is_ready(&self, side: Side) -> bool {
        self.players[side].as_ref().is_some_and(|seat| seat.ready)
    }

    /// Whether the opponent has to move or to set up.
    pub(super) fn awaits_opponent(&self) -> bool {
        self.you.is_some_and(|side| self.turn.map_or(self.is_ready(side), |turn| turn != side))
    }

    pub(super) fn has_opponent_moved(&self) -> bool {
        let played = self.ply.saturating_sub(self.from_ply.unwrap_or(0));
        played > u16::from(self.awaits_opponent())
    }

    /// Whether aborting it is possible, and forfeits nothing.
    pub(super) fn can_be_called_off(&self) -> bool {
        self.turn.is_none() && self.tournament.is_none()
    }

    pub(super) fn is_casual(&self) -> bool {
        !self.rated && self.tournament.is_none()
    }

    pub(super) fn opponent(&self) -> &str {
        self.other_seat().map_or("nobody", |seat| &seat.username)
    }

    pub(super) fn opponent_id(&self) -> Option<Uuid> {
        self.other_seat()?.id
    }

    fn other_seat(&self) -> Option<&Seat> {
        Side::BOTH.into_iter().filter(|&side| Some(side) != self.you).find_map(|side| self.players[side].as_ref())
    }
}

#[derive(Clone, Deserialize)]
pub(super) struct Seat {
    id: Option<Uuid>,
    username: String,
    ready: bool,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Clock {
    pub(super) red_ms: i64,
    pub(super) blue_ms: i64,
    pub(super) delay_s: Option<u32>,
}

#[derive(Clone, Deserialize)]
pub(super) struct Ending {
    pub(super) winner: Option<Side>,
    pub(super) reason: String,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Played {
    pub(super) ply: u16,
    from: Square,
    to: Square,
    fight: Option<SeenFight>,
    rescue: Option<SeenRescue>,
}

#[derive(Clone, Copy, Deserialize)]
struct SeenFight {
    attacker: Option<Rank>,
    defender: Option<Rank>,
    outcome: Outcome,
}

#[derive(Clone, Copy, Deserialize)]
struct SeenRescue {
    rank: Option<Rank>,
    square: Square,
}

impl From<Played> for Ply {
    /// Under the memory rule, a bot that takes a game up again finds old ranks hidden. It then expects the worst.
    fn from(Played { from, to, fight, rescue, .. }: Played) -> Self {
        let known = |rank: Option<Rank>| rank.unwrap_or(Rank::Marshal);
        let fight =
            fight.map(|it| Fight { attacker: known(it.attacker), defender: known(it.defender), outcome: it.outcome });
        Self::new(Move { from, to }, fight, rescue.map(|it| Rescue { rank: known(it.rank), square: it.square }))
    }
}

#[derive(Deserialize)]
pub(super) struct Events {
    pub(super) items: Vec<Event>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Event {
    Ready {
        side: Side,
        pieces: Vec<ReadyPiece>,
    },
    Moved(Played),
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub(super) struct ReadyPiece {
    pub(super) square: Square,
    pub(super) rank: Option<Rank>,
}
