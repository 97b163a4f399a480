//! What the value networks are told of each piece: what it is, where it stands, and who stands round it.

use super::{
    geometry::{describe_square, diagonals, nearest, steps_to},
    position::force,
};
use crate::{Fight, Outcome, Position, Rank, Side, Squares, bot::network::Inputs};

pub(crate) const PIECE_INPUTS: usize = 64;

/// Calls `take` for each piece of a side.
pub(crate) fn describe_pieces(position: &Position, side: Side, mut take: impl FnMut(&Inputs<PIECE_INPUTS>)) {
    let (board, rules) = (position.board(), position.rules());
    let (mut ranks, mut exposed) = ([Squares::EMPTY; 12], Squares::EMPTY);
    for (square, piece) in board.pieces() {
        ranks[piece.rank as usize] |= square;
        exposed |= if piece.exposed { square.into() } else { Squares::EMPTY };
    }
    let holding = |test: &dyn Fn(Rank) -> bool| {
        Rank::ALL.iter().filter(|&&rank| test(rank)).fold(Squares::EMPTY, |all, &rank| all | ranks[rank as usize])
    };
    let (friends, enemies, theirs) = (board.movers(side), board.movers(side.opponent()), board.side(side.opponent()));
    let open = !(board.occupied() | rules.lake_squares());
    let [own_flag, their_flag] = [board.side(side), theirs].map(|it| (it & ranks[Rank::Flag as usize]).first());
    let to_flag = their_flag.map(|flag| steps_to(flag, open | friends | enemies | flag.neighbours()));
    let worths = force(position, side.opponent()).worths_against();
    let wins = |attacker, defender| Fight::between(attacker, defender, rules).outcome == Outcome::AttackerWins;
    let nearness = |steps: u8| 4.0 / (3.0 + f32::from(steps));

    for &rank in Rank::ALL.iter().filter(|&&rank| !(ranks[rank as usize] & board.side(side)).is_empty()) {
        let hunters = enemies & holding(&|it| wins(it, rank));
        let prey = enemies & holding(&|it| rank.moves() && wins(rank, it));
        let guards = friends & holding(&|it| it > rank || !rank.moves());
        for square in ranks[rank as usize] & board.side(side) {
            let (Some(piece), mut inputs) = (board.get(square), Inputs::new()) else { continue };
            inputs.tally(12, Some(rank as usize));
            inputs.flags([
                piece.exposed,
                piece.moved,
                piece.has_rescued,
                rank == rules.defuser,
                position.turn() == side,
            ]);
            describe_square(&mut inputs, square, side);
            for others in [hunters & exposed, hunters - exposed, prey & exposed, prey - exposed, guards] {
                inputs.tally(
                    5,
                    match nearest(square, others - square) {
                        Some(1) => Some(0),
                        Some(2) if !(others & diagonals(square)).is_empty() => Some(1),
                        steps => steps.filter(|&steps| steps <= 5).map(|steps| usize::from(steps.min(4))),
                    },
                );
            }
            let (exits, beside) = (square.neighbours() & open, square.neighbours() & (theirs - exposed));
            let counts = [exits, exits - hunters.neighbours(), beside, beside & ranks[Rank::Bomb as usize]];
            inputs.numbers(counts.map(|squares| squares.len() as f32 / 2.0));
            inputs.numbers([
                worths[rank],
                own_flag.map_or(0.0, |flag| nearness(flag.distance(square))),
                to_flag.as_ref().map_or(0.0, |steps| nearness(steps[square.index()])),
            ]);
            take(&inputs);
        }
    }
}
