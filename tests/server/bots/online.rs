//! A running `stratego connect`.

use std::{
    fs::{self, File},
    process::{Child, Command, ExitStatus},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Client, Server, eventually, path_of, program};

use super::scripts::Arena;

pub struct Online {
    process: Child,
    pub folder: Arena,
}

pub fn bot_account(server: &Server, name: &str) -> Client {
    let registration = json!({"username": name, "password": "long enough", "bot": true});
    server.anonymous().signed_in(server.anonymous().post("auth/register", registration)).lasting()
}

/// `options` may name `stratego`, which is the program under test.
pub fn command(url: &str, token: &str, options: &str) -> Command {
    let (mut command, path) = (program(), program().get_program().to_owned());
    command.args(["connect", "--server", url]).env("STRATEGO_TOKEN", token).env("no_proxy", "*");
    command.args(options.split_whitespace().map(|word| if word == "stratego" { path.clone() } else { word.into() }));
    command
}

impl Online {
    pub fn start(server: &Server, account: &Client, options: &str) -> Self {
        Self::within(Arena::new(), command(&server.url(), account.token(), options))
    }

    pub fn within(folder: Arena, mut command: Command) -> Self {
        let [results, errors] = ["results", "errors"].map(|name| File::create(folder.path().join(name)).unwrap());
        Self { process: command.current_dir(folder.path()).stdout(results).stderr(errors).spawn().unwrap(), folder }
    }

    /// Waits until its `results` or its `errors` have a line with all of these words.
    #[track_caller]
    pub fn says(&self, file: &str, words: &[&str]) {
        let has_words = |line: &str| words.iter().all(|word| line.contains(word));
        eventually(&format!("{file} has {words:?}"), || self.read(file).lines().any(has_words).then_some(()));
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.path().join(file)).unwrap()
    }

    pub fn signal(&mut self, signal: Signal) {
        if self.process.try_wait().unwrap().is_none() {
            kill(Pid::from_raw(self.process.id().cast_signed()), signal).unwrap();
        }
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        eventually("the command ends", || self.process.try_wait().unwrap())
    }

    pub fn stop(&mut self) -> ExitStatus {
        self.signal(Signal::SIGTERM);
        self.process.wait().unwrap()
    }
}

impl Drop for Online {
    fn drop(&mut self) {
        self.stop();
        if std::thread::panicking() {
            eprintln!("stratego connect said:\n{}{}", self.read("errors"), self.read("results"));
        }
    }
}

/// A game to which `host` has invited `walker`.
pub struct Invitation {
    pub host: Client,
    pub path: String,
}

impl Invitation {
    pub fn new(host: &Client, mut settings: Value) -> Self {
        settings["opponent"] = json!({"user": "walker"});
        Self { host: host.clone(), path: path_of(&host.post("games", settings)) }
    }

    /// With the host ready at once.
    pub fn ready(host: &Client, settings: Value) -> Self {
        let game = Self::new(host, settings);
        host.put(&format!("{}/setup", game.path), json!({"fill": true, "ready": true}));
        game
    }

    pub fn id(&self) -> &str {
        self.path.trim_start_matches("games/")
    }

    #[track_caller]
    pub fn when(&self, is_so: impl Fn(&Value) -> bool) -> Value {
        eventually("the game gets there", || Some(self.host.get(&self.path)).filter(&is_so))
    }

    #[track_caller]
    pub fn result(&self) -> Value {
        self.when(|game| !game["result"].is_null())["result"].clone()
    }

    /// Makes moves that start no fight, each when it is the host's turn, and returns the game at its next.
    #[track_caller]
    pub fn play(&self, moves: usize) -> Value {
        let own_turn = |game: &Value| game["turn"] == game["you"] || !game["result"].is_null();
        for _ in 0..moves {
            let game = self.when(own_turn);
            let is_empty =
                |square: &&Value| game["pieces"].as_array().unwrap().iter().all(|it| it["square"] != **square);
            let origins = game["legal_moves"].as_object().unwrap().iter();
            let (from, to) =
                origins.filter_map(|(from, to)| Some((from, to.as_array()?.iter().find(is_empty)?))).next().unwrap();
            self.host.post(&format!("{}/moves", self.path), json!({"from": from, "to": to}));
        }
        self.when(own_turn)
    }
}

/// What a game that `side` has won by resignation shows as its result.
pub fn resigned_to(side: Side) -> Value {
    json!({"winner": side, "reason": "resigned"})
}
