//! A game without its pieces.

use serde::Serialize;
use uuid::Uuid;

use crate::{GameResult, Header, Rules, Ruleset, Side, Status, TimeControl, TimeLeft, Timestamp, User, Visibility};

/// A game without its pieces and moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GameSummary))]
#[non_exhaustive]
pub struct Summary {
    /// Names the game in its routes.
    pub id: Uuid,
    /// How far the game has come.
    pub status: Status,
    /// The `seq` of the last event.
    pub version: u32,
    /// When it was created.
    pub created_at: chrono::DateTime<chrono::Utc>,
    /// When it ended.
    pub finished_at: Option<chrono::DateTime<chrono::Utc>>,
    /// The name of its rules.
    pub ruleset: Ruleset,
    /// Its options, overrides included.
    pub rules: Rules,
    /// Who may see it.
    pub visibility: Visibility,
    /// Whether it counts for ratings.
    pub rated: bool,
    /// For whom the empty seat is kept.
    pub invited: Option<User>,
    /// Who sits where.
    pub players: Seats,
    /// The caller's side; `null` for a spectator.
    pub you: Option<Side>,
    /// The number of plies played.
    pub ply: u16,
    /// The side to move; `null` unless the game is being played.
    pub turn: Option<Side>,
    /// The side whose offer of a draw stands.
    pub draw_offer: Option<Side>,
    /// The clocks; `null` in a game without them.
    pub clock: Option<ClockReading>,
    /// How it ended.
    pub result: Option<GameResult>,
}

/// The two seats of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Seats {
    /// Red; `null` while the seat is empty.
    pub red: Option<Seat>,
    /// Blue; `null` while the seat is empty.
    pub blue: Option<Seat>,
}

/// A player at a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Seat {
    /// Who it is.
    #[serde(flatten)]
    pub user: User,
    /// Whether the player has finished setting up.
    pub ready: bool,
}

/// A game's time control, and the time left at the moment of the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Clock))]
#[non_exhaustive]
pub struct ClockReading {
    /// The settings.
    #[serde(flatten)]
    pub control: TimeControl,
    /// The time left.
    #[serde(flatten)]
    pub left: TimeLeft,
    /// When the pending turn or setup expires; `null` while the game is waiting, and once it is finished.
    pub deadline: Option<chrono::DateTime<chrono::Utc>>,
}

impl Header {
    /// The header as one side gets it, or with `None` a spectator. `names` looks accounts up.
    pub fn summary(&self, viewer: Option<Side>, now: Timestamp, names: impl Fn(Uuid) -> User) -> Summary {
        let seat = |side| {
            self.players[side].as_ref().map(|player| Seat { user: player.user(&names), ready: self.ready[side] })
        };
        let settings = &self.settings;
        Summary {
            id: self.id,
            status: self.status,
            version: self.version,
            created_at: self.created_at,
            finished_at: self.finished_at,
            ruleset: settings.ruleset,
            rules: settings.rules,
            visibility: settings.visibility,
            rated: settings.rated,
            invited: self.invited().map(&names),
            players: Seats { red: seat(Side::Red), blue: seat(Side::Blue) },
            you: viewer,
            ply: self.ply,
            turn: self.turn(),
            draw_offer: self.draw_offer,
            clock: self.clock.zip(settings.clock).map(|(clock, control)| ClockReading {
                control,
                left: clock.read(self.turn(), now),
                deadline: clock.deadline.and(self.deadline()),
            }),
            result: self.result,
        }
    }
}
