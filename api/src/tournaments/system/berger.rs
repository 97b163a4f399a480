//! Round robins, by the Berger tables.

use super::{Board, BoardResult, Player, Round};

/// The next round when `paired` rounds have been paired, or `None` if that was the last.
pub fn pair(playing: &[bool], cycles: usize, paired: usize) -> Option<Round> {
    let seats = playing.len().next_multiple_of(2);
    let (cycle, index) = (paired / (seats - 1), paired % (seats - 1));
    if cycle >= cycles {
        return None;
    }
    let mut round = Round::default();
    for (first, second) in table(seats, index) {
        let (red, blue) = if cycle.is_multiple_of(2) { (first, second) } else { (second, first) };
        // With an odd number, the last seat is empty.
        if red.max(blue) == playing.len() {
            round.bye = Some(red.min(blue)).filter(|&player| playing[player]);
        } else {
            round.boards.push(Board { red, blue, result: BoardResult::forfeit(!playing[red], !playing[blue]) });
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
