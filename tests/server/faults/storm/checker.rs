//! A check that cannot fail would prove nothing.

use serde_json::json;
use stratego_engine::Event;
use stratego_tests::eventually;

use super::{play_through, seeded};
use crate::faults::history::{Answer, History, Stored, StoredGame};

fn made(history: &History) -> usize {
    history.attempts.iter().position(|attempt| attempt.answer == Answer::Made).unwrap()
}

/// The game of the first move that was made, and the place of that move in its log.
fn its_game<'a>(history: &History, stored: &'a mut Stored) -> (&'a mut StoredGame, usize) {
    let attempt = &history.attempts[made(history)];
    let game = stored.games.get_mut(&attempt.game).unwrap();
    let is_it = |event: &Event| matches!(event, Event::Moved { ply, .. } if *ply == attempt.ply);
    let place = game.log.iter().position(|(_, entry)| is_it(&entry.event)).unwrap();
    (game, place)
}

#[test]
fn each_kind_of_damage_to_a_sound_history_is_found() {
    let (history, stored) = play_through(&mut seeded(), |site, _| {
        eventually("a game is rated", || site.cluster.stored().ratings.pop());
    });
    assert_eq!(history.violations(&stored), [""; 0]);

    let assert_found = |complaint: &str, damage: fn(&mut History, &mut Stored)| {
        let (mut history, mut stored) = (history.clone(), stored.clone());
        damage(&mut history, &mut stored);
        let violations = history.violations(&stored);
        assert!(violations.iter().any(|found| found.contains(complaint)), "no {complaint:?} in {violations:?}");
    };
    assert_found("in the log 0 times", |history, stored| {
        let (game, place) = its_game(history, stored);
        game.log.truncate(place);
    });
    assert_found("in the log 2 times", |history, stored| {
        let (game, place) = its_game(history, stored);
        game.log.push(game.log[place].clone());
    });
    assert_found("Refused move", |history, _| {
        history.attempts.iter_mut().for_each(|sent| sent.answer = Answer::Refused)
    });
    assert_found("nobody sent", |history, _| history.attempts.clear());
    assert_found("have a gap", |history, stored| its_game(history, stored).0.log[2].0 += 1);
    assert_found("does not replay", |history, stored| {
        its_game(history, stored).0.log[2].1.event = Event::Started { sealed: false }
    });
    assert_found("its row has ply", |history, stored| its_game(history, stored).0.row["ply"] = json!(0));
    assert_found("its row has finished_at", |history, stored| {
        its_game(history, stored).0.row["finished_at"] = json!("2020-01-01T00:00:00Z");
    });
    assert_found("a stream differs", |history, _| drop(history.streams[0].1.remove(2)));
    assert_found("a stream differs", |history, _| history.streams[0].1[2]["side"] = json!("green"));
    assert_found("should be", |_, stored| stored.ratings[0]["rating"] = json!(1.0));
    assert_found("is missing", |_, stored| drop(stored.ratings.pop()));
    assert_found("not one to one", |history, _| drop(history.games.pop_first()));
}
