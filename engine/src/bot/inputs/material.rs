//! What pieces and their secrets are worth to one side.

use super::by_rank::ByRank;
use crate::Rank;

/// Values are in points. So many make one logit of the expected score.
pub(crate) const POINTS: f32 = 400.0;
/// The game itself.
pub(crate) const WIN: f32 = 15.0 * POINTS;

/// All from the observer's side. Tables are indexed by its own rank, and hold a number for each enemy rank.
pub(crate) struct Material {
    pub(crate) lead: f32,
    pub(crate) own: ByRank,
    pub(crate) own_secret: ByRank,
    pub(crate) enemy_secret: ByRank,
    pub(crate) flag_value: f32,
    /// What each side would gain by its best rescue; 0 if it has none.
    pub(crate) own_rescue: f32,
    pub(crate) enemy_rescue: f32,
    pub(crate) attacking: [FightValues; 12],
    pub(crate) defending: [FightValues; 12],
}

/// One of the observer's ranks against each of the enemy's.
#[derive(Clone, Copy)]
pub(crate) struct FightValues {
    /// The change in material.
    pub(crate) gain: ByRank,
    /// 1 where only the observer's piece survives.
    pub(crate) won: ByRank,
    /// 1 where only the enemy's survives.
    pub(crate) lost: ByRank,
}

impl Material {
    /// The mean gain of the observer's attack, secrets included, with whatever follows left out.
    #[inline]
    pub(crate) fn attack(&self, rank: Rank, hidden: bool, target: ByRank, target_is_hidden: bool) -> f32 {
        let fight = &self.attacking[rank as usize];
        target.expect(fight.gain + self.disclosure(rank, hidden, target_is_hidden))
    }

    /// What a fight gives away, for each enemy rank: the enemy's secret, less the observer's.
    #[inline]
    pub(crate) fn disclosure(&self, own: Rank, own_is_hidden: bool, enemy_is_hidden: bool) -> ByRank {
        let given = if own_is_hidden { self.own_secret[own] } else { 0.0 };
        (self.enemy_secret * f32::from(enemy_is_hidden)).map(|learnt| learnt - given)
    }
}
