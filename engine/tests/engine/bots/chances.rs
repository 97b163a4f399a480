//! Who stands better, with every rank known.

use stratego_engine::{Piece, Position, Rank, Ruleset, Side, Square, bot::expected_score};

use crate::support::{Policy, random_setups, seeded};

/// Red's expected score once each piece has been changed, or taken off the board.
fn score_after(position: &Position, turn: Side, change: impl Fn(Square, Piece) -> Option<(Square, Piece)>) -> f32 {
    let pieces = position.board().pieces().filter_map(|(square, piece)| change(square, piece));
    expected_score(&Position::from_pieces(*position.rules(), pieces, turn).unwrap())
}

fn early_position(seed: u64) -> Position {
    let (rules, rng, mut policy) = (Ruleset::Classic.rules(), &mut seeded(seed), Policy::default());
    let mut position = Position::new(rules, &random_setups(&rules, rng));
    while position.ply() < 40 && position.result().is_none() {
        position.play(policy.choose(&position, rng)).unwrap();
    }
    position
}

#[test]
fn neither_a_colour_nor_a_wing_is_favoured() {
    for (seed, position) in (0..30).map(|seed| (seed, early_position(seed))).filter(|(_, it)| it.result().is_none()) {
        let score = score_after(&position, Side::Red, |square, piece| Some((square, piece)));
        let mirrored = score_after(&position, Side::Red, |square, piece| {
            Some((Square::new(9 - square.column(), square.row())?, piece))
        });
        let swapped = score_after(&position, Side::Blue, |square, mut piece| {
            piece.side = piece.side.opponent();
            Some((square.seen_by(Side::Blue), piece))
        });
        assert!((mirrored - score).abs() < 1e-4, "seed {seed}: {score}, and {mirrored} in a mirror");
        // Blue's turn is a ply later, which the network is told.
        assert!((swapped + score - 1.0).abs() < 0.01, "seed {seed}: {score}, and {swapped} with the colours swapped");
    }
}

#[test]
fn a_side_is_worse_off_without_its_marshal() {
    let rules = Ruleset::Classic.rules();
    for seed in 0..30 {
        let position = Position::new(rules, &random_setups(&rules, &mut seeded(seed)));
        let without = score_after(&position, Side::Red, |square, piece| {
            ((piece.side, piece.rank) != (Side::Red, Rank::Marshal)).then_some((square, piece))
        });
        assert!(without < expected_score(&position), "seed {seed}: {without}");
    }
}
