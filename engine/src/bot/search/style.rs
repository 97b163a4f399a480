//! Every number that decides how a bot plays, in one table that matches can tune.

/// How a bot plays. Values are in points, and scores from 0 to 1.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "training", derive(serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct Style {
    /// With 1 it prefers the moves that people make; with 0 those that won in self-play.
    pub(crate) imitation: f32,
    pub(crate) sets_up_as_people: bool,
    /// Whether it reads hidden ranks from setups and behaviour, or only counts what is left.
    pub(crate) infers: bool,
    /// With 1 it draws its move by the policy's chances; with 0 it plays the likeliest.
    pub(crate) temperature: f32,
    /// How many points of the search it takes to outweigh a logit of the policy.
    pub(crate) points_per_logit: f32,
    /// What it would give to play on in an even game.
    pub(crate) contempt: f32,
    /// So many repetitions cost a chaser as much again as a draw.
    pub(crate) patience: f32,

    /// How many plies it searches at most. With 0 it does not search.
    pub(crate) depth: i8,
    /// What a gain is worth one ply later. Without it, a gain that can wait would wait for ever.
    pub(crate) discount: f32,
    /// How surely the enemy makes an attack that looks good to it, and one that looks bad.
    pub(crate) attack_chance: f32,
    pub(crate) least_attack_chance: f32,
    /// How much likelier a piece is to step up to a known one that it beats or equals, than to one that beats it.
    pub(crate) approach_stronger: f32,
    pub(crate) approach_equal: f32,
    /// How far the enemy is trusted to blunder into a hidden piece, and to stay for a recapture.
    pub(crate) blunder_weight: f32,
    pub(crate) recapture_weight: f32,
    /// For a bomb next to the flag, if nothing can take the defuser that clears it.
    pub(crate) flag_bomb_value: f32,
    /// How readily a scout runs at a flag that it does not know for one.
    pub(crate) scout_run_chance: f32,

    /// How long a rollout is. With 0 it makes none.
    pub(crate) rollout_plies: u16,
    /// The search leaves the rest of the time to rollouts after so many positions.
    pub(crate) positions_before_rollouts: u64,
    /// A move that is so many logits behind the search's best gets none.
    pub(crate) rollout_margin: f32,
    /// A ply of a rollout is counted as so many positions of the search.
    pub(crate) positions_a_ply: u64,
    pub(crate) rollout_depth: i8,
    /// Less can be said of what the opponent will do.
    pub(crate) own_temperature: f32,
    pub(crate) enemy_temperature: f32,
    /// A side in a rollout looks at all its pieces after a fight and every so many turns. In between, it looks at
    /// those near the latest moves and at so many of the most promising.
    pub(crate) turns_between_surveys: u16,
    pub(crate) pieces_in_mind: usize,
    /// With more moves than this to look at, it leaves out the scouts' runs to empty squares.
    pub(crate) most_moves_with_runs: usize,
    /// A rollout's score is a weighted mean of the position's value, every so many plies. Each takes this share of the
    /// weight that is left, and the last all of it.
    pub(crate) plies_between_values: u16,
    pub(crate) value_share: f32,
    /// What a ply costs for each quiet one before it. Otherwise whoever is ahead would put every risk off for ever.
    pub(crate) stall_cost: f32,

    /// What a logit of the search and the policy is worth in score: before any rollout, and after any number of them,
    /// since the opponent will not play quite as it does there.
    pub(crate) first_trust: f32,
    pub(crate) lasting_trust: f32,
    /// What is expected before any rollout counts as so many of them.
    pub(crate) prior_rollouts: f32,
    /// Of the difference between two moves in one world.
    pub(crate) prior_variance: f32,
    /// A move is tried for as long as so many standard errors would put it so far ahead of the best.
    pub(crate) optimism: f32,
    pub(crate) worth_knowing: f32,
    pub(crate) moves_in_a_round: usize,
}

impl Style {
    pub(crate) const MASTER: Self = Self {
        imitation: 0.0,
        sets_up_as_people: false,
        infers: true,
        temperature: 0.2,
        points_per_logit: 14.0,
        contempt: 100.0,
        patience: 10.0,
        depth: 24,
        discount: 0.98,
        attack_chance: 0.85,
        least_attack_chance: 0.1,
        approach_stronger: 6.0,
        approach_equal: 3.0,
        blunder_weight: 0.3,
        recapture_weight: 0.7,
        flag_bomb_value: 2000.0,
        scout_run_chance: 0.3,
        rollout_plies: 18,
        positions_before_rollouts: 2000,
        rollout_margin: 5.0,
        positions_a_ply: 32,
        rollout_depth: 2,
        own_temperature: 0.3,
        enemy_temperature: 0.5,
        turns_between_surveys: 5,
        pieces_in_mind: 3,
        most_moves_with_runs: 20,
        plies_between_values: 6,
        value_share: 0.25,
        stall_cost: 1e-5,
        first_trust: 0.012,
        lasting_trust: 0.004,
        prior_rollouts: 4.0,
        prior_variance: 0.015,
        optimism: 1.7,
        worth_knowing: 0.003,
        moves_in_a_round: 4,
    };

    /// The policy is trained with this search beside it, so its chances mean most with that.
    pub(crate) const SELF_PLAY: Self = Self { depth: 2, points_per_logit: 12.0, ..Self::MASTER };
}

impl Default for Style {
    fn default() -> Self {
        Self::MASTER
    }
}
