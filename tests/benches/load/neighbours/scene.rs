//! What the cases need on the server beforehand, and the ways to flood it.

use std::io::{Read, Write};

use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Client, Match, Server, at_once, eventually, path_of, printed, program};

use super::nuisance::Nuisance;
use crate::{crowd::CONNECTIONS, swiss::Swiss, tables::Table, wire::Request};

pub const LONG: u16 = 9000;
/// Each has limits of its own, so several get more than one would.
const ACCOUNTS: usize = 8;
const PAGE: usize = 200;

pub struct Scene<'a> {
    pub server: &'a Server,
    pub accounts: Vec<Client>,
}

/// A request as a browser makes it. `route` is a method and a path.
pub fn request(client: &Client, route: &str, body: impl ToString) -> Request {
    let (method, path) = route.split_once(' ').unwrap();
    let headers = if method == "GET" { "Accept-Encoding: gzip\r\n" } else { "" };
    Request::with_headers(method, path, client.token(), headers, body.to_string())
}

pub fn name_of(client: &Client) -> &str {
    client.user()["username"].as_str().unwrap()
}

impl<'a> Scene<'a> {
    pub fn new(server: &'a Server) -> Self {
        Self { server, accounts: (0..ACCOUNTS).map(|number| server.account(&format!("pest-{number}"))).collect() }
    }

    /// Each connection sends what `prepare` makes for one of the accounts.
    pub fn flood_each(&self, prepare: impl Fn(&Client) -> Vec<Request>) -> Nuisance {
        Nuisance::Floods(self.accounts.iter().cycle().take(CONNECTIONS).map(prepare).collect())
    }

    /// The same for what is prepared once for an account.
    pub fn flood_all(&self, prepare: impl Fn(&Client) -> Vec<Request>) -> Nuisance {
        let lists: Vec<_> = self.accounts.iter().map(prepare).collect();
        Nuisance::Floods(lists.into_iter().cycle().take(CONNECTIONS).collect())
    }

    pub fn flood(&self, route: &str, body: impl ToString) -> Nuisance {
        self.flood_all(|client| vec![request(client, route, body.to_string())])
    }

    /// For what only one account may do.
    pub fn flood_as(&self, client: &Client, routes: &[(&str, Value)]) -> Nuisance {
        self.flood_all(|_| routes.iter().map(|(route, body)| request(client, route, body)).collect())
    }

    /// Each connection has a game of its own, in which `steps` are taken in turn by a side, on a route, with a body.
    pub fn flood_games(&self, prepare: fn(&Client, &Client) -> Match, steps: &[(Side, &str, Value)]) -> Nuisance {
        self.flood_each(|client| {
            let game = prepare(client, &self.server.guest());
            let step = |(side, route, body): &(Side, &str, Value)| {
                request(&game.players[*side], &route.replace("{game}", &game.path), body)
            };
            steps.iter().map(step).collect()
        })
    }

    pub fn flood_tables(&self, requests: fn(&mut Table) -> Vec<Request>) -> Nuisance {
        Nuisance::Floods(Table::many(self.server, CONNECTIONS)[..CONNECTIONS].iter_mut().map(requests).collect())
    }

    /// Reads a part of more long games than the server keeps replays of.
    pub fn flood_long_games(&self, part: &str) -> Nuisance {
        let games: Vec<String> = (0..30).map(|_| long_game(&self.accounts[0])).collect();
        self.flood_all(|client| games.iter().map(|game| request(client, &format!("GET {game}{part}"), "")).collect())
    }

    /// Gives an account 4,000 public imports with the longest names.
    pub fn importer(&self) -> &Client {
        let name = "a".repeat(255);
        let line = |number: usize| {
            let square =
                |index: usize, rank: usize| format!("{}{}", char::from(b'a' + (index % 10) as u8), rank + index / 10);
            let setups = json!({
                "red": {square(number % 30, 1): "flag", "a4": "scout"},
                "blue": {square(number / 30 % 30, 8): "flag", square([0, 1, 4, 5, 8][number / 900], 7): "scout"},
            });
            let rules = json!({"army": {"flag": 1, "scout": 1}});
            json!({"rules": rules, "setups": setups, "moves": [], "players": {"red": name, "blue": name}}).to_string()
                + "\n"
        };
        let answer =
            self.accounts[0].send("POST", "imports/archive?visibility=public", (0..4000).map(line).collect::<String>());
        assert_eq!(answer.text.matches("imported").count(), 4000);
        &self.accounts[0]
    }

    /// A page of rated accounts, of which `pest-0` has played each.
    pub fn with_rivals(&self) -> &Self {
        at_once(2, |half| {
            for number in 0..PAGE / 2 {
                let rival = self.server.account(&format!("rival-{half}-{number}"));
                let settings = json!({"ruleset": "barrage", "rated": true, "clock": {"initial_s": 600}});
                Match::seated(&rival, &self.accounts[0], settings).begin_filled().act(Side::Red, "resign");
                self.accounts[1].put(&format!("me/blocks/{}", name_of(&rival)), json!({}));
            }
        });
        self
    }

    /// A Swiss of a page of players, in its fifth round.
    pub fn swiss(&self) -> Swiss {
        let mut swiss = Swiss::open(self.server, PAGE, 20);
        for _ in 0..4 {
            swiss.start_round();
            swiss.enter_results();
        }
        swiss.start_round();
        swiss
    }

    pub fn administrator(&self) -> &Client {
        printed(program().args(["admin", "grant", "pest-0"]).env("DATABASE_URL", self.server.database().url()));
        &self.accounts[0]
    }

    pub fn let_jobs_catch_up(&self) {
        let pending = ["setup_backlog", "games WHERE status = 'finished' AND position IS NULL"];
        eventually("the jobs are done", || pending.iter().all(|rows| self.server.count(rows) == 0).then_some(()));
    }
}

pub fn long_game(importer: &Client) -> String {
    path_of(&importer.send("POST", "imports", Match::shuttle_record(LONG)).success())
}

/// A tar of empty members with names of a million bytes, in xz.
pub fn archive_of_long_names() -> Vec<u8> {
    let mut archive = tar::Builder::new(liblzma::write::XzEncoder::new(Vec::new(), 1));
    for _ in 0..64 {
        let mut header = tar::Header::new_gnu();
        header.set_size(0);
        archive.append_data(&mut header, "\u{1}".repeat(1_000_000), std::io::empty()).unwrap();
    }
    archive.into_inner().unwrap().finish().unwrap()
}

/// A gigabyte of spaces after two records, in gzip.
pub fn archive_of_nothing() -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all([1, 2].map(Match::shuttle_record).join("\n").as_bytes()).unwrap();
    std::io::copy(&mut std::io::repeat(b' ').take(1 << 30), &mut packer).unwrap();
    packer.finish().unwrap()
}
