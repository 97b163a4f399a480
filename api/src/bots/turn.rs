//! What a built-in bot does with one turn.

use std::time::Duration;

use stratego_engine::{Command, Game, Header, Observation, Side, Timestamp, bot::Level};

const LONGEST_THOUGHT: Duration = Duration::from_millis(250);
/// A bot spends at most this fraction of its clock on a move.
const CLOCK_SHARE: u32 = 100;
const PLIES_BETWEEN_OFFERS: u16 = 100;

pub(super) fn time_budget(header: &Header, side: Side, now: Timestamp) -> Duration {
    let Some((clock, control)) = header.clock.zip(header.settings.clock) else { return LONGEST_THOUGHT };
    let left = clock.read(header.turn(), now).of(side);
    let millis = |ms: i64| Duration::from_millis(ms.try_into().unwrap_or(0));
    // Part of the time that the clock gains after the move may be spent as well.
    let refund = millis(control.after_move(0)).min(millis(left)) / 4;
    // Half of what remains of a delay may be spent too, since an unused delay is lost.
    let delay = clock.deadline.map_or(Duration::ZERO, |deadline| millis((deadline - now).num_milliseconds() - left));
    let delay = if header.turn() == Some(side) { delay / 2 } else { Duration::ZERO };
    (millis(left) / CLOCK_SHARE + refund + delay).min(LONGEST_THOUGHT)
}

/// An offer of a draw leaves the turn due, so the move follows as the next command.
pub(super) fn decide(game: &Game, seen: &Observation, level: Level, may_think: impl Fn() -> bool) -> Option<Command> {
    let side = seen.side();
    if game.header().draw_offer == Some(side.opponent()) {
        let agrees = level.accepts_draw(seen) || level.offers_draw(seen);
        return Some(if agrees { Command::AcceptDraw(side) } else { Command::DeclineDraw(side) });
    }
    if level.resigns(seen) {
        return Some(Command::Resign(side));
    }
    if game.plies_since_draw_offer(side).is_none_or(|plies| plies >= PLIES_BETWEEN_OFFERS) && level.offers_draw(seen) {
        return Some(Command::OfferDraw(side));
    }
    let mv = level.choose(seen, &mut rand::rng(), |_| may_think())?;
    let rescue = level.choose_rescue(seen, mv, &mut rand::rng());
    Some(Command::Move { side, mv, rescue, after_ply: Some(game.header().ply.into()) })
}

#[cfg(test)]
mod tests {
    use chrono::TimeDelta;
    use stratego_engine::{Rank, Ruleset, Settings, Setup, TimeControl};
    use uuid::Uuid;

    use super::*;

    #[test]
    fn a_turn_asks_for_the_rescue_that_its_move_allows() {
        let (now, mut settings) = (Timestamp::default(), Settings::new(Ruleset::Lightning));
        let ranks = [Rank::Flag, Rank::Scout, Rank::Captain];
        settings.rules.army = ranks.into_iter().collect();
        let (mut game, _) = Game::create(Uuid::nil(), now, settings, Side::Red, Uuid::nil());
        game.execute(&Command::Join { account: Uuid::max(), is_guest: false }, now).unwrap();
        for (side, squares) in [(Side::Red, ["a1", "a4", "e4"]), (Side::Blue, ["j10", "j7", "a7"])] {
            let setup: Setup = squares.into_iter().map(|square| square.parse().unwrap()).zip(ranks).collect();
            game.execute(&Command::Ready(side, setup.into()), now).unwrap();
        }
        // Red loses its scout, and its captain comes within a double step of the back row.
        for (side, mv) in Side::BOTH.into_iter().cycle().zip(["a4-a7", "j7-j6", "e4-e6", "j6-j5", "e6-e8", "j5-j4"]) {
            game.execute(&Command::Move { side, mv: mv.parse().unwrap(), rescue: None, after_ply: None }, now).unwrap();
        }
        let command = decide(&game, &game.observation(Side::Red).unwrap(), Level::Novice, || false).unwrap();
        game.execute(&command, now).unwrap();
        assert_eq!(game.observation(Side::Red).unwrap().army(Side::Red), settings.rules.army, "{command:?}");
    }

    #[test]
    fn the_master_moves_after_a_refused_offer_and_waits_before_the_next() {
        let (now, mut settings) = (Timestamp::default(), Settings::new(Ruleset::Classic));
        let ranks = || [Rank::Flag, Rank::Sergeant].into_iter().chain([Rank::Bomb; 5]);
        (settings.rules.army, settings.rules.two_squares_limit) = (ranks().collect(), None);
        let (mut game, _) = Game::create(Uuid::nil(), now, settings, Side::Red, Uuid::nil());
        game.execute(&Command::Join { account: Uuid::max(), is_guest: false }, now).unwrap();
        // Each sergeant is shut in with one free square.
        for (side, squares) in [(Side::Red, "j1 a1 i1 j2 a2 b2 c1"), (Side::Blue, "j10 a10 i10 j9 a9 b9 c10")] {
            let setup: Setup = squares.split(' ').map(|square| square.parse().unwrap()).zip(ranks()).collect();
            game.execute(&Command::Ready(side, setup.into()), now).unwrap();
        }
        let mut offers = Vec::new();
        while game.header().ply < 200 {
            let (ply, side) = (game.header().ply, game.header().turn().unwrap());
            let level = if side == Side::Red && ply >= 40 { Level::Master } else { Level::Expert };
            let command = decide(&game, &game.observation(side).unwrap(), level, || false).unwrap();
            game.execute(&command, now).unwrap();
            if game.header().draw_offer == Some(side) {
                assert!(!offers.contains(&ply), "a second offer at ply {ply}");
                offers.push(ply);
                game.execute(&Command::DeclineDraw(side.opponent()), now).unwrap();
            }
        }
        assert_eq!(offers, [40, 140]);
    }

    #[test]
    fn half_of_what_remains_of_a_delay_is_spent() {
        let (start, mut settings) = (Timestamp::default(), Settings::new(Ruleset::Barrage));
        settings.clock = TimeControl::with_delay(1, 4).ok();
        let (mut game, _) = Game::create(Uuid::nil(), start, settings, Side::Red, Uuid::nil());
        game.execute(&Command::Join { account: Uuid::max(), is_guest: false }, start).unwrap();
        for side in Side::BOTH {
            let setup = Setup::default().filled(&settings.rules, side, &mut rand::rng());
            game.execute(&Command::Ready(side, setup.into()), start).unwrap();
        }
        let budget = |ms| time_budget(game.header(), Side::Red, start + TimeDelta::milliseconds(ms)).as_millis();
        assert_eq!([0, 3_800, 4_000, 4_500].map(budget), [250, 110, 10, 5]);
    }
}
