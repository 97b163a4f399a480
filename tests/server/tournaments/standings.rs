//! The standings as they are sent. How they are worked out is tested beside the code.

use serde_json::json;
use stratego_tests::{Server, column};

use super::support::Cup;

fn sheet(cup: &Cup) -> String {
    let answer = cup.organiser.with("Accept", "text/csv").send("GET", &cup.at("standings?limit=1"), "");
    assert_eq!(answer.header("content-type"), Some("text/csv; charset=utf-8"));
    answer.text
}

#[test]
fn they_list_who_has_joined_a_page_at_a_time() {
    let server = Server::start();
    let (cup, visitor) = (Cup::open(&server, 3, json!({})), server.anonymous());
    let first = visitor.get(&cup.at("standings?limit=2"));
    assert_eq!(column(&first["items"], "rank"), json!([1, 2]));
    let last = visitor.get(&cup.at(&format!("standings?limit=2&cursor={}", first["next"].as_str().unwrap())));
    let row = json!({
        "rank": 3, "player": cup.players[2].user(), "seed": 3, "points": 0,
        "tie_breaks": {"median_buchholz": 0, "buchholz": 0, "wins": 0}, "results": [], "withdrawn": false,
        "status": "playing", "byes": {},
    });
    assert_eq!(last, json!({"items": [row], "next": null}));

    assert_eq!(visitor.get(&cup.at("standings?cursor=4294967295")), json!({"items": [], "next": null}));
    visitor.send("GET", &cup.at("standings?cursor=-1"), "").refused(422, "invalid_request");
    visitor.send("GET", "tournaments/6f1c0c5e-3b7a-4a55-9d58-0d8f1f6f7a21/standings", "").refused(404, "not_found");
}

#[test]
fn a_row_has_each_rounds_opponent_game_and_outcome_and_follows_a_correction() {
    let server = Server::start();
    let cup = Cup::open(&server, 3, json!({"points": {"win": 6, "draw": 3, "loss": 1}}));
    let game = cup.start(1).success()["boards"][0]["game"].clone();
    let rows = || server.anonymous().get(&cup.at("standings"))["items"].clone();
    assert_eq!(rows()[1]["results"][0]["outcome"], "pending");

    cup.rule(1, 1, "blue").success();
    cup.withdraw(&cup.players[0]).success();
    let decided = rows();
    assert_eq!(column(&decided, "seed"), json!([3, 2, 1]));
    assert_eq!(column(&decided, "withdrawn"), json!([false, false, true]));
    let bye = json!({
        "round": 1, "opponent": null, "opponent_rank": null, "side": null, "game": null, "points": 6, "outcome": "bye",
        "ruled": false, "annulled": false,
    });
    let win = json!({
        "round": 1, "opponent": cup.players[0].user(), "opponent_rank": 3, "side": "blue", "game": game, "points": 6,
        "outcome": "win", "ruled": true, "annulled": false,
    });
    assert_eq!([&decided[0]["results"], &decided[1]["results"]], [&json!([bye]), &json!([win])]);

    cup.rule(1, 1, "draw").success();
    cup.start(2).success();
    assert_eq!(
        sheet(&cup),
        "rank,player,seed,points,median_buchholz,buchholz,wins,round_1,round_2,withdrawn\r\n\
         1,player3,3,6,9,9,0,bye,pending 2 blue,false\r\n\
         2,player2,2,3,12,12,0,draw 3 blue,pending 1 red,false\r\n\
         3,player1,1,3,6,6,0,draw 2 red,absent,true\r\n"
    );
}

#[test]
fn the_spreadsheet_keeps_names_as_text() {
    let server = Server::start();
    let cup = Cup::open(&server, 0, json!({"system": "round_robin"}));
    assert_eq!(sheet(&cup), "rank,player,seed,points,sonneborn_berger,wins,withdrawn\r\n");
    for name in ["-A1-B2", "007"] {
        cup.join(&server.account(name)).success();
    }
    cup.start(1).success();
    cup.rule(1, 1, "draw").success();
    assert_eq!(
        sheet(&cup),
        "rank,player,seed,points,sonneborn_berger,wins,round_1,withdrawn\r\n\
         1,'-A1-B2,1,1,0.5,0,draw 2 red,false\r\n\
         2,'007,2,1,0.5,0,draw 1 blue,false\r\n"
    );
}

#[test]
fn a_spreadsheet_suits_the_readers_excel() {
    let server = Server::start();
    let cup = Cup::of(&server.account("organiser"), json!({"system": "round_robin", "venue": "table"}));
    for name in ["TRUE", "Müller; Jürgen", "Mar-1"] {
        cup.organiser.post(&cup.at("players"), json!({"name": name}));
    }
    cup.start(1).success();
    cup.organiser.put(&cup.at("rounds/1/boards/1"), json!({"result": "draw", "reason": "=1+1"}));
    let sheet = |route, language| {
        let client = cup.organiser.with("Accept", "text/csv").with("Accept-Language", language);
        String::from_utf8(client.send("GET", &cup.at(route), "").bytes).unwrap()
    };
    assert_eq!(
        sheet("standings", "en;q=0.5, de-AT"),
        "\u{feff}rank;player;seed;points;sonneborn_berger;wins;round_1;withdrawn\r\n\
         1;'TRUE;1;2;0;0;bye;false\r\n\
         2;\"Müller; Jürgen\";2;1;0,5;0;draw 3 red;false\r\n\
         3;'Mar-1;3;1;0,5;0;draw 2 blue;false\r\n"
    );
    assert_eq!(
        sheet("rounds/1", "en-GB, nl;q=0.9"),
        "\u{feff}board,red,blue,result,reason\r\n1,Müller; Jürgen,'Mar-1,draw,'=1+1\r\n,'TRUE,,bye,\r\n"
    );
}
