//! A round of a Swiss, by the basic rules of FIDE's C.04.1: the bye, the order of the boards, and the sides.

mod contender;
mod large;
mod schedule;
mod sides;
mod small;

use std::collections::{BTreeMap, HashSet};

use super::{Board, CrossTable, Round};
use contender::{Contender, Cost, Pair};

/// Up to so many players, each is tried for the bye.
const FEW: usize = 48;

/// `rounds` is how many the tournament has.
pub fn pair(table: &CrossTable, chosen: &[Board], rounds: usize) -> Option<Round> {
    let (number, standings) = (table.rounds.len() + 1, table.standings());
    let playing = standings.iter().filter(|standing| table.is_playing(standing.player));
    let all: Vec<_> = playing.zip(0..).map(|(it, place)| Contender::of(it, place, table, number == rounds)).collect();
    let mut unseated: HashSet<_> = table.present_in(number).into_iter().collect();
    chosen.iter().flat_map(|board| [board.red, board.blue]).for_each(|player| _ = unseated.remove(&player));
    let field: Vec<&Contender> = all.iter().filter(|contender| unseated.contains(&contender.player)).collect();

    let (pairs, bye) = if number == 1 {
        halves(&field)
    } else if all.len() <= small::LARGEST {
        let later = (number + 1..=rounds).map(|round| table.present_in(round));
        let mut search = small::Search::new(&all, chosen, later);
        byes_by_claim(&field).iter().find_map(|byes| {
            search.looking_ahead(|search| with_best_bye(&field, byes, |field, bye| search.best(field, bye)))
        })?
    } else {
        byes_by_claim(&field).iter().find_map(|byes| with_best_bye(&field, byes, |field, _| large::best(field)))?
    };
    let boards = chosen.iter().copied().chain(boards(pairs)).collect();
    Some(Round { boards, bye: bye.map(|contender| contender.player) })
}

type Pairing<'a> = (Vec<Pair<'a>>, Option<&'a Contender>);

/// The upper half against the lower half. The last seed gets the bye.
fn halves<'a>(field: &[&'a Contender]) -> Pairing<'a> {
    let (upper, lower) = field.split_at(field.len() / 2);
    (upper.iter().zip(lower).map(|(&a, &b)| [a, b]).collect(), lower.get(upper.len()).copied())
}

/// Who could get the bye, in groups from the best claim to the worst, and in each the lowest-placed first.
fn byes_by_claim<'a>(field: &[&'a Contender]) -> Vec<Vec<Option<&'a Contender>>> {
    if field.len().is_multiple_of(2) {
        return vec![vec![None]];
    }
    let mut by_claim = BTreeMap::<_, Vec<_>>::new();
    field.iter().rev().for_each(|&contender| by_claim.entry(contender.bye_claim).or_default().push(Some(contender)));
    by_claim.into_values().collect()
}

/// With the first of the `byes` without whom the others can be paired, unless another breaks the rule on sides less.
fn with_best_bye<'a>(
    field: &[&'a Contender],
    byes: &[Option<&'a Contender>],
    mut pair: impl FnMut(&[&'a Contender], Option<&Contender>) -> Option<Vec<Pair<'a>>>,
) -> Option<Pairing<'a>> {
    let breaches = |pairs: &[Pair]| Cost::of_all(pairs).breaches;
    let (mut best, mut tried) = (None::<Pairing>, HashSet::new());
    for &bye in byes {
        // In a large field, who sits out matters to the others only through the side that this player cannot take.
        if field.len() > FEW && !tried.insert(bye.map(|it| it.sides.barred())) {
            continue;
        }
        let others: Vec<_> = field.iter().copied().filter(|it| bye.is_none_or(|bye| bye.player != it.player)).collect();
        match pair(&others, bye) {
            Some(pairs) if breaches(&pairs) == 0 => return Some((pairs, bye)),
            Some(pairs) if best.as_ref().is_none_or(|(best, _)| breaches(&pairs) < breaches(best)) => {
                best = Some((pairs, bye))
            }
            _ => {}
        }
    }
    best
}

/// The leader plays on the first.
fn boards(mut pairs: Vec<Pair>) -> impl Iterator<Item = Board> {
    pairs.iter_mut().for_each(|pair| pair.sort_by_key(|contender| contender.place));
    pairs.sort_by_key(|[higher, _]| higher.place);
    pairs.into_iter().enumerate().map(|(index, [higher, lower])| {
        let (red, blue) = if higher.sides.gets_red(lower.sides, index) { (higher, lower) } else { (lower, higher) };
        Board { red: red.player, blue: blue.player, result: None }
    })
}
