//! A board in play: what is legal, what a move does, and when it is over.

use super::{double_step::check_corner, repetition::Chases};
use crate::{
    Army, Board, BySide, Fight, GameResult, IllegalMove, LegalMoves, MOVE_LIMIT, Move, Outcome, Piece, Ply, Rank,
    Reason, Rescue, Rules, Side, Square, TwoSquares,
};

/// Everything that the rules need to go on from here, hidden ranks included. It is cheap to clone, for searching.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    board: Board,
    ply: u16,
    last_fight: u16,
    flag_taken: bool,
    captured: BySide<Army>,
    rescues_used: BySide<u8>,
    two_squares: BySide<TwoSquares>,
    chases: Chases,
}

impl Position {
    /// A position without a past. Blue's turns follow odd plies, so with blue to move it begins at ply 1.
    pub(crate) fn on_board(rules: Rules, board: Board, turn: Side) -> Self {
        let (ply, (captured, rescues_used, two_squares, chases)) = (u16::from(turn == Side::Blue), Default::default());
        Self { rules, board, ply, last_fight: ply, flag_taken: false, captured, rescues_used, two_squares, chases }
    }

    /// The options in force.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The pieces.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number of plies played.
    #[inline]
    pub fn ply(&self) -> u16 {
        self.ply
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        Side::to_move_after(self.ply)
    }

    /// The number of plies since the last fight, or the start.
    #[inline]
    pub fn quiet_plies(&self) -> u16 {
        self.ply - self.last_fight
    }

    /// The pieces that a side has lost, and not rescued.
    #[inline]
    pub fn captured(&self, side: Side) -> Army {
        self.captured[side]
    }

    /// How often a side may still rescue.
    #[inline]
    pub fn rescues_left(&self, side: Side) -> u8 {
        self.rules.rescues.saturating_sub(self.rescues_used[side])
    }

    /// Whether the rules now show this piece's rank to its opponent.
    pub fn is_revealed(&self, piece: Piece) -> bool {
        if self.rules.remember_ranks { piece.exposed } else { piece.fought_at > self.ply.saturating_sub(2) }
    }

    /// The moves of the side to move. They mean nothing once there is a [`result`](Self::result).
    #[inline]
    pub fn legal_moves(&self) -> LegalMoves {
        // Two returns, so that the usual one is built in place.
        if !self.is_repeating() {
            return LegalMoves::unrestricted(&self.board, self.turn(), &self.rules);
        }
        let mut moves = LegalMoves::unrestricted(&self.board, self.turn(), &self.rules);
        self.two_squares_moves().chain(self.chase_moves()).for_each(|mv| moves.remove(mv));
        moves
    }

    /// Whether the side to move may make this move, and if not, why.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        let (side, lakes) = (self.turn(), self.rules.lake_squares());
        let piece = self.board.get(mv.from).filter(|piece| piece.side == side);
        let rank = piece.ok_or(IllegalMove::NotYourPiece(mv.from))?.rank;
        if !rank.moves() {
            return Err(IllegalMove::ImmovablePiece(mv.from));
        }
        let steps_twice = self.rules.steps_twice(rank);
        if steps_twice && mv.distance() > 2 {
            return Err(IllegalMove::BeyondDoubleStep(mv.from));
        }
        if steps_twice && mv.is_corner() {
            return check_corner(&self.board, side, lakes, mv).and_then(|()| self.check_repetition(mv));
        }
        let Some(direction) = mv.direction() else {
            return Err(if mv.from == mv.to { IllegalMove::SameSquare } else { IllegalMove::NotStraight(mv) });
        };
        let runs = mv.distance() > 1 && !steps_twice;
        if runs && rank != Rank::Scout {
            return Err(IllegalMove::TooFar(mv.from));
        }
        let obstacles = mv.between() & (self.board.occupied() | lakes) | (self.board.side(side) | lakes) & mv.to;
        match obstacles.nearest(direction) {
            Some(square) if lakes.contains(square) => Err(IllegalMove::Lake(square)),
            Some(square) if square == mv.to => Err(IllegalMove::OwnPiece(square)),
            Some(square) => Err(IllegalMove::PieceInTheWay(square)),
            None if runs && !self.rules.scout_strike && self.board.occupied().contains(mv.to) => {
                Err(IllegalMove::ScoutStrike(mv.to))
            }
            None => self.check_repetition(mv),
        }
    }

    /// Makes a move if it is legal, and returns its fight.
    pub fn play(&mut self, mv: Move) -> Result<Option<Fight>, IllegalMove> {
        self.check(mv).map(|()| self.play_unchecked(mv))
    }

    /// Makes a move with the rescue that it asks for, if both are legal.
    pub fn play_rescuing(&mut self, mv: Move, rescue: Option<Rescue>) -> Result<Ply, IllegalMove> {
        self.check(mv)?;
        rescue.map_or(Ok(()), |rescue| self.check_rescue(mv, rescue)).map_err(IllegalMove::Rescue)?;
        let ply = Ply::new(mv, self.play_unchecked(mv), rescue);
        self.apply_rescue(ply);
        Ok(ply)
    }

    /// Makes one of the [`legal_moves`](Self::legal_moves). Any other leaves a meaningless position, but no panic.
    #[inline]
    pub fn play_unchecked(&mut self, mv: Move) -> Option<Fight> {
        let ranks = self.board.get(mv.to).and_then(|defender| Some((self.board.get(mv.from)?.rank, defender.rank)));
        let fight = ranks.map(|(attacker, defender)| Fight::between(attacker, defender, &self.rules));
        self.apply_move(mv, fight);
        fight
    }

    /// Hands the turn over without a move, which no rule of ours allows.
    pub(crate) fn pass(&mut self) {
        let side = self.turn();
        self.ply = self.ply.saturating_add(1);
        self.two_squares[side] = TwoSquares::default();
        self.chases.end();
    }

    /// Makes a ply that is already decided, as a log has it.
    #[inline]
    pub(crate) fn apply(&mut self, ply: Ply) {
        self.apply_move(ply.mv, ply.fight);
        self.apply_rescue(ply);
    }

    #[inline]
    fn apply_move(&mut self, mv: Move, fight: Option<Fight>) {
        if self.board.get(mv.to).is_some() {
            return self.apply_attack(mv, fight);
        }
        let side = self.turn();
        let Some(piece) = self.board.shift(mv.from, mv.to) else { return };
        piece.moved = true;
        piece.exposed |= self.rules.rank_shown_by(mv).is_some();
        self.count_ply(mv);
        if self.rules.chase_rule {
            self.chases.record(side, mv);
        }
    }

    #[inline]
    fn count_ply(&mut self, mv: Move) {
        self.two_squares[Side::to_move_after(self.ply)].record(mv);
        self.ply = self.ply.saturating_add(1);
    }

    /// Not inlined: few plies are fights, and the other plies run faster without this code among theirs.
    #[inline(never)]
    fn apply_attack(&mut self, mv: Move, fight: Option<Fight>) {
        let Some(piece) = self.board.take(mv.from).map(|piece| Piece { moved: true, ..piece }) else { return };
        self.count_ply(mv);
        let Some(defender) = self.board.take(mv.to) else { return };
        self.last_fight = self.ply;
        self.chases.end();
        let Some(fight) = fight else { return };
        self.flag_taken |= fight.defender == Rank::Flag;
        for (fighter, rank, victory) in
            [(piece, fight.attacker, Outcome::AttackerWins), (defender, fight.defender, Outcome::DefenderWins)]
        {
            if fight.outcome == victory {
                self.board.put(mv.to, Piece { exposed: true, fought_at: self.ply, ..fighter });
            } else {
                self.captured[fighter.side][rank] = self.captured[fighter.side][rank].saturating_add(1);
            }
        }
    }

    /// Makes the ply's rescue, if it has one. Its move must have been made already.
    fn apply_rescue(&mut self, ply: Ply) {
        let Some(Rescue { rank, square }) = ply.rescue.filter(|it| self.board.get(it.square).is_none()) else { return };
        let Some(rescuer) = self.board.take(ply.mv.to) else { return };
        let side = rescuer.side;
        self.board.put(ply.mv.to, Piece { has_rescued: true, ..rescuer });
        self.board.put(square, Piece { exposed: true, fought_at: self.ply, ..Piece::new(side, rank) });
        self.captured[side][rank] = self.captured[side][rank].saturating_sub(1);
        self.rescues_used[side] = self.rescues_used[side].saturating_add(1);
        self.chases.end();
    }

    /// The result, if the latest move has ended the game.
    #[inline]
    pub fn result(&self) -> Option<GameResult> {
        let (next, mover) = (self.turn(), self.turn().opponent());
        if self.flag_taken {
            return Some(GameResult::won(mover, Reason::FlagCaptured));
        }
        let lakes = self.rules.lake_squares();
        match (self.board.can_step(mover, lakes), self.board.can_step(next, lakes)) {
            (false, false) if self.rules.draw_if_both_stuck => Some(GameResult::undecided(Reason::NoMoves)),
            (false, true) => Some(GameResult::won(next, Reason::NoMoves)),
            (_, false) => Some(GameResult::won(mover, Reason::NoMoves)),
            _ if self.is_repeating() && self.legal_moves().is_empty() => Some(GameResult::won(mover, Reason::NoMoves)),
            _ if self.rules.quiet_limit.is_some_and(|limit| self.quiet_plies() >= limit) => {
                Some(GameResult::undecided(Reason::QuietLimit))
            }
            _ if self.ply >= MOVE_LIMIT => Some(GameResult::undecided(Reason::MoveLimit)),
            _ => None,
        }
    }

    /// How near a side is to the two-squares limit.
    pub fn two_squares(&self, side: Side) -> TwoSquares {
        self.two_squares[side]
    }

    /// Gives the piece on a square another rank. The repetition rules know only squares, so they are not disturbed.
    pub(crate) fn set_rank(&mut self, square: Square, rank: Rank) {
        if let Some(piece) = self.board.take(square) {
            self.board.put(square, Piece { rank, ..piece });
        }
    }

    #[inline]
    fn is_repeating(&self) -> bool {
        self.two_squares[self.turn()].is_under_way() || self.chases.is_under_way(self.turn())
    }

    fn check_repetition(&self, mv: Move) -> Result<(), IllegalMove> {
        match self.rules.two_squares_limit {
            Some(limit) if self.two_squares_moves().any(|forbidden| forbidden == mv) => {
                Err(IllegalMove::TwoSquares(limit))
            }
            _ if self.chase_moves().any(|forbidden| forbidden == mv) => Err(IllegalMove::Chase),
            _ => Ok(()),
        }
    }

    fn two_squares_moves(&self) -> impl Iterator<Item = Move> {
        self.rules.two_squares_limit.into_iter().flat_map(|limit| self.two_squares[self.turn()].forbidden(limit))
    }

    fn chase_moves(&self) -> impl Iterator<Item = Move> {
        self.chases.forbidden(self.turn(), &self.board, self.two_squares[self.turn()].last())
    }
}
