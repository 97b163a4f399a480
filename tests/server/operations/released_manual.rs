//! A program that follows the latest release's manual still works.

use stratego_tests::{Launch, Page};

#[test]
#[ignore = "needs the git history; .ci/run runs this"]
fn the_examples_of_the_released_manual_print_what_it_says() {
    let pages = ["api", "bots", "connect", "live", "public", "records", "study", "tournaments", "variants"];
    for path in pages.map(|page| format!("docs/{page}.md")).into_iter().chain(["README.md".to_owned()]) {
        Page::released(&path).run(&Launch::with_limits().start());
    }
}
