//! What a caller may ask of a new game, and whether it can be had.

use serde::{Deserialize, Deserializer, de::Error};
use stratego_engine::{RuleOverrides, Ruleset, Settings, Side, TimeControl, UserKind, Visibility, bot::Level};
use utoipa::ToSchema;

use crate::{
    db::Account,
    error::{Answer, Code, Problem},
    services::Services,
};

/// A game to create. Every field is optional.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// `classic` by default.
    #[serde(default, deserialize_with = "playable")]
    ruleset: Option<Ruleset>,
    /// Changes to the ruleset.
    rules: Option<RuleOverrides>,
    /// The creator's side: `red` by default, `random` in a rated game.
    side: Option<SideChoice>,
    /// Without one, anyone may join.
    opponent: Option<Opponent>,
    /// `public` by default; `private` needs an opponent.
    visibility: Option<Visibility>,
    /// No clock by default.
    clock: Option<ClockChoice>,
    /// Needs a clock, an unchanged ruleset, random sides and two registered accounts.
    rated: Option<bool>,
}

/// The game that a caller wants to be paired for. Every field is optional.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Seek {
    /// `classic` by default.
    #[serde(default, deserialize_with = "playable")]
    ruleset: Option<Ruleset>,
    /// No clock by default.
    clock: Option<ClockChoice>,
    /// Needs a clock and a registered account.
    rated: Option<bool>,
}

/// A side, or a toss of the coin.
#[derive(Clone, Copy, PartialEq, Eq, ToSchema)]
#[schema(rename_all = "lowercase")]
enum SideChoice {
    Red,
    Blue,
    Random,
}

/// Whom to play against: `user` or `bot`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "an object such as {\"user\": \"ada\"}")]
struct Opponent {
    /// Invites the user of this name, for whom the seat is then kept.
    user: Option<String>,
    /// Seats a built-in bot.
    bot: Option<Level>,
}

/// A time control: `initial_s` with `increment_s`, or `per_move_s` alone.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "an object such as {\"initial_s\": 600, \"increment_s\": 5}")]
struct ClockChoice {
    /// Each side's seconds at the start.
    #[schema(minimum = 1, maximum = 2592000)]
    initial_s: Option<u32>,
    /// Seconds added after each move; 0 by default.
    #[schema(minimum = 0, maximum = 2592000)]
    increment_s: Option<u32>,
    /// Seconds for each move, for correspondence.
    #[schema(minimum = 1, maximum = 2592000)]
    per_move_s: Option<u32>,
}

impl NewGame {
    /// The settings, and the creator's side.
    pub(super) async fn resolve(self, services: &Services, creator: &Account) -> Answer<(Settings, Side)> {
        let mut settings = Seek { ruleset: self.ruleset, clock: self.clock, rated: self.rated }.resolve(creator)?;
        settings.rules = settings.rules.with(self.rules.unwrap_or_default()).map_err(Problem::invalid)?;
        settings.visibility = self.visibility.unwrap_or_default();
        let opponent = match &self.opponent {
            Some(opponent) => Some(opponent.account(services, creator).await?),
            None => None,
        };
        settings.invited = opponent.as_ref().map(|account| account.id);
        let side = self.side.unwrap_or(if settings.rated { SideChoice::Random } else { SideChoice::Red });
        let unmet = match settings {
            Settings { visibility: Visibility::Private, invited: None, .. } => "A `private` game needs an `opponent`.",
            Settings { rated: true, .. } if settings.rules != settings.ruleset.rules() => {
                "A `rated` game cannot change its `rules`."
            }
            Settings { rated: true, .. } if side != SideChoice::Random => "In a `rated` game `side` must be random.",
            Settings { rated: true, .. } if opponent.is_some_and(|account| account.password_hash.is_none()) => {
                "The `opponent` in a `rated` game must be a registered account, not a guest or a built-in bot."
            }
            _ => return Ok((settings, side.toss())),
        };
        Err(Problem::invalid(unmet))
    }
}

impl Seek {
    pub(super) fn resolve(self, seeker: &Account) -> Answer<Settings> {
        let mut settings = Settings::new(self.ruleset.unwrap_or_default());
        settings.clock = self.clock.map(ClockChoice::resolve).transpose()?;
        settings.rated = self.rated.unwrap_or(false);
        match settings {
            Settings { rated: true, clock: None, .. } => Err(Problem::invalid("A `rated` game needs a `clock`.")),
            Settings { rated: true, .. } if seeker.kind == UserKind::Guest => {
                Err(Code::Forbidden.because("A rated game needs a registered account: register first."))
            }
            _ => Ok(settings),
        }
    }
}

impl Opponent {
    async fn account(&self, services: &Services, creator: &Account) -> Answer<Account> {
        let name = match (&self.user, self.bot) {
            (Some(name), None) => name,
            (None, Some(level)) => return services.accounts.of_bot(level).await,
            _ => return Err(Problem::invalid("`opponent` takes `user` or `bot`, one of the two.")),
        };
        match services.accounts.named(name).await? {
            Some(account) if account.id == creator.id => {
                Err(Problem::invalid("`opponent.user`: you cannot invite yourself."))
            }
            Some(account) => Ok(account),
            None => Err(Problem::invalid(format_args!("`opponent.user`: there is no user named {name:?}."))),
        }
    }
}

impl ClockChoice {
    fn resolve(self) -> Answer<TimeControl> {
        match (self.initial_s, self.increment_s, self.per_move_s) {
            (Some(initial), increment, None) => {
                TimeControl::with_increment(initial, increment.unwrap_or(0)).map_err(Problem::invalid)
            }
            (None, None, Some(per_move)) => TimeControl::per_move(per_move).map_err(Problem::invalid),
            _ => Err(Problem::invalid("`clock` takes `initial_s` with `increment_s`, or `per_move_s` alone.")),
        }
    }
}

impl SideChoice {
    fn toss(self) -> Side {
        match self {
            Self::Red => Side::Red,
            Self::Blue => Side::Blue,
            Self::Random => Side::BOTH[rand::random_range(0..2)],
        }
    }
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

fn playable<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Ruleset>, D::Error> {
    let parse = |name: String| {
        name.parse().ok().filter(|ruleset| Ruleset::PLAYABLE.contains(ruleset)).ok_or_else(|| {
            let choices: Vec<&str> = Ruleset::PLAYABLE.iter().map(|ruleset| ruleset.name()).collect();
            D::Error::custom(format_args!("use one of {}, not {name:?}", choices.join(", ")))
        })
    };
    Option::deserialize(deserializer)?.map(parse).transpose()
}
