//! What both sides have left and how much of it is still hidden, which is public.

use super::by_rank::ByRank;
use crate::{Army, Observation, Rank, Rules, Side, bot::network::log_count};

pub(crate) const MATERIAL_INPUTS: usize = 2 * SIDE_INPUTS + 4;
const SIDE_INPUTS: usize = 20;

/// One side's pieces on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Force {
    pub(crate) all: Army,
    pub(crate) hidden: Army,
}

impl Force {
    pub(crate) fn new(seen: &Observation, side: Side) -> Self {
        let shown = seen.pieces(seen.squares(side)).filter_map(|(_, piece)| piece.public_rank());
        Self { all: seen.army(side), hidden: seen.army(side).without(shown.collect()) }
    }

    /// After one piece of a rank has shown itself, if one is hidden.
    pub(crate) fn showing(mut self, rank: Rank) -> Self {
        self.hidden[rank] = self.hidden[rank].saturating_sub(1);
        self
    }

    /// After one piece of a rank has been shown and lost.
    pub(crate) fn losing(mut self, rank: Rank) -> Self {
        self.all[rank] = self.all[rank].saturating_sub(1);
        self.showing(rank)
    }

    pub(crate) fn movers(self) -> usize {
        self.all.size() - usize::from(self.all[Rank::Bomb] + self.all[Rank::Flag])
    }

    /// For each rank that moves, from 0 to 1: how few of this force are its match.
    pub(crate) fn worths_against(self) -> ByRank {
        let (mut worths, mut rivals) = (ByRank::default(), 0.0);
        for rank in Rank::LISTED.into_iter().filter(|rank| rank.moves()) {
            rivals += f32::from(self.all[rank]);
            worths[rank] = if rank == Rank::Spy && self.all[Rank::Marshal] > 0 { 0.4 } else { 2.0 / (2.0 + rivals) };
        }
        worths
    }

    /// Ranks count only by what they beat, so what is learned of one army holds for another.
    fn describe(self, enemy: Self, rules: &Rules) -> [f32; SIDE_INPUTS] {
        let (mut strengths, mut secrets, mut stronger, mut unbeaten) = ([0.0; 3], [0.0; 3], 0.0, 0);
        for rank in Rank::LISTED.into_iter().filter(|rank| rank.moves()) {
            let (count, equal) = (self.all[rank], f32::from(enemy.all[rank]));
            for (index, offset) in [0.5, 2.0, 8.0].into_iter().enumerate() {
                let worth = offset / (stronger + equal / 2.0 + offset);
                strengths[index] += f32::from(count) * worth;
                secrets[index] += f32::from(self.hidden[rank]) * worth;
            }
            unbeaten += if stronger + equal == 0.0 { count } else { 0 };
            stronger += equal;
        }
        let [top, high, broad] = strengths.map(|strength| (strength + 0.3_f32).ln());
        let [top_secret, high_secret, broad_secret] = [0, 1, 2].map(|index| secrets[index] / (strengths[index] + 1.0));
        let (defusers, bombs) = (self.all[rules.defuser], self.all[Rank::Bomb]);
        let hunts_marshal = |army: Army| f32::from(army[Rank::Spy].min(enemy.all[Rank::Marshal]).min(1));
        let scarcity = |count: usize| 1.0 / (1.0 + count as f32);
        [
            top,
            high,
            broad,
            top_secret,
            high_secret,
            broad_secret,
            log_count(unbeaten),
            log_count(self.movers()),
            scarcity(self.movers()),
            log_count(self.hidden.size()),
            log_count(defusers),
            scarcity(defusers.into()) * f32::from(enemy.all[Rank::Bomb].min(3)) / 3.0,
            log_count(self.hidden[rules.defuser]),
            log_count(bombs),
            log_count(self.hidden[Rank::Bomb]),
            log_count(self.all[Rank::Scout]),
            log_count(self.hidden[Rank::Scout]),
            hunts_marshal(self.all),
            hunts_marshal(self.hidden),
            f32::from(self.hidden[Rank::Marshal].min(1)),
        ]
    }
}

/// What the network is told, from the first side's seat and from the second's.
pub(crate) fn material_inputs(ours: Force, theirs: Force, rules: &Rules) -> [[f32; MATERIAL_INPUTS]; 2] {
    let sides = [ours.describe(theirs, rules), theirs.describe(ours, rules)];
    let [one, two, three] =
        [rules.one_time_bombs, rules.attacker_wins_ties, rules.two_squares_limit.is_none()].map(f32::from);
    let game = [rules.army.size() as f32 / 40.0, one, two, three];
    [0, 1].map(|seat| {
        let mut numbers = sides[seat].into_iter().chain(sides[1 - seat]).chain(game);
        std::array::from_fn(|_| numbers.next().unwrap_or(0.0))
    })
}
