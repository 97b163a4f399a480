use std::collections::HashSet;

use super::*;

/// The tables of the FIDE Handbook, C.05, Annex 1. Those for 6 to 10 are also at c.w.fox.tripod.com/chess/berger.html.
const PUBLISHED: [&[&str]; 4] = [
    &["1-4, 2-3", "4-3, 1-2", "2-4, 3-1"],
    &["1-6, 2-5, 3-4", "6-4, 5-3, 1-2", "2-6, 3-1, 4-5", "6-5, 1-4, 2-3", "3-6, 4-2, 5-1"],
    &[
        "1-8, 2-7, 3-6, 4-5",
        "8-5, 6-4, 7-3, 1-2",
        "2-8, 3-1, 4-7, 5-6",
        "8-6, 7-5, 1-4, 2-3",
        "3-8, 4-2, 5-1, 6-7",
        "8-7, 1-6, 2-5, 3-4",
        "4-8, 5-3, 6-2, 7-1",
    ],
    &[
        "1-10, 2-9, 3-8, 4-7, 5-6",
        "10-6, 7-5, 8-4, 9-3, 1-2",
        "2-10, 3-1, 4-9, 5-8, 6-7",
        "10-7, 8-6, 9-5, 1-4, 2-3",
        "3-10, 4-2, 5-1, 6-9, 7-8",
        "10-8, 9-7, 1-6, 2-5, 3-4",
        "4-10, 5-3, 6-2, 7-1, 8-9",
        "10-9, 1-8, 2-7, 3-6, 4-5",
        "5-10, 6-4, 7-3, 8-2, 9-1",
    ],
];

fn schedule(players: usize, cycles: u32) -> Vec<Round> {
    pair_all(table(System::RoundRobin { cycles }, players)).rounds
}

#[test]
fn the_rounds_are_the_published_berger_tables() {
    for published in PUBLISHED {
        let mut expected: Vec<_> = published.iter().map(|text| round(text)).collect();
        assert_eq!(schedule(published.len() + 1, 1), expected);

        // With a player fewer, the highest number stands for the bye.
        for round in &mut expected {
            let board = round.boards.remove(0);
            round.bye = Some(board.red.min(board.blue));
        }
        assert_eq!(schedule(published.len(), 1), expected);
    }
}

#[test]
fn everybody_meets_everybody_once_a_cycle_and_the_second_cycle_swaps_sides() {
    for players in 2..=30 {
        let rounds = schedule(players, 2);
        let (first, second) = rounds.split_at(rounds.len() / 2);
        let mut single = schedule(players, 1);
        for (before, again) in single.iter().zip(second) {
            let swapped = before.boards.iter().map(|board| Board { red: board.blue, blue: board.red, result: None });
            assert_eq!(*again, Round { boards: swapped.collect(), bye: before.bye });
            let named = before.boards.iter().flat_map(|board| [board.red, board.blue]).chain(before.bye);
            assert_eq!(named.collect::<HashSet<_>>(), (0..players).collect());
        }
        if let [.., one, other] = &mut single[..] {
            std::mem::swap(one, other);
        }
        assert_eq!(first, single);
        let boards: Vec<_> = first.iter().flat_map(|round| &round.boards).collect();
        let pairs: HashSet<_> = boards.iter().map(|it| (it.red.min(it.blue), it.red.max(it.blue))).collect();
        assert_eq!([boards.len(), pairs.len()], [players * (players - 1) / 2; 2]);
        for player in 0..players {
            let reds = boards.iter().filter(|board| board.red == player).count();
            assert!(reds.abs_diff(players - 1 - reds) <= 1, "seed {} of {players} is Red {reds} times", player + 1);
        }
    }
}

#[test]
fn withdrawn_players_forfeit_their_boards_and_get_no_bye() {
    let mut table = table(System::RoundRobin { cycles: 1 }, 5);
    table.entries[..2].fill(Entry::Withdrawn);
    let expected = ["2-5 red_forfeits, 3-4", "5-3, 1-2 both_forfeit, 4", "3-1 blue_forfeits, 4-5"];
    assert_eq!(pair_all(table).rounds[..3], expected.map(round));
}

#[test]
fn one_player_is_not_enough() {
    for entries in [vec![], vec![Entry::Playing], vec![Entry::Playing, Entry::Withdrawn, Entry::Removed]] {
        assert_eq!(CrossTable { entries, ..table(System::RoundRobin { cycles: 1 }, 0) }.next_round(&[]), None);
    }
}

#[test]
fn in_a_double_round_robin_nobody_has_one_side_three_times_running() {
    for players in 2..=30 {
        let mut sides = vec![String::new(); players];
        for board in schedule(players, 2).iter().flat_map(|round| &round.boards) {
            sides[board.red].push('r');
            sides[board.blue].push('b');
        }
        assert!(sides.iter().all(|had| !had.contains("rrr") && !had.contains("bbb")), "{sides:?}");
    }
}

#[test]
fn a_first_cycle_that_was_begun_without_the_exchange_is_completed() {
    let (single, mut begun) = (schedule(6, 1), table(System::RoundRobin { cycles: 2 }, 6));
    begun.rounds = single[..4].to_vec();
    let rounds = pair_all(begun).rounds;
    assert_eq!((&rounds[..5], &rounds[5..]), (&single[..], &schedule(6, 2)[5..]));
}
