//! Positions with one sound answer, which no tuning may lose. The bot is red.

use stratego_engine::{Move, Ruleset, Side, bot::Level};

use super::Bout;
use crate::support::{mv, seeded, sq};

/// Each with its positions. The master's are enough for several rounds of rollouts.
const LEVELS: [(Level, u64); 2] = [(Level::Expert, 10_000), (Level::Master, 60_000)];

#[track_caller]
fn after(drawing: &str, moves: &str) -> Bout {
    Bout::drawn(Ruleset::Tournament.rules(), drawing, moves)
}

#[track_caller]
fn assert_sound(bout: &Bout, is_sound: impl Fn(Move) -> bool) {
    for (seed, (level, positions)) in (0..4).flat_map(|seed| LEVELS.map(|it| (seed, it))) {
        let chosen = bout.clone().let_play(level, positions, &mut seeded(seed)).mv;
        assert!(is_sound(chosen), "with seed {seed} the {level} plays {chosen}");
    }
}

const MAJOR_MEETS_MARSHAL: &str = "
    10 bF .  .  .  .  .  .  .  b4 bM
     6 .  .  .  .  b7
     5 .  .  .  .  r4
     4 .  .  .  .  rM
     1 rF r7";

#[test]
fn it_takes_a_known_weaker_piece() {
    assert_sound(&after(MAJOR_MEETS_MARSHAL, "e5-e6 e6-e5"), |chosen| chosen == mv("e4-e5"));
}

#[test]
fn it_flees_a_known_stronger_piece() {
    let board = "10 bF .  .  .  .  .  .  .  b4 b9
                  6 .  .  .  .  bM
                  5 .  .  .  .  r4
                  4 .  .  .  .  r9
                  1 rF rM";
    assert_sound(&after(board, "e5-e6 e6-e5"), |chosen| chosen.from == sq("e4") && chosen.to != sq("e5"));
}

#[test]
fn it_leaves_a_known_bomb_alone_even_with_the_flag_behind_it() {
    let board = "10 bF bB .  .  .  .  .  .  b4 b7
                  9 bB r4
                  8 r7
                  2 rB
                  1 rF rB";
    for seed in 0..4 {
        let (mut bout, rng) = (after(board, "b9-a9 j10-j9"), &mut seeded(seed));
        while bout.position.ply() < 20 && bout.position.result().is_none() {
            let level = if bout.position.turn() == Side::Red { Level::Expert } else { Level::Random };
            assert_ne!(bout.let_play(level, 1000, rng).mv.to, sq("a9"), "seed {seed}");
        }
    }
}

#[test]
fn it_takes_a_flag_that_can_be_nowhere_else() {
    // The bomb has shown itself and all else has moved. The flag stands where nobody would put it.
    let board = "10 bB .  .  .  .  .  .  .  b4 bM
                  9 r4 .  .  .  .  .  .  .  .  b2
                  7 .  .  .  .  bF
                  6 .  .  .  .  r2
                  2 rB
                  1 rF .  .  rM";
    assert_sound(&after(board, "a9-a10 j9-j8 d1-d2 j10-j9 d2-c2 i10-i9"), |chosen| chosen == mv("e6-e7"));
}

#[test]
fn it_stops_a_known_miner_at_its_flags_bombs_rather_than_take_a_colonel() {
    let board = "10 bF bB b2 b2 .  .  .  .  b6 bM
                  9 bB
                  7 .  .  .  .  .  .  .  b8
                  6 .  .  .  .  .  .  .  r2
                  5 .  .  .  .  .  .  .  rM
                  3 r2 b3
                  2 rB .  r6
                  1 rF rB .  .  .  .  .  .  r3 r8";
    assert_sound(&after(board, "h6-h7 h7-h6 a3-b3 b3-b2"), |chosen| chosen == mv("c2-b2"));
}

#[test]
fn it_wins_a_won_ending_against_itself_before_the_quiet_limit() {
    // Blue is left with a lieutenant to guard a flag behind bombs.
    let board = "10 bF bB
                  9 bB .  .  .  b5
                  4 .  .  .  .  .  .  b3
                  3 bM .  .  .  .  rM
                  2 rB .  .  r3
                  1 rF rB r5";
    for (seed, (level, positions)) in (0..3).flat_map(|seed| LEVELS.map(|it| (seed, it))) {
        let (mut bout, rng) = (after(board, "d2-d3 a3-a2 f3-f4 g4-f4"), &mut seeded(seed));
        while bout.position.result().is_none() {
            bout.let_play(level, positions / 5, rng);
        }
        let result = bout.position.result().unwrap();
        assert_eq!(result.winner, Some(Side::Red), "{level}, seed {seed}: {result:?} at ply {}", bout.position.ply());
    }
}

#[test]
fn every_level_accepts_a_draw_unless_it_is_ahead() {
    for (moves, accepted) in [("", [true, true]), ("e5-e6", [true, false]), ("e5-e6 e6-e5 e4-e5", [false, true])] {
        let bout = after(MAJOR_MEETS_MARSHAL, moves);
        for &level in Level::ALL {
            assert_eq!(Side::BOTH.map(|side| level.accepts_draw(&bout.seen[side])), accepted, "{level} after {moves}");
        }
    }
}
