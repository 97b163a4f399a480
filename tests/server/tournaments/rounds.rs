//! Starting rounds, by hand and by the clock.

use chrono::{TimeDelta, Utc};
use nix::sys::signal::Signal;
use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{HOUR, Launch, MINUTE, Server, at_once, column, eventually};

use super::{
    playing::{boards, name},
    support::Cup,
};

#[test]
fn a_round_seats_its_players_in_games_that_reach_their_streams_on_any_server() {
    let server = Server::start();
    let other = server.sibling();
    let cup = Cup::open(&server, 5, json!({"rated": true, "visibility": "unlisted"}));
    cup.players[0].put("me/blocks/player3", json!({}));
    let mut stream = cup.players[0].at(&other).stream("me/stream");

    let started = cup.start(1);
    assert_eq!((started.status, started.header("location")), (201, Some(&*format!("/api/v1/{}/rounds/1", cup.path))));
    let round = started.json();
    let pairs: Vec<_> = boards(&round).iter().map(|board| [name(&board["red"]), name(&board["blue"])]).collect();
    assert_eq!((pairs, name(&round["bye"])), (vec![["player1", "player3"], ["player4", "player2"]], "player5"));
    assert_eq!((cup.start(1).status, cup.start(1).json()), (200, round.clone()));
    assert_eq!(other.anonymous().get(&cup.at("rounds/1")), round);

    let game = stream.next().unwrap().data;
    assert_eq!(game["id"], round["boards"][0]["game"]);
    assert_eq!(game["tournament"], json!({"id": cup.id(), "round": 1, "board": 1}));
    let settings = ["status", "you", "ruleset", "rated", "visibility"].map(|field| &game[field]);
    assert_eq!(json!(settings), json!(["setup", "red", "barrage", true, "unlisted"]));
    assert_eq!(cup.players[0].all("me/games")[0]["tournament"], game["tournament"]);
}

#[test]
fn a_round_is_refused_with_its_reason() {
    let server = Server::start();
    let cup = Cup::open(&server, 2, json!({}));
    cup.players[0].call("POST", &cup.at("rounds"), json!({"round": 1})).refused(403, "forbidden");
    cup.players[0].call("POST", &cup.at("end"), json!({})).refused(403, "forbidden");
    assert!(cup.start(0).refused(422, "invalid_request").contains("`round`"));
    assert!(cup.start(u32::MAX).refused(409, "wrong_status").contains("round 1"));
    cup.withdraw(&cup.players[1]).success();
    assert!(cup.start(1).refused(409, "wrong_status").contains("two players"));
    for round in ["0", "1", "-1", "one", "4294967297"] {
        cup.organiser.send("GET", &cup.at(&format!("rounds/{round}")), "").refused(404, "not_found");
    }

    cup.join(&cup.players[1]).success();
    assert!(cup.start(1).refused(409, "wrong_status").contains("at most 1 `rounds`"));
    cup.change(json!({"rounds": 2})).success();
    cup.join(&cup.organiser).success();
    cup.start(1).success();
    assert!(cup.start(2).refused(409, "wrong_status").contains("undecided"));
    cup.withdraw(&cup.organiser).success();
    cup.rule(1, 1, "draw").success();
    assert!(cup.start(2).refused(409, "wrong_status").contains("cannot be paired"));
    assert_eq!((&cup.view()["status"], &cup.view()["round"]), (&json!("finished"), &json!(1)));
    assert_eq!(cup.view()["ending"], json!({"cause": "no_pairing", "reason": null}));
    assert!(cup.start(2).refused(409, "wrong_status").contains("finished"));
}

#[test]
fn servers_that_race_make_each_round_once() {
    let server = Server::start();
    let servers = [server.sibling(), server];
    let cup = Cup::open(&servers[0], 6, json!({}));
    for number in 1..=3 {
        let answers = at_once(8, |racer| {
            cup.organiser.at(&servers[racer % 2]).call("POST", &cup.at("rounds"), json!({"round": number}))
        });
        assert_eq!(answers.iter().filter(|answer| answer.status == 201).count(), 1);
        let round = cup.paired(number);
        assert!(answers.iter().all(|answer| answer.success() == round));
        assert_eq!(servers[0].count("games"), 3 * i64::from(number));
        cup.let_red_win(&round);
        cup.decided(number);
    }
    assert_eq!(cup.view()["status"], "finished");
}

#[test]
fn whoever_joins_while_a_round_is_paired_is_in_it_or_comes_after_it() {
    let server = Server::start();
    let (cup, late) = (Cup::open(&server, 3, json!({})), server.account("late"));
    // The join waits for the row first, so it lands between the pairing and its storing.
    let mut sql = server.database().connect();
    sql.batch_execute("BEGIN; SELECT FROM tournaments FOR UPDATE").unwrap();
    let waiting = "pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()";
    let queued = |count| eventually("the request waits", || (server.count(waiting) == count).then_some(()));
    let round = std::thread::scope(|scope| {
        scope.spawn(|| cup.join(&late).success());
        queued(1);
        let starting = scope.spawn(|| cup.start(1).success());
        queued(2);
        sql.batch_execute("COMMIT").unwrap();
        starting.join().unwrap()
    });
    assert_eq!((boards(&round).len(), &round["bye"]), (2, &Value::Null));
}

#[test]
fn a_round_that_fails_halfway_leaves_nothing() {
    let server = Server::start();
    let (cup, mut sql) = (Cup::open(&server, 4, json!({})), server.database().connect());
    sql.batch_execute("ALTER TABLE tournaments ADD CONSTRAINT held_back CHECK (round = 0)").unwrap();
    cup.start(1).refused(500, "internal");
    let seeded = "tournament_players WHERE seed IS NOT NULL";
    assert_eq!(["games", "events", "tournament_rounds", seeded].map(|rows| server.count(rows)), [0; 4]);
    sql.batch_execute("ALTER TABLE tournaments DROP CONSTRAINT held_back").unwrap();
    assert_eq!(cup.start(1).status, 201);
}

#[test]
fn a_round_of_more_games_than_one_statement_holds_is_stored_whole() {
    let server = Server::start();
    let cup = Cup::of(&server.account("organiser"), json!({}));
    let entering = "
        WITH made AS (
            INSERT INTO users (id, username, kind, created_at, password_hash)
            SELECT gen_random_uuid(), 'player' || n, 'user', now(), '' FROM generate_series(1, 600) AS n RETURNING id
        )
        INSERT INTO tournament_players (tournament_id, user_id, tournament_number, entry)
        SELECT tournaments.id, made.id, tournaments.number, 'playing' FROM tournaments, made;
        UPDATE tournaments SET players = 600";
    server.database().connect().batch_execute(entering).unwrap();
    assert_eq!(boards(&cup.start(1).success()).len(), 300);
    assert_eq!(["games WHERE version = 3", "participants"].map(|rows| server.count(rows)), [300, 600]);
}

#[test]
fn a_tournament_starts_pauses_and_ends_by_itself() {
    let server = Launch::with_limits().start();
    let _other = server.sibling();
    let starts_at = Utc::now() + TimeDelta::minutes(30);
    let cup = Cup::open(&server, 4, json!({"rounds": 2, "starts_at": starts_at, "pause_s": 300})).lasting();
    server.skip(20 * MINUTE);
    assert_eq!(cup.view()["status"], "open");
    server.skip(10 * MINUTE);
    cup.let_red_win(&cup.paired(1));
    cup.decided(1);
    let pausing = cup.view();
    assert!(pausing["round"] == 1 && pausing["next_round_at"].is_string(), "{pausing}");

    server.skip(5 * MINUTE);
    cup.let_red_win(&cup.paired(2));
    cup.decided(2);
    assert_eq!((&cup.view()["status"], &cup.view()["next_round_at"]), (&json!("finished"), &Value::Null));
    assert_eq!(server.count("games"), 4);
}

#[test]
fn a_tournament_without_two_players_at_its_start_is_called_off() {
    let server = Server::start();
    let cup = Cup::open(&server, 1, json!({"starts_at": Utc::now() + TimeDelta::minutes(30)})).lasting();
    server.skip(HOUR);
    eventually("it ends", || (cup.view()["status"] == "finished").then_some(()));
    assert_eq!((&cup.view()["round"], &cup.view()["ending"]["cause"]), (&json!(0), &json!("too_few_players")));
}

#[test]
fn a_result_that_a_dead_server_left_is_taken_and_its_outage_costs_no_forfeit() {
    let mut server = Server::start();
    let cup = Cup::open(&server, 4, json!({"pause_s": 0, "setup_s": 300})).lasting();
    let round = cup.start(1).success();
    let mut sql = server.database().connect();
    sql.batch_execute("ALTER TABLE tournament_boards ADD CONSTRAINT held_back CHECK (result IS NULL)").unwrap();
    cup.game_at(&round["boards"][0]).begin_filled().act(Side::Red, "resign");
    server.stop(Signal::SIGKILL);
    sql.batch_execute("ALTER TABLE tournament_boards DROP CONSTRAINT held_back").unwrap();
    server.database().skip_as_outage(HOUR);
    server.resume();

    let players = cup.players.iter().map(|player| player.at(&server)).collect();
    let cup = Cup { organiser: cup.organiser.at(&server), players, ..cup };
    cup.game_at(&round["boards"][1]).begin_filled().act(Side::Blue, "resign");
    assert_eq!(column(&cup.decided(1)["boards"], "result"), json!(["blue", "red"]));
    assert_eq!(boards(&cup.paired(2)).len(), 2);
}

#[test]
fn after_an_early_end_the_games_under_way_still_count() {
    let server = Server::start();
    let cup = Cup::open(&server, 4, json!({"pause_s": 0}));
    let round = cup.start(1).success();
    let ended = cup.organiser.post(&cup.at("end"), json!({"reason": "The hall closes."}));
    assert_eq!(ended["ending"], json!({"cause": "arbiter", "reason": "The hall closes."}));
    assert_eq!(cup.organiser.post(&cup.at("end"), json!({})), ended);
    cup.let_red_win(&round);
    assert_eq!(column(&cup.decided(1)["boards"], "result"), json!(["red", "red"]));
    assert_eq!((&cup.view()["round"], &cup.view()["next_round_at"]), (&json!(1), &Value::Null));
}

#[test]
fn a_swiss_that_starts_by_itself_takes_the_rounds_that_fit() {
    let server = Server::start();
    let cup = Cup::open(&server, 4, json!({"rounds": 7, "starts_at": Utc::now() + TimeDelta::minutes(30)})).lasting();
    server.skip(HOUR);
    cup.paired(1);
    assert_eq!(cup.view()["rounds"], 3);
}

#[test]
fn rounds_and_the_pause_can_change_while_it_runs() {
    let server = Server::start();
    let cup = Cup::open(&server, 4, json!({"rounds": 2}));
    cup.let_red_win(&cup.start(1).success());
    cup.decided(1);
    for fixed in [json!({"ruleset": "duel"}), json!({"system": "manual", "rounds": 2}), json!({"rounds": 4})] {
        cup.change(fixed).refused(409, "wrong_status");
    }
    assert!(cup.change(json!({"rounds": 3, "pause_s": 3600})).success()["next_round_at"].is_string());
    cup.change(json!({"pause_s": 0})).success();
    let second = cup.paired(2);
    assert!(cup.change(json!({"rounds": 1})).refused(422, "invalid_request").contains("`rounds` is 2 to"));
    assert_eq!(cup.change(json!({"pause_s": null})).success()["next_round_at"], Value::Null);
    cup.let_red_win(&second);
    cup.decided(2);
    assert_eq!(cup.change(json!({"rounds": 2})).success()["ending"]["cause"], "completed");
    cup.change(json!({"rounds": 3})).refused(409, "wrong_status");
}
