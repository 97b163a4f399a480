//! Pairing by a matching of least weight.
//!
//! Its time grows with the cube of the players, so a very large field is not matched as a whole. It is paired greedily,
//! and then windows of it are matched afresh until none gets better. Most pairs are like many others, and a window needs
//! only a few of each kind.

use std::{collections::BTreeMap, convert::Infallible};

use rustworkx_core::{max_weight_matching::max_weight_matching, petgraph::graph::UnGraph};

use super::contender::{Contender, Cost, Pair};

/// Up to so many players are matched as a whole.
const WHOLE: usize = 200;
/// The pairs in a window.
const WINDOW: usize = 48;
/// An improvement never needs more than two pairs of a kind, unless their players have met the others in it.
const LEAST_OF_A_KIND: usize = 2;

/// `field` is even, and in the order of the standings. `None` if two would have to meet again.
pub fn best<'a>(field: &[&'a Contender]) -> Option<Vec<Pair<'a>>> {
    let pairs = if field.len() <= WHOLE { matched(field) } else { in_windows(field) };
    (Cost::of_all(&pairs).repeats == 0).then_some(pairs)
}

fn matched<'a>(field: &[&'a Contender]) -> Vec<Pair<'a>> {
    let all = (0..field.len()).flat_map(|a| (a + 1..field.len()).map(move |b| (a, b)));
    let graph =
        UnGraph::<(), i128, usize>::from_edges(all.map(|(a, b)| (a, b, -Cost::of([field[a], field[b]]).weight())));
    let Ok(matching) = max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(*edge.weight()), false);
    let mut matching: Vec<_> = matching.into_iter().map(|(a, b)| (a.min(b), a.max(b))).collect();
    matching.sort_unstable();
    matching.into_iter().map(|(a, b)| [field[a], field[b]]).collect()
}

fn in_windows<'a>(field: &[&'a Contender]) -> Vec<Pair<'a>> {
    let (mut pairs, mut cost) = (greedy(field), None);
    while cost.replace(Cost::of_all(&pairs)) != Some(Cost::of_all(&pairs)) {
        let (faulty, sample) = faulty_and_sample(&pairs);
        for start in (0..sample.len().saturating_sub(WINDOW / 2).max(1)).step_by(WINDOW / 2) {
            // A pair that breaks a rule may need a partner from far away, so it joins every window until it is mended.
            let unmended = faulty.iter().filter(|&&at| is_faulty(pairs[at])).take(WINDOW / 2);
            let window: Vec<usize> = unmended.chain(sample[start..].iter().take(WINDOW)).copied().collect();
            let before: Vec<Pair> = window.iter().map(|&at| pairs[at]).collect();
            let after = matched(before.as_flattened());
            if Cost::of_all(&after) < Cost::of_all(&before) {
                window.into_iter().zip(after).for_each(|(at, pair)| pairs[at] = pair);
            }
        }
    }
    pairs
}

/// From the top, each player takes the best partner who is left. Of equals, those go first who are hardest to seat.
fn greedy<'a>(field: &[&'a Contender]) -> Vec<Pair<'a>> {
    let mut waiting = field.to_vec();
    waiting.sort_by_key(|it| (it.points, it.sides.barred() != [false; 2], it.sides.balance.abs()));
    let mut pairs = Vec::new();
    while let Some(first) = waiting.pop() {
        let mut best: Option<(Cost, usize)> = None;
        for (at, &other) in waiting.iter().enumerate().rev() {
            let cost = Cost::of([first, other]);
            if best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, at));
            }
            if best.is_some_and(|(least, _)| least <= Cost::at_best(first.points - other.points)) {
                break;
            }
        }
        pairs.extend(best.map(|(_, at)| [first, waiting.remove(at)]));
    }
    pairs
}

fn is_faulty(pair: Pair) -> bool {
    let cost = Cost::of(pair);
    cost.repeats + cost.breaches > 0
}

/// The places of the pairs that break a rule, and those of a few of each other kind, in the order of their points.
fn faulty_and_sample(pairs: &[Pair]) -> (Vec<usize>, Vec<usize>) {
    let (faulty, sound): (Vec<usize>, Vec<usize>) = (0..pairs.len()).partition(|&at| is_faulty(pairs[at]));
    let mut kinds = BTreeMap::<_, Vec<usize>>::new();
    for at in sound {
        let mut kind = pairs[at].map(|it| (it.points, it.sides.barred(), it.sides.balance.signum()));
        kind.sort_unstable();
        kinds.entry((kind[0].0 + kind[1].0, kind)).or_default().push(at);
    }
    let of_a_kind = LEAST_OF_A_KIND.max(WINDOW / kinds.len().max(1));
    (faulty, kinds.into_values().flat_map(|places| places.into_iter().take(of_a_kind)).collect())
}
