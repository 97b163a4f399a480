//! A position together with the moves that led to it.

use crate::{BySide, Fight, Move, Outcome, Ply, Position, Rank, Rescue, Rules, Setup, Side};

/// The moves of a game so far, and where they have led.
#[derive(Clone, Debug)]
pub(crate) struct Play {
    pub(crate) position: Position,
    moves: Vec<Move>,
    /// Fights and rescues, each with its ply. They are kept apart from the moves, since few moves have one.
    fights: Vec<(u16, Fight)>,
    rescues: Vec<(u16, Rescue)>,
}

impl Play {
    pub(crate) fn new(rules: Rules, setups: &BySide<Setup>) -> Self {
        Self { position: Position::new(rules, setups), moves: Vec::new(), fights: Vec::new(), rescues: Vec::new() }
    }

    pub(crate) fn apply(&mut self, ply: Ply) {
        self.position.apply(ply);
        self.moves.push(ply.mv);
        self.fights.extend(ply.fight.map(|fight| (self.position.ply(), fight)));
        self.rescues.extend(ply.rescue.map(|rescue| (self.position.ply(), rescue)));
    }

    /// This play as it was at one of its earlier positions.
    pub(crate) fn back_at(&self, position: &Position) -> Self {
        Self {
            position: position.clone(),
            moves: self.moves[..usize::from(position.ply()).min(self.moves.len())].to_vec(),
            fights: up_to(&self.fights, position.ply()),
            rescues: up_to(&self.rescues, position.ply()),
        }
    }

    /// What was played at a ply, counted from 1.
    pub(crate) fn get(&self, ply: u16) -> Option<Ply> {
        let mv = *self.moves.get(usize::from(ply).checked_sub(1)?)?;
        Some(Ply { mv, fight: at(&self.fights, ply), rescue: at(&self.rescues, ply) })
    }

    /// What a side has lost, in the order lost. A rescue brings back the first of its rank.
    pub(crate) fn captured(&self, side: Side) -> Vec<Rank> {
        let losses = self.fights.iter().filter_map(|&(ply, fight)| {
            if Side::of_ply(ply) == side {
                (fight.outcome != Outcome::AttackerWins).then_some(fight.attacker)
            } else {
                (fight.outcome != Outcome::DefenderWins).then_some(fight.defender)
            }
        });
        let mut captured: Vec<Rank> = losses.collect();
        for (_, rescue) in self.rescues.iter().filter(|&&(ply, _)| Side::of_ply(ply) == side) {
            if let Some(place) = captured.iter().position(|&rank| rank == rescue.rank) {
                captured.remove(place);
            }
        }
        captured
    }
}

fn at<T: Copy>(by_ply: &[(u16, T)], ply: u16) -> Option<T> {
    by_ply.binary_search_by_key(&ply, |&(ply, _)| ply).ok().map(|index| by_ply[index].1)
}

fn up_to<T: Copy>(by_ply: &[(u16, T)], last: u16) -> Vec<(u16, T)> {
    by_ply.iter().copied().take_while(|&(ply, _)| ply <= last).collect()
}
