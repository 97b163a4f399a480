//! The log as a viewer sees it.

use serde::Serialize;
use uuid::Uuid;

use crate::{
    AbortedBy, Entry, Event, Game, GameResult, Outcome, Perspective, Rank, Reason, Rules, Ruleset, SeenMove, Setup,
    Side, Square, TimeControl, TimeLeft, User, Visibility,
};

/// A line of a game's log, as the caller may see it. Later releases may add types.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Event))]
pub struct SeenEvent {
    /// Its place in the log, counted from 1 without gaps.
    pub seq: u32,
    /// When it happened; `null` for an imported move whose record has no times.
    pub at: Option<chrono::DateTime<chrono::Utc>>,
    /// What happened.
    #[serde(flatten)]
    pub happening: Happening,
}

/// What an event tells its viewer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Happening {
    /// The game was created.
    Created {
        /// The name of its rules.
        ruleset: Ruleset,
        /// Its options.
        rules: Rules,
        /// Who may see it.
        visibility: Visibility,
        /// Whether it counts for ratings.
        rated: bool,
        /// Its time control.
        clock: Option<TimeControl>,
    },
    /// A player took a seat.
    Joined {
        /// The seat.
        side: Side,
        /// Who took it.
        player: User,
    },
    /// A side finished setting up.
    Ready {
        /// Which side.
        side: Side,
        /// Its pieces, in board order.
        pieces: Vec<ReadyPiece>,
    },
    /// Both are ready, and red is to move.
    Started,
    /// A ply was played.
    Moved {
        /// The ply.
        #[serde(flatten)]
        played: SeenMove,
        /// The clocks after the move; `null` in a game without them.
        clock: Option<TimeLeft>,
    },
    /// A side offered a draw.
    DrawOffered {
        /// Which side.
        side: Side,
    },
    /// A side declined a draw, outright or by moving.
    DrawDeclined {
        /// The side that declined.
        side: Side,
    },
    /// Time during which no server could take a move was given back.
    ClockAdjusted {
        /// The clocks afterwards.
        clock: TimeLeft,
    },
    /// The game ended.
    Finished {
        /// How.
        result: GameResult,
        /// How both had set up; `null` if the game was aborted, and for a spectator if it is sealed.
        setups: Option<Box<Setups>>,
        /// Who aborted the game; `null` if time ran out, an arbiter stopped it, or it was not aborted.
        aborted_by: Option<AbortedBy>,
    },
}

impl Happening {
    /// The value of its `type` field.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Created { .. } => "created",
            Self::Joined { .. } => "joined",
            Self::Ready { .. } => "ready",
            Self::Started => "started",
            Self::Moved { .. } => "moved",
            Self::DrawOffered { .. } => "draw_offered",
            Self::DrawDeclined { .. } => "draw_declined",
            Self::ClockAdjusted { .. } => "clock_adjusted",
            Self::Finished { .. } => "finished",
        }
    }
}

/// A piece as it was set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ReadyPiece {
    /// Where it stood.
    pub square: Square,
    /// `null` for all but its owner until the game is played out, and for a spectator of a sealed game for ever.
    pub rank: Option<Rank>,
}

/// Both setups of a game that is played out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Setups {
    /// Red's.
    pub red: Setup,
    /// Blue's.
    pub blue: Setup,
}

impl Game {
    /// A line of this game's log as one side may see it now, or with `None` a spectator. The line must already have
    /// been applied. `names` looks accounts up.
    pub fn seen(&self, seq: u32, entry: &Entry, viewer: Option<Side>, names: impl Fn(Uuid) -> User) -> SeenEvent {
        let perspective = self.perspective(viewer);
        let happening = match entry.event {
            Event::Created(settings) => Happening::Created {
                ruleset: settings.ruleset,
                rules: settings.rules,
                visibility: settings.visibility,
                rated: settings.rated,
                clock: settings.clock,
            },
            Event::Joined { side, ref player } => Happening::Joined { side, player: player.user(names) },
            Event::Ready { side, ref setup } => {
                let seen = |(square, rank)| ReadyPiece { square, rank: perspective.knows(side).then_some(rank) };
                Happening::Ready { side, pieces: setup.pieces().map(seen).collect() }
            }
            Event::Started { .. } => Happening::Started,
            Event::Moved { ply, played, clock } => {
                Happening::Moved { played: self.as_remembered(SeenMove::fresh(ply, played), perspective), clock }
            }
            Event::DrawOffered { side } => Happening::DrawOffered { side },
            Event::DrawDeclined { side } => Happening::DrawDeclined { side },
            Event::ClockAdjusted { clock, .. } => Happening::ClockAdjusted { clock },
            Event::Finished { result, .. } => {
                let setups = || Box::new(Setups { red: self.setups.red.clone(), blue: self.setups.blue.clone() });
                Happening::Finished {
                    result,
                    setups: self.header.shows_all_ranks_to(viewer).then(setups),
                    aborted_by: self.header.aborted_by,
                }
            }
            Event::Stopped => {
                Happening::Finished { result: GameResult::undecided(Reason::Aborted), setups: None, aborted_by: None }
            }
        };
        SeenEvent { seq, at: entry.at, happening }
    }

    /// Without `remember_ranks`, hides the surviving enemy ranks in older plies, so that the log is no aid to memory.
    fn as_remembered(&self, mut played: SeenMove, perspective: Perspective) -> SeenMove {
        let forgotten = !self.header.settings.rules.remember_ranks && self.header.ply.saturating_sub(played.ply) >= 2;
        if let Some(fight) = played.fight.as_mut().filter(|_| forgotten) {
            match fight.outcome {
                Outcome::AttackerWins if !perspective.knows(played.side) => fight.attacker = None,
                Outcome::DefenderWins if !perspective.knows(played.side.opponent()) => fight.defender = None,
                _ => {}
            }
        }
        if let Some(rescue) = played.rescue.as_mut().filter(|_| forgotten && !perspective.knows(played.side)) {
            rescue.rank = None;
        }
        played
    }
}
