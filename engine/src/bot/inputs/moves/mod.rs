//! What the policy networks are told of each move: the game, the piece, the square it leaves and the one it enters.

mod flag_defence;
mod targets;

use std::cell::OnceCell;

use super::{
    by_rank::ByRank,
    evaluation::{Evaluation, stall},
    geometry::{describe_square, diagonals, nearest},
    material::POINTS,
    rescues,
};
use crate::{
    Direction, Move, ObservedPiece, Rank, Side, Square, Squares,
    bot::network::{Inputs, log_count},
};
use flag_defence::FlagDefence;
use targets::{Enemy, KINDS, Pulls, Targets, squashed};

/// What all moves of a piece share, and what each has for itself.
pub(crate) const MOVER_INPUTS: usize = 67;
pub(crate) const MOVE_INPUTS: usize = 150;

/// What all pieces share.
pub(crate) struct Scene<'a> {
    eval: &'a Evaluation<'a>,
    flag_defence: FlagDefence,
    danger: [f32; 2],
    enemies: Vec<Enemy>,
    /// By rank, once a piece asks.
    targets: [OnceCell<Targets>; 12],
    /// By rank: the friends that outrank it.
    outranking: [Squares; 12],
    /// The friends that have no square to go to, each with what it could gain if it had.
    stuck: Vec<(Square, f32)>,
    game: Inputs<MOVER_INPUTS>,
}

/// A piece that can move, and what all its moves share.
pub(crate) struct Mover<'a> {
    scene: &'a Scene<'a>,
    eval: &'a Evaluation<'a>,
    targets: &'a Targets,
    from: Square,
    rank: Rank,
    piece: &'a ObservedPiece,
    pulls: Pulls,
    place: [f32; PLACE_INPUTS],
}

impl<'a> Scene<'a> {
    pub(crate) fn new(eval: &'a Evaluation<'a>) -> Self {
        let flag_defence = FlagDefence::new(eval);
        let (enemies, danger) = (targets::enemies(eval, &flag_defence), flag_defence.danger(None));
        let ranked = |among| eval.seen.pieces(among).filter_map(|(square, piece)| Some((square, piece.rank?)));
        let mut outranking = [Squares::EMPTY; 12];
        for (square, rank) in ranked(eval.movers) {
            outranking[..rank as usize].iter_mut().for_each(|friends| *friends |= square);
        }
        let ambitions = targets::ambitions(&enemies);
        let stuck = ranked(eval.movers - eval.open.neighbours()).map(|(at, rank)| (at, ambitions[rank])).collect();
        let game = describe_game(eval, danger);
        Self { eval, flag_defence, danger, enemies, targets: Default::default(), outranking, stuck, game }
    }

    /// `None` unless a piece of known rank stands there.
    pub(crate) fn mover(&self, from: Square) -> Option<Mover<'_>> {
        let (eval, piece) = (self.eval, self.eval.seen.piece(from)?);
        let rank = piece.rank?;
        let targets = self.targets[rank as usize].get_or_init(|| Targets::new(&self.enemies, rank));
        let pulls = targets.pulls(eval, from, from);
        let mover = Mover { scene: self, eval, targets, from, rank, piece, pulls, place: [0.0; PLACE_INPUTS] };
        Some(Mover { place: mover.place(from), ..mover })
    }
}

fn describe_game(eval: &Evaluation, [danger, _]: [f32; 2]) -> Inputs<MOVER_INPUTS> {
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
/// Rows forwards, and columns towards the middle.
const SURROUNDINGS: [(i8, i8); 12] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1), (2, 0), (-2, 0), (0, 2), (0, -2)];

impl Mover<'_> {
    pub(crate) fn inputs(&self) -> Inputs<MOVER_INPUTS> {
        let mut inputs = self.scene.game.clone();
        let Self { eval, rank, piece, from, .. } = *self;
        let (material, enemies) = (eval.material, eval.seen.army(eval.seen.side().opponent()));
        let stronger = ByRank::those(|other| other.moves() && other > rank);
        let rivals = ByRank::from_fn(|other| enemies[other].into()).expect(stronger);
        let looks = eval.appearances.at(from);
        inputs.tally(10, rank.moves().then(|| rank as usize - Rank::Spy as usize));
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
        inputs.numbers(self.pulls.most);
        inputs.numbers(self.place);
        inputs
    }

    pub(crate) fn move_inputs(&self, mv: Move) -> Inputs<MOVE_INPUTS> {
        let (Scene { flag_defence, danger, .. }, mut inputs) = (self.scene, Inputs::new());
        self.describe_move(&mut inputs, mv);
        self.describe_attack(&mut inputs, mv.to, flag_defence.threat(mv.to));
        self.describe_progress(&mut inputs, mv.to);
        let (new_place, new_danger) = (self.place(mv.to), flag_defence.danger(Some((self.rank, mv))));
        inputs.numbers::<PLACE_INPUTS>(std::array::from_fn(|index| new_place[index] - self.place[index]));
        inputs.numbers([0, 1].map(|index| squashed(2000.0 * (danger[index] - new_danger[index]))));
        describe_square(&mut inputs, mv.to, self.eval.seen.side());
        self.describe_surroundings(&mut inputs, mv.to);
        inputs
    }

    /// Each square within two steps, such that a mirrored board looks the same.
    fn describe_surroundings(&self, inputs: &mut Inputs<MOVE_INPUTS>, to: Square) {
        let Self { eval, from, targets, .. } = *self;
        let forwards = if eval.seen.side() == Side::Red { 1 } else { -1 };
        let inwards = if to.column() < 5 { 1 } else { -1 };
        for (rows, columns) in SURROUNDINGS {
            let (column, row) =
                (to.column().wrapping_add_signed(columns * inwards), to.row().wrapping_add_signed(rows * forwards));
            match Square::new(column, row) {
                Some(near) if eval.enemies.contains(near) => {
                    inputs.tally(2, None);
                    inputs.numbers(targets.looks(near));
                }
                Some(near) if (eval.open | from).contains(near) => inputs.tally(5, Some(0)),
                near => inputs.tally(5, near.filter(|&near| eval.movers.contains(near)).map(|_| 1)),
            }
        }
    }

    /// What it is like for the piece to stand on a square.
    fn place(&self, square: Square) -> [f32; PLACE_INPUTS] {
        let Self { scene, eval, rank, from, targets, .. } = *self;
        let (stronger, leaders) = (scene.outranking[rank as usize], scene.outranking[Rank::Major as usize] - from);
        let (seen, open, hidden) = (eval.seen, (eval.open | from) - square, eval.beliefs.hidden);
        let nearness = |others| nearest(square, others).map_or(0.0, |steps| 2.0 / (1.0 + f32::from(steps.max(1))));
        let diagonal = |others: Squares| !(others & diagonals(square)).is_empty();
        let in_line: Squares =
            Direction::ALL.into_iter().filter_map(|way| (Squares::ray(square, way) - open).nearest(way)).collect();
        let in_line = (in_line & hidden) - square.neighbours();
        let held_up = scene.stuck.iter().filter(|(at, _)| at.distance(square) <= 2 && *at != from);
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
            if self.piece.has_rescued { 0.0 } else { squashed(rescues::gain(eval, rank, square)) },
        ]
    }

    fn describe_move(&self, inputs: &mut Inputs<MOVE_INPUTS>, mv: Move) {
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

    fn describe_attack(&self, inputs: &mut Inputs<MOVE_INPUTS>, to: Square, threat: f32) {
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
            (threat + squashed(rescues::threat(eval, to))) * (1.0 - loses),
            squashed(eval.attack_gain(rank, !piece.exposed, to)),
            squashed(loses * eval.material.own[rank]),
        ]);
    }

    /// How much nearer each kind of enemy comes. A fight takes the piece nowhere, for all that is known.
    fn describe_progress(&self, inputs: &mut Inputs<MOVE_INPUTS>, to: Square) {
        if self.eval.enemies.contains(to) {
            return inputs.numbers([0.0; 2 * KINDS]);
        }
        let (before, after) = (&self.pulls, self.targets.pulls(self.eval, self.from, to));
        // The root keeps a distant pull from vanishing.
        let gained = |before: f32, after: f32| (6.0 * (after.sqrt() - before.sqrt())).clamp(-2.0, 2.0);
        inputs.numbers::<KINDS>(std::array::from_fn(|kind| gained(before.most[kind], after.most[kind])));
        inputs.numbers::<KINDS>(std::array::from_fn(|kind| gained(before.all[kind], after.all[kind])));
    }
}
