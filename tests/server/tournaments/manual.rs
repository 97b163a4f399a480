//! The manual's page on tournaments says what the program does.

use serde_json::json;
use stratego_tests::{Launch, Page, column};

#[test]
fn the_examples_run_a_club_evening_a_championship_and_a_tournament_at_tables() {
    let server = Launch::with_limits().start();
    Page::read("docs/tournaments.md").run(&server);
    assert_eq!(column(&server.anonymous().get("tournaments")["items"], "round"), json!([1, 1, 2]));
}
