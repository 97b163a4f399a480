//! Attacks by pieces whose rank the observer knows.

use super::{
    ChanceNode, Search, Window,
    node::{Node, SearchPiece},
};
use crate::{Move, Rank, bot::inputs::material::WIN};

/// An outcome that is less likely than this is counted, but not played out.
const NEGLIGIBLE: f32 = 0.03;

impl Search<'_> {
    pub(super) fn fight(&mut self, node: &Node, mv: Move, depth: i8, window: Window) -> f32 {
        let mut cleared = node.after(mv);
        let attacker = SearchPiece { moved: true, ..self.pieces.take(&mut cleared, mv.from) };
        let defender = self.pieces.take(&mut cleared, mv.to);
        match (attacker.rank, defender.rank) {
            (_, Some(Rank::Flag)) => WIN,
            (Some(rank), _) if node.own_turn => self.attack(&cleared, mv, (attacker, rank), defender, depth, window),
            (Some(rank), Some(victim)) => {
                let material = self.eval.material;
                let fight = &material.defending[victim as usize];
                let gain = -fight.gain[rank] - material.disclosure(victim, defender.hidden, attacker.hidden)[rank];
                // The enemy cannot know that a hidden piece is easy prey.
                let attack_chance = if defender.hidden && gain > 0.0 { defender.odds[rank] } else { 1.0 };
                cleared.movers_left[1] -= u8::from(victim.moves());
                if fight.lost[rank] > 0.0 {
                    self.pieces.put(&mut cleared, mv.to, false, SearchPiece { hidden: false, ..attacker });
                } else {
                    cleared.movers_left[0] = cleared.movers_left[0].saturating_sub(1);
                }
                self.follow(gain * attack_chance, &cleared, depth - 1, window)
            }
            _ => 0.0,
        }
    }

    /// The observer's attack. Every outcome is judged by the captures that follow, and the likeliest in depth.
    fn attack(
        &mut self,
        cleared: &Node,
        mv: Move,
        (attacker, rank): (SearchPiece, Rank),
        defender: SearchPiece,
        depth: i8,
        window: Window,
    ) -> f32 {
        let material = self.eval.material;
        let (fight, odds) = (&material.attacking[rank as usize], defender.odds);
        let mut gain = material.attack(rank, attacker.hidden, odds, defender.hidden);
        let (wins, loses) = (odds.expect(fight.won), odds.expect(fight.lost));
        let chances = [wins - odds[Rank::Flag], loses, 1.0 - wins - loses];
        let defender_moves = defender.moved || defender.rank.is_some_and(Rank::moves);
        let outcome = |search: &mut Self, index: usize| {
            let mut next = cleared.clone();
            next.movers_left[0] = next.movers_left[0].saturating_sub((index != 1 && defender_moves).into());
            next.movers_left[1] = next.movers_left[1].saturating_sub((index != 0).into());
            let victor = SearchPiece { hidden: false, odds: (odds * fight.lost).normalised(), ..defender };
            match index {
                0 => search.pieces.put(&mut next, mv.to, true, SearchPiece { hidden: false, ..attacker }),
                1 => search.pieces.put(&mut next, mv.to, false, victor),
                _ => {}
            }
            next
        };
        let likeliest = (0..3).max_by(|&left, &right| chances[left].total_cmp(&chances[right])).unwrap_or(0);
        let main = outcome(self, likeliest);
        if chances[likeliest] > 1.0 - NEGLIGIBLE {
            return self.follow(gain, &main, depth - 1, window);
        }
        let reduced = depth.min(1) - 1;
        let shallow = self.follow(0.0, &main, reduced, Window::OPEN);
        gain += chances[likeliest] * shallow;
        for index in (0..3).filter(|&index| index != likeliest && chances[index] > NEGLIGIBLE) {
            let other = outcome(self, index);
            gain += chances[index] * self.follow(0.0, &other, reduced, Window::OPEN);
        }
        if depth <= 1 || chances[likeliest] < NEGLIGIBLE {
            return gain;
        }
        let chance_node = ChanceNode { sure: gain, chance: chances[likeliest] };
        chance_node.value(self.follow(-shallow, &main, depth - 1, chance_node.window(window)))
    }
}
