use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Client, DAY, MINUTE, Match, Server, column, together};

use super::support::{ROWS, bot_account, result_of, set_rating, wait_until_settled};

pub fn rated(ruleset: &str) -> Value {
    json!({"ruleset": ruleset, "rated": true, "clock": {"initial_s": 600}})
}

pub fn begun(one: &Client, other: &Client, settings: Value) -> Match {
    let is_classic = settings["ruleset"] == "classic";
    let game = Match::seated(one, other, settings);
    let setup = if is_classic { json!({"rows": ROWS, "ready": true}) } else { json!({"fill": true, "ready": true}) };
    for side in Side::BOTH {
        game.players[side].put(&game.at("setup"), setup.clone());
    }
    game
}

/// Plays the first 1 to 12 plies of a classic game, and gives the last answer.
pub fn play(game: &Match, plies: u16) -> Value {
    let step = |ply: u16| {
        let (file, (from, to)) =
            (["a", "b", "e", "f", "i", "j"][usize::from(ply / 2)], [(4, 5), (7, 6)][usize::from(ply % 2)]);
        let body = json!({"from": format!("{file}{from}"), "to": format!("{file}{to}")});
        game.players[Side::to_move_after(ply)].post(&game.at("moves"), body)
    };
    (0..plies).map(step).collect::<Vec<_>>().pop().unwrap()
}

pub fn beat(winner: &Client, loser: &Client, settings: Value) -> Match {
    let game = begun(winner, loser, settings);
    loser.post(&game.at("resign"), json!({}));
    game
}

fn is_counted(server: &Server, game: &Match) -> bool {
    wait_until_settled(server);
    game.view(Side::Red)["players"]["red"]["rating"]["change"].is_number()
}

/// A user's ratings once every finished game is counted.
fn ratings(server: &Server, username: &str) -> Value {
    wait_until_settled(server);
    server.anonymous().get(&format!("users/{username}"))["ratings"].take()
}

fn standing(rank: i32, rating: i32, [wins, draws, losses]: [i32; 3]) -> Value {
    json!({"rating": rating, "deviation": 290, "provisional": true, "rank": rank, "wins": wins, "draws": draws, "losses": losses})
}

#[test]
fn only_rated_games_that_were_played_count_and_each_ruleset_has_its_own_rating() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    beat(&ada, &bob, json!({"clock": {"initial_s": 600}}));
    Match::seated(&ada, &bob, rated("classic")).act(Side::Red, "abort");
    assert_eq!(ratings(&server, "ada"), json!({}));

    beat(&ada, &bob, rated("classic"));
    let drawn = begun(&ada, &bob, rated("duel"));
    drawn.act(Side::Red, "draw/offer");
    drawn.act(Side::Blue, "draw/accept");
    // Glicko-2 from 1500 ± 350. Of two equal ratings, the higher id goes first.
    let is_ada_first = i32::from(ada.user()["id"].as_str() > bob.user()["id"].as_str());
    let draw = |rank| standing(rank, 1500, [0, 1, 0]);
    assert_eq!(
        ratings(&server, "ADA"),
        json!({"classic": standing(1, 1662, [1, 0, 0]), "duel": draw(2 - is_ada_first)})
    );
    assert_eq!(
        ratings(&server, "bob"),
        json!({"classic": standing(2, 1338, [0, 0, 1]), "duel": draw(1 + is_ada_first)})
    );
    server.anonymous().send("GET", "users/nobody", "").refused(404, "not_found");
}

#[test]
fn a_loss_on_time_counts_only_if_the_loser_has_moved() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada").lasting(), server.account("bob").lasting());
    let games = [(); 3].map(|()| begun(&ada, &bob, rated("classic")));
    play(&games[1], 1);
    play(&games[2], 2);
    server.skip(12 * MINUTE);
    games.iter().for_each(|game| assert_eq!(result_of(&server, &game.path)["reason"], "timeout"));
    assert_eq!(games.each_ref().map(|game| is_counted(&server, game)), [false, false, true]);
}

#[test]
fn of_short_games_between_two_accounts_three_count_in_a_day() {
    let server = Server::start();
    let [ada, bob, cyd] = ["ada", "bob", "cyd"].map(|name| server.account(name).lasting());
    let counts = |winner, loser, ruleset| is_counted(&server, &beat(winner, loser, rated(ruleset)));
    assert!(counts(&ada, &bob, "classic") && counts(&bob, &ada, "duel") && counts(&ada, &bob, "classic"));
    assert!(!counts(&bob, &ada, "barrage") && counts(&ada, &cyd, "classic"));
    for plies in [9, 10] {
        let game = begun(&ada, &bob, rated("classic"));
        play(&game, plies);
        game.act(Side::Red, "resign");
        assert_eq!(is_counted(&server, &game), plies == 10);
    }
    server.skip(DAY - MINUTE);
    assert!(!counts(&ada, &bob, "classic"));
    server.skip(MINUTE);
    assert!(counts(&ada, &bob, "classic"));
}

#[test]
fn the_history_is_newest_first_and_names_only_games_that_the_caller_may_find() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    let public = beat(&ada, &bob, rated("duel"));
    let mut settings = rated("duel");
    settings["visibility"] = json!("unlisted");
    let unlisted = beat(&bob, &ada, settings);
    let latest = ratings(&server, "ada")["duel"].take();

    let history = bob.all("users/ADA/ratings/duel?limit=1");
    let at = |game: &Match| game.view(Side::Red)["finished_at"].take();
    let change = latest["rating"].as_i64().unwrap() - 1662;
    let expected = [
        json!({"game": unlisted.id(), "at": at(&unlisted), "rating": latest["rating"], "deviation": latest["deviation"], "change": change}),
        json!({"game": public.id(), "at": at(&public), "rating": 1662, "deviation": 290, "change": 162}),
    ];
    assert_eq!(history, expected);
    for stranger in [server.anonymous(), server.guest()] {
        assert_eq!(column(&stranger.get("users/ada/ratings/duel")["items"], "game"), json!([null, public.id()]));
    }
    assert!(ada.all("users/ada/ratings/classic").is_empty());
    for path in ["users/nobody/ratings/duel", "users/ada/ratings/chess"] {
        ada.send("GET", path, "").refused(404, "not_found");
    }
}

#[test]
fn a_rating_grows_less_certain_while_its_owner_is_inactive() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada").lasting(), server.account("bob").lasting());
    for ruleset in ["duel", "duel", "barrage"] {
        beat(&ada, &bob, rated(ruleset));
    }
    server.skip(700 * DAY);
    beat(&ada, &bob, rated("barrage"));
    let ratings = ratings(&server, "ada");
    assert!(ratings["barrage"]["deviation"].as_i64() > ratings["duel"]["deviation"].as_i64(), "{ratings}");
}

#[test]
fn games_that_end_together_on_two_servers_count_once_each() {
    let server = Server::start();
    let (other, ada, bob) = (server.sibling(), server.account("ada"), server.account("bob"));
    let bobs = [bob.clone(), bob.at(&other)];
    let played = |winner, loser| {
        let game = begun(winner, loser, rated("classic"));
        play(&game, 10);
        game
    };
    let games: Vec<_> = bobs.iter().cycle().take(12).map(|bob| (bob, played(&ada, bob))).collect();
    let short: Vec<_> = bobs.iter().cycle().take(6).map(|bob| (bob, begun(&ada, bob, rated("duel")))).collect();
    together(&[games, short].concat(), |(bob, game)| bob.post(&game.at("resign"), json!({})));

    // The same results one after the other must come to the same figures.
    let (cyd, dee) = (server.account("cyd"), server.account("dee"));
    for _ in 0..12 {
        dee.post(&played(&cyd, &dee).at("resign"), json!({}));
    }
    for (username, twin, tally) in [("ada", "cyd", "wins"), ("bob", "dee", "losses")] {
        let (own, twins) = (ratings(&other, username), ratings(&other, twin));
        assert_eq!((&own["classic"][tally], &own["duel"][tally]), (&json!(12), &json!(3)));
        ["rating", "deviation"].iter().for_each(|figure| assert_eq!(own["classic"][figure], twins["classic"][figure]));
    }
}

#[test]
fn the_leaderboard_has_established_ratings_first_and_no_suspended_account() {
    let server = Server::start();
    let players = [
        ("ada", 1400.0, 110.4),
        ("bob", 1900.0, 110.5),
        ("one", 1700.0, 60.0),
        ("two", 1600.0, 300.0),
        ("eve", 2000.0, 50.0),
    ];
    for (name, rating, deviation) in players {
        if ["one", "two"].contains(&name) {
            bot_account(&server, name)
        } else {
            server.account(name)
        };
        set_rating(&server, name, rating, deviation);
    }
    server.database().tamper("UPDATE users SET suspended = true WHERE username = 'eve'");
    let board =
        |query: &str, field| column(&server.anonymous().all(&format!("leaderboard?limit=1&{query}")).into(), field);
    assert_eq!(board("", "username"), json!(["one", "ada", "bob", "two"]));
    assert_eq!(board("", "provisional"), json!([false, false, true, true]));
    assert_eq!(board("", "rank"), json!([1, 2, 3, 4]));
    assert_eq!(board("kind=user", "username"), json!(["ada", "bob"]));
    assert_eq!((board("kind=bot", "username"), board("kind=bot", "rank")), (json!(["one", "two"]), json!([1, 2])));
    let ranks = players.map(|(name, ..)| ratings(&server, name)["classic"]["rank"].take());
    assert_eq!(json!(ranks), json!([2, 3, 1, 4, null]));

    // Within one whole point, across the line to provisional, and off the board.
    for (change, name, expected) in [
        ("UPDATE ratings SET rating = 1700.5", "ada", json!([1, 3, 2, 4, null])),
        ("UPDATE ratings SET (rating, deviation) = (1700.25, 90)", "two", json!([1, 4, 3, 2, null])),
        ("DELETE FROM ratings", "ada", json!([null, 3, 2, 1, null])),
    ] {
        let sql = format!("{change} WHERE user_id = (SELECT id FROM users WHERE username = '{name}')");
        server.database().connect().batch_execute(&sql).unwrap();
        assert_eq!(json!(players.map(|(name, ..)| ratings(&server, name)["classic"]["rank"].clone())), expected);
    }
}

#[test]
fn the_leaderboard_is_best_first_and_pages_through_ties() {
    let server = Server::start();
    let players = ["ada", "bob", "cyd", "dee", "eve", "fay"].map(|name| server.account(name));
    for (winner, loser) in [(0, 1), (2, 3), (4, 5), (0, 1)] {
        beat(&players[winner], &players[loser], rated("classic"));
    }
    let mut best = ratings(&server, "ada")["classic"].take();
    best.as_object_mut().unwrap().extend(players[0].user().as_object().unwrap().clone());

    let anyone = server.anonymous();
    let board = anyone.all("leaderboard");
    assert_eq!((board.len(), &board[0], &board[5]["username"]), (6, &best, &json!("bob")));
    assert!(board.is_sorted_by_key(|entry| -entry["rating"].as_i64().unwrap()));
    for limit in [1, 2, 4] {
        assert_eq!(anyone.all(&format!("leaderboard?ruleset=classic&limit={limit}")), board);
    }
    assert!(anyone.all("leaderboard?ruleset=duel").is_empty());
    for query in ["ruleset=chess", "cursor=top", "kind=guest"] {
        anyone.send("GET", &format!("leaderboard?{query}"), "").refused(422, "invalid_request");
    }
}

#[test]
fn thirty_games_against_established_players_establish_a_rating_however_lopsided() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    server.account("cyd");
    for (name, rating, deviation) in [("ada", 2400.0, 200.0), ("bob", 1200.0, 50.0), ("cyd", 1500.0, 50.0)] {
        set_rating(&server, name, rating, deviation);
    }
    for wins in 1..=30 {
        let game = begun(&ada, &bob, rated("classic"));
        play(&game, 10);
        bob.post(&game.at("resign"), json!({}));
        if wins >= 29 {
            let own = ratings(&server, "ada")["classic"].take();
            assert!(own["deviation"].as_i64() > Some(110), "{own}");
            assert_eq!(
                json!([own["provisional"], own["rank"]]),
                if wins == 30 { json!([false, 1]) } else { json!([true, 3]) }
            );
        }
    }
    assert_eq!(ada.all("leaderboard")[0]["username"], "ada");
    assert_eq!(ada.post("games", json!({}))["players"]["red"]["rating"]["provisional"], false);
}

#[test]
fn wins_over_newcomers_alone_establish_no_rating() {
    let server = Server::start();
    let [ada, bob, cyd] = ["ada", "bob", "cyd"].map(|name| server.account(name));
    set_rating(&server, "ada", 1800.0, 60.0);
    server.database().connect().batch_execute("UPDATE ratings SET (wins, draws) = (500, 0)").unwrap();
    let is_provisional = || {
        [&ratings(&server, "ada")["classic"], &ada.post("games", json!({}))["players"]["red"]["rating"]]
            .map(|it| it["provisional"] == true)
    };
    beat(&ada, &bob, rated("classic"));
    assert_eq!(is_provisional(), [true; 2]);
    beat(&cyd, &ada, rated("classic"));
    assert_eq!(is_provisional(), [false; 2]);
}
