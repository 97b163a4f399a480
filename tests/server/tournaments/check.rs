use nix::sys::signal::Signal;
use serde_json::json;
use stratego_engine::Side;
use stratego_tests::Server;

use super::support::Cup;
use crate::community::support::run;

/// What is done to a Swiss of five in round 2, whose id is `$`, and what the check then says of it.
const DAMAGE: [(&str, &str); 23] = [
    ("UPDATE tournaments SET players = 6 WHERE id = $", "tournaments.players is 6, but should be 5"),
    ("UPDATE tournaments SET round = 3 WHERE id = $", "the stored rounds are {1,2}"),
    ("UPDATE tournaments SET status = 'open' WHERE id = $", "it is open in round 2"),
    ("UPDATE tournaments SET clock = '[' WHERE id = $", "it cannot be read"),
    ("UPDATE tournament_players SET seed = 7 WHERE tournament_id = $ AND seed = 5", "has seed 7, but should have 5"),
    ("DELETE FROM tournament_players WHERE tournament_id = $ AND seed = 5", "has no seed"),
    ("UPDATE tournament_players SET byes = '{\"1\": 1}' WHERE tournament_id = $", "who sits it out"),
    ("UPDATE tournament_players SET name = 'Piet' WHERE tournament_id = $", "has no account"),
    ("UPDATE tournament_players SET dropped_in = 1 WHERE tournament_id = $", "though withdrawn for forfeits"),
    ("UPDATE tournaments SET venue = 'table' WHERE id = $", "played at a table"),
    ("UPDATE tournament_boards SET ruled_by = red WHERE tournament_id = $", "ruled on by one of its players"),
    ("DELETE FROM tournament_log WHERE tournament_id = $", "a ruling that the log lacks"),
    ("DELETE FROM tournament_boards WHERE tournament_id = $ AND board = 1", "round 1 lacks a board"),
    ("DELETE FROM tournament_boards WHERE tournament_id = $ AND board = 2", "round 2, board 2 is missing"),
    ("UPDATE tournament_boards SET red = blue WHERE tournament_id = $", "more than once"),
    ("UPDATE tournament_boards SET red = blue, blue = red WHERE tournament_id = $", "other players than its game"),
    (
        "UPDATE tournament_boards AS later SET (red, blue) = (
             SELECT red, blue FROM tournament_boards WHERE tournament_id = $ AND round = 1 AND board = later.board
         ) WHERE tournament_id = $",
        "meet 2 times",
    ),
    ("UPDATE tournament_boards SET game_id = gen_random_uuid() WHERE tournament_id = $", "board 1 has no game"),
    ("UPDATE tournament_boards SET result = NULL WHERE tournament_id = $", "the next round has been paired"),
    (
        "UPDATE tournament_boards SET result = 'draw' WHERE tournament_id = $ AND round = 1",
        "has the result draw, but should have red_forfeits",
    ),
    ("UPDATE tournament_boards SET result = 'red' WHERE tournament_id = $ AND round = 2", "its game goes on"),
    ("UPDATE games SET reported = true WHERE tournament_id = $", "marked as reported"),
    (
        "WITH paused AS (UPDATE tournaments SET pause_s = 0 WHERE id = $)
         UPDATE tournament_boards SET result = 'red' WHERE tournament_id = $ AND round = 2",
        "is not scheduled",
    ),
];

#[test]
fn each_kind_of_damage_to_a_tournament_is_named_and_no_sound_one() {
    let mut server = Server::start();
    let Cup { organiser, players, .. } = Cup::open(&server, 5, json!({}));
    let in_round_two = || {
        let cup = Cup { players: players.clone(), ..Cup::of(&organiser, json!({})) };
        players.iter().for_each(|player| drop(cup.join(player).success()));
        cup.game_at(&cup.start(1).success()["boards"][0]).act(Side::Red, "abort");
        cup.rule(1, 2, "blue").success();
        cup.decided(1);
        cup.start(2).success();
        cup
    };
    let (sound, damaged) = (in_round_two(), DAMAGE.map(|_| in_round_two()));
    server.stop(Signal::SIGTERM);
    let (status, report) = run(&server, &["check"]);
    assert_eq!(status, 0, "{report}");

    for (cup, (sql, _)) in damaged.iter().zip(DAMAGE) {
        server.database().tamper(&sql.replace('$', &format!("'{}'", cup.id())));
    }
    let (status, report) = run(&server, &["check"]);
    for (cup, (sql, fault)) in damaged.iter().zip(DAMAGE) {
        let is_told = |line: &str| line.starts_with(&format!("tournament {}: ", cup.id())) && line.contains(fault);
        assert!(report.lines().any(is_told), "{sql} on {}\n{report}", cup.id());
    }
    assert!(status == 1 && !report.contains(sound.id()), "{report}");
}
