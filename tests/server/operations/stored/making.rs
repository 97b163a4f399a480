//! Playing the stored games, and writing the two files.

use std::{fs, process::Command, time::Duration};

use nix::sys::signal::Signal;
use serde_json::{Value, json};
use stratego_engine::{Move, Ruleset, Side};
use stratego_tests::{
    Client, Database, Match, Page, Server, eventually, path_of, postgres_programs, printed, stored_release,
};

use super::{ANSWERS, community, condensed, log_in, public, serve};
use crate::operations::support::rated_game;

pub fn write_files(version: &str) {
    let release = stored_release(version);
    fs::create_dir(&release).expect("a release's files are written once");
    let mut server = serve(Database::create());
    let (ada, bob, guest) = (server.account("ada"), server.account("bob"), server.guest());
    let program = bob.post("me/tokens", json!({"name": "bot"}));
    let recovery = community::gather(&server, &ada, &bob);
    let (app, refresh) = (public::gather(&server, &ada, &bob), &guest.session["refresh_token"]);
    let tokens = json!({"program": program["token"], "refresh": refresh, "recovery": recovery, "app": app});
    play_each_status(&ada, &bob);
    play_the_rest(&server, &ada, &bob, &guest);
    fs::write(release.join("dump.sql"), dump(&mut server)).unwrap();
    let lines = [tokens].into_iter().chain(answers(&serve(Database::of_release(version))));
    fs::write(release.join(ANSWERS), lines.map(|line| format!("{line}\n")).collect::<String>()).unwrap();
}

/// Each side steps as far forward as it can, which soon brings fights.
pub fn advance(game: &Match, plies: u16) {
    for _ in 0..plies {
        let side: Side = game.view(Side::Red)["turn"].as_str().unwrap().parse().unwrap();
        let view = game.view(side);
        let moves = view["legal_moves"].as_object().unwrap().iter().flat_map(|(from, targets)| {
            targets
                .as_array()
                .unwrap()
                .iter()
                .map(move |to| format!("{from}-{}", to.as_str().unwrap()).parse().unwrap())
        });
        let depth = |mv: &Move| i16::from(mv.to.row()) * if side == Side::Red { 1 } else { -1 };
        let Move { from, to } = moves.filter(|mv: &Move| mv.distance() == 1).max_by_key(depth).unwrap();
        game.players[side].post(&game.at("moves"), json!({"from": from, "to": to}));
    }
}

fn play_each_status(ada: &Client, bob: &Client) {
    for ruleset in Ruleset::PLAYABLE {
        let seated = || Match::seated(ada, bob, json!({"ruleset": ruleset}));
        ada.post("games", json!({"ruleset": ruleset}));
        let setup = seated();
        ada.put(&setup.at("setup"), json!({"pieces": {"a1": "flag", "b4": "scout"}}));
        bob.put(&setup.at("setup"), json!({"fill": true, "ready": true}));
        let (playing, finished) = (seated().begin_filled(), seated().begin_filled());
        advance(&playing, 8);
        advance(&finished, 8);
        finished.act(Side::Blue, "resign");
    }
}

/// The other types of event, kinds of player and tables.
fn play_the_rest(server: &Server, ada: &Client, bob: &Client, guest: &Client) {
    ada.put("me/setups/mine", json!({"rows": ["4444333335", "2222222255", "5666677788", "M9SBBBBBBF"]}));
    ada.post("games", json!({"visibility": "private", "opponent": {"user": "bob"}}));
    ada.post("games", json!({"ruleset": "duel", "opponent": {"bot": "novice"}}));
    Match::seated(ada, guest, json!({"visibility": "unlisted"})).act(Side::Blue, "abort");
    rated_game(ada, bob, "duel");
    let record = Page::read("docs/records.md").blocks("xml")[0].to_owned();
    for record in [record.replace("barrage", "classicfree"), record] {
        ada.send("POST", "imports", record).success();
    }
    let drawn = Match::endless_between(ada, guest, json!({}));
    for (side, action) in [(Side::Red, "offer"), (Side::Blue, "decline"), (Side::Blue, "offer"), (Side::Red, "accept")]
    {
        drawn.act(side, &format!("draw/{action}"));
    }
    let clocks = [json!({"initial_s": 600, "increment_s": 5}), json!({"per_move_s": 86400})];
    let [quick, slow] = clocks.map(|clock| Match::endless_between(ada, bob, json!({"clock": clock})));
    let [_, paired] = [bob, ada].map(|player| player.post("games/match", json!({"ruleset": "duel"})));
    let left = Match::of(&paired, ada, bob).begin_filled();
    quick.shuttle(0);
    slow.act(Side::Blue, "draw/offer");
    server.database().skip_as_outage(Duration::from_secs(60));
    assert!(ada.stream(&quick.at("stream")).any(|message| message.event == "clock_adjusted"));
    server.skip(Duration::from_secs(900));
    assert_eq!(ada.stream(&quick.at("stream")).last().unwrap().data["result"]["reason"], "timeout");
    left.act(Side::Blue, "claim");
}

fn dump(server: &mut Server) -> String {
    let mut sql = server.database().connect();
    let pending = "SELECT FROM outages UNION ALL SELECT FROM setup_backlog UNION ALL SELECT FROM games
                   WHERE status = 'finished' AND (position IS NULL OR tournament_id IS NOT NULL AND NOT reported)";
    eventually("no work is pending", || sql.query(pending, &[]).unwrap().is_empty().then_some(()));
    server.stop(Signal::SIGTERM);
    let now: String = sql.query_one("SELECT at::text FROM heartbeat", &[]).unwrap().get(0);
    let still = format!("RETURNS timestamptz LANGUAGE sql AS $$ SELECT timestamptz '{now}' $$");
    sql.batch_execute(&format!("CREATE OR REPLACE FUNCTION stratego_now() {still}")).unwrap();
    let mut pg_dump = Command::new(postgres_programs().join("pg_dump"));
    let text =
        printed(pg_dump.args(["--no-owner", "--no-privileges", "--rows-per-insert=1000", &server.database().url()]));
    // Comments, commands for psql, and settings that only some versions of PostgreSQL know.
    let is_noise = |line: &&str| line.is_empty() || ["--", "\\", "SET "].iter().any(|start| line.starts_with(start));
    let lines = ["SET check_function_bodies = false;"].into_iter().chain(text.lines().filter(|line| !is_noise(line)));
    lines.map(|line| format!("{line}\n")).collect()
}

fn answers(server: &Server) -> Vec<Value> {
    let (ada, spectator) = (log_in(server, "ada"), server.anonymous());
    let mut questions = ["me/setups", "users/ada", "leaderboard?ruleset=duel", "games?status=playing&player=ada"]
        .map(|path| (true, path.to_owned()))
        .to_vec();
    questions.extend(community::questions(&ada).into_iter().chain(public::questions(&ada)).map(|path| (true, path)));
    for game in ada.all("me/games") {
        let path = path_of(&game);
        questions.push((true, path.clone()));
        if game["status"] == "playing" {
            questions.extend([(false, path.clone()), (false, format!("{path}/events"))]);
        } else if game["status"] == "finished" && game["result"]["reason"] != "aborted" {
            let perspective = if game["sealed"] == true { "spectator" } else { "blue" };
            let last = format!("replay/{}?perspective={perspective}", game["ply"]);
            questions.extend(["events", "replay/0", &last].map(|route| (false, format!("{path}/{route}"))));
        }
    }
    let ask = |(as_ada, path): (bool, String)| {
        let (name, client) = if as_ada { ("ada", &ada) } else { ("spectator", &spectator) };
        json!({"as": name, "path": path, "answer": condensed(client.get(&path))})
    };
    questions.into_iter().map(ask).collect()
}
