use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;
use stratego_engine::Side;
use stratego_tests::{Database, Match, Page, Server, eventually};
use uuid::Uuid;

/// Series → value
pub fn scrape(server: &Server) -> BTreeMap<String, f64> {
    let answer = server.anonymous().send("GET", "/metrics", "");
    assert!(answer.header("content-type").unwrap().starts_with("application/openmetrics-text"));
    assert!(answer.text.ends_with("# EOF\n"));
    let samples = answer.text.lines().filter(|line| !line.starts_with('#')).map(|line| line.rsplit_once(' ').unwrap());
    samples.map(|(series, value)| (series.to_owned(), value.parse().unwrap())).collect()
}

#[test]
fn requests_games_and_streams_are_counted() {
    let server = Server::start();
    let game = Match::endless(&server, json!({}));
    (0..3).for_each(|ply| drop(game.shuttle(ply)));
    game.players.red.get(&format!("{}?after=99&wait=0", game.path));
    game.act(Side::Red, "resign");
    let stream = game.players.red.stream("me/stream");
    let figures = scrape(&server);
    let moves = r#"method="POST",route="/api/v1/games/{id}/moves""#;
    assert_eq!(figures[&format!("stratego_http_requests_total{{{moves},status=\"200\"}}")], 3.0);
    assert_eq!(figures[&format!("stratego_http_request_duration_seconds_count{{{moves}}}")], 3.0);
    let polls = r#"stratego_http_request_duration_seconds_count{method="GET",route="/api/v1/games/{id}"}"#;
    assert_eq!(figures.get(polls), None);
    for name in [r#"games_finished_total{reason="resigned"}"#, "open_streams", "cached_games", "database_up"] {
        assert_eq!(figures[&format!("stratego_{name}")], 1.0, "{name}");
    }
    drop(stream);
    eventually("the stream is closed", || (scrape(&server)["stratego_open_streams"] == 0.0).then_some(()));
}

#[test]
fn nothing_that_a_client_makes_up_becomes_a_label() {
    let server = Server::start();
    let guest = server.guest();
    let series_after_odd_requests = || {
        let word = Uuid::new_v4().simple().to_string();
        for path in
            ["/*", "/docs/*", "*", "games/*", "games/*/*", "games/*/setup/*", "users/*", "games?*=1", "/metrics?*"]
        {
            for method in ["GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS", "PATCH", "TRACE"] {
                guest.send(method, &path.replace('*', &word), "");
            }
        }
        let series: BTreeSet<String> = scrape(&server).into_keys().collect();
        assert_eq!(series.iter().find(|series| series.contains(&word) || series.contains("TRACE")), None);
        series
    };
    assert_eq!(series_after_odd_requests(), series_after_odd_requests());
}

#[test]
fn an_outage_of_the_database_shows_while_it_lasts() {
    let (server, elsewhere) = (Server::start(), Database::create());
    let (name, mut sql) = (server.database().name(), elsewhere.connect());
    sql.batch_execute(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false")).unwrap();
    eventually("the link is down", || {
        sql.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1", &[&name]).unwrap();
        (scrape(&server)["stratego_database_up"] == 0.0).then_some(())
    });
    sql.batch_execute(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true")).unwrap();
    eventually("the link is up", || (scrape(&server)["stratego_database_up"] == 1.0).then_some(()));
}

#[test]
fn the_manual_lists_the_metrics_that_there_are() {
    let (server, page) = (Server::start(), Page::read("docs/operations.md"));
    Match::endless(&server, json!({})).act(Side::Red, "resign");
    server.guest().socket().follow("me");
    let report = server.anonymous().send("GET", "/metrics", "").text;
    let served = report.lines().filter_map(|line| line.strip_prefix("# TYPE stratego_")?.split_once(' '));
    let served = served.map(|(name, kind)| match kind {
        "counter" => format!("{name}_total"),
        "info" => format!("{name}_info"),
        _ => name.to_owned(),
    });
    let listed = page.text().lines().filter_map(|line| line.strip_prefix("| `stratego_")?.split('`').next());
    assert_eq!(served.collect::<BTreeSet<_>>(), listed.map(str::to_owned).collect());
}
