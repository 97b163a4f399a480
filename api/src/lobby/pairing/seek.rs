//! What a caller asks of quick pairing.

use serde::{Deserialize, Deserializer, de::Error};
use stratego_engine::{Origin, Ruleset, Settings, UserKind};
use utoipa::ToSchema;

use crate::{
    accounts::Account,
    lobby::{ClockChoice, InvalidSettings, LobbyResult, playable, settings::basic_settings},
};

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
    /// The largest difference in rating that is accepted; any by default. Whoever has no rating counts as 1500.
    #[schema(maximum = 4294967295_u32)]
    rating_range: Option<u32>,
    /// `anyone` by default.
    opponents: Option<Opponents>,
    /// Lets the seek stand for 7 days while its owner is away. Needs a clock with `per_move_s`.
    keep: Option<bool>,
}

/// Whom to be paired with. `people`: users and guests. `bots`: accounts run by programs.
#[derive(Clone, Copy, PartialEq, Eq, ToSchema, strum::EnumString, strum::IntoStaticStr)]
#[schema(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(super) enum Opponents {
    Anyone,
    People,
    Bots,
}

impl Opponents {
    /// The group that an account is in.
    pub(super) fn of(account: &Account) -> Self {
        if account.kind == UserKind::Bot { Self::Bots } else { Self::People }
    }
}

impl<'de> Deserialize<'de> for Opponents {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.trim().parse().map_err(|_| D::Error::custom("use anyone, people or bots"))
    }
}

/// What a seek asks beside the game's settings.
#[derive(Clone, Copy)]
pub(super) struct Wishes {
    pub rating_range: Option<u32>,
    /// `None` for anyone.
    pub opponents: Option<&'static str>,
    pub keep: bool,
}

impl Seek {
    pub(super) fn resolve(self, account: &Account) -> LobbyResult<(Settings, Wishes)> {
        let mut settings = basic_settings(self.ruleset, self.clock, self.rated, account)?;
        settings.origin = Origin::Pairing;
        let keep = self.keep.unwrap_or(false);
        if keep && !settings.clock.is_some_and(|clock| clock.is_per_move()) {
            return Err(InvalidSettings::KeptWithoutPerMove.into());
        }
        let opponents = self.opponents.filter(|&wanted| wanted != Opponents::Anyone).map(Into::into);
        Ok((settings, Wishes { rating_range: self.rating_range, opponents, keep }))
    }
}
