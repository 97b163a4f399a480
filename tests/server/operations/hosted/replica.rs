//! `STRATEGO_REPLICA_URL`, with a real standby.

use nix::sys::signal::Signal;
use serde_json::{Value, json};
use stratego_engine::Side;
use stratego_tests::{Client, Launch, Match, Server, assert_says, eventually, path_of};

use super::node::Node;
use crate::operations::{metrics::scrape, support::refusal};

const EXPLORER: &str = "explorer/setups";

struct Site {
    server: Server,
    ada: Client,
    replica: Node,
    primary: Node,
}

impl Site {
    fn new() -> Self {
        let (primary, replica) = Node::asynchronous_pair();
        let server = primary.launch(&primary.url()).set("STRATEGO_REPLICA_URL", replica.url()).start();
        let site = Self { ada: server.account("ada"), server, replica, primary };
        site.wait_until_used(true);
        site
    }

    fn wait_until_used(&self, is_used: bool) {
        let is_so = || scrape(&self.server)["stratego_replica_up"] == f64::from(is_used);
        eventually(&format!("the replica is used: {is_used}"), || is_so().then_some(()));
    }

    fn reads(&self) -> f64 {
        scrape(&self.server)["stratego_replica_reads_total"]
    }

    fn played(&self, visibility: &str) -> Match {
        let game = Match::endless_between(&self.ada, &self.server.guest(), json!({"visibility": visibility}));
        (0..2).for_each(|ply| drop(game.shuttle(ply)));
        game
    }

    fn finished(&self, visibility: &str) -> Match {
        let game = self.played(visibility);
        game.act(Side::Blue, "resign");
        self.settle();
        game
    }

    fn settle(&self) {
        let pending =
            "SELECT FROM setup_backlog UNION ALL SELECT FROM games WHERE status = 'finished' AND position IS NULL";
        eventually("no work is pending", || self.primary.sql().query(pending, &[]).unwrap().is_empty().then_some(()));
    }

    fn catch_up(&self) {
        let end: String = self.primary.sql().query_one("SELECT pg_current_wal_lsn()::text", &[]).unwrap().get(0);
        let has_it = format!("SELECT WHERE pg_last_wal_replay_lsn() >= '{end}'");
        eventually("the replica has caught up", || self.replica.sql().query_opt(&has_it, &[]).unwrap());
    }

    fn exported(&self, route: &str) -> Vec<Value> {
        self.ada.send("GET", route, "").text.lines().map(|line| line.parse::<Value>().unwrap()["id"].take()).collect()
    }
}

#[test]
fn it_is_asked_for_public_records_and_nothing_else() {
    let mut site = Site::new();
    let (going_on, unlisted, public) = (site.played("public"), site.finished("unlisted"), site.finished("public"));
    let private = path_of(&site.ada.send("POST", "imports?visibility=private", Match::shuttle_record(4)).success());
    site.settle();
    site.catch_up();
    // With an empty cache.
    site.server.stop(Signal::SIGTERM);
    site.server.resume();
    site.wait_until_used(true);

    for path in [&going_on.path, &going_on.at("events"), &unlisted.at("replay"), &format!("{private}/export")] {
        site.ada.get(path);
    }
    site.ada.get("me/explorer/setups");
    assert_eq!(site.reads(), 0.0);
    assert_eq!((site.exported("me/exports").len(), site.reads()), (3, 1.0));

    for path in [&public.at("replay"), EXPLORER, "exports"] {
        let before = site.reads();
        assert_eq!(site.ada.send("GET", path, "").status, 200);
        assert!(site.reads() > before, "{path}");
    }
}

#[test]
fn what_it_lacks_comes_from_the_primary_and_what_it_still_has_is_not_shown() {
    let mut site = Site::new();
    let older = site.finished("public");
    let import =
        |plies| path_of(&site.ada.send("POST", "imports?visibility=public", Match::shuttle_record(plies)).success());
    let (hidden, deleted, spectator) = (import(4), import(8), site.server.anonymous());
    site.settle();
    site.catch_up();
    assert_eq!(spectator.get(EXPLORER)["setups"], 6);

    site.replica.sql().batch_execute("SELECT pg_wal_replay_pause()").unwrap();
    site.ada.call("PATCH", &hidden, json!({"visibility": "private"})).success();
    assert_eq!(site.ada.send("DELETE", &deleted, "").status, 204);
    let newer = site.finished("public");
    let assert_current = |site: &Site| {
        for gone in [&hidden, &deleted] {
            spectator.send("GET", &format!("{gone}/replay"), "").refused(404, "not_found");
        }
        assert_eq!(spectator.get(EXPLORER)["setups"], 4);
        assert_eq!(site.exported("exports"), [older.id(), newer.id()]);
        assert_eq!(spectator.all(&newer.at("replay")).len(), 3);
    };
    assert_current(&site);
    site.wait_until_used(false);
    assert_says(&site.server.log(), &["the replica is not used", "it lags"]);
    assert_current(&site);

    site.replica.sql().batch_execute("SELECT pg_wal_replay_resume()").unwrap();
    site.wait_until_used(true);
    site.replica.freeze();
    assert_current(&site);
    site.replica.kill();
    assert_current(&site);
}

#[test]
fn a_wrong_replica_is_named_and_not_used() {
    let with = |url: &str| Launch::on_new_database().set("STRATEGO_REPLICA_URL", url);
    assert_says(&refusal(with("nonsense")), &["STRATEGO_REPLICA_URL cannot be read"]);
    let other = Server::start();
    let server = with(&other.database().url()).start();
    eventually("it is noticed", || server.log().contains("a copy of another database").then_some(()));
    assert_eq!(scrape(&server)["stratego_replica_up"], 0.0);
}
