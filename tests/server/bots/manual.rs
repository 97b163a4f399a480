//! The manual's page on bots says what the program does.

use serde_json::json;
use stratego_tests::{Launch, Page};

#[test]
fn the_examples_invite_a_bot_and_play_a_match() {
    let server = Launch::with_limits().start();
    Page::read("docs/bots.md").run(&server);
    let invited = &server.anonymous().get("games")["items"][0]["invited"];
    assert_eq!(json!([invited["username"], invited["kind"]]), json!(["walker", "bot"]));
}
