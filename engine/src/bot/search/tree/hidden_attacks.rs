//! Attacks by enemies whose rank is in doubt. They know what they are, so they attack mostly when it suits them.

use super::{ChanceNode, Search, Window, node::Node};
use crate::{
    Direction, Rank, Square, Squares,
    bot::inputs::{by_rank::ByRank, material::WIN},
};

impl Search<'_> {
    /// The value of the enemy's turn: what its uncertain pieces gain by attacking, and its best move when none does.
    pub(super) fn enemy_turn(&mut self, node: &Node, depth: i8, window: Window) -> f32 {
        let (eval, open) = (self.eval, !(node.occupied() | self.eval.seen.rules().lake_squares()));
        let attackers = node.uncertain & (node.sides[1].neighbours() | eval.double_steps(node.sides[1], open));
        let (mut gain, mut no_attack) = (self.scout_runs_at_flag(node), 1.0_f32);
        let stack_size = self.pieces.len();
        let mut quiet = None;
        for from in attackers {
            let mut odds = self.pieces[(node, from)].odds;
            for to in (from.neighbours() | eval.double_steps(from.into(), open)) & node.sides[1] {
                let (attack_chance, losses) = self.hidden_attack(node, from, to);
                let attacks = odds * attack_chance;
                gain += no_attack * attacks.expect(losses);
                no_attack *= 1.0 - attacks.sum();
                odds = (odds + attacks * -1.0).normalised();
            }
            self.pieces.set_odds(quiet.get_or_insert_with(|| node.clone()), from, odds);
        }
        let chance_node = ChanceNode { sure: -gain, chance: no_attack.max(0.1) };
        let rest = self.choose(quiet.as_ref().unwrap_or(node), depth, chance_node.window(window.reversed()).reversed());
        self.pieces.truncate(stack_size);
        -chance_node.value(-rest)
    }

    /// For each rank that the enemy may have: the chance that it attacks, and what the observer loses if it does.
    fn hidden_attack(&self, node: &Node, from: Square, to: Square) -> (ByRank, ByRank) {
        let (material, victim) = (self.eval.material, &self.pieces[(node, to)]);
        let rank = victim.rank.unwrap_or(Rank::Flag);
        let fight = &material.defending[rank as usize];
        let mut gains = fight.gain + material.disclosure(rank, victim.hidden, self.pieces[(node, from)].hidden);
        let mut attack_chance = if victim.hidden {
            victim.odds * self.style.attack_chance
        } else {
            (fight.gain.map(|gain| f32::from(gain < -1.0))) * self.style.attack_chance
        };
        let mut recapture = ByRank::default();
        for guard in
            (to.neighbours() & node.movers[1]).into_iter().filter_map(|square| self.pieces[(node, square)].rank)
        {
            recapture = recapture.max(material.attacking[guard as usize].gain);
        }
        if rank == Rank::Bomb && self.eval.flag.neighbours().contains(to) {
            let defuser = self.eval.seen.rules().defuser;
            gains[defuser] -= if recapture[defuser] > 0.0 { 0.0 } else { self.style.flag_bomb_value };
            attack_chance[defuser] = self.style.attack_chance;
        }
        if from.distance(to) > 1 {
            attack_chance = attack_chance * self.eval.steps_twice;
        }
        if rank != Rank::Flag {
            gains = gains + recapture * fight.lost * self.style.recapture_weight;
        }
        let trust = if victim.hidden { self.style.blunder_weight } else { 0.0 };
        (attack_chance, gains.map(|gain| -gain.min(trust * gain)))
    }

    /// What hidden scouts gain from an open line to the flag.
    fn scout_runs_at_flag(&self, node: &Node) -> f32 {
        let rules = self.eval.seen.rules();
        let obstacles = node.occupied() | rules.lake_squares();
        let Some(flag) =
            self.eval.flag.first().filter(|flag| rules.scout_strike && !(flag.neighbours() - obstacles).is_empty())
        else {
            return 0.0;
        };
        let in_line = Direction::ALL
            .into_iter()
            .filter_map(|direction| (Squares::ray(flag, direction) & obstacles).nearest(direction));
        let runners = in_line.filter(|&square| node.uncertain.contains(square) && square.distance(flag) > 1);
        runners.map(|square| self.pieces[(node, square)].odds[Rank::Scout]).sum::<f32>()
            * self.style.scout_run_chance
            * WIN
    }
}
