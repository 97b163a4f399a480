use serde_json::{Value, json};
use stratego_tests::{Launch, PASSWORD, Response, Server, together};

use super::support::Cup;

/// The caller's entry, the number of players and the version.
#[track_caller]
fn state(answer: Response) -> Value {
    let tournament = answer.success();
    json!([tournament["entry"], tournament["players"], tournament["version"]])
}

#[test]
fn joining_and_withdrawing_may_be_repeated() {
    let server = Server::start();
    let (cup, ada) = (Cup::open(&server, 0, json!({})), server.account("ada").lasting());
    assert_eq!([state(cup.join(&ada)), state(cup.join(&ada))], [(); 2].map(|()| json!(["playing", 1, 2])));
    assert_eq!([state(cup.withdraw(&ada)), state(cup.withdraw(&ada))], [(); 2].map(|()| json!([null, 0, 3])));
    assert_eq!(state(cup.join(&ada)), json!(["playing", 1, 4]));
    assert_eq!(state(cup.join(&cup.organiser)), json!(["playing", 2, 5]));
    assert!(cup.join(&server.guest()).refused(403, "forbidden").contains("register"));
}

#[test]
fn a_removed_player_cannot_come_back() {
    let server = Server::start();
    let cup = Cup::open(&server, 2, json!({}));
    assert_eq!([cup.remove("PLAYER1").status, cup.remove("player1").status], [204, 204]);
    assert_eq!(state(cup.withdraw(&cup.players[0])), json!(["removed", 1, 4]));
    assert!(cup.join(&cup.players[0]).refused(403, "forbidden").contains("removed"));
    for name in ["organiser", "nobody", "%00"] {
        cup.remove(name).refused(404, "not_found");
    }
}

#[test]
fn the_entry_code_is_the_organisers_secret_and_guessing_it_is_limited() {
    let server = Launch::with_limits().start();
    let cup = Cup::open(&server, 0, json!({"entry_code": "marshal"}));
    let (ada, guesser) = (server.account("ada"), server.account("guesser"));
    assert!(cup.join(&ada).refused(403, "forbidden").contains("entry_code"));
    ada.post(&cup.at("join"), json!({"entry_code": "marshal "}));
    for path in [&cup.path, "tournaments"] {
        let sees = [&cup.organiser, &ada, &server.anonymous()].map(|it| it.get(path).to_string().contains("marshal"));
        assert_eq!(sees, [true, false, false]);
    }

    let guess = |code: &str| guesser.call("POST", &cup.at("join"), json!({"entry_code": code}));
    let wrong = (0..30).take_while(|_| guess("general").status == 403).count();
    assert!((20..30).contains(&wrong), "{wrong}");
    assert!(guess("general").refused(429, "rate_limited").contains("entry codes"));
}

#[test]
fn a_swiss_takes_late_and_returning_players_until_half_its_rounds_are_paired() {
    let server = Server::start();
    let cup = Cup::open(&server, 4, json!({"rounds": 3}));
    let (late, too_late) = (server.account("late"), server.account("too_late"));
    cup.remove("player4").success();
    cup.start(1).success();
    assert_eq!(state(cup.withdraw(&cup.players[0])), json!(["withdrawn", 3, 8]));
    assert_eq!(state(cup.join(&late)), json!(["playing", 4, 9]));
    assert_eq!(state(cup.join(&cup.players[0])), json!(["playing", 4, 10]));
    let standing = late.all(&cup.at("standings")).pop().unwrap();
    assert_eq!((&standing["player"], &standing["seed"]), (late.user(), &json!(4)));

    cup.rule(1, 1, "draw").success();
    cup.start(2).success();
    assert_eq!(cup.withdraw(&late).success()["joinable"], false);
    for player in [&late, &too_late] {
        cup.join(player).refused(409, "wrong_status");
    }
    cup.organiser.post(&cup.at("end"), json!({}));
    cup.withdraw(&cup.players[0]).refused(409, "wrong_status");
    cup.remove("player1").refused(409, "wrong_status");
}

#[test]
fn a_round_robin_takes_nobody_once_it_has_started() {
    let server = Server::start();
    let cup = Cup::open(&server, 4, json!({"system": "round_robin"}));
    cup.start(1).success();
    cup.join(&cup.organiser).refused(409, "wrong_status");
    cup.join(&cup.players[0]).success();
}

/// Accounts made without the cost of a password.
fn fill(server: &Server, cup: &Cup, players: u32) {
    let filling = format!(
        "WITH made AS (
             INSERT INTO users (id, username, kind, password_hash, created_at)
             SELECT gen_random_uuid(), 'filler' || n, 'user', 'none', now() FROM generate_series(1, {players}) AS n RETURNING id
         ), counted AS (UPDATE tournaments SET players = {players} WHERE id = '{}' RETURNING id, number)
         INSERT INTO tournament_players (tournament_id, tournament_number, user_id, entry)
         SELECT counted.id, counted.number, made.id, 'playing' FROM made, counted",
        cup.id()
    );
    server.database().connect().batch_execute(&filling).unwrap();
}

#[test]
fn one_of_those_who_race_gets_the_last_place() {
    for (system, most) in [("swiss", 2000), ("round_robin", 30)] {
        let first = Server::start();
        let (second, cup) = (first.sibling(), Cup::open(&first, 0, json!({"system": system})));
        fill(&first, &cup, most - 1);
        let racers = [first.account("ada"), second.account("bob"), first.account("cyd"), second.account("dot")];
        let (seated, refused): (Vec<_>, Vec<_>) =
            together(&racers, |racer| cup.join(racer)).into_iter().partition(|answer| answer.status == 200);
        assert!(refused.iter().all(|answer| answer.refused(403, "quota_exceeded").contains(&most.to_string())));
        assert_eq!((seated.len(), first.count("tournament_players")), (1, most.into()));
        assert_eq!(cup.view()["joinable"], false);
    }
}

#[test]
fn a_swiss_with_too_many_players_cannot_become_a_round_robin() {
    let server = Server::start();
    let cup = Cup::open(&server, 0, json!({}));
    fill(&server, &cup, 31);
    assert!(cup.change(json!({"system": "round_robin"})).refused(422, "invalid_request").contains("`system`"));
    cup.remove("filler1").success();
    assert_eq!(cup.change(json!({"system": "round_robin"})).success()["last_round"], 29);
}

#[test]
fn an_account_plays_in_fifty_unfinished_tournaments() {
    let server = Launch::with_limits().start();
    let organisers: Vec<_> = (0..6).map(|number| server.account(&format!("organiser{number}"))).collect();
    let cups: Vec<Cup> = (0..51).map(|number| Cup::of(&organisers[number / 10], json!({}))).collect();
    let ada = server.account("ada");
    cups[..50].iter().for_each(|cup| drop(cup.join(&ada).success()));
    cups[50].join(&ada).refused(403, "quota_exceeded");
    cups[0].join(&ada).success();
    cups[0].withdraw(&ada).success();
    cups[50].join(&ada).success();
}

#[test]
fn a_tournament_can_be_for_people_or_for_bots() {
    let server = Server::start();
    let registration = json!({"username": "robot", "password": PASSWORD, "bot": true});
    let (person, bot) =
        (server.account("ada"), server.anonymous().signed_in(server.anonymous().post("auth/register", registration)));
    for (entrants, admitted) in [("anyone", [200, 200]), ("people", [200, 403]), ("bots", [403, 200])] {
        let cup = Cup::of(&person, json!({"entrants": entrants}));
        assert_eq!([&person, &bot].map(|it| cup.join(it).status), admitted);
    }
}
