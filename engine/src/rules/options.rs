//! The options that a game is played under.

use serde::{Deserialize, Deserializer, Serialize};

use crate::{Army, Rank, Ruleset, Squares, Theme};

/// A game is drawn after this many plies, which bounds its log.
pub const MOVE_LIMIT: u16 = 10_000;

/// Every option of a game, resolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Rules {
    /// The pieces of each side.
    pub army: Army,
    /// How pieces are labelled.
    pub theme: Theme,
    /// Whether the board has its two lakes.
    pub lakes: bool,
    /// Whether a scout's run may end in a fight.
    pub scout_strike: bool,
    /// Whether the attacker wins between equal ranks; otherwise both leave the board.
    pub attacker_wins_ties: bool,
    /// On how many consecutive turns a piece may cross the same border; `null` for no limit.
    pub two_squares_limit: Option<u8>,
    /// Whether a chaser is forbidden to repeat a position.
    pub chase_rule: bool,
    /// Whether a revealed rank stays visible; otherwise it shows for two plies.
    pub remember_ranks: bool,
    /// Whether it is a draw when neither side can move; otherwise the side that moved last wins.
    pub draw_if_both_stuck: bool,
    /// After how many plies without a fight the game is drawn; `null` for no limit.
    pub quiet_limit: Option<u16>,
    /// Whether a bomb leaves the board with the piece that it beats.
    pub one_time_bombs: bool,
    /// The one rank that beats a bomb.
    pub defuser: Rank,
    /// Whether a captain may take two steps, straight on or round a corner.
    pub captain_double_step: bool,
    /// How often each side may bring back a captured piece, by reaching the opponent's back row.
    pub rescues: u8,
    /// Whether a bomb can be rescued.
    pub rescue_bombs: bool,
}

/// Changes to a ruleset. An option that is left out keeps the ruleset's value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields, expecting = "an object of options")]
pub struct RuleOverrides {
    /// Replaces the whole army: one flag, at least one piece that moves, at most 40 pieces.
    pub army: Option<Army>,
    /// How pieces are labelled.
    pub theme: Option<Theme>,
    /// Whether the board has its two lakes.
    pub lakes: Option<bool>,
    /// Whether a scout's run may end in a fight.
    pub scout_strike: Option<bool>,
    /// Whether the attacker wins between equal ranks.
    pub attacker_wins_ties: Option<bool>,
    /// 2 to 9; `null` switches the limit off.
    #[serde(default, deserialize_with = "present")]
    #[cfg_attr(feature = "openapi", schema(minimum = 2, maximum = 9))]
    pub two_squares_limit: Option<Option<u8>>,
    /// Whether a chaser is forbidden to repeat a position.
    pub chase_rule: Option<bool>,
    /// Whether a revealed rank stays visible.
    pub remember_ranks: Option<bool>,
    /// Whether it is a draw when neither side can move.
    pub draw_if_both_stuck: Option<bool>,
    /// 1 to 10,000; `null` switches the limit off.
    #[serde(default, deserialize_with = "present")]
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 10000))]
    pub quiet_limit: Option<Option<u16>>,
    /// Whether a bomb leaves the board with the piece that it beats.
    pub one_time_bombs: Option<bool>,
    /// The one rank that beats a bomb: any that moves.
    pub defuser: Option<Rank>,
    /// Whether a captain may take two steps, straight on or round a corner.
    pub captain_double_step: Option<bool>,
    /// How often each side may rescue a piece: 0 to 9.
    #[cfg_attr(feature = "openapi", schema(maximum = 9))]
    pub rescues: Option<u8>,
    /// Whether a bomb can be rescued.
    pub rescue_bombs: Option<bool>,
}

/// Tells a `null` from a field that is absent.
fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

/// Options under which no game can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum InvalidRules {
    #[error("`army` needs exactly one flag, not {0}.")]
    Flags(u8),
    #[error("`army` needs at least one piece that moves.")]
    NothingMoves,
    #[error("`army` has {0} pieces; at most 40 fit.")]
    ArmyTooLarge(usize),
    #[error("`two_squares_limit` is 2 to 9 or null, not {0}.")]
    TwoSquaresLimit(u8),
    #[error("`quiet_limit` is 1 to 10,000 or null, not {0}.")]
    QuietLimit(u16),
    #[error("`defuser` is a rank that moves, not the {0}.")]
    Defuser(Rank),
    #[error("`rescues` is 0 to 9, not {0}.")]
    Rescues(u8),
}

impl Rules {
    /// These rules with some options changed.
    pub fn with(self, overrides: RuleOverrides) -> Result<Self, InvalidRules> {
        let rules = Self {
            army: overrides.army.unwrap_or(self.army),
            theme: overrides.theme.unwrap_or(self.theme),
            lakes: overrides.lakes.unwrap_or(self.lakes),
            scout_strike: overrides.scout_strike.unwrap_or(self.scout_strike),
            attacker_wins_ties: overrides.attacker_wins_ties.unwrap_or(self.attacker_wins_ties),
            two_squares_limit: overrides.two_squares_limit.unwrap_or(self.two_squares_limit),
            chase_rule: overrides.chase_rule.unwrap_or(self.chase_rule),
            remember_ranks: overrides.remember_ranks.unwrap_or(self.remember_ranks),
            draw_if_both_stuck: overrides.draw_if_both_stuck.unwrap_or(self.draw_if_both_stuck),
            quiet_limit: overrides.quiet_limit.unwrap_or(self.quiet_limit),
            one_time_bombs: overrides.one_time_bombs.unwrap_or(self.one_time_bombs),
            defuser: overrides.defuser.unwrap_or(self.defuser),
            captain_double_step: overrides.captain_double_step.unwrap_or(self.captain_double_step),
            rescues: overrides.rescues.unwrap_or(self.rescues),
            rescue_bombs: overrides.rescue_bombs.unwrap_or(self.rescue_bombs),
        };
        rules.check().map(|()| rules)
    }

    /// Whether every option is in its range.
    pub fn check(&self) -> Result<(), InvalidRules> {
        match (self.two_squares_limit, self.quiet_limit) {
            _ if self.army[Rank::Flag] != 1 => Err(InvalidRules::Flags(self.army[Rank::Flag])),
            _ if !self.army.pieces().any(Rank::moves) => Err(InvalidRules::NothingMoves),
            _ if self.army.size() > 40 => Err(InvalidRules::ArmyTooLarge(self.army.size())),
            (Some(limit), _) if !(2..=9).contains(&limit) => Err(InvalidRules::TwoSquaresLimit(limit)),
            (_, Some(limit)) if !(1..=MOVE_LIMIT).contains(&limit) => Err(InvalidRules::QuietLimit(limit)),
            _ if !self.defuser.moves() => Err(InvalidRules::Defuser(self.defuser)),
            _ if self.rescues > 9 => Err(InvalidRules::Rescues(self.rescues)),
            _ => Ok(()),
        }
    }

    /// Whether `one_time_bombs`, `defuser`, `captain_double_step`, `rescues` or `rescue_bombs` differs from the boxed
    /// game. The UCC protocol knows none of them.
    pub fn is_variant(&self) -> bool {
        let options = |it: &Self| (it.one_time_bombs, it.defuser, it.captain_double_step, it.rescues, it.rescue_bombs);
        options(self) != options(&Ruleset::Classic.rules())
    }

    /// The squares that nothing enters.
    #[inline]
    pub const fn lake_squares(&self) -> Squares {
        if self.lakes { Squares::LAKES } else { Squares::EMPTY }
    }
}
