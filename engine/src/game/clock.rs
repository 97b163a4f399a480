//! Time controls and running clocks. The time is always given by the caller.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use crate::{BySide, Side};

/// A moment in UTC.
pub type Timestamp = DateTime<Utc>;

const LONGEST_S: u32 = 30 * 24 * 60 * 60;
const SHORTEST_SETUP_S: u32 = 10 * 60;

/// How much time players get: `initial_s` with `increment_s` or `delay_s`, or `per_move_s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TimeControl {
    /// Each side's seconds at the start; `null` in a correspondence game.
    pub(super) initial_s: Option<u32>,
    /// Seconds added after each move; `null` in a correspondence game.
    pub(super) increment_s: Option<u32>,
    /// Seconds for each move of a correspondence game; otherwise `null`.
    pub(super) per_move_s: Option<u32>,
    /// Seconds at the start of each turn that cost nothing and are not saved up; `null` without a delay.
    pub(super) delay_s: Option<u32>,
}

/// A number of seconds that no clock can be set to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{field}` is {least} to {LONGEST_S} seconds (30 days), not {seconds}.")]
pub struct InvalidTimeControl {
    /// Which of the clock's numbers it is.
    pub field: &'static str,
    least: u32,
    /// What was asked for.
    pub seconds: u32,
}

impl InvalidTimeControl {
    /// What would do.
    pub const fn range(&self) -> std::ops::RangeInclusive<u32> {
        self.least..=LONGEST_S
    }
}

fn in_range(field: &'static str, least: u32, seconds: u32) -> Result<Option<u32>, InvalidTimeControl> {
    if (least..=LONGEST_S).contains(&seconds) {
        Ok(Some(seconds))
    } else {
        Err(InvalidTimeControl { field, least, seconds })
    }
}

impl TimeControl {
    /// A stock of time that grows with each move.
    pub fn with_increment(initial_s: u32, increment_s: u32) -> Result<Self, InvalidTimeControl> {
        let (initial_s, increment_s) = (in_range("initial_s", 1, initial_s)?, in_range("increment_s", 0, increment_s)?);
        Ok(Self { initial_s, increment_s, per_move_s: None, delay_s: None })
    }

    /// A stock of time that runs only once a turn has lasted `delay_s`. A delay of 0 is none.
    pub fn with_delay(initial_s: u32, delay_s: u32) -> Result<Self, InvalidTimeControl> {
        let delay_s = in_range("delay_s", 0, delay_s)?.filter(|&seconds| seconds > 0);
        Ok(Self { delay_s, ..Self::with_increment(initial_s, 0)? })
    }

    /// The same time for every move.
    pub fn per_move(seconds: u32) -> Result<Self, InvalidTimeControl> {
        Ok(Self { initial_s: None, increment_s: None, per_move_s: in_range("per_move_s", 1, seconds)?, delay_s: None })
    }

    /// Whether it is a correspondence clock.
    pub fn is_per_move(&self) -> bool {
        self.per_move_s.is_some()
    }

    /// Both sides' time before the first move.
    pub(crate) fn at_start(&self) -> TimeLeft {
        let ms = millis(self.per_move_s.or(self.initial_s));
        TimeLeft { red_ms: ms, blue_ms: ms }
    }

    /// A side's time once it has moved with `left_ms` to spare.
    pub fn after_move(&self, left_ms: i64) -> i64 {
        if self.per_move_s.is_some() {
            millis(self.per_move_s)
        } else {
            left_ms.saturating_add(millis(self.increment_s))
        }
    }

    /// How long a turn may last that begins with `left_ms` on the clock.
    pub(crate) fn turn_ms(&self, left_ms: i64) -> i64 {
        left_ms.saturating_add(millis(self.delay_s))
    }

    pub(crate) fn setup_ms(&self) -> i64 {
        millis(self.per_move_s.max(Some(SHORTEST_SETUP_S)))
    }
}

fn millis(seconds: Option<u32>) -> i64 {
    i64::from(seconds.unwrap_or(0)) * 1000
}

/// Saturates, so that no stored number can cause a panic.
pub(crate) fn after(moment: Timestamp, ms: i64) -> Timestamp {
    TimeDelta::try_milliseconds(ms).and_then(|span| moment.checked_add_signed(span)).unwrap_or(Timestamp::MAX_UTC)
}

/// The time on both clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TimeLeft {
    /// Red's milliseconds.
    pub red_ms: i64,
    /// Blue's milliseconds.
    pub blue_ms: i64,
}

impl TimeLeft {
    /// One side's milliseconds.
    pub fn of(self, side: Side) -> i64 {
        BySide { red: self.red_ms, blue: self.blue_ms }[side]
    }

    pub(crate) fn with(self, side: Side, ms: i64) -> Self {
        match side {
            Side::Red => Self { red_ms: ms, ..self },
            Side::Blue => Self { blue_ms: ms, ..self },
        }
    }
}

/// The clocks of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// The time on both when the pending turn began.
    pub left: TimeLeft,
    /// When the pending turn, with its delay, or the setup expires; `None` while nothing runs.
    pub deadline: Option<Timestamp>,
}

impl Clock {
    /// The time on both at a moment, with the clock of `turn` running. During a delay it stands still.
    pub fn read(&self, turn: Option<Side>, now: Timestamp) -> TimeLeft {
        turn.zip(self.deadline).map_or(self.left, |(side, deadline)| {
            self.left.with(side, (deadline - now).num_milliseconds().min(self.left.of(side)).max(0))
        })
    }
}
