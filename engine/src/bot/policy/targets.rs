//! How near a piece is to each kind of enemy, by the way that it would have to walk. This lies beyond any search.

use std::sync::LazyLock;

use super::flag_defence::FlagDefence;
use crate::{
    Rank, Square, Squares,
    bot::{evaluation::Evaluation, rescue},
};

pub(super) const KINDS: usize = 16;
/// For each kind: what is left of an enemy's pull after a step.
const DECAY: [f32; KINDS] = [0.87, 0.87, 0.87, 0.87, 0.87, 0.87, 0.87, 0.87, 0.87, 0.87, 0.7, 0.7, 0.6, 0.6, 0.6, 0.6];
/// A square counts as so many steps if a friend has to make way, and if a known enemy would capture the piece there.
const BLOCKED_STEPS: usize = 3;
const DANGER_STEPS: usize = 5;
const FARTHEST: usize = 26;

type ByKind = [f32; KINDS];

/// The enemies as one rank sees them.
pub(super) struct Targets {
    /// By square.
    pulls: Vec<ByKind>,
    /// Next to a known enemy that beats the rank.
    pub(super) unsafe_squares: Squares,
    /// The known pieces that it beats, and that beat it.
    pub(super) prey: Squares,
    pub(super) hunters: Squares,
    /// The most that it could gain anywhere.
    pub(super) ambition: f32,
}

/// For each kind: the pull of the enemy that pulls most, and of all.
#[derive(Default)]
pub(super) struct Pulls {
    pub(super) most: ByKind,
    pub(super) all: ByKind,
}

/// What makes an enemy a target, whoever goes after it.
pub(super) struct Enemy {
    square: Square,
    flag_beside: f32,
    threat_to_flag: f32,
    threat_to_pieces: f32,
    secret: f32,
}

pub(super) fn enemies(eval: &Evaluation, flag_defence: &FlagDefence) -> Vec<Enemy> {
    let describe = |square: Square| {
        let victims = eval.seen.pieces((square.neighbours() | square.neighbours().neighbours()) & eval.movers);
        let at_stake = victims.filter_map(|(_, piece)| piece.rank);
        let at_stake = at_stake.map(|rank| eval.risk_of_capture(rank, square.into()) * eval.material.own[rank]);
        let secret = eval.beliefs.at(square).expect(eval.material.enemy_secret);
        Enemy {
            square,
            flag_beside: square.neighbours().into_iter().map(|near| eval.beliefs.at(near)[Rank::Flag]).sum(),
            threat_to_flag: flag_defence.threat(square) + squashed(rescue::threat(eval, square)),
            threat_to_pieces: if eval.has_moved(square) { squashed(at_stake.fold(0.0, f32::max)) } else { 0.0 },
            secret: if eval.is_hidden(square) { squashed(3.0 * secret) } else { 0.0 },
        }
    };
    eval.enemies.into_iter().map(describe).collect()
}

/// Points as an input, between -2 and 2.
#[inline]
pub(super) fn squashed(points: f32) -> f32 {
    2.0 * points / (points.abs() + 100.0)
}

impl Targets {
    pub(super) fn new(eval: &Evaluation, enemies: &[Enemy], rank: Rank) -> Self {
        let (attacking, defending) = (&eval.material.attacking[rank as usize], &eval.material.defending[rank as usize]);
        let latest = eval.seen.two_squares(eval.seen.side().opponent()).last().map(|mv| mv.to);
        let (mut pulls, mut prey, mut hunters, mut ambition) =
            (vec![[0.0; KINDS]; 100], Squares::EMPTY, Squares::EMPTY, 0.0);
        for &Enemy { square, flag_beside, threat_to_flag, threat_to_pieces, secret } in enemies {
            let odds = eval.beliefs.at(square);
            let (wins, removes) = (odds.expect(attacking.won), 1.0 - odds.expect(attacking.lost));
            let is_mover = odds.chance_to_move() > 0.99;
            let (hidden, mover) = (f32::from(eval.is_hidden(square)), f32::from(is_mover));
            let (known, beats_it) = ((1.0 - hidden) * mover, mover * odds.expect(defending.lost));
            let gain = squashed(eval.attack_gain(rank, false, square).max(0.0));
            let opens_flag = odds[Rank::Flag] + odds[Rank::Bomb] * (1.0 - attacking.lost[Rank::Bomb]) * flag_beside;
            pulls[square.index()] = [
                gain * (1.0 - mover),
                gain * hidden * mover,
                gain * known,
                wins * wins * (1.0 - mover),
                wins * wins * mover,
                opens_flag.sqrt(),
                removes * threat_to_flag,
                secret * mover,
                (removes - wins) * mover,
                hidden * (1.0 - odds[Rank::Bomb]) * (1.0 - mover),
                removes * threat_to_pieces,
                known * beats_it,
                hidden * beats_it,
                gain * mover,
                f32::from(Some(square) == latest) * removes,
                f32::from(Some(square) == latest) * beats_it,
            ]
            // Rounding can leave a chance just under 0.
            .map(|pull| pull.max(0.0));
            ambition = gain.max(opens_flag).max(ambition);
            prey |= if known * wins > 0.5 { square.into() } else { Squares::EMPTY };
            hunters |= if known * beats_it > 0.5 { square.into() } else { Squares::EMPTY };
        }
        Self { pulls, unsafe_squares: hunters.neighbours(), prey, hunters, ambition }
    }

    /// For the piece that stands on `from`, were it on `square`.
    pub(super) fn pulls(&self, eval: &Evaluation, from: Square, square: Square) -> Pulls {
        static POWERS: LazyLock<[ByKind; FARTHEST]> =
            LazyLock::new(|| std::array::from_fn(|steps| DECAY.map(|decay| decay.powi(steps as i32))));
        let (open, friends) = (eval.open | from, eval.movers - from);
        let mut pulls = Pulls::default();
        // Dijkstra's method, with a set of squares for each distance.
        let mut rings = [Squares::EMPTY; FARTHEST + DANGER_STEPS];
        let mut unreached = (open | friends | eval.enemies) - square;
        rings[0] = square.into();
        for (steps, power) in POWERS.iter().enumerate() {
            let next = rings[steps].neighbours() & unreached;
            unreached -= next;
            rings[steps + 1] |= (next & open) - self.unsafe_squares;
            rings[steps + BLOCKED_STEPS] |= next & friends;
            rings[steps + DANGER_STEPS] |= next & open & self.unsafe_squares;
            for enemy in next & eval.enemies {
                let pull = &self.pulls[enemy.index()];
                for kind in 0..KINDS {
                    let pull = pull[kind] * power[kind];
                    pulls.most[kind] = if pull > pulls.most[kind] { pull } else { pulls.most[kind] };
                    pulls.all[kind] += pull;
                }
            }
        }
        pulls
    }
}
