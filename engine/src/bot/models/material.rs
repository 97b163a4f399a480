//! A side's lead in material, and so what a piece or its secret is worth: how far that lead would move without it.

use super::weights::Weights;
use crate::{
    Fight, Observation, Outcome, Rank, Rules, Side,
    bot::inputs::{
        armies::{Force, material_inputs},
        by_rank::ByRank,
        material::{FightValues, Material, POINTS, WIN},
    },
};

/// The network has seen few very uneven games, and may take a piece there for worthless.
const LEAST_PIECE: f32 = 4.0;
/// Bombs are mostly shown to a side that is breaking through, so the network takes that for a cause of winning.
const BOMB_SECRET_SHARE: f32 = 0.3;

/// The logit of the first side's expected score. Equal forces give exactly 0.
pub(crate) fn lead(weights: &Weights, ours: Force, theirs: Force, rules: &Rules) -> f32 {
    let [[first], [second]] = material_inputs(ours, theirs, rules).map(|inputs| weights.material.run(&inputs.into()));
    first - second
}

/// The captured rank that a side would gain most by rescuing, and how much; `None` if it can rescue nothing.
pub(crate) fn best_rescue(weights: &Weights, seen: &Observation, side: Side) -> Option<(Rank, f32)> {
    let may_return = |&rank: &Rank| seen.rescues_left(side) > 0 && (rank != Rank::Bomb || seen.rules().rescue_bombs);
    let gain = |rank| {
        let (ours, theirs) = (Force::new(seen, side), Force::new(seen, side.opponent()));
        let with = Force { all: ours.all.pieces().chain([rank]).collect(), ..ours };
        POINTS * (lead(weights, with, theirs, seen.rules()) - lead(weights, ours, theirs, seen.rules()))
    };
    let ranks = seen.captured(side).counts().map(|(rank, _)| rank).filter(may_return);
    ranks.map(|rank| (rank, gain(rank).max(LEAST_PIECE))).max_by(|left, right| left.1.total_cmp(&right.1))
}

impl Material {
    pub(crate) fn new(weights: &Weights, seen: &Observation) -> Self {
        let (ours, theirs) = (Force::new(seen, seen.side()), Force::new(seen, seen.side().opponent()));
        let rules = seen.rules();
        let balance = |ours, theirs| POINTS * lead(weights, ours, theirs, rules);
        let lead = balance(ours, theirs);
        let (mut own, own_secret) = worths(ours, |ours| lead - balance(ours, theirs));
        let (mut enemy_worth, enemy_secret) = worths(theirs, |theirs| balance(ours, theirs) - lead);
        let trades = ByRank::from_fn(|rank| match rank.moves() && ours.all[rank].min(theirs.all[rank]) > 0 {
            true => balance(ours.losing(rank), theirs.losing(rank)) - lead + own_secret[rank] - enemy_secret[rank],
            false => 0.0,
        });
        // A win adds 1 - p to an expected score of p, and a logit adds p(1 - p).
        let flag_value = (POINTS * (1.0 + (-lead / POINTS).exp())).min(WIN / 2.0);
        (own[Rank::Flag], enemy_worth[Rank::Flag]) = (WIN, flag_value);

        let fights = |attacks: bool| {
            std::array::from_fn(|index| {
                let rank = Rank::ALL[index];
                let ends = |ending: Outcome| {
                    ByRank::those(|enemy| {
                        let (attacker, defender) = if attacks { (rank, enemy) } else { (enemy, rank) };
                        attacker.moves() && Fight::between(attacker, defender, rules).outcome == ending
                    })
                };
                let (by_attacker, by_defender) = (ends(Outcome::AttackerWins), ends(Outcome::DefenderWins));
                let (won, lost) = if attacks { (by_attacker, by_defender) } else { (by_defender, by_attacker) };
                let both = ends(Outcome::BothLose);
                let traded = ByRank::from_fn(|enemy| {
                    both[enemy] * if enemy == rank { trades[rank] } else { enemy_worth[enemy] - own[rank] }
                });
                FightValues { gain: won * enemy_worth + lost * -own[rank] + traded, won, lost }
            })
        };
        let (attacking, defending) = (fights(true), fights(false));
        let [own_rescue, enemy_rescue] = [seen.side(), seen.side().opponent()]
            .map(|side| best_rescue(weights, seen, side).map_or(0.0, |(_, gain)| gain));
        Self { lead, own, own_secret, enemy_secret, flag_value, own_rescue, enemy_rescue, attacking, defending }
    }
}

/// For each rank of a force, what a known piece is worth and what its secret is, given what a change to it costs.
fn worths(force: Force, cost: impl Fn(Force) -> f32) -> (ByRank, ByRank) {
    let is_in_play = |rank, count| rank != Rank::Flag && count > 0;
    let secrets = ByRank::from_fn(|rank| match is_in_play(rank, force.hidden[rank]) {
        true => cost(force.showing(rank)).max(0.0),
        false => 0.0,
    });
    let pieces = ByRank::from_fn(|rank| match is_in_play(rank, force.all[rank]) {
        true => (cost(force.losing(rank)) - secrets[rank]).max(LEAST_PIECE),
        false => 0.0,
    });
    (pieces, ByRank::from_fn(|rank| secrets[rank] * if rank == Rank::Bomb { BOMB_SECRET_SHARE } else { 1.0 }))
}
