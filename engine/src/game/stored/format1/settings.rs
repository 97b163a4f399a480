//! What the `created` event holds.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    names::{Rank, Ruleset, Theme, Visibility},
    values::Map,
};
use crate::{Army, TournamentBoard};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settings {
    ruleset: Ruleset,
    rules: Rules,
    visibility: Visibility,
    rated: bool,
    clock: Option<TimeControl>,
    invited: Option<Uuid>,
    origin: Origin,
    #[serde(skip_serializing_if = "Option::is_none")]
    rematch_of: Option<Uuid>,
    /// Read but never written. Some stored logs name their true ruleset here, beside a `ruleset` of `classic`.
    #[serde(skip_serializing)]
    known_as: Option<Ruleset>,
    /// Takes the place of `origin`, which is then `created`.
    #[serde(skip_serializing_if = "Option::is_none")]
    tournament: Option<Tournament>,
    /// Takes the place of `origin` in a game for practice, as `tournament` does in a tournament's.
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<Practice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    imported_from_ply: Option<u16>,
}

impl From<crate::Settings> for Settings {
    fn from(settings: crate::Settings) -> Self {
        let crate::Settings {
            ruleset,
            rules,
            visibility,
            rated,
            clock,
            invited,
            origin,
            rematch_of,
            imported_from_ply,
        } = settings;
        let (origin, tournament, practice) = match origin {
            crate::Origin::Created => (Origin::Created, None, None),
            crate::Origin::Pairing => (Origin::Pairing, None, None),
            crate::Origin::Import(account) => (Origin::Import(account), None, None),
            crate::Origin::Tournament { board: TournamentBoard { id, round, board }, setup_s } => {
                (Origin::Created, Some(Tournament { id, round, board, setup_s }), None)
            }
            crate::Origin::Practice { game, ply } => (Origin::Created, None, Some(Practice { game, ply })),
        };
        let (ruleset, rules, visibility, clock) =
            (ruleset.into(), rules.into(), visibility.into(), clock.map(Into::into));
        Self {
            ruleset,
            rules,
            visibility,
            rated,
            clock,
            invited,
            origin,
            rematch_of,
            known_as: None,
            tournament,
            practice,
            imported_from_ply,
        }
    }
}

impl From<Settings> for crate::Settings {
    fn from(stored: Settings) -> Self {
        let origin = match (stored.origin, stored.tournament, stored.practice) {
            (_, Some(Tournament { id, round, board, setup_s }), _) => {
                crate::Origin::Tournament { board: TournamentBoard { id, round, board }, setup_s }
            }
            (_, None, Some(Practice { game, ply })) => crate::Origin::Practice { game, ply },
            (Origin::Created, None, None) => crate::Origin::Created,
            (Origin::Pairing, None, None) => crate::Origin::Pairing,
            (Origin::Import(account), None, None) => crate::Origin::Import(account),
        };
        Self {
            ruleset: stored.known_as.unwrap_or(stored.ruleset).into(),
            rules: stored.rules.into(),
            visibility: stored.visibility.into(),
            rated: stored.rated,
            clock: stored.clock.map(Into::into),
            invited: stored.invited,
            origin,
            rematch_of: stored.rematch_of,
            imported_from_ply: stored.imported_from_ply,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rules {
    army: Map<Rank, u8>,
    theme: Theme,
    lakes: bool,
    scout_strike: bool,
    attacker_wins_ties: bool,
    two_squares_limit: Option<u8>,
    chase_rule: bool,
    remember_ranks: bool,
    draw_if_both_stuck: bool,
    quiet_limit: Option<u16>,
    /// Absent if all of its options are as in the boxed game.
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<Variant>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Variant {
    one_time_bombs: bool,
    defuser: Rank,
    captain_double_step: bool,
    rescues: u8,
    rescue_bombs: bool,
}

const NO_VARIANT: Variant = Variant {
    one_time_bombs: false,
    defuser: Rank::Miner,
    captain_double_step: false,
    rescues: 0,
    rescue_bombs: false,
};

impl From<crate::Rules> for Rules {
    fn from(rules: crate::Rules) -> Self {
        let crate::Rules {
            army,
            theme,
            lakes,
            scout_strike,
            attacker_wins_ties,
            two_squares_limit,
            chase_rule,
            remember_ranks,
            draw_if_both_stuck,
            quiet_limit,
            one_time_bombs,
            defuser,
            captain_double_step,
            rescues,
            rescue_bombs,
        } = rules;
        let variant = Variant { one_time_bombs, defuser: defuser.into(), captain_double_step, rescues, rescue_bombs };
        Self {
            army: Map(army.counts().map(|(rank, count)| (rank.into(), count)).collect()),
            theme: theme.into(),
            lakes,
            scout_strike,
            attacker_wins_ties,
            two_squares_limit,
            chase_rule,
            remember_ranks,
            draw_if_both_stuck,
            quiet_limit,
            variant: rules.is_variant().then_some(variant),
        }
    }
}

impl From<Rules> for crate::Rules {
    fn from(rules: Rules) -> Self {
        let Variant { one_time_bombs, defuser, captain_double_step, rescues, rescue_bombs } =
            rules.variant.unwrap_or(NO_VARIANT);
        let mut army = Army::default();
        for (rank, count) in rules.army.0 {
            army[rank.into()] = count;
        }
        Self {
            army,
            theme: rules.theme.into(),
            lakes: rules.lakes,
            scout_strike: rules.scout_strike,
            attacker_wins_ties: rules.attacker_wins_ties,
            two_squares_limit: rules.two_squares_limit,
            chase_rule: rules.chase_rule,
            remember_ranks: rules.remember_ranks,
            draw_if_both_stuck: rules.draw_if_both_stuck,
            quiet_limit: rules.quiet_limit,
            one_time_bombs,
            defuser: defuser.into(),
            captain_double_step,
            rescues,
            rescue_bombs,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TimeControl {
    initial_s: Option<u32>,
    increment_s: Option<u32>,
    per_move_s: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    delay_s: Option<u32>,
}

impl From<crate::TimeControl> for TimeControl {
    fn from(crate::TimeControl { initial_s, increment_s, per_move_s, delay_s }: crate::TimeControl) -> Self {
        Self { initial_s, increment_s, per_move_s, delay_s }
    }
}

impl From<TimeControl> for crate::TimeControl {
    fn from(TimeControl { initial_s, increment_s, per_move_s, delay_s }: TimeControl) -> Self {
        Self { initial_s, increment_s, per_move_s, delay_s }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Origin {
    Created,
    Pairing,
    Import(Uuid),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tournament {
    id: Uuid,
    round: u16,
    board: u16,
    setup_s: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Practice {
    game: Uuid,
    ply: u16,
}
