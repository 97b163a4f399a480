//! The named sets of options.

use serde::Serialize;
use strum::{Display, VariantArray, VariantNames};

use crate::{Army, Rank, Rules, Theme, names::impl_names};

/// A named set of options. `free` belongs to imported games only.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Display, VariantArray, VariantNames,
)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ruleset {
    /// The boxed game.
    #[default]
    Classic,
    /// The animal memory edition.
    Animals,
    /// The International Stratego Federation's repetition rules.
    Tournament,
    /// Tournament rules with eight pieces.
    Barrage,
    /// Tournament rules with ten pieces.
    Duel,
    /// A recorded game that began with any part of the classic army, anywhere.
    Free,
    /// Ultimate Lightning: twenty pieces, with rescues, one-time bombs and the captain's double step.
    Lightning,
    /// What programs that speak the UCC protocol can play.
    Ucc,
}

impl_names!(Ruleset, "ruleset");

impl Ruleset {
    /// The rulesets in which new games can be played.
    pub const PLAYABLE: &[Self] =
        &[Self::Classic, Self::Animals, Self::Tournament, Self::Barrage, Self::Duel, Self::Lightning, Self::Ucc];

    /// Its options.
    pub const fn rules(self) -> Rules {
        const BOXED: Rules = Rules {
            army: Army::CLASSIC,
            theme: Theme::Military,
            lakes: true,
            scout_strike: true,
            attacker_wins_ties: false,
            two_squares_limit: Some(2),
            chase_rule: false,
            remember_ranks: true,
            draw_if_both_stuck: false,
            quiet_limit: None,
            one_time_bombs: false,
            defuser: Rank::Miner,
            captain_double_step: false,
            rescues: 0,
            rescue_bombs: false,
        };
        const TOURNAMENT: Rules = Rules {
            two_squares_limit: Some(3),
            chase_rule: true,
            draw_if_both_stuck: true,
            quiet_limit: Some(200),
            ..BOXED
        };
        match self {
            Self::Classic | Self::Free => BOXED,
            Self::Animals => Rules {
                theme: Theme::Animals,
                lakes: false,
                two_squares_limit: None,
                remember_ranks: false,
                draw_if_both_stuck: true,
                ..BOXED
            },
            Self::Tournament => TOURNAMENT,
            Self::Barrage => Rules { army: Army::BARRAGE, ..TOURNAMENT },
            Self::Duel => Rules { army: Army::DUEL, ..TOURNAMENT },
            Self::Lightning => Rules {
                army: Army::LIGHTNING,
                attacker_wins_ties: true,
                one_time_bombs: true,
                defuser: Rank::Scout,
                captain_double_step: true,
                rescues: 2,
                rescue_bombs: true,
                ..TOURNAMENT
            },
            Self::Ucc => Rules { two_squares_limit: None, draw_if_both_stuck: true, quiet_limit: Some(1000), ..BOXED },
        }
    }

    /// One sentence for someone who is choosing.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Classic => "The boxed game: forty pieces, two lakes, and no third move back and forth.",
            Self::Animals => "The animal memory edition: no lakes, and cards are hidden again after a fight.",
            Self::Tournament => "Forty pieces under the International Stratego Federation's repetition rules.",
            Self::Barrage => "A short game with eight pieces, under tournament rules.",
            Self::Duel => "A short game with ten pieces, under tournament rules.",
            Self::Lightning => "A fast game with twenty pieces, rescues, one-time bombs and captains that step twice.",
            Self::Ucc => "The boxed game without a limit on moving back and forth, as UCC programs play it.",
            Self::Free => "An imported game that began with any part of the classic army, anywhere on the board.",
        }
    }
}
