//! What one side has been shown, with a perfect memory of it.

mod guess;
mod piece;
mod text;

use foldhash::HashMap;

pub use guess::InvalidGuess;
pub use piece::{Behaviour, ObservedPiece};

use crate::{
    Army, BySide, Fight, Game, IllegalMove, LegalMoves, LegalRescues, Move, Outcome, Ply, Position, Rank, Rescue,
    Rules, Setup, Side, Square, Squares, TwoSquares,
};

/// The rank given to the opponent's pieces where only their squares matter.
const STAND_IN: Rank = Rank::Sergeant;

/// One side's knowledge of a game in play. It is never told a hidden rank.
#[derive(Clone, Debug)]
pub struct Observation {
    side: Side,
    /// The opponent's ranks in it are stand-ins.
    position: Position,
    pieces: [Option<ObservedPiece>; 100],
    /// The ranks that have shown themselves, on the squares where they were set up.
    starting_ranks: Setup,
    starting_squares: Squares,
    /// Whether it keeps each piece's behaviour, and the two counts below.
    notes_habits: bool,
    /// Each at its ply's place in a ring.
    latest_moves: [Option<Move>; Self::LATEST_MOVES],

    /// Since the latest fight: how often a piece of this side, named by its origin, has moved to a square.
    visits: HashMap<(Square, Square), u16>,
    /// Since the latest fight: how often this side's move has left the pieces standing so.
    layouts: HashMap<BySide<Squares>, u16>,
}

impl Observation {
    /// How many plies [`latest_moves`](Self::latest_moves) goes back.
    pub const LATEST_MOVES: usize = 32;

    /// What `side` knows before the first move: its own setup, and the squares of the opponent's.
    pub fn new(rules: Rules, side: Side, own: &Setup, opponent: Squares) -> Self {
        let mut setups = BySide::<Setup>::default();
        setups[side] = own.clone();
        setups[side.opponent()] = (opponent - own.squares()).into_iter().map(|square| (square, STAND_IN)).collect();
        let starting_squares = own.squares() | opponent;
        let mut pieces = [None; 100];
        for origin in starting_squares {
            pieces[origin.index()] = Some(ObservedPiece::new(origin, own.get(origin)));
        }
        let (starting_ranks, visits, layouts) = Default::default();
        Self {
            side,
            position: Position::new(rules, &setups),
            pieces,
            starting_ranks,
            starting_squares,
            notes_habits: true,
            latest_moves: [None; Self::LATEST_MOVES],
            visits,
            layouts,
        }
    }

    /// This observation, no longer keeping up [`Behaviour`], [`visits`](Self::visits) and
    /// [`repetitions`](Self::repetitions). It takes note of a ply several times as fast, but a bot needs those.
    pub fn without_habits(self) -> Self {
        Self { notes_habits: false, ..self }
    }

    /// Takes note of the next ply, whoever plays it. One that was not played leaves nonsense, but no panic.
    pub fn observe(&mut self, ply: Ply) {
        let (mover, Ply { mv, fight, rescue }) = (self.position.turn(), ply);
        if !self.squares(mover).contains(mv.from) {
            return;
        }
        if self.notes_habits {
            self.note_behaviour(mover, mv);
        }
        self.latest_moves[usize::from(self.ply()) % Self::LATEST_MOVES] = Some(mv);
        self.position.apply(ply);
        let attacker = self.pieces[mv.from.index()].take().map(|piece| ObservedPiece { moved: true, ..piece });
        self.pieces[mv.to.index()] = match (self.pieces[mv.to.index()], fight) {
            (None, _) => match self.rules().rank_shown_by(mv) {
                Some(rank) => self.expose(attacker, rank),
                None => attacker.map(|it| ObservedPiece { stepped_twice: it.stepped_twice || mv.distance() > 1, ..it }),
            },
            (Some(_), None) => None,
            (defender, Some(fight)) => self.note_fight(attacker, defender, fight),
        };
        if let Some(rescue) = rescue {
            self.note_rescue(mv.to, rescue);
        }
        let is_counted = self.notes_habits && mover == self.side && fight.is_none();
        if let Some(piece) = self.pieces[mv.to.index()].filter(|_| is_counted) {
            let layout = BySide::from_fn(|side| self.squares(side));
            for count in
                [self.visits.entry((piece.origin, mv.to)).or_default(), self.layouts.entry(layout).or_default()]
            {
                *count = count.saturating_add(1);
            }
        }
    }

    /// Takes note of a turn in which nothing moved, as when a referee skips an illegal move and plays on.
    pub fn observe_pass(&mut self) {
        self.latest_moves[usize::from(self.ply()) % Self::LATEST_MOVES] = None;
        self.position.pass();
    }

    /// Makes an opponent's piece hidden again. It undoes a stand-in rank in a ply whose true one was not to be had, as
    /// in the older events of a game without `remember_ranks`.
    pub fn forget(&mut self, square: Square) {
        let is_enemy = self.squares(self.side.opponent()).contains(square);
        if let Some(piece) = self.pieces[square.index()].as_mut().filter(|_| is_enemy) {
            self.starting_ranks.set(piece.origin, None);
            *piece = ObservedPiece { rank: None, exposed: false, ..*piece };
        }
    }

    /// Whose knowledge this is.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The position with a stand-in for each of the opponent's ranks. It tells what is legal, but not how a fight ends.
    pub fn with_stand_ins(&self) -> &Position {
        &self.position
    }

    /// The moves of the latest plies, the latest first; `None` before the start.
    pub fn latest_moves(&self) -> [Option<Move>; Self::LATEST_MOVES] {
        let next = usize::from(self.ply()) + Self::LATEST_MOVES;
        std::array::from_fn(|back| self.latest_moves[(next - 1 - back) % Self::LATEST_MOVES])
    }

    /// That side's moves; `None` unless it is its turn.
    pub fn legal_moves(&self) -> Option<LegalMoves> {
        (self.position.turn() == self.side).then(|| self.position.legal_moves())
    }

    /// Whether that side may make this move, and if not, why; `None` unless it is its turn.
    pub fn check(&self, mv: Move) -> Option<Result<(), IllegalMove>> {
        (self.position.turn() == self.side).then(|| self.position.check(mv))
    }

    /// That side's rescues; `None` unless it is its turn, and it has one.
    pub fn legal_rescues(&self) -> Option<LegalRescues> {
        (self.position.turn() == self.side).then(|| self.position.legal_rescues())?
    }

    /// How often a side may still rescue.
    pub fn rescues_left(&self, side: Side) -> u8 {
        self.position.rescues_left(side)
    }

    /// The pieces that a side has lost, and not rescued.
    pub fn captured(&self, side: Side) -> Army {
        self.position.captured(side)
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
        self.position.rules().army.without(self.captured(side))
    }

    /// The options in force.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.position.rules()
    }

    /// The number of plies played.
    pub fn ply(&self) -> u16 {
        self.position.ply()
    }

    /// The number of plies since the last fight, or the start.
    pub fn quiet_plies(&self) -> u16 {
        self.position.quiet_plies()
    }

    /// How near a side is to the two-squares limit.
    pub fn two_squares(&self, side: Side) -> TwoSquares {
        self.position.two_squares(side)
    }

    /// Where the side's own pieces stand, other than bombs and the flag.
    pub fn movers(&self) -> Squares {
        self.position.board().movers(self.side)
    }

    /// The piece on a square.
    #[inline]
    pub fn piece(&self, square: Square) -> Option<&ObservedPiece> {
        self.pieces[square.index()].as_ref()
    }

    /// The pieces on these squares, in board order.
    #[inline]
    pub fn pieces(&self, among: Squares) -> impl Iterator<Item = (Square, &ObservedPiece)> + Clone {
        among.into_iter().filter_map(|square| Some((square, self.piece(square)?)))
    }

    /// Where both sides' pieces were set up.
    pub fn starting_squares(&self) -> Squares {
        self.starting_squares
    }

    /// The rank of the piece that was set up on a square, if both sides know it. It may have been captured since.
    pub fn starting_rank(&self, origin: Square) -> Option<Rank> {
        self.starting_ranks.get(origin)
    }

    /// How often the side's own piece has already been on its target since the latest fight.
    pub fn visits(&self, mv: Move) -> u16 {
        self.piece(mv.from).and_then(|piece| self.visits.get(&(piece.origin, mv.to)).copied()).unwrap_or(0)
    }

    /// How often the position after a move of this side has already stood since the latest fight.
    pub fn repetitions(&self, mv: Move) -> u16 {
        let mut layout = BySide::from_fn(|side| self.squares(side));
        layout[self.side] = (layout[self.side] - mv.from) | mv.to;
        self.layouts.get(&layout).copied().unwrap_or(0)
    }

    fn note_behaviour(&mut self, mover: Side, mv: Move) {
        let (enemies, open) = (self.squares(mover.opponent()), !self.position.board().occupied());
        let free = (open - self.position.rules().lake_squares()).neighbours();
        for square in self.squares(mover) & (free | enemies.neighbours()) {
            let Some(mut piece) = self.pieces[square.index()].filter(|piece| !piece.exposed) else { continue };
            if square == mv.from {
                let near = (0..3).fold(Squares::from(mv.from) | mv.to, |near, _| near | near.neighbours());
                let met = self.pieces(near & enemies);
                let met = met.map(|(at, enemy)| (enemy.public_rank(), at.distance(mv.from), at.distance(mv.to)));
                piece.behaviour.step(
                    self.ply().saturating_add(1),
                    mv.to.seen_by(mover).row() < mv.from.seen_by(mover).row(),
                    met,
                );
            } else {
                piece.behaviour.stand(self.pieces(square.neighbours() & enemies).map(|(_, enemy)| enemy.public_rank()));
            }
            self.pieces[square.index()] = Some(piece);
        }
    }

    /// Returns the survivor.
    fn note_fight(
        &mut self,
        attacker: Option<ObservedPiece>,
        defender: Option<ObservedPiece>,
        fight: Fight,
    ) -> Option<ObservedPiece> {
        self.visits.clear();
        self.layouts.clear();
        let (attacker, defender) = (self.expose(attacker, fight.attacker), self.expose(defender, fight.defender));
        match fight.outcome {
            Outcome::AttackerWins => attacker,
            Outcome::DefenderWins => defender,
            Outcome::BothLose => None,
        }
    }

    fn note_rescue(&mut self, rescuer: Square, Rescue { rank, square }: Rescue) {
        // The new piece may share its origin with an old one.
        self.visits.clear();
        if let Some(rescuer) = &mut self.pieces[rescuer.index()] {
            rescuer.has_rescued = true;
            self.pieces[square.index()]
                .get_or_insert(ObservedPiece { exposed: true, ..ObservedPiece::new(square, Some(rank)) });
        }
    }

    fn expose(&mut self, piece: Option<ObservedPiece>, rank: Rank) -> Option<ObservedPiece> {
        let piece = piece?;
        // A rescued piece is exposed from the start, and was not set up on its origin.
        if !piece.exposed {
            self.starting_ranks.set(piece.origin, Some(rank));
        }
        Some(ObservedPiece { rank: Some(rank), exposed: true, ..piece })
    }
}

impl Game {
    /// All that `side` has been shown so far; `None` unless the game is being played.
    pub fn observation(&self, side: Side) -> Option<Observation> {
        self.header.turn()?;
        let opponent = self.setups[side.opponent()].squares();
        let mut seen = Observation::new(self.header.settings.rules, side, &self.setups[side], opponent);
        (1..=self.header.ply).filter_map(|ply| self.play.get(ply)).for_each(|ply| seen.observe(ply));
        Some(seen)
    }
}
