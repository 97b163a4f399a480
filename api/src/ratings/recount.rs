//! Working the ratings out again from the games. A recount keeps in memory a rating for each rated player and ruleset,
//! and the end time of each short game that counted.

use std::collections::{BTreeMap, HashMap};

use stratego_engine::{BySide, Header, Side, Timestamp};
use uuid::Uuid;

use super::{
    RatingRow,
    counting::{SHORT_GAME_WINDOW, counts, is_rated, is_short},
    glicko::rate,
    store::{Stored, history::Effect},
};

/// Another machine's logarithms may differ in their last digits.
const TOLERANCE: f64 = 1e-6;

pub struct Recount {
    stored: Stored,
    ratings: BTreeMap<(Uuid, String), RatingRow>,
    short_games: HashMap<[Option<Uuid>; 2], Vec<Timestamp>>,
}

impl Recount {
    pub fn new(stored: Stored) -> Self {
        Self { stored, ratings: BTreeMap::new(), short_games: HashMap::new() }
    }

    /// Games must come in the order of their positions.
    pub fn count(&mut self, header: &Header, position: i64) -> Effect {
        let before = BySide::from_fn(|side| {
            let is_known = |user: &Uuid| self.stored.forgotten.get(user).is_none_or(|&since| position < since);
            let user = header.account(side).filter(is_known)?;
            self.ratings.get(&(user, header.settings.ruleset.name().to_owned())).cloned()
        });
        let is_counted = is_rated(header) && (position <= self.stored.all_counted_until || self.admit(header));
        let after = rate(header, &before).filter(|_| is_counted);
        for row in after.iter().flat_map(|after| [&after.red, &after.blue]) {
            self.ratings.insert((row.user_id, row.ruleset.clone()), row.clone());
        }
        Effect { before, after }
    }

    /// Whether a rated game counts. A short one that does is noted.
    fn admit(&mut self, header: &Header) -> bool {
        let Some(end) = header.finished_at.filter(|_| is_short(header)) else { return counts(header, 0) };
        let mut pair = Side::BOTH.map(|side| header.account(side));
        pair.sort();
        let ends = self.short_games.entry(pair).or_default();
        let is_counted = counts(header, ends.iter().filter(|&&other| (end - other).abs() < SHORT_GAME_WINDOW).count());
        ends.extend(is_counted.then_some(end));
        is_counted
    }

    /// A sentence for each stored rating that is wrong, missing, or should not exist.
    pub fn compare(mut self) -> Vec<String> {
        self.ratings.retain(|(user, _), _| !self.stored.forgotten.contains_key(user));
        let mut faults = Vec::new();
        for found in self.stored.ratings {
            let key = (found.user_id, found.ruleset.clone());
            let (counted, listed) =
                (found.games_against_established, self.stored.against_established.get(&key).map_or(0, |&it| it));
            if i64::from(counted) != listed {
                faults.push(fault(
                    &found,
                    &format!("from {counted} games against established opponents"),
                    &listed.to_string(),
                ));
            }
            match self.ratings.remove(&key) {
                Some(expected) if agree(&found, &expected) => {}
                Some(expected) => faults.push(fault(&found, &figures(&found), &figures(&expected))),
                None => faults.push(fault(&found, &figures(&found), "none")),
            }
        }
        faults.extend(self.ratings.values().map(|expected| fault(expected, "missing", &figures(expected))));
        faults
    }
}

fn agree(found: &RatingRow, expected: &RatingRow) -> bool {
    let exact = |it: &RatingRow| (it.wins, it.draws, it.losses, it.played_at);
    let reckoned = |it: &RatingRow| [it.rating, it.deviation, it.volatility];
    exact(found) == exact(expected)
        && reckoned(found).into_iter().zip(reckoned(expected)).all(|(one, other)| (one - other).abs() < TOLERANCE)
}

fn figures(RatingRow { rating, deviation, volatility, wins, draws, losses, played_at, .. }: &RatingRow) -> String {
    format!("{rating:.2} ± {deviation:.2} (volatility {volatility:.6}, {wins}-{draws}-{losses}, {played_at})")
}

fn fault(whose: &RatingRow, found: &str, expected: &str) -> String {
    format!("user {}: the {} rating is {found}, but the games give {expected}", whose.user_id, whose.ruleset)
}
