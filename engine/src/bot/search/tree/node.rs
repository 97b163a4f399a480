//! A position within the search.

use std::ops::Index;

use crate::{
    Move, Rank, Square, Squares, TwoSquares,
    bot::{
        inputs::{
            by_rank::ByRank,
            evaluation::Evaluation,
            material::{Material, WIN},
        },
        search::{noise::hash, style::Style},
    },
};

/// A piece, as far as it is known.
#[derive(Clone, Copy)]
pub(super) struct SearchPiece {
    /// Where it stood when the search began.
    pub(super) id: u8,
    pub(super) rank: Option<Rank>,
    pub(super) hidden: bool,
    pub(super) moved: bool,
    pub(super) approached: Option<Rank>,
    /// For an enemy, the chances of its rank. For a hidden piece of one's own, the chance that each rank attacks it.
    pub(super) odds: ByRank,
}

/// Every version of a piece on the way to the present node. Nodes refer to them, and so are cheap to copy.
pub(super) struct PieceStack {
    versions: Vec<SearchPiece>,
    /// By id: the chance that each rank attacks a hidden piece of one's own once it has moved.
    attack_chance_once_moved: [ByRank; 100],
    approaching: [ByRank; 12],
}

/// Pairs are indexed by whether they are the observer's: the enemy's comes first.
#[derive(Clone)]
pub(super) struct Node {
    stack_index: [u16; 100],
    pub(super) sides: [Squares; 2],
    pub(super) movers: [Squares; 2],
    /// The enemies whose rank is in doubt.
    pub(super) uncertain: Squares,
    /// How many pieces that can move each side has, wherever they stand.
    pub(super) movers_left: [u8; 2],
    pub(super) two_squares: [TwoSquares; 2],
    piece_hash: u64,
    pub(super) own_turn: bool,
    pub(super) passed: bool,
}

impl PieceStack {
    pub(super) fn root(style: &Style, eval: &Evaluation) -> (Self, Node) {
        let seen = eval.seen;
        let sides = [seen.side().opponent(), seen.side()];
        let mut node = Node {
            stack_index: [0; 100],
            sides: [Squares::EMPTY; 2],
            movers: [Squares::EMPTY; 2],
            uncertain: Squares::EMPTY,
            movers_left: sides.map(|side| seen.army(side).pieces().filter(|rank| rank.moves()).count() as u8),
            two_squares: sides.map(|side| seen.two_squares(side)),
            piece_hash: 0,
            own_turn: true,
            passed: false,
        };
        let approaching = std::array::from_fn(|index| approaching(style, Rank::ALL[index]));
        let mut pieces =
            Self { versions: Vec::with_capacity(256), attack_chance_once_moved: [ByRank::default(); 100], approaching };
        let (appearances, stakes) = (eval.appearances, stakes(eval.material));
        let attack_chance = |appearance| attack_chance(style, &stakes, appearance);
        for (square, piece) in seen.pieces(eval.own | eval.enemies) {
            let own = eval.own.contains(square);
            let odds =
                if own && !piece.exposed { attack_chance(appearances.at(square)) } else { eval.beliefs.at(square) };
            if own && !piece.moved && eval.movers.contains(square) {
                pieces.attack_chance_once_moved[square.index()] = attack_chance(appearances.at(square).moving());
            }
            let (id, rank, approached) =
                (square.index() as u8, piece.rank.or_else(|| odds.known_rank()), piece.behaviour.approached);
            pieces.put(
                &mut node,
                square,
                own,
                SearchPiece { id, rank, hidden: !piece.exposed, moved: piece.moved, approached, odds },
            );
        }
        (pieces, node)
    }

    pub(super) fn len(&self) -> usize {
        self.versions.len()
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.versions.truncate(len);
    }

    /// The node after a move to an empty square.
    pub(super) fn step(&mut self, node: &Node, mv: Move) -> Node {
        let (mut next, own) = (node.after(mv), node.own_turn);
        let mut piece = self.take(&mut next, mv.from);
        if own && !piece.moved {
            piece.odds = self.attack_chance_once_moved[usize::from(piece.id)];
        }
        piece.moved = true;
        piece.hidden &= !mv.is_corner();
        if piece.rank.is_none() {
            let met = (mv.to.neighbours() & node.movers[1]).into_iter().map(|square| &self[(node, square)]);
            let challenged = met.filter(|piece| !piece.hidden).filter_map(|piece| piece.rank).max();
            if let Some(rank) = challenged.filter(|_| challenged > piece.approached) {
                (piece.odds, piece.approached) =
                    ((piece.odds * self.approaching[rank as usize]).normalised(), challenged);
            }
        }
        self.put(&mut next, mv.to, own, piece);
        next
    }

    #[inline]
    pub(super) fn put(&mut self, node: &mut Node, square: Square, own: bool, piece: SearchPiece) {
        node.stack_index[square.index()] = self.versions.len() as u16;
        node.sides[usize::from(own)] |= square;
        if piece.rank.map_or(piece.moved, Rank::moves) {
            node.movers[usize::from(own)] |= square;
        }
        if piece.rank.is_none() {
            node.uncertain |= square;
        }
        node.piece_hash ^= piece.key(square);
        self.versions.push(piece);
    }

    #[inline]
    pub(super) fn take(&self, node: &mut Node, square: Square) -> SearchPiece {
        let piece = self[(&*node, square)];
        let kept = !Squares::from(square);
        (node.sides, node.movers) = (node.sides.map(|set| set & kept), node.movers.map(|set| set & kept));
        node.uncertain &= kept;
        node.piece_hash ^= piece.key(square);
        piece
    }

    /// Changes what is believed of a piece, and nothing else.
    pub(super) fn set_odds(&mut self, node: &mut Node, square: Square, odds: ByRank) {
        let piece = SearchPiece { odds, ..self[(&*node, square)] };
        node.stack_index[square.index()] = self.versions.len() as u16;
        self.versions.push(piece);
    }
}

impl Index<(&Node, Square)> for PieceStack {
    type Output = SearchPiece;

    #[inline]
    fn index(&self, (node, square): (&Node, Square)) -> &SearchPiece {
        &self.versions[usize::from(node.stack_index[square.index()])]
    }
}

impl SearchPiece {
    #[inline]
    fn key(&self, square: Square) -> u64 {
        hash(
            u64::from(self.id) << 16
                | (square.index() as u64) << 8
                | u64::from(self.hidden) << 1
                | u64::from(self.moved),
        )
    }
}

impl Node {
    pub(super) fn occupied(&self) -> Squares {
        self.sides[0] | self.sides[1]
    }

    /// The value for the side to move, if a side has nothing left to move.
    pub(super) fn ending(&self) -> Option<f32> {
        let [stuck, rival_stuck] = [self.own_turn, !self.own_turn].map(|own| self.movers_left[usize::from(own)] == 0);
        (stuck || rival_stuck).then(|| WIN * (f32::from(rival_stuck) - f32::from(stuck)))
    }

    /// Whether a move begins or ends next to a piece of the other side that moves.
    pub(super) fn is_in_contact(&self, mv: Move) -> bool {
        self.occupied().contains(mv.to)
            || !((mv.from.neighbours() | mv.to.neighbours()) & self.movers[usize::from(!self.own_turn)]).is_empty()
    }

    /// With the turn handed over, and the pieces yet to be moved.
    #[inline]
    pub(super) fn after(&self, mv: Move) -> Self {
        let mut next = Self { own_turn: !self.own_turn, passed: false, ..self.clone() };
        next.two_squares[usize::from(self.own_turn)].record(mv);
        next
    }

    pub(super) fn pass(&self) -> Self {
        let mut next = Self { own_turn: !self.own_turn, passed: true, ..self.clone() };
        next.two_squares[usize::from(self.own_turn)] = TwoSquares::default();
        next
    }

    pub(super) fn key(&self) -> u64 {
        let [enemy, own] = self.two_squares.map(|count| u64::from(count.recrossings().min(9)));
        self.piece_hash
            ^ hash(1 << 40 | enemy << 16 | own << 8 | u64::from(self.passed) << 1 | u64::from(self.own_turn))
    }
}

/// By the observer's rank: what each enemy rank wins by attacking it, and what it loses, its own secret included.
fn stakes(material: &Material) -> [[ByRank; 2]; 12] {
    std::array::from_fn(|rank| {
        let gain =
            material.defending[rank].gain.map(|gain| gain.max(-material.flag_value) - material.own_secret.0[rank]);
        [(gain * -1.0).max(ByRank::default()), gain.max(ByRank::default()) + material.enemy_secret * 0.5]
    })
}

/// How readily each enemy rank attacks a piece that looks like this: by what it may win against what it may lose.
fn attack_chance(style: &Style, stakes: &[[ByRank; 2]; 12], appearance: ByRank) -> ByRank {
    let [wins, losses] = appearance.mean(stakes);
    let chance = |rank: Rank| (wins[rank] / (wins[rank] + losses[rank] + 0.01)).clamp(style.least_attack_chance, 0.98);
    ByRank::from_fn(|rank| f32::from(rank.moves()) * chance(rank))
}

/// How likely each rank is to step up to a known piece. The belief network is too slow to be asked within the search.
fn approaching(style: &Style, known: Rank) -> ByRank {
    ByRank::from_fn(|rank| match rank {
        _ if rank > known || (rank, known) == (Rank::Spy, Rank::Marshal) => style.approach_stronger,
        _ if rank == known => style.approach_equal,
        _ => 1.0,
    })
}
