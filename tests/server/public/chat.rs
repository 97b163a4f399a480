use std::time::Duration;

use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Client, Launch, Match, PASSWORD, Response, Server, at_once, column, eventually, path_of};

use crate::{community::support::administrator, tournaments::support::Cup};

pub fn say(author: &Client, chat: &str, text: &str) -> Response {
    author.call("POST", chat, json!({"text": text}))
}

fn texts(reader: &Client, chat: &str) -> Value {
    column(&reader.all(&format!("{chat}?limit=2")).into(), "text")
}

fn between_accounts(server: &Server) -> (Client, Client, String) {
    let (ada, bob) = (server.account("ada"), server.account("bob"));
    let chat = Match::endless_between(&ada, &bob, json!({})).at("chat");
    (ada, bob, chat)
}

#[test]
fn a_games_chat_is_for_its_players_and_no_part_of_the_game() {
    let server = Server::start();
    let (ada, guest) = (server.account("ada"), server.guest());
    let waiting = path_of(&ada.post("games", json!({})));
    say(&ada, &format!("{waiting}/chat"), "Anybody?").refused(409, "wrong_status");
    let game = Match::endless_between(&ada, &guest, json!({}));
    let (chat, before) = (game.at("chat"), game.view(Side::Red));
    let answer = say(&ada, &chat, " <b>Hello</b> ");
    let line =
        json!({"id": answer.json()["id"], "at": answer.json()["at"], "author": ada.user(), "text": "<b>Hello</b>"});
    assert_eq!((answer.status, guest.get(&chat)), (201, json!({"items": [line], "next": null, "muted": false})));
    assert_eq!(game.view(Side::Red), before);
    say(&guest, &chat, "Hello").refused(403, "forbidden");
    for stranger in [server.account("eve"), administrator(&server, "root")] {
        stranger.send("GET", &chat, "").refused(403, "not_a_player");
        say(&stranger, &chat, "Attack on the left").refused(403, "not_a_player");
    }
    for text in [" ", "a\u{0}b", "a\nb", &"é".repeat(301)] {
        say(&ada, &chat, text).refused(422, "invalid_request");
    }
    game.act(Side::Red, "resign");
    say(&ada, &chat, &"é".repeat(300)).success();
    assert!(!ada.send("GET", &game.at("export"), "").text.contains("Hello"));
}

#[test]
fn a_line_reaches_its_readers_sockets_on_any_server_once_unless_they_have_muted_it() {
    let server = Server::start();
    let (other, (ada, bob, chat)) = (server.sibling(), between_accounts(&server));
    let mut socket = bob.at(&other).socket();
    socket.follow("me");
    let mut heard = || socket.until(|message| message["type"] == "notice");
    let line = say(&ada, &chat, "one").success();
    let game = chat.split('/').nth(1);
    let notice = json!({"type": "notice", "kind": "chat", "game": game, "tournament": null, "round": null, "board": null, "line": line});
    assert_eq!(heard(), notice);

    bob.send("PUT", &format!("{chat}/mute"), "").success();
    assert_eq!(say(&ada, &chat, "two").status, 201);
    say(&bob, &chat, "three").success();
    assert_eq!(heard()["line"]["text"], "three");
    assert_eq!((texts(&bob, &chat), texts(&ada, &chat)), (json!(["one", "three"]), json!(["one", "two", "three"])));
    assert_eq!([&bob, &ada].map(|reader| reader.get(&chat)["muted"].take()), [true, false]);
    bob.send("DELETE", &format!("{chat}/mute"), "").success();
    assert_eq!(texts(&bob, &chat), texts(&ada, &chat));
}

#[test]
fn a_block_silences_a_game_and_hides_the_two_from_each_other_at_a_board() {
    let server = Server::start();
    let cup = Cup::open(&server, 2, json!({"rounds": 1}));
    let game = cup.start(1).success()["boards"][0]["game"].take();
    let (in_game, at_board) = (format!("games/{}/chat", game.as_str().unwrap()), cup.at("rounds/1/boards/1/chat"));
    let [one, other] = &cup.players[..] else { panic!() };
    one.send("PUT", "me/blocks/player2", "").success();
    for player in [one, other] {
        say(player, &in_game, "Hello").refused(403, "forbidden");
    }
    say(other, &at_board, "Saturday?").success();
    assert_eq!([one, &cup.organiser].map(|reader| texts(reader, &at_board)), [json!([]), json!(["Saturday?"])]);

    one.send("PUT", &format!("me/blocks/{}", cup.organiser.user()["username"].as_str().unwrap()), "").success();
    say(one, &at_board, "Help").success();
    say(&cup.organiser, &at_board, "Play on").success();
    assert_eq!(texts(one, &at_board), json!(["Help", "Play on"]));
    cup.organiser.send("DELETE", &cup.at("players/player2"), "").success();
    assert!(say(other, &at_board, "Again").refused(403, "forbidden").contains("removed"));
}

#[test]
fn a_boards_chat_is_for_its_players_and_the_arbiters_and_stays_with_those_players() {
    let server = Server::start();
    let (cup, judge) = (Cup::open(&server, 4, json!({"window_s": 6000})), server.account("judge"));
    cup.start(1).success();
    let chat = cup.at("rounds/1/boards/1/chat");
    let mut socket = cup.organiser.socket();
    socket.follow("me");
    say(&cup.players[0], &chat, "Saturday?").success();
    let notice = socket.until(|message| message["kind"] == "chat");
    assert_eq!((&notice["tournament"], &notice["round"], &notice["board"]), (&json!(cup.id()), &json!(1), &json!(1)));
    for stranger in [&cup.players[1], &judge, &administrator(&server, "root")] {
        stranger.send("GET", &chat, "").refused(403, "forbidden");
    }
    cup.organiser.put(&cup.at("arbiters/judge"), json!({}));
    say(&cup.players[2], &chat, "Sunday.").success();
    assert_eq!(
        [&judge, &cup.players[2]].map(|reader| texts(reader, &chat)),
        [json!(["Sunday."]), json!(["Saturday?", "Sunday."])],
        "whoever is named later, as an administrator can name themselves, reads no earlier line"
    );
    judge.send("GET", &cup.at("rounds/1/boards/3/chat"), "").refused(404, "not_found");

    cup.take_back(1).success();
    cup.organiser.post(&cup.at("rounds"), json!({"round": 1, "boards": [{"red": "player2", "blue": "player3"}]}));
    assert_eq!(texts(&cup.players[1], &chat), json!([]));
}

#[test]
fn an_account_writes_twenty_lines_at_once_and_two_hundred_in_one_place() {
    let server = Launch::with_limits().start();
    let (ada, bob, chat) = between_accounts(&server);
    (0..20).for_each(|_| drop(say(&ada, &chat, "again").success()));
    eventually("the rate is reached", || (say(&ada, &chat, "again").status == 429).then_some(()));
    say(&bob, &chat, "once").success();
    server.database().tamper(
        "INSERT INTO chat_lines (place, at, author, text, readers)
         SELECT place, at, author, text, readers FROM chat_lines, generate_series(1, 198) WHERE text = 'once'",
    );
    let mut statuses = at_once(3, |_| say(&bob, &chat, "last").status);
    statuses.sort_unstable();
    assert_eq!(statuses, [201, 403, 403]);
}

#[test]
fn lines_go_with_their_authors_account_and_after_ninety_days() {
    let server = Server::start();
    let (ada, bob, chat) = between_accounts(&server);
    say(&ada, &chat, "mine").success();
    say(&bob, &chat, "his").success();
    ada.send("PUT", &format!("{chat}/mute"), "").success();
    ada.post("me/delete", json!({"password": PASSWORD}));
    eventually("her line is gone", || (texts(&bob, &chat) == json!(["his"])).then_some(()));
    assert_eq!(server.count("chat_mutes"), 0);

    server.skip(Duration::from_secs(90 * 24 * 60 * 60));
    let _sweeping = server.sibling();
    eventually("his line is gone", || (server.count("chat_lines") == 0).then_some(()));
}
