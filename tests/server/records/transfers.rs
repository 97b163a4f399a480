//! Uploads that never end and answers that nobody reads take a bounded share of memory.

use stratego_tests::{Client, Launch, Match, Raw, Server, eventually};

use super::support::import;

fn stalled_import(server: &Server, importer: &Client, length: &str) -> Raw {
    server.raw(&format!(
        "POST /api/v1/imports HTTP/1.1\nHost: x\nAuthorization: Bearer {}\n{length}\n\n",
        importer.token()
    ))
}

/// Waits until so many have been answered, and takes those out.
fn answers(uploads: &mut Vec<Raw>, count: usize) -> Vec<u16> {
    eventually("they are answered", || (uploads.iter().filter(|it| it.has_news()).count() >= count).then_some(()));
    uploads.extract_if(.., |upload| upload.has_news()).filter_map(|mut upload| upload.status()).collect()
}

#[test]
fn an_account_has_twelve_mebibytes_of_uploads_under_way_at_most() {
    let server = Launch::with_limits().start();
    for length in ["Content-Length: 4194304", "Transfer-Encoding: chunked"] {
        let importer = server.guest();
        let mut uploads = (0..7).map(|_| stalled_import(&server, &importer, length)).collect();
        assert_eq!(answers(&mut uploads, 4), [429; 4]);
        import(&server.guest(), Match::shuttle_record(4)).success();
        drop(uploads);
        eventually("the room is free", || (import(&importer, Match::shuttle_record(4)).status == 201).then_some(()));
    }
}

#[test]
fn the_accounts_of_one_address_have_sixteen_together() {
    let server = Launch::with_limits().set("STRATEGO_TRUSTED_PROXIES", "127.0.0.1").start();
    let mut uploads = (0..9).map(|_| stalled_import(&server, &server.guest(), "Content-Length: 4194304")).collect();
    assert_eq!(answers(&mut uploads, 5), [429; 5]);
    import(&server.guest().with("X-Forwarded-For", "192.0.2.1"), Match::shuttle_record(4)).success();
}

#[test]
fn an_address_with_many_unread_answers_gets_only_small_ones() {
    let server = Launch::with_limits().set("STRATEGO_TRUSTED_PROXIES", "127.0.0.1").start();
    let (client, large) = (server.anonymous(), "/docs/swagger-ui-bundle.js");
    let fitting = (12 << 20) / client.send("GET", large, "").text.len();
    let ask = || server.raw(&format!("GET {large} HTTP/1.1\nHost: x\nX-Forwarded-For: 192.0.2.1\n\n"));
    let unread: Vec<_> = (0..fitting).map(|_| ask()).map(|mut raw| (raw.status(), raw)).collect();
    assert!(unread.iter().all(|(status, _)| *status == Some(200)));

    let stalling = client.with("X-Forwarded-For", "192.0.2.1");
    stalling.send("GET", large, "").refused(429, "rate_limited");
    stalling.get("games");
    assert_eq!(client.send("GET", large, "").status, 200);
    drop(unread);
    eventually("the room is free", || (stalling.send("GET", large, "").status == 200).then_some(()));
}
