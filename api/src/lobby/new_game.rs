//! What a caller may ask of a new game. `settings` says whether it can be had.

use serde::{Deserialize, Deserializer, de::Error};
use stratego_engine::{RuleOverrides, Ruleset, Visibility, bot::Level};
use utoipa::ToSchema;
use uuid::Uuid;

/// A game to create. Every field is optional.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// `classic` by default.
    #[serde(default, deserialize_with = "playable")]
    pub(super) ruleset: Option<Ruleset>,
    /// Changes to the ruleset.
    pub(super) rules: Option<RuleOverrides>,
    /// The creator's side: `red` by default, `random` in a rated game.
    pub(super) side: Option<SideChoice>,
    /// Without one, anyone may join.
    pub(super) opponent: Option<Opponent>,
    /// `public` by default; `private` needs an opponent.
    pub(super) visibility: Option<Visibility>,
    /// No clock by default.
    pub(super) clock: Option<ClockChoice>,
    /// Needs a clock, an unchanged ruleset, random sides and two registered accounts.
    pub(super) rated: Option<bool>,
    /// For practice: goes on from this moment, under that game's rules and by default with its visibility. It needs an
    /// `opponent`, is never rated, and is `playing` as soon as both sit.
    pub(super) from: Option<Moment>,
}

/// A moment of a finished game.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "an object with `game` and `ply`")]
pub(super) struct Moment {
    /// The game's id.
    pub(super) game: Uuid,
    /// The number of plies played; 0 is the start.
    pub(super) ply: u16,
}

/// A side, or one chosen at random.
#[derive(Clone, Copy, PartialEq, Eq, ToSchema)]
#[schema(rename_all = "lowercase")]
pub(super) enum SideChoice {
    Red,
    Blue,
    Random,
}

/// Whom to play against: `user` or `bot`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "an object such as {\"user\": \"ada\"}")]
pub(super) struct Opponent {
    /// Invites the user of this name, for whom the seat is then kept.
    pub(super) user: Option<String>,
    /// Seats a built-in bot.
    pub(super) bot: Option<Level>,
}

/// A time control: `initial_s` with `increment_s` or `delay_s`, or `per_move_s` alone.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "an object such as {\"initial_s\": 600, \"increment_s\": 5}")]
pub struct ClockChoice {
    /// Each side's seconds at the start.
    #[schema(minimum = 1, maximum = 2592000)]
    pub(super) initial_s: Option<u32>,
    /// Seconds added after each move; 0 by default.
    #[schema(minimum = 0, maximum = 2592000)]
    pub(super) increment_s: Option<u32>,
    /// Seconds for each move, for correspondence.
    #[schema(minimum = 1, maximum = 2592000)]
    pub(super) per_move_s: Option<u32>,
    /// Seconds at the start of each turn that cost nothing and are not saved up.
    #[schema(minimum = 0, maximum = 2592000)]
    pub(super) delay_s: Option<u32>,
}

impl<'de> Deserialize<'de> for SideChoice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match String::deserialize(deserializer)?.trim().to_ascii_lowercase().as_str() {
            "red" => Ok(Self::Red),
            "blue" => Ok(Self::Blue),
            "random" => Ok(Self::Random),
            _ => Err(D::Error::custom("use red, blue or random")),
        }
    }
}

/// Reads a ruleset in which new games can be played.
pub fn playable<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Ruleset>, D::Error> {
    let parse = |name: String| {
        name.parse().ok().filter(|ruleset| Ruleset::PLAYABLE.contains(ruleset)).ok_or_else(|| {
            let choices: Vec<&str> = Ruleset::PLAYABLE.iter().map(|ruleset| ruleset.name()).collect();
            D::Error::custom(format_args!("use one of {}, not {name:?}", choices.join(", ")))
        })
    };
    Option::deserialize(deserializer)?.map(parse).transpose()
}
