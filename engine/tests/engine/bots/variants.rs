//! Positions with one sound answer under the options of Lightning. The bot is red.

use serde_json::json;
use stratego_engine::{Ply, Rank, Rules, Ruleset, bot::Level};

use super::Bout;
use crate::support::{changed, mv, rescue, seeded, sq};

const POSITIONS: u64 = 3000;
/// Each with its positions. The master's are enough for rollouts.
const LEVELS: [(Level, u64); 3] = [(Level::Novice, POSITIONS), (Level::Expert, POSITIONS), (Level::Master, 30_000)];

fn lightning() -> Rules {
    Ruleset::Lightning.rules()
}

#[track_caller]
fn assert_sound(bout: &Bout, is_sound: impl Fn(Ply) -> bool) {
    for (seed, (level, positions)) in (0..3).flat_map(|seed| LEVELS.map(|it| (seed, it))) {
        let ply = bout.clone().let_play(level, positions, &mut seeded(seed));
        assert!(is_sound(ply), "with seed {seed} the {level} plays {} and {:?}", ply.mv, ply.rescue);
    }
}

#[test]
fn they_rescue_the_best_piece_and_put_it_out_of_harms_way() {
    // Red loses a scout and its major, and blue's major comes up to the flag.
    let board = "10 bF bB .  .  .  .  .  .  b2 b4
                  9 bB .  .  .  .  r4
                  6 .  .  .  .  .  .  .  .  bM
                  5 .  .  .  b7 .  .  .  .  r2
                  4 .  .  .  r7
                  2 rB .  rM
                  1 rF rB";
    assert_sound(&Bout::drawn(lightning(), board, "i5-i6 d5-d4"), |ply| {
        ply.rescue.is_some_and(|rescue| rescue.rank == Rank::Major && rescue.square.distance(sq("d4")) > 1)
    });
}

#[test]
fn they_put_a_rescued_bomb_beside_the_flag_if_bombs_may_return() {
    let board = "10 bF bB .  .  .  .  .  .  b4
                  9 .  .  .  .  .  r4
                  5 b2
                  4 rB
                  1 rF .  .  .  .  .  .  .  .  r2";
    for (rescue_bombs, expected) in [(true, Some(rescue("bomb a2"))), (false, None)] {
        let bout =
            Bout::drawn(changed(Ruleset::Lightning, json!({"rescue_bombs": rescue_bombs})), board, "j1-j2 a5-a4");
        for level in [Level::Novice, Level::Expert] {
            assert_eq!(level.choose_rescue(&bout.seen.red, mv("f9-f10"), &mut seeded(1)), expected, "{level}");
        }
    }
}

#[test]
fn they_walk_to_the_back_row_for_a_lost_marshal() {
    let board = "10 bF bB
                  9 bB
                  7 .  b4 .  .  .  .  .  .  .  r4
                  6 bM
                  5 rM
                  2 rB
                  1 rF rB";
    for level in [Level::Novice, Level::Expert] {
        let (mut bout, rng) = (Bout::drawn(lightning(), board, "j7-j8 a6-a5"), &mut seeded(1));
        bout.let_play(level, POSITIONS, rng);
        bout.play(mv("a5-a6"), None);
        let ply = bout.let_play(level, POSITIONS, rng);
        assert_eq!((ply.mv, ply.rescue.map(|rescue| rescue.rank)), (mv("j9-j10"), Some(Rank::Marshal)), "{level}");
    }
}

#[test]
fn they_take_an_enemy_that_is_about_to_rescue_rather_than_a_better_one() {
    // Blue loses its marshal, and shows its sergeant on i2 and its lieutenant on h3.
    let board = "10 bF .  b2 b2 b7
                  6 .  .  .  .  .  bM
                  5 .  .  .  .  .  rM
                  4 .  .  .  .  .  .  .  b5
                  3 .  .  .  .  .  .  .  r2 b4
                  2 r4 .  .  .  .  .  .  r7 r2
                  1 rF r5";
    assert_sound(&Bout::drawn(lightning(), board, "f5-f6 h4-h3 b1-b2 i3-i2"), |ply| ply.mv == mv("h2-i2"));
}

#[test]
fn they_defuse_with_the_rank_that_the_rules_name() {
    let board = "10 bF bB r4 r3 .  .  b4 b4 b3 b2
                  9 bB
                  8 r4
                  7 r2
                  2 rB
                  1 rF rB";
    for (defuser, defusing) in [("miner", "c10-b10"), ("scout", "a8-a9")] {
        let rules = changed(Ruleset::Lightning, json!({"defuser": defuser, "one_time_bombs": false, "rescues": 0}));
        let bout = Bout::drawn(rules, board, "c10-b10 j10-j9 a8-a9 i10-i9 d10-c10 h10-h9 a7-a8 g10-g9");
        assert_sound(&bout, |ply| ply.mv == mv(defusing));
    }
}

#[test]
fn they_capture_round_a_corner() {
    // The sergeant would be off at once, and one way round is blocked.
    let board = "10 bF bB .  .  .  .  .  .  b2 b6
                  9 bB .  .  .  .  .  .  .  .  b3
                  6 .  .  .  .  .  b4
                  5 .  .  .  .  rB r2
                  4 .  .  .  .  r6
                  2 r3
                  1 rF rB r4";
    assert_sound(&Bout::drawn(lightning(), board, "c1-c2 f6-f5"), |ply| ply.mv == mv("e4-f5"));
}

#[test]
fn they_step_out_of_a_known_captains_reach() {
    // Red's lieutenant has shown itself too.
    let board = "10 bF .  .  .  .  .  .  .  .  b5
                  7 .  .  .  .  b6
                  6 .  .  .  .  r2
                  4 .  .  .  b2 r5
                  1 rF r6";
    let bout = Bout::drawn(changed(Ruleset::Lightning, json!({"rescues": 0})), board, "e4-d4 e7-e6 d4-e4 j10-j9");
    assert_sound(&bout, |ply| ply.mv.from == sq("e4") && ply.mv.to != sq("e5"));
}

#[test]
fn they_know_that_a_piece_which_stepped_twice_is_no_more_than_a_captain() {
    let board = "10 bF bM b9 b8 b8 b7
                  9 b2
                  7 .  .  .  .  .  .  .  .  b6
                  4 .  .  .  .  .  .  .  .  r7
                  2 r2 r6
                  1 rF rM r9 r8 r8";
    assert_sound(&Bout::drawn(lightning(), board, "e1-e2 i7-i5"), |ply| ply.mv == mv("i4-i5"));
}
