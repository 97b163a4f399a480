//! What the networks are told of a position, a piece and a move, and the tables that it is worked out from.

pub(super) mod armies;
pub(super) mod beliefs;
pub(super) mod by_rank;
pub(super) mod evaluation;
mod geometry;
pub(super) mod hidden_piece;
pub(super) mod material;
pub(super) mod moves;
pub(super) mod pieces;
pub(super) mod placing;
pub(super) mod position;
pub(super) mod rescues;
