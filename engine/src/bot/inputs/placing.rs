//! What the setup networks are told of putting a piece on a square.

use crate::{Direction, Rank, Rules, Setup, Side, Square, Squares, bot::network::Inputs};

pub(crate) const INPUTS: usize = 124;

/// The pieces that others are arranged around come first.
const ORDER: [Rank; 12] = {
    use Rank::*;
    [Flag, Bomb, Marshal, General, Spy, Colonel, Major, Miner, Captain, Scout, Lieutenant, Sergeant]
};

/// The army, in the order in which it is placed.
pub(crate) fn order(rules: &Rules) -> impl Iterator<Item = Rank> {
    ORDER.into_iter().flat_map(|rank| std::iter::repeat_n(rank, rules.army[rank].into()))
}

/// The free squares of red's zone, each with what the network is told of putting a rank there.
pub(crate) fn candidates(
    placed: &Setup,
    rank: Rank,
    rules: &Rules,
) -> impl Iterator<Item = (Square, Inputs<INPUTS>)> + use<> {
    let (placed, rules) = (placed.clone(), *rules);
    let [flag, marshal, general, alike, bombs] =
        [Rank::Flag, Rank::Marshal, Rank::General, rank, Rank::Bomb].map(|rank| holding(&placed, |it| it == rank));
    (Squares::zone(Side::Red) - placed.squares()).into_iter().map(move |square| {
        let mut inputs = Inputs::new();
        let rank_on = |square: Square| placed.get(square).map(|rank| rank as usize);
        inputs.tally(12, Some(rank as usize));
        describe_origin(&mut inputs, square);
        around(square).into_iter().for_each(|near| inputs.tally(12, near.and_then(rank_on)));
        inputs.tally(12, (square.neighbours().neighbours() - square).into_iter().filter_map(rank_on));
        for others in [flag, marshal, general, alike, bombs] {
            let columns = others.into_iter().map(|other| other.column().abs_diff(square.column()));
            let steps = others.into_iter().map(|other| other.distance(square)).min();
            let near = columns.clone().filter(|&columns| columns <= 1).count() as f32;
            let far = columns.clone().filter(|&columns| columns >= 5).count() as f32;
            let in_line = columns.filter(|&columns| columns == 0).count() as f32;
            inputs.numbers([near / 2.0, far / 2.0, in_line / 2.0, steps.map_or(0.0, |steps| f32::from(steps) / 6.0)]);
        }
        let is_flag_at_back = !(flag & Squares::back_row(Side::Red)).is_empty();
        let open_gates = (flag.neighbours() - bombs).len() as f32;
        let shut_in = if rank.moves() { 0 } else { shut_in(bombs | flag | square, &rules).len() };
        let left = f32::from(rules.army[rank]) - alike.len() as f32;
        inputs.numbers([
            rules.army.size() as f32 / 40.0,
            open_gates / 3.0,
            (shut_in as f32 / 4.0).min(2.0),
            left / 4.0,
        ]);
        let is_shut_in = rank.moves() && self::shut_in(bombs | flag, &rules).contains(square);
        inputs.flags([is_flag_at_back, is_shut_in, rules.one_time_bombs, rules.army.size() == 40]);
        inputs.flags([rank == rules.defuser, rules.rescues > 0]);
        (square, inputs)
    })
}

/// A square of red's zone: its row and its distance from the edge, and whether it is in the left half.
pub(crate) fn describe_origin<const N: usize>(inputs: &mut Inputs<N>, square: Square) {
    let from_edge = square.column().min(9 - square.column());
    inputs.tally(20, (square.row() < 4).then(|| usize::from(square.row() * 5 + from_edge)));
    inputs.flags([square.column() < 5, square.column() >= 5]);
}

/// The squares in front, behind, towards the edge and towards the middle, so that a mirrored setup looks the same.
pub(crate) fn around(square: Square) -> [Option<Square>; 4] {
    let outwards = if square.column() < 5 { Direction::West } else { Direction::East };
    [Direction::North, Direction::South, outwards, outwards.opposite()].map(|direction| square.step(direction))
}

pub(crate) fn holding(setup: &Setup, wanted: impl Fn(Rank) -> bool) -> Squares {
    setup.pieces().filter(|&(_, rank)| wanted(rank)).map(|(square, _)| square).collect()
}

/// The squares of red's zone from which no way leads out past the pieces that cannot move.
pub(crate) fn shut_in(fixed: Squares, rules: &Rules) -> Squares {
    let mut inside = Squares::zone(Side::Red) - fixed;
    let mut edge = !Squares::zone(Side::Red) - rules.lake_squares();
    while !edge.is_empty() {
        edge = edge.neighbours() & inside;
        inside -= edge;
    }
    inside
}
