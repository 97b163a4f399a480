//! Random events, with the values that FIDE's checker gives them: OttoMilvang/TieBreakServer, by the rules of 2026.
//!
//! `events.txt` has a paragraph for each. Its lines are: the system and the points; the rounds, in which `7=1` is a
//! requested bye with its points; and by rank, each seed with its points and tie-breaks.

use super::{super::TieBreaks, *};

#[test]
fn the_standings_are_those_of_fides_checker() {
    let events: Vec<_> = include_str!("events.txt").trim().split("\n\n").collect();
    assert_eq!(events.len(), 12);
    for event in events {
        let [head, rounds @ .., expected] = &event.lines().collect::<Vec<_>>()[..] else { panic!("{event}") };
        let [system, win, draw, loss] = head.split(' ').collect::<Vec<_>>()[..] else { panic!("{head}") };
        let system = if system == "swiss" { System::Swiss { rounds: 20 } } else { System::RoundRobin { cycles: 1 } };
        let mut table = table(system, expected.split(", ").count());
        table.points = Points { win: win.parse().unwrap(), draw: draw.parse().unwrap(), loss: loss.parse().unwrap() };
        for (text, number) in rounds.iter().zip(1..) {
            let (byes, boards): (Vec<_>, Vec<_>) = text.split(", ").partition(|item| item.contains('='));
            table.rounds.push(round(&boards.join(", ")));
            for (seed, points) in byes.into_iter().filter_map(|bye| bye.split_once('=')) {
                let (player, points) = (seed.parse::<usize>().unwrap() - 1, points.parse().unwrap());
                table.requested_byes.push(RequestedBye { player, round: number, points });
            }
        }
        let rows = table.standings().into_iter().map(|it| match (it.player + 1, it.points, it.tie_breaks) {
            (seed, points, TieBreaks::Swiss { median_buchholz, buchholz, wins }) => {
                format!("{seed}: {points} {median_buchholz} {buchholz} {wins}")
            }
            (seed, points, TieBreaks::RoundRobin { sonneborn_berger, wins }) => {
                format!("{seed}: {points} {sonneborn_berger} {wins}")
            }
        });
        assert_eq!(rows.collect::<Vec<_>>().join(", "), *expected);
    }
}
