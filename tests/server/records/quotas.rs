//! How much may be imported.

use std::sync::Arc;

use stratego_tests::{Client, Database, Launch, Match, Server, at_once};

use super::support::import;

fn set_total(server: &Server, importer: &Client, plies: i64) {
    let id = importer.user()["id"].as_str().unwrap();
    assert_eq!(server.database().tamper(&format!("INSERT INTO import_totals VALUES ('{id}', {plies})")), 1);
}

#[test]
fn a_guest_may_import_two_million_plies_and_an_account_ten() {
    let server = Launch::with_limits().start();
    for (importer, quota) in [(server.guest(), 2_000_000), (server.account("ada"), 10_000_000)] {
        set_total(&server, &importer, quota - 200);
        let detail = import(&importer, Match::shuttle_record(201)).refused(403, "quota_exceeded");
        assert!(detail.contains(&format!(" {quota} ")), "{detail}");
        let keyed = importer.with("Idempotency-Key", "last");
        let last = import(&keyed, Match::shuttle_record(200)).success();
        import(&importer, Match::shuttle_record(0)).refused(403, "quota_exceeded");
        assert_eq!(import(&keyed, Match::shuttle_record(200)).success()["id"], last["id"]);
    }
    assert_eq!(server.count("games"), 2);
}

#[test]
fn a_short_game_counts_as_fifty_plies_also_when_many_arrive_together() {
    let server = Launch::with_limits().start();
    let importer = server.guest();
    set_total(&server, &importer, 2_000_000 - 5 * 50);
    let mut statuses = at_once(8, |_| import(&importer, Match::shuttle_record(0)).status);
    statuses.sort_unstable();
    assert_eq!(statuses, [201, 201, 201, 201, 201, 403, 403, 403]);
}

#[test]
fn the_servers_quota_counts_everybodys_imports_and_those_of_the_first_release() {
    let database = Arc::new(Database::of_release("0.1.0"));
    let launch =
        Launch::on(&database).set("STRATEGO_IMPORT_QUOTA", "400").set("STRATEGO_TRUSTED_NETWORKS", "127.0.0.1");
    let server = launch.clone().set("STRATEGO_RATE_LIMIT", "on").start();
    assert_eq!(server.count("games WHERE imported AND ply < 50"), 2);

    import(&server.guest(), Match::shuttle_record(200)).success();
    let detail = import(&server.guest(), Match::shuttle_record(101)).refused(403, "quota_exceeded");
    assert!(detail.contains("server past the limit of 400"), "{detail}");
    import(&server.guest(), Match::shuttle_record(100)).success();
    import(&launch.start().guest(), Match::shuttle_record(100)).success();
}
