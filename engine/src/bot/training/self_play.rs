//! Examples from games of the policy against itself, each choice with its advantage.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{
    Examples, Weights,
    advantages::{Turn, estimate},
    examples::{Choice, placings},
    records::score,
};
use crate::{
    BySide, Move, Observation, Position, Rules, Ruleset, Setup, Side,
    bot::{
        beliefs::Beliefs,
        evaluation::{Evaluation, Force, Material, self_play_score},
        policy, rescue,
        search::{self, Candidate},
        setup,
        style::gumbel,
    },
};

/// Each with its share of the games.
const RULESETS: [(Ruleset, u8); 7] = [
    (Ruleset::Classic, 7),
    (Ruleset::Ucc, 8),
    (Ruleset::Tournament, 4),
    (Ruleset::Animals, 1),
    (Ruleset::Barrage, 8),
    (Ruleset::Duel, 2),
    (Ruleset::Lightning, 4),
];
/// What a learned setup is played against, each with its share. Mostly it is what the bots will meet.
const ORIGINS: [(Origin, u8); 3] = [(Origin::Human, 2), (Origin::Filled, 2), (Origin::Learned, 1)];
const QUIET_LIMIT: u16 = 200;
const MOST_PLIES: u16 = 2000;
const DEPTH: i8 = 2;
/// So many points of the search weigh as much as one logit of the policy.
const POINTS_PER_LOGIT: f32 = 12.0;
/// A move that is so many logits behind the best is never drawn, and so need not be searched.
const MARGIN: f32 = 7.0;
/// A move with a smaller advantage than this is kept only now and then, and counts for more.
const TELLING: f32 = 0.05;
const BELIEFS_SHARE: f64 = 0.02;
const SCORES_SHARE: f64 = 0.1;
const PLACINGS_SHARE: f64 = 0.3;

/// Where a setup comes from.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Learned,
    Human,
    Filled,
}

/// A move, as the policy sees it.
pub(super) struct MoveOption {
    pub(super) mv: Move,
    pub(super) inputs: [f32; policy::INPUTS],
    /// The search's part of the logit.
    pub(super) offset: f32,
    logit: f32,
}

/// The moves that are at most `margin` logits behind the best.
pub(super) fn options(weights: &Weights, eval: &Evaluation, margin: f32) -> Vec<MoveOption> {
    let Some(moves) = eval.seen.legal_moves() else { return Vec::new() };
    let (mut candidates, mut described) = (Vec::with_capacity(moves.len()), Vec::with_capacity(moves.len()));
    policy::describe_moves(eval, moves, |mv, inputs| {
        let ([logit], gain) = (weights.policy.run(inputs), eval.unsearched(mv));
        candidates.push(Candidate { mv, prior: POINTS_PER_LOGIT * logit + gain, value: 0.0 });
        described.push((mv, *inputs.values(), gain));
    });
    let margin = (margin * POINTS_PER_LOGIT).min(1e5);
    search::rank(eval, &mut candidates, DEPTH, margin, &mut |_| true);
    let Some(&best) = candidates.first() else { return Vec::new() };
    let near = candidates.iter().filter(|it| it.total() > best.total() - margin);
    near.filter_map(|it| {
        let &(mv, inputs, gain) = described.iter().find(|(mv, ..)| *mv == it.mv)?;
        let offset = (it.value + gain - best.value) / POINTS_PER_LOGIT;
        Some(MoveOption { mv, inputs, offset, logit: (it.total() - best.total()) / POINTS_PER_LOGIT })
    })
    .collect()
}

impl Examples {
    /// Plays one game.
    pub fn add_self_play(&mut self, weights: &Weights, rng: &mut impl Rng) {
        let rules = Rules { quiet_limit: Some(QUIET_LIMIT), ..by_share(&RULESETS, rng).rules() };
        let mut origins = BySide::from_fn(|_| Origin::Learned);
        origins[if rng.random() { Side::Red } else { Side::Blue }] = by_share(&ORIGINS, rng);
        let setups = BySide::from_fn(|side| match origins[side] {
            Origin::Learned => setup::draw(&weights.setup, &rules, side, rng),
            Origin::Human => setup::draw(&weights.human_setup, &rules, side, rng),
            Origin::Filled => Setup::default().filled(&rules, side, rng),
        });
        let mut position = Position::new(rules, &setups);
        let mut seen =
            BySide::from_fn(|side| Observation::new(rules, side, &setups[side], setups[side.opponent()].squares()));
        // Material changes seldom, and takes long to work out.
        let mut materials: BySide<Option<([Force; 2], Material)>> = BySide::default();
        let (mut turns, mut choices) = (Vec::new(), Vec::new());
        while position.result().is_none() && position.ply() < MOST_PLIES {
            let view = &seen[position.turn()];
            let forces = Side::BOTH.map(|side| Force::new(view, side));
            let kept = &mut materials[view.side()];
            kept.take_if(|(before, _)| *before != forces);
            let material = kept.get_or_insert_with(|| (forces, Material::new(weights, view))).1.clone();
            let eval = Evaluation::new(view, material, |side| Beliefs::inferred(weights, view, side));
            let Some((mv, choice)) = draw(&options(weights, &eval, MARGIN), rng) else { break };
            // Beliefs stay what an opponent may have, so that setups learn to mislead them.
            if origins[view.side()] != Origin::Learned && rng.random_bool(BELIEFS_SHARE) {
                self.add_beliefs(view);
            }
            let rescue = rescue::best(weights, view, mv, rng);
            let expected = self_play_score(weights, &position);
            turns.push(Turn { position: position.clone(), expected });
            choices.push(choice);
            let Ok(ply) = position.play_rescuing(mv, rescue) else { break };
            Side::BOTH.into_iter().for_each(|side| seen[side].observe(ply));
        }
        let result = position.result().and_then(score).unwrap_or(0.5);
        for ((turn, choice), (advantage, score)) in turns.iter().zip(&choices).zip(estimate(&turns, result)) {
            let share = (advantage.abs() / TELLING).clamp(0.05, 1.0);
            if choice.options.len() > 1 && rng.random_bool(share.into()) {
                self.add_choice("moves", choice, advantage / share);
            }
            if rng.random_bool(SCORES_SHARE) {
                self.add_score(&turn.position, score);
            }
        }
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
        self.add_game(position.ply(), result == 0.5);
    }
}

fn by_share<T: Copy, const N: usize>(shares: &[(T, u8); N], rng: &mut impl Rng) -> T {
    shares.choose_weighted(rng, |&(_, share)| share).unwrap_or(&shares[0]).0
}

fn draw(options: &[MoveOption], rng: &mut impl Rng) -> Option<(Move, Choice<{ policy::INPUTS }>)> {
    let drawn = options.iter().map(|option| option.logit + gumbel(rng)).enumerate();
    let (chosen, _) = drawn.max_by(|left, right| left.1.total_cmp(&right.1))?;
    let log_chance = options[chosen].logit - options.iter().map(|option| option.logit.exp()).sum::<f32>().ln();
    let rows = options.iter().map(|option| (option.inputs, option.offset)).collect();
    Some((options[chosen].mv, Choice { options: rows, chosen, log_chance }))
}
