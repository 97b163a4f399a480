//! Every level sets up and plays by the rules, whatever they are.

use serde_json::json;
use stratego_engine::{BySide, Rules, Ruleset, Side, bot::Level};

use super::{Bout, choice};
use crate::support::{changed, random_rules, seeded};

/// Each level plays one game against random moves, with the seed's side and a budget that may be nothing at all.
/// Returns how many pieces were rescued.
fn play_to_the_end(rules: Rules, seed: u64) -> usize {
    let mut rescues = 0;
    for &level in Level::ALL {
        let (rng, positions) = (&mut seeded(seed), [0, 30, 100][seed as usize % 3]);
        let levels = BySide::from_fn(|side| if side == Side::BOTH[seed as usize % 2] { level } else { Level::Random });
        let setups = BySide::from_fn(|side| levels[side].set_up(&rules, side, rng));
        for side in Side::BOTH {
            assert_eq!(setups[side].check_complete(&rules, side), Ok(()), "{level}, seed {seed}");
        }
        let mut bout = Bout::new(rules, &setups);
        assert_eq!(choice(level, &bout.seen.blue, positions, rng), None, "{level} moves out of turn");
        while bout.position.result().is_none() {
            // Now and then there is time for rollouts.
            let positions = if bout.position.ply() % 50 < 2 { 20_000 } else { positions };
            rescues += usize::from(bout.let_play(levels[bout.position.turn()], positions, rng).rescue.is_some());
        }
    }
    rescues
}

#[test]
fn every_level_plays_every_ruleset_to_the_end() {
    for (seed, ruleset) in (0..).zip(Ruleset::PLAYABLE) {
        play_to_the_end(ruleset.rules(), seed);
    }
}

#[test]
fn every_level_plays_to_the_end_under_random_overrides() {
    let mut rescues = 0;
    for seed in (0..40).filter(|seed| seed % 10 >= 5) {
        let mut rules = random_rules(seed, &mut seeded(seed));
        // Two sides that cannot get at each other would go on for 10,000 plies.
        rules.quiet_limit.get_or_insert(300);
        rescues += play_to_the_end(rules, seed);
    }
    assert!(rescues >= 10, "only {rescues} rescues");
}

#[test]
fn every_level_plays_to_the_end_with_odd_armies() {
    let armies = [
        json!({"flag": 1, "spy": 1}),
        json!({"flag": 1, "scout": 39}),
        json!({"flag": 1, "marshal": 39}),
        json!({"flag": 1, "bomb": 38, "miner": 1}),
        json!({"flag": 1, "bomb": 38, "scout": 1}),
        json!({"flag": 1, "bomb": 20, "spy": 10, "marshal": 9}),
    ];
    for (seed, army) in (0..).zip(armies) {
        for ruleset in [Ruleset::Tournament, Ruleset::Lightning] {
            play_to_the_end(changed(ruleset, json!({"army": army, "lakes": seed % 3 > 0})), seed);
        }
    }
}
