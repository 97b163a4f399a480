use serde_json::json;
use stratego_tests::{Match, Server, path_of};

use super::support::{inviting, names};

#[test]
fn a_block_keeps_both_from_inviting_and_joining_until_it_is_lifted() {
    let server = Server::start();
    let (ada, bob, eve) = (server.account("ada"), server.account("bob"), server.account("eve"));
    let running = Match::endless_between(&ada, &bob, json!({}));
    let earlier =
        [(&bob, "ada"), (&ada, "bob"), (&eve, "ada")].map(|(one, name)| path_of(&one.post("games", inviting(name))));
    ada.put("me/blocks/BOB", json!({}));
    assert_eq!(json!(earlier.map(|game| ada.get(&game)["aborted_by"].take())), json!(["invited", "red", null]));

    for (one, other, name) in [(&ada, &bob, "bob"), (&bob, &ada, "ada")] {
        let refusal = one.call("POST", "games", inviting(name)).refused(403, "forbidden");
        let join = format!("{}/join", path_of(&other.post("games", json!({}))));
        assert_eq!(one.send("POST", &join, "").refused(403, "forbidden"), refusal);
        assert!(!refusal.contains("block"));
        eve.post(&join, json!({}));
    }
    running.shuttle(0);
    bob.post(&running.at("join"), json!({}));

    let open = path_of(&bob.post("games", json!({})));
    let accept = || ada.send("POST", &format!("{open}/join"), "").status;
    assert_eq!((bob.send("DELETE", "me/blocks/ada", "").status, accept()), (204, 403));
    assert_eq!((ada.send("DELETE", "me/blocks/bob", "").status, accept()), (204, 200));
}

#[test]
fn blocks_are_listed_by_name_to_the_blocker_alone() {
    let server = Server::start();
    let [ada, _, bob, _] = ["ada", "Eve", "bob", "joe"].map(|name| server.account(name));
    for name in ["joe", "eve", "bob", "eve"] {
        assert_eq!(ada.send("PUT", &format!("me/blocks/{name}"), "").status, 204);
    }
    assert_eq!(names(&ada, "me/blocks?limit=1"), ["bob", "Eve", "joe"]);
    assert!(names(&bob, "me/blocks").is_empty());
    for (name, status) in [("nobody", 404), ("%00", 404), ("ada", 422), ("bot-novice", 422)] {
        assert_eq!(ada.send("PUT", &format!("me/blocks/{name}"), "").status, status, "{name}");
    }
}
