use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Client, DAY, Match, Server, column, path_of};

#[track_caller]
fn assert_lists(client: &Client, path: &str, expected: &[&String]) {
    for path in [path.to_owned(), format!("{path}&limit=1")] {
        let listed: Vec<String> = client.all(&path).iter().map(path_of).collect();
        assert_eq!(listed.iter().collect::<Vec<_>>(), expected, "{path}");
    }
}

#[test]
fn both_lists_are_filtered_and_newest_first() {
    let server = Server::start();
    let (ada, bob, visitor) = (server.account("ada"), server.account("bob"), server.anonymous());
    let finished = Match::endless_between(&ada, &bob, json!({}));
    finished.act(Side::Red, "resign");
    let playing = Match::endless_between(&bob, &ada, json!({"ruleset": "duel"}));
    let setup = &Match::seated(&bob, &server.guest(), json!({})).path;
    let invitation = &path_of(&bob.post("games", json!({"ruleset": "duel", "opponent": {"user": "ada"}})));
    let unlisted = &path_of(&ada.post("games", json!({"visibility": "unlisted"})));
    let private =
        &Match::endless_between(&ada, &bob, json!({"visibility": "private", "opponent": {"user": "bob"}})).path;
    let finished = &finished.path;

    for client in [&visitor, &ada] {
        assert_lists(client, "games?status=", &[invitation, setup, &playing.path, finished]);
    }
    for (status, game) in
        [("waiting", invitation), ("setup", setup), ("playing", &playing.path), ("finished", finished)]
    {
        assert_lists(&visitor, &format!("games?status={status}"), &[game]);
    }
    assert_lists(&visitor, "games?ruleset=DUEL", &[invitation, &playing.path]);
    assert_lists(&visitor, "games?player=Ada", &[&playing.path, finished]);
    assert_lists(&visitor, "games?player=bob&ruleset=classic&status=setup", &[setup]);
    assert_lists(&visitor, "games?player=nobody", &[]);

    assert_lists(&ada, "me/games?status=", &[private, unlisted, invitation, &playing.path, finished]);
    assert_lists(&ada, "me/games?status=waiting", &[unlisted, invitation]);
    assert_lists(&ada, "me/games?turn=mine", &[private]);
    playing.shuttle(0);
    assert_lists(&ada, "me/games?turn=mine", &[private, &playing.path]);
    assert_lists(&bob, "me/games?turn=mine", &[]);
}

#[test]
fn a_summary_is_the_game_without_its_board_at_every_stage() {
    let server = Server::start();
    let game = Match::seated(&server.guest(), &server.guest(), json!({}));
    let assert_summary = |game: &Match| {
        for (client, list) in [(&game.players.blue, "me/games"), (&server.anonymous(), "games")] {
            let mut view = client.get(&game.path);
            let board = ["pieces", "captured", "recent_moves", "legal_moves", "legal_rescues", "rescues_left"];
            view.as_object_mut().unwrap().retain(|field, _| !board.contains(&field.as_str()));
            assert_eq!(client.get(list)["items"][0], view);
        }
    };
    assert_summary(&game);
    let game = game.begin_filled();
    assert_summary(&game);
    game.act(Side::Red, "resign");
    assert_summary(&game);
}

#[test]
fn pages_hold_50_games_and_neither_skip_nor_repeat_while_games_are_added() {
    let server = Server::start();
    let guest = server.guest();
    let mut ids: Vec<Value> = (0..52).map(|_| guest.post("games", json!({}))["id"].take()).collect();
    for list in ["games", "me/games"] {
        let newest_first: Vec<Value> = ids.iter().rev().cloned().collect();
        let first = guest.get(list);
        ids.push(guest.post("games", json!({}))["id"].take());
        let second = guest.get(&format!("{list}?cursor={}", first["next"].as_str().unwrap()));
        assert_eq!(column(&first["items"], "id"), json!(newest_first[..50]));
        assert_eq!((column(&second["items"], "id"), &second["next"]), (json!(newest_first[50..]), &Value::Null));
        for limit in [ids.len(), 200] {
            assert_eq!(guest.get(&format!("{list}?limit={limit}"))["next"], Value::Null);
        }
        for query in ["limit=0", "limit=201", "limit=many", "cursor=elsewhere"] {
            guest.send("GET", &format!("{list}?{query}"), "").refused(422, "invalid_request");
        }
    }
}

#[test]
fn games_that_were_called_off_can_be_left_out_before_the_limit() {
    let server = Server::start();
    let ada = server.account("ada");
    let played = Match::endless_between(&ada, &server.guest(), json!({}));
    played.act(Side::Red, "resign");
    let waiting = path_of(&ada.post("games", json!({})));
    let called_off = path_of(&ada.post("games", json!({})));
    ada.post(&format!("{called_off}/abort"), json!({}));
    for list in ["games?", "games?player=ada&", "me/games?"] {
        let first = |filter: &str| path_of(&ada.get(&format!("{list}{filter}&limit=1"))["items"][0]);
        assert_eq!(first("status=finished"), called_off);
        assert_eq!(first("status=finished&aborted=false"), played.path);
        assert_eq!(first("aborted=false"), waiting);
        assert_eq!(ada.all(&format!("{list}aborted=true")).len(), 1);
    }
}

#[test]
fn the_lobby_and_what_needs_me() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    let open = &path_of(&ada.post("games", json!({})));
    let invitation = &path_of(&ada.post("games", json!({"opponent": {"user": "bob"}})));
    let setup = Match::seated(&ada, &bob, json!({}));
    let playing = Match::endless_between(&ada, &bob, json!({}));
    for list in ["games?", "games?player=ada&"] {
        assert_lists(&bob, &format!("{list}open=true"), &[open]);
        assert_lists(&bob, &format!("{list}open=false&status=waiting,%20Setup"), &[&setup.path, invitation]);
    }
    assert_lists(&ada, "me/games?needs=me", &[&playing.path, &setup.path]);
    assert_lists(&bob, "me/games?needs=me", &[&setup.path, invitation]);
    ada.put(&setup.at("setup"), json!({"fill": true, "ready": true}));
    playing.shuttle(0);
    assert_lists(&ada, "me/games?needs=me", &[]);
    assert_lists(&bob, "me/games?needs=me&opponent=ada", &[&playing.path, &setup.path, invitation]);
    assert_lists(&bob, "me/games?needs=me&turn=mine", &[&playing.path]);
}

#[test]
fn results_opponents_and_scores() {
    let server = Server::start();
    let [ada, bob, eve] = ["ada", "bob", "eve"].map(|name| server.account(name));
    let ended = |game: Match, actions: &[(Side, &str)]| {
        actions.iter().for_each(|&(side, action)| drop(game.act(side, action)));
        game.path
    };
    let won = |loser, settings| ended(Match::endless_between(loser, &ada, settings), &[(Side::Red, "resign")]);
    let draw = [(Side::Red, "draw/offer"), (Side::Blue, "draw/accept")];
    let (over_bob, over_eve) = (&won(&bob, json!({})), &won(&eve, json!({})));
    let unlisted = &won(&bob, json!({"visibility": "unlisted"}));
    let drawn = &ended(Match::endless_between(&ada, &bob, json!({"ruleset": "duel"})), &draw);
    let rated = Match::seated(&ada, &bob, json!({"rated": true, "clock": {"initial_s": 600}})).begin_filled();
    let lost = &path_of(&ada.post(&rated.at("resign"), json!({})));
    let aborted = &ended(Match::seated(&ada, &bob, json!({})), &[(Side::Red, "abort")]);

    assert_lists(&ada, "me/games?result=won", &[unlisted, over_eve, over_bob]);
    assert_lists(&ada, "me/games?result=won&opponent=Bob", &[unlisted, over_bob]);
    assert_lists(&bob, "me/games?rated=true", &[lost]);
    for (client, list) in [(&eve, "games?player=ada&"), (&ada, "games?")] {
        for (filter, expected) in [
            ("result=won", vec![over_eve, over_bob]),
            ("result=drawn", vec![drawn]),
            ("result=lost", vec![lost]),
            ("opponent=bob", vec![aborted, lost, drawn, over_bob]),
            ("opponent=bob&rated=false&ruleset=classic&aborted=false", vec![over_bob]),
            ("opponent=nobody", vec![]),
            ("rated=true", vec![lost]),
            ("result=won&status=playing", vec![]),
        ] {
            assert_lists(client, &format!("{list}{filter}"), &expected);
        }
    }
    let visitor = server.anonymous();
    for query in ["result=won", "opponent=bob", "player=ada&result=best", "status=setup,", "since=today", "needs=me"] {
        visitor.send("GET", &format!("games?{query}"), "").refused(422, "invalid_request");
    }
    assert_eq!(visitor.get("users/Ada/against/bob"), json!({"wins": 1, "draws": 1, "losses": 1}));
    assert_eq!(visitor.get("users/eve/against/ada"), json!({"wins": 0, "draws": 0, "losses": 1}));
    assert_eq!(visitor.get("users/ada/against/ada"), json!({"wins": 0, "draws": 0, "losses": 0}));
    visitor.send("GET", "users/ada/against/nobody", "").refused(404, "not_found");
}

#[test]
fn a_period_includes_its_start_and_not_its_end() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada").lasting(), server.account("bob").lasting());
    let games = [(); 3].map(|()| {
        server.skip(DAY);
        Match::seated(&ada, &bob, json!({})).view(Side::Red)
    });
    let [first, second, third] = &games.each_ref().map(path_of);
    let [_, from, to] = games.each_ref().map(|game| game["created_at"].as_str().unwrap());
    for list in ["games?", "games?player=bob&", "me/games?", "me/games?opponent=bob&"] {
        assert_lists(&ada, &format!("{list}since={from}"), &[third, second]);
        assert_lists(&ada, &format!("{list}until={from}"), &[first]);
        assert_lists(&ada, &format!("{list}since={from}&until={to}"), &[second]);
        assert_lists(&ada, &format!("{list}since=0000-01-01&until=9999-12-31"), &[third, second, first]);
        assert_lists(&ada, &format!("{list}since=9999-12-31"), &[]);
        assert_lists(&ada, &format!("{list}until=2000-01-01"), &[]);
    }

    // Of two games that are created at once, the later may be stored first.
    let earlier = "(SELECT created_at - interval '1 s' FROM games WHERE number = 2)";
    server.database().tamper(&format!("UPDATE games SET created_at = {earlier} WHERE number = 3"));
    assert_lists(&ada, &format!("games?until={from}"), &[third, first]);
    assert_lists(&ada, &format!("games?since={from}"), &[second]);
}
