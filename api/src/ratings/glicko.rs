//! What a game does to its players' ratings, by Glicko-2.

use chrono::TimeDelta;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};
use stratego_engine::{BySide, Header, SeatRating, Side};

use super::RatingRow;

/// Each such span without a game makes a rating less certain.
const RATING_PERIOD: TimeDelta = TimeDelta::days(7);

const MOST_ESTABLISHED_DEVIATION: i32 = 110;
/// Lopsided games hardly narrow a deviation, so this many against established opponents are enough in any case.
const GAMES_TO_ESTABLISH: i32 = 30;

/// A rating or a deviation as it is shown.
pub fn rounded(figure: f64) -> i32 {
    figure.round() as i32
}

/// The column `ratings.established` has the same rule.
pub fn is_provisional(row: &RatingRow) -> bool {
    let has_only_beaten_newcomers = row.games_against_established + row.draws + row.losses == 0;
    let is_certain = rounded(row.deviation) <= MOST_ESTABLISHED_DEVIATION && !has_only_beaten_newcomers;
    !is_certain && row.games_against_established < GAMES_TO_ESTABLISH
}

/// Whether this side's opponent had an established rating `before` a game.
pub fn faces_established(before: &BySide<Option<RatingRow>>, side: Side) -> bool {
    before[side.opponent()].as_ref().is_some_and(|row| !is_provisional(row))
}

/// What a seat shows. The change is between the figures as they are shown, so that they add up.
pub fn seat_rating(before: Option<&RatingRow>, after: Option<&RatingRow>) -> SeatRating {
    let rating = rounded(before.map_or(Glicko2Rating::new().rating, |row| row.rating));
    SeatRating::new(rating, before.is_none_or(is_provisional), after.map(|row| rounded(row.rating) - rating))
}

/// Both players' ratings after a game, from those before it.
pub fn rate(header: &Header, before: &BySide<Option<RatingRow>>) -> Option<BySide<RatingRow>> {
    let (winner, played_at) = (header.result?.winner, header.finished_at?);
    let accounts = BySide { red: header.account(Side::Red)?, blue: header.account(Side::Blue)? };
    let strength = |side: Side| {
        before[side].as_ref().map_or_else(Glicko2Rating::new, |old| {
            let rested = Glicko2Rating { rating: old.rating, deviation: old.deviation, volatility: old.volatility };
            (0..(played_at - old.played_at).num_days() / RATING_PERIOD.num_days())
                .fold(rested, |rested, _| decay_deviation(&rested))
        })
    };
    let outcome = winner.map_or(Outcomes::DRAW, |side| if side == Side::Red { Outcomes::WIN } else { Outcomes::LOSS });
    let (red, blue) = glicko2(&strength(Side::Red), &strength(Side::Blue), &outcome, &Glicko2Config::new());
    Some(BySide::from_fn(|side| {
        let Glicko2Rating { rating, deviation, volatility } = BySide { red, blue }[side];
        let (wins, draws, losses) = before[side].as_ref().map_or((0, 0, 0), |old| (old.wins, old.draws, old.losses));
        RatingRow {
            user_id: accounts[side],
            ruleset: header.settings.ruleset.name().to_owned(),
            rating,
            deviation,
            volatility,
            wins: wins + i32::from(winner == Some(side)),
            draws: draws + i32::from(winner.is_none()),
            losses: losses + i32::from(winner == Some(side.opponent())),
            played_at,
            games_against_established: before[side].as_ref().map_or(0, |old| old.games_against_established)
                + i32::from(faces_established(before, side)),
        }
    }))
}
