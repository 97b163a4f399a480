//! The pieces as a viewer sees them.

use serde::{Serialize, Serializer};
use strum::{Display, VariantArray, VariantNames};

use crate::{Fight, Game, Move, Outcome, Piece, Ply, Rank, Rescue, Setup, Side, Square, game::Play, names::impl_names};

/// Whose eyes to look through: `all` sees every rank.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Display, VariantArray, VariantNames,
)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Perspective {
    /// Sees every rank.
    #[default]
    All,
    /// Sees its own ranks, and those revealed.
    Red,
    /// Sees its own ranks, and those revealed.
    Blue,
    /// Sees revealed ranks only.
    Spectator,
}

impl_names!(Perspective, "perspective");

impl Perspective {
    /// A side's, or with `None` a spectator's.
    pub const fn of(viewer: Option<Side>) -> Self {
        match viewer {
            Some(Side::Red) => Self::Red,
            Some(Side::Blue) => Self::Blue,
            None => Self::Spectator,
        }
    }

    /// Whether it sees a side's ranks without their being revealed.
    pub(crate) fn knows(self, side: Side) -> bool {
        self == Self::All || self == Self::of(Some(side))
    }
}

/// The pieces, on and off the board, and the moves around the present one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Table {
    /// In board order: `a1`, `b1`, … `j10`. Until the caller is ready, the caller's own are the draft.
    pub pieces: Vec<SeenPiece>,
    /// What each side has lost, and not rescued.
    pub captured: Captured,
    /// The last two plies, oldest first.
    pub recent_moves: Vec<SeenMove>,
    /// The caller's moves; empty unless it is the caller's turn.
    pub legal_moves: Targets,
    /// The caller's rescues; `null` when there is none.
    pub legal_rescues: Option<RescueOptions>,
    /// How many rescues each side has left; `null` under rules without rescues.
    pub rescues_left: Option<RescuesLeft>,
}

/// Any of these moves may bring back any of these ranks, to an empty square in the caller's own four rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = LegalRescues))]
pub struct RescueOptions {
    /// The legal moves that may rescue.
    pub moves: Targets,
    /// The captured ranks that may come back.
    pub ranks: Vec<Rank>,
}

/// A number for each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RescuesLeft {
    /// Red's.
    pub red: u8,
    /// Blue's.
    pub blue: u8,
}

/// A piece on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Piece))]
pub struct SeenPiece {
    /// Where it stands.
    pub square: Square,
    /// Whose it is.
    pub side: Side,
    /// `null` when hidden from the viewer.
    pub rank: Option<Rank>,
    /// Whether it has ever moved.
    pub moved: bool,
    /// Whether the rules now show its rank to its opponent.
    pub revealed: bool,
}

/// The pieces that have left the board, each side's in the order lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Captured {
    /// What red has lost.
    pub red: Vec<Rank>,
    /// What blue has lost.
    pub blue: Vec<Rank>,
}

/// One ply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Move))]
pub struct SeenMove {
    /// Its number, from 1.
    pub ply: u16,
    /// Who played it.
    pub side: Side,
    /// Where the piece stood.
    pub from: Square,
    /// Where it went.
    pub to: Square,
    /// `null` for a move to an empty square.
    pub fight: Option<SeenFight>,
    /// The rescue that took place, or `null`.
    pub rescue: Option<SeenRescue>,
}

/// A captured piece that came back. Without `remember_ranks`, its rank is hidden again after two plies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Rescue))]
pub struct SeenRescue {
    /// What it is; `null` if it is hidden again.
    pub rank: Option<Rank>,
    /// Where it was put.
    pub square: Square,
}

/// A fight. Without `remember_ranks`, the winner's rank is hidden again after two plies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Fight))]
pub struct SeenFight {
    /// The piece that moved; `null` if it won and is hidden again.
    pub attacker: Option<Rank>,
    /// The piece that was attacked; `null` if it won and is hidden again.
    pub defender: Option<Rank>,
    /// Who won.
    pub outcome: Outcome,
}

impl From<Fight> for SeenFight {
    fn from(Fight { attacker, defender, outcome }: Fight) -> Self {
        Self { attacker: Some(attacker), defender: Some(defender), outcome }
    }
}

impl From<Rescue> for SeenRescue {
    fn from(Rescue { rank, square }: Rescue) -> Self {
        Self { rank: Some(rank), square }
    }
}

impl SeenMove {
    /// A ply as everyone saw it when it was played.
    pub(crate) fn fresh(ply: u16, Ply { mv: Move { from, to }, fight, rescue }: Ply) -> Self {
        Self { ply, side: Side::of_ply(ply), from, to, fight: fight.map(Into::into), rescue: rescue.map(Into::into) }
    }
}

/// Square → the squares to which its piece may move, both in board order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = LegalMoves, value_type = std::collections::BTreeMap<String, Vec<Square>>))]
pub struct Targets(Vec<Move>);

impl Targets {
    /// The moves, by origin and then by target.
    pub fn moves(&self) -> &[Move] {
        &self.0
    }

    /// The moves in groups that share their origin.
    pub(crate) fn by_origin(&self) -> impl Iterator<Item = (Square, Vec<Square>)> {
        let groups = self.0.chunk_by(|left, right| left.from == right.from);
        groups.map(|moves| (moves[0].from, moves.iter().map(|mv| mv.to).collect()))
    }
}

impl Serialize for Targets {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.by_origin())
    }
}

impl Play {
    /// The only place that decides whether a rank on the board is shown.
    fn seen_piece(&self, square: Square, piece: Piece, perspective: Perspective) -> SeenPiece {
        let revealed = self.position.is_revealed(piece);
        let rank = (revealed || perspective.knows(piece.side)).then_some(piece.rank);
        SeenPiece { square, side: piece.side, rank, moved: piece.moved, revealed }
    }

    pub(crate) fn seen_pieces(&self, perspective: Perspective) -> Vec<SeenPiece> {
        let board = self.position.board();
        let mut pieces = Vec::with_capacity(board.occupied().len());
        pieces.extend(board.pieces().map(|(square, piece)| self.seen_piece(square, piece, perspective)));
        pieces
    }

    pub(crate) fn seen_captures(&self) -> Captured {
        Captured { red: self.captured(Side::Red), blue: self.captured(Side::Blue) }
    }

    pub(crate) fn seen_move(&self, ply: u16) -> Option<SeenMove> {
        self.get(ply).map(|played| SeenMove::fresh(ply, played))
    }
}

impl Game {
    /// The pieces as one side sees them, or with `None` a spectator. `draft` is that side's own, shown until it is ready.
    pub fn table(&self, viewer: Option<Side>, draft: Option<&Setup>) -> Table {
        let (play, perspective) = (&self.play, self.perspective(viewer));
        let mut pieces = play.seen_pieces(perspective);
        if let Some((side, draft)) = viewer.filter(|&side| !self.header.ready[side]).zip(draft) {
            pieces.extend(
                draft.pieces().map(|(square, rank)| play.seen_piece(square, Piece::new(side, rank), perspective)),
            );
            pieces.sort_by_key(|piece| piece.square);
        }
        let (mut legal_moves, mut rescues) = (Vec::new(), None);
        if viewer.is_some() && viewer == self.header.turn() {
            legal_moves.extend(play.position.legal_moves().iter());
            legal_moves.sort_unstable();
            rescues = play.position.legal_rescues();
        }
        let recent = self.header.ply.saturating_sub(1)..=self.header.ply;
        Table {
            pieces,
            captured: play.seen_captures(),
            recent_moves: recent.filter_map(|ply| play.seen_move(ply)).collect(),
            legal_moves: Targets(legal_moves),
            legal_rescues: rescues.map(|it| RescueOptions { moves: Targets(it.moves), ranks: it.ranks }),
            rescues_left: (self.header.settings.rules.rescues > 0).then(|| RescuesLeft {
                red: play.position.rescues_left(Side::Red),
                blue: play.position.rescues_left(Side::Blue),
            }),
        }
    }

    pub(super) fn perspective(&self, viewer: Option<Side>) -> Perspective {
        if self.header.shows_all_ranks_to(viewer) { Perspective::All } else { Perspective::of(viewer) }
    }
}
