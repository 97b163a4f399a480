//! One side of a game: what it knows, and what it is deciding. It holds no rank that the side has not been shown. Of
//! the `position` that it is given it reads counters, and what is legal, which no hidden rank changes.

use rand::{Rng, seq::IteratorRandom};
use stratego_engine::{
    IllegalMove, LegalRescues, Move, Observation, Position, Rank, Rescue, Rules, Setup, Side, Squares, bot::Level,
};

use crate::{
    action::{ACTIONS, Action, PASS},
    history,
    placing::Placements,
    planes::{self, STATE, State},
    rows::Rows,
    sight::Sight,
};

#[derive(Clone)]
pub struct Seat {
    pub sight: Sight,
    phase: Phase,
}

#[derive(Clone)]
enum Phase {
    /// Until play begins, so also with a complete setup.
    Placing(Box<(Setup, Placements)>),
    Moving,
    /// The move is chosen but not played, since a rescue is asked for before its fight is seen.
    Rescuing(Move, Box<LegalRescues>),
}

/// What one or more actions have come to.
pub enum Decision {
    Setup(Setup),
    Ply(Move, Option<Rescue>),
}

#[derive(Debug, thiserror::Error)]
pub enum IllegalAction {
    #[error("The game is over.")]
    Over,
    #[error("It is the opponent's turn.")]
    NotYourTurn,
    #[error("An action is 0 to {PASS}, not {0}.")]
    OutOfRange(i64),
    #[error("Action {0} would leave the board.")]
    OffBoard(i64),
    #[error("Action {0} ({1}) is not legal. {2}")]
    Move(i64, Action, IllegalMove),
    #[error("Action {0} ({1}) is not legal. {2}")]
    Other(i64, Action, &'static str),
}

impl Seat {
    /// A side that sets up, and sees nothing of its opponent meanwhile.
    pub fn placing(rules: &Rules, side: Side, draft: Setup) -> Self {
        let (sight, open) = (Sight::new(rules, side, &draft, Squares::EMPTY), Placements::of(&draft, rules, side));
        Self { sight, phase: Phase::Placing(Box::new((draft, open))) }
    }

    pub fn playing(rules: &Rules, side: Side, own: &Setup, opponent: Squares) -> Self {
        Self { sight: Sight::new(rules, side, own, opponent), phase: Phase::Moving }
    }

    fn side(&self) -> Side {
        self.sight.side
    }

    /// The pieces that it has placed; `None` once play has begun.
    pub fn draft(&self) -> Option<&Setup> {
        if let Phase::Placing(placing) = &self.phase { Some(&placing.0) } else { None }
    }

    /// The move that waits for the choice of a rescue.
    pub fn rescuing(&self) -> Option<Move> {
        if let Phase::Rescuing(mv, _) = self.phase { Some(mv) } else { None }
    }

    /// Writes the next of the rows. It has no legal action unless the side `acts`, and needs `seen` only for history.
    #[inline]
    pub fn write(&self, position: &Position, acts: bool, seen: Option<&Observation>, rows: &mut Rows) {
        match rows {
            Rows::Planes { planes, masks } => {
                let (mut state, mask) = ([0; STATE], masks.row());
                self.write_state(position, &mut state);
                if let Some((present, past)) = planes.row().split_first_chunk_mut() {
                    planes::expand(&state, present);
                    seen.filter(|_| !past.is_empty()).into_iter().for_each(|seen| history::write(seen, past));
                }
                mask.fill(0);
                if acts {
                    self.each_action(position, |index| mask[index] = 1);
                }
            }
            Rows::Compact { states, legal } => {
                self.write_state(position, &mut states.row()[0]);
                let (legal, mut count) = (legal.row(), 0);
                legal.fill(-1);
                if acts {
                    self.each_action(position, |index| (legal[count], count) = (index as i16, count + 1));
                }
            }
        }
    }

    #[inline]
    fn write_state(&self, position: &Position, state: &mut State) {
        let unplaced = if let Phase::Placing(placing) = &self.phase { Some(placing.1.left) } else { None };
        planes::write_state(&self.sight, position, unplaced, self.rescuing(), state);
    }

    /// Gives the index of each action that the side may take on its turn.
    #[inline]
    pub fn each_action(&self, position: &Position, mut take: impl FnMut(usize)) {
        let side = self.side();
        let mut mark = |action: Action| action.index(side).into_iter().for_each(&mut take);
        let mut place = |rank, squares: Squares| squares.into_iter().for_each(|it| mark(Action::Place(rank, it)));
        match &self.phase {
            Phase::Placing(placing) => Rank::ALL.iter().for_each(|&rank| place(rank, placing.1.squares(rank))),
            Phase::Moving if position.turn() != side => {}
            Phase::Moving => position.legal_moves().iter().for_each(|mv| mark(Action::Move(mv))),
            Phase::Rescuing(_, legal) => {
                legal.ranks.iter().for_each(|&rank| place(rank, legal.squares));
                mark(Action::Pass);
            }
        }
    }

    /// The action with this index, if the side may take it on its turn.
    pub fn check(&self, position: &Position, index: i64) -> Result<Action, IllegalAction> {
        let place = usize::try_from(index).ok().filter(|&it| it < ACTIONS).ok_or(IllegalAction::OutOfRange(index))?;
        let action = Action::from_index(place, self.side()).ok_or(IllegalAction::OffBoard(index))?;
        let cause = match (&self.phase, action) {
            (Phase::Moving, _) if position.turn() != self.side() => return Err(IllegalAction::NotYourTurn),
            (Phase::Moving, Action::Move(mv)) => {
                return position.check(mv).map(|()| action).map_err(|cause| IllegalAction::Move(index, action, cause));
            }
            (Phase::Moving, _) => "A move is due.",
            (Phase::Placing(placing), Action::Place(rank, square)) => match &**placing {
                (_, open) if open.squares(rank).contains(square) => return Ok(action),
                (_, open) if open.left[rank] == 0 => "No piece of that rank is left to place.",
                (draft, _) if draft.get(square).is_some() => "That square is taken.",
                _ => "It would leave the setup without a first move.",
            },
            (Phase::Placing(_), _) => "The setup is not complete: place a piece.",
            (Phase::Rescuing(_, legal), Action::Place(rank, _)) if !legal.ranks.contains(&rank) => {
                "No piece of that rank can be rescued."
            }
            (Phase::Rescuing(_, legal), Action::Place(_, square)) if !legal.squares.contains(square) => {
                "That square is taken."
            }
            (Phase::Rescuing(..), Action::Move(_)) => "The move may rescue: place a captured piece, or pass.",
            (Phase::Rescuing(..), _) => return Ok(action),
        };
        Err(IllegalAction::Other(index, action, cause))
    }

    /// Takes a legal action. `None` means that the side has to act again.
    #[inline]
    pub fn take(&mut self, position: &Position, action: Action) -> Option<Decision> {
        match (&self.phase, action) {
            (Phase::Placing(placing), Action::Place(rank, square)) => {
                let (mut draft, is_last) = (placing.0.clone(), placing.1.left.size() == 1);
                draft.set(square, Some(rank));
                *self = Self::placing(position.rules(), self.side(), draft.clone());
                is_last.then_some(Decision::Setup(draft))
            }
            (Phase::Moving, Action::Move(mv)) => {
                let Some(legal) = rescues_with(position, mv) else { return Some(Decision::Ply(mv, None)) };
                self.phase = Phase::Rescuing(mv, Box::new(legal));
                None
            }
            (&Phase::Rescuing(mv, _), _) => {
                self.phase = Phase::Moving;
                let rescue =
                    if let Action::Place(rank, square) = action { Some(Rescue { rank, square }) } else { None };
                Some(Decision::Ply(mv, rescue))
            }
            _ => None,
        }
    }

    /// What a built-in bot would do here, searching so many `positions`.
    pub fn ask(&self, seen: &Observation, level: Level, positions: u64, rng: &mut impl Rng) -> Option<Action> {
        match &self.phase {
            Phase::Placing(placing) => {
                let (draft, open) = &**placing;
                // The flag and the bombs come first, as in `filled` itself.
                let filled = draft.filled(seen.rules(), self.side(), rng);
                let legal = filled.pieces().filter(|&(square, rank)| open.squares(rank).contains(square));
                let (square, rank) = legal.min_by_key(|&(_, rank)| (rank.moves(), rank)).or_else(|| {
                    let rank = open.left.pieces().find(|&rank| !open.squares(rank).is_empty())?;
                    Some((open.squares(rank).into_iter().choose(rng)?, rank))
                })?;
                Some(Action::Place(rank, square))
            }
            Phase::Moving => level.choose(seen, rng, |visited| visited < positions).map(Action::Move),
            Phase::Rescuing(mv, _) => Some(level.choose_rescue(seen, *mv, rng).into()),
        }
    }
}

#[inline]
fn rescues_with(position: &Position, mv: Move) -> Option<LegalRescues> {
    // Listing the rescues is slow, and few moves end there.
    let is_far_enough = Squares::back_row(position.turn().opponent()).contains(mv.to);
    is_far_enough.then(|| position.legal_rescues())?.filter(|legal| legal.moves.contains(&mv))
}
