//! A game without its pieces.

use serde::Serialize;
use uuid::Uuid;

use crate::{
    AbortedBy, BySide, GameResult, Header, Rules, Ruleset, Ruling, Side, Status, TimeControl, TimeLeft, Timestamp,
    TournamentBoard, User, UserKind, Visibility, Wishes,
};

/// A game without its pieces and moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GameSummary))]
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
    /// Whether its end shows hidden ranks to its two players alone. It is fixed when play starts.
    pub sealed: bool,
    /// For whom the empty seat is kept.
    pub invited: Option<User>,
    /// Who may take the empty seat of a game that waits in quick pairing; otherwise `null`.
    pub wishes: Option<Wishes>,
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
    /// Who aborted it; `null` if time ran out, an arbiter stopped it, or it was not aborted.
    pub aborted_by: Option<AbortedBy>,
    /// From when the side that waits may claim the win; `null` unless the game is being played without a clock.
    pub claimable_at: Option<chrono::DateTime<chrono::Utc>>,
    /// The game that this is the rematch of.
    pub rematch_of: Option<Uuid>,
    /// Its place in a tournament.
    pub tournament: Option<TournamentBoard>,
    /// What an arbiter of its tournament has decided about it, if anything.
    pub ruling: Option<Box<Ruling>>,
    /// In a game for practice, the number of plies that it takes from another. That one is not named, since it shows
    /// every rank.
    pub from_ply: Option<u16>,
    /// What its importer calls it: at first `null`, or its file's name in an archive.
    pub title: Option<String>,
    /// Whose import it is. Only an administrator is told, by the routes for one game; otherwise it is `null`.
    pub importer: Option<Box<User>>,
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

impl Seats {
    /// Whether somebody sits here who has a rating, or starts with one.
    pub fn can_have_ratings(&self) -> bool {
        self.red.iter().chain(&self.blue).any(Seat::can_have_rating)
    }

    /// Shows ratings on the seats that can have one. A game does not know them: whoever keeps them adds them.
    pub fn set_ratings(&mut self, ratings: BySide<SeatRating>) {
        for (seat, rating) in [(&mut self.red, ratings.red), (&mut self.blue, ratings.blue)] {
            if let Some(seat) = seat {
                seat.rating = seat.can_have_rating().then_some(rating);
            }
        }
    }
}

/// A player at a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Seat {
    /// Who it is.
    #[serde(flatten)]
    pub user: User,
    /// Whether the player has finished setting up.
    pub ready: bool,
    /// The rating in the game's ruleset; `null` for guests, built-in bots and imported names.
    pub rating: Option<SeatRating>,
}

impl Seat {
    fn can_have_rating(&self) -> bool {
        matches!(self.user.kind, UserKind::User | UserKind::Bot)
    }
}

/// A player's rating before a game, and what the game did to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SeatRating {
    /// The rating before the game; 1500 for a newcomer.
    pub rating: i32,
    /// Whether that rating was still uncertain.
    pub provisional: bool,
    /// What the game added to it; `null` until the game is counted, and for good if it is not.
    pub change: Option<i32>,
}

impl SeatRating {
    /// A rating with these fields.
    pub fn new(rating: i32, provisional: bool, change: Option<i32>) -> Self {
        Self { rating, provisional, change }
    }
}

/// A game's time control, and the time left at the moment of the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Clock))]
pub struct ClockReading {
    /// The settings.
    #[serde(flatten)]
    pub control: TimeControl,
    /// The time left.
    #[serde(flatten)]
    pub left: TimeLeft,
    /// When the pending turn, with its delay, or the setup expires; `null` while the game is waiting, and once it is finished.
    pub deadline: Option<chrono::DateTime<chrono::Utc>>,
}

impl Header {
    /// The header as one side gets it, or with `None` a spectator. `names` looks accounts up.
    pub fn summary(&self, viewer: Option<Side>, now: Timestamp, names: impl Fn(Uuid) -> User) -> Summary {
        let seat = |side| {
            self.players[side].as_ref().map(|player| Seat {
                user: player.user(&names),
                ready: self.ready[side],
                rating: None,
            })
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
            sealed: self.sealed,
            invited: self.invited().map(&names),
            wishes: None,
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
            aborted_by: self.aborted_by,
            claimable_at: self.claimable_at,
            rematch_of: settings.rematch_of,
            tournament: settings.tournament(),
            ruling: None,
            from_ply: settings.from_ply(),
            title: None,
            importer: None,
        }
    }
}
