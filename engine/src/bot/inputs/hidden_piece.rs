//! What the belief networks are told of a side's setup and of a hidden piece. All of it is public.

use super::{
    beliefs::Beliefs,
    by_rank::ByRank,
    placing::{around, describe_origin},
};
use crate::{
    Army, Behaviour, Observation, ObservedPiece, Rank, Side, Square, Squares,
    bot::network::{Inputs, log_count},
};

pub(crate) const COMMON_INPUTS: usize = 22;
pub(crate) const INPUTS: usize = 228;
pub(crate) const SETUP_INPUTS: usize = 40 * 14;

/// What is known of a square of the setup is a rank, or one of these.
const MOVED: usize = 12;
const UNMOVED: usize = 13;

pub(crate) struct Features<'a> {
    pub(crate) seen: &'a Observation,
    pub(crate) side: Side,
    /// What all pieces share.
    pub(crate) common: Inputs<COMMON_INPUTS>,
    unseen: ByRank,
    /// By the square where a piece was set up.
    origins: [Option<usize>; 100],
    /// How often each of those is on the left half, and on the right.
    wings: [[u8; 14]; 2],
    /// Where the marshal, the general and the spy were set up, if that is known.
    leaders: [Option<Square>; 3],
    /// The hidden pieces that have moved, and those that have not.
    moved: Squares,
    unmoved: Squares,
    /// Known pieces of the same side: the colonels and above, and the general.
    strong_friends: Squares,
    general: Squares,
    /// The most moves that one hidden piece has made.
    most_moves: u8,
}

impl<'a> Features<'a> {
    pub(crate) fn new(seen: &'a Observation, side: Side, counted: &Beliefs) -> Self {
        let (hidden, unseen) = (counted.hidden, counted.unseen);
        let mut origins = [None; 100];
        let mut leaders = [None; 3];
        for origin in seen.starting_squares() & Squares::zone(side) {
            let rank = seen.starting_rank(origin);
            origins[origin.index()] = rank.map(|rank| rank as usize);
            let leader = [Rank::Marshal, Rank::General, Rank::Spy].iter().position(|&leader| Some(leader) == rank);
            leader.into_iter().for_each(|index| leaders[index] = Some(origin));
        }
        for (_, piece) in seen.pieces(hidden) {
            origins[piece.origin.index()] = Some(if piece.moved { MOVED } else { UNMOVED });
        }
        let mut wings = [[0; 14]; 2];
        for (square, known) in Square::all().zip(origins) {
            known.into_iter().for_each(|known| wings[usize::from(square.column() / 5)][known] += 1);
        }
        let those = |among, test: &dyn Fn(&ObservedPiece) -> bool| -> Squares {
            seen.pieces(among).filter(|(_, piece)| test(piece)).map(|(square, _)| square).collect()
        };
        let (moved, known) = (those(hidden, &|piece| piece.moved), seen.squares(side) - hidden);
        let (rules, enemies) = (seen.rules(), seen.army(side.opponent()));
        let shows = |rank| !those(seen.squares(side.opponent()), &|it| it.public_rank() == Some(rank)).is_empty();
        let officers = |army: Army| army.pieces().filter(|&rank| rank.moves() && rank > Rank::Captain).count() as f32;

        let mut common = Inputs::new();
        common.numbers(unseen.map(|count| log_count(count as usize) * 2.0).0);
        common.numbers([usize::from(seen.ply()), moved.len(), (hidden - moved).len(), enemies.size()].map(log_count));
        common.numbers([rules.army.size() as f32 / 40.0, (officers(seen.army(side)) - officers(enemies)) / 3.0]);
        common.flags([enemies[Rank::Marshal] > 0, shows(Rank::Marshal), shows(Rank::General), rules.one_time_bombs]);
        Self {
            seen,
            side,
            common,
            unseen,
            origins,
            wings,
            leaders,
            moved,
            unmoved: hidden - moved,
            strong_friends: those(known, &|piece| piece.rank.is_some_and(|rank| rank.moves() && rank >= Rank::Colonel)),
            general: those(known, &|piece| piece.rank == Some(Rank::General)),
            most_moves: seen.pieces(moved).map(|(_, piece)| piece.behaviour.moves).max().unwrap_or(0),
        }
    }

    /// What is known of each square of the setup.
    pub(crate) fn setup(&self) -> Inputs<SETUP_INPUTS> {
        let mut inputs = Inputs::new();
        for origin in Squares::zone(Side::Red) {
            inputs.tally(14, self.origins[origin.seen_by(self.side).index()]);
        }
        inputs
    }

    pub(crate) fn of(&self, square: Square, piece: &ObservedPiece) -> Inputs<INPUTS> {
        let mut inputs = Inputs::new();
        self.describe_setup(&mut inputs, piece.origin);
        self.describe_place(&mut inputs, square, piece);
        self.describe_behaviour(&mut inputs, piece.behaviour);
        self.describe_wing(&mut inputs, piece);
        inputs
    }

    fn describe_setup(&self, inputs: &mut Inputs<INPUTS>, origin: Square) {
        describe_origin(inputs, origin.seen_by(self.side));
        let known = |square: Square| self.origins[square.index()];
        for near in around(origin.seen_by(self.side)) {
            inputs.tally(14, near.and_then(|near| known(near.seen_by(self.side))));
        }
        inputs.tally(14, (origin.neighbours().neighbours() - origin).into_iter().filter_map(known));
        for leader in self.leaders {
            let columns = leader.map(|leader| leader.column().abs_diff(origin.column()));
            inputs.tally(3, columns.map(|columns| usize::from(columns > 1) + usize::from(columns > 3)));
        }
    }

    /// People mirror parts of a setup, share their officers between the wings, and develop one wing first.
    fn describe_wing(&self, inputs: &mut Inputs<INPUTS>, piece: &ObservedPiece) {
        let origin = piece.origin;
        inputs.tally(14, Square::new(9 - origin.column(), origin.row()).and_then(|twin| self.origins[twin.index()]));
        inputs.numbers(self.wings[usize::from(origin.column() / 5)].map(log_count));
        let is_earlier = |(_, other): &(Square, &ObservedPiece)| other.behaviour.first_ply < piece.behaviour.first_ply;
        inputs.numbers([log_count(self.seen.pieces(self.moved).filter(is_earlier).count())]);
    }

    fn describe_place(&self, inputs: &mut Inputs<INPUTS>, square: Square, piece: &ObservedPiece) {
        let (seen, near) = (self.seen, square.neighbours() | (square.neighbours().neighbours() - square));
        let open = !(seen.squares(Side::Red) | seen.squares(Side::Blue) | seen.rules().lake_squares());
        let share = |squares: Squares, among: Squares| (squares & among).len() as f32 / 4.0;
        inputs.tally(10, piece.moved.then(|| square.seen_by(self.side).row().into()));
        inputs.numbers([
            f32::from(square.distance(piece.origin)) / 6.0,
            f32::from(square.column().abs_diff(piece.origin.column())) / 4.0,
            share(square.neighbours(), open),
            share(near, self.moved),
            share(near, self.unmoved),
            share(near, seen.squares(self.side.opponent())),
            share(near, self.strong_friends) * 4.0,
            share(square.neighbours(), self.general) * 4.0,
        ]);
    }

    fn describe_behaviour(&self, inputs: &mut Inputs<INPUTS>, it: Behaviour) {
        let counts = [it.moves, it.retreats, it.idle_turns, it.hidden_approached, it.hidden_spared, it.hidden_fled];
        inputs.numbers(counts.map(log_count));
        inputs.flags([it.moves > 0, it.moves == 1, it.hidden_approached > 0, it.hidden_spared > 0]);
        let since = |ply: u16| if ply == 0 { 0.0 } else { log_count(self.seen.ply().saturating_sub(ply)) };
        let activity = f32::from(it.moves) / f32::from(self.most_moves.max(1));
        inputs.numbers([log_count(it.first_ply), since(it.first_ply), since(it.latest_ply), activity]);
        for rank in [it.approached, it.spared, it.fled, it.faced, it.advanced_on, it.avoided] {
            inputs.tally(10, rank.filter(|rank| rank.moves()).map(|rank| rank as usize - Rank::Spy as usize));
            let stronger = |rank| self.unseen.expect(ByRank::those(|other| other.moves() && other > rank));
            inputs.numbers([rank.map_or(0.0, |rank| log_count(stronger(rank) as usize))]);
        }
    }
}
