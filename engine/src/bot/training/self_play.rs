//! Examples from games of the policy against itself, each choice with its advantage.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{
    advantages::{Turn, estimate},
    examples::{Examples, placings},
    options::Options,
    records::score,
};
use crate::{
    Army, BySide, Observation, Position, Rules, Ruleset, Setup, Side,
    bot::{
        inputs::{armies::Force, beliefs::Beliefs, evaluation::Evaluation, material::Material},
        models::{Weights, setup, value},
        search::playout::Playout,
    },
};

/// Each with its share of the games.
const RULESETS: [(Ruleset, u8); 7] = [
    (Ruleset::Classic, 7),
    (Ruleset::Ucc, 8),
    (Ruleset::Tournament, 4),
    (Ruleset::Animals, 1),
    (Ruleset::Barrage, 14),
    (Ruleset::Duel, 2),
    (Ruleset::Lightning, 4),
];
/// What a learned setup is played against, each with its share.
const ORIGINS: [(Origin, u8); 5] =
    [(Origin::Human, 3), (Origin::Filled, 1), (Origin::Listed, 2), (Origin::Earlier, 3), (Origin::Learned, 1)];
const QUIET_LIMIT: u16 = 200;
const MOST_PLIES: u16 = 2000;
/// Most games are broken off once a side expects this score. The others teach how to finish.
const DECIDED: f32 = 0.97;
const FINISHED_SHARE: f64 = 0.3;
/// Both are worked out anew after a fight, and otherwise after so many plies.
const PLIES_BETWEEN_BELIEFS: u16 = 32;
const PLIES_BETWEEN_VALUES: u16 = 3;
/// A move that is so many logits behind the best is never drawn, and so need not be searched.
const MARGIN: f32 = 6.0;
/// A move with a smaller advantage than this is kept only now and then, and counts for more.
const TELLING: f32 = 0.05;
const BELIEFS_SHARE: f64 = 0.012;
const SCORES_SHARE: f64 = 0.07;
const PLACINGS_SHARE: f64 = 0.2;

/// Where a setup comes from.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Learned,
    Human,
    Filled,
    Listed,
    Earlier,
}

/// Who takes part in self-play. One policy moves for all; they differ in their setups.
pub struct League {
    /// What is being trained.
    pub weights: Weights,
    /// An earlier checkpoint of that.
    pub earlier: Weights,
    /// Classic setups of red's, from elsewhere.
    pub listed: Vec<Setup>,
}

impl League {
    fn set_up(&self, origin: Origin, rules: &Rules, side: Side, rng: &mut impl Rng) -> Setup {
        match (origin, self.listed.choose(rng).filter(|_| rules.army == Army::CLASSIC)) {
            (Origin::Learned, _) => setup::draw(&self.weights.setup, rules, side, rng),
            (Origin::Human, _) => setup::draw(&self.weights.human_setup, rules, side, rng),
            (Origin::Filled, _) => Setup::default().filled(rules, side, rng),
            (Origin::Listed, Some(listed)) => listed.pieces().map(|(at, rank)| (at.seen_by(side), rank)).collect(),
            (Origin::Listed | Origin::Earlier, _) => setup::draw(&self.earlier.setup, rules, side, rng),
        }
    }
}

impl Examples {
    /// Plays one game.
    pub fn add_self_play(&mut self, league: &League, rng: &mut impl Rng) {
        let rules = Rules { quiet_limit: Some(QUIET_LIMIT), ..by_share(&RULESETS, rng).rules() };
        let mut origins = BySide::from_fn(|_| Origin::Learned);
        origins[if rng.random() { Side::Red } else { Side::Blue }] = by_share(&ORIGINS, rng);
        let setups = BySide::from_fn(|side| league.set_up(origins[side], &rules, side, rng));
        let result = self.add_game_from(&league.weights, rules, &setups, rng);
        for (side, score) in [(Side::Red, result), (Side::Blue, 1.0 - result)] {
            if origins[side] == Origin::Learned {
                for choice in placings(&setups[side], &rules, side, rng, PLACINGS_SHARE) {
                    self.add_choice("placings", &choice, score - 0.5);
                }
                if origins[side.opponent()] != Origin::Learned {
                    self.add_setup_trial(score);
                }
            }
        }
    }

    /// Returns red's score.
    fn add_game_from(&mut self, weights: &Weights, rules: Rules, setups: &BySide<Setup>, rng: &mut impl Rng) -> f32 {
        let seen =
            BySide::from_fn(|side| Observation::new(rules, side, &setups[side], setups[side.opponent()].squares()));
        let beliefs = BySide::from_fn(|side| Beliefs::counted(&seen[side], side));
        let mut game = Playout { position: Position::new(rules, setups), seen, beliefs };
        // Material changes seldom, and takes long to work out.
        let mut materials: BySide<Option<([Force; 2], Material)>> = BySide::default();
        let (mut turns, mut choices, mut expected) = (Vec::new(), Vec::new(), 0.5_f32);
        let is_finished = rng.random_bool(FINISHED_SHARE);
        let result = loop {
            let (view, quiet_plies) = (&game.seen[game.position.turn()], game.position.quiet_plies());
            if game.position.result().is_some() || game.position.ply() >= MOST_PLIES {
                break game.position.result().and_then(score).unwrap_or(0.5);
            }
            if quiet_plies % PLIES_BETWEEN_BELIEFS == 0 {
                game.beliefs = BySide::from_fn(|side| Beliefs::inferred(weights, view, side));
            }
            if quiet_plies % PLIES_BETWEEN_VALUES == 0 {
                expected = value::score(weights, &weights.judge, &game.position);
            }
            if !is_finished && expected.max(1.0 - expected) > DECIDED {
                break expected;
            }
            let (forces, kept) = (Side::BOTH.map(|side| Force::new(view, side)), &mut materials[view.side()]);
            kept.take_if(|(before, _)| *before != forces);
            let (_, material) = kept.get_or_insert_with(|| (forces, Material::new(weights, view)));
            let options = Options::new(weights, &Evaluation::new(view, material, &game.beliefs), MARGIN);
            let Some(chosen) = options.draw(rng) else { break expected };
            if rng.random_bool(BELIEFS_SHARE) {
                self.add_beliefs(view);
            }
            let example = rng.random_bool(SCORES_SHARE).then(|| Box::new(game.position.clone()));
            turns.push(Turn { mover: view.side(), quiet_plies, expected });
            game.play(weights, options.moves[chosen].0, rng);
            choices.push((options.into_choice(chosen), example));
        };
        for ((choice, example), (advantage, score)) in choices.iter().zip(estimate(&turns, result)) {
            let share = (advantage.abs() / TELLING).clamp(0.05, 1.0);
            if choice.options.len() > 1 && rng.random_bool(share.into()) {
                self.add_choice("moves", choice, advantage / share);
            }
            example.iter().for_each(|position| self.add_score(position, score));
        }
        self.add_game(game.position.ply(), result == 0.5);
        result
    }
}

fn by_share<T: Copy, const N: usize>(shares: &[(T, u8); N], rng: &mut impl Rng) -> T {
    shares.choose_weighted(rng, |&(_, share)| share).unwrap_or(&shares[0]).0
}
