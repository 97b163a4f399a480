//! What is fixed when a game is created.

use serde::Serialize;
use strum::{Display, VariantArray, VariantNames};
use uuid::Uuid;

use crate::{Rules, Ruleset, TimeControl, names::impl_names};

/// `public`: listed. `unlisted`: open to whoever has the id. `private`: only for its players and the invited.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Display, VariantArray, VariantNames,
)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Visibility {
    /// Listed.
    #[default]
    Public,
    /// Open to whoever has the id.
    Unlisted,
    /// Only for its players and the invited.
    Private,
}

impl_names!(Visibility, "visibility");

/// How a game came about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// A player created it.
    #[default]
    Created,
    /// A player asked to be paired with anyone.
    Pairing,
    /// It was played elsewhere, and this account brought the record.
    Import(Uuid),
    /// A tournament has seated both players.
    Tournament {
        /// Where it is played.
        board: TournamentBoard,
        /// The seconds that the players have to be ready, in a game with a clock.
        setup_s: u32,
    },
    /// It goes on from a moment of a finished game.
    Practice {
        /// That game.
        game: Uuid,
        /// The number of its plies that this one begins with.
        ply: u16,
    },
}

/// A game's place in a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TournamentBoard {
    /// The tournament's id.
    pub id: Uuid,
    /// The round, from 1.
    pub round: u16,
    /// The board in that round, from 1.
    pub board: u16,
}

impl Origin {
    /// How long a turn without a clock may last before the other side can claim the win. It is short in quick pairing,
    /// whose players mean to play at once.
    pub(super) fn wait_to_claim_ms(self) -> i64 {
        let minutes = if self == Self::Pairing { 10 } else { 7 * 24 * 60 };
        minutes * 60_000
    }
}

/// What is fixed when a game is created.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The name of the rules.
    pub ruleset: Ruleset,
    /// Every option, so that a game never depends on what its ruleset means later.
    pub rules: Rules,
    /// Who may see it.
    pub visibility: Visibility,
    /// Whether it counts for ratings.
    pub rated: bool,
    /// Its time control.
    pub clock: Option<TimeControl>,
    /// The account for which the second seat is kept.
    pub invited: Option<Uuid>,
    /// How it came about.
    pub origin: Origin,
    /// The game that it is the rematch of.
    pub rematch_of: Option<Uuid>,
    /// For an import of a game for practice: how many of its plies were copied from another game.
    pub imported_from_ply: Option<u16>,
}

impl Settings {
    /// A public, unrated game without a clock, which anyone may join.
    pub fn new(ruleset: Ruleset) -> Self {
        Self {
            ruleset,
            rules: ruleset.rules(),
            visibility: Visibility::Public,
            rated: false,
            clock: None,
            invited: None,
            origin: Origin::Created,
            rematch_of: None,
            imported_from_ply: None,
        }
    }

    /// The game and the ply that it goes on from, if it is for practice.
    pub fn practice(&self) -> Option<(Uuid, u16)> {
        if let Origin::Practice { game, ply } = self.origin { Some((game, ply)) } else { None }
    }

    /// How many plies it begins with, if it is for practice or an import of such a game.
    pub fn from_ply(&self) -> Option<u16> {
        self.practice().map(|(_, ply)| ply).or(self.imported_from_ply)
    }

    /// Its place in a tournament, if it has one.
    pub fn tournament(&self) -> Option<TournamentBoard> {
        if let Origin::Tournament { board, .. } = self.origin { Some(board) } else { None }
    }
}
