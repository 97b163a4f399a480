//! An observation, filled in with guessed ranks.

use stratego_engine::{IllegalMove, Observation, Position, Rank, Setup, Side, Squares};

use super::observations::red_after;
use crate::support::{Policy, mv, random_rules, random_setups, seeded, sq};

fn guess(pieces: &str) -> Setup {
    let piece = |word: &str| word.split_once('=').map(|(square, rank)| (sq(square), rank.parse().unwrap())).unwrap();
    pieces.split_whitespace().map(piece).collect()
}

#[test]
fn the_true_ranks_give_the_true_position_from_start_to_end() {
    let mut ended = 0;
    for seed in 0..70 {
        let rng = &mut seeded(seed);
        let (rules, side) = (random_rules(seed, rng), Side::BOTH[seed as usize % 2]);
        let setups = random_setups(&rules, rng);
        let (mut position, mut policy) = (Position::new(rules, &setups), Policy::default());
        let mut seen = Observation::new(rules, side, &setups[side], setups[side.opponent()].squares());
        while position.ply() < 400 && position.result().is_none() {
            let (mv, rescue) = policy.choose_rescuing(&position, rng);
            seen.observe(position.play_rescuing(mv, rescue).unwrap());
            let hidden = position.board().pieces().filter(|(_, piece)| piece.side != side && !piece.exposed);
            let truth: Setup = hidden.map(|(square, piece)| (square, piece.rank)).collect();
            assert_eq!((seen.hidden_squares(), seen.hidden_army()), (truth.squares(), truth.army()), "seed {seed}");
            assert_eq!(seen.determinize(&truth).as_ref(), Ok(&position), "seed {seed}");
        }
        ended += usize::from(position.result().is_some());
    }
    assert!(ended >= 10, "only {ended} games ended");
}

#[test]
fn the_true_ranks_give_what_the_opponent_truly_knows() {
    for seed in 0..20 {
        let rng = &mut seeded(seed);
        let (rules, side) = (random_rules(seed, rng), Side::BOTH[seed as usize % 2]);
        let setups = random_setups(&rules, rng);
        let (mut position, mut policy) = (Position::new(rules, &setups), Policy::default());
        let [mut seen, mut other] = [side, side.opponent()]
            .map(|side| Observation::new(rules, side, &setups[side], setups[side.opponent()].squares()));
        let knowledge = |seen: &Observation| {
            let pieces: Vec<_> = seen.pieces(!Squares::EMPTY).collect();
            (seen.side(), seen.legal_moves(), seen.legal_rescues(), format!("{pieces:?}"))
        };
        while position.ply() < 100 && position.result().is_none() {
            let truth = seen.hidden_squares().into_iter().map(|at| (at, position.board().get(at).unwrap().rank));
            assert_eq!(knowledge(&seen.opposite(&truth.collect()).unwrap()), knowledge(&other), "seed {seed}");
            let (mv, rescue) = policy.choose_rescuing(&position, rng);
            let ply = position.play_rescuing(mv, rescue).unwrap();
            [&mut seen, &mut other].into_iter().for_each(|seen| seen.observe(ply));
        }
    }
}

const WRONG: &str = "a7=flag b7=bomb e7=scout f7=marshal i7=miner j7=spy e8=scout j8=general";

#[test]
fn a_wrong_guess_that_fits_is_played_as_guessed() {
    let mut position = red_after("").determinize(&guess(WRONG)).unwrap();
    assert_eq!(position.play(mv("a4-a7")).unwrap().unwrap().defender, Rank::Flag);
    assert_eq!(position.result().unwrap().winner, Some(Side::Red));
}

#[test]
fn the_two_squares_rule_carries_on() {
    let seen = red_after("b4-b5 e7-e6 b5-b4 e6-e7 b4-b5 j7-j6");
    let position = seen.determinize(&guess(&WRONG.replace("j7", "j6"))).unwrap();
    assert_eq!((position.ply(), position.check(mv("b5-b4"))), (6, Err(IllegalMove::TwoSquares(3))));
}

#[test]
fn a_guess_must_fit_what_is_known() {
    // Blue's miner has beaten a scout, and its marshal has moved.
    let seen = red_after("a4-a7 e7-e6");
    assert_eq!(seen.hidden_squares() & sq("a7"), Squares::EMPTY);
    let fitting = "b7=bomb e6=scout f7=marshal i7=flag j7=spy e8=scout j8=general";
    for repeated in ["", "a7=miner", "a1=flag"] {
        assert!(seen.determinize(&guess(&format!("{fitting} {repeated}"))).is_ok(), "{repeated}");
    }
    for (change, message) in [
        ("a7=spy", "The piece on a7 is known to be a miner."),
        ("a1=bomb", "The piece on a1 is known to be a flag."),
        ("e7=scout", "No piece stands on e7."),
        ("e6=bomb b7=scout", "The piece on e6 has moved, so it is no bomb."),
        ("j7=scout", "Too many of rank scout: 3 guessed, and 2 still hidden."),
        ("j7=miner", "Too many of rank miner: 1 guessed, and 0 still hidden."),
    ] {
        assert_eq!(seen.determinize(&guess(&format!("{fitting} {change}"))).unwrap_err().to_string(), message);
    }
    let partial = guess(&fitting.replace("i7=flag", ""));
    assert_eq!(seen.determinize(&partial).unwrap_err().to_string(), "The hidden piece on i7 has been given no rank.");
}
