//! The manual's page on records says what the program does. Its sample files are the other tests' fixtures.

use stratego_tests::{Launch, Page};

#[test]
fn the_examples_import_export_verify_and_replay_a_game() {
    let server = Launch::with_limits().start();
    let printed = Page::read("docs/records.md").run(&server);
    assert!(printed.contains("After ply 1 of 1"), "{printed}");
}
