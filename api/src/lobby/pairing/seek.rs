//! What a caller asks of quick pairing.

use serde::Deserialize;
use stratego_engine::{Opponents, Origin, Ruleset, Settings};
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

/// What a seek asks beside the game's settings, as it is stored.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub rating_range: Option<u32>,
    /// `None` for anyone.
    pub opponents: Option<&'static str>,
    pub keep: bool,
}

impl Seek {
    pub(super) fn resolve(self, account: &Account) -> LobbyResult<(Settings, Terms)> {
        let mut settings = basic_settings(self.ruleset, self.clock, self.rated, account)?;
        settings.origin = Origin::Pairing;
        let keep = self.keep.unwrap_or(false);
        if keep && !settings.clock.is_some_and(|clock| clock.is_per_move()) {
            return Err(InvalidSettings::KeptWithoutPerMove.into());
        }
        let opponents = self.opponents.filter(|&wanted| wanted != Opponents::Anyone).map(Opponents::name);
        Ok((settings, Terms { rating_range: self.rating_range, opponents, keep }))
    }
}
