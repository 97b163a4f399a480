//! Short matches that guard the levels' strength. Their bounds lie well under the measured scores, since any change to
//! the bots gives other games.

use std::collections::HashMap;

use rand::Rng;
use stratego_engine::{
    Move, Observation, Rank, Rules, Ruleset, Setup, Side,
    bot::{Bot, Level, Match, MayThink},
};

use crate::support::seeded;

/// The master with its whole search, and no time left for a rollout.
struct Hurried;

impl Bot for Hurried {
    fn choose_setup(&mut self, rules: &Rules, side: Side, rng: &mut dyn Rng) -> Setup {
        Level::Master.choose_setup(rules, side, rng)
    }

    fn choose_move(&mut self, seen: &Observation, rng: &mut dyn Rng, _: MayThink) -> Option<Move> {
        Level::Master.choose_move(seen, rng, &mut |visited| visited < 1000)
    }
}

fn score(mut level: Level, mut rival: impl Bot, ruleset: Ruleset, games: u32, positions: u64) -> f64 {
    let mut terms = Match::new(ruleset.rules());
    (terms.positions, terms.max_plies) = (positions, 800);
    let tally = terms.play(&mut level, &mut rival, games, &mut seeded(1));
    assert_eq!(tally.forfeits, [0, 0]);
    tally.score().unwrap().mean
}

#[test]
fn each_level_beats_the_one_two_below_it_at_barrage() {
    for pair in Level::ALL.windows(3) {
        let score = score(pair[2], pair[0], Ruleset::Barrage, 60, 300);
        assert!(score >= 0.6, "{} scores {score} against {}", pair[2], pair[0]);
    }
}

#[test]
fn rollouts_win_games_with_the_default_positions() {
    let positions = Match::new(Ruleset::Barrage.rules()).positions;
    let score = score(Level::Master, Hurried, Ruleset::Barrage, 80, positions);
    assert!(score >= 0.56, "it scores {score}");
}

#[test]
fn the_master_beats_the_expert_with_few_positions() {
    let score = score(Level::Master, Level::Expert, Ruleset::Barrage, 200, 3000);
    assert!(score >= 0.52, "it scores {score}");
}

#[test]
fn the_master_beats_the_novice_with_a_whole_army() {
    let score = score(Level::Master, Level::Novice, Ruleset::Tournament, 20, 500);
    assert!(score >= 0.8, "it scores {score}");
}

#[test]
fn chases_that_no_rule_forbids_do_not_fill_a_game() {
    let mut terms = Match::new(Ruleset::Classic.rules());
    (terms.positions, terms.max_plies) = (0, 2000);
    let tally = terms.play(&mut Level::Expert, &mut Level::Expert, 60, &mut seeded(1));
    assert!(tally.draws <= 4, "{tally}");
}

#[test]
fn fifty_setups_show_no_square_to_bet_on() {
    let (rules, rng, mut counts) = (Ruleset::Classic.rules(), &mut seeded(1), HashMap::<_, u32>::new());
    for _ in 0..50 {
        Level::Master.set_up(&rules, Side::Red, rng).pieces().for_each(|piece| *counts.entry(piece).or_default() += 1);
    }
    for rank in [Rank::Flag, Rank::Marshal, Rank::General, Rank::Spy] {
        let by_square: Vec<u32> = counts.iter().filter(|((_, it), _)| *it == rank).map(|(_, &count)| count).collect();
        assert!(by_square.len() >= 9 && by_square.iter().all(|&count| count <= 12), "{rank}: {by_square:?}");
    }
}
