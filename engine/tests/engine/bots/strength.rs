//! Short matches that guard the levels' strength. Their bounds lie well under the measured scores, since any change to
//! the bots gives other games.

use std::collections::HashMap;

use stratego_engine::{
    Rank, Ruleset, Side,
    bot::{Level, Match},
};

use crate::support::seeded;

fn score(mut level: Level, mut rival: Level, ruleset: Ruleset, games: u32, positions: u64) -> f64 {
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
