//! What one side has been shown, with a perfect memory of it.

use std::collections::HashMap;

use super::conduct::Conduct;
use crate::{
    Army, BySide, Fight, Game, LegalMoves, Move, Outcome, Position, Rank, Rules, Setup, Side, Square, Squares,
};

/// What the opponent's pieces are taken for where only their squares matter.
const STAND_IN: Rank = Rank::Sergeant;

/// One side's knowledge of a game in play. It is never told a hidden rank.
#[derive(Clone, Debug)]
pub struct Observation {
    side: Side,
    position: Position,
    pieces: [Option<Tracked>; 100],
    /// The ranks that have shown themselves, on the squares where they were set up.
    unmasked: Setup,
    deployed: Squares,
    lost: BySide<Army>,
    /// Since the latest fight: how often a piece of this side, named by its origin, has moved to a square.
    visits: HashMap<(Square, Square), u16>,
    /// Since the latest fight: how often this side's move has left the pieces standing so.
    layouts: HashMap<BySide<Squares>, u16>,
}

/// A piece, followed from the start.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tracked {
    pub(super) origin: Square,
    /// `None` for a piece of the opponent that has never shown itself.
    pub(super) rank: Option<Rank>,
    pub(super) exposed: bool,
    pub(super) moved: bool,
    pub(super) conduct: Conduct,
}

impl Tracked {
    /// The rank, if both sides know it.
    pub(super) fn public_rank(&self) -> Option<Rank> {
        self.rank.filter(|_| self.exposed)
    }
}

impl Observation {
    /// What `side` knows before the first move: its own setup, and the squares of the opponent's.
    pub fn new(rules: Rules, side: Side, own: &Setup, opponent: Squares) -> Self {
        let mut setups = BySide::<Setup>::default();
        setups[side] = own.clone();
        setups[side.opponent()] = (opponent - own.squares()).into_iter().map(|square| (square, STAND_IN)).collect();
        let deployed = own.squares() | opponent;
        let mut pieces = [None; 100];
        for origin in deployed {
            let (rank, conduct) = (own.get(origin), Conduct::default());
            pieces[origin.index()] = Some(Tracked { origin, rank, exposed: false, moved: false, conduct });
        }
        let (unmasked, lost, visits, layouts) = Default::default();
        Self { side, position: Position::new(rules, &setups), pieces, unmasked, deployed, lost, visits, layouts }
    }

    /// Takes note of the next ply, whoever plays it. One that was not played leaves nonsense, but no panic.
    pub fn observe(&mut self, mv: Move, fight: Option<Fight>) {
        let mover = self.position.turn();
        if !self.squares(mover).contains(mv.from) {
            return;
        }
        self.note_conduct(mover, mv);
        self.position.apply(mv, fight.map(|fight| fight.outcome));
        let attacker = self.pieces[mv.from.index()].take().map(|piece| Tracked { moved: true, ..piece });
        self.pieces[mv.to.index()] = match (self.pieces[mv.to.index()], fight) {
            (None, _) if mv.distance() > 1 => self.expose(attacker, Rank::Scout),
            (None, _) => attacker,
            (Some(_), None) => None,
            (defender, Some(fight)) => self.settle(mover, attacker, defender, fight),
        };
        if let Some(piece) = self.pieces[mv.to.index()].filter(|_| mover == self.side && fight.is_none()) {
            let layout = BySide::from_fn(|side| self.squares(side));
            for count in
                [self.visits.entry((piece.origin, mv.to)).or_default(), self.layouts.entry(layout).or_default()]
            {
                *count = count.saturating_add(1);
            }
        }
    }

    /// Whose knowledge this is.
    pub fn side(&self) -> Side {
        self.side
    }

    /// That side's moves; `None` unless it is its turn.
    pub fn legal_moves(&self) -> Option<LegalMoves> {
        (self.position.turn() == self.side).then(|| self.position.legal_moves())
    }

    /// The rank on a square, if it is the side's own or has ever been shown.
    pub fn rank(&self, square: Square) -> Option<Rank> {
        self.piece(square)?.rank
    }

    /// Where a side's pieces stand.
    pub fn squares(&self, side: Side) -> Squares {
        self.position.board().side(side)
    }

    /// The pieces that a side still has, somewhere.
    pub fn army(&self, side: Side) -> Army {
        self.position.rules().army.without(self.lost[side])
    }

    /// Only the squares of the opponent's pieces mean anything in it.
    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn piece(&self, square: Square) -> Option<&Tracked> {
        self.pieces[square.index()].as_ref()
    }

    pub(super) fn pieces(&self, among: Squares) -> impl Iterator<Item = (Square, &Tracked)> + Clone {
        among.into_iter().filter_map(|square| Some((square, self.piece(square)?)))
    }

    pub(super) fn unmasked(&self) -> &Setup {
        &self.unmasked
    }

    pub(super) fn deployed(&self) -> Squares {
        self.deployed
    }

    /// How often the piece has already been on its target since the latest fight.
    pub(super) fn visits(&self, mv: Move) -> u16 {
        self.piece(mv.from).and_then(|piece| self.visits.get(&(piece.origin, mv.to)).copied()).unwrap_or(0)
    }

    /// How often the position after a move has already stood since the latest fight.
    pub(super) fn repetitions(&self, mv: Move) -> u16 {
        let mut layout = BySide::from_fn(|side| self.squares(side));
        layout[self.side] = (layout[self.side] - mv.from) | mv.to;
        self.layouts.get(&layout).copied().unwrap_or(0)
    }

    fn note_conduct(&mut self, mover: Side, mv: Move) {
        let (foes, open) = (self.squares(mover.opponent()), !self.position.board().occupied());
        let free = (open - self.position.rules().lake_squares()).neighbours();
        for square in self.squares(mover) & (free | foes.neighbours()) {
            let Some(mut piece) = self.pieces[square.index()].filter(|piece| !piece.exposed) else { continue };
            let beside = |square: Square| self.pieces(square.neighbours() & foes).map(|(_, foe)| foe);
            if square == mv.from {
                piece.conduct.step(beside(mv.from), beside(mv.to));
            } else {
                piece.conduct.stand(beside(square));
            }
            self.pieces[square.index()] = Some(piece);
        }
    }

    /// Returns the survivor.
    fn settle(
        &mut self,
        mover: Side,
        attacker: Option<Tracked>,
        defender: Option<Tracked>,
        fight: Fight,
    ) -> Option<Tracked> {
        self.visits.clear();
        self.layouts.clear();
        let mut survivor = None;
        for (side, piece, rank, victory) in [
            (mover, attacker, fight.attacker, Outcome::AttackerWins),
            (mover.opponent(), defender, fight.defender, Outcome::DefenderWins),
        ] {
            let piece = self.expose(piece, rank);
            if fight.outcome == victory {
                survivor = piece;
            } else {
                self.lost[side][rank] = self.lost[side][rank].saturating_add(1);
            }
        }
        survivor
    }

    fn expose(&mut self, piece: Option<Tracked>, rank: Rank) -> Option<Tracked> {
        let piece = piece?;
        self.unmasked.set(piece.origin, Some(rank));
        Some(Tracked { rank: Some(rank), exposed: true, ..piece })
    }
}

impl Game {
    /// All that `side` has been shown so far; `None` unless the game is being played.
    pub fn observation(&self, side: Side) -> Option<Observation> {
        self.header.turn()?;
        let opponent = self.setups[side.opponent()].squares();
        let mut seen = Observation::new(self.header.settings.rules, side, &self.setups[side], opponent);
        (1..=self.header.ply).filter_map(|ply| self.play.get(ply)).for_each(|(mv, fight)| seen.observe(mv, fight));
        Some(seen)
    }
}
