//! The tie-breaks of FIDE's C.07, as it stands from 2026. The articles are that text's.

use std::collections::{BTreeMap, HashSet};

use super::{CrossTable, Game, Outcome, Player, Points, Standing, System};

/// A forfeit, an absence or a requested bye for less than a win: a "voluntary unplayed round" (16.1).
fn is_voluntarily_unplayed(game: &Game, points: Points) -> bool {
    !game.is_played() && !game.is_free_win(points)
}

/// What a player is worth to their opponents. Rounds without an opponent after which they never came back count as
/// draws (16.3).
pub fn adjusted_points(games: &[Game], points: Points) -> u32 {
    let gone_from = games.iter().rposition(|game| !is_voluntarily_unplayed(game, points)).map_or(0, |last| last + 1);
    let worth = |(index, game): (usize, &Game)| match game.opponent {
        None if index >= gone_from => points.draw,
        _ => game.points,
    };
    games.iter().enumerate().map(worth).sum()
}

/// The median score, and the full one. An unplayed round counts as an opponent with the player's own points, but no
/// more than the opponent who was paired, or else than a draw in every round (16.4).
pub fn buchholz(games: &[Game], adjusted: &[u32], points: Points) -> (u32, u32) {
    let own: u32 = games.iter().map(|game| game.points).sum();
    let faced = |game: &Game| match game.opponent {
        Some(opponent) if game.is_played() => adjusted[opponent],
        Some(opponent) => own.min(adjusted[opponent]),
        None => own.min(points.draw * games.len() as u32),
    };
    // A voluntarily unplayed round is cut before any other (16.5).
    let mut scores: Vec<_> = games.iter().map(|game| (!is_voluntarily_unplayed(game, points), faced(game))).collect();
    scores.sort_unstable();
    median_and_sum(&Vec::from_iter(scores.into_iter().map(|(_, score)| score)))
}

/// As release 0.2.0 had it: an unplayed round counts as an opponent with the player's own points.
pub fn old_buchholz(player: Player, games: &[Game], points: &[u32]) -> (u32, u32) {
    let faced = |game: &Game| points[game.opponent.filter(|_| game.is_played()).unwrap_or(player)];
    let mut scores: Vec<u32> = games.iter().map(faced).collect();
    scores.sort_unstable();
    median_and_sum(&scores)
}

/// From three rounds on, the median leaves out the first score and the highest of the others.
fn median_and_sum(scores: &[u32]) -> (u32, u32) {
    let sum = scores.iter().sum();
    match scores {
        [first, others @ ..] if others.len() >= 2 => (sum - first - others.iter().max().unwrap_or(&0), sum),
        _ => (sum, sum),
    }
}

pub fn sonneborn_berger(games: &[Game], points: &[u32]) -> f64 {
    let halves = games.iter().filter(|game| game.counts).map(|game| match (game.outcome, game.opponent) {
        (Outcome::Win | Outcome::ForfeitWin, Some(opponent)) => 2 * points[opponent],
        (Outcome::Draw, Some(opponent)) => points[opponent],
        _ => 0,
    });
    f64::from(halves.sum::<u32>()) / 2.0
}

/// A player's points against the others who are level, and the most that these would be if all had met.
#[derive(Clone, Copy)]
struct Encounters {
    points: f64,
    at_most: f64,
}

/// Orders players who are level by their games with each other (6), and again within each group that stays level.
pub fn order_by_direct_encounter(level: &mut [Standing], table: &CrossTable) {
    let members: HashSet<Player> = level.iter().map(|standing| standing.player).collect();
    let scores: BTreeMap<Player, Encounters> =
        level.iter().map(|standing| (standing.player, encounters(standing, &members, table))).collect();
    let score = |standing: &Standing| scores[&standing.player];
    level.sort_by(|a, b| score(b).points.total_cmp(&score(a).points));
    let sizes: Vec<usize> = if scores.values().all(|score| score.points == score.at_most) {
        level.chunk_by(|a, b| score(a).points == score(b).points).map(<[_]>::len).collect()
    } else {
        // Only those are placed whom nobody below could catch in the games that are missing (6.3).
        let is_clear =
            |&place: &usize| level[place + 1..].iter().all(|it| score(it).at_most < score(&level[place]).points);
        let placed = (0..level.len() - 1).take_while(is_clear).count();
        vec![1; placed].into_iter().chain([level.len() - placed]).collect()
    };
    let mut rest = level;
    for &size in &sizes {
        let (group, below) = rest.split_at_mut(size);
        group.sort_by_key(|standing| standing.player);
        if sizes.len() > 1 {
            order_by_direct_encounter(group, table);
        }
        rest = below;
    }
}

/// Several games against one opponent count as their average. A forfeit counts only in a round robin (6.1).
fn encounters(standing: &Standing, members: &HashSet<Player>, table: &CrossTable) -> Encounters {
    let is_round_robin = matches!(table.system, System::RoundRobin { .. });
    let mut against = BTreeMap::<Player, (u32, u32)>::new();
    for game in standing.games.iter().filter(|game| game.counts && (is_round_robin || game.is_played())) {
        if let Some(opponent) = game.opponent.filter(|opponent| members.contains(opponent)) {
            let (points, games) = against.entry(opponent).or_default();
            (*points, *games) = (*points + game.points, *games + 1);
        }
    }
    let points = against.values().fold(0.0, |sum, &(points, games)| sum + f64::from(points) / f64::from(games));
    let missing = (members.len() - 1 - against.len()) as u32;
    Encounters { points, at_most: points + f64::from(missing * table.points.win) }
}
