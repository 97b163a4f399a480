//! The bot of `docs/bots.md`, run as it is printed there.

use std::{
    fs,
    process::{Child, Command, Stdio},
};

use nix::sys::signal::Signal;
use serde_json::{Value, json};
use stratego_tests::{Client, PASSWORD, Server, eventually, path_of};
use tempfile::NamedTempFile;

const PAGE: &str = include_str!("../../../docs/bots.md");

pub struct Bot {
    process: Child,
    output: NamedTempFile,
}

impl Bot {
    pub fn start(server: &Server, token: &Value) -> Self {
        let source = PAGE.split_once("```python\n").and_then(|(_, rest)| rest.split_once("```")).unwrap().0;
        let output = NamedTempFile::new().unwrap();
        let mut python = Command::new("python3");
        python.args(["-c", source, &server.url()]).env("STRATEGO_TOKEN", token["token"].as_str().unwrap());
        python.env("no_proxy", "*").stdin(Stdio::null()).stdout(output.reopen().unwrap()).stderr(Stdio::null());
        Self { process: python.spawn().expect("this test needs python3"), output }
    }

    fn wait_for_result_of(&self, path: &str) {
        let line = format!("{} won resigned\n", path.trim_start_matches("games/"));
        eventually("the bot prints the result", || {
            fs::read_to_string(&self.output).unwrap().contains(&line).then_some(())
        });
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        drop(self.process.kill().and_then(|()| self.process.wait()));
    }
}

fn wait_for_turn(player: &Client, path: &str) -> Value {
    eventually("the bot has had its turn", || Some(player.get(path)).filter(|game| game["turn"] == game["you"]))
}

/// Makes a move in each game once the bot has made its own.
fn play_round(player: &Client, paths: &[String]) {
    for path in paths {
        let game = wait_for_turn(player, path);
        // An attack could take the flag, and end the game before its time.
        let is_empty = |square: &&Value| game["pieces"].as_array().unwrap().iter().all(|it| it["square"] != **square);
        let mut moves = game["legal_moves"].as_object().unwrap().iter();
        let quiet = moves.find_map(|(from, targets)| Some((from, targets.as_array()?.iter().find(is_empty)?)));
        let (from, to) = quiet.unwrap();
        player.post(&format!("{path}/moves"), json!({"from": from, "to": to}));
    }
}

#[test]
fn the_example_bot_plays_several_games_through_a_crash_of_its_server() {
    let mut server = Server::start();
    let registration = json!({"username": "example", "password": PASSWORD, "bot": true});
    let owner = server.anonymous().signed_in(server.anonymous().post("auth/register", registration));
    let (token, other) = (owner.post("me/tokens", json!({"name": "test"})), server.sibling());
    let ada = other.guest();
    let invite = |side: &str, ruleset: &str| {
        let path =
            path_of(&ada.post("games", json!({"opponent": {"user": "example"}, "side": side, "ruleset": ruleset})));
        let behind_a_lake = if side == "red" { "c1" } else { "c10" };
        ada.put(&format!("{path}/setup"), json!({"pieces": {behind_a_lake: "flag"}, "fill": true, "ready": true}));
        path
    };

    let mut paths = vec![invite("red", "classic")];
    let mut bot = Bot::start(&server, &token);
    paths.extend([invite("blue", "classic"), invite("red", "animals"), invite("blue", "tournament")]);
    paths.extend([invite("blue", "lightning"), invite("red", "ucc")]);
    (0..3).for_each(|_| play_round(&ada, &paths));

    // While the bot is cut off, one game ends and another is offered.
    server.stop(Signal::SIGKILL);
    let missed = paths.remove(0);
    ada.post(&format!("{missed}/resign"), json!({}));
    paths.push(invite("blue", "classic"));
    server.resume();
    bot.wait_for_result_of(&missed);

    (0..3).for_each(|_| play_round(&ada, &paths));
    for path in &paths {
        wait_for_turn(&ada, path);
        ada.post(&format!("{path}/resign"), json!({}));
        bot.wait_for_result_of(path);
    }

    owner.at(&server).send("DELETE", &format!("me/tokens/{}", token["id"].as_str().unwrap()), "").success();
    assert!(!eventually("the bot gives up", || bot.process.try_wait().unwrap()).success());
}
