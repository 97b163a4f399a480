use super::{super::TieBreaks, *};

/// The SCCA Open 2020, a double round robin of correspondence chess (iccf.com/event?id=83916). A player's games against
/// each opponent, first with White; then the published score, wins and Sonneborn-Berger score.
const PUBLISHED: [(&str, f64, u32, f64); 7] = [
    ("-- 10 11 =1 11 11 11", 10.5, 10, 49.5),
    ("10 -- 10 11 11 11 11", 10.0, 10, 45.5),
    ("00 10 -- 10 11 11 11", 8.0, 8, 30.0),
    ("0= 00 10 -- 11 =1 11", 7.0, 6, 25.5),
    ("00 00 00 00 -- 11 11", 4.0, 4, 5.0),
    ("00 00 00 0= 00 -- ==", 1.5, 0, 4.5),
    ("00 00 00 00 00 == --", 1.0, 0, 1.5),
];

#[test]
fn a_published_cross_table_gets_its_published_scores() {
    let mut table = pair_all(table(System::RoundRobin { cycles: 2 }, PUBLISHED.len()));
    for round in &mut table.rounds {
        // Chess gives nothing for the round that a player sits out.
        round.bye = None;
        for board in &mut round.boards {
            board.result = Some(match PUBLISHED[board.red].0.as_bytes()[3 * board.blue] {
                b'1' => BoardResult::Red,
                b'0' => BoardResult::Blue,
                _ => BoardResult::Draw,
            });
        }
    }
    // A win is worth 1 there, and 2 here.
    let ours = table.standings().into_iter().map(|it| (f64::from(it.points), it.tie_breaks));
    let doubled = |(_, score, wins, sb)| (2.0 * score, TieBreaks::RoundRobin { sonneborn_berger: 2.0 * sb, wins });
    assert_eq!(ours.collect::<Vec<_>>(), PUBLISHED.map(doubled));
}

/// Seed, points, median Buchholz, Buchholz and wins.
fn rows(table: &CrossTable) -> Vec<(usize, u32, u32, u32, u32)> {
    let rows = table.standings().into_iter().map(|it| match it.tie_breaks {
        TieBreaks::Swiss { median_buchholz, buchholz, wins } => {
            (it.player + 1, it.points, median_buchholz, buchholz, wins)
        }
        other => panic!("{other:?} in a Swiss"),
    });
    rows.collect()
}

#[test]
fn in_old_standings_a_round_that_was_not_played_counts_as_an_opponent_with_ones_own_points() {
    // Seed 6 joins for round 2.
    let rounds =
        ["1-3 red, 4-2 draw, 5", "5-1 blue, 2-3 blue_forfeits, 6-4 red", "1-2 draw, 3-4 both_forfeit, 5-6 red"];
    let table = CrossTable { points: GRAVON, has_old_standings: true, ..swiss_after(6, &rounds) };
    let expected = [
        (1, 15, 12, 1 + 13 + 12, 2),
        (5, 13, 13, 13 + 15 + 7, 1),
        (2, 12, 12, 4 + 12 + 15, 0),
        (6, 7, 7, 7 + 4 + 13, 1),
        (4, 4, 7, 12 + 7 + 4, 0),
        (3, 1, 1, 15 + 1 + 1, 0),
    ];
    assert_eq!(rows(&table), expected);
}

#[test]
fn ties_are_broken_by_median_buchholz_then_buchholz_then_wins_then_their_game_then_seed() {
    let rounds = [
        "1-5 red, 6-2 red, 3-7 draw, 8-4 red",
        "6-1 draw, 7-8 blue, 2-3 red, 4-5 draw",
        "1-8 red, 5-6 red, 2-7 draw, 3-4 blue",
    ];
    let table = swiss_after(8, &rounds);
    let expected = [
        (1, 5, 3, 10, 2),
        (8, 4, 3, 10, 2),
        (5, 3, 3, 11, 1),
        (6, 3, 3, 11, 1),
        (4, 3, 3, 8, 1),
        (2, 3, 2, 6, 1),
        (7, 2, 3, 8, 0),
        (3, 1, 3, 8, 0),
    ];
    assert_eq!(rows(&table), expected);

    // Seeds 5 and 6 are level, so their game decides.
    let rounds = rounds.map(|round| round.replace('5', "x").replace('6', "5").replace('x', "6"));
    assert_eq!(
        rows(&swiss_after(8, &rounds.each_ref().map(String::as_str)))[2..4],
        [(6, 3, 3, 11, 1), (5, 3, 3, 11, 1)]
    );

    // Before three rounds no opponent is left out. Seed 1's forfeit is worth no more than its opponent.
    let table = swiss_after(4, &["1-3 blue_forfeits, 2-4 red", "3-4 blue, 1-2"]);
    assert_eq!(rows(&table), [(2, 2, 4, 4, 1), (4, 2, 2, 2, 1), (1, 2, 2, 2, 0), (3, 0, 2, 2, 0)]);
}

#[test]
fn sonneborn_berger_counts_halves_and_wins_by_forfeit() {
    let rounds = ["1-4 draw, 2-3 blue_forfeits", "4-3 blue, 1-2 draw"];
    let table = CrossTable { system: System::RoundRobin { cycles: 1 }, ..swiss_after(4, &rounds) };
    let ours: Vec<_> = table.standings().into_iter().map(|it| (it.player + 1, it.tie_breaks)).collect();
    let row = |(seed, sonneborn_berger, wins)| (seed, TieBreaks::RoundRobin { sonneborn_berger, wins });
    assert_eq!(ours, [(2, 3.0, 0), (1, 2.0, 0), (3, 1.0, 1), (4, 1.0, 0)].map(row));
    let table = CrossTable { rounds: vec![round("1-2 draw")], ..table };
    assert_eq!(table.standings()[0].tie_breaks, row((1, 0.5, 0)).1);
}

#[test]
fn two_forfeits_in_a_row_are_noticed_also_across_a_bye() {
    let twice = |rounds: &[&str]| swiss_after(4, rounds).forfeited_twice(rounds.len());
    assert_eq!(twice(&["1-2 both_forfeit"]), [0; 0]);
    assert_eq!(twice(&["1-2 both_forfeit", "1-3 red_forfeits, 2-4 blue"]), [0]);
    assert_eq!(twice(&["1-2 both_forfeit", "3-4 red, 1", "1-3 red_forfeits, 2-4 red_forfeits"]), [0]);
    assert_eq!(twice(&["1-2 red_forfeits", "1-3 blue", "1-4 red_forfeits"]), [0; 0]);
}

fn points_by_rank(table: &CrossTable) -> Vec<(usize, u32)> {
    table.standings().iter().map(|it| (it.player + 1, it.points)).collect()
}

#[test]
fn a_removed_player_is_last_except_in_old_standings() {
    let mut table = swiss_after(4, &["1-3 red, 4-2 both_lose"]);
    table.points = GRAVON;
    table.entries[0] = Entry::Removed;
    assert_eq!(points_by_rank(&table), [(3, 1), (2, 1), (4, 1), (1, 6)]);
    table.has_old_standings = true;
    assert_eq!(points_by_rank(&table)[0], (1, 6));
}

#[test]
fn the_games_of_one_who_leaves_a_round_robin_before_half_of_them_count_for_nobody() {
    let after = |rounds: &[&str]| {
        let mut table = CrossTable { system: System::RoundRobin { cycles: 1 }, ..swiss_after(4, rounds) };
        table.entries[0] = Entry::Withdrawn;
        points_by_rank(&table)
    };
    let early = ["1-4 red, 2-3 draw", "4-3 red, 1-2 red_forfeits", "2-4 draw, 3-1 blue_forfeits"];
    assert_eq!(after(&early), [(4, 3), (2, 2), (3, 1), (1, 0)]);
    let late = ["1-4 red, 2-3 draw", "4-3 red, 1-2 blue", "2-4 draw, 3-1 blue_forfeits"];
    assert_eq!(after(&late), [(2, 4), (4, 3), (3, 3), (1, 2)]);
}
