//! The difference between two views of one viewer. It holds nothing that the later view does not.

use serde::{Serialize, Serializer, ser::SerializeMap};

use super::{SeenPiece, Summary, Table, View};
use crate::Square;

/// Serialises as an object with each top-level field of the later view that differs, except `pieces`.
pub struct ChangedFields<'a>(&'a View, &'a View);

/// Serialises as an object with each square that differs, and what is now on it.
pub struct ChangedSquares<'a>(&'a [SeenPiece], &'a [SeenPiece]);

impl View {
    /// What turns an `earlier` view into this one.
    pub fn since<'a>(&'a self, earlier: &'a Self) -> (ChangedFields<'a>, ChangedSquares<'a>) {
        (ChangedFields(earlier, self), ChangedSquares(&earlier.table.pieces, &self.table.pieces))
    }
}

impl Serialize for ChangedFields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self(earlier, later), mut map) = (self, serializer.serialize_map(None)?);
        // The pattern names every field, so a new one fails to compile until it is listed here.
        macro_rules! compare {
            ($part:ident: $kind:ident { $($field:ident),+ } $(except $skipped:ident)?) => {
                let $kind { $($field,)+ $($skipped: _)? } = &later.$part;
                $(if *$field != earlier.$part.$field {
                    map.serialize_entry(stringify!($field), $field)?;
                })+
            };
        }
        compare!(summary: Summary {
            id, status, version, created_at, finished_at, ruleset, rules, visibility, rated, sealed, invited, wishes,
            players, you, ply, turn, draw_offer, clock, result, aborted_by, claimable_at, rematch_of, tournament, ruling,
            from_ply, title, importer
        });
        compare!(table: Table { captured, recent_moves, legal_moves, legal_rescues, rescues_left } except pieces);
        map.end()
    }
}

impl Serialize for ChangedSquares<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [earlier, later] = [self.0, self.1].map(|pieces| {
            let mut board = [None; 100];
            pieces.iter().for_each(|piece| board[piece.square.index()] = Some(piece));
            board
        });
        let changed = Square::all().filter(|square| earlier[square.index()] != later[square.index()]);
        serializer.collect_map(changed.map(|square| (square, later[square.index()])))
    }
}
