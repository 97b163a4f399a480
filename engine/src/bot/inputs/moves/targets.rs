//! How near a piece is to each kind of enemy, by the way that it would have to walk. This lies beyond any search.

use std::sync::LazyLock;

use super::flag_defence::FlagDefence;
use crate::{
    Rank, Square, Squares,
    bot::{
        inputs::{by_rank::ByRank, evaluation::Evaluation, material::Material, rescues},
        network::vectorised,
    },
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
    /// In the order of the enemies, which `index` gives by square.
    pulls: Vec<ByKind>,
    looks: Vec<[f32; 3]>,
    index: [u8; 100],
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

/// What makes an enemy a target. The tables are by the rank that goes after it.
pub(super) struct Enemy {
    square: Square,
    /// Each 0 or 1: its rank is secret, it surely moves, and it has made the latest move.
    hidden: f32,
    mover: f32,
    latest: f32,
    bomb: f32,
    threat_to_flag: f32,
    threat_to_pieces: f32,
    secret: f32,
    /// The chances that an attack on it is survived, that it takes it off the board, and that its own attack wins.
    wins: ByRank,
    removes: ByRank,
    beats: ByRank,
    gain: ByRank,
    opens_flag: ByRank,
}

pub(super) fn enemies(eval: &Evaluation, flag_defence: &FlagDefence) -> Vec<Enemy> {
    let Material { attacking, defending, own, enemy_secret, .. } = eval.material;
    let latest = eval.seen.two_squares(eval.seen.side().opponent()).last().map(|mv| mv.to);
    // By the enemy's rank, so that one sum serves all of the observer's.
    let fights: [[ByRank; 4]; 12] = std::array::from_fn(|enemy| {
        let turned = |table: &dyn Fn(usize) -> ByRank| ByRank(std::array::from_fn(|own| table(own).0[enemy]));
        [
            turned(&|it| attacking[it].won),
            turned(&|it| attacking[it].lost),
            turned(&|it| defending[it].lost),
            turned(&|it| attacking[it].gain),
        ]
    });
    let describe = |square: Square| {
        let (odds, hidden) = (eval.beliefs.at(square), f32::from(eval.is_hidden(square)));
        let [wins, loses, beats, gain] = odds.mean(&fights);
        let victims = eval.seen.pieces((square.neighbours() | square.neighbours().neighbours()) & eval.movers);
        let at_stake = victims.filter_map(|(_, piece)| piece.rank).map(|rank| beats[rank] * own[rank]);
        let (secret, mover) = (hidden * odds.expect(*enemy_secret), f32::from(odds.chance_to_move() > 0.99));
        let flag_beside: f32 = square.neighbours().into_iter().map(|near| eval.beliefs.at(near)[Rank::Flag]).sum();
        let [_, lost_to_bomb, ..] = fights[Rank::Bomb as usize];
        Enemy {
            square,
            hidden,
            mover,
            latest: f32::from(Some(square) == latest),
            bomb: odds[Rank::Bomb],
            threat_to_flag: flag_defence.threat(square) + squashed(rescues::threat(eval, square)),
            threat_to_pieces: if eval.has_moved(square) { squashed(at_stake.fold(0.0, f32::max)) } else { 0.0 },
            secret: squashed(3.0 * secret),
            wins,
            removes: loses.map(|loses| 1.0 - loses),
            beats: beats * mover,
            gain: gain.map(|gain| squashed((gain + secret).max(0.0))),
            opens_flag: lost_to_bomb.map(|lost| odds[Rank::Flag] + odds[Rank::Bomb] * (1.0 - lost) * flag_beside),
        }
    };
    eval.enemies.into_iter().map(describe).collect()
}

/// The most that each rank could gain anywhere.
pub(super) fn ambitions(enemies: &[Enemy]) -> ByRank {
    enemies.iter().fold(ByRank::default(), |most, enemy| most.max(enemy.gain).max(enemy.opens_flag))
}

/// Points as an input, between -2 and 2.
#[inline]
pub(super) fn squashed(points: f32) -> f32 {
    2.0 * points / (points.abs() + 100.0)
}

impl Targets {
    pub(super) fn new(enemies: &[Enemy], rank: Rank) -> Self {
        let (mut pulls, mut looks) = (Vec::with_capacity(enemies.len()), Vec::with_capacity(enemies.len()));
        let (mut index, mut prey, mut hunters) = ([0; 100], Squares::EMPTY, Squares::EMPTY);
        for enemy @ &Enemy { square, hidden, mover, latest, .. } in enemies {
            let (wins, removes, beats_it) = (enemy.wins[rank], enemy.removes[rank], enemy.beats[rank]);
            let (gain, known) = (enemy.gain[rank], (1.0 - hidden) * mover);
            let pull = [
                gain * (1.0 - mover),
                gain * hidden * mover,
                gain * known,
                wins * wins * (1.0 - mover),
                wins * wins * mover,
                enemy.opens_flag[rank].sqrt(),
                removes * enemy.threat_to_flag,
                enemy.secret * mover,
                (removes - wins) * mover,
                hidden * (1.0 - enemy.bomb) * (1.0 - mover),
                removes * enemy.threat_to_pieces,
                known * beats_it,
                hidden * beats_it,
                gain * mover,
                latest * removes,
                latest * beats_it,
            ];
            index[square.index()] = pulls.len() as u8;
            pulls.push(pull);
            looks.push([wins, beats_it, hidden]);
            prey |= if known * wins > 0.5 { square.into() } else { Squares::EMPTY };
            hunters |= if known * beats_it > 0.5 { square.into() } else { Squares::EMPTY };
        }
        let ambition = enemies.iter().fold(0.0_f32, |most, it| most.max(it.gain[rank]).max(it.opens_flag[rank]));
        Self { pulls, looks, index, unsafe_squares: hunters.neighbours(), prey, hunters, ambition }
    }

    /// Of an enemy: the chances that the rank beats it and is beaten by it, and whether it is hidden.
    pub(super) fn looks(&self, enemy: Square) -> [f32; 3] {
        self.looks[usize::from(self.index[enemy.index()])]
    }

    /// For the piece that stands on `from`, were it on `square`.
    pub(super) fn pulls(&self, eval: &Evaluation, from: Square, square: Square) -> Pulls {
        vectorised(
            #[inline(always)]
            || self.walk(eval, from, square),
        )
    }

    #[inline(always)]
    fn walk(&self, eval: &Evaluation, from: Square, square: Square) -> Pulls {
        static POWERS: LazyLock<[ByKind; FARTHEST]> =
            LazyLock::new(|| std::array::from_fn(|steps| DECAY.map(|decay| decay.powi(steps as i32))));
        let (open, friends) = (eval.open | from, eval.movers - from);
        let mut pulls = Pulls::default();
        // Dijkstra's method, with a set of squares for each distance.
        let mut rings = [Squares::EMPTY; FARTHEST + DANGER_STEPS];
        let mut unreached = (open | friends | eval.enemies) - square;
        let mut waiting = Squares::from(square);
        rings[0] = waiting;
        for (steps, power) in POWERS.iter().enumerate() {
            if waiting.is_empty() {
                break;
            }
            let next = rings[steps].neighbours() & unreached;
            unreached -= next;
            waiting = (waiting - rings[steps]) | (next - eval.enemies);
            rings[steps + 1] |= (next & open) - self.unsafe_squares;
            rings[steps + BLOCKED_STEPS] |= next & friends;
            rings[steps + DANGER_STEPS] |= next & open & self.unsafe_squares;
            for enemy in next & eval.enemies {
                let pull = &self.pulls[usize::from(self.index[enemy.index()])];
                for kind in 0..KINDS {
                    let pull = pull[kind] * power[kind];
                    pulls.most[kind] = if pull > pulls.most[kind] { pull } else { pulls.most[kind] };
                    pulls.all[kind] += pull;
                }
            }
        }
        // Rounding can leave a chance just under 0.
        Pulls { all: pulls.all.map(|pull| pull.max(0.0)), ..pulls }
    }
}
