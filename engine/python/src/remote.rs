//! A server's `moved` events, as one side takes note of them.

use serde::Deserialize;
use stratego_engine::{Fight, Move, Observation, Outcome, Ply, Rank, Rescue, Square};

use crate::sight::Sight;

/// Without `remember_ranks`, an older event lacks the rank of the opponent's winner, and of its rescued piece.
#[derive(Deserialize)]
pub struct Moved {
    from: Square,
    to: Square,
    fight: Option<SeenFight>,
    rescue: Option<SeenRescue>,
}

#[derive(Deserialize)]
struct SeenFight {
    attacker: Option<Rank>,
    defender: Option<Rank>,
    outcome: Outcome,
}

#[derive(Deserialize)]
struct SeenRescue {
    rank: Option<Rank>,
    square: Square,
}

impl Moved {
    /// A rank that is missing gets a stand-in, which is forgotten again.
    pub fn tell(self, seen: &mut Observation, sight: &mut Sight) {
        let (mv, mut unknown) = (Move { from: self.from, to: self.to }, Vec::new());
        let mut or_stand_in = |rank: Option<Rank>, stand_in, square| {
            unknown.extend(rank.is_none().then_some(square));
            rank.unwrap_or(stand_in)
        };
        let fight = self.fight.map(|fight| Fight {
            attacker: or_stand_in(fight.attacker.or(seen.rank(mv.from)), Rank::Marshal, mv.to),
            defender: or_stand_in(fight.defender.or(seen.rank(mv.to)), Rank::Marshal, mv.to),
            outcome: fight.outcome,
        });
        let strongest_lost = seen.captured(seen.side().opponent()).pieces().next().unwrap_or(Rank::Marshal);
        let rescue = self
            .rescue
            .map(|SeenRescue { rank, square }| Rescue { rank: or_stand_in(rank, strongest_lost, square), square });
        let ply = Ply::new(mv, fight, rescue);
        seen.observe(ply);
        sight.note(seen.rules(), ply);
        for square in unknown {
            seen.forget(square);
            sight.forget(square);
        }
    }
}
