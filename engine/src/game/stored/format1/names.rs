//! What is stored as one word.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::names::deserialize_name;

/// Declares the stored twin of the public enum of the same name, and the conversions between them.
macro_rules! stored_enum {
    ($type:ident: $($variant:ident),+) => {
        #[derive(PartialEq, Serialize, Deserialize, strum::Display)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum $type {
            $($variant),+
        }

        impl From<crate::$type> for $type {
            fn from(value: crate::$type) -> Self {
                match value {
                    $(crate::$type::$variant => Self::$variant),+
                }
            }
        }

        impl From<$type> for crate::$type {
            fn from(value: $type) -> Self {
                match value {
                    $($type::$variant => Self::$variant),+
                }
            }
        }
    };
}

stored_enum!(Side: Red, Blue);
stored_enum!(Rank: Flag, Spy, Scout, Miner, Sergeant, Lieutenant, Captain, Major, Colonel, General, Marshal, Bomb);
stored_enum!(Outcome: AttackerWins, DefenderWins, BothLose);
stored_enum!(Ruleset: Classic, Animals, Tournament, Barrage, Duel, Free, Lightning, Ucc);
stored_enum!(Theme: Military, Animals);
stored_enum!(Visibility: Public, Unlisted, Private);
stored_enum!(
    Reason: FlagCaptured, NoMoves, QuietLimit, MoveLimit, Resigned, AgreedDraw, Timeout, Aborted, Abandoned, Forfeit,
    Unknown, Adjudicated
);

/// By its name, `a1` to `j10`, which is the game's own notation.
#[derive(PartialEq)]
pub(crate) struct Square(pub(super) crate::Square);

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.name())
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_name(deserializer, "square").map(Self)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
