//! Who gets Red in a Swiss.

use std::cmp::Ordering;

use stratego_engine::Side;

use crate::tournaments::system::Game;

/// The sides that a player has had in the games that were played.
#[derive(Clone, Copy, Debug)]
pub struct Sides {
    /// Reds less Blues.
    pub balance: i64,
    /// The side of the last two games, if it was the same.
    run: Option<Side>,
    last_red: Option<usize>,
    /// The rule on sides does not hold in the last round.
    is_bound: bool,
}

impl Sides {
    pub fn of(games: &[Game], is_last_round: bool) -> Self {
        let side_in = |game: &Game| game.side.filter(|_| game.is_played());
        let had: Vec<Side> = games.iter().filter_map(side_in).collect();
        Self {
            balance: had.iter().map(|&side| if side == Side::Red { 1 } else { -1 }).sum(),
            run: had.last_chunk().filter(|[a, b]| a == b).map(|&[side, _]| side),
            last_red: games.iter().rposition(|game| side_in(game) == Some(Side::Red)),
            is_bound: !is_last_round,
        }
    }

    /// Whether this side would be the third running, or the third more than of the other.
    fn is_too_much(self, side: Side) -> bool {
        self.run == Some(side) || if side == Side::Red { self.balance >= 2 } else { self.balance <= -2 }
    }

    /// For Red and for Blue, whether the rule forbids it.
    pub fn barred(self) -> [bool; 2] {
        Side::BOTH.map(|side| self.is_bound && self.is_too_much(side))
    }

    /// How often the rule is broken if this player has Red against `blue`, and how uneven that leaves their sides. The
    /// sum of their squared balances grows by twice the second number, plus 2.
    pub fn cost_as_red(self, blue: Self) -> (i64, i64) {
        (i64::from(self.barred()[0]) + i64::from(blue.barred()[1]), self.balance - blue.balance)
    }

    /// Whether this player gets Red against `other`: if that costs less, or spares somebody a run, or if this player had
    /// it longer ago. Between equals, it alternates down the boards.
    pub fn gets_red(self, other: Self, board_index: usize) -> bool {
        let drawbacks = |red: Self, blue: Self| {
            (red.cost_as_red(blue), red.is_too_much(Side::Red) || blue.is_too_much(Side::Blue), red.last_red)
        };
        match drawbacks(self, other).cmp(&drawbacks(other, self)) {
            Ordering::Equal => board_index.is_multiple_of(2),
            order => order.is_lt(),
        }
    }
}
