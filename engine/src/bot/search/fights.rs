//! Attacks by pieces whose rank the observer knows.

use super::{
    Hope, Search, Window,
    scene::{Actor, Scene},
};
use crate::{Move, Rank, bot::stakes::VICTORY};

/// An outcome that is less likely than this is counted, but not played out.
const NEGLIGIBLE: f32 = 0.03;

impl Search<'_> {
    pub(super) fn fight(&mut self, scene: &Scene, mv: Move, depth: i8, window: Window) -> f32 {
        let mut cleared = scene.after(mv);
        let attacker = Actor { moved: true, ..self.cast.take(&mut cleared, mv.from) };
        let defender = self.cast.take(&mut cleared, mv.to);
        match (attacker.rank, defender.rank) {
            (_, Some(Rank::Flag)) => VICTORY,
            (Some(rank), _) if scene.own_turn => self.attack(&cleared, mv, (attacker, rank), defender, depth, window),
            (Some(rank), Some(victim)) => {
                let stakes = &self.outlook.stakes;
                let duel = &stakes.defending[victim as usize];
                let gain = -duel.gain[rank] - stakes.disclosure(victim, defender.hidden, attacker.hidden)[rank];
                // The enemy cannot know that a hidden piece is easy prey.
                let daring = if defender.hidden && gain > 0.0 { defender.odds[rank] } else { 1.0 };
                cleared.movers_left[1] -= u8::from(victim.moves());
                if duel.lost[rank] > 0.0 {
                    self.cast.put(&mut cleared, mv.to, false, Actor { hidden: false, ..attacker });
                } else {
                    cleared.movers_left[0] = cleared.movers_left[0].saturating_sub(1);
                }
                self.follow(gain * daring, &cleared, depth - 1, window)
            }
            _ => 0.0,
        }
    }

    /// The observer's attack. Every outcome is judged by the captures that follow, and the likeliest in depth.
    fn attack(
        &mut self,
        cleared: &Scene,
        mv: Move,
        (attacker, rank): (Actor, Rank),
        defender: Actor,
        depth: i8,
        window: Window,
    ) -> f32 {
        let stakes = &self.outlook.stakes;
        let (duel, odds) = (&stakes.attacking[rank as usize], defender.odds);
        let mut gain = stakes.attack(rank, attacker.hidden, odds, defender.hidden);
        let (wins, loses) = (odds.expect(duel.won), odds.expect(duel.lost));
        let chances = [wins - odds[Rank::Flag], loses, 1.0 - wins - loses];
        let defender_moves = defender.moved || defender.rank.is_some_and(Rank::moves);
        let outcome = |search: &mut Self, index: usize| {
            let mut next = cleared.clone();
            next.movers_left[0] = next.movers_left[0].saturating_sub((index != 1 && defender_moves).into());
            next.movers_left[1] = next.movers_left[1].saturating_sub((index != 0).into());
            let victor = Actor { hidden: false, odds: (odds * duel.lost).normalised(), ..defender };
            match index {
                0 => search.cast.put(&mut next, mv.to, true, Actor { hidden: false, ..attacker }),
                1 => search.cast.put(&mut next, mv.to, false, victor),
                _ => {}
            }
            next
        };
        let likeliest = (0..3).max_by(|&left, &right| chances[left].total_cmp(&chances[right])).unwrap_or(0);
        let main = outcome(self, likeliest);
        if chances[likeliest] > 1.0 - NEGLIGIBLE {
            return self.follow(gain, &main, depth - 1, window);
        }
        let glance = depth.min(1) - 1;
        let at_a_glance = self.follow(0.0, &main, glance, Window::OPEN);
        gain += chances[likeliest] * at_a_glance;
        for index in (0..3).filter(|&index| index != likeliest && chances[index] > NEGLIGIBLE) {
            let other = outcome(self, index);
            gain += chances[index] * self.follow(0.0, &other, glance, Window::OPEN);
        }
        if depth <= 1 || chances[likeliest] < NEGLIGIBLE {
            return gain;
        }
        let hope = Hope { sure: gain, chance: chances[likeliest] };
        hope.value(self.follow(-at_a_glance, &main, depth - 1, hope.window(window)))
    }
}
