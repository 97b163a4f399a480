//! What the value networks are told of a whole position, with every rank known.

use super::{
    armies::{Force, MATERIAL_INPUTS, material_inputs},
    evaluation::stall,
    geometry::steps_to,
};
use crate::{
    Fight, Outcome, Position, Rank, Side, Square, Squares,
    bot::network::{Inputs, log_count},
};

pub(crate) const POSITION_INPUTS: usize = MATERIAL_INPUTS + 2 * SIDE_INPUTS + 3 + 2 * RANKS_INPUTS;
const SIDE_INPUTS: usize = 15 + 13;
const RANKS_INPUTS: usize = 4 * 12;

/// What the network is told, from red's seat and from blue's. It begins with what the material network is told.
pub(crate) fn position_inputs(position: &Position) -> [Inputs<POSITION_INPUTS>; 2] {
    let [red, blue] = Side::BOTH.map(|side| force(position, side));
    let material = material_inputs(red, blue, position.rules());
    let sides = [describe(position, Side::Red, [red, blue]), describe(position, Side::Blue, [blue, red])];
    let ranks = Side::BOTH.map(|side| describe_ranks(position, side));
    [0, 1].map(|seat| {
        let mut inputs = Inputs::new();
        inputs.numbers(material[seat]);
        for (pieces, flag) in [sides[seat], sides[1 - seat]] {
            inputs.numbers(pieces);
            inputs.numbers(flag);
        }
        inputs.flags([position.turn() == Side::BOTH[seat]]);
        inputs.numbers([stall(position.quiet_plies(), position.rules()), log_count(position.ply())]);
        [seat, 1 - seat].into_iter().flat_map(|seat| ranks[seat]).for_each(|by_rank| inputs.numbers(by_rank));
        inputs
    })
}

pub(crate) fn force(position: &Position, side: Side) -> Force {
    let pieces = position.board().side(side).into_iter().filter_map(|square| position.board().get(square));
    let hidden = pieces.clone().filter(|piece| !piece.exposed).map(|piece| piece.rank).collect();
    Force { all: pieces.map(|piece| piece.rank).collect(), hidden }
}

/// By rank, as shares of the army: the pieces that are lost, shown, hidden though they have moved, and in front.
fn describe_ranks(position: &Position, side: Side) -> [[f32; 12]; 4] {
    let mut shares = [[0.0; 12]; 4];
    let share = |rank| 1.0 / f32::from(position.rules().army[rank].max(1));
    for (rank, lost) in position.captured(side).counts() {
        shares[0][rank as usize] = f32::from(lost) * share(rank);
    }
    for (square, piece) in position.board().pieces().filter(|(_, piece)| piece.side == side) {
        let holds = [piece.exposed, piece.moved && !piece.exposed, square.seen_by(side).row() >= 3];
        for (shares, holds) in shares[1..].iter_mut().zip(holds) {
            shares[piece.rank as usize] += f32::from(holds) * share(piece.rank);
        }
    }
    shares
}

fn describe(position: &Position, side: Side, [ours, theirs]: [Force; 2]) -> ([f32; 15], [f32; 13]) {
    let (board, rules) = (position.board(), position.rules());
    let pieces = |among: Squares| among.into_iter().filter_map(|square| Some((square, board.get(square)?)));
    let (enemies, open) = (board.movers(side.opponent()), !(board.occupied() | rules.lake_squares()));
    let (worths, mut sums) = (theirs.worths_against(), [0.0; 15]);
    sums[14] = f32::from(position.rescues_left(side).min(2)) / 2.0;
    for (square, piece) in pieces(board.movers(side)) {
        let worth = worths[piece.rank];
        let beats = |rank| Fight::between(rank, piece.rank, rules).outcome == Outcome::AttackerWins;
        let is_hunted = |from: Squares| pieces(from & enemies).any(|(_, enemy)| beats(enemy.rank));
        let exits = square.neighbours() & open;
        let (attacked, approached) = (is_hunted(square.neighbours()), is_hunted(exits.neighbours()));
        let is_trapped = (attacked || approached) && exits.into_iter().all(|exit| is_hunted(exit.neighbours()));
        let is_by_bomb = pieces(square.neighbours() & board.side(side.opponent()))
            .any(|(_, it)| it.rank == Rank::Bomb && !it.exposed && piece.rank != rules.defuser);
        let row = f32::from(square.seen_by(side).row()) / 9.0;
        let terms = [
            worth * f32::from(attacked && piece.exposed),
            worth * f32::from(attacked && !piece.exposed),
            worth * f32::from(approached && piece.exposed),
            worth * f32::from(approached && !piece.exposed),
            worth * f32::from(is_trapped),
            worth * f32::from(is_by_bomb),
            worth * row * f32::from(piece.exposed),
            worth * row * f32::from(!piece.exposed),
            worth * f32::from(piece.moved && !piece.exposed),
            worth * f32::from(exits.is_empty()) / 2.0,
            f32::from(piece.moved) / 8.0,
            f32::from(row > 0.5) / 3.0,
            f32::from(!piece.moved && !piece.exposed) / (4.0 + ours.movers() as f32 / 2.0),
            row * f32::from(piece.rank == rules.defuser),
            0.0,
        ];
        sums = std::array::from_fn(|index| sums[index] + terms[index]);
    }
    let flag = pieces(board.side(side)).find(|(_, piece)| piece.rank == Rank::Flag);
    (sums, flag.map_or([0.0; 13], |(flag, _)| describe_flag(position, side, flag)))
}

/// How well the flag is hidden and walled in, and who is ahead in the race to it.
fn describe_flag(position: &Position, side: Side, flag: Square) -> [f32; 13] {
    let (board, rules) = (position.board(), position.rules());
    let pieces = |among: Squares| among.into_iter().filter_map(|square| Some((square, board.get(square)?)));
    let bombs = board.side(side) - board.movers(side) - flag;
    let land = !(rules.lake_squares() | (board.occupied() - board.movers(side) - board.movers(side.opponent())));
    let (walking, defusing) = (steps_to(flag, land), steps_to(flag, land | bombs));
    let steps = |square: Square, rank| if rank == rules.defuser { &defusing } else { &walking }[square.index()];
    let guard = |rank| {
        let able = pieces(board.movers(side)).filter(|(_, piece)| piece.rank >= rank);
        able.map(|(square, _)| square.distance(flag)).min().unwrap_or(30)
    };
    let mut race = [0.0_f32; 5];
    for (square, enemy) in pieces(board.movers(side.opponent())) {
        let steps = steps(square, enemy.rank);
        let (nearness, lag) = (0.8_f32.powi(steps.into()), f32::from(guard(enemy.rank)) - f32::from(steps));
        let defuses = f32::from(enemy.rank == rules.defuser);
        let unstopped = f32::from(lag > 0.0 && steps < 20);
        let terms = [
            nearness,
            nearness * defuses,
            nearness * unstopped,
            unstopped,
            nearness * (lag / 6.0 + 0.5).clamp(0.0, 1.0),
        ];
        race = std::array::from_fn(|index| race[index].max(terms[index]));
    }
    let gates = (flag.neighbours() & land).len();
    let decoys = pieces(board.side(side)).filter(|(_, piece)| !piece.moved && !piece.exposed).count();
    [
        race[0],
        race[1],
        race[2],
        race[3],
        race[4],
        f32::from(gates == 0),
        gates as f32 / 3.0,
        pieces(flag.neighbours() & bombs).filter(|(_, bomb)| bomb.exposed).count() as f32 / 2.0,
        f32::from(flag.seen_by(side).row()) / 3.0,
        f32::from(matches!(flag.column(), 0 | 9)),
        2.0 / (1.0 + decoys as f32),
        0.8_f32.powi(guard(rules.defuser).into()),
        0.8_f32.powi(guard(Rank::Major).into()),
    ]
}
