//! What the policy networks are told of each move: the game, the piece, the square it leaves and the one it enters.

mod flag_defence;
mod targets;

use super::{
    by_rank::ByRank,
    evaluation::{Evaluation, POINTS, stall},
    network::{Inputs, Network, log_count},
    rescue,
};
use crate::{Direction, LegalMoves, Move, ObservedPiece, Rank, Square, Squares};
use flag_defence::FlagDefence;
use targets::{KINDS, Pulls, Targets, squashed};

pub(super) const INPUTS: usize = 142;

/// Gives a move's logit.
pub(super) type Policy = Network<INPUTS, 64, 32, 1>;

/// A piece that can move, and what all its moves share.
struct Mover<'a> {
    eval: &'a Evaluation<'a>,
    targets: &'a Targets,
    /// The friends that have no square to go to, each with what it could gain if it had.
    stuck: &'a [(Square, f32)],
    /// The other friends that outrank it, and those from the colonel up.
    stronger: Squares,
    leaders: Squares,
    from: Square,
    rank: Rank,
    piece: &'a ObservedPiece,
}

/// Calls `take` with each move and its inputs.
pub(super) fn describe_moves(eval: &Evaluation, moves: LegalMoves, mut take: impl FnMut(Move, &Inputs<INPUTS>)) {
    let flag_defence = FlagDefence::new(eval);
    let (enemies, danger) = (targets::enemies(eval, &flag_defence), flag_defence.danger(None));
    let ranked = |among| eval.seen.pieces(among).filter_map(|(square, piece)| Some((square, piece.rank?, piece)));
    let mut targets: [Option<Targets>; 12] = Default::default();
    let mut outranking = [Squares::EMPTY; 12];
    for (square, rank, _) in ranked(eval.movers) {
        targets[rank as usize].get_or_insert_with(|| Targets::new(eval, &enemies, rank));
        outranking[..rank as usize].iter_mut().for_each(|friends| *friends |= square);
    }
    let stuck = ranked(eval.movers - eval.open.neighbours());
    let stuck: Vec<_> =
        stuck.filter_map(|(at, rank, _)| Some((at, targets[rank as usize].as_ref()?.ambition))).collect();
    let game = describe_game(eval, danger);
    let mut moves: Vec<Move> = moves.iter().collect();
    moves.sort_unstable_by_key(|mv| (mv.from, mv.to));
    for moves in moves.chunk_by(|one, other| one.from == other.from) {
        let Some((from, rank, piece)) = ranked(moves[0].from.into()).next() else { continue };
        let Some(targets) = &targets[rank as usize] else { continue };
        let (stronger, leaders) = (outranking[rank as usize], outranking[Rank::Major as usize] - from);
        let mover = Mover { eval, targets, stuck: &stuck, stronger, leaders, from, rank, piece };
        let (pulls, place) = (targets.pulls(eval, from, from), mover.place(from));
        let mut shared = game.clone();
        mover.describe(&mut shared);
        shared.numbers(pulls.most);
        shared.numbers(place);
        for &mv in moves {
            let mut inputs = shared.clone();
            mover.describe_move(&mut inputs, mv);
            mover.describe_attack(&mut inputs, mv.to, flag_defence.threat(mv.to));
            mover.describe_progress(&mut inputs, mv.to, &pulls);
            let (new_place, new_danger) = (mover.place(mv.to), flag_defence.danger(Some((rank, mv))));
            inputs.numbers::<PLACE_INPUTS>(std::array::from_fn(|index| new_place[index] - place[index]));
            inputs.numbers([0, 1].map(|index| squashed(2000.0 * (danger[index] - new_danger[index]))));
            take(mv, &inputs);
        }
    }
}

fn describe_game(eval: &Evaluation, [danger, _]: [f32; 2]) -> Inputs<INPUTS> {
    let (seen, rules, mut inputs) = (eval.seen, eval.seen.rules(), Inputs::new());
    let enemy_movers = seen.army(seen.side().opponent()).pieces().filter(|rank| rank.moves()).count();
    let lead = eval.material.lead / POINTS;
    inputs.numbers([2.0 * lead / (lead.abs() + 2.0), stall(seen.quiet_plies(), rules), log_count(seen.quiet_plies())]);
    let counts = [eval.movers.len(), enemy_movers, eval.beliefs.hidden.len(), eval.appearances.hidden.len()];
    inputs.numbers(counts.map(|count| 2.0 * log_count(count) - 1.5));
    inputs.numbers([danger.sqrt(), rules.army.size() as f32 / 20.0 - 1.0]);
    inputs.flags([rules.two_squares_limit.is_none(), rules.one_time_bombs]);
    inputs
}

const PLACE_INPUTS: usize = 18;

impl Mover<'_> {
    fn describe(&self, inputs: &mut Inputs<INPUTS>) {
        let Self { eval, rank, piece, from, .. } = *self;
        let (material, enemies) = (&eval.material, eval.seen.army(eval.seen.side().opponent()));
        let stronger = ByRank::those(|other| other.moves() && other > rank);
        let rivals = ByRank::from_fn(|other| enemies[other].into()).expect(stronger);
        let looks = eval.appearances.at(from);
        inputs.one_of(10, rank.moves().then(|| rank as usize - Rank::Spy as usize));
        inputs.flags([piece.exposed, piece.moved, rank == eval.seen.rules().defuser, rivals == 0.0]);
        inputs.numbers([
            squashed(material.own[rank]),
            if piece.exposed { 0.0 } else { squashed(3.0 * material.own_secret[rank]) },
            log_count(rivals as usize),
            log_count(eval.beliefs.unseen.expect(stronger) as usize),
            log_count(eval.seen.army(eval.seen.side())[rank]),
            1.0 - looks.chance_to_move(),
            looks.expect(ByRank::those(|rank| rank.moves() && rank >= Rank::Colonel)),
            self.targets.ambition,
        ]);
    }

    /// What it is like for the piece to stand on a square.
    fn place(&self, square: Square) -> [f32; PLACE_INPUTS] {
        let Self { eval, rank, from, targets, stronger, leaders, .. } = *self;
        let (seen, open, hidden) = (eval.seen, (eval.open | from) - square, eval.beliefs.hidden);
        let nearness = |others: Squares| {
            let nearest = others.into_iter().map(|other| other.distance(square)).min();
            nearest.map_or(0.0, |steps| 2.0 / (1.0 + f32::from(steps.max(1))))
        };
        let diagonal = |others: Squares| {
            others
                .into_iter()
                .any(|it| it.row().abs_diff(square.row()) == 1 && it.column().abs_diff(square.column()) == 1)
        };
        let in_line: Squares =
            Direction::ALL.into_iter().filter_map(|way| (Squares::ray(square, way) - open).nearest(way)).collect();
        let in_line = (in_line & hidden) - square.neighbours();
        let held_up = self.stuck.iter().filter(|(at, _)| at.distance(square) <= 2 && *at != from);
        let looks = eval.appearances.at(from);
        let scared = seen.pieces((square.neighbours() & eval.enemies) - hidden).filter_map(|(_, enemy)| enemy.rank);
        let scared = scared
            .filter(|enemy| enemy.moves())
            .map(|enemy| looks.expect(ByRank::those(|it| it.moves() && it > enemy)));
        [
            f32::from(square.seen_by(seen.side()).row()) / 4.0,
            f32::from(square.column().min(9 - square.column())) / 3.0,
            eval.risk_on(rank, square, eval.enemies - hidden - square),
            eval.risk_on(rank, square, hidden - square),
            ((square.neighbours() & open) - targets.unsafe_squares).len() as f32 / 3.0,
            nearness(stronger),
            nearness(leaders),
            nearness(eval.movers - from - stronger),
            eval.flag.first().map_or(0.0, |flag| f32::from(flag.distance(square)) / 6.0),
            f32::from(eval.flag.neighbours().contains(square)),
            nearness(targets.hunters - square),
            f32::from(diagonal(targets.hunters)),
            f32::from(diagonal(targets.prey)),
            in_line.len() as f32,
            in_line.into_iter().map(|enemy| eval.beliefs.at(enemy)[Rank::Scout]).sum(),
            held_up.map(|(at, ambition)| ambition / f32::from(at.distance(square))).fold(0.0, f32::max),
            scared.fold(0.0, f32::max),
            if self.piece.has_rescued { 0.0 } else { squashed(rescue::gain(eval, rank, square)) },
        ]
    }

    fn describe_move(&self, inputs: &mut Inputs<INPUTS>, mv: Move) {
        let (seen, side) = (self.eval.seen, self.eval.seen.side());
        let (two_squares, rows) = (seen.two_squares(side), [mv.from, mv.to].map(|square| square.seen_by(side).row()));
        let last = two_squares.last().filter(|last| last.to == mv.from);
        let goes_back = last.is_some_and(|last| last.from == mv.to);
        let shows_rank = !self.piece.exposed && seen.rules().rank_shown_by(mv).is_some();
        inputs.flags([rows[1] > rows[0], rows[1] < rows[0], mv.distance() > 1, shows_rank, last.is_some(), goes_back]);
        let may_rescue = self.rank.rescues() && !self.piece.has_rescued;
        inputs.numbers([
            f32::from(mv.distance() - 1) / 4.0,
            if goes_back { 2.0 * log_count(two_squares.recrossings()) } else { 0.0 },
            2.0 * log_count(seen.repetitions(mv)),
            2.0 * log_count(seen.visits(mv)),
            if may_rescue { squashed(self.eval.material.own_rescue) } else { 0.0 },
        ]);
    }

    fn describe_attack(&self, inputs: &mut Inputs<INPUTS>, to: Square, threat: f32) {
        let Self { eval, rank, piece, .. } = *self;
        if !eval.enemies.contains(to) {
            return inputs.numbers([0.0; 12]);
        }
        let (odds, fight) = (eval.beliefs.at(to), &eval.material.attacking[rank as usize]);
        let (wins, loses) = (odds.expect(fight.won), odds.expect(fight.lost));
        let flag_beside: f32 = to.neighbours().into_iter().map(|near| eval.beliefs.at(near)[Rank::Flag]).sum();
        inputs.flags([true, eval.is_hidden(to), eval.has_moved(to), loses > 0.99]);
        inputs.numbers([
            wins,
            loses,
            odds[Rank::Bomb],
            odds[Rank::Flag].sqrt(),
            flag_beside.sqrt() * (1.0 - loses),
            (threat + squashed(rescue::threat(eval, to))) * (1.0 - loses),
            squashed(eval.attack_gain(rank, !piece.exposed, to)),
            squashed(loses * eval.material.own[rank]),
        ]);
    }

    /// How much nearer each kind of enemy comes. A fight takes the piece nowhere, for all that is known.
    fn describe_progress(&self, inputs: &mut Inputs<INPUTS>, to: Square, before: &Pulls) {
        if self.eval.enemies.contains(to) {
            return inputs.numbers([0.0; 2 * KINDS]);
        }
        let after = self.targets.pulls(self.eval, self.from, to);
        // The root keeps a distant pull from vanishing.
        let gained = |before: f32, after: f32| (6.0 * (after.sqrt() - before.sqrt())).clamp(-2.0, 2.0);
        inputs.numbers::<KINDS>(std::array::from_fn(|kind| gained(before.most[kind], after.most[kind])));
        inputs.numbers::<KINDS>(std::array::from_fn(|kind| gained(before.all[kind], after.all[kind])));
    }
}
