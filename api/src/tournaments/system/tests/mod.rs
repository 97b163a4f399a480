mod events;
mod round_robin;
mod standings;
mod swiss;

use stratego_engine::BoardResult;

use super::{Board, CrossTable, Entry, Points, RequestedBye, Round, System};

const USUAL: Points = Points { win: 2, draw: 1, loss: 0 };
const GRAVON: Points = Points { win: 6, draw: 3, loss: 1 };

fn table(system: System, players: usize) -> CrossTable {
    let (entries, rounds, requested_byes) = (vec![Entry::Playing; players], Vec::new(), Vec::new());
    CrossTable { system, points: USUAL, entries, rounds, requested_byes, has_old_standings: false }
}

/// A Swiss with these rounds played.
fn swiss_after(players: usize, rounds: &[&str]) -> CrossTable {
    CrossTable {
        rounds: rounds.iter().map(|text| round(text)).collect(),
        ..table(System::Swiss { rounds: 20 }, players)
    }
}

/// Such as `1-4 red, 3-2, 5`: boards by seed with Red first and any result, and the bye.
fn round(text: &str) -> Round {
    let player = |seed: &str| seed.parse::<usize>().unwrap() - 1;
    let mut round = Round::default();
    for item in text.split(", ") {
        match item.split(['-', ' ']).collect::<Vec<_>>()[..] {
            [bye] => round.bye = Some(player(bye)),
            [red, blue, ref result @ ..] => round.boards.push(Board {
                red: player(red),
                blue: player(blue),
                result: result.first().map(|name| name.parse::<BoardResult>().unwrap()),
            }),
            [] => unreachable!(),
        }
    }
    round
}

/// Pairs rounds until there are no more, without results.
fn pair_all(mut table: CrossTable) -> CrossTable {
    while let Some(round) = table.next_round(&[]) {
        table.rounds.push(round);
    }
    table
}
