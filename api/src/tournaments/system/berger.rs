//! Round robins, by the Berger tables.

use stratego_engine::BoardResult;

use super::{Board, CrossTable, Player, Round};

pub fn pair(played: &CrossTable, cycles: u32) -> Option<Round> {
    let players = played.entries.len();
    let seats = players.next_multiple_of(2);
    let (cycle, done) = (played.rounds.len() / (seats - 1), played.rounds.len() % (seats - 1));
    let mut order: Vec<usize> = (0..seats - 1).collect();
    // Without this exchange, somebody would have one side three times running where the two cycles meet.
    if cycles == 2 && cycle == 0 && seats > 2 {
        order.swap(seats - 3, seats - 2);
    }
    // Release 0.2.0 did not make it, so a cycle that it began is told by its boards, and not by their number.
    let this_cycle = || played.rounds[played.rounds.len() - done..].iter().flat_map(|round| &round.boards);
    let has_met = |(a, b): (Player, Player)| this_cycle().any(|it| [(a, b), (b, a)].contains(&(it.red, it.blue)));
    let next = order.into_iter().find(|&round| !table(seats, round).any(has_met))?;

    let mut round = Round::default();
    for (first, second) in table(seats, next) {
        let (red, blue) = if cycle == 0 { (first, second) } else { (second, first) };
        // With an odd number, the last seat is empty.
        if red.max(blue) == players {
            round.bye = Some(red.min(blue)).filter(|&player| played.is_playing(player));
        } else {
            let result = BoardResult::forfeit(!played.is_playing(red), !played.is_playing(blue));
            round.boards.push(Board { red, blue, result });
        }
    }
    Some(round)
}

/// All but the last seat form a circle, which turns by half of the seats each round. The last seat meets whoever is at
/// the top, and the others meet across the circle.
fn table(seats: usize, round: usize) -> impl Iterator<Item = (Player, Player)> {
    let last = seats - 1;
    let top = round * seats / 2 % last;
    let first_board = if round.is_multiple_of(2) { (top, last) } else { (last, top) };
    let others = (1..seats / 2).map(move |step| ((top + step) % last, (top + last - step) % last));
    [first_board].into_iter().chain(others)
}
