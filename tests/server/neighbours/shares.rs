//! The guests of one address get a tenth of anything that is shared.

use serde_json::json;
use stratego_tests::{Client, Match, assert_says, eventually, path_of};

use super::support::{guest_at, launch, unread};

#[test]
fn an_address_imports_and_practises_with_a_tenth_of_the_quota_in_a_day() {
    let server = launch().set("STRATEGO_IMPORT_QUOTA", "10000").start();
    let import = |host| guest_at(&server, host).send("POST", "imports?visibility=public", Match::shuttle_record(400));
    let practice = json!({"from": {"game": import(1).success()["id"], "ply": 400}, "opponent": {"bot": "random"}});
    guest_at(&server, 1).post("games", practice.clone());
    assert_says(&import(1).refused(403, "quota_exceeded"), &["your network address", "1000 plies", "in a day"]);
    guest_at(&server, 1).call("POST", "games", practice).refused(403, "quota_exceeded");
    let archive = [201, 200].map(Match::shuttle_record).join("\n");
    let lines = guest_at(&server, 1).send("POST", "imports/archive", archive).text;
    assert_eq!(lines.lines().map(|line| line.contains("refused")).collect::<Vec<_>>(), [true, false]);
    import(2).success();
}

#[test]
fn an_address_sends_one_archive_at_a_time() {
    let server = launch().start();
    let send = |host| guest_at(&server, host).send("POST", "imports/archive", Match::shuttle_record(4));
    let stalled = [(); 2].map(|()| unread(&server, 1, &server.guest(), "POST imports/archive", "Content-Length: 9\n"));
    eventually("one is refused", || stalled.iter().any(|upload| upload.has_news()).then_some(()));
    send(1).refused(429, "rate_limited");
    assert_eq!(send(2).status, 200);
    drop(stalled);
    eventually("the place is free", || (send(1).status == 200).then_some(()));
}

#[test]
fn an_address_has_a_tenth_of_the_places_for_analyses() {
    let server = launch().start();
    let ask = |guest: &Client| {
        let game = path_of(&guest.send("POST", "imports", Match::shuttle_record(2)).success());
        guest.call("POST", &format!("{game}/analysis"), json!({}))
    };
    let mut sql = server.database().connect();
    sql.batch_execute("BEGIN; LOCK analysed_plies IN SHARE MODE").unwrap();
    for guest in [(); 10].map(|()| guest_at(&server, 1)) {
        (0..20).for_each(|_| assert_eq!(ask(&guest).status, 202));
    }
    let late = guest_at(&server, 1);
    assert_says(&ask(&late).refused(403, "quota_exceeded"), &["your network address", "200 analyses"]);
    assert_eq!(ask(&guest_at(&server, 2)).status, 202);

    sql.batch_execute("ROLLBACK").unwrap();
    let game = path_of(&late.send("POST", "imports", Match::shuttle_record(2)).success());
    eventually("a place is free", || (late.send("POST", &format!("{game}/analysis"), "").status == 202).then_some(()));
}
