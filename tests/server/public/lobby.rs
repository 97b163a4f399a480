use serde_json::json;
use stratego_tests::{Client, Launch, PASSWORD, Server, at_once, path_of};

fn bot(server: &Server) -> Client {
    let anybody = server.anonymous();
    anybody.signed_in(anybody.post("auth/register", json!({"username": "robot", "password": PASSWORD, "bot": true})))
}

#[test]
fn a_person_has_ten_games_in_the_lobby() {
    let server = Launch::with_limits().start();
    let (guest, bot) = (server.guest(), bot(&server));
    let answers = at_once(14, |_| guest.call("POST", "games", json!({})));
    assert_eq!(answers.iter().filter(|answer| answer.status == 201).count(), 10);
    let refusal = guest.call("POST", "games/match", json!({}));
    refusal.refused(403, "quota_exceeded");
    assert_eq!([&refusal.json()["rule"], &refusal.json()["limit"]], [&json!("lobby_games"), &json!(10)]);
    for elsewhere in [json!({"visibility": "unlisted"}), json!({"opponent": {"user": "robot"}})] {
        guest.post("games", elsewhere);
    }
    bot.post(&format!("{}/join", path_of(&guest.get("games?open=true")["items"][0])), json!({}));
    guest.post("games", json!({}));
    (0..11).for_each(|_| drop(bot.post("games", json!({}))));
}

#[test]
fn a_seeks_wishes_are_shown_and_bind_whoever_joins_it_by_its_id() {
    let server = Server::start();
    let (ada, bob, bot) = (server.account("ada"), server.account("bob"), bot(&server));
    server.database().tamper(
        "INSERT INTO ratings (user_id, ruleset, rating, deviation, volatility, wins, draws, losses, played_at, kind)
         SELECT id, 'classic', 1701, 50, 0.06, 1, 0, 0, now(), kind FROM users WHERE username = 'bob'",
    );
    let wishes = json!({"rating_range": 200, "opponents": "people"});
    let seek = ada.post("games/match", wishes.clone());
    assert_eq!([&seek["wishes"], &bob.get("games?open=true")["items"][0]["wishes"]], [&wishes, &wishes]);
    let join = format!("{}/join", path_of(&seek));
    for (joiner, rule) in [(&bot, "seek_for_people"), (&bob, "outside_rating_range")] {
        let refusal = joiner.send("POST", &join, "");
        refusal.refused(403, "forbidden");
        assert_eq!(refusal.json()["rule"], rule);
    }
    assert_eq!(server.guest().post(&join, json!({}))["wishes"], json!(null));

    let join = format!("{}/join", path_of(&bob.post("games/match", json!({"opponents": "bots"}))));
    ada.send("POST", &join, "").refused(403, "forbidden");
    bot.post(&join, json!({}));
}
